"""Renames what is left to names that MicroPython has built in and Zipbox does not use.

Those cost no heap. Each other name slows the making of every string, and the 1,261st needs 8 kB in
one piece, which a long evening may not have left. So a traceback may say `acos` for a method.
"""

import ast
import builtins
import keyword
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from zipbox.install.program import Program
from zipbox.install.rename import is_error

# Those of MicroPython 1.25 on a Pico. Another release may lack a few, which then cost as any do.
BUILT_IN = frozenset(Path(__file__).with_name("micropython_names.txt").read_text("ascii").split())


def borrow_names(program: Program) -> dict[str, str]:
    """Returns each new name by the old one. No two share a name, so scopes do not matter."""
    places = [place for module in program.modules.values() for place in _places(module)]
    fixed = set(_names_to_keep(program))
    used = fixed | {getattr(node, field) for node, field in places}
    spare = sorted((name for name in BUILT_IN - used if _is_plain(name)), key=lambda n: (len(n), n))
    # Each module spells out its names on the flash, so those in most modules get the shortest.
    stored = Counter(name for one in program.modules.values() for name in _stored_names(one))
    wanted = [name for name, _ in stored.most_common() if name not in fixed | BUILT_IN]
    new = dict(zip(wanted, spare, strict=False))
    for node, field in places:
        setattr(node, field, new.get(getattr(node, field), getattr(node, field)))
    for node in program.nodes():
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]
    return new


def _is_plain(name: str) -> bool:
    """MicroPython's compiler gives `const` a meaning of its own."""
    return not name.startswith("_") and not keyword.iskeyword(name) and name != "const"


def _places(module: ast.Module) -> Iterator[tuple[ast.AST, str]]:
    """Each node that holds a name, with the field that holds it."""
    for node in ast.walk(module):
        for field in ("id", "attr", "arg", "name", "asname"):
            if getattr(node, field, None):
                yield node, field


def _stored_names(module: ast.Module) -> list[str]:
    """Bytecode has no names for local variables, but it has for parameters."""
    functions = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]
    inside = {node for function in functions for node in ast.walk(function)}
    places = [one for one in _places(module) if one[1] != "id" or one[0] not in inside]
    return sorted({getattr(node, field) for node, field in places})


def _names_to_keep(program: Program) -> Iterator[str]:
    yield from dir(builtins)
    yield from (part for word in program.words_in_text() for part in word.split("."))
    yield from (part for name in program.modules for part in name.split("."))
    yield from (getattr(node, field) for node, field in _places(program.main))
    for node in program.nodes():
        match node:
            case ast.keyword(str(name)):  # it may become a key of a dict
                yield name
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(source, names) if source not in program.modules:
                yield from (alias.name for alias in names)
            case ast.ClassDef(name) if is_error(node):
                yield name
            case ast.Attribute(_, name) | ast.FunctionDef(name) if name.startswith("__"):
                yield name
