"""Fitting words into 21 columns."""

from shared_rules.text import t
from zipbox_device.ui.frame import COLUMNS, SPACES


def padded(text: str, width: int) -> str:
    return text + SPACES[width - len(text)] if len(text) < width else text


def justified(left: str, right: str, width: int = COLUMNS, mark: str = "") -> str:
    """One row with `right` at its end. `left` gives way, so put people's own words there.

    `mark` goes before it all, outside the width.
    """
    room = width - len(right) - 1 if right else width
    if len(left) > room:
        left = left[:room]
    if right:
        return "".join((mark, left, SPACES[max(0, room + 1 - len(left))], right))
    return mark + left if mark else left


def wrapped(text: str) -> list[str]:
    """It cuts whole rows, not words, since every new string is slow to make on the box."""
    if "  " in text or "\n" in text or "\t" in text or "\r" in text:
        text = " ".join(text.split())
    text = text.strip()
    rows = []
    start = 0
    while len(text) - start > COLUMNS:
        space = text.rfind(" ", start, start + COLUMNS + 1)
        rows.append(text[start : space if space > 0 else start + COLUMNS])
        start = space + 1 if space > 0 else start + COLUMNS
    return rows + [text[start:]] if text else rows


def clipped(rows: list[str], most: int) -> list[str]:
    if len(rows) <= most:
        return rows
    last = rows[most - 1]
    if len(last) > COLUMNS - 3:
        space = last.rfind(" ", 0, COLUMNS - 2)
        last = last[: space if space > 0 else COLUMNS - 3]
    return rows[: most - 1] + [last + "..."]


def coin_faces(coins: str) -> str:
    # Translators: one coin that fell heads, or tails. One letter in brackets.
    return "".join([t("(H)") if coin == "H" else t("(T)") for coin in coins])
