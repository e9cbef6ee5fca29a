"""The records on the flash.

Appending to a large littlefs file erases a block, and appending to a small one seldom does. So a
record goes to a small tail file, in a folder of its own, and once it has been shown the tail is
folded into a segment. Segments are named after their first record, and only ever grow.
A record that would make the tail's file large goes to a second one beside it, and a very long one
goes straight to a segment.
"""

from binascii import crc32

from shared_rules.format.chunk import HEADER_SIZE, Chunk, count_of, merged, pack
from shared_rules.format.seal import PIECE, blocks
from zipbox_device.drivers.files import Files
from zipbox_device.runtime.once import once
from zipbox_device.storage.stored import Stored, is_unreadable, read_or_damaged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from shared_rules.format.seal import Data

SEGMENT_SIZE = 16368  # what littlefs fits in four blocks
_TAIL, _OVERFLOW = "tail/new", "tail/over"
_INLINE = 512  # littlefs keeps a file of up to this size inside its folder
_USUAL_ROOM = 72  # bytes to keep free in the tail for the next record
_LONG = 1024  # bytes. The heap may have no room to join the parts of a longer chunk.


def _path(segment: int) -> str:
    return f"log/{segment}"


class Log:
    def __init__(self, files: Files) -> None:
        self._files = files
        self.segments: list[int] = []
        self.journal = b""  # its id, chosen with the first record
        self.head = 0  # the last sequence number
        self.chain = 0
        self.tail = b""  # the chunks that are in no segment yet
        self.damaged = 0  # how many damaged places were found since the start
        self._tail_size = 0
        self._overflowed = False
        self._segment_size = 0

    @once
    def recover(self) -> "Iterator[tuple[int, bytes]]":
        """Finds the end of the log, and yields the records after `head` on the way.

        Its helpers are inside it, so that they are freed with it.
        """

        def start_in(file: Stored) -> int:
            """A chunk near the end of a segment that is not past the record after `head`.

            Every chunk begins with the journal's id, so one can be found without reading the rest.
            """
            for start in range(len(file) - PIECE if self.journal else 0, 0, -PIECE):
                at = file[start : start + PIECE].find(self.journal) - 2  # its size comes first
                if at >= 0:
                    _, body, whole = next(blocks(file, start + at, PIECE))
                    if whole and body and Chunk(body).first <= self.head + 1:
                        return start + at
            return 0

        def advance(chunks: "Iterable[Chunk]") -> "Iterator[tuple[int, bytes]]":
            for chunk in chunks:
                for seq, chain, record in chunk.entries():
                    if seq > self.head:
                        self.journal, self.head, self.chain = chunk.journal, seq, chain
                        yield seq, record

        overflowed = "over" in self._files.names("tail")
        self.segments = sorted(int(name) for name in self._files.names("log") if name.isdigit())
        folded = 0
        while self.segments and not self.read(self.segments[-1], 0, 1):
            self._files.remove(_path(self.segments.pop()))  # the power went before it was filled
        for segment in self.segments[self._index_of(self.head + 1) :]:
            file = self.file(segment)
            self._segment_size = len(file)
            last = None
            for chunk in self._chunks(file, start_in(file)):
                # A chunk is unpacked only once the next shows that it holds a record we need.
                if last and chunk.first > self.head + 1:
                    yield from advance((last,))
                last = chunk
            if last:
                folded = last.entries()[-1][0]
                yield from advance((last,))
        data = read_or_damaged(self._files, _TAIL)
        self._tail_size = len(data)
        if overflowed:
            data += read_or_damaged(self._files, _OVERFLOW)
            self._overflowed, self._tail_size = True, _INLINE
        # A cut between folding the tail and emptying it leaves its records in both places.
        chunks = [chunk for chunk in self._chunks(data) if chunk.first > folded]
        self.tail = merged(chunks) if chunks else b""
        yield from advance(chunks)
        if self.segments and self.head < self.segments[-1]:  # the whole last segment is damaged
            self.head = self.segments[-1]
        if self.damaged:
            # Move on to a new segment, so that the next start does not meet the damage again.
            self._segment_size, self._tail_size = SEGMENT_SIZE, _INLINE

    def append(self, *record: bytes) -> None:
        """Takes one encoded record, which may come in parts."""
        count = count_of(*record)
        parts = pack(self.journal, self.head + 1, self.chain, count, *record)
        chain = crc32(count, self.chain)
        for part in record:
            chain = crc32(part, chain)
        size = sum(map(len, parts))
        if size >= _LONG:
            self.fold()
            self._add_to_segment(self.head + 1, *parts)
        else:
            chunk = b"".join(parts)
            # Before the write, so that running out of memory leaves nothing half done.
            tail = self.tail + chunk
            overflows = self._tail_size + size > _INLINE
            self._files.append(_OVERFLOW if overflows else _TAIL, chunk)
            self._overflowed |= overflows
            self.tail = tail
        self.head += 1
        self.chain = chain
        self._tail_size += size  # a long one too, so that the log is measured and freed after it

    def prepare(self) -> bool:
        """Does now any erasing that the next record would meet. Returns whether it did any work."""
        return self.head > 0 and self._files.prepare(_TAIL)

    def should_fold(self) -> bool:
        return self._tail_size >= _INLINE - _USUAL_ROOM

    def fold(self) -> None:
        data = self.tail
        if data:
            if len(data) < _LONG:
                data = merged(list(self._chunks(data)))
            self._add_to_segment(Chunk(data[2 : 2 + HEADER_SIZE]).first, data)
            self.tail = b""
        self._files.write(_TAIL, b"")
        if self._overflowed:
            self._files.remove(_OVERFLOW)
            self._overflowed = False
        self._tail_size = 0

    def size_after(self, seq: int) -> int:
        """The flash that would stay in use if every record up to `seq` could be freed."""
        before_last = max(0, len(self.segments) - 1 - self._index_of(seq + 1))
        return before_last * SEGMENT_SIZE + self._segment_size

    def free(self, segment: int) -> None:
        self._files.remove(_path(segment))
        if segment == self.segments[-1]:
            self._segment_size = SEGMENT_SIZE
        self.segments.remove(segment)

    def unreadable(self) -> list[int]:
        return [segment for segment in self.segments if is_unreadable(self._files, _path(segment))]

    def file(self, segment: int) -> Stored:
        return Stored(self._files, _path(segment))

    def read(self, segment: int, start: int, size: int) -> bytes:
        return read_or_damaged(self._files, _path(segment), start, size)

    def _add_to_segment(self, first: int, *parts: bytes) -> None:
        size = sum(map(len, parts))
        fits = self.segments and self._segment_size + size <= SEGMENT_SIZE
        self._files.append(_path(self.segments[-1] if fits else first), *parts)
        if not fits:
            self.segments.append(first)
            self._segment_size = 0
        self._segment_size += size

    def _index_of(self, seq: int) -> int:
        return max(0, sum(1 for segment in self.segments if segment <= seq) - 1)

    def _chunks(self, data: "Data", start: int = 0) -> "Iterator[Chunk]":
        for _, body, whole in blocks(data, start):
            self.damaged += not whole
            if body and len(body) > HEADER_SIZE:
                yield Chunk(body)
