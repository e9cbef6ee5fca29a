"""The recap is for the players: it holds what they have met, as their session left it."""

import shutil

import pytest

from shared_rules.clash import corrections as clash_care
from shared_rules.clash import creation as clash_creation
from shared_rules.clash import downtime as clash_downtime
from shared_rules.clash import duel
from shared_rules.core import campaign
from shared_rules.zip import bestiary, clock, creation, difficulty, fights, wounds
from tests.formats.freeze import HERE, zipbox
from tests.host.reading import Page, Reader

GOON, DRAGON = bestiary.FOES["fantasy"][0], bestiary.FOES["fantasy"][-1]
STRANGER = 'name = "Hooded stranger"\nnpc = true\nspecialization = "cleric"\nnote = "fears bells"\n'
SECRETS = ("Aldric", "Orcus", "bells", "toughness", "13", "Cleric (")


@pytest.fixture
def table(laptop):
    table = Reader(laptop.folder)
    table.do(creation.add_character, "Bron", "warrior", "strength")
    table.bron = table.box.named("Bron")
    table.sync = lambda: laptop.sync(table.box)
    roll(table)
    table.sync()
    return table


@pytest.fixture
def stranger(table, laptop):
    laptop.write("stranger", STRANGER)
    table.sync()
    return table.box.named("Hooded stranger")


def roll(table, who=None):
    table.do(difficulty.take_test, "average", who=who, coins="H")


def next_session(table):
    table.do(campaign.new_session)
    roll(table)


def unmask(table, laptop):
    laptop.edit("stranger", name="Prince Aldric", focus="Orcus", toughness=9)
    table.sync()


def recaps(table, *arguments):
    html = table.export("html", *arguments)
    return table.export("md", *arguments), Page(html[html.index("<body>") :]).text


def shown(table, words, *arguments):
    """Those of the words that are in a recap. The two formats must agree."""
    md, html = ([word for word in words if word in text] for text in recaps(table, *arguments))
    assert md == html
    return md


@pytest.mark.parametrize("play_goes_on", [False, True])
def test_edits_to_someone_unmet_are_for_the_gm_alone(table, laptop, stranger, play_goes_on):
    unmask(table, laptop)
    if play_goes_on:
        roll(table)
    words = ["Hooded", "Aldric", "Orcus", "bells", "toughness 9"]
    assert shown(table, words) == []
    assert shown(table, words, "--gm") == words


def undone_attack(table, who):
    table.attack(table.bron, who)
    table.undo()


def fight_of_others(table, who, leaves=False):
    table.do(creation.add_foes, GOON, 1)
    table.do(fights.start, coins="T")  # which picks the first foe on the box
    table.do(wounds.harm, table.box.named("Goon"), 9)
    if leaves:
        table.do(fights.leave, who)
    table.do(fights.end)


def lost_to_time(table, who):
    table.do(wounds.harm, who, wounds.threshold(who))
    table.do(clock.advance, 60, lost=[who])


def undone_removal(table, who):
    table.do(campaign.remove, who)
    table.undo()


ROUTES = {
    "changed": lambda table, who: table.do(campaign.change, who, armor="mail"),
    "removed": lambda table, who: table.do(campaign.remove, who),
    "kept out": lambda table, who: table.do(fights.leave, who),
    "let in": lambda table, who: (table.do(fights.leave, who), table.do(fights.join, who)),
    "wounded ahead": lambda table, who: table.do(wounds.harm, who, 1),
    "bookmarked": lambda table, who: table.do(campaign.bookmark, "a twist", who),
    "undone attack": undone_attack,
    "undone removal": undone_removal,
    "fight of others": fight_of_others,
    "taken out of a fight": lambda table, who: fight_of_others(table, who, leaves=True),
    "lost to time": lost_to_time,
}


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_nothing_done_on_the_box_names_someone_unmet(table, stranger, route):
    route(table, stranger)
    table.do(campaign.bookmark, "a clue")
    next_session(table)
    assert shown(table, ["Hooded", "someone"]) == []
    assert shown(table, ["Hooded"], "--gm")


def test_foes_who_were_made_and_never_used_go_unnamed_with_the_scene(table):
    table.do(creation.add_foes, DRAGON, 1)
    table.do(fights.leave, table.box.named("Dragon"))
    table.do(creation.add_foes, GOON, 2)
    table.do(fights.start, table.bron)
    table.do(clock.end_scene)
    table.do(campaign.bookmark, "a clue")
    words = ["Dragon", "Bron against Goon A and Goon B", "without Goon A and Goon B."]
    assert shown(table, words) == words[1:]


def test_a_hero_made_to_be_the_gms_is_not_met(table):
    table.do(creation.add_character, "Orin", "wizard", "charisma")
    orin = table.box.named("Orin")
    table.do(campaign.change, orin, name="Lich")
    table.do(campaign.change, orin, npc=True)
    roll(table)
    assert shown(table, ["Orin", "Lich", "Wizard"]) == []


def test_a_villain_is_met_by_taking_a_seat(table):
    table.do(campaign.switch_game, "clash")
    table.do(clash_creation.add_character, "Kai", *clash_creation.PRESETS[0][1:])
    table.do(clash_creation.add_character, "Vex", *clash_creation.PRESETS[2][1:], npc=True)
    table.do(clash_creation.add_villain, "Morrow", 9)
    kai, vex, morrow = table.state.roster("clash")
    table.do(clash_downtime.advance, morrow, "power")
    table.do(clash_care.correct, morrow, "brave", 1)
    table.do(clash_downtime.rest, morrow)
    table.do(duel.start, [(kai, 1), (morrow, 2)])
    table.undo()
    table.do(duel.start, [(kai, 1), (vex, 2)])
    table.do(duel.end)
    assert shown(table, ["Kai against Vex", "Morrow", "needle"]) == ["Kai against Vex"]


def test_what_the_gm_makes_of_someone_met_waits_until_they_are_met_again(table, laptop, stranger):
    table.attack(table.bron, stranger, coins="HH")
    unmask(table, laptop)
    roll(table)
    next_session(table)
    next_session(table)
    for which in ((), ("--session", 1), ("--session", 3)):
        words = ["Hooded stranger is wounded: 3 of 4", *SECRETS]
        assert shown(table, words, *which) == words[:1]
    roll(table, stranger)
    assert shown(table, ["Hooded", "Aldric", "Orcus", "bells"], "--session", 3) == ["Aldric"]
    assert shown(table, ["Hooded", "Aldric"], "--session", 1) == ["Hooded"]


def test_rest_heals_someone_met_and_gives_no_edit_away(table, laptop, stranger):
    table.attack(table.bron, stranger, coins="HH")
    table.do(clock.advance, 600, rest=1)
    table.sync()
    laptop.edit("stranger", toughness=9, damage=8)
    table.sync()
    table.do(clock.advance, 600, rest=1)
    assert shown(table, ["Hooded stranger is wounded: 2 of 4"])


def test_a_name_from_before_the_meeting_stays_secret(table, laptop):
    laptop.write("stranger", STRANGER.replace("Hooded stranger", "Prince Aldric"))
    table.sync()
    laptop.edit("stranger", name="Hooded stranger")
    table.sync()
    roll(table, table.box.named("Hooded stranger"))
    assert shown(table, ["Hooded", *SECRETS]) == ["Hooded"]


def test_an_earlier_session_does_not_know_who_is_met_later(table, stranger):
    table.do(campaign.change, stranger, armor="mail")
    roll(table)
    next_session(table)
    table.do(campaign.bookmark, "a new face", stranger)
    assert shown(table, ["Hooded"], "--session", 1) == []
    first, second = table.export("md").split("## Session 2")
    assert "Hooded" not in first
    assert "A new face, with Hooded stranger" in second


@pytest.mark.parametrize("shelved", [False, True])
def test_a_note_stays_the_gms_when_a_player_takes_over(table, laptop, stranger, shelved):
    laptop.edit("stranger", on_box=not shelved)
    table.sync()
    laptop.edit("stranger", npc=False, on_box=True)
    laptop.edit("bron", note="a silver ring")
    table.sync()
    next_session(table)
    words = ["Hooded", "a silver ring", "bells"]
    assert shown(table, words, "--session", 2) == words[:2]


def test_the_tables_own_definitions_are_not_told(table, laptop):
    laptop.edit("campaign", weapons={"soulreaver": {"damage": 9}}, heroes_survive=True)
    table.sync()
    roll(table)
    assert shown(table, ["heroes survive on", "weapons", "soulreaver"]) == ["heroes survive on"]


def test_a_campaign_of_format_1_keeps_what_was_prepared_to_itself(tmp_path):
    folder = shutil.copytree(HERE / "v1" / "campaign", tmp_path / "old")
    export = ("export", "--format", "md", "--campaign", folder)
    players, gm = zipbox(*export), zipbox(*export, "--gm")
    for prepared in ("Брунгильда", "new weapons", "Warrior, played by the GM"):
        assert prepared in gm
        assert prepared not in players
    assert "Kai and Oda against Vex" in players


def on_the_laptop(table, laptop):
    laptop.edit("bron", damage=0, weapon="axe")
    laptop.edit("campaign", heroes_survive=True)
    laptop.write("pia", 'name = "Pia"\nattribute = "agility"\n')
    laptop.remove("Isa")
    table.sync()


def on_the_box(table, _):
    table.do(campaign.change, table.bron, toughness=2, weapon="axe")
    table.do(campaign.next_value, "heroes_survive")
    table.do(creation.add_character, "Pia", "thief", "agility")
    table.do(campaign.remove, table.box.named("Isa"))
    table.do(creation.add_foes, DRAGON, 1)
    table.do(fights.leave, table.box.named("Dragon"))


@pytest.mark.parametrize("mid_fight", [False, True])
@pytest.mark.parametrize("prepare", [on_the_laptop, on_the_box])
def test_preparing_takes_effect_in_the_next_session(table, laptop, prepare, mid_fight):
    table.do(creation.add_character, "Isa", "ranger", "agility")
    if mid_fight:
        table.do(creation.add_foes, GOON, 1)
        table.do(fights.start, table.bron)
    table.do(wounds.harm, table.bron, 4)
    table.sync()
    played = recaps(table)
    assert "Bron is unconscious and dying" in played[0]
    prepare(table, laptop)
    assert recaps(table) == played
    assert shown(table, ["Bron is unconscious and dying", "Pia"], "--gm")[1]
    table.do(campaign.new_session)
    assert recaps(table) == recaps(table, "--session", "last") == played
    roll(table)
    assert recaps(table, "--session", 1) == played
    words = ["weapon axe", "axe, knife", "Pia", "heroes survive on", "dying", "Ranger", "Dragon"]
    assert shown(table, words[:-1], "--session", 2) == words[:4]


def test_filling_a_second_box_changes_no_recap(table, laptop):
    table.do(wounds.harm, table.bron, 2)
    table.sync()
    played = recaps(table)
    laptop.edit("bron", damage=0)
    laptop.sync(Reader(table.folder, seed=2).box)
    assert recaps(table) == played
