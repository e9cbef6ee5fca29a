"""Whatever changes who is up, out or dead says so first, and the log says so after."""

import pytest

from shared_rules.core.subjects import WORLD
from tests.firmware.clash_party import fight, party
from tests.firmware.zip_party import actions, edit, laptop, logged, menu, said, sample

DYING, DEAD, UP = "is unconscious and dying", "is dead", "is up again"


@pytest.fixture
def box():
    return sample()


def check(box, warning, outcome, coins=""):
    assert warning in said(box)
    box.run("ok", coins)
    assert outcome in logged(box)


@pytest.mark.parametrize(
    ("damage", "keys", "warning", "outcome"),
    [
        (3, "down", "Knocks out Bron", DYING),
        (3, "down down", "Would kill Bron", DEAD),
        (4, "up", "Wakes Bron", UP),
        (5, "up", "Bron: alive, out", DYING),
        (5, "up up", "Brings back Bron", UP),
    ],
)
def test_toughness(box, damage, keys, warning, outcome):
    laptop(box, "Bron", damage=damage)
    edit(box, "Bron", "Toughness")
    box.run(keys)
    check(box, warning, "Bron " + outcome)
    assert "The GM changed Bron" in said(box)


@pytest.mark.parametrize(("keys", "falls_at"), [("", 1), ("up", 1), ("adv", 4)])
def test_the_preview_of_toughness_has_the_real_threshold(box, keys, falls_at):
    laptop(box, "Bron", toughness=-5)
    edit(box, "Bron", "Toughness")
    assert f"Falls at {falls_at} damage" in box.run(keys)
    box.run("ok")
    assert f"Bron      0/{falls_at}" in box.run("back")


@pytest.mark.parametrize(
    ("attribute", "choice", "warning", "outcome"),
    [
        ("vitality", "Agility", "Knocks out Bron", DYING),
        ("vitality", "Elf", "Knocks out Bron", DYING),
        ("strength", "Dwarf", "Wakes Bron", UP),
    ],
)
def test_an_attribute_or_a_race(box, attribute, choice, warning, outcome):
    box.ask("edit", ((WORLD, "races", (), (("dwarf", "vitality"), ("elf", "agility"))),))
    laptop(box, "Bron", attribute=attribute, damage=4)
    edit(box, "Bron", "Attribute")
    box.point_at(choice)
    check(box, warning, "Bron " + outcome)


@pytest.mark.parametrize(
    ("damage", "fields", "ending"),
    [
        (3, {"toughness": -2}, "toughness -2; Bron is dead."),
        (0, {"damage": 4}, "damage 4; Bron is unconscious and dying."),
        (5, {"damage": 0}, "damage 0; Bron is up again."),
        (4, {"attribute": "vitality"}, "attribute vitality; Bron is up again."),
        (5, {"armor": "mail"}, "armor mail."),
    ],
)
def test_an_edit_from_the_laptop(box, damage, fields, ending):
    laptop(box, "Bron", damage=damage)
    laptop(box, "Bron", **fields)
    assert logged(box) == "The laptop changed Bron: " + ending


def test_a_bandage_does_not_outlast_the_wound(box):
    laptop(box, "Bron", damage=4, bandaged=True)
    laptop(box, "Bron", toughness=1)
    assert "Bron      DYING" in laptop(box, "Bron", toughness=0)


def test_the_cost_of_a_spell_cast_too_soon(box):
    laptop(box, "Tam", damage=3, spells=(("levitate", 480),))
    laptop(box, "Goon A", damage=2)
    actions(box, "Tam", "Cast", "Magic Missile", "Goon A")
    assert "Knocks out Tam" not in box.run("up")
    assert "Knocks out Goon A" in box.run("down")
    check(box, "Knocks out Tam", "Tam " + DYING)
    assert "Goon A is knocked out" in said(box) and "Tam is dying" in said(box)


@pytest.mark.parametrize(
    ("fields", "warning", "outcome"),
    [
        ({"damage": 2}, "Knocks out Goon A", DYING),
        ({"damage": 3}, "Would beat Goon A", DEAD),
        ({"asleep": 500}, "Wakes Goon A", UP),
    ],
)
def test_magic_missile(box, fields, warning, outcome):
    laptop(box, "Goon A", **fields)
    actions(box, "Tam", "Cast", "Magic Missile")
    box.point_at("Goon A")
    check(box, warning, "Goon A " + outcome)


def test_sleep(box):
    actions(box, "Tam", "Cast", "Sleep")
    check(box, "Goon A would sleep", "Goon A is asleep", "H")


@pytest.mark.parametrize("healer", [("Wren", "Cast", "Cure"), ("Edda", "First aid")])
def test_healing_that_wakes(box, healer):
    laptop(box, "Bron", damage=4)
    actions(box, *healer)
    check(box, "Wakes Bron", "Bron " + UP, "H")


@pytest.mark.parametrize(
    ("fields", "keys", "warning", "outcome"),
    [
        ({"damage": 4}, "avg", "Leaves 3/4: up again", UP),
        ({"asleep": 500}, "low", "Leaves 1/4: up again", UP),
    ],
)
def test_the_gms_hurt_and_heal(box, fields, keys, warning, outcome):
    laptop(box, "Bron", **fields)
    actions(box, "Bron")
    box.run(keys)
    check(box, warning, "Bron " + outcome)


def test_healing_the_dead_a_little(box):
    laptop(box, "Bron", damage=5)
    actions(box, "Bron")
    assert "Leaves 4/4: out" in box.run("avg")
    box.run("ok")
    check(box, "Bron is dead", "Bron " + DYING)


def test_a_blow_that_wakes(box):
    laptop(box, "Goon A", asleep=500)
    actions(box, "Isa", "Attack")
    assert "wakes them" in box.point_at("Goon A")
    box.run("ok")
    check(box, "helpless", "Goon A " + UP)


def test_time_and_rest_that_wake(box):
    laptop(box, "Bron", damage=4, bandaged=True)
    laptop(box, "Isa", asleep=500)
    assert "Wakes" not in menu(box, "adv")
    assert "Wakes Isa" in box.run("down down")
    assert "Bron" not in box.run("ok down")
    box.run("up")
    check(box, "Wakes Bron and Isa", "Bron and Isa are up again")


@pytest.mark.parametrize("make", [party, fight])
def test_fix_in_a_clash(make):
    box = make()
    for keys, warning, outcome in (
        ("low low", "Puts Kai out", "Kai is out, terrified"),
        ("up", "Brings back Kai", "Kai " + UP),
    ):
        box.home()
        box.choose("Kai")
        box.run("low ok " + keys)
        check(box, warning, outcome)


def test_edit_in_a_clash_leaves_a_board_that_knows():
    box = fight()
    box.choose("Kai")
    box.run("low ok down down ok ok")
    box.choose("Kai")
    box.run("adv ok low")
    check(box, "Puts Kai out", "Kai is out, terrified")
    assert "OK: end the fight" in box.run("ok")


@pytest.mark.parametrize(
    ("keys", "warning"),
    [("ok", "Brings back Kai"), ("down", "and get up"), ("back adv", "Everyone rests 1 up")],
)
def test_advancing_and_resting_in_clash(keys, warning):
    box = party()
    laptop(box, "Kai", lost_brave=6)
    assert logged(box).endswith("; Kai is out, terrified.")
    box.choose("Kai")
    box.run(keys)
    check(box, warning, "Kai " + UP)
