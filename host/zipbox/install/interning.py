"""Makes a name of each text that will be one anyway, so that the Pico keeps no second copy.

A text that is long, or is in a tuple, takes 32 bytes or more, unless it is a name by the time its
module loads. A line that never runs makes it one.
"""

import ast

from zipbox.install.name_order import LONGEST_INTERNED, is_name, mention
from zipbox.install.program import Program


def intern_texts(program: Program) -> None:
    texts = {name: _texts(module) for name, module in program.modules.items()}
    words = {word for names, _ in texts.values() for word in names if is_name(word)}
    for name, module in program.modules.items():
        names, others = texts[name]
        mention(module, sorted(others & words - names))
        # A module's own name is kept from when it is first loaded.
        modules = sorted(one for one in others if one in texts and program.modules[one].body)
        if modules:
            module.body += ast.parse(f"if not __name__: import {', '.join(modules)}").body


def _texts(module: ast.Module) -> tuple[set[str], set[str]]:
    """Those that the compiler keeps as names, and the others."""
    tuples = [node for node in ast.walk(module) if isinstance(node, ast.Tuple)]
    items = {item for node in tuples for item in node.elts}
    names, others = set[str](), set[str]()
    for node in ast.walk(module):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            is_short = len(node.value) <= LONGEST_INTERNED
            (names if is_short and node not in items else others).add(node.value)
    return names, others
