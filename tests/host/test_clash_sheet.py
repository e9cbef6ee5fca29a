"""A temper and the stat cap in a campaign's files."""

import pytest

from shared_rules.core.subjects import WORLD, World
from zipbox.clash.sheet import SHEET
from zipbox.errors import Mistake
from zipbox.sheets.fields import character
from zipbox.toml.forms import Form

SHEET_KEYS = {"role": "warrior", "brave": 1, "compassion": 1, "power": 17, "inventiveness": 1}


def read(**keys):
    return SHEET.read(Form(SHEET_KEYS | keys, ""), World(WORLD))


def test_a_temper_is_optional_and_must_be_known():
    assert (read()["temper"], read(temper="Cunning")["temper"]) == ("", "cunning")
    with pytest.raises(Mistake, match="temper"):
        read(temper="sleepy")


def test_the_cap_holds_a_new_hero_but_not_a_villain():
    world, who = World(WORLD), character(read() | {"game": "clash"})
    assert not SHEET.against_options(who, world)
    world.stat_cap = 8
    assert "above 8" in SHEET.against_options(who, world)[0]
    who.npc = True
    assert not SHEET.against_options(who, world)
