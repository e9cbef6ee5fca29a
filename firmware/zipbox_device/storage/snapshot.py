"""The whole state as one record, which is written and read piece by piece.

A snapshot's file has two spare bytes, the sequence number, the record, and a CRC-32 of all that.
Format 1 kept a size in the spare bytes, so one reader serves both.
"""

from binascii import crc32

from shared_rules.core.record import Record, decode_record
from shared_rules.core.state import State
from shared_rules.format.codes import FIELD_CODES
from shared_rules.format.pieces import SHORT, pieces_of
from shared_rules.format.seal import flipped_bit, syndrome_of
from shared_rules.format.values import encode, put
from zipbox_device.storage.reader import Reader
from zipbox_device.storage.stored import Stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from shared_rules.core.subjects import Change
    from shared_rules.format.pieces import Piece

    Overwritten = dict[tuple[int, str], Any]  # by handle and field

_RECORD_AT = 6
_CRC_SIZE = 4
_IN_ONE_PIECE = 3000  # bytes. A snapshot up to this size is read whole, which is quicker.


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
    yield crc.to_bytes(_CRC_SIZE, "little")


def check(file: Stored) -> tuple[int, bool]:
    """Its sequence number, or -1 if it is of no use, and whether it was damaged."""
    end = len(file) - _CRC_SIZE
    if end <= _RECORD_AT:
        return -1, len(file) > 0
    syndrome = syndrome_of(file, 0, end)
    if syndrome:
        bit = flipped_bit(syndrome, end)
        if bit < 0:
            return -1, True
        file.mend(bit)
    return int.from_bytes(file[2:_RECORD_AT], "big"), bool(syndrome)


def restore(file: Stored, state: State) -> "dict[str, Any]":
    """Applies a checked snapshot to a new state, and returns its facts."""
    end = len(file) - _CRC_SIZE
    changes: Iterable[Change]
    if end <= _IN_ONE_PIECE:
        record = decode_record(file[_RECORD_AT:end])
        facts: dict[str, Any] = record.facts
        changes = record.changes
    else:
        reader = Reader(file, _RECORD_AT)
        facts, changes = reader.facts(), reader.changes(end)
    for handle, field, _, value in changes:
        setattr(state.subjects[handle], field, value)
    state.regroup()
    return facts
