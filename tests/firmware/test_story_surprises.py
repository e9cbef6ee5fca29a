"""Idea, Ask and Things."""

from collections import Counter
from itertools import product

import pytest

from shared_rules.core.table import Impossible
from shared_rules.text.content import Rows
from shared_rules.zip import parties
from shared_rules.zip.story.cards import MOST_THINGS
from shared_rules.zip.story.things import MOST_ON_A_BOX, give
from tests.firmware.story_table import begun, prose
from tests.firmware.zip_party import arrive, laptop, sample
from zipbox import languages

IDEA, ASK, THINGS = "ok up high", "ok up avg", "ok up adv"
KINDS = {"person": "low", "trap": "avg", "place": "high", "twist": "adv", "find": "down"}


def last(box):
    return box.records()[-1].facts


def test_an_idea_takes_three_presses_and_another_one_more(box):
    first = box.run(IDEA)
    assert ", and " in prose(box) and box.presses == 3
    assert box.run("up") != first and not box.records()


@pytest.mark.parametrize("language", languages.CODES)
@pytest.mark.parametrize("setting", ["fantasy", "cyberpunk"])
def test_no_row_comes_again_until_the_rest_have_and_each_is_shown_whole(box, setting, language):
    box.set_language(language)
    box.run("ok up low low back back" * (setting == "cyberpunk") + " " + IDEA)
    for kind in ("trap", "place", "twist", "find"):
        with languages.speaking(language):
            rows = list(Rows(f"ideas.{setting}.{kind}"))
        shown = []
        for count in range(len(rows) + 1):
            if count == 20:
                box.run("reboot " + IDEA)
            box.run(KINDS[kind])
            (text,) = [text for text in rows if prose(box).startswith(text)]
            shown.append(text)
        assert len(rows) >= 40 and sorted(shown[:-1]) == sorted(rows) != shown[:-1]
        assert shown[-1] != shown[-2]


def test_only_an_idea_that_is_kept_is_recorded_and_only_once(box):
    box.run(IDEA + " high high")
    shown = prose(box)
    assert "Kept" in box.run("ok ok")
    (record,) = box.records()
    assert record.facts["about"] == "place" and shown.startswith(record.facts["text"])
    assert "Kept" not in box.run("high")


def test_ideas_still_come_when_the_flash_is_full():
    box = sample()
    box.files.full = True
    assert box.run(IDEA) != box.run("up")


def test_a_find_is_given_to_a_hero():
    box = sample()
    shown = " ".join(box.run(IDEA + " down").split())
    box.run("ok ok")
    (thing,) = box.named("Bron").things
    assert shown.startswith(thing)


@pytest.mark.parametrize(("key", "coins", "yeses"), [("low", 4, 12), ("avg", 3, 4), ("high", 4, 4)])
def test_a_yes_is_as_likely_as_passing_and_half_of_each_answer_has_a_rider(box, key, coins, yeses):
    box.run(ASK)
    falls = list(product("HT", repeat=coins))
    said = Counter(box.run(key, "".join(fall)).splitlines()[1].strip() for fall in falls)
    noes = len(falls) - yeses
    assert said == {
        "Yes": yeses / 2,
        "Yes, and": yeses / 4,
        "Yes, but": yeses / 4,
        "No": noes / 2,
        "No, and": noes / 4,
        "No, but": noes / 4,
    }


def test_a_thing_is_given_passed_used_and_undone():
    box = sample()
    box.run(THINGS + " ok ok")
    (thing,) = box.named("Bron").things
    box.run("ok")
    box.choose("Bron")
    box.run("high")
    assert f"Has: {thing}" in box.text + box.run("down")
    box.home()
    box.run(f"reboot {THINGS} high ok")
    assert (box.named("Bron").things, box.named("Isa").things) == ((), (thing,))
    assert f"Isa used: {thing}" in box.run(f"ok {THINGS} low").replace("\n", " ")
    box.run("back ok")
    assert box.named("Isa").things == (thing,)


def test_of_two_alike_one_is_lost():
    box = laptop_gave(sample(), "Bron", ("Potion", "Key", "Potion"))
    box.run(THINGS + " avg")
    assert box.named("Bron").things == ("Key", "Potion") and last(box)["how"] == "lost"


def test_the_find_of_the_card_heads_the_list():
    box = begun()
    assert ">Brass key" in box.run("ok adv")


def laptop_gave(box, name, things):
    laptop(box, name, things=things)
    box.home()
    return box


def test_a_full_sheet_and_a_full_box_say_so():
    box = laptop_gave(sample(), "Bron", ("Pebble",) * MOST_THINGS)
    box.run(THINGS + " adv ok ok")
    assert f"Bron has {MOST_THINGS} things, and no room" in prose(box)
    for name in ("Isa", "Tam", "Wren", "Goon A"):
        laptop_gave(box, name, ("Pebble",) * MOST_THINGS)
    box.run(THINGS + " adv ok")
    box.choose("Edda")
    assert f"holds {MOST_ON_A_BOX} things" in prose(box) and not box.named("Edda").things


def test_a_party_that_is_put_away_counts_towards_a_full_box():
    box = sample()
    for name in ("Bron", "Isa", "Tam", "Wren", "Goon A"):
        laptop_gave(box, name, ("Pebble",) * MOST_THINGS)
    box.referee.play(lambda table: parties.change_party(table, []), overrule=True)
    arrive(box, "Nia")
    with pytest.raises(Impossible, match="too_many_things"):
        box.referee.play(lambda table: give(table, box.named("Nia"), "Key"))
