"""Mends a flipped bit in the blocks where littlefs keeps its folders.

A folder has a pair of blocks, and each begins with a revision number. The newer one holds a run of
commits: tagged entries, and then a CRC-32. littlefs silently drops a commit that fails its CRC, and
all that follow it. So this runs at each start, before anything is written. littlefs's SPEC.md
describes the format.
"""

import struct
from binascii import crc32

from zipbox_device.runtime.hardware import BLOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PAGE = 256
_LONGEST_COMMIT = 3 * _PAGE  # but for a block's first
_ONES = 0xFFFFFFFF
_CRC, _NEXT_PAIR = 0xA, 0xC  # the top five bits of a tag
_MOST_PAIRS = 32  # damage could make their list a circle
_ERASE = 6  # the ioctl


class _Block:
    def __init__(self, flash: "Any", number: int) -> None:
        self._flash = flash
        self.number = number
        self.read(4)

    def read(self, size: int = BLOCK) -> None:
        self.data = bytearray(size)
        self._flash.readblocks(self.number, self.data, 0)

    def revision(self) -> int:
        return int.from_bytes(self.data[:4], "little")

    def is_newer(self, other: "_Block") -> bool:
        return not (self.revision() - other.revision()) >> 31 & 1  # revisions wrap

    def scan(self) -> int:
        """Reads the commits as littlefs does, and returns how many are whole."""
        data, at, commits = self.data, 4, 0
        self.end = 0  # of the last whole one
        self.next_pair = pair = (_ONES, _ONES)
        high = low = 0xFFFF  # a tag is stored XORed with the one before
        while at <= BLOCK - 8:
            high ^= data[at] << 8 | data[at + 1]
            low ^= data[at + 2] << 8 | data[at + 3]
            size, kind = low & 0x3FF, high >> 11
            after = at + (4 if size == 0x3FF else 4 + size)  # the largest size means deleted
            if high >> 15 or after > BLOCK:
                break
            if kind == _CRC:
                if crc32(memoryview(data)[self.end : at + 8]) != _ONES:
                    break
                high ^= (high & 0x10) << 11  # it may say that the next top bit is inverted
                self.end, self.next_pair = after, pair
                commits += 1
            elif kind == _NEXT_PAIR and size == 8:
                pair = struct.unpack_from("<II", data, at + 4)
            at = after
        return commits

    def mend(self) -> tuple[int, int]:
        """Mends our copy, if one bit will do. Returns the whole commits, before and after."""
        self.read()
        before = self.scan()
        data, start = self.data, self.end
        for page in range(start, start + _LONGEST_COMMIT if start else BLOCK, _PAGE):
            if not self.is_written(page):
                break
            from shared_rules.format.seal import flipped_bit  # few starts get this far

            # Blank bytes fill up a commit's last page, and its CRC may end in one too.
            written = len(bytes(data[start : page + _PAGE]).rstrip(b"\xff"))
            for size in (written, written + 1):
                bit = flipped_bit(crc32(data[start : start + size]) ^ _ONES, size)
                if 0 <= bit < 8 * size <= 8 * (BLOCK - start):
                    data[start + (bit >> 3)] ^= 1 << (bit & 7)
                    return before, self.scan()
        return before, before

    def is_written(self, page: int) -> bool:
        return page < BLOCK and self.data[page : page + 4] != b"\xff\xff\xff\xff"

    def has_dropped_commits(self) -> bool:
        """Whether another follows the first bad one. Blank bytes fill up a commit's last page."""
        for page in range(self.end + _PAGE, self.end + _LONGEST_COMMIT, _PAGE):
            if self.is_written(page) and not self.is_written(page - 4):
                return True
        return self.is_written(self.end + _LONGEST_COMMIT)

    def write_to(self, number: int) -> None:
        """The first page goes last, so that the copy counts only once it is whole."""
        self._flash.ioctl(_ERASE, number)
        for page in range(self.end - _PAGE, -1, -_PAGE):
            self._flash.writeblocks(number, self.data[page : page + _PAGE], page)


def mend_folders(flash: "Any") -> tuple[bool, int]:
    """Whether it wrote, so that littlefs must mount again; and in how many places it found damage.

    A bad commit that nothing follows is what a power cut leaves, so it does not count as damage.
    """
    pair, wrote, damaged = (0, 1), False, 0
    for _ in range(_MOST_PAIRS):
        block, spare = _Block(flash, pair[0]), _Block(flash, pair[1])
        if not block.is_newer(spare):
            block, spare = spare, block
        before, after = block.mend()
        if not after or not block.is_newer(spare):  # littlefs turns to the other block too
            block, spare = spare, block
            before, after = block.mend()
        if after == before and block.end >= BLOCK - _LONGEST_COMMIT:
            # A full block may have been replaced by one that a flipped bit makes look older.
            spare.read()
            struct.pack_into("<I", spare.data, 0, block.revision() + 1 & _ONES)
            commits = spare.scan()
            if commits:
                block, before, after = spare, 0, commits
        if after > before:
            # At every instant, one of the pair must hold a commit that littlefs can read.
            block.write_to(spare.number if before else block.number)
            if before:
                flash.ioctl(_ERASE, block.number)
            wrote = True
        damaged += after > before + 1 or block.has_dropped_commits()
        pair = block.next_pair
        if pair[0] == _ONES:
            break
    return wrote, damaged
