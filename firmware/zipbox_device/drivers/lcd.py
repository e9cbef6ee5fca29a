"""Frames on the colour screen.

A whole picture would take half the heap, so it is drawn in a strip one row high. Only the letters
that changed are drawn and sent.
"""

from framebuf import RGB565, FrameBuffer  # type: ignore[import-not-found]

from zipbox_device.drivers.buttons import KEYS
from zipbox_device.drivers.lcd_layout import (
    AMBER,
    BANNERS,
    BLACK,
    BLUE,
    CELL,
    GREY,
    HINT,
    KEY_PITCH,
    LEFT,
    LEGEND_HEIGHT,
    ROW_HEIGHT,
    SIZE,
    SLATE,
    TOP,
    WHITE,
)
from zipbox_device.drivers.lcd_letters import painter
from zipbox_device.drivers.st7789 import DAY, NIGHT, OFF, St7789
from zipbox_device.runtime.once import once
from zipbox_device.ui.frame import COLUMNS, ROWS, Frame, code_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Line = tuple[str, int, int, int]  # text, style, ink and paper

_PLAIN, _BIG, _BANNER, _UNDER_BIG, _KEYS, _UNKNOWN = range(6)
_FOOT = ROWS - 1
_FOOT_TOP = TOP + _FOOT * ROW_HEIGHT
_LONGEST_LABEL = KEY_PITCH // CELL
_GAP = 3  # unchanged letters, which take longer to draw than to step over
_NOTHING = ("", _UNKNOWN, BLACK, BLACK)


class Lcd:
    @once
    def __init__(self, panel: St7789) -> None:
        self.present = False
        self._panel = panel
        self._level = DAY
        self._on = False
        self._pixels = memoryview(bytearray(2 * SIZE * ROW_HEIGHT))
        self._paint = painter()
        self._lines: list[Line] = [_NOTHING] * ROWS  # what each row holds

    def connect(self, sh1106: bool) -> None:
        """The panel cannot answer, so it is present unless its pins are wired to something else."""
        self.off()
        self._lines = [_NOTHING] * ROWS
        self.present = self._panel.start()

    def show(self, frame: Frame) -> None:
        if not self.begin():
            return
        lines = self._lines
        for row in range(ROWS):
            line = _line(frame, row)
            if line != lines[row]:
                self._draw(row, lines[row], line, frame)
                lines[row] = line
        self.end()
        # Only now: until here, the memory held noise from power-up or an old, maybe secret, frame.
        self._on = True
        self._panel.light(self._level)

    def resend(self, row: int) -> None:
        """It is plugged onto the Pico, and never loses power alone."""

    def off(self) -> None:
        self._on = False
        self._panel.light(OFF)

    def dim(self, night: bool) -> None:
        self._level = NIGHT if night else DAY
        if self._on:
            self._panel.light(self._level)

    def begin(self) -> bool:
        self.present = self.present and self._panel.begin()
        return self.present

    def end(self) -> None:
        self._panel.end()

    def canvas(self, width: int, height: int, paper: int) -> FrameBuffer:
        """Something to draw on and then `send`. There is one at a time, of a row's area at most."""
        canvas = FrameBuffer(self._pixels, width, height, RGB565)
        canvas.fill(paper)
        return canvas

    def send(self, x: int, y: int, width: int, height: int) -> None:
        self._panel.window(x, y, width, height)
        self._panel.write(self._pixels[: 2 * width * height])

    def _draw(self, row: int, old: "Line", line: "Line", frame: Frame) -> None:
        text, style, ink, paper = line
        y = TOP + row * ROW_HEIGHT
        if row == _FOOT and (old[1] == _UNKNOWN or (old[1] == _KEYS) != (style == _KEYS)):
            self._draw_legend(style == _KEYS)
        if style == _KEYS:
            self._draw_keys(frame.labels)
        elif style in (_BIG, _BANNER):
            self._draw_big(y, line)
        elif style == _PLAIN:
            letters = code_points(text)
            if old[1] == _PLAIN and old[2] == ink and old[3] == paper:
                self._draw_changes(y, code_points(old[0]), letters, ink, paper)
            else:
                self.canvas(SIZE, ROW_HEIGHT, paper)
                self._paint(self._pixels, SIZE, LEFT, letters, 0, COLUMNS, ink, 1)
                self.send(0, y, SIZE, ROW_HEIGHT)

    def _draw_changes(
        self, y: int, old: "Sequence[int]", new: "Sequence[int]", ink: int, paper: int
    ) -> None:
        start = end = 0
        for at in range(COLUMNS + _GAP):
            if at < COLUMNS and old[at] != new[at]:
                start, end = start if end else at, at + 1
            elif end and at + 1 - end >= _GAP:
                width = (end - start) * CELL
                self.canvas(width, ROW_HEIGHT, paper)
                self._paint(self._pixels, width, 0, new, start, end, ink, 1)
                self.send(LEFT + start * CELL, y, width, ROW_HEIGHT)
                end = 0

    def _draw_big(self, y: int, line: "Line") -> None:
        """It is drawn one row high, and each line of that is sent twice."""
        text, style, ink, paper = line
        count = min(len(text), COLUMNS)
        scale = 2 if count <= COLUMNS // 2 else 1
        x = (SIZE - count * CELL * scale) // 2 if style == _BANNER else LEFT
        self.canvas(SIZE, ROW_HEIGHT, paper)
        self._paint(self._pixels, SIZE, x, code_points(text), 0, count, ink, scale)
        self._panel.window(0, y, SIZE, 2 * ROW_HEIGHT)
        pixels, write = self._pixels, self._panel.write
        for start in range(0, len(pixels), 2 * SIZE):
            one_line = pixels[start : start + 2 * SIZE]
            write(one_line)
            write(one_line)

    def _draw_keys(self, labels: "list[str]") -> None:
        canvas = self.canvas(SIZE, ROW_HEIGHT, BLACK)
        for at, label in enumerate(labels):
            if label:
                x = at * KEY_PITCH
                canvas.fill_rect(x + 1, 0, KEY_PITCH - 2, ROW_HEIGHT, SLATE)
                x += (KEY_PITCH - len(label) * CELL) // 2
                ink = AMBER if at == 3 else WHITE
                self._paint(self._pixels, SIZE, x, code_points(label), 0, len(label), ink, 1)
        self.send(0, SIZE - ROW_HEIGHT, SIZE, ROW_HEIGHT)

    def _draw_legend(self, has_keys: bool) -> None:
        """The board's keys are marked Y, X, B and A, so the screen gives their names.

        Soft keys take the legend's place, and leave a gap above them.
        """
        canvas = self.canvas(SIZE, LEGEND_HEIGHT, BLACK)
        for at, key in enumerate(() if has_keys else KEYS[:4]):
            canvas.fill_rect(at * KEY_PITCH + 1, 2, KEY_PITCH - 2, LEGEND_HEIGHT - 2, SLATE)
            canvas.text(key.upper(), at * KEY_PITCH + KEY_PITCH // 2 - 4 * len(key), 5, GREY)
        self.send(0, _FOOT_TOP if has_keys else SIZE - LEGEND_HEIGHT, SIZE, LEGEND_HEIGHT)


def _line(frame: Frame, row: int) -> "Line":
    text = frame.rows[row]
    if row == frame.big:
        banner = frame.cue and BANNERS.get(frame.cue[0])
        if banner:
            return text, _BANNER, banner[0], banner[1]
        return (text, _BIG, WHITE, BLUE) if row == frame.bar else (text, _BIG, AMBER, BLACK)
    if row and row == frame.big + 1:
        return "", _UNDER_BIG, BLACK, BLACK
    if row == frame.bar:
        return text, _PLAIN, WHITE, BLUE
    if row < _FOOT:
        return text, _PLAIN, WHITE, BLACK
    if frame.tabs and max(map(len, frame.labels)) <= _LONGEST_LABEL:
        return text, _KEYS, WHITE, SLATE
    return text, _PLAIN, HINT, BLACK
