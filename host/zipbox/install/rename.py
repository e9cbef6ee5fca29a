"""Gives most things short names, which every module uses again.

MicroPython never forgets a name, so the fewer there are the better. Only names that can be traced
to their definition are shared like this. borrow.py deals with the rest.
"""

import ast
import builtins
import itertools
from collections.abc import Iterator

from zipbox.install.program import Program, defined_name, dotted_uses, imported_names

_LOOKED_AT_BY_TESTS = ("zipbox_device.runtime.", "zipbox_device.drivers.")


def shorten(program: Program) -> None:
    in_text = program.words_in_text()
    keywords = {node.arg for node in program.nodes() if isinstance(node, ast.keyword) and node.arg}
    for module in program.modules.values():
        _shorten_parameters(module, in_text | keywords)
    _shorten_definitions(program, in_text | keywords)


def _shorten_parameters(module: ast.Module, fixed: set[str]) -> None:
    # A parameter of an inner function may hide one of these from that function only.
    fixed = fixed | {"self", *dir(builtins), *imported_names(module)}
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler | ast.alias):
            fixed.add(node.name or "")
        elif isinstance(node, ast.Global | ast.Nonlocal):
            fixed.update(node.names)
    for statement in module.body:
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            fixed.update(node.id for node in ast.walk(statement) if isinstance(node, ast.Name))
    for function in _outermost_functions(module):
        outside = [*function.args.defaults, *function.decorator_list]
        skipped = {node for part in outside for node in ast.walk(part)}
        nodes = [node for node in ast.walk(function) if node not in skipped]
        names = [node.arg for node in nodes if isinstance(node, ast.arg) and node.arg not in fixed]
        _rename(nodes, {name: f"_p{at}" for at, name in enumerate(dict.fromkeys(names))})


def _outermost_functions(scope: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for statement in scope.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement
        elif isinstance(statement, ast.ClassDef):
            yield from _outermost_functions(statement)


def _shorten_definitions(program: Program, fixed: set[str]) -> None:
    """Two names may become one unless they meet in a module, or in a class and its bases."""
    modules = program.modules
    wanted = {name for module in modules.values() for name in _private_names(module)}
    wanted |= {defined_name(one) for module in modules.values() for one in module.body}
    wanted = {name for name in wanted if not name.startswith("__")}
    wanted -= fixed | set(_names_to_keep(program))
    used = {name: wanted.intersection(_names_in(module)) for name, module in modules.items()}
    groups = [
        {name for relative in _with_bases(program, module) for name in used[relative]}
        for module in modules
    ]
    short: dict[str, str] = {}
    for name in sorted(set().union(*groups)):
        taken = {short.get(other) for group in groups if name in group for other in group}
        short[name] = next(f"_{at}" for at in itertools.count() if f"_{at}" not in taken)
    for module in modules.values():
        nodes = list(ast.walk(module))
        _rename(nodes, short)
        for node in nodes:
            if isinstance(node, ast.Attribute):
                node.attr = short.get(node.attr, node.attr)
            elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.alias):
                node.name = short.get(node.name, node.name)


def _names_to_keep(program: Program) -> Iterator[str]:
    """Those that may also mean something which cannot be traced to its definition."""
    yield from dir(builtins)
    yield from imported_names(program.main)
    yield from (part for name in program.modules for part in name.split("."))
    for name, module in program.modules.items():
        for kind in (one for one in module.body if isinstance(one, ast.ClassDef)):
            if is_error(kind) or name.startswith(_LOOKED_AT_BY_TESTS):
                yield kind.name
    traced = {
        node
        for module in program.modules.values()
        for source, node in dotted_uses(module)
        if source in program.modules
    }
    for node in program.nodes():
        match node:
            case ast.Attribute(ast.Name("self"), name) if name.startswith("_"):
                pass
            case ast.Attribute(_, name) if node not in traced:
                yield name
            case ast.ImportFrom(source, names) if source not in program.modules:
                yield from (alias.name for alias in names)
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.Global(words) | ast.Nonlocal(words):
                yield from words
            case ast.ClassDef(body=body):
                yield from (one for one in map(defined_name, body) if not _is_private(one))
            case ast.arg(name) | ast.alias(_, str(name)) | ast.ExceptHandler(_, str(name)):
                yield name


def is_error(kind: ast.ClassDef) -> bool:
    return any(ast.unparse(base).endswith(("Error", "Exception")) for base in kind.bases)


def _names_in(module: ast.Module) -> Iterator[str]:
    for node in ast.walk(module):
        match node:
            case ast.Name(name) | ast.FunctionDef(name) | ast.ClassDef(name) | ast.alias(name):
                yield name
            case ast.Attribute(ast.Name("self"), name):
                yield name


def _private_names(module: ast.Module) -> Iterator[str]:
    return filter(_is_private, _names_in(module))


def _is_private(name: str) -> bool:
    return name.startswith("_") and name[1:2].isalpha()


def _with_bases(program: Program, name: str) -> set[str]:
    """A module, and every module that has a class named like a base of one of theirs."""
    found, waiting = {name}, [name]
    while waiting:
        nodes = ast.walk(program.modules[waiting.pop()])
        classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
        bases = {ast.unparse(base).split(".")[-1] for one in classes for base in one.bases}
        for other, module in program.modules.items():
            if other not in found and bases.intersection(map(defined_name, module.body)):
                found.add(other)
                waiting.append(other)
    return found


def _rename(nodes: list[ast.AST], new: dict[str, str]) -> None:
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
