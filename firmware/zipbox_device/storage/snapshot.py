"""The whole state as one record, which is written piece by piece. restoring.py reads it.

A snapshot's file has two spare bytes, the sequence number, the record, and a CRC-32 of all that.
Format 1 kept a size in the spare bytes, so one reader serves both.
"""

from binascii import crc32

from shared_rules.core.record import Record
from shared_rules.core.state import State
from shared_rules.format.codes import FIELD_CODES
from shared_rules.format.pieces import SHORT, pieces_of
from shared_rules.format.values import encode, put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from shared_rules.format.pieces import Piece

    Overwritten = dict[tuple[int, str], Any]  # by handle and field

RECORD_AT = 6
CRC_SIZE = 4


def record_pieces(
    state: State, facts: "dict[str, Any]", steps: "Any", overwritten: "Overwritten"
) -> "Iterator[Piece]":
    """The record that turns a new state into this one, as it was before `overwritten`."""
    if steps is None:
        yield Record(facts, []).encode()
    else:  # they are the last fact, so they can take the place of an empty stand-in
        yield Record(dict(facts, steps=()), []).encode()[: -len(encode(()))]
        yield from pieces_of(steps)
    for handle in sorted(state.subjects):
        subject, out = state.subjects[handle], bytearray()
        for field in subject.fields():
            default, value = getattr(type(subject), field), getattr(subject, field)
            if overwritten:
                value = overwritten.get((handle, field), value)
            if value != default:
                out.append(handle)
                out.append(FIELD_CODES[field])
                put(out, default)
                if type(value) is tuple or (type(value) is str and len(value) > SHORT):
                    yield out
                    yield from pieces_of(value)
                    out = bytearray()
                else:
                    put(out, value)
        if out:
            yield out


def file_pieces(seq: int, record: "Iterable[Piece]") -> "Iterator[Piece]":
    head = b"\0\0" + seq.to_bytes(4, "big")
    crc = crc32(head)
    yield head
    for piece in record:
        crc = crc32(piece, crc)
        yield piece
    yield crc.to_bytes(CRC_SIZE, "little")
