"""Sheets and options, both ways."""

import itertools
from unittest.mock import patch

import pytest

from shared_rules.clash import duel
from shared_rules.core import campaign as rules
from shared_rules.text.alphabet import showable
from shared_rules.zip import bestiary, clock, creation, healing, wounds
from tests.firmware.clash_party import fight
from tests.host.laptops import (
    BRON,
    KAI,
    change,
    create,
    image_of,
    names_on,
    new_box,
    play,
    raws_on,
    undo,
    wound,
)
from zipbox.errors import Problem
from zipbox.sheets.conflicts import Conflict
from zipbox.toml.documents import Document

pytestmark = pytest.mark.usefixtures("bron")


def test_edits_on_both_sides_merge_and_comments_stay(laptop, box):
    wound(box, "Bron", 2)
    laptop.edit("bron", weapon="axe")
    outcome = laptop.sync(box)
    assert outcome.to_box == ["Bron: weapon sword -> axe"]
    assert outcome.to_laptop == ["Bron: damage 0 -> 2"]
    assert (box.named("Bron").weapon, box.named("Bron").damage) == ("axe", 2)
    assert laptop.text("bron").startswith(BRON.replace("sword", "axe").replace("= 0", "= 2"))


def test_a_sync_with_nothing_new_writes_nothing(laptop, box):
    before = image_of(box), laptop.path("bron").stat(), laptop.campaign.database.total_changes
    laptop.sync(box)
    assert before[0] == image_of(box)
    assert before[1].st_mtime_ns == laptop.path("bron").stat().st_mtime_ns
    assert before[2] == laptop.campaign.database.total_changes


@pytest.mark.parametrize("stamped", [True, False], ids=["since a sync", "since before the first"])
def test_an_editor_left_open_does_not_heal(laptop, box, stamped):
    stale = laptop.text("bron") if stamped else BRON
    wound(box, "Bron", 2)
    laptop.sync(box)
    laptop.write("bron", stale.replace("sword", "axe"))
    assert laptop.roster.find("Bron").character.damage == 2
    assert not laptop.sync(box).conflicts
    assert (box.named("Bron").weapon, box.named("Bron").damage) == ("axe", 2)
    assert laptop.sheet("bron")["damage"] == 2


def test_leaving_damage_out_does_not_heal_and_setting_it_does(laptop, box):
    wound(box, "Bron", 5)
    play(box, healing.bandage, box.named("Bron"))
    laptop.sync(box)
    laptop.write("bron", laptop.text("bron").replace("damage = 5", ""))
    laptop.sync(box)
    assert wounds.condition(box.named("Bron")) == "bandaged"
    laptop.edit("bron", damage=1)
    laptop.sync(box)
    assert (box.named("Bron").damage, box.named("Bron").bandaged) == (1, False)


@pytest.mark.parametrize(("side", "weapon"), [("box", "club"), ("laptop", "axe")])
def test_a_conflict_waits_until_it_is_settled(laptop, box, side, weapon):
    change(box, "Bron", weapon="club")
    laptop.edit("bron", weapon="axe", armor="mail")
    for _ in range(2):
        assert laptop.sync(box).conflicts == [Conflict("Bron", "weapon", "sword", "club", "axe")]
        assert (box.named("Bron").weapon, laptop.sheet("bron")["weapon"]) == ("club", "axe")
        assert box.named("Bron").armor == "mail"
    assert not laptop.sync(box, prefer=side).conflicts
    assert box.named("Bron").weapon == laptop.sheet("bron")["weapon"] == weapon
    history = (laptop.folder / "conflicts.txt").read_text()
    assert "club" in history and "axe" in history


def test_a_specialization_and_its_focus_move_together(laptop, box):
    change(box, "Bron", focus="forest")
    laptop.edit("bron", specialization="medic")
    assert [one.what for one in laptop.sync(box).conflicts] == ["specialization and focus"]


def test_with_no_base_a_difference_is_a_conflict(laptop, box, new_laptop):
    other = new_laptop()
    other.write("bron", laptop.text("bron"))
    wound(box, "Bron", 1)
    assert other.sync(box, join=True).conflicts == [
        Conflict("Bron", "damage", "not known", "1", "0")
    ]


@pytest.mark.parametrize(("side", "left"), [(None, "dying"), ("box", "dying"), ("laptop", "dead")])
def test_a_merge_that_would_kill_asks(laptop, box, side, left):
    wound(box, "Bron", 5)
    laptop.edit("bron", attribute="strength")
    (conflict,) = laptop.sync(box).conflicts
    assert "kill" in conflict.what
    assert bool(laptop.sync(box, prefer=side).conflicts) == (side is None)
    assert wounds.condition(box.named("Bron")) == left


def test_a_sheet_may_say_outright_that_someone_is_dead(laptop, box):
    laptop.edit("bron", damage=9)
    assert not laptop.sync(box).conflicts
    assert box.named("Bron").damage == 9


def test_a_dry_run_tells_all_and_changes_nothing(laptop, box):
    wound(box, "Bron", 1)
    create(box, "Isa")
    laptop.edit("bron", weapon="axe")
    before = image_of(box), laptop.text("bron"), list(laptop.campaign.database.iterdump())
    told = laptop.sync(box, dry_run=True)
    assert before == (image_of(box), laptop.text("bron"), list(laptop.campaign.database.iterdump()))
    assert laptop.stems() == ["bron"]
    assert told == laptop.sync(box)


def test_a_change_of_mind_after_a_cut_sync_is_kept(laptop, box):
    for cut in itertools.count():
        laptop.edit("bron", weapon="axe")
        try:
            laptop.sync(box, cut=cut)
            break
        except Problem:
            box.run("reboot")
        laptop.edit("bron", weapon="sword")
        assert not laptop.sync(box).conflicts
        assert box.named("Bron").weapon == "sword"
    assert cut > 10


def test_play_between_the_merge_and_the_edit_is_kept(laptop, box, monkeypatch):
    def save_while_playing(self, changes, save=Document.save):
        if not box.named("Bron").damage:
            wound(box, "Bron", 1)
            change(box, "Bron", weapon="club")
        return save(self, changes)

    laptop.edit("bron", weapon="axe", armor="mail")
    monkeypatch.setattr(Document, "save", save_while_playing)
    assert [one.what for one in laptop.sync(box).conflicts] == ["weapon"]
    assert (box.named("Bron").armor, laptop.sheet("bron")["damage"]) == ("mail", 1)


def test_a_sheet_saved_during_a_sync_is_not_overwritten(laptop, box, monkeypatch):
    def save_late(self, changes, save=Document.save):
        laptop.edit("bron", armor="mail")
        return save(self, changes)

    wound(box, "Bron", 1)
    monkeypatch.setattr(Document, "save", save_late)
    laptop.sync(box)
    monkeypatch.undo()
    laptop.sync(box)
    assert (box.named("Bron").armor, laptop.sheet("bron")["damage"]) == ("mail", 1)


def test_a_missing_sheet_is_written_again(laptop, box):
    laptop.path("bron").unlink()
    laptop.path("campaign").unlink()
    laptop.sync(box)
    assert (names_on(box), laptop.sheet("bron")["weapon"]) == (["Bron"], "sword")
    assert laptop.path("campaign").exists()


def test_an_emptied_options_file_takes_nothing_away(laptop, box):
    for text in ("[weapons.pike]\ndamage = 2", ""):
        laptop.write("campaign", text)
        laptop.sync(box)
        assert box.state.world.weapons == (("pike", 2, False),)
        assert "pike" in laptop.sheet("campaign")["weapons"]


def test_removal_on_the_box_shelves_the_sheet_and_undo_brings_it_back(laptop, box):
    wound(box, "Bron", 1)
    play(box, rules.remove, box.named("Bron"))
    laptop.edit("bron", weapon="axe")
    laptop.sync(box)
    assert names_on(box) == []
    assert laptop.sheet("bron").items() >= {"on_box": False, "damage": 1, "weapon": "axe"}.items()
    undo(box)
    laptop.sync(box)
    assert (laptop.sheet("bron")["on_box"], box.named("Bron").weapon) == (True, "axe")


def test_removal_on_the_laptop_reaches_the_box_and_can_be_taken_back(laptop, box):
    laptop.remove("Bron")
    laptop.sync(box)
    assert (names_on(box), laptop.stems(), laptop.roster.members) == ([], [], [])
    laptop.path("removed/bron").rename(laptop.path("bron"))
    laptop.sync(box)
    assert names_on(box) == ["Bron"]


@pytest.mark.parametrize(("side", "left"), [("box", ["Bron"]), ("laptop", [])])
def test_removing_someone_who_has_been_played_since_asks(laptop, box, side, left):
    laptop.remove("Bron")
    wound(box, "Bron", 1)
    assert [one.what for one in laptop.sync(box).conflicts] == ["removal"]
    assert names_on(box) == ["Bron"]
    laptop.sync(box, prefer=side)
    assert names_on(box) == [one.character.name for one in laptop.roster.members] == left


def test_foes_that_go_with_the_scene_get_no_sheet(laptop, box):
    play(box, creation.add_foes, bestiary.FOES["fantasy"][0], 3)
    laptop.sync(box)
    play(box, clock.end_scene)
    laptop.sync(box)
    assert laptop.stems() == ["bron"]


def test_a_library_may_be_larger_than_the_box(laptop, box):
    for number in range(50):
        laptop.write(f"foe{number}", f'name = "Foe {number}"\nnpc = true\non_box = false')
    assert laptop.sync(box).to_box == []
    assert len(laptop.roster.members) == 51
    for number in range(32):
        laptop.edit(f"foe{number}", on_box=True)
    (problem,) = laptop.sync(box).problems
    assert "no room for Foe 9." in problem
    laptop.edit("foe0", on_box=False)
    assert not laptop.sync(box).problems
    assert "Foe 9" in names_on(box)


def test_a_wiped_box_goes_on_where_the_old_one_was(laptop, box):
    laptop.write("campaign", "own_coins = true\n[weapons.Halberd]\ndamage = 3")
    laptop.edit("bron", weapon="halberd")
    play(box, clock.advance, 60)
    wound(box, "Bron", 5)
    play(box, healing.bandage, box.named("Bron"))
    laptop.sync(box)
    wiped = new_box(2)
    assert not laptop.sync(wiped).conflicts
    assert wiped.state.as_changes() == box.state.as_changes()


def test_a_restored_flash_does_not_heal_and_its_new_play_counts(laptop, box):
    image = image_of(box)
    wound(box, "Bron", 2)
    laptop.sync(box)
    restored = new_box(2, image)
    change(restored, "Bron", armor="mail")
    assert not laptop.sync(restored).conflicts
    assert (restored.named("Bron").damage, laptop.sheet("bron")["armor"]) == (2, "mail")


def test_several_boxes_keep_each_other_up_to_date(laptop, box):
    second = new_box(2)
    laptop.sync(second)
    wound(box, "Bron", 1)
    change(second, "Bron", armor="mail")
    for either in (box, second, box):
        assert not laptop.sync(either).conflicts
    assert box.state.as_changes() == second.state.as_changes()
    assert (box.named("Bron").damage, box.named("Bron").armor) == (1, "mail")


def test_a_second_laptop_gets_everything_and_can_edit(laptop, box, new_laptop):
    laptop.write("campaign", '[races.elf]\nattribute = "agility"\n[specializations.monk]')
    laptop.write("isa", 'name = "Isa"\nrace = "Elf"\nspecialization = "monk"')
    laptop.sync(box)
    other = new_laptop()
    other.sync(box)
    other.edit("isa", weapon="bow")
    other.edit("campaign", meet=False)
    assert not other.sync(box).problems
    laptop.sync(box)
    assert (laptop.sheet("isa")["weapon"], laptop.sheet("campaign")["meet"]) == ("bow", False)
    assert box.named("Isa").attribute == "agility"


def test_options_merge_by_field(laptop, box):
    play(box, rules.next_value, "heroes_survive")
    laptop.write("campaign", laptop.text("campaign") + "\n[Options]\nMinimum_Damage = 1 # ours\n")
    laptop.sync(box)
    assert (box.state.world.minimum_damage, laptop.sheet("campaign")["heroes_survive"]) == (1, True)
    play(box, rules.next_value, "minimum_damage")
    laptop.sync(box)
    assert "Minimum_Damage = 0 # ours" in laptop.text("campaign")


def test_edits_to_someone_in_a_live_clash_wait(new_laptop):
    laptop, box = new_laptop(), fight(seed=2)
    laptop.sync(box)
    laptop.edit("kai", brave=9)
    before = raws_on(box)
    assert laptop.sync(box).waiting == [("Kai", "Clash")]
    assert raws_on(box) == before
    play(box, duel.end)
    laptop.sync(box)
    assert box.named("Kai").brave == 9


def test_names_stay_whole_and_the_box_tells_them_apart(laptop, box, new_laptop):
    names = ["Guardsman Alpha", "Guardsman Beta", "Борис", "李小龍", "Åsa", "🐉", "Bron", "../CON"]
    names += ["Anastasiadou", "Anastasiadis", "\u200d"]
    for number, name in enumerate(names):
        laptop.write(f"new{number}", f'name = "{name}"')
    laptop.sync(box)
    labels = [one.short_name() for one in box.state.roster("zip")]
    assert len(set(labels)) == len(names) + 1
    assert all(0 < len(label) <= 9 and all(map(showable, label)) for label in labels)
    assert {"Boris", "Åsa", "Bron", "Bron 2", "Guar Beta", "Anas~adou"} <= set(labels)
    other = new_laptop()
    other.sync(box)
    assert sorted(other.sheet(stem)["name"] for stem in other.stems()) == sorted([*names, "Bron"])


def test_the_largest_sheet_can_be_replaced_by_another(laptop, box):
    for letter in "🐉🐺":
        laptop.edit("bron", name=letter * 100, focus=letter * 60, note=letter * 625)
        assert not laptop.sync(box).problems
        assert box.named(letter * 100).note == letter * 625
    laptop.edit("bron", on_box=False)
    laptop.sync(box)
    assert names_on(box) == []


@pytest.mark.parametrize(("side", "left"), [(None, "wounded"), ("laptop", "dying")])
def test_a_merge_that_would_knock_out_asks(laptop, box, side, left):
    wound(box, "Bron", 4)
    laptop.edit("bron", toughness=-1)
    (conflict,) = laptop.sync(box).conflicts
    assert "put them out" in conflict.what
    laptop.sync(box, prefer=side)
    assert wounds.condition(box.named("Bron")) == left


def test_a_merge_that_would_put_a_clash_fighter_out_asks(laptop, box):
    laptop.write("kai", KAI)
    laptop.sync(box)
    change(box, "Kai", lost_power=4)
    laptop.edit("kai", power=4)
    (conflict,) = laptop.sync(box).conflicts
    assert ("put them out" in conflict.what, box.named("Kai").power) == (True, 6)
    assert not laptop.sync(box, prefer="box").conflicts
    assert (laptop.sheet("kai")["power"], box.named("Kai").lost_power) == (6, 4)


def test_an_edit_that_the_box_adds_to_is_not_taken_for_play(laptop, box):
    change(box, "Bron", spare="knife")
    change(box, "Bron", wielded="knife")
    laptop.edit("bron", weapon="axe")
    with patch("zipbox.sync.run._MOST_ROUNDS", 1):  # so that it never sees its edit arrive
        laptop.sync(box)
    assert box.named("Bron").wielded == ""
    laptop.edit("bron", weapon="club")
    assert not laptop.sync(box).conflicts
    assert box.named("Bron").weapon == "club"


@pytest.mark.parametrize("comes_back", [False, True])
def test_an_open_conflict_outlasts_their_leaving_the_box(laptop, box, bron, comes_back):
    change(box, "Bron", weapon="club")
    laptop.edit("bron", weapon="axe", on_box=False)
    assert laptop.sync(box).conflicts and not names_on(box)
    laptop.edit("bron", on_box=comes_back)
    for _ in range(2):
        assert [(one.box, one.laptop) for one in laptop.sync(box).conflicts] == [("club", "axe")]
    laptop.sync(box, prefer="box")
    assert laptop.sheet("bron")["weapon"] == "club"
