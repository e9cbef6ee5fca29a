"""Puts the names that a large module uses most at the start of its table of names.

Bytecode refers to the first 128 with one byte, and to the others with two. The compiler numbers
attributes as it meets them, so the module begins with a line that has them all, and never runs.
"""

import ast
import keyword
from collections import Counter
from collections.abc import Iterator

from zipbox.install.program import Program

_ONE_BYTE = 126  # the module's own name and "<module>" come before them
LONGEST_INTERNED = 10  # the compiler keeps text up to this length as a name


def put_common_first(program: Program) -> None:
    for module in program.modules.values():
        uses = Counter(_kept_uses(module))
        if len(uses.keys() | _other_names(module)) > _ONE_BYTE:  # or the line only wastes flash
            mention(module, [name for name, _ in uses.most_common(_ONE_BYTE)])


def mention(module: ast.Module, names: list[str]) -> None:
    if names:
        module.body[:0] = ast.parse(f"if not __name__: __name__.{'.'.join(names)}").body


def _kept_uses(module: ast.Module) -> Iterator[str]:
    """Only functions count: the rest of a module's code is freed once it has run."""
    classes = [one for one in module.body if isinstance(one, ast.ClassDef)]
    for function in module.body + [one for kind in classes for one in kind.body]:
        if isinstance(function, ast.FunctionDef):
            nodes = list(ast.walk(function))
            local = {node.arg for node in nodes if isinstance(node, ast.arg)}
            local |= {
                node.id
                for node in nodes
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            }
            for node in nodes:
                match node:
                    case ast.Name(name) if name not in local:
                        yield name
                    case ast.Attribute(_, name) | ast.arg(name) | ast.FunctionDef(name):
                        yield name
                    case ast.Constant(str(name)) if is_name(name):
                        yield name


def _other_names(module: ast.Module) -> set[str]:
    """They fill the table too: imports, classes, keywords, short text, and the top level's."""
    names = set()
    for node in ast.walk(module):
        match node:
            case ast.alias(name) | ast.ClassDef(name) | ast.keyword(str(name)):
                names.add(name)
            case ast.ImportFrom(str(name)) | ast.Attribute(_, name):
                names.add(name)
            case ast.Constant(str(name)) if len(name) <= LONGEST_INTERNED:
                names.add(name)
    bodies = [module.body] + [one.body for one in module.body if isinstance(one, ast.ClassDef)]
    rest = [one for body in bodies for one in body if isinstance(one, ast.Assign)]
    return names | {node.id for one in rest for node in ast.walk(one) if isinstance(node, ast.Name)}


def is_name(text: str) -> bool:
    return text.isascii() and text.isidentifier() and not keyword.iskeyword(text)
