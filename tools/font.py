"""Turns the drawings in font.txt into the firmware's font tables: python -m tools.font"""

import unicodedata
from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import or_
from pathlib import Path

DRAWINGS = Path(__file__).with_name("font.txt")
DRIVERS = Path(__file__).parents[1] / "firmware/zipbox_device/drivers"
FIRST, ACCENTED, LAST = 0x20, 0x7F, 0x17F
ABOVE = 230  # Unicode's combining class for a mark that sits over its letter

TEMPLATE = '''"""A 5 x 8 font in 6-pixel cells. Generated: edit tools/font.txt instead."""

import struct

WIDTH = 6
PLACEHOLDER = {placeholder}

# Code points {first:#x} to 0x7e. One constant, so that importing it builds nothing.
_CELLS = (
{cells}
)


def ascii_cells() -> tuple[bytes, ...]:
    """The `glyph` of each code point below 128, made in one call."""
    cells = struct.unpack("6s" * (len(_CELLS) // WIDTH), _CELLS)
    return (PLACEHOLDER,) * {first:#x} + cells + (PLACEHOLDER,)


def glyph(code: int) -> bytes:
    """A code point's cell: a byte a column, left to right, with the top pixel in bit 0."""
    if not {first:#x} <= code <= 0x{last:X}:
        return PLACEHOLDER
    if code < 0x{accented:X}:
        cells, start = _CELLS, (code - {first:#x}) * WIDTH
    else:
        from zipbox_device.drivers.accents import CELLS  # it takes no heap until one is shown

        cells, start = CELLS, (code - 0x{accented:X}) * WIDTH
    return cells[start : start + WIDTH]
'''
ACCENTS_TEMPLATE = '''"""The rest of the font. Generated: edit tools/font.txt instead."""

CELLS = (
{cells}
)
'''


TALL_TEMPLATE = '''"""The colour screen's 9 x 24 font. Generated: edit tools/font.txt instead."""

# Code points {first:#x} to {last:#x}; {accented:#x} stands for any other.
# Each has three bands of nine bytes. A byte is a column, with the top pixel in bit 0.
GLYPHS = (
{glyphs}
)
'''
TALL_COLUMNS = (0, 2, 3.5, 5, 7)  # where the pen's left edge goes for each column of dots


def read_drawings() -> dict[str, bytes]:
    cells = {" ": bytes(6)}
    for block in DRAWINGS.read_text(encoding="utf-8").split("\n\n")[2:]:
        names, *rows = (line.split() for line in block.splitlines())
        for name, *dots in zip(names, *rows, strict=True):
            columns = [sum((dots[y][x] == "#") << y for y in range(8)) for x in range(5)]
            cells[name] = bytes([0, *columns])
    return cells


def parts(char: str, drawn: dict[str, bytes]) -> list[bytes]:
    """Its drawing, or those of its letter and its mark."""
    if char in drawn:
        return [drawn[char]]
    letter, *marks = list(unicodedata.normalize("NFD", char))
    if not marks or not char.isalpha():
        return [drawn["\N{REPLACEMENT CHARACTER}"]]
    if unicodedata.combining(marks[0]) == ABOVE and letter + "+" in drawn:
        letter += "+"
    return [drawn[letter], drawn[f"{ord(marks[0]):04X}"]]


def cell(char: str, drawn: dict[str, bytes]) -> bytes:
    return bytes(reduce(or_, columns) for columns in zip(*parts(char, drawn), strict=True))


def pen_places(drawing: bytes) -> Iterator[tuple[int, int]]:
    """From each dot to itself and to its neighbours. A square corner is not cut across."""
    dots = {(x, y) for x, column in enumerate(drawing[1:]) for y in range(8) if column >> y & 1}
    for x, y in dots:
        for right, down in ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)):
            square = right and down and ((x + right, y) in dots or (x, y + down) in dots)
            if (x + right, y + down) not in dots or square:
                continue
            shares = (0.0, 0.33, 0.67, 1.0)  # of the way across, at each line
            # Where an upright turns into a bar, the curve swells outwards. Or U would look like V.
            if right and down and {(x, y - 1), (x + 2 * right, y + 1)} <= dots:
                shares = (0, 0, 0.33, 1)
            elif right and down and {(x - right, y), (x + right, y + 2)} <= dots:
                shares = (0, 0.67, 1, 1)
            start, end = TALL_COLUMNS[x], TALL_COLUMNS[x + right]
            for step, share in enumerate(shares):
                yield int(start + (end - start) * share + 0.49), 3 * y + step * down


def tall_glyph(char: str, drawn: dict[str, bytes]) -> bytes:
    """The dots, set further apart and joined with a pen of 2 x 2 pixels."""
    bands = bytearray(27)
    for drawing in parts(char, drawn):
        for left, top in pen_places(drawing):
            for x, y in product((left, left + 1), (top, top + 1)):
                bands[y // 8 * 9 + x] |= 1 << y % 8
    return bytes(bands)


def literal(data: bytes) -> str:
    return 'b"' + "".join(f"\\x{byte:02x}" for byte in data) + '"'


def table(first: int, end: int, drawn: dict[str, bytes], tall: bool = False) -> str:
    cells = b"".join((tall_glyph if tall else cell)(chr(code), drawn) for code in range(first, end))
    return "\n".join("    " + literal(cells[at : at + 18]) for at in range(0, len(cells), 18))


def sources() -> dict[Path, str]:
    drawn = read_drawings()
    font = TEMPLATE.format(
        placeholder=literal(drawn["\N{REPLACEMENT CHARACTER}"]),
        first=FIRST,
        accented=ACCENTED,
        last=LAST,
        cells=table(FIRST, ACCENTED, drawn),
    )
    accents = ACCENTS_TEMPLATE.format(cells=table(ACCENTED, LAST + 1, drawn))
    glyphs = table(FIRST, LAST + 1, drawn, tall=True)
    tall = TALL_TEMPLATE.format(first=FIRST, accented=ACCENTED, last=LAST, glyphs=glyphs)
    return {
        DRIVERS / "font.py": font,
        DRIVERS / "accents.py": accents,
        DRIVERS / "tall_font.py": tall,
    }


if __name__ == "__main__":
    for path, source in sources().items():
        path.write_text(source, encoding="utf-8")
