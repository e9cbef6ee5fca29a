"""Takes out of Adafruit's libraries what the box never runs, and frees what it runs only once."""

import ast

from zipbox.install import once
from zipbox.install.program import defined_name

# `unused.py` cannot tell that nothing reads a pixel back, prints a strip or puts one in a `with`.
_NEVER_USED = {"__version__", "__repo__", "__repr__", "__enter__", "__exit__", "__getitem__"}
_FOR_A_NEW_STRIP = ("__init__", "parse_byteorder")


def trim(library: ast.Module, one_strip: bool) -> ast.Module:
    """At their top level, `try` guards only the imports that annotations need."""
    library.body = [one for one in library.body if not isinstance(one, ast.Try)]
    classes = [one for one in library.body if isinstance(one, ast.ClassDef)]
    scopes: list[ast.Module | ast.ClassDef] = [library, *classes]
    for scope in scopes:
        scope.body = [one for one in scope.body if defined_name(one) not in _NEVER_USED]
    for owner in classes if one_strip else ():
        for method in owner.body:
            if isinstance(method, ast.FunctionDef) and method.name in _FOR_A_NEW_STRIP:
                once.free_when_called(owner, method)
    return library
