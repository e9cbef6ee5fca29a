"""A recap's lines as HTML. They are most of a page, and a template is far slower at them."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from shared_rules.text import t_count
from zipbox.plain_text import harmless
from zipbox.reports.escaping import as_printed
from zipbox.reports.fights import FightSummary
from zipbox.reports.lines import Aside, Line, Roll
from zipbox.reports.marks import parts

_TAGS = {"": "{}", "actor": "<b><bdi>{}</bdi></b>", "roll": '<span class="roll">{}</span>'}


def as_html(blocks: Iterable[Line | Aside], anchors: bool = True) -> str:
    """Without `anchors`, no link leads to a bookmark among them."""
    return "".join(
        [_aside(one) if isinstance(one, Aside) else _line(one, anchors) for one in blocks]
    )


def as_rounds(fight: FightSummary) -> str:
    return "".join(
        [
            f"<h5>{as_printed(fight.round_title(number))}</h5>\n{as_html(blocks, anchors=False)}"
            for number, blocks in fight.rounds
        ]
    )


@lru_cache(maxsize=4096)
def styled(marked: str) -> str:
    """A marked sentence. Escaping leaves the marks as they are."""
    safe = _text(marked)
    return "".join([_TAGS[style].format(text) for style, text in parts(safe)])


def _line(line: Line, anchors: bool) -> str:
    if line.tone == "card":
        return _card(line)
    anchor = f' id="e{line.id}"' if anchors and line.tone == "bookmark" else ""
    rolls = _rolls(*line.rolls) if line.rolls else ""
    aloud = line.aloud and f' <span class="aloud" dir="auto">{_text(line.aloud)}</span>'
    return f'<p class="line {line.tone}"{anchor}>{rolls}{styled(line.marked)}{aloud}</p>\n'


def _card(card: Line) -> str:
    adventure = card.adventure and f'<p class="kicker">{_text(card.adventure)}</p>\n'
    title = f"<h4>{_text(card.text)}</h4>\n"
    aloud = card.aloud and f"<blockquote>{_text(card.aloud)}</blockquote>\n"
    return f'<section class="card" dir="auto">\n{adventure}{title}{aloud}</section>\n'


def _aside(aside: Aside) -> str:
    count = len(aside.lines)
    if aside.undone:
        style = "aside undone"
        summary = t_count("{count:,} step undone", "{count:,} steps undone", count)
    else:
        style = "aside"
        summary = t_count(
            "{count:,} change from the laptop", "{count:,} changes from the laptop", count
        )
    lines = as_html(aside.lines, anchors=False)
    return f'<details class="{style}">\n<summary>{_text(summary)}</summary>\n{lines}</details>\n'


@lru_cache(maxsize=1024)
def _rolls(*rolls: Roll) -> str:
    """The coins repeat what the sentence says, so a screen reader is spared them."""
    spans = ""
    for at, roll in enumerate(rolls):
        style = ("pass" if roll.passed else "fail") if roll.level else "toss"
        coins = "".join(
            '<i class="H"></i>' if one == "H" else '<i class="T"></i>' for one in roll.coins
        )
        spans += f'<span class="{"defense " if at else ""}{style}">{coins}</span>'
    return f'<span class="rolls" aria-hidden="true">{spans}</span>'


def _text(text: str) -> str:
    return escape(harmless(text))
