"""The stock foes and kits make fights in which both sides can be hurt."""

from itertools import product

import pytest

from shared_rules.zip import bestiary, tables
from shared_rules.zip.combat import AttackPlan
from tests.zip_lineups import BOSSES, stock_hero, world_of

SETTINGS = ("fantasy", "cyberpunk")
FOES = [
    pytest.param(setting, foe, id=f"{setting} {foe.kind}")
    for setting in SETTINGS
    for foe in bestiary.FOES[setting]
]


def heroes(setting):
    """Each specialization, with each focus that changes its kit, and each attribute."""
    for name, attribute in product(
        tables.offered_specializations(world_of(setting)), tables.ATTRIBUTES
    ):
        for focus in tables.FOCUSES["cop"] if name == "cop" else [""]:
            yield stock_hero(name, attribute, focus)


def hurts(setting, one, other, weapons=None):
    weapons = weapons or [weapon for weapon in (one.weapon, one.spare) if weapon]
    return any(AttackPlan(world_of(setting), one, other, weapon).damage for weapon in weapons)


@pytest.mark.parametrize(("setting", "foe"), FOES)
def test_each_foe_can_hurt_most_heroes_and_a_boss_can_hurt_them_all(setting, foe):
    with_main = [hurts(setting, bestiary.sample(foe), one, [foe.weapon]) for one in heroes(setting)]
    assert sum(with_main) >= len(with_main) / 2
    assert all(hurts(setting, bestiary.sample(foe), one) for one in heroes(setting))


@pytest.mark.parametrize(("setting", "foe"), FOES)
def test_every_hero_can_hurt_an_ordinary_foe_and_some_can_hurt_a_boss(setting, foe):
    able = [hurts(setting, one, bestiary.sample(foe)) for one in heroes(setting)]
    assert sum(able) > len(able) / 3 if foe.kind in BOSSES else all(able)


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_boss_gets_past_the_heaviest_armor(setting):
    bosses = [foe for foe in bestiary.FOES[setting] if foe.kind in BOSSES]
    assert len(bosses) == 2
    for boss, armor in product(bosses, tables.ARMORS):
        hero = stock_hero("warrior", "vitality")
        hero.armor = armor
        assert hurts(setting, bestiary.sample(boss), hero)
