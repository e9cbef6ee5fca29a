"""Which files in a campaign's folder are sheets, and which were meant to be read and are not."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from zipbox.folders import (
    ADVENTURES_FOLDER,
    LITTER,
    LOG_FILE,
    OPTIONS_FILE,
    REMOVED_FOLDER,
    SHEETS_FOLDER,
)
from zipbox.plain_text import counted
from zipbox.sheets.fields import definition_fields, option_fields
from zipbox.store.campaign import Campaign
from zipbox.store.database import records_only_in
from zipbox.toml.documents import LARGEST_FILE

_SECOND_LOG = re.compile(r"(?is)(copy of )?log\b.*\.sqlite.*(?<!-wal)(?<!-shm)(?<!-journal)")
_SECOND_OPTIONS = re.compile(r"(?is).*campaign.*\.toml.*")
_NAME_LINE = re.compile(r"(?im)^\W*name\s*=|\sname = ")  # in rich text, it does not start a line
_CARD_HEADING = re.compile(r"(?im)^[ \t]*\[\[[ \t]*cards?[ \t]*\]\]")


def sheet_files(campaign: Campaign) -> dict[str, Path]:
    """By the names under which merging remembers them, in order of their paths.

    It looks in folders too, and includes sheets that were saved under another ending.
    """
    found = {}
    for walked, folders, names in os.walk(campaign.sheets_folder, followlinks=True):
        folders[:] = [name for name in folders if name[0] != "." and name != REMOVED_FOLDER]
        folder = Path(walked)
        inside = folder.relative_to(campaign.sheets_folder).parts
        for name in names:
            path = folder / name
            if not LITTER.fullmatch(name) and (".toml" in name.lower() or _is_a_sheet(path)):
                found[*inside, name] = path
    return {_as_utf8("/".join(parts)): found[parts] for parts in sorted(found)}


def _as_utf8(name: str) -> str:
    """A file's name need not be UTF-8, and what the database holds must be."""
    return os.fsencode(name).decode(errors="backslashreplace")


def misplaced(campaign: Campaign) -> Iterator[str]:
    """A message for each thing beside the campaign's own files that looks like one of them."""
    names = (LOG_FILE, OPTIONS_FILE, SHEETS_FOLDER, ADVENTURES_FOLDER)
    own = [campaign.folder / name for name in names]
    for path in sorted(campaign.folder.iterdir()) if campaign.folder.exists() else ():
        if LITTER.fullmatch(path.name) or not path.exists():
            continue
        if any(one.exists() and one.samefile(path) for one in own):
            continue
        if cure := _cure(campaign, path):
            yield f"{path}: {cure}"


def _cure(campaign: Campaign, path: Path) -> str:
    if path.is_dir():
        for own, contents in (
            (campaign.adventures_folder, "adventures"),
            (campaign.sheets_folder, "sheets"),
        ):
            if path.name.lower().startswith(own.name.removesuffix("s")) and any(
                path.glob("*.toml")
            ):
                return f"it is not read. Move its {contents} to {own}"
        return ""
    if _SECOND_LOG.fullmatch(path.name):
        return f"it is a second log, and only {LOG_FILE} is read. {_compare(campaign, path)}"
    if ".toml" not in path.name.lower() and path.suffix.lower() not in ("", ".txt"):
        return ""
    if is_an_adventure(path):
        return f"an adventure is read only from {campaign.adventures_folder}. Move it there."
    if _SECOND_OPTIONS.fullmatch(path.name) or _has_options(path):
        return f"only {OPTIONS_FILE} is read. Put what you want to keep there, and remove this one."
    if _is_a_sheet(path):
        return f"a sheet is read only from {campaign.sheets_folder}. Move it there."
    return ""


def _compare(campaign: Campaign, path: Path) -> str:
    if extra := records_only_in(path, campaign.database):
        return (
            f"It has {counted(extra, 'record')} that {LOG_FILE} lacks. Move it to a folder"
            f" of its own, and call it {LOG_FILE} there, to read them."
        )
    return "It has no other records that can be read, so move it out of the folder."


def _has_options(path: Path) -> bool:
    keys, headings = "|".join(option_fields()), "|".join(definition_fields())
    return bool(re.search(rf"(?im)^\W*({keys})\s*=|^\s*\[({headings})\b", _text_of(path)))


def is_an_adventure(path: Path) -> bool:
    is_text = path.suffix.lower() in ("", ".txt", ".toml")
    return is_text and bool(_CARD_HEADING.search(_text_of(path)))


def _is_a_sheet(path: Path) -> bool:
    """Other programs' TOML has its `name` under a heading."""
    return bool(_NAME_LINE.search(re.split(r"(?m)^\[", _text_of(path))[0]))


def _text_of(path: Path) -> str:
    """Enough to find a key in, whatever the encoding."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= LARGEST_FILE:
            return path.read_bytes().replace(b"\0", b"").decode("ascii", errors="ignore")
    return ""
