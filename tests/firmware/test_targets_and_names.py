"""Where the cursor starts, what a row says, and who may have which name."""

import itertools

import pytest

from shared_rules.zip.fields import ZipCharacter
from tests.firmware.clash_party import fight, party
from tests.firmware.zip_party import (
    actions,
    arrive,
    edit,
    laptop,
    menu,
    pointed_at,
    remove,
    said,
    sample,
    shelve,
    start,
)  # fmt: skip
from zipbox_device.zip.rows import roster_row

CURE, AID = ("Wren", "Cast", "Cure"), ("Edda", "First aid")
SLEEP, MISSILE = ("Tam", "Cast", "Sleep"), ("Tam", "Cast", "Magic")
BLESS, CURSE = ("Wren", "Cast", "Bless"), ("Wren", "Cast", "Curse")
DYING, ASLEEP = {"damage": 4}, {"asleep": 500}


@pytest.fixture
def box():
    return sample()


@pytest.mark.parametrize(
    ("way", "table", "first"),
    [
        (CURE, {"Bron": {"damage": 1}, "Tam": DYING}, "Tam"),
        (CURE, {"Bron": DYING | {"bandaged": True}, "Tam": DYING}, "Tam"),
        (CURE, {"Bron": {"damage": 1}, "Isa": {"damage": 3}, "Goon A": DYING}, "Isa"),
        (AID, {"Bron": {"damage": 1}, "Tam": DYING}, "Tam"),
        (AID, {"Bron": DYING | {"treated": True}, "Isa": {"damage": 1}}, "Isa"),
        (SLEEP, {"Goon A": DYING}, "Goon B"),
        (SLEEP, {"Goon A": ASLEEP}, "Goon B"),
        (SLEEP, {"Goon A": DYING, "Goon B": ASLEEP}, "Something else"),
        (MISSILE, {"Goon A": DYING}, "Goon B"),
        (MISSILE, {"Goon A": DYING, "Goon B": ASLEEP}, "Goon B"),
        (MISSILE, {"Goon A": {"damage": 5}, "Goon B": {"damage": 5}}, "Something else"),
        (BLESS, {"Bron": DYING, "Isa": {"blessed": True}}, "Tam"),
        (CURSE, {"Goon A": {"cursed": True}}, "Goon B"),
        (CURSE, {"Goon A": DYING}, "Goon B"),
        (CURSE, {"Goon A": {"damage": 5}, "Goon B": {"damage": 5}}, "Something else"),
    ],
)
def test_the_cursor_starts_on_the_likeliest(box, way, table, first):
    for name, fields in table.items():
        laptop(box, name, **fields)
    actions(box, *way)
    assert pointed_at(box).startswith(first)
    assert "went wrong" not in box.run("ok")


@pytest.mark.parametrize("way", [SLEEP, MISSILE, CURSE])
def test_the_cursor_passes_over_a_foe_who_is_away(box, way):
    actions(box, "Goon A", "Keep out")
    actions(box, *way)
    assert pointed_at(box).startswith("Goon B")


def test_sleep_on_the_dying_is_refused_and_leaves_them_dying(box):
    laptop(box, "Goon A", **DYING)
    actions(box, *SLEEP, "Goon A")
    assert "Goon A is unconscious already" in said(box)
    box.run("ok ok", "H")
    box.point_at("Goon A")
    assert pointed_at(box) == "Goon A KO"


def test_no_roster_row_cuts_a_word():
    marks = {"Asleep", "Bless", "Curse", "Both", "Away", "Zz", "+", "-", "+-", "x"}
    flags = ("asleep", "blessed", "cursed", "away", "bandaged")
    for name, toughness in itertools.product(("Al", "Wwwwwwwww"), (0, 8, 99)):
        for hurt, *values in itertools.product((-4, -1, 0, 1), *[(0, 1)] * len(flags)):
            who = ZipCharacter(4)
            vars(who).update(zip(flags, values, strict=True), name=name, toughness=toughness)
            who.damage = toughness + 4 + hurt
            row = roster_row(who)
            shown, health, *mark = row.split()
            assert len(row) <= 20 and shown == name and set(mark) <= marks, row
            assert health in ("DYING", "OUT", "DEAD", f"{who.damage}/{toughness + 4}")
            assert mark or hurt >= 0 or not any(values[:4])


def test_the_title_of_a_long_list_of_actions_is_whole(box):
    laptop(box, "Tam", **ASLEEP)
    start(box)
    assert actions(box, "Tam").split("\n")[0].split() == ["Tam", "0/4", "Asleep", "1/2"]


def test_no_clash_row_cuts_a_name():
    box = fight(("Wwwwwwwww",), ("Mmmmmmmmm",), power=20)
    assert "Wwwwwwwww 20 20 0" in said(box)
    box.choose("Www")
    box.run("low up up up up up ok low low ok ok")  # Fix: Inventiveness to 0
    assert box.named("Wwwwwwwww").lost_inventiveness == 6
    assert "Wwwwwwwww" in box.text


def spell(box, name):
    keys = ["down " * "abcdefghijklmnopqrstuvwxyz ".index(letter) for letter in name]
    box.run("low " + " adv ".join(keys) + " ok")
    return said(box)


@pytest.mark.parametrize("other", ["Bea", "BEA", "bea"])
@pytest.mark.parametrize("game", ["zip", "clash"])
def test_a_name_cannot_be_given_twice(box, other, game):
    clash = {"role": "warrior", "brave": 5, "compassion": 5, "power": 5, "inventiveness": 5}
    arrive(box, other, **({"game": game} | clash if game == "clash" else {}))
    head = len(box.records())
    menu(box, "ok ok ok")
    assert "called Bea" in spell(box, "bea")
    edit(box, "Bron", "Name")
    assert "called Bea" in spell(box, " bea ")
    menu(box, "up ok")
    for keys in ("low ok", "avg ok"):
        box.home()
        box.run(keys)
        assert "called Bea" in spell(box, "bea")
    assert [record.kind for record in box.records()[head:]] == ["game"]


def test_a_name_that_the_display_shows_for_another_is_taken(box):
    arrive(box, "Beatrix the Bold", label="Bea")
    edit(box, "Bron", "Name")
    assert "called Bea" in spell(box, "bea")


def test_ok_alone_gives_every_hero_a_name_of_their_own(box):
    arrive(box, "GARRICK")
    for _ in range(20):
        menu(box, "ok ok ok ok")
    assert len({one.name.lower() for one in box.state.roster("zip")}) == 28


def rename(box, name):
    edit(box, name, "Name", "")


def foes(box):
    return [one.name for one in box.state.roster("zip") if one.npc]


@pytest.mark.parametrize("give_up", [remove, shelve, rename])
def test_a_new_foe_does_not_take_over_a_name_from_this_scene(box, give_up):
    give_up(box, "Goon B")
    box.run("reboot")
    menu(box, "low low")
    assert "Goon C" in foes(box) and "Goon B" not in foes(box)
    menu(box)
    box.choose("End the scene")
    menu(box, "low avg")
    assert foes(box) == ["Goon A", "Goon B"]


def test_foes_keep_coming_past_z(box):
    seen = []
    for _ in range(30):
        menu(box, "low down low")
        seen += foes(box)[2:]
        shelve(box, seen[-1])
    assert seen[:3] + seen[-4:] == [
        "Goblin", "Goblin A", "Goblin B", "Goblin Z", "Goblin AA", "Goblin AB", "Goblin AC",
    ]  # fmt: skip


def test_a_new_villain_is_not_offered_a_name_from_this_fight():
    box = fight(("Kai",), ("Vex", "Nyx"))
    box.choose("Vex")
    box.choose("Flee")
    box.run("ok adv")
    box.choose("Those not")
    box.choose("Remove")
    assert "Vex" not in box.run("ok ok adv avg ok")
    assert "Vex" in party(("Kai",), ()).run("avg ok")
