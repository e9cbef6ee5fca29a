"""The log's records, from the newest back. Play itself never needs them."""

from shared_rules.core.record import Record
from shared_rules.format.chunk import HEADER_SIZE, Chunk
from shared_rules.format.seal import PIECE, blocks
from zipbox_device.storage.log import SEGMENT_SIZE, Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from shared_rules.format.seal import Data


def newest_first(log: Log, brief: bool = False) -> "Iterator[tuple[int, bytes]]":
    """It holds one chunk at a time. With `brief`, a long chunk's long values are left out."""
    longest = PIECE if brief else SEGMENT_SIZE
    for segment in [0] + log.segments[::-1]:
        data: Data = log.file(segment) if segment else log.tail
        for start in reversed([at for at, body, _ in blocks(data, 0, 0) if body is not None]):
            yield from reversed(_records_at(data, start, longest))


def _records_at(data: "Data", start: int, longest: int) -> list[tuple[int, bytes]]:
    """The records of one chunk. There are none if its segment has been freed since it was found."""
    for _, body, whole in blocks(data, start, longest):
        if body and len(body) > HEADER_SIZE:
            return [(seq, record) for seq, _, record in Chunk(body).entries()]
        return _in_brief(data, start) if whole and not body else []
    return []


def _in_brief(data: "Data", start: int) -> list[tuple[int, bytes]]:
    """The records of a long chunk, less their notes and definitions."""
    from zipbox_device.storage.reader import Reader  # few chunks are long

    reader = Reader(data, start)
    end = start + 2 + int.from_bytes(reader.read(2), "little")
    first = Chunk(reader.read(HEADER_SIZE)).first
    records: list[tuple[int, bytes]] = []
    while reader.place() < end:
        size = reader.count()
        record_end = reader.place() + size
        record = Record(reader.facts(), list(reader.changes(record_end, brief=True)))
        records.append((first + len(records), record.encode()))
    return records
