"""Reads a snapshot back. Only starting up needs this."""

from shared_rules.core.record import decode_record
from shared_rules.core.state import State
from shared_rules.format.seal import flipped_bit, syndrome_of
from zipbox_device.storage.snapshot import CRC_SIZE, RECORD_AT
from zipbox_device.storage.stored import Stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from shared_rules.core.subjects import Change

_IN_ONE_PIECE = 3000  # bytes. A snapshot up to this size is read whole, which is quicker.


def check(file: Stored) -> tuple[int, bool]:
    """Its sequence number, or -1 if it is of no use, and whether it was damaged."""
    end = len(file) - CRC_SIZE
    if end <= RECORD_AT:
        return -1, len(file) > 0
    syndrome = syndrome_of(file, 0, end)
    if syndrome:
        bit = flipped_bit(syndrome, end)
        if bit < 0:
            return -1, True
        file.mend(bit)
    return int.from_bytes(file[2:RECORD_AT], "big"), bool(syndrome)


def restore(file: Stored, state: State) -> "dict[str, Any]":
    """Applies a checked snapshot to a new state, and returns its facts."""
    end = len(file) - CRC_SIZE
    changes: Iterable[Change]
    if end <= _IN_ONE_PIECE:
        record = decode_record(file[RECORD_AT:end])
        facts: dict[str, Any] = record.facts
        changes = record.changes
    else:
        from zipbox_device.storage.reader import Reader

        reader = Reader(file, RECORD_AT)
        facts, changes = reader.facts(), reader.changes(end)
    for handle, field, _, value in changes:
        setattr(state.subjects[handle], field, value)
    state.regroup()
    return facts
