"""A chunk: a run of records as the box stores it and the link carries it.

Each one says where it belongs, so it can be read without any other: the journal's id, its first
sequence number, and the chain before it. The chain is a CRC-32 of every record so far. Where two
histories share a number but not a chain, they have diverged.
"""

import struct
from binascii import crc32

from shared_rules.format.seal import seal_parts, unseal
from shared_rules.format.values import put_count, take_count

_HEADER = "<6sII"
HEADER_SIZE = 14


def count_of(*record: bytes) -> bytes:
    """An encoded record's length, which goes before it in a chunk and in the chain."""
    out = bytearray()
    put_count(out, sum(map(len, record)))
    return bytes(out)


def pack(journal: bytes, first: int, chain: int, *counted_records: bytes) -> tuple[bytes, ...]:
    """A sealed chunk, in parts."""
    return seal_parts(struct.pack(_HEADER, journal, first, chain), *counted_records)


class Chunk:
    def __init__(self, body: bytes) -> None:
        self.journal, self.first, self.chain = struct.unpack_from(_HEADER, body)
        self.data = body[HEADER_SIZE:]

    def entries(self) -> list[tuple[int, int, bytes]]:
        """For each record: its sequence number, the chain up to and including it, its bytes."""
        entries: list[tuple[int, int, bytes]] = []
        data, chain, at = self.data, self.chain, 0
        while at < len(data):
            size, start = take_count(data, at)
            chain = crc32(data[at : start + size], chain)
            at = start + size
            entries.append((self.first + len(entries), chain, data[start:at]))
        return entries


def read_chunks(data: bytes) -> tuple[list[Chunk], int]:
    """The chunks in stored bytes, and in how many places those were damaged."""
    bodies, damaged = unseal(data)
    return [Chunk(body) for body in bodies if len(body) > HEADER_SIZE], damaged


def merged(chunks: list[Chunk]) -> bytes:
    """The same records under as few headers as will do."""
    runs: list[list[Chunk]] = []
    chain = -1
    for chunk in chunks:
        if chunk.chain != chain:  # the first, or some records between them were lost
            runs.append([])
        runs[-1].append(chunk)
        chain = crc32(chunk.data, chunk.chain)
    parts: list[bytes] = []
    for run in runs:
        parts += pack(run[0].journal, run[0].first, run[0].chain, *[chunk.data for chunk in run])
    return b"".join(parts)
