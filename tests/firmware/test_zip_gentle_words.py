"""Foes are knocked out or beaten, where heroes are dying or dead. The records are the same."""

import pytest

from tests.firmware.zip_party import actions, laptop, menu, said, sample, start


@pytest.mark.parametrize(
    ("name", "damage", "warning", "told", "row"),
    [
        ("Goon A", 4, "4/4: out", "Goon A is knocked out", "Goon A KO"),
        ("Goon A", 5, "5/4: beaten", "Goon A is beaten", "Goon A BEATEN"),
        ("Tam", 4, "4/4: out", "Tam is dying", "Tam DYING"),
        ("Tam", 5, "5/4: dead", "Tam is dead", "Tam DEAD"),
    ],
)
def test_the_warning_the_result_the_roster_and_the_log_agree(name, damage, warning, told, row):
    box = sample()
    laptop(box, name, attribute="")
    actions(box, name)
    box.run("low" + " up" * (damage - 1))
    assert warning in said(box)
    box.run("ok")
    assert told in said(box)
    assert box.records()[-1].facts["condition"] == ("dying" if damage == 4 else "dead")
    box.home()
    box.point_at(name)
    assert row in said(box)
    menu(box)
    box.choose("Log")
    assert told in said(box)


def test_the_log_knows_a_foe_who_has_gone():
    box = sample()
    actions(box, "Goon A")
    box.run("low up up up up ok")
    actions(box, "Goon A", "Remove")
    box.run("ok")
    menu(box)
    box.choose("Log")
    box.run("high")
    assert "Goon A is beaten" in said(box)


def test_a_blow_that_would_kill_a_hero_still_says_so():
    box = sample()
    laptop(box, "Bron", damage=3, armor="none", shield=False, attribute="")
    start(box, "Goon A")
    assert "would kill" in box.text
    assert "KILLED" in box.run("ok", "HH")
