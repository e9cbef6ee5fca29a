"""Splits the runs of words that games register, so that the Pico keeps only the words.

A module holds on to every long text in it. The words are kept anyway, as names, which are small and
quick to compare. The compiler makes a name of a long word only if some code has it as one.
"""

import ast

from zipbox.install.name_order import LONGEST_INTERNED, mention
from zipbox.install.program import Program


def split_runs(program: Program) -> None:
    for module in program.modules.values():
        words: list[str] = []
        for node in ast.walk(module):
            match node:
                case ast.Call(ast.Name("add_words" | "add_fields"), [at, ast.Constant(str(run))]):
                    node.args = [at, *map(ast.Constant, run.split())]
                    words += run.split()
        mention(module, [word for word in words if len(word) > LONGEST_INTERNED])
