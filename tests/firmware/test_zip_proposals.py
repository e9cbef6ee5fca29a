"""What a fight proposes, whoever comes, goes or changes."""

import pytest

from shared_rules.core.record import Record
from shared_rules.text.sentences import sentence
from shared_rules.text.words import Names
from shared_rules.zip.fields import FIGHT
from tests.firmware.zip_party import (
    actions,
    arrive,
    edit,
    laptop,
    logged,
    menu,
    remove,
    said,
    sample,
    shelve,
    start,
    stop,
)  # fmt: skip

MISSES = "T" * 40


@pytest.fixture
def box():
    return sample()


def attack_with_the_spare(box, name="Bron"):
    start(box, name)
    box.choose(name)
    box.run("low ok", MISSES)


def finish_round(box, number):
    while box.home().startswith(f"Round {number}"):
        box.run("ok", MISSES)


def weapon_used(box):
    box.run("ok", MISSES)
    return box.records()[-1].facts["weapon"]


def test_a_new_fight_starts_with_the_main_weapon(box):
    attack_with_the_spare(box)
    stop(box)
    start(box)
    assert weapon_used(box) == "sword"


@pytest.mark.parametrize("by", ["box", "laptop"])
@pytest.mark.parametrize("same_fight", [False, True])
def test_a_new_weapon_is_the_one_proposed(box, by, same_fight):
    attack_with_the_spare(box)
    finish_round(box, 1) if same_fight else stop(box)
    edit(box, "Bron", "Weapon", "axe") if by == "box" else laptop(box, "Bron", weapon="axe")
    assert logged(box).endswith("changed Bron: weapon axe.")
    box.home() if same_fight else start(box)
    if same_fight and by == "box":
        box.point_at("OK")
    assert weapon_used(box) == "axe"


def test_the_dl_of_a_shot_lasts_for_one_fight_and_one_weapon(box):
    for forget in (lambda: stop(box), lambda: laptop(box, "Isa", spare="bow")):
        start(box, "Isa")
        box.choose("Isa")
        box.run("low avg ok", MISSES)
        assert box.named("Isa").shot_level == "high"
        forget()
        assert box.named("Isa").shot_level == "average"


def test_the_proposal_follows_an_edit_made_in_the_menus_above_it(box):
    start(box)
    edit(box, "Goon A", "Armor", "mail")
    box.home()
    assert "1 damage" in box.point_at("OK")
    box.run("ok", "HH")
    assert box.named("Goon A").damage == 1


def test_a_swap_does_not_outlive_the_weapon(box):
    start(box)
    box.choose("Bron")
    box.run("low adv ok adv")
    box.choose("Spare")
    box.choose("none")
    box.run("back back back")
    assert weapon_used(box) == "sword"


def test_cast_does_not_outlive_the_magic(box):
    edit(box, "Tam", "Specialization", "Warrior")
    assert "Tam has no magic" in box.run("back ok")


@pytest.mark.parametrize("weapon", ["axe", "crossbow", "greatsword"])
def test_the_proposal_names_the_weapon_and_a_result_the_way_out(box, weapon):
    laptop(box, "Bron", weapon=weapon, spare="")
    assert weapon in start(box)
    assert box.run("avg").split("\n")[-1].split()[:2] == [weapon, "DOWN:"]
    assert box.run("down").startswith("Round 1")


def test_a_warning_hides_neither_the_weapon_nor_the_damage(box):
    box.battery = 3200
    assert "sword" in start(box)
    box.run("ok", "HH")
    for words in ("HIT", "Goon A 3/4", "Battery low", "sword", "DOWN: roster"):
        assert words in box.text


@pytest.mark.parametrize("take_off", [remove, shelve])
def test_nobody_inherits_a_grudge_with_a_place(box, take_off):
    start(box)
    box.choose("Bron")
    box.point_at("Goon B")
    box.run("ok", MISSES)
    take_off(box, "Goon B")
    arrive(box, "Ogre", npc=True)
    finish_round(box, 1)
    assert "OK: Bron>Goon A" in box.text


DEPARTURES = {
    "removed": lambda box: remove(box, "Goon A"),
    "shelved": lambda box: shelve(box, "Goon A"),
    "replaced by a hero": lambda box: (remove(box, "Goon A"), arrive(box, "Pia")),
    "turned": lambda box: edit(box, "Goon A", "Played by"),
    "turned on the laptop": lambda box: laptop(box, "Goon A", npc=False),
}


@pytest.mark.parametrize("go", DEPARTURES.values(), ids=DEPARTURES)
@pytest.mark.parametrize("from_format_1", [False, True])
def test_the_side_that_started_keeps_the_lead(box, go, from_format_1):
    start(box, "Goon A")
    if from_format_1:
        vars(box.state.fight).pop("lead", None)
    finish_round(box, 1)
    go(box)
    box.home()
    assert "OK: Goon B" in box.point_at("OK")


def heal(box, name):
    actions(box, name)
    box.run("avg ok")


CHANGES = {
    "a foe is added": lambda box: menu(box, "low low"),
    "a hero is made": lambda box: menu(box, "ok ok ok ok"),
    "someone comes from the laptop": lambda box: arrive(box, "Pia"),
    "someone joins": lambda box: actions(box, "Edda", "Join"),
    "someone is healed": lambda box: heal(box, "Isa"),
    "the laptop heals": lambda box: laptop(box, "Isa", damage=0),
    "someone gets tougher": lambda box: (edit(box, "Isa", "Toughness"), box.run("up ok")),
    "someone wakes": lambda box: actions(box, "Goon B", "Wakes"),
    "time wakes someone": lambda box: menu(box, "adv down ok ok"),
    "the last foe is removed": lambda box: remove(box, "Goon A"),
    "the last foe leaves": lambda box: actions(box, "Goon A", "Leave"),
    "the last foe falls": lambda box: laptop(box, "Goon A", damage=4),
    "the last foe turns": lambda box: edit(box, "Goon A", "Played by"),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_the_round_number_never_goes_back(box, change):
    actions(box, "Edda", "Keep out")
    laptop(box, "Isa", damage=4)
    laptop(box, "Wren", conjured=True)  # or Isa would be cured in the first round
    laptop(box, "Goon B", asleep=500)
    start(box)
    finish_round(box, 1)
    head = len(box.records())
    change(box)
    assert len(box.records()) == head + 1
    assert box.run("reboot").startswith("Round 2")


def test_keeping_out_lasts_until_they_join_and_leaving_for_one_fight(box):
    actions(box, "Edda", "Keep out")
    assert logged(box) == "Edda kept out of the fighting."
    start(box)
    actions(box, "Isa", "Leave")
    assert logged(box) == "Isa left the fight."
    for _ in range(2):
        stop(box)
        start(box)
        assert [one.name for one in box.state.places if one.away] == ["Edda"]
    menu(box)
    box.choose("End the scene")
    assert box.named("Edda").away
    actions(box, "Edda", "Join")
    assert not box.named("Edda").away


def test_a_departure_stored_in_format_1_is_told_truly(box):
    old = Record({"kind": "leave", "who": 4}, [(4, "away", False, True)])
    assert sentence(old, Names({4: "Bron"}, old)) == "Bron withdrew from the fighting."
    box.referee.commit(old)
    box.referee.commit(Record({"kind": "fight", "who": 5}, [(FIGHT, "round", 0, 1)]))
    box.referee.commit(Record({"kind": "leave", "who": 5}, [(5, "away", False, True)]))
    box.referee.commit(Record({"kind": "fight_end", "rounds": 1}, [(FIGHT, "round", 1, 0)]))
    menu(box)
    box.choose("Log")
    assert "Isa left the fight" in box.run("up")
    box.run("up up")
    assert "Bron kept out" in said(box)


@pytest.mark.parametrize(("key", "limit"), [("low", -9), ("adv", 99)])
def test_the_box_and_the_laptop_allow_the_same_toughness(box, key, limit):
    edit(box, "Bron", "Toughness")
    box.run(f"{key} " * 25 + "ok")
    bron = box.named("Bron")
    assert bron.toughness == limit
    laptop(box, "Isa", toughness=limit)
    beyond = limit + (1 if limit > 0 else -1)
    error, _ = box.ask("edit", ((bron.handle, "toughness", limit, beyond),))
    assert error
