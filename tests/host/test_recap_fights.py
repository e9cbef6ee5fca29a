"""A fight's outcome, length and fighters are told as they were."""

import re

import pytest

from shared_rules.clash import creation as clash_creation
from shared_rules.clash import duel
from shared_rules.core import campaign
from shared_rules.core.record import Record
from shared_rules.zip import bestiary, creation, difficulty, fights, wounds
from tests.host.reading import Page, Reader

GOON = bestiary.FOES["fantasy"][0]


@pytest.fixture
def table(tmp_path):
    table = Reader(tmp_path / "campaign")
    table.do(creation.add_character, "Bron", "warrior", "strength")
    table.bron = table.box.named("Bron")
    return table


def ambush(table, count):
    table.do(creation.add_foes, GOON, count)
    table.do(fights.start, table.bron)
    return table.state.roster("zip")[1:]


def outcome(table):
    table.do(fights.end)
    return re.search(r"^\*\*(.*)\*\*", table.export("md"), re.MULTILINE)[1]


def in_format_1(table, rule, *arguments, keep, **facts):
    """Commits a rule's record with no more facts than the first release stored."""

    def old(at):
        record = rule(at, *arguments)
        return Record(
            dict({name: record.facts[name] for name in keep} | facts, kind=record.kind),
            record.changes,
        )

    table.do(old)


def rename(table, who, name):
    """Even to a name that is taken, as the first release allowed."""
    table.do(
        lambda _: Record(
            {"kind": "change", "who": who.handle}, [(who.handle, "name", who.name, name)]
        )
    )


GOING = {
    "leaves": lambda table, who: table.do(fights.leave, who),
    "left in format 1": lambda table, who: in_format_1(table, fights.leave, who, keep=["who"]),
    "is removed": lambda table, who: table.do(campaign.remove, who),
}


@pytest.mark.parametrize("goes", GOING.values(), ids=GOING)
def test_the_last_foe_goes(table, goes):
    one, other = ambush(table, 2)
    table.do(wounds.harm, one, 9)
    goes(table, other)
    assert outcome(table) == "Goon B left the fight, and no other foe was left standing."
    text = table.export("md")
    assert "| Goon B | 0 → 0 | 0 of 4, left |" in text
    assert "kept out" not in text


def test_the_last_hero_leaves(table):
    ambush(table, 1)
    table.do(fights.leave, table.bron)
    assert outcome(table) == "Bron left the fight."


def test_a_foe_who_comes_back_is_standing(table):
    (goon,) = ambush(table, 1)
    table.do(fights.leave, goon)
    table.do(fights.join, goon)
    assert outcome(table) == "It ended with both sides still standing."


def test_a_foe_who_was_added_and_never_acted_is_standing(table):
    (goon,) = ambush(table, 1)
    table.do(creation.add_foes, bestiary.FOES["fantasy"][1], 1)
    table.do(wounds.harm, goon, 9)
    assert outcome(table) == "It ended with both sides still standing."


def test_the_only_foe_is_in_the_fight_without_acting(table):
    table.do(creation.add_character, "Bandit", "thief", "agility", npc=True)
    table.do(fights.start, table.bron)
    table.do(fights.leave, table.box.named("Bandit"))
    assert outcome(table) == "Bandit left the fight."


def test_a_foe_who_falls_to_a_change_is_told_without_the_change(table):
    (goon,) = ambush(table, 1)
    table.do(wounds.harm, goon, 3)
    table.do(campaign.change, goon, toughness=-2)
    assert outcome(table) == "No foe was left standing."
    text = table.export("md")
    assert "Goon is beaten." in text
    assert "toughness" not in text


@pytest.mark.parametrize("how", ["yielded", "fled"])
@pytest.mark.parametrize("old", [False, True])
def test_a_clash_ends_in_the_turn_in_which_the_villain_goes(table, how, old):
    table.do(campaign.switch_game, "clash")
    table.do(clash_creation.add_character, "Kai", *clash_creation.PRESETS[0][1:])
    table.do(clash_creation.add_villain, "Vex", 6)
    kai, vex = table.state.roster("clash")
    table.do(duel.start, [(kai, 1), (vex, 2)])
    table.do(duel.leave, vex, how)
    if old:
        in_format_1(table, duel.end, keep=["outcome", "winners", "power"], turn=1)
    else:
        table.do(duel.end)
    table.do(campaign.bookmark, "a twist")
    text = table.export("md")
    assert re.search(r"\*\*Kai won \w+ turn 2\.\*\* \(2 turns\)", text)
    assert "turn 1" not in text
    assert f"| 6 of 6, {how} |" in text


def test_two_fighters_with_one_name_are_told_apart(table):
    _, first = ambush(table, 2)
    table.attack(table.bron, first, coins="HH")
    table.do(campaign.remove, first)
    table.do(creation.add_foes, GOON, 1)
    second = table.state.roster("zip")[-1]
    if second.name != "Goon B":
        rename(table, second, "Goon B")
    table.attack(second, table.bron, coins="TT")
    text = table.export("md")
    assert re.findall(r"^\| (Goon.*?) \|", text, re.MULTILINE) == ["Goon A", "Goon B", "Goon B (2)"]
    assert "Bron hit Goon B with" in text
    assert "Goon B (2) missed Bron" in text


def test_two_sheets_with_one_name_are_told_apart_and_a_stranger_takes_no_number(table):
    for npc in (True, False):
        table.do(creation.add_character, "Pia" if npc else "Tam", "thief", "agility", npc=npc)
    _, twin, stranger = table.state.roster("zip")
    for who in (stranger, twin):
        rename(table, who, "Bron")
    table.do(wounds.harm, twin, 1)
    for who in (table.bron, twin):
        table.do(difficulty.take_test, "low", who=who)
    assert re.findall("^### (Bron.*)", table.export("md"), re.MULTILINE) == ["Bron", "Bron (2)"]
    assert "Bron (2) is wounded" in Page(table.export("html")).text
    assert [row["name"] for row in table.stats()["zip"]] == ["Bron", "Bron (2)"]


@pytest.mark.parametrize("day", [2, 14])
def test_markdown_keeps_the_space_in_a_date(table, day):
    table.do(difficulty.take_test, "low")
    table.zipbox("sessions", 1, "--date", f"2026-08-{day}")
    assert f"*{day} August 2026 · 1 test*" in table.export("md")


def test_a_foe_who_is_named_in_mid_fight_can_be_followed(table):
    one, other = ambush(table, 2)
    rename(table, one, "Grik")
    table.attack(one, table.bron, coins="TT")
    rename(table, other, "Aldric")
    table.do(fights.end)
    text = table.export("md")
    assert re.findall("The GM changed.*", text) == ["The GM changed Goon A: name Grik."]
    assert "Aldric" not in text
