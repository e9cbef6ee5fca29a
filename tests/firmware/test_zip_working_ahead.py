"""What the box works out while it is idle spares the next press, and is never stale."""

from shared_rules.zip.outlook import Matchup
from shared_rules.zip.story import making
from tests.driver import Driver
from tests.firmware.story_table import TO_ADVENTURES
from tests.firmware.zip_party import laptop, menu, sample
from tests.memory_files import MemoryFiles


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
