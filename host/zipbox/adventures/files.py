"""Reading adventures/*.toml. Each is known to a box by its file's name."""

import os
import unicodedata
from pathlib import Path
from typing import NamedTuple

from shared_rules.core.subjects import World
from shared_rules.format.shelf import LARGEST_ADVENTURE, LONGEST_NAME
from zipbox.adventures.interface import adventures
from zipbox.errors import Mistake
from zipbox.folders import LITTER
from zipbox.sheets.finding import is_an_adventure
from zipbox.toml.documents import Document
from zipbox.toml.forms import Form, plain


class AdventureFile(NamedTuple):
    path: Path
    name: str
    packed: bytes = b""  # empty if it has a problem, or is kept off the box
    problem: str = ""


def read_adventures(folder: Path, world: World) -> list[AdventureFile]:
    """With those that were saved under another ending, each as a problem."""
    files: list[AdventureFile] = []
    for path in sorted(folder.glob("*")):
        if LITTER.fullmatch(path.name) or path.is_dir():
            continue
        if ".toml" not in path.name.lower() and not is_an_adventure(path):
            continue
        name = adventure_name(path.stem)
        try:
            _check_name(path, name, files)
            files.append(AdventureFile(path, name, _packed(path, world)))
        except (Mistake, OSError) as failure:
            why = f"{failure.strerror}." if isinstance(failure, OSError) else failure
            files.append(AdventureFile(path, name, problem=f"{path}: {why}"))
    return files


def adventure_name(stem: str) -> str:
    """The same on every system. A file's name need not be UTF-8, and this must be."""
    text = os.fsencode(stem).decode(errors="replace")
    return unicodedata.normalize("NFC", " ".join(text.split())).lower()


def _check_name(path: Path, name: str, earlier: list[AdventureFile]) -> None:
    if path.suffix.lower() != ".toml":
        raise Mistake("it is not read. Rename it, so that it ends in .toml.")
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise Mistake(f"its name may have {LONGEST_NAME} letters, before .toml. Rename it.")
    for other in earlier:
        if other.name == name and other.path.suffix.lower() == ".toml":
            raise Mistake(f"the box would take it for {other.path.name}. Rename one of them.")
    if not path.is_file():
        raise Mistake("it is no file that can be read. Remove it.")


def _packed(path: Path, world: World) -> bytes:
    table = Document(path, top_keys=["setting", plain("on_box")]).load()
    if not Form(table).flag("on_box", True):
        return b""
    rest = {key: value for key, value in table.items() if plain(key) != plain("on_box")}
    packed = adventures().packed(Form(rest), world)
    if len(packed) > LARGEST_ADVENTURE:
        raise Mistake(
            f"it takes {len(packed):,} bytes, and {LARGEST_ADVENTURE:,} is the most for one"
            " adventure. Split it in two."
        )
    return packed
