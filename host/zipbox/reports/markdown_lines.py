"""A recap's lines as a Markdown list. As with html_lines.py, a template is far slower at them."""

from collections.abc import Iterable
from functools import lru_cache

from zipbox.reports.escaping import as_markdown
from zipbox.reports.fights import FightSummary
from zipbox.reports.lines import Aside, Line
from zipbox.reports.marks import unmarked


def as_rounds(fight: FightSummary, undone: str) -> str:
    return "".join(
        [
            f"- {as_markdown(fight.round_title(number))}\n{as_list(blocks, undone, nested=True)}"
            for number, blocks in fight.rounds
        ]
    )


def as_list(blocks: Iterable[Line | Aside], undone: str, nested: bool = False) -> str:
    """`undone` follows what is struck out. A bookmark stands out unless the list is `nested`."""
    items = []
    for block in blocks:
        if isinstance(block, Line):
            items.append(_item(block, nested))
        elif block.undone:
            items += [f"~~{_text(line.marked)}~~ {as_markdown(undone)}" for line in block.lines]
        else:
            items += [_item(line, nested) for line in block.lines]
    bullet = "  - " if nested else "- "
    return "".join([f"{bullet}{item}\n" for item in items])


def _item(line: Line, nested: bool) -> str:
    text = _text(line.marked)
    if line.tone == "bookmark" and not nested:
        return f"**{text}**"
    return f"{text} *{as_markdown(line.aloud)}*" if line.aloud else text


@lru_cache(maxsize=4096)
def _text(marked: str) -> str:
    return as_markdown(unmarked(marked))
