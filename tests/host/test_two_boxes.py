"""Two boxes in one campaign: nothing that was played on either is lost or misplaced."""

from datetime import date

import pytest

from shared_rules.core import campaign as rules
from shared_rules.zip import bestiary, creation, fights, healing, wounds
from tests.host.laptops import BRON, KAI, change, create, image_of, new_box, play, undo, wound
from zipbox.sheets.conflicts import describe


@pytest.fixture
def boxes(laptop):
    laptop.write("bron", BRON)
    laptop.write("kai", KAI)
    pair = new_box(1), new_box(2)
    for box in pair:
        laptop.sync(box)
    return pair


def sessions_of(laptop, kind):
    return [entry.session for entry in laptop.entries() if entry.kind == kind]


@pytest.mark.parametrize(("answer", "damage"), [("sum", 4), ("box", 2), ("laptop", 2)])
def test_equal_wounds_on_two_boxes_are_asked_about(laptop, boxes, answer, damage):
    for box in boxes:
        wound(box, "Bron", 2)
    laptop.sync(boxes[0], box="box red")
    for _ in range(2):
        (conflict,) = laptop.sync(boxes[1]).conflicts
        assert describe(conflict).splitlines()[1:] == [
            "  Old:      0",
            "  This box: 2",
            "  Box red:  2",
            "  Sum:      4",
        ]
    laptop.sync(boxes[1], prefer=answer)
    for box in boxes:
        assert not laptop.sync(box).conflicts
        assert box.named("Bron").damage == laptop.sheet("bron")["damage"] == damage


@pytest.mark.parametrize(
    ("who", "field", "old", "one", "other", "total"),
    [
        ("Bron", "damage", 3, 2, 2, 1),
        ("Bron", "damage", 1, 0, 3, 2),
        ("Bron", "blows", 0, 1, 1, 2),
        (
            "Bron",
            "spells",
            (),
            (("sleep", 500),),
            (("illusion", 480),),
            (("illusion", 480), ("sleep", 500)),
        ),
        ("Kai", "power", 6, 7, 7, 8),
        ("Kai", "lost_power", 0, 2, 2, 4),
        ("Kai", "lost_brave", 0, 1, 3, 4),
        ("Kai", "used", 4, 9, 9, 14),
        ("Kai", "assisted", 0, 3, 5, 8),
        ("Kai", "augmented", (), ("brave",), ("compassion",), ("brave", "compassion")),
    ],
)
def test_all_that_play_adds_up_or_spends_is_asked_and_summed(
    laptop, boxes, who, field, old, one, other, total
):
    first, second = boxes
    change(first, who, **{field: old})
    for box in boxes:
        laptop.sync(box)
    change(first, who, **{field: one})
    change(second, who, **{field: other})
    laptop.sync(first)
    assert len(laptop.sync(second).conflicts) == 1
    assert getattr(second.named(who), field) == other
    laptop.sync(second, prefer="sum")
    assert not laptop.sync(first).conflicts
    assert [getattr(box.named(who), field) for box in boxes] == [total, total]


def test_one_question_covers_all_that_two_fights_did_to_someone(laptop, boxes):
    for box in boxes:
        change(box, "Kai", lost_power=3, used=5)
    laptop.sync(boxes[0])
    (conflict,) = laptop.sync(boxes[1]).conflicts
    assert conflict.sum == "lost power 6, used 10 (leaves them out)"
    assert not laptop.sync(boxes[1], prefer="sum").conflicts


def test_the_other_box_is_named_in_any_conflict_and_only_play_has_a_sum(laptop, boxes):
    for box, weapon in zip(boxes, ("axe", "club"), strict=True):
        change(box, "Bron", weapon=weapon)
    laptop.sync(boxes[0], box="box red")
    (conflict,) = laptop.sync(boxes[1], prefer="sum").conflicts
    assert describe(conflict).endswith("This box: club\n  Box red:  axe")


def test_keeping_the_other_boxs_wound_keeps_its_bandage(laptop, boxes):
    wound(boxes[0], "Bron", 5)
    play(boxes[0], healing.bandage, boxes[0].named("Bron"))
    wound(boxes[1], "Bron", 1)
    laptop.sync(boxes[0])
    laptop.sync(boxes[1], prefer="laptop")
    assert wounds.condition(boxes[1].named("Bron")) == "bandaged"


def test_a_wound_that_was_typed_and_also_played_is_one_wound(laptop, boxes):
    laptop.edit("bron", damage=2)
    laptop.sync(boxes[0])
    wound(boxes[1], "Bron", 2)
    assert not laptop.sync(boxes[1]).conflicts


def test_a_wound_that_another_laptop_carried_over_is_one_wound(laptop, boxes, new_laptop):
    other = new_laptop()
    wound(boxes[0], "Bron", 2)
    laptop.sync(boxes[0])
    other.sync(boxes[1])
    other.sync(boxes[0], prefer="box")
    other.sync(boxes[1])
    assert not laptop.sync(boxes[1]).conflicts
    assert boxes[1].named("Bron").damage == 2


def test_a_copied_box_is_a_second_box(laptop, box, bron):
    copy = new_box(2, image_of(box))
    copy.run("avg")
    for either in (box, copy):
        wound(either, "Bron", 2)
    laptop.sync(box)
    assert [one.sum for one in laptop.sync(copy).conflicts] == ["4"]


@pytest.mark.parametrize("order", [1, -1])
def test_what_was_spent_in_an_earlier_session_is_not_carried_into_the_next(laptop, boxes, order):
    change(boxes[0], "Kai", augmented=("brave",), assisted=5)
    play(boxes[1], rules.new_session)
    change(boxes[1], "Kai", assisted=2)
    for box in boxes[::order] * 2:
        assert not laptop.sync(box).conflicts
    assert [(box.named("Kai").augmented, box.named("Kai").assisted) for box in boxes] == [
        ((), 2)
    ] * 2


def test_a_new_session_reaches_someone_in_the_library(laptop, boxes):
    box = boxes[0]
    change(box, "Kai", augmented=("brave",))
    play(box, rules.remove, box.named("Kai"))
    laptop.sync(box)
    assert laptop.roster.find("Kai").character.augmented == ("brave",)
    play(box, rules.new_session)
    laptop.edit("kai", on_box=True)
    laptop.sync(box)
    assert box.named("Kai").augmented == ()


def play_sessions(box, count):
    for _ in range(count):
        play(box, rules.new_session)
        box.run("avg")


def test_a_new_session_on_a_box_that_was_left_behind_follows_the_latest(laptop, boxes):
    play_sessions(boxes[0], 3)
    laptop.sync(boxes[0])
    boxes[1].run("avg")
    play_sessions(boxes[1], 2)
    for box in boxes[::-1]:
        laptop.sync(box)
    assert sessions_of(laptop, "test") == [2, 3, 4, 1, 5, 6]
    assert "Session 5 began." in [entry.text for entry in laptop.entries()]
    assert [box.state.world.session for box in boxes] == [6, 6]
    play_sessions(boxes[1], 1)
    laptop.sync(boxes[1])
    assert sessions_of(laptop, "test")[-1] == 7


def test_a_session_that_was_only_begun_is_joined_and_an_undone_one_is_left(laptop, boxes):
    play_sessions(boxes[0], 2)
    play(boxes[0], rules.new_session)
    laptop.sync(boxes[0])
    play(boxes[1], rules.new_session)
    undo(boxes[1])
    boxes[1].run("avg")
    play_sessions(boxes[1], 1)
    laptop.sync(boxes[1])
    assert sessions_of(laptop, "test") == [2, 3, 1, 4]


def test_a_second_laptop_that_meets_the_boxes_late_does_not_count_on(laptop, boxes, new_laptop):
    play_sessions(boxes[0], 3)
    play_sessions(boxes[1], 1)
    for box in (*boxes, boxes[0]):
        laptop.sync(box)
    other = new_laptop()
    boxes[1].run("avg")
    for box in boxes[::-1]:
        other.sync(box)
    assert [box.state.world.session for box in boxes] == [5, 5]


def sync_on(day, laptop, box, monkeypatch):
    class Then(date):
        @classmethod
        def today(cls):
            return day

    monkeypatch.setattr("zipbox.store.sessions.date", Then)
    box.run("reboot")
    laptop.sync(box)
    return [one.date for one in laptop.campaign.log.sessions()]


MONDAY, FRIDAY, SUNDAY = date(2026, 8, 10), date(2026, 8, 14), date(2026, 8, 16)


def test_a_session_is_dated_by_its_play_and_not_by_getting_ready(laptop, box, monkeypatch):
    create(box, "Isa")
    assert sync_on(MONDAY, laptop, box, monkeypatch) == [None]
    box.run("avg")
    assert sync_on(FRIDAY, laptop, box, monkeypatch) == [FRIDAY]
    create(box, "Tam")
    play(box, rules.new_session)
    assert sync_on(SUNDAY, laptop, box, monkeypatch) == [FRIDAY, None]


def test_no_roll_is_later_than_its_sessions_date_unless_that_was_given(laptop, box, monkeypatch):
    box.run("avg")
    sync_on(MONDAY, laptop, box, monkeypatch)
    box.run("avg")
    assert sync_on(FRIDAY, laptop, box, monkeypatch) == [FRIDAY]
    laptop.campaign.log.set_date(1, MONDAY)
    box.run("avg")
    assert sync_on(SUNDAY, laptop, box, monkeypatch) == [MONDAY]


def test_keeping_out_of_fights_reaches_another_box_and_leaving_one_fight_does_not(laptop, boxes):
    first, second = boxes
    create(first, "Isa")
    play(first, fights.leave, first.named("Isa"))
    play(first, creation.add_foes, bestiary.FOES["fantasy"][0], 1)
    play(first, fights.start)
    play(first, fights.leave, first.named("Bron"))
    for box in (first, second, first):
        laptop.sync(box)
    assert [box.named("Isa").away for box in boxes] == [True, True]
    assert [box.named("Bron").away for box in boxes] == [True, False]
