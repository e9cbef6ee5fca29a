"""Takes the text out of the firmware's code, and packs it for the flash in each language."""

import ast
import itertools
import struct
from string import Formatter
from typing import TYPE_CHECKING, NamedTuple

from zipbox_device.storage.catalogue import FORMS, PLURAL_COUNTS

if TYPE_CHECKING:
    from shared_rules.text import Catalogue

# How many of each function's first arguments are text.
_LITERALS = {"t": 1, "t_in": 2, "t_count": 2, "phrase": 1, "phrase_in": 2}


class Message(NamedTuple):
    context: str
    text: str
    many: str  # the plural, if it has one
    blanks: tuple[str, ...]  # those that the code gives by position


class Numbering(ast.NodeTransformer):
    """Turns `t("{who} fled", who=name)` into `t(17, name)`, and a phrase into its number."""

    def __init__(self) -> None:
        self.numbers: dict[Message, int] = {}
        self._next = 1  # so that no phrase is false

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if node.module == "shared_rules.text":
            names = ["t" if one.name == "t_in" else one.name for one in node.names]
            node.names = [ast.alias(name) for name in dict.fromkeys(names)]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name not in _LITERALS:
            return node
        texts = [ast.literal_eval(one) for one in node.args[: _LITERALS[name]]]
        blanks = tuple(str(keyword.arg) for keyword in node.keywords)
        values = [keyword.value for keyword in node.keywords]
        if name == "t_count":
            number = self._number(Message("", texts[0], texts[1], ("count", *blanks)))
            return ast.Call(node.func, [number, ast.Constant(None), node.args[2], *values], [])
        number = self._number(Message(texts[0] if len(texts) > 1 else "", texts[-1], "", blanks))
        if name.startswith("phrase"):
            return number
        return ast.Call(ast.Name("t", ast.Load()), [number, *values], [])

    def _number(self, message: Message) -> ast.Constant:
        if message not in self.numbers:
            self.numbers[message] = self._next
            self._next += FORMS if message.many else 1
        return ast.Constant(self.numbers[message])


def drop_english(module: ast.Module) -> None:
    """Leaves the text module no catalogue to start with. Its own cannot tell numbered messages."""
    for statement in module.body:
        match statement:
            case ast.AnnAssign(value=ast.Call(ast.Name("English"))):
                statement.value = ast.Constant(None)


def pack(messages: list[Message], catalogue: "Catalogue") -> bytes:
    """As storage/catalogue.py reads it. `messages` are in the order of their numbers."""
    # A catalogue shows which form a count takes only by its answer, so it is asked for each count.
    plurals = [one for one in messages if one.many]
    answers = [
        tuple(catalogue.ngettext(one.text, one.many, count) for one in plurals)
        for count in range(PLURAL_COUNTS)
    ]
    forms = list(dict.fromkeys(answers))
    if len(forms) > FORMS:
        raise ValueError(f"The box has room for {FORMS} plural forms.")
    texts = [""]
    for message in messages:
        if message.many:
            found = [form[plurals.index(message)] for form in forms] + [""] * (FORMS - len(forms))
        else:
            found = [catalogue.pgettext(message.context, message.text)]
        texts += [_by_position(text, message.blanks) for text in found]
    encoded = [text.encode() for text in texts]
    index = struct.Struct(f"<{len(encoded) + 1}H")
    _, *ends = itertools.accumulate(map(len, encoded), initial=PLURAL_COUNTS + index.size)
    return bytes(map(forms.index, answers)) + index.pack(ends[-1], *ends) + b"".join(encoded)


def _by_position(text: str, blanks: tuple[str, ...]) -> str:
    if not blanks:
        return text
    parts, pieces = [], list(Formatter().parse(text))
    names = tuple(name for _, name, _, _ in pieces if name is not None)
    in_order = names == blanks[: len(names)]  # then they need no numbers, which spares the flash
    for literal, name, style, _ in pieces:
        parts.append(literal.replace("{", "{{").replace("}", "}}"))
        if name is not None:
            # Given no format, MicroPython would first make a string of the value, which is slow.
            parts.append(f"{{{'' if in_order else blanks.index(name)}:{style or '<'}}}")
    return "".join(parts)
