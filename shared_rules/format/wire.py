"""Frames on the serial link: one line of plain text each.

A line is ` #`, then base64 of the link's version, a value and a CRC-32. The `#` makes it a comment
to a Pico at its prompt. The space goes first because one flipped bit turns `#` into Ctrl-C.
"""

import struct
from binascii import a2b_base64, b2a_base64, crc32

from shared_rules.format.pieces import pieces_of
from shared_rules.format.seal import syndrome_of
from shared_rules.format.values import take

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

LINK_VERSION = 1
LONGEST_REQUEST = 8192  # bytes on the line
LONGEST_CAMPAIGN_ID = 64
PARTIAL_READ = 4096  # a box of format 1 sends a segment in parts of this size
PACKET = 64  # lines are padded to whole USB packets, so the box can send them without waiting
_AT_ONCE = 6 * PACKET  # bytes that make a whole number of packets in base64
_START = b" #  "  # as long as three bytes in base64, so that no group of four spans two packets


class OtherVersion(Exception):
    """A whole frame from another version of the link, which is the argument."""


class Refused(Exception):
    """The box will not do as it is asked. The message goes to the laptop as the reply's error."""


def box_name(chip_id: bytes) -> str:
    """Four digits by which people tell one box from another."""
    return f"{crc32(chip_id) % 10000:04}"


def frame(message: "Any") -> bytes:
    return b"".join(frame_pieces(message))


def frame_pieces(message: "Any") -> "Iterator[bytes]":
    """A line, some whole packets at a time. The box has no room for a long one in one piece."""
    body = memoryview(bytearray(_AT_ONCE))  # used again and again: garbage takes time to collect
    body[0] = LINK_VERSION
    start, full, room, held, crc = _START, body[:-3], _AT_ONCE - 3, 1, 0
    for piece in pieces_of(message):
        view, at, size = memoryview(piece), 0, len(piece)
        while (end := at + room - held) <= size:
            full[held:] = view[at:end]
            crc = crc32(full, crc)
            yield start + b2a_base64(full, newline=False)
            start, full, room, held, at = b"", body, _AT_ONCE, 0, end
        body[held : held + size - at] = view[at:]
        held += size - at
    last = bytes(body[:held])
    text = start + b2a_base64(last + struct.pack("<I", crc32(last, crc)), newline=False)
    yield text + b" " * (-(len(text) + 2) % PACKET) + b"\r\n"


def unframe(line: bytes) -> "Any":
    """The message in a line. Raises ValueError unless the line ends with a whole frame."""
    return message_in(a2b_base64(memoryview(line)[line.rindex(b"#") + 1 :]))


def message_in(body: "Any") -> "Any":
    """`body` is a line less its base64: bytes, or anything that is indexed like them."""
    end = len(body) - 4
    if end < 2 or syndrome_of(body, 0, end):
        raise ValueError("damaged frame")
    if body[0] != LINK_VERSION:
        raise OtherVersion(body[0])
    try:
        message, after = take(body, 1)
    except IndexError:
        after = len(body)
    if after > end:
        raise ValueError("value cut short")
    return message
