"""Draws the box as SVG, from the pixels of its display and the colours of its LEDs."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from zipbox.sim import colours
from zipbox_device.drivers.buttons import KEYS
from zipbox_device.drivers.leds import COUNT

WIDTH, HEIGHT = 320, 336
GAP = 20
PER_ROW = 3
CAPTION_COLUMNS = 36
CAPTION_LEADING = 21
CAPTION_INK = "#768390"  # readable on a light page and on a dark one


@dataclass(frozen=True)
class Shot:
    """The box at one moment. `pages` is empty if the display is dark."""

    pages: Sequence[bytes]
    leds: Sequence[Sequence[int]]
    pressed: str = ""
    caption: str = ""


def draw(shots: Sequence[Shot]) -> str:
    """One box for each shot, left to right and then down."""
    columns = 2 if len(shots) == 4 else min(len(shots), PER_ROW)
    captions = [textwrap.wrap(shot.caption, CAPTION_COLUMNS) for shot in shots]
    lines = max(map(len, captions))
    pitch = HEIGHT + GAP + (lines * CAPTION_LEADING + 12 if lines else 0)
    width = columns * (WIDTH + GAP) - GAP
    height = -(-len(shots) // columns) * pitch - GAP
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Helvetica,Arial,sans-serif" '
        'text-anchor="middle">',
        *_definitions(),
    ]
    for index, (shot, caption) in enumerate(zip(shots, captions, strict=True)):
        row, column = divmod(index, columns)
        parts += [
            f'<g transform="translate({column * (WIDTH + GAP)} {row * pitch})"><use href="#box"/>',
            *_leds(shot.leds),
            _pixels(shot.pages),
            _ring(shot.pressed),
            *_caption(caption),
            "</g>",
        ]
    return "\n".join([*filter(None, parts), "</svg>\n"])


def _definitions() -> list[str]:
    """What every shot shares: the unlit box."""
    screws = [(x, y) for x in (16, WIDTH - 16) for y in (16, HEIGHT - 20)]
    return [
        '<defs><filter id="glow" x="-1" y="-1" width="3" height="3">'
        '<feGaussianBlur stdDeviation="5"/></filter>',
        '<linearGradient id="shell" x2="0" y2="1"><stop stop-color="#3b4250"/>'
        f'<stop offset="1" stop-color="{colours.CASE}"/></linearGradient>',
        f'<g id="box"><rect y="6" width="{WIDTH}" height="{HEIGHT - 6}" rx="26" fill="#181b21"/>',
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 7}" rx="25" fill="url(#shell)" '
        f'stroke="{colours.EDGE}" stroke-width="2"/>',
        *(f'<circle cx="{x}" cy="{y}" r="3" fill="#1d2129"/>' for x, y in screws),
        '<rect x="24" y="20" width="272" height="34" rx="17" fill="#0d1015"/>',
        *(
            f'<circle cx="{_led_x(index)}" cy="37" r="9" fill="{colours.DARK_LED}" stroke="#345"/>'
            for index in range(COUNT)
        ),
        f'<rect x="24" y="64" width="272" height="144" rx="7" fill="{colours.UNLIT}" '
        f'stroke="{colours.EDGE}"/>',
        *map(_key, KEYS),
        "</g></defs>",
    ]


def _led_x(index: int) -> int:
    return 48 + 32 * index


def _key_corner(key: str) -> tuple[int, int]:
    row, column = divmod(KEYS.index(key), 4)
    return 24 + 70 * column, 220 + 48 * row


def _key(key: str) -> str:
    x, y = _key_corner(key)
    cap, label = colours.key_colours(key)
    return (
        f'<rect x="{x}" y="{y + 4}" width="62" height="36" rx="9" fill="#14171c"/>'
        f'<rect x="{x}" y="{y}" width="62" height="36" rx="9" fill="{cap}"/>'
        f'<text x="{x + 31}" y="{y + 23}" font-size="14" font-weight="bold" fill="{label}">'
        f"{key.upper()}</text>"
    )


def _ring(key: str) -> str:
    if not key:
        return ""
    x, y = _key_corner(key)
    return (
        f'<rect x="{x - 3}" y="{y - 3}" width="68" height="44" rx="12" fill="none" '
        'stroke="#58c4ff" stroke-width="2.5"/>'
    )


def _leds(leds: Sequence[Sequence[int]]) -> list[str]:
    return [
        f'<g transform="translate({_led_x(index)} 37)" fill="{colours.led_colour(rgb)}">'
        '<circle r="12" filter="url(#glow)"/><circle r="9"/>'
        '<circle r="4" fill="#fff" opacity=".45"/></g>'
        for index, rgb in enumerate(leds)
        if any(rgb)
    ]


def _pixels(pages: Sequence[bytes]) -> str:
    """Each run of lit pixels is one stroke, placed relative to the last to keep the file small."""
    strokes = []
    for y in range(8 * len(pages)):
        line = "".join("#" if column >> y % 8 & 1 else " " for column in pages[y // 8])
        pen = 0
        for run in re.finditer("#+", line):
            strokes.append(f"m{run.start() - pen} 0" if pen else f"M{run.start()} {y}")
            strokes.append(f"h{len(run[0])}")
            pen = run.end()
    return (
        f'<path transform="translate(32 73)scale(2)" stroke="{colours.INK}" '
        f'd="{"".join(strokes)}"/>'
    )


def _caption(lines: list[str]) -> list[str]:
    return [
        f'<text x="{WIDTH // 2}" y="{HEIGHT + 4 + CAPTION_LEADING * number}" font-size="16" '
        f'fill="{CAPTION_INK}">{escape(line)}</text>'
        for number, line in enumerate(lines, 1)
    ]
