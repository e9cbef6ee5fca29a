"""Copying a box's new records into the campaign."""

import time
from collections.abc import Callable
from typing import NamedTuple

from shared_rules.core.record import Record
from shared_rules.format.chunk import read_chunks
from shared_rules.format.wire import PARTIAL_READ
from zipbox.link import Device, Status
from zipbox.store.archive import Archive, Arrival, BoxClock
from zipbox.store.campaign import Campaign
from zipbox.store.database import transaction
from zipbox.store.journals import START, Journals, Place
from zipbox.store.log import Gap

Progress = Callable[[int, int], None]  # records read, and about how many there are to read


class Pulled(NamedTuple):
    status: Status
    snapshot: Record
    place: Place  # where the snapshot stands in the campaign's log
    added: int = 0
    parted: Place | None = None  # the last record in common, if histories parted there
    gaps: tuple[Gap, ...] = ()
    damaged: bool = False  # whether what it read from the flash was


class _Reading:
    """What has been read so far. A fold on the box repeats records, so they go by seq."""

    def __init__(self, journals: Journals, snapshot: Record) -> None:
        self._journals = journals
        self.journal: bytes = snapshot.facts["journal"]
        self.head: int = snapshot.facts["seq"]
        self.records: dict[int, tuple[int, bytes]] = {}  # chain and bytes
        self.common: dict[int, Place] = {}  # those that the campaign holds too
        self.damaged = 0
        self._compare({self.head: snapshot.facts["chain"]})

    def take(self, data: bytes) -> None:
        chains = {}
        chunks, damaged = read_chunks(data)
        self.damaged += damaged
        for chunk in chunks:
            if chunk.journal == self.journal and chunk.first <= self.head:
                chains[chunk.first - 1] = chunk.chain
                for seq, chain, raw in chunk.entries():
                    if seq <= self.head:
                        self.records[seq] = chain, raw
                        chains[seq] = chain
        if chains:
            self._compare(chains)

    def last_common(self) -> Place:
        return self.common[max(self.common)] if self.common else START

    def _compare(self, chains: dict[int, int]) -> None:
        held = self._journals.held(self.journal, min(chains), max(chains))
        self.common.update({link[0]: held[link] for link in chains.items() if link in held})


def pull(link: Device, campaign: Campaign, progress: Progress | None = None) -> Pulled:
    """When it returns, the campaign holds every readable record up to the snapshot."""
    # In this order, a record that is in no segment yet is sure to be in the tail.
    snapshot = link.snapshot()
    status = link.status()
    clock = BoxClock(status.boots, time.time() - status.uptime)
    journals = Journals(campaign.database)
    reading = _Reading(journals, snapshot)
    if not reading.head:
        return Pulled(status, snapshot, START)
    reading.take(status.tail)
    segments = link.ask("segments")
    oldest = min((*segments, *reading.records, reading.head))
    fillable = journals.first_fillable(reading.journal, oldest, reading.head)
    tips = [journals.tip(name) for name in journals.names(reading.journal)]
    expected = reading.head - max([oldest - 1, *tips])
    for segment in reversed(segments):
        if reading.common and min(reading.common) < (fillable or reading.head + 1):
            break
        reading.take(read_segment(link, segment))
        if progress:
            progress(len(reading.records), max(expected, len(reading.records) + 1))
    if progress:
        progress(expected, expected)
    with transaction(campaign.database):
        place, parted = _choose_journal(journals, reading)
        arrivals = _arrivals(journals, reading, place)
        if arrivals:
            Archive(campaign.database, clock).add(arrivals, snapshot)
        added = sum(arrival.journal is not None for arrival in arrivals)
        gaps = []
        if fillable or (added and added != reading.head - reading.last_common().seq):
            gaps = journals.note_gaps(reading.journal, oldest, reading.head)
    return Pulled(status, snapshot, place, added, parted, tuple(gaps), bool(reading.damaged))


def confirm(link: Device, campaign: Campaign, pulled: Pulled) -> None:
    """Lets the box reuse the room. Only for its home, and only after `pull` has committed."""
    journal, head = pulled.snapshot.facts["journal"], pulled.snapshot.facts["seq"]
    status = pulled.status  # confirming also makes the box remember that its damage was told
    if head and status.home == campaign.id and (status.confirmed != head or status.damaged):
        link.ask("confirm", campaign.id, journal, head)


def read_segment(link: Device, segment: int) -> bytes:
    data = b""
    while True:
        part: bytes = link.ask("read", segment, len(data))
        data += part
        if len(part) != PARTIAL_READ:
            return data


def _choose_journal(journals: Journals, reading: _Reading) -> tuple[Place, Place | None]:
    """The place of the box's newest record, and where its history parted from a known one."""
    common = reading.last_common()
    if max(reading.records, default=0) <= common.seq:
        return common, None  # up to date, or merely behind
    names = journals.names(reading.journal)
    if common.journal:
        follows = common.journal if journals.tip(common.journal) == common.seq else None
    else:  # The box may have freed all that we have, and then no chain can be compared.
        earlier = (name for name in names[::-1] if journals.tip(name) < min(reading.records) - 1)
        follows = next(earlier, None)
    if follows:
        return Place(follows, reading.head), None
    return Place(journals.start(reading.journal, common), reading.head), common if names else None


def _arrivals(journals: Journals, reading: _Reading, place: Place) -> list[Arrival]:
    new = [seq for seq in reading.records if seq not in reading.common]
    if not new:
        return []
    first, last_common = min(new), reading.last_common().seq

    def journal_for(seq: int) -> str | None:
        if seq in reading.common:
            return None
        return place.journal if seq > last_common else journals.owner(place, seq)

    return [
        Arrival(seq, *reading.records[seq], journal_for(seq))
        for seq in sorted(reading.records)
        if seq >= first
    ]
