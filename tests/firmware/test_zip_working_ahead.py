"""What the box works out while it is idle spares the next press, and is never stale."""

from shared_rules.zip.outlook import Matchup
from shared_rules.zip.story import making
from tests.driver import Driver
from tests.firmware.story_table import TO_ADVENTURES
from tests.firmware.zip_party import actions, laptop, menu, sample
from tests.memory_files import MemoryFiles
from zipbox_device.ui import naming, undo


def test_the_menu_sizes_up_a_fight_before_the_press(monkeypatch):
    box = sample()
    menu(box)
    monkeypatch.setattr(Matchup, "outlook", lambda self: "deadly")
    assert "Looks easy" in box.run("high")


def test_a_fight_is_sized_up_again_after_a_change():
    box = sample()
    assert "Looks easy" in menu(box, "high")
    laptop(box, "Goon A", toughness=90)
    assert "Looks DEADLY" in menu(box, "high")


def test_the_next_card_is_made_before_the_press(monkeypatch):
    box = Driver(MemoryFiles())
    box.run(TO_ADVENTURES + " ok  ok ok")
    made, make = [], making.card
    monkeypatch.setattr(making, "card", lambda *args: made.append(args[3]) or make(*args))
    box.run("adv")
    assert box.records()[-1].facts["number"] == 2
    assert made == [2]  # counting from 0: only the one after it


def test_an_attack_that_is_still_shown_is_told_again_after_an_edit_or_in_another_language():
    box = sample()
    menu(box, "high down ok")
    assert "Goon A" in box.run("ok", coins="T").split("\n")[0] and "MISS" in box.text
    box.set_language("pt")
    assert "MISS" not in box.run("adv")
    laptop(box, "Goon A", name="Gus")
    assert "Goon A" not in box.run("adv")


def test_names_are_listed_before_the_press_and_go_with_the_last_attribute_picked(monkeypatch):
    box = sample()
    menu(box, "ok ok")
    monkeypatch.delattr(naming, "choose_name")
    first = box.run("ok")
    assert box.run("down back down ok") == first
    box.run("ok")
    assert box.named(first.split("\n")[1][1:].strip()).attribute == "agility"


def test_a_rare_step_is_put_into_words_before_undo_is_asked_for(monkeypatch):
    box = sample()
    actions(box, "Bron", "Bookmark", "a clue")
    monkeypatch.delattr(undo, "told")
    assert "Bookmark: a clue" in box.run("back")


def test_those_words_give_way_to_a_later_step_or_another_language():
    box = sample()
    actions(box, "Bron", "Bookmark", "a clue")
    box.set_language("pt")
    assert "Bron" in box.run("back") and "clue" not in box.text
    assert "Bron" not in box.run("avg back")
