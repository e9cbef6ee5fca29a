"""Checksummed blocks: a 16-bit size, the body, and a CRC-32 of both.

Everything on the flash is sealed, since littlefs keeps no checksum of file data. The CRC also
says which bit is wrong when only one is, so a flipped bit loses nothing.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    class Data(Protocol):
        """Bytes, or a file that is sliced like them."""

        def __len__(self) -> int: ...
        def __getitem__(self, part: slice, /) -> bytes: ...


PIECE = 512  # bytes that the box's heap has room for in one piece, however fragmented it is
OVERHEAD = 6  # the size and the CRC
_POLYNOMIAL = 0xEDB88320


def seal(body: bytes) -> bytes:
    return b"".join(seal_parts(body))


def seal_parts(*parts: bytes) -> tuple[bytes, ...]:
    """The block whose body is these parts, without a copy of them."""
    size = struct.pack("<H", sum(map(len, parts)))
    crc = crc32(size)
    for part in parts:
        crc = crc32(part, crc)
    return (size,) + parts + (struct.pack("<I", crc),)


def unseal(data: "Data") -> tuple[list[bytes], int]:
    """The bodies of a run of blocks, and in how many places the run was damaged."""
    bodies = []
    damaged = 0
    for _, body, whole in blocks(data):
        damaged += not whole
        if body is not None:
            bodies.append(body)
    return bodies, damaged


def blocks(
    data: "Data", at: int = 0, longest: int = 0xFFFF
) -> "Iterator[tuple[int, bytes | None, bool]]":
    """For each block: where it starts, its body unless that is lost, and whether it was whole.

    A whole body of more than `longest` bytes is checked but not fetched, and given as empty.
    """
    while at < len(data):
        size = _size(data, at)
        if _syndrome(data, at, size):
            body = _mended(data, at, size)
            yield at, body, False
            at = _next_block(data, at) if body is None else at + len(body) + OVERHEAD
        else:
            yield at, data[at + 2 : at + 2 + size] if size <= longest else b"", True
            at += size + OVERHEAD


def syndrome_of(data: "Data", start: int, end: int, crc: int = 0) -> int:
    """How the CRC of some bytes differs from the one behind them. -1 if that is off the end."""
    if end + 4 > len(data):
        return -1
    while end - start > PIECE:
        crc = crc32(data[start : start + PIECE], crc)
        start += PIECE
    crc = crc32(data[start:end], crc) ^ int.from_bytes(data[end : end + 4], "little")
    return crc if end + 4 <= len(data) else -1  # a file may turn out shorter as it is read


def flipped_bit(syndrome: int, size: int) -> int:
    """Which one bit, of `size` bytes and the CRC behind them, explains a syndrome. Or -1."""
    if syndrome < 0:
        return -1
    if syndrome & (syndrome - 1) == 0:  # in the CRC itself, where it does no harm
        return size * 8
    # Each step gives what a flip one bit further from the end would do to the CRC.
    effect = 1
    for bit in range(size * 8 - 1, -1, -1):
        effect = effect >> 1 ^ (_POLYNOMIAL if effect & 1 else 0)
        if effect == syndrome:
            return bit
    return -1


def _size(data: "Data", at: int) -> int:
    return int.from_bytes(data[at : at + 2], "little")


def _syndrome(data: "Data", at: int, size: int) -> int:
    return syndrome_of(data, at + 2, at + 2 + size, crc32(struct.pack("<H", size)))


def _mended(data: "Data", at: int, size: int) -> bytes | None:
    for bit in range(16):
        if not _syndrome(data, at, size ^ 1 << bit):
            return data[at + 2 : at + 2 + (size ^ 1 << bit)]
    bit = flipped_bit(_syndrome(data, at, size), size)
    if bit < 0:
        return None
    mended = bytearray(data[at + 2 : at + 3 + size])
    mended[bit >> 3] ^= 1 << (bit & 7)
    return bytes(mended[:size])


def _next_block(data: "Data", at: int) -> int:
    at += 1
    while at < len(data) and _syndrome(data, at, _size(data, at)):
        at += 1
    return at
