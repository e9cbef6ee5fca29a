"""Tables of rows in the language in use. They stay on the flash, and are read a row at a time.

They are packed as: a count of tables, and the size of the abbreviations, in 16 bits; the CRC-32 of
each table's name; where each one starts, in 32 bits; the abbreviations; and the tables. An
abbreviation is a byte and then the word that it stands for, with a zero between any two. A table
says where in it each row starts and the last ends, in 16 bits, and then has the rows, as values.
"""

import struct
from binascii import crc32

from shared_rules.format.values import decode
from shared_rules.text import packed_content

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def key(table: str) -> bytes:
    return struct.pack("<I", crc32(table.encode()))


class Rows:
    """Has `len` and `[]`. A table that is not there has no rows. Make it anew for each use, since
    the language may have changed."""

    def __init__(self, table: str) -> None:
        tables, size = struct.unpack("<HH", packed_content(0, 4))
        index = packed_content(4, 8 * tables + size)
        self._words = index[8 * tables :]
        at = index.find(key(table), 0, 4 * tables)
        self._count = 0
        if at >= 0 and at % 4 == 0:
            (self._start,) = struct.unpack_from("<I", index, 4 * tables + at)
            self._count = struct.unpack("<H", packed_content(self._start, 2))[0] // 2 - 1

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> "Any":
        if not 0 <= number < self._count:
            raise IndexError(number)
        start, end = struct.unpack("<HH", packed_content(self._start + 2 * number, 4))
        row, words = packed_content(self._start + start, end - start), self._words.split(b"\0")
        for at in range(1, len(words), 2):
            row = row.replace(words[at - 1], words[at])
        return decode(row)
