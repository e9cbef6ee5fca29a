"""A 128 x 64 OLED on I2C, with an SSD1306 or SH1106 controller. A row of text is one page.

The bus is slow and so is the interpreter, so only what changed is sent. Plain rows are compared
letter by letter. Others are drawn and compared as long integers, which keeps those loops in C.
"""

import struct

from zipbox_device.drivers import font
from zipbox_device.runtime.once import once
from zipbox_device.ui.frame import BLANK, COLUMNS, ROWS, SPACES, Frame, code_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    Spans = tuple[tuple[int, int], ...]
    Line = tuple[str, int, Spans]  # text, style, and the columns that are dark on light

    class Bus(Protocol):
        def writeto(self, __address: int, __data: bytes | bytearray) -> object: ...


WIDTH = 128
WIDE_COLUMNS = COLUMNS // 2  # a big row that is no longer than this is also twice as wide

_ADDRESSES = (0x3C, 0x3D)
_OFF = b"\xae"
_ON = b"\xaf"
_SETUP = (
    b"\xd5\x80"  # clock
    b"\xa8\x3f\xd3\x00\x40"  # 64 lines, with no offset
    b"\xa1\xc8\xda\x12"  # the usual module's wiring, pins at the top
    b"\xa4\xa6"  # show the memory, light on dark
    # Each controller ignores the other's commands. Both are sent, so no setting leaves it dark.
    b"\x8d\x14\x20\x02"  # SSD1306: charge pump on, page addressing
    b"\xad\x8b"  # SH1106: converter on
)
_DAY = b"\x81\xcf\xd9\xf1\xdb\x30"  # contrast, pre-charge, deselect level
_NIGHT = b"\x81\x01\xd9\x22\xdb\x20"

_WHOLE_ROW = ((0, COLUMNS),)
_ALL_LIT = (1 << 8 * WIDTH) - 1
_LOW_4, _LOW_2, _LOW_1 = (_ALL_LIT // 255 * bits for bits in (0x0F, 0x33, 0x55))  # in each column
_ASCII = 128
_MOST_ACCENTED = 24  # letters
_MOST_HALVES = 4  # of big rows, since two outcomes often take turns
_GAP = 3  # unchanged letters, which take longer to send than to step over

# Styles. The lower half of a big row has the number after that of its upper half.
_PLAIN, _TALL, _WIDE = 0, 1, 3


def _enlarged(columns: bytes, style: int) -> int:
    """One half of a big row, as pixels."""
    if style >= _WIDE:  # each column gets two bytes, and is then copied into the second
        spaced = struct.pack("<64H", *(columns + bytes(WIDTH // 2 - len(columns))))
        pixels = int.from_bytes(spaced, "little") * 0x101
    else:
        pixels = int.from_bytes(columns, "little")
    # In each column, four bits move apart to every other place, and then fill the gaps.
    half = (pixels if style & 1 else pixels >> 4) & _LOW_4
    half = (half | half << 2) & _LOW_2
    half = (half | half << 1) & _LOW_1
    return half | half << 1


class Oled:
    """No method raises: a display that stops answering is just no longer `present`."""

    @once
    def __init__(self, i2c: "Bus") -> None:
        self.present = False
        self._i2c = i2c
        self._address = _ADDRESSES[0]
        self._margin = 0
        self._on = False
        self._brightness = _DAY
        self._cells: tuple[bytes, ...] = ()  # each ASCII letter's columns
        self._accented: dict[int, bytes] = {}  # and those of the others seen lately
        # Three commands (0x80 each) place the cursor, and what follows 0x40 is pixels.
        self._cursor = bytearray(b"\x80\0\x80\0\x80\0\x40")
        self._halves: dict[tuple[str, int], int] = {}
        self._lines: list[Line | None] = [None] * ROWS  # what each page holds, if that is known
        self._letters: list[Sequence[int]] = [BLANK] * ROWS  # the same, as code points
        self._pixels = [0] * ROWS  # and as pixels, unless it is plain

    def connect(self, sh1106: bool) -> None:
        """Look for a display and set it up. It stays dark until the next `show`."""
        self._margin = 2 if sh1106 else 0  # it has 132 columns, of which the middle 128 show
        self._on = False
        self._lines = [None] * ROWS
        for address in _ADDRESSES:
            self._address = address
            self.present = True
            self._command(_OFF)
            self._command(_SETUP + self._brightness)
            if self.present:
                return

    def show(self, frame: Frame) -> None:
        if not self.present:
            return
        self._cells = self._cells or font.ascii_cells()  # only now, after the first roll
        rows, big, bar, lines = frame.rows, frame.big, frame.bar, self._lines
        for page in range(ROWS):
            row, style = page, _PLAIN
            if 0 <= big <= page <= big + 1:
                row = big
                style = (_TALL if len(rows[row]) > WIDE_COLUMNS else _WIDE) + page - row
            inverse = _WHOLE_ROW if row == bar else frame.tabs if row == ROWS - 1 else ()
            text, old = rows[row], lines[page]
            line = (text, style, inverse)
            if line == old:
                continue
            letters = code_points(text)
            if old and not (style or inverse or old[1] or old[2]):
                if text or SPACES[_GAP] in old[0]:
                    self._send_letters(page, letters, max(len(text), len(old[0])))
                else:
                    self._erase(page, old[0])
            elif old and (old[2] is _WHOLE_ROW) == (inverse is _WHOLE_ROW):
                self._send_changes(page, old, self._render(letters, text, style, inverse))
            else:  # a bar that comes or goes changes every column
                self._send_row(page, letters, line)
            lines[page], self._letters[page] = line, letters
        # Only now: until here, the memory held noise from power-up or an old, maybe secret, frame.
        if not self._on:
            self._command(_ON)
            self._on = True

    def resend(self, row: int) -> None:
        """A display that has lost power still answers, and shows nothing until it is set up and
        filled again. Sending every row in turn does that, and does not show on any other."""
        line = self._lines[row]
        if line and self._on:
            if not row:
                self._command(_SETUP + self._brightness)
            self._send_row(row, self._letters[row], line)
            if row == ROWS - 1:
                self._command(_ON)

    def off(self) -> None:
        if self._on:
            self._command(_OFF)
            self._on = False

    def dim(self, night: bool) -> None:
        brightness = _NIGHT if night else _DAY
        if brightness != self._brightness:
            self._brightness = brightness
            self._command(brightness)

    def _columns(self, codes: "Sequence[int]") -> bytes:
        cells = self._cells
        if type(codes) is bytes:
            return b"".join([cells[code] for code in codes])
        return b"".join([cells[code] if code < _ASCII else self._glyph(code) for code in codes])

    def _glyph(self, code: int) -> bytes:
        accented = self._accented
        if code not in accented:
            if len(accented) >= _MOST_ACCENTED:
                accented.clear()
            accented[code] = font.glyph(code)
        return accented[code]

    def _render(self, letters: "Sequence[int]", text: str, style: int, inverse: "Spans") -> int:
        """A page's pixels, with the leftmost column in the lowest byte."""
        columns = self._columns(letters[: min(len(text), COLUMNS)])
        pixels = self._big(columns, text, style) if style else int.from_bytes(columns, "little")
        if inverse is _WHOLE_ROW:
            return pixels ^ _ALL_LIT
        if not inverse:
            return pixels
        tabs = bytearray(WIDTH)
        for first, last in inverse:  # with one column more, to match the gap before a letter
            start, end = font.WIDTH * first, font.WIDTH * (last + 1) + 1
            tabs[start:end] = b"\xff" * (end - start)
        return pixels ^ int.from_bytes(tabs, "little")

    def _big(self, columns: bytes, text: str, style: int) -> int:
        key, halves = (text, style), self._halves
        if key not in halves:
            if len(halves) >= _MOST_HALVES:
                halves.clear()
            halves[key] = _enlarged(columns, style)
        return halves[key]

    def _send_letters(self, page: int, new: "Sequence[int]", length: int) -> None:
        old = self._letters[page]
        start = end = 0
        for at in range(min(length, COLUMNS)):
            if old[at] != new[at]:
                if not end:
                    start = at
                elif at - end >= _GAP:
                    self._send(page, start * font.WIDTH, self._columns(new[start:end]))
                    start = at
                end = at + 1
        if end:
            self._send(page, start * font.WIDTH, self._columns(new[start:end]))

    def _erase(self, page: int, text: str) -> None:
        """A row with no wide gap is sent as one piece, so its letters need no comparing."""
        start = font.WIDTH * text.startswith(" ")
        self._send(page, start, bytes(font.WIDTH * min(len(text), COLUMNS) - start))

    def _send_row(self, page: int, letters: "Sequence[int]", line: "Line") -> None:
        if line[1] or line[2]:
            pixels = self._pixels[page] = self._render(letters, *line)
            self._send(page, 0, pixels.to_bytes(WIDTH, "little"))
        else:
            columns = self._columns(letters[: min(len(line[0]), COLUMNS)])
            self._send(page, 0, columns + bytes(WIDTH - len(columns)))

    def _send_changes(self, page: int, old: "Line", pixels: int) -> None:
        if old[1] or old[2]:
            changed = pixels ^ self._pixels[page]
        else:
            changed = pixels | (1 << 8 * font.WIDTH * min(len(old[0]), COLUMNS)) - 1
        self._pixels[page] = pixels
        if changed:
            span = changed.to_bytes(WIDTH, "little").rstrip(b"\0")
            start = len(span) - len(span.lstrip(b"\0"))
            self._send(page, start, pixels.to_bytes(WIDTH, "little")[start : len(span)])

    def _send(self, page: int, start: int, columns: bytes) -> None:
        cursor, column = self._cursor, start + self._margin
        cursor[1], cursor[3], cursor[5] = 0xB0 | page, column & 15, 0x10 | column >> 4
        self._write(cursor + columns)

    def _command(self, commands: bytes) -> None:
        self._write(b"\0" + commands)

    def _write(self, data: bytes | bytearray) -> None:
        if self.present:
            try:
                self._i2c.writeto(self._address, data)
            except OSError:
                self.present = False
