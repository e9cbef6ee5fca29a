import pytest

from shared_rules.format.codes import FORMAT
from shared_rules.format.seal import seal
from shared_rules.format.values import encode
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from zipbox_device.storage.log import SEGMENT_SIZE
from zipbox_device.storage.reading_back import newest_first

SCENE = "ok low adv ok ok down ok ok "  # four foes come and go: two large records


def sync_up_to(box, seq):
    box.ask("adopt", "ours")
    assert box.ask("confirm", "ours", box.referee.journal.log.journal, seq) == ("", None)


def held(box):
    journal = box.referee.journal
    log = journal.log
    return log.journal, log.head, log.chain, box.state.as_changes(), list(journal.history.steps)


def test_a_reboot_at_any_length_resumes_with_the_same_state_and_steps(box):
    box.run("ok ok ok ok ok ok")
    for _ in range(130):
        box.run("down ok low ok ok avg back ok ok")  # hurt Bron, roll, undo the roll
        before = held(box)
        box.run("reboot")
        assert held(box) == before
    assert box.named("Bron").damage == 130
    assert {"snapshot0", "snapshot1"} < set(box.files.contents)


def test_starting_up_reads_only_the_end_of_a_long_log(box):
    box.run(SCENE * 250)
    assert len(box.referee.journal.log.segments) > 4
    read, opened = box.files.read, set()
    box.files.read = lambda name, *where: opened.add(name) or read(name, *where)
    box.run("reboot")
    assert 1 <= sum(name.startswith("log/") for name in opened) <= 2


def test_a_cut_between_folding_and_emptying_the_tail_doubles_nothing(box):
    while not box.referee.journal.log.segments:
        tail = box.files.read("tail/new")
        box.run("avg")
    count = len(box.records())
    box.files.write("tail/new", tail)
    box.run("reboot" + " avg" * 30)
    assert [seq for seq, _ in newest_first(box.referee.journal.log)] == [*range(count + 30, 0, -1)]


@pytest.fixture
def full():
    box = Driver(MemoryFiles(), log_quota=3 * SEGMENT_SIZE)
    while box.referee.journal.fullness < 90:
        assert "full" not in box.text
        box.run(SCENE)
    assert "% full: sync" in box.text
    while box.referee.journal.fullness < 100:
        box.run("avg")
    return box


def test_a_full_log_rolls_plain_tests_and_holds_everything_else(full):
    head = full.referee.journal.log.head
    assert "NOT SAVED" in full.run("avg")
    assert "The log is full" in full.run("reboot ok low low")
    assert full.referee.journal.log.head == len(full.records()) == head


def test_only_confirmed_records_are_freed_and_only_for_room(full):
    log = full.referee.journal.log
    first, second, third = log.segments[:3]
    sync_up_to(full, second - 2)
    assert "NOT SAVED" in full.run("avg")
    sync_up_to(full, log.head)
    assert log.segments[0] == first
    assert "NOT SAVED" not in full.run("avg " * 40)
    assert log.segments[:2] == [second, third]


def test_a_campaign_may_confirm_less_than_before_and_another_may_not_confirm(full):
    log = full.referee.journal.log
    sync_up_to(full, log.head)
    assert "another campaign" in full.ask("confirm", "theirs", log.journal, 1)[0]
    assert "no such record" in full.ask("confirm", "ours", b"others", 1)[0]
    full.ask("confirm", "ours", log.journal, 0)
    assert "NOT SAVED" in full.run("reboot avg")


def test_a_flash_that_takes_nothing_still_rolls_and_recovers(box):
    box.run("avg")
    box.files.full = True
    assert "NOT SAVED" in box.run("reboot avg")
    box.files.full = False
    assert "#2" in box.run("avg")


def test_data_from_a_newer_version_is_refused_and_left_alone(box):
    box.run("avg")
    box.files.write("settings", seal(encode((FORMAT + 1, "who knows"))))
    before = dict(box.files.contents)
    assert "newer Zipbox" in box.run("reboot avg ok ok ok")
    assert "newer Zipbox" in box.ask("status")[0]
    assert box.files.contents == before
