"""Drops what no code on the Pico names, such as the parts of the rules that only a laptop uses."""

import ast

from zipbox.install.program import Program, defined_name, imported_names
from zipbox.install.strip import drop_unused_imports

_CALLED_BY_MICROPYTHON = {"ioctl"}


def drop(program: Program) -> None:
    passing_up = _passing_up(program)
    while _drop_some(program, passing_up):  # what goes may have been the last to name something
        pass
    for module in program.modules.values():
        if all(isinstance(one, ast.Pass) for one in module.body):
            module.body = []  # it gets no file


def _drop_some(program: Program, passing_up: set[ast.AST]) -> bool:
    for module in program.modules.values():
        drop_unused_imports(module)
    nodes = (node for node in program.nodes() if node not in passing_up)
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    anywhere = attributes | program.words_in_text() | _CALLED_BY_MICROPYTHON
    imported = {
        origin
        for module in (*program.modules.values(), program.main)
        for origin in imported_names(module).values()
    }
    dropped = False
    for name, module in program.modules.items():
        used = anywhere | {original for source, original in imported if source == name}
        used |= {
            node.id
            for node in ast.walk(module)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        }
        scopes: list[ast.Module | ast.ClassDef] = [module]
        scopes += [one for one in module.body if isinstance(one, ast.ClassDef)]
        for scope in scopes:
            kept = [one for one in scope.body if _is_needed(one, used, scope is module)]
            dropped |= len(kept) < len(scope.body)
            scope.body = kept or [ast.Pass()]
    return dropped


def _passing_up(program: Program) -> set[ast.AST]:
    """Calls such as `super().speech()` within `speech`, which do not make it needed."""
    return {
        node
        for function in program.nodes()
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute)
        and node.attr == function.name
        and ast.unparse(node.value) == "super()"
    }


def _is_needed(statement: ast.stmt, used: set[str], at_top_level: bool) -> bool:
    name = defined_name(statement)
    if not name or name in used or name.startswith("__"):
        return True
    if isinstance(statement, ast.Assign):  # a class's attributes may be fields, and a call may act
        return not at_top_level or any(isinstance(one, ast.Call) for one in ast.walk(statement))
    return False
