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
RUN = 6  # messages that are read together. Empty ones fill up the last run.
_MOST_CACHED = 58


class FlashCatalogue:
    def __init__(self, file: "BinaryIO", start: int) -> None:
        self._file = file
        self._start = start
        self._forms = self._read(0, PLURAL_COUNTS)
        self._cache: dict[int, str] = {}  # most presses draw the same messages again
        self._run_from = -1

    def pgettext(self, context: str, number: int) -> str:
        text = self._cache.get(number)
        if text is None:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            at = (number - 1) % RUN
            if number - at != self._run_from:
                self._read_run(number - at)
            first, starts = self._starts[0], self._starts
            text = self._run[starts[at] - first : starts[at + 1] - first].decode()
            self._cache[number] = text
        return text

    def ngettext(self, number: int, many: None, count: int) -> str:
        count = abs(count)
        form = self._forms[count if count < 100 else 100 + count % 100]
        return self.pgettext("", number + form)

    def content(self, start: int, size: int) -> bytes:
        return self._read(struct.unpack("<H", self._read(PLURAL_COUNTS, 2))[0] + start, size)

    def _read_run(self, first: int) -> None:
        """A screen's messages have neighbouring numbers, and a read costs the same for several."""
        self._run_from = -1  # in case the heap runs out half way
        index = self._read(PLURAL_COUNTS + 2 * first, 2 * RUN + 2)
        self._starts = starts = struct.unpack(f"<{RUN + 1}H", index)
        self._run = self._read(starts[0], starts[-1] - starts[0])
        self._run_from = first

    def _read(self, start: int, size: int) -> bytes:
        self._file.seek(self._start + start)
        return self._file.read(size)
