"""The two files that go on a Pico: main.py, and the compiled code that it names."""

import ast
import hashlib
import itertools
import re
import struct
import subprocess
from binascii import crc32
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import mpy_cross

import shared_rules
import zipbox_device
from shared_rules import games, text
from zipbox import content, languages
from zipbox.errors import Problem
from zipbox.install import builds, builtin_names, constants, messages, once, rename, unused
from zipbox.install.borrow import borrow_names
from zipbox.install.f_strings import use_percent
from zipbox.install.interning import intern_texts
from zipbox.install.join import join
from zipbox.install.libraries import trim
from zipbox.install.name_order import put_common_first
from zipbox.install.packages import shortened
from zipbox.install.program import Program, imported_names
from zipbox.install.strip import source_of, strip
from zipbox.install.words import split_runs

CODE_NAME = re.compile(r"zipbox-[0-9a-f]{8}\.code")
_UNNAMED = "zipbox-BUILD.code"
LIBRARIES = {
    "neopixel.py": "adafruit-circuitpython-neopixel",
    "adafruit_pixelbuf.py": "adafruit-circuitpython-pixelbuf",
}
FOR_THE_CHECKER = ("events", "views", "cues")  # modules that hold only types
# Each of these becomes one module, with all that it imports. So does the board, before them.
LOOP = (
    "zipbox_device.storage.catalogue",
    "zipbox_device.ui.playing",
    "zipbox_device.runtime.box",
)
TELLING = (
    "shared_rules.core.conditions",
    "zipbox_device.ui.lists",
    "zipbox_device.ui.telling",
    "zipbox_device.ui.prompts",
)
FIRMWARE = Path(zipbox_device.__file__).parent
RULES = Path(shared_rules.__file__).parent
RECAP = RULES / "recap"  # the phone tells the story, and a Pico does not
# A wheel keeps main.py inside the package, and a checkout keeps it alongside.
MAIN = FIRMWARE / "main.py" if (FIRMWARE / "main.py").exists() else FIRMWARE.with_name("main.py")


@dataclass(frozen=True)
class Bundle:
    code: bytes
    board: str = builds.POCKET
    names: Mapping[str, str] = field(default_factory=dict)  # borrowed ones, by the source's

    @property
    def code_name(self) -> str:
        """Each build has a name of its own, so that an upgrade never touches the running one."""
        return f"zipbox-{hashlib.sha256(self.code).hexdigest()[:8]}.code"

    @property
    def main(self) -> bytes:
        """The Pico compiles it at every start, so it holds no more than it must."""
        source = source_of(strip(ast.parse(_main(self.board))))
        return f"# Zipbox starts here.\n{source}\n".replace(_UNNAMED, self.code_name).encode()

    @property
    def files(self) -> dict[str, bytes]:
        """In the order to copy them."""
        return {self.code_name: self.code, "main.py": self.main}


def _main(board: str) -> bytes:
    return builds.starting(MAIN.read_bytes(), board)


def build(board: str = builds.POCKET) -> Bundle:
    modules, texts = sources(board=board)
    modules, names = with_borrowed_names(modules)
    modules = shortened(modules)
    with ThreadPoolExecutor() as compilers:
        compiled = compilers.map(compile_module, modules, modules.values())
    return Bundle(pack(dict(zip(modules, compiled, strict=True)), texts).code, board, names)


def with_borrowed_names(modules: dict[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Those sources, by path, as they are with MicroPython's own names; and each name's new one."""
    trees = {_dotted(path): ast.parse(source) for path, source in modules.items()}
    names = borrow_names(Program(trees, strip(ast.parse(MAIN.read_bytes()))))
    return {path: source_of(trees[_dotted(path)]) for path in modules}, names


def pack(modules: dict[str, bytes], texts: dict[str, bytes]) -> Bundle:
    """Join compiled modules, by the paths of their sources, and each language's text."""
    entries = {f"/{one}": b"" for name in modules for one in PurePosixPath(name).parents[:-1]}
    entries |= {f"/{name.removesuffix('.py')}": code for name, code in modules.items()}
    entries |= {f"/text/{language}": text for language, text in texts.items()}
    keys = [crc32(path.encode()) >> 2 for path in entries]  # 30 bits need no heap on the box
    index = struct.Struct(f"<{2 * len(entries) + 2}I")
    offsets = itertools.accumulate(map(len, entries.values()), initial=index.size)
    return Bundle(index.pack(len(entries), *keys, *offsets) + b"".join(entries.values()))


def sources(
    simulator: Mapping[str, str] = {}, board: str = builds.POCKET
) -> tuple[dict[str, str], dict[str, bytes]]:
    """Every module that the box can import, by its path there, and each language's text.

    A `simulator` is more source, by path. It takes the board's place, and may restart the firmware.
    """
    others = {builds.FOLDER / f"{name}.py" for name in builds.described() if name != board}
    if not simulator:
        others.update(RECAP.glob("*.py"))
    numbering = messages.Numbering()
    trees = {path: numbering.visit(ast.parse(source)) for path, source in simulator.items()}
    for package in (FIRMWARE, RULES):
        for path in sorted(package.rglob("*.py")):
            if path != MAIN and path not in others and path.stem not in FOR_THE_CHECKER:
                module = ast.parse(path.read_text("utf-8"))
                if path == Path(text.__file__):
                    messages.drop_english(module)
                else:
                    numbering.visit(module)
                if not simulator:
                    once.delete_after_use(module)
                trees[path.relative_to(package.parent).as_posix()] = module
    for name, project in LIBRARIES.items():
        library = Path(str(distribution(project).locate_file(name)))
        trees[name] = trim(ast.parse(library.read_text("utf-8")), one_strip=not simulator)
    modules = {_dotted(path): strip(tree) for path, tree in trees.items()}
    for name in builds.unused_drivers(modules):
        modules.pop(name).body.clear()
    program = Program(modules, strip(ast.parse(_main(board))))
    host = f"{builds.PACKAGE}.{board}"
    drivers = [source for source, _ in imported_names(modules[host]).values()]
    _shrink(program, (LOOP, TELLING) if simulator else ((*drivers, host), LOOP, TELLING))
    kept = {path: tree for path, tree in trees.items() if tree.body}  # a package needs no file
    found = list(numbering.numbers)
    texts = {
        code: messages.pack(found, languages.catalogue(code)) + content.packed(code)
        for code in languages.CODES
    }
    return {path: source_of(tree) for path, tree in kept.items()}, texts


def _shrink(program: Program, shared_groups: Sequence[tuple[str, ...]]) -> None:
    split_runs(program)
    constants.inline(program)
    unused.drop(program)
    rename.shorten(program)
    use_percent(program)
    joined: set[str] = set()
    for group in shared_groups:
        joined |= join(program, group, joined)
    for game in games.ALL:
        screens, rules = (name.rpartition(".")[0] + "." for name in (game.screens, game.rules))
        others = {name for name in program.modules if not name.startswith((screens, rules))}
        for group in getattr(import_module(screens[:-1]), "LOADED_TOGETHER", ()):
            joined |= join(program, group, joined | others)
    builtin_names.bind(program)
    intern_texts(program)
    put_common_first(program)


def _dotted(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compile_module(name: str, source: str) -> bytes:
    """Bytecode only, which every supported MicroPython loads on either chip."""
    # Tracebacks give the module's dotted name, which the box has to remember anyway.
    # -O3 leaves out their line numbers, which would take 6 kB of its heap.
    dotted = _dotted(name)
    with TemporaryDirectory() as folder:
        file, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        file.write_text(source, "utf-8")
        compiler = mpy_cross.run("-O3", "-s", dotted, "-o", output, file, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            raise Problem(f"MicroPython cannot compile {name}. Reinstall Zipbox.\n{complaint}")
        return output.read_bytes()


def code_named_by(main: bytes) -> str | None:
    """The code file that a main.py starts, or None if that main.py is not Zipbox's."""
    found = CODE_NAME.search(main.decode(errors="replace"))
    return found[0] if found else None


def spare_name(taken: list[str]) -> str:
    """A name under which to keep a main.py that is not Zipbox's."""
    names = (f"main-before-zipbox-{number}.py" for number in itertools.count(1))
    return next(name for name in names if name not in taken)
