"""What a box did and showed, and what must hold after a cut at any of its flash operations."""

import random
from bisect import bisect_right
from collections import Counter
from itertools import islice

from shared_rules.core.history import History
from shared_rules.core.record import decode_record
from tests.driver import Driver
from tests.faults.flash import Mounted, cuts
from zipbox_device.clash import vault
from zipbox_device.storage.faults import read_faults
from zipbox_device.storage.reading_back import newest_first
from zipbox_device.storage.shelf import Shelf, path


def log_of(box):
    """What the box can read of its log: sequence numbers and records, oldest first."""
    return list(newest_first(box.referee.journal.log))[::-1]


def shelved(box):
    """The GM's adventures on its flash, {name: bytes}."""
    slots = enumerate(Shelf(box.files).slots)
    return {name: box.files.read(path(slot)) for slot, name in slots if name}


def summary(history):
    """A box keeps its steps to undo without the text that was read aloud."""
    steps = [(seq, decode_record(raw)) for seq, raw in history.steps]
    kept = [(seq, step.facts | {"aloud": ""}, step.changes) for seq, step in steps]
    return history.state.as_changes(), kept


class Witness:
    """Knows what was shown when. That is from the first light, pixel or reply after its cause."""

    def __init__(self, image, operations, box, **options):
        self.image, self.operations, self.options = image, operations, options
        self.log = dict(log_of(box))
        self._replay = History()
        for seq, raw in self.log.items():
            self._replay.add(seq, decode_record(raw), raw)
        self.head = self.first_head = len(self.log)
        self.states = {self.head: summary(self._replay)}
        self.secrets = dict(vault.secrets(box.referee))
        self.confirmations = [(0, box.referee.settings.confirmed[1])]  # operations done, and seq
        self._shelves = [(0, shelved(box))]  # operations done, and the adventures after them
        self._shown_at = []  # for each new record, how many operations had finished
        self._first_output = None

    def note_cause(self):
        self._first_output = None

    def note_output(self):
        if self._first_output is None:
            self._first_output = len(self.operations)

    def note_records(self, box):
        log = box.referee.journal.log
        for seq, raw in sorted(islice(newest_first(log), log.head - self.head)):
            self.head, self.log[seq] = seq, raw
            self._replay.add(seq, decode_record(raw), raw)
            self.states[seq] = summary(self._replay)
            self._shown_at.append(self._first_output)
        self.secrets |= vault.secrets(box.referee)

    def note_shelf(self, box):
        self._shelves.append((len(self.operations), shelved(box)))

    def check(self, image, done):
        """Starts a box on what a cut left after `done` operations. Returns its flash operations."""
        mounted = Mounted(image)
        box = Driver(mounted.files, **self.options)
        recovery = list(mounted.flash.operations)
        journal = box.referee.journal
        head = journal.log.head
        shown = self.first_head + bisect_right(self._shown_at, done)
        assert head >= shown, f"record {shown} was shown, and the log ends at {head}"
        assert read_faults(box.files) == []
        assert summary(journal.history) == self.states[head]
        confirmed = max(seq for at, seq in self.confirmations if at <= done)
        kept = log_of(box)
        oldest = kept[0][0] if kept else 1
        assert oldest <= confirmed + 1, "it has freed records that no laptop holds"
        assert kept == [(seq, self.log[seq]) for seq in range(oldest, head + 1)]
        for lock in [one.locked for one in (box.state.duel, *box.state.present("clash"))]:
            assert vault.secrets(box.referee).get(lock) == self.secrets.get(lock)
        after = bisect_right(self._shelves, done, key=lambda noted: noted[0])
        assert shelved(box) in [shelf for _, shelf in self._shelves[after - 1 : after + 1]]
        _check_it_saves(box, mounted, self.options)
        return recovery


def _check_it_saves(box, mounted, options):
    """A torn page that littlefs took for blank would spoil the next record."""
    box.run("ok ok")  # a press can make several records, and play must go on from between them
    box.panel.connected = False  # so that AVG rolls, whatever the game
    head = box.referee.journal.log.head
    box.run("reboot avg")
    saved = box.referee.saved
    assert saved or box.referee.journal.fullness >= 100
    again = Driver(Mounted(mounted.flash.buffer).files, display=False, **options)
    assert again.referee.journal.log.head == head + saved
    assert read_faults(again.files) == []


def cut_everywhere(witness, seed, share=1.0):
    """One cut in ten is followed by another while the box recovers. Returns how many of each."""
    chance, counts = random.Random(seed), Counter()
    for done, image in cuts(witness.image, witness.operations, chance, share):
        recovery = witness.check(image, done)
        counts["cuts at a program" if witness.operations[done][1] else "cuts at an erase"] += 1
        if chance.random() < 0.1:
            for _, again in cuts(image, recovery, chance, 1 / len(recovery)):
                witness.check(again, done)
                counts["cuts during recovery"] += 1
    return counts
