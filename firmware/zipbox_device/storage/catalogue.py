"""One language's text, which stays on the flash until it is shown.

It is packed as: the plural form for each count below PLURAL_COUNTS, a byte each; where each
message starts, in 16 bits; and the messages, in UTF-8. A plural takes FORMS numbers in a row.
The language's tables follow, from where message 0 would start: there is no such message.
"""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

PLURAL_COUNTS = 200  # in every language, larger counts go as those from 100 to 199 do
FORMS = 3
_MOST_CACHED = 46
_STARTS = 32  # read at once, since a screen's messages are numbered in a row


class FlashCatalogue:
    def __init__(self, file: "BinaryIO", start: int) -> None:
        self._file = file
        self._start = start
        self._forms = self._read(0, PLURAL_COUNTS)
        self._cache: dict[int, str] = {}  # most presses draw the same messages again
        self._numbers = [0] * _MOST_CACHED  # of those, in a ring
        self._oldest = 0
        self._first, self._starts = -1, b""

    def pgettext(self, context: str, number: int) -> str:
        """It is kept small, since MicroPython takes heap for each call of a large function."""
        return self._cache.get(number) or self._load(number)

    def ngettext(self, number: int, many: None, count: int) -> str:
        count = abs(count)
        form = self._forms[count if count < 100 else 100 + count % 100]
        return self.pgettext("", number + form)

    def content(self, start: int, size: int) -> bytes:
        return self._read(struct.unpack("<H", self._read(PLURAL_COUNTS, 2))[0] + start, size)

    def _load(self, number: int) -> str:
        # Emptying the cache instead would make MicroPython build its table again and again.
        oldest = self._oldest = (self._oldest + 1) % _MOST_CACHED
        self._cache.pop(self._numbers[oldest], None)
        self._numbers[oldest] = number
        first = number - number % _STARTS
        if first != self._first:
            self._starts = self._read(PLURAL_COUNTS + 2 * first, 2 * _STARTS + 2)
            self._first = first
        start, end = struct.unpack_from("<HH", self._starts, 2 * (number - first))
        text = self._cache[number] = self._read(start, end - start).decode()
        return text

    def _read(self, start: int, size: int) -> bytes:
        self._file.seek(self._start + start)
        return self._file.read(size)
