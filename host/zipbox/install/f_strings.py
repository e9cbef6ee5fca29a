"""Turns f-strings into `%`, which MicroPython fills without first making a string of each value.

Every new string costs it a search of all its names.
"""

import ast

from zipbox.install.program import Program

_NO_CONVERSION = -1


def use_percent(program: Program) -> None:
    for module in program.modules.values():
        _Percent().visit(module)


class _Percent(ast.NodeTransformer):
    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """One with a format or a conversion in any blank stays as it is."""
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.Constant):
                template += str(part.value).replace("%", "%%")
            elif isinstance(part, ast.FormattedValue):
                if part.format_spec or part.conversion != _NO_CONVERSION:
                    return node
                template += "%s"
                values.append(part.value)
        return ast.BinOp(ast.Constant(template), ast.Mod(), ast.Tuple(values, ast.Load()))
