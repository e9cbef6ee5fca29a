"""Stored data goes bad, the flash fills up, or starting up fails. The box goes on."""

import random
from collections import Counter
from functools import cache

import pytest

from shared_rules.core.campaign import bookmark, switch_game
from shared_rules.format.chunk import count_of, pack, read_chunks
from shared_rules.format.seal import seal, unseal
from shared_rules.zip.story import things
from tests.driver import Driver
from tests.faults.evening import used_flash
from tests.faults.flash import Mounted
from tests.faults.witness import log_of, shelved, summary
from tests.firmware.clash_party import fight
from tests.firmware.story_table import GOOSE, TO_ADVENTURES, shelve
from tests.firmware.test_clash_box import seal as seal_bid
from tests.host.adventures import put
from tests.host.laptops import Laptop, fill, image_of, link_to, names_on, new_box, play
from tests.memory_files import MemoryFiles
from tests.monkey import random_words
from tests.pico.flash import BLOCK
from tests.pico.players import Players
from zipbox.cli.doctor import _check_box
from zipbox.errors import Problem
from zipbox.zip.adventure_file import as_toml
from zipbox_device.clash import vault
from zipbox_device.storage import snapshot
from zipbox_device.storage.faults import DAMAGE
from zipbox_device.storage.log import SEGMENT_SIZE
from zipbox_device.storage.shelf import Shelf
from zipbox_device.zip.story.decks import Decks

soak = pytest.mark.soak
SNAPSHOTS = ("snapshot0", "snapshot1")
NOT_READ_AT_A_START = ("log/", "adventures", "ideas-")


class Forgiving(Driver):
    """Lets the firmware deal with its own errors."""

    def explain(self, error):
        return repr(error)


class Diarist(Driver):
    """Keeps a copy of its folder after each press that made a record."""

    def __init__(self):
        self.days = {}
        super().__init__(MemoryFiles(), seed=41)

    def run(self, script, coins=""):
        super().run(script)
        self.days[self.referee.journal.log.head] = image_of(self)
        return self.text


@cache
def folders():
    box = Diarist()
    box.referee.note("An earlier error")
    players = Players(box, 41)
    while len(box.referee.journal.log.segments) < 2 or box.referee.journal.fullness < 2:
        players.evening()
    return list(box.days.values())


@cache
def in_mid_allocation():
    """A folder after some evenings of both games."""
    for folder in reversed(folders()):
        if folder["tail/new"] and any(
            who.locked for who in new_box(1, folder).state.present("clash")
        ):
            assert {"settings", "faults", "secrets", "tail/new", "log/1", *SNAPSHOTS} < set(folder)
            return folder
    raise AssertionError


@cache
def in_mid_adventure():
    """With an idea, a thing, a bid that the box has sealed, and a record in the second tail."""
    box = shelve(fight(temper="cunning"))
    seal_bid(box)
    play(box, switch_game, "zip")
    box.run(f"reboot {TO_ADVENTURES} up ok  ok ok")
    box.run("ok high  high ok")  # an idea
    play(box, things.give, box.named("Bron"), "Brass key")
    box.referee.play(lambda table: bookmark(table, "A long story. " * 40))  # and it is not folded
    assert vault.secrets(box.referee) and box.state.world.card
    assert {"adventures", "adventure0", "ideas-fantasy", "tail/over"} < set(image_of(box))
    return image_of(box)


def flipped(data, bit):
    return data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]


def doctor_says(box):
    link = link_to(box)
    return "\n".join(text for _, _, text in _check_box(link, link.status()))


def all_that_matters(box):
    settings = box.referee.settings
    stored = settings.boots, settings.light, settings.home, settings.confirmed
    stored += Shelf(box.files).slots, Decks(box.referee, "fantasy")._drawn
    return summary(box.referee.journal.history), log_of(box), vault.secrets(box.referee), stored


def with_flipped_bits(folder, names, most):
    """Boxes, and what befell each: every bit of a small file, and `most` of a large one."""
    chance = random.Random(1)
    for name in names:
        data = folder[name]
        for bit in chance.sample(range(8 * len(data)), min(most, 8 * len(data))):
            yield Forgiving(MemoryFiles(folder | {name: flipped(data, bit)})), name, bit


def check_flipped_bits(folder, most):
    whole, flips = all_that_matters(new_box(1, folder)), 0
    names = [name for name in folder if name != "adventure0"]
    for box, name, bit in with_flipped_bits(folder, names, most):
        mended = hasattr(box.box, "referee") and all_that_matters(box) == whole
        assert mended, f"bit {bit} of {name} was not mended"
        assert name.startswith(NOT_READ_AT_A_START) or DAMAGE in doctor_says(box)
        flips += 1
    return flips


@pytest.mark.parametrize("folder", [in_mid_allocation, in_mid_adventure])
@pytest.mark.parametrize("most", [12, pytest.param(600, marks=soak)])
def test_a_flipped_bit_in_a_file_costs_nothing_and_is_reported(folder, most, tally):
    tally({"flipped bits in files, all mended": check_flipped_bits(folder(), most)})


def cards_on(box):
    return [Shelf(box.files).value("goose", number) for number in range(len(GOOSE.cards) + 1)]


@pytest.mark.parametrize("most", [12, pytest.param(600, marks=soak)])
def test_a_flipped_bit_in_an_adventure_shows_no_wrong_card_and_a_sync_mends_it(most, laptop, tally):
    folder, outcomes = in_mid_adventure(), Counter()
    whole = cards_on(new_box(1, folder))
    put(laptop, "goose", as_toml(GOOSE))
    for box, _, bit in with_flipped_bits(folder, ["adventure0"], most):
        cards = cards_on(box)
        assert all(card in (same, None) for card, same in zip(cards, whole, strict=True))
        outcomes["mended" if cards == whole else "cards wait for a sync"] += 1
        if cards != whole or bit % 4 == 0:
            laptop.sync(box)
            assert shelved(box) == {"goose": folder["adventure0"]}
    assert outcomes["mended"] > most * 0.8
    tally({f"flipped bits in adventures: {what}": n for what, n in outcomes.items()})


@pytest.mark.parametrize("name", ["log/1", "tail/new", "snapshot0", "settings"])
def test_a_sync_reports_a_flipped_bit_and_gets_every_record(name, new_laptop):
    folder, laptop, other = in_mid_allocation(), new_laptop(), new_laptop()
    assert not other.sync(new_box(1, folder)).damaged
    outcome = laptop.sync(new_box(1, folder | {name: flipped(folder[name], 99)}))
    assert outcome.damaged and not outcome.gaps
    assert laptop.raws() == other.raws()


def ruined(data, at, size, chance):
    size = min(size, len(data) - at)
    return data[:at] + chance.choice([chance.randbytes(size), bytes(size)]) + data[at + size :]


def test_a_ruined_chunk_costs_only_its_own_records(laptop):
    folder = in_mid_allocation()
    whole = new_box(1, folder)
    bodies, _ = unseal(folder["log/1"])
    at = len(seal(bodies[0])) + 30
    box = new_box(1, folder | {"log/1": ruined(folder["log/1"], at, 20, random.Random(1))})
    lost = [seq for seq, _, _ in read_chunks(folder["log/1"])[0][1].entries()]
    assert log_of(box) == [entry for entry in log_of(whole) if entry[0] not in lost]
    assert box.state.as_changes() == whole.state.as_changes()
    assert [gap[1:] for gap in laptop.sync(box).gaps] == [(lost[0], lost[-1])]


@pytest.mark.parametrize("names", [SNAPSHOTS[:1], SNAPSHOTS[1:], SNAPSHOTS], ids=" ".join)
def test_ruined_snapshots_cost_nothing_while_the_log_is_whole_and_are_written_anew(names):
    folder = in_mid_allocation()
    box = new_box(1, folder | {name: folder[name][::-1] for name in names})
    assert all_that_matters(box) == all_that_matters(new_box(1, folder))
    assert DAMAGE in doctor_says(box)
    assert all(map(box.files.size, SNAPSHOTS))
    box.run("reboot")
    assert not box.referee.journal.log.damaged


def test_ruined_settings_free_nothing_and_the_next_sync_adopts_the_box(laptop, box):
    box.run("avg")
    laptop.sync(box)
    box.files.write("settings", b"\0" * 30)
    assert "#2" in box.run("reboot avg")
    assert box.referee.settings.confirmed[1] == 0
    assert DAMAGE + "the settings" in doctor_says(box)
    assert laptop.sync(box).at_home


def test_a_ruined_allocation_is_asked_for_again():
    box = new_box(1, in_mid_allocation() | {"secrets": b"\0" * 30})
    assert "must be entered again" in " ".join(box.text.split())
    assert DAMAGE + "the locked allocations" in doctor_says(box)


def test_what_a_box_has_lost_comes_back_from_the_laptop(laptop, bron):
    box = new_box(2, log_quota=2 * SEGMENT_SIZE)
    laptop.write("campaign", "minimum_damage = 1\n[weapons.halberd]\ndamage = 3\n")
    while 1 in box.referee.journal.log.segments or not box.referee.journal.log.head:
        laptop.sync(box)
        fill(box, 20)
    for name in SNAPSHOTS:
        box.files.write(name, b"\0" * 30)
    box.run("reboot")
    assert names_on(box) == [] and "Records lost" in doctor_says(box)
    outcome = laptop.sync(box)
    assert outcome.damaged and not (outcome.conflicts or outcome.problems or outcome.to_laptop)
    assert names_on(box) == ["Bron"]
    assert (box.state.world.minimum_damage, box.state.world.weapons) == (
        1,
        (("halberd", 3, False),),
    )


@pytest.mark.parametrize("count", [40, pytest.param(500, marks=soak)])
def test_whatever_is_ruined_at_whatever_moment_play_and_sync_go_on(count, tmp_path, tally):
    chance, repairs = random.Random(count), 0
    for case in range(count):
        folder = dict(chance.choice(folders()[10:]))
        whole = dict(log_of(new_box(1, folder)))
        names = sorted(name for name in folder if folder[name])
        names = chance.sample(names, 3) + [*SNAPSHOTS] * (case % 2) + ["tail/new"] * (case % 3 == 0)
        for name in filter(folder.get, names):
            at, size = chance.randrange(len(folder[name])), chance.choice([2, 40, 256, BLOCK])
            folder[name] = ruined(folder[name], at, size, chance)
        box = new_box(case, folder)
        kinds = [record.kind for record in box.records()]
        repairs += kinds[-1:] == ["repair"]
        assert set(log_of(box)[:-1]) <= set(whole.items())
        before = summary(box.referee.journal.history)
        box.run("reboot")
        assert summary(box.referee.journal.history) == before
        box.run(" ".join(random_words(case, 150)))
        before = box.state.as_changes()
        box.run("reboot")
        assert box.state.as_changes() == before and not box.referee.obstacle()
        if case % 5 == 0:
            laptop = Laptop(tmp_path / str(case))
            with laptop.campaign:
                laptop.sync(box)
                assert [(entry.seq, entry.raw) for entry in laptop.entries()] == log_of(box)
    assert repairs > count // 10
    tally({"boxes with ruined files": count, "boxes with ruined files, repaired": repairs})


def blocks_of(image, name):
    """Where a large file's blocks are, found by their last bytes."""
    data, blocks, end = Mounted(image).files.read(name), [], 0
    for pointers in (0, 1, 2, 1):
        end += BLOCK - 4 * pointers
        found = image.index(data[end - BLOCK + 4 * pointers :][:100])
        blocks.append(found - found % BLOCK)
    return blocks


def test_a_file_that_littlefs_cannot_follow_stops_neither_saving_nor_sync(laptop):
    image = used_flash(in_mid_allocation().items())
    box = Driver(
        Mounted(flipped(image, 8 * blocks_of(image, "log/1")[3] + 30)).files, display=False
    )
    with pytest.raises(OSError):
        box.files.read("log/1")
    for _ in range(40):
        box.run("avg")
        assert box.referee.saved
    assert not box.referee.flash_failed
    assert laptop.sync(box).gaps[0].first == 1


def with_little_room(blocks):
    mounted = Mounted(used_flash())
    box = Driver(mounted.files)
    with mounted.open("holiday.jpg", "wb") as file:
        free = mounted.littlefs.block_count - mounted.littlefs.used_block_count
        file.write(bytes((free - blocks) * (BLOCK - 8)))
    return box


def roll_until_unsaved(box):
    for _ in range(5000):
        if "NOT SAVED" in box.run("avg"):
            return box.referee.journal.log.head
    raise AssertionError("the flash never filled up")


@pytest.mark.parametrize("blocks", [0, 1, 2, 3, 11])
def test_a_flash_full_of_other_files_still_rolls_and_keeps_all_it_called_saved(blocks, laptop):
    box = with_little_room(blocks)
    head = roll_until_unsaved(box)
    box.run("reboot")
    assert [seq for seq, _ in log_of(box)] == list(range(1, head + 1))
    assert "full of other files" in doctor_says(box)
    assert laptop.sync(box).added == head


def test_a_sync_makes_room_on_a_flash_that_is_fuller_than_the_quota_allows_for(laptop):
    box = with_little_room(14)
    roll_until_unsaved(box)
    for _ in range(4):
        laptop.sync(box)
        for _ in range(400):
            assert "NOT SAVED" not in box.run("avg")
    laptop.sync(box)
    assert len(laptop.entries()) == box.referee.journal.log.head


def unknown_record(files, monkeypatch):
    log = new_box(1, files.contents).referee.journal.log
    record = b"\xf0\0\0"
    files.append("tail/new", *pack(log.journal, log.head + 1, log.chain, count_of(record), record))


def failing(method, error):
    def fail(*_, **__):
        raise error

    return lambda files, monkeypatch: monkeypatch.setattr(files, method, fail)


@pytest.mark.parametrize(
    "spoil",
    [unknown_record, failing("names", OSError(28, "No space")), failing("names", MemoryError())],
    ids=["unknown record", "no folder", "no memory"],
)
def test_a_box_that_cannot_load_its_log_rolls_reports_and_leaves_it_alone(
    spoil, laptop, monkeypatch
):
    files = MemoryFiles(in_mid_allocation())
    spoil(files, monkeypatch)
    log = {
        name: data for name, data in files.contents.items() if name not in ("settings", "faults")
    }
    box = Forgiving(files)
    assert "NOT SAVED" in box.run("avg") and "run doctor" in box.text
    box.run(" ".join(random_words(1, 300)))
    assert "Could not read the log" in doctor_says(box)
    with pytest.raises(Problem, match="could not read its log"):
        laptop.sync(box)
    assert log.items() <= files.contents.items()


def test_a_flash_that_cannot_be_read_at_all_still_rolls(monkeypatch):
    files = MemoryFiles()
    failing("read", OSError(5, "I/O error"))(files, monkeypatch)
    assert "NOT SAVED" in Forgiving(files).run("avg")


def test_a_snapshot_that_finds_no_memory_says_so_and_a_later_one_is_written(monkeypatch):
    box, whole = Driver(Mounted(used_flash()).files), snapshot.record_pieces

    def cut_short(*arguments):
        yield next(whole(*arguments))
        raise MemoryError("no room")

    box.run("avg " * 70)
    with monkeypatch.context() as patch:
        patch.setattr(snapshot, "record_pieces", cut_short)
        assert "#200" in box.run("avg " * 130) and "Fault: run doctor" in box.text
        assert "no room" in doctor_says(box)
        box.run("reboot")
        assert not box.referee.journal.log.damaged
    assert "Fault" not in box.run("avg avg")
    assert box.referee.journal._snapshot_at == 201
