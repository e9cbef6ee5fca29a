"""Whatever the state's size, the box handles it in small pieces, and loses none of it."""

import random

import pytest

from shared_rules.core.record import Record, decode_record
from shared_rules.format.codes import FORMAT
from shared_rules.format.seal import seal, unseal
from shared_rules.format.values import decode, encode
from shared_rules.format.wire import PACKET, frame, unframe
from tests.driver import Driver
from tests.faults.witness import summary
from tests.host.laptops import link_to
from tests.memory_files import MemoryFiles
from tests.pico.players import Players, played_until
from tests.pico.tables import filled
from zipbox_device.link import service
from zipbox_device.storage.journal import _SLOTS

NOTE = 600


class Measured(MemoryFiles):
    """Knows the most bytes that were read or written at once."""

    most = 0

    def read(self, *where):
        data = super().read(*where)
        self.most = max(self.most, len(data))
        return data

    def write(self, name, data):
        self.write_pieces(name, [data])

    def write_pieces(self, name, pieces):
        pieces = list(pieces)
        self.most = max([self.most, *map(len, pieces)])
        self.contents[name] = b"".join(pieces)

    def append(self, name, *parts):
        self.most = max([self.most, *map(len, parts)])
        self.contents[name] = b"".join([self.contents.get(name, b""), *parts])


def stored_format(box):
    return decode(unseal(box.files.read("settings"))[0][0])[0]


def in_format_1(box):
    """Its folder as the first release would have left it, but with nothing except a snapshot."""
    log, history = box.referee.journal.log, box.referee.journal.history
    facts = {"journal": log.journal, "seq": log.head, "chain": log.chain}
    record = Record(
        dict(facts | {"steps": tuple(history.steps)}, kind="snapshot"), box.state.as_changes()
    )
    return {
        "snapshot0": seal(log.head.to_bytes(4, "big") + record.encode()),
        "settings": seal(encode((1, 7, "night", False, "", (b"", 0)))),
    }


def test_no_file_is_read_or_written_whole():
    box = Driver(Measured(filled(NOTE, tuple(played_until(3).items()))))
    for number in range(6):
        box.referee.note(f"{number}" * 600)
    Players(box, 1).tests(70)
    box.ask("health")
    box.ask("read", 1, 0)
    assert len(box.records()) == box.referee.journal.log.head
    assert min(map(box.files.size, [*_SLOTS, "log/1"])) > 6000
    assert box.files.most <= 1500  # the largest record here, with its chunk


@pytest.mark.parametrize("note", [30, NOTE, 6000])
def test_a_snapshot_of_either_format_is_read_whole_even_with_a_flipped_bit(note):
    box, chance = Driver(MemoryFiles(filled(note))), random.Random(note)
    while box.referee.journal._snapshot_at < box.referee.journal.log.head:
        box.run("avg")
    newest = box.files.read(_SLOTS[box.referee.journal._slot ^ 1])
    for data in (newest, in_format_1(box)["snapshot0"]):
        for bit in (None, 3, 40, 8 * len(data) - 1, *chance.sample(range(8 * len(data)), 8)):
            flip = 0 if bit is None else 1 << bit
            stored = (int.from_bytes(data, "little") ^ flip).to_bytes(len(data), "little")
            journal = Driver(MemoryFiles({"snapshot0": stored})).referee.journal
            assert summary(journal.history) == summary(box.referee.journal.history)
            assert journal.log.damaged == bool(flip)


def test_a_flash_of_format_1_is_marked_before_anything_else_is_written():
    class Weak(Driver):
        def reboot(self):
            self.battery = 2900
            super().reboot()

    old = in_format_1(Driver(MemoryFiles(filled(NOTE))))
    assert stored_format(Driver(MemoryFiles(old))) == FORMAT == 2
    box = Weak(MemoryFiles(old))
    assert box.files.contents == old
    box.battery = 0
    assert "NOT SAVED" not in box.run("avg")
    assert (stored_format(box), box.referee.settings.light) == (2, "night")


def test_the_state_on_the_link_is_that_of_one_moment_while_play_goes_on():
    box = Driver(MemoryFiles(filled(NOTE)))
    head, changes = box.referee.journal.log.head, box.state.as_changes()
    box.cable.buffer_size = PACKET
    box.cable.to_box += frame((1, "state", ()))
    for step in ("back ok ok " * 5).split():  # takes the foes back, and brings others in
        box.cable.buffer_size += PACKET
        box.run(step)
    assert box.state.as_changes() != changes and b"\n" not in box.cable.to_laptop
    box.cable.buffer_size = 1 << 16
    box.wait(10)
    snapshot = decode_record(unframe(bytes(box.cable.to_laptop))[2])
    assert (snapshot.facts["seq"], snapshot.changes) == (head, changes)
    assert box.referee.journal._overwritten is None


def test_the_laptop_reads_the_state_of_a_box_that_sends_it_in_one_piece(monkeypatch):
    """As the first release does."""
    box = Driver(MemoryFiles(filled(NOTE)))
    streamed = link_to(box).snapshot()
    whole = Record(dict(streamed.facts, kind="snapshot"), box.state.as_changes())
    monkeypatch.setattr(service, "FORMAT", 1)
    monkeypatch.setattr(service.Service, "state", lambda _: whole.encode())
    link = link_to(box)
    assert link.status().format == 1
    assert link.snapshot().changes == streamed.changes == whole.changes


def test_the_log_screen_reads_past_a_long_note_without_fetching_it():
    box = Driver(Measured(filled(6000)))
    box.files.most = 0
    Players(box, 1).menu("Log")
    seen = [" ".join(box.run("up").split()) for _ in range(80)]
    assert any("The laptop changed Bron: new note" in text for text in seen)
    assert box.files.most <= 512


def test_a_long_request_has_the_games_memory_until_the_laptop_is_done(box):
    box.run("ok ok ok ok ok ok")
    for old, new in (("", "a" * 2400), ("a" * 2400, "b" * 2400)):
        assert box.ask("edit", ((box.named("Bron").handle, "note", old, new),)) == ("", True)
        assert "SYNCING" in box.text and not box.referee.loaded_game
    assert "Bron" in box.run("wait:2000") and box.referee.loaded_game


def test_a_long_edit_is_written_without_joining_its_notes():
    box = Driver(Measured())
    box.run("ok ok ok ok ok ok")
    for old, new in (("", "a" * 2400), ("a" * 2400, "b" * 2400), ("b" * 2400, "c" * 2400)):
        box.files.most = 0
        assert box.ask("edit", ((box.named("Bron").handle, "note", old, new),)) == ("", True)
        assert box.files.most == len(new)
    head = box.referee.journal.log.head
    box.run("reboot")
    assert box.named("Bron").note == new and len(box.records()) == head


def test_a_request_that_finds_no_memory_is_answered_once_the_game_is_put_aside(box, monkeypatch):
    segments = service.Service.segments

    def hungry(self):
        if box.referee.loaded_game:
            raise MemoryError
        return segments(self)

    monkeypatch.setattr(service.Service, "segments", hungry)
    assert box.ask("segments") == ("", ())
    assert "#1" in box.run("avg")


def test_the_log_screen_keeps_few_pages_and_shows_the_same_on_the_way_back():
    box, chance = (
        Driver(MemoryFiles(filled(NOTE, tuple(played_until(3).items())))),
        random.Random(1),
    )
    Players(box, 1).menu("Log")
    pages, at = [box.text] + [box.run("up") for _ in range(200)], 200
    assert len(set(pages)) == 201 and len(box.box.navigator.top()._pages) < 25
    for key in chance.choices(["up", "down", "low", "avg"], [1, 3, 2, 3], k=200):
        at = max(0, min(200, at + {"up": 1, "down": -1, "low": 10, "avg": -10}[key]))
        assert box.run(key) == pages[at]
