"""The box's word on how a fight looks. tests/bench/fights.py is the large run."""

from random import Random

import pytest

from shared_rules.zip import bestiary
from shared_rules.zip.outlook import Matchup
from tests.zip_lineups import stock_hero, wins_by_outlook, world_of
from zipbox.zip.trials import MOST_ROUNDS, fight_out

WORLD = world_of("fantasy")


def foes(kind, count=1):
    return [bestiary.sample(bestiary.foe_of(WORLD, kind)) for _ in range(count)]


def party(*specializations):
    return [stock_hero(name, "agility") for name in specializations]


def test_easy_fair_and_deadly_fights_are_won_as_often_as_promised():
    fought = wins_by_outlook(seed=404, lineups=400, each=2)
    won = {}
    for looks in ("easy", "fair", "deadly"):
        results = [one.won for one in fought if one.looks == looks]
        assert len(results) > 100
        won[looks] = sum(results) / len(results)
    assert won["easy"] >= 0.95 and 0.65 <= won["fair"] <= 0.9 and won["deadly"] < 0.5


def test_more_foes_never_look_easier():
    heroes = party("warrior", "thief", "wizard")
    looks = [Matchup(WORLD, heroes, foes("goblin", count)).outlook() for count in range(1, 12)]
    assert list(dict.fromkeys(looks)) == ["easy", "fair", "deadly"]
    assert looks == sorted(looks, key=["easy", "fair", "deadly"].index)


def test_wounds_and_spent_magic_count():
    heroes = party("cleric", "thief")
    assert Matchup(WORLD, heroes, foes("zombie", 3)).outlook() == "easy"
    heroes[0].conjured = True
    assert Matchup(WORLD, heroes, foes("zombie", 3)).outlook() == "deadly"
    heroes = party("warrior", "ranger")
    assert Matchup(WORLD, heroes, foes("goon")).outlook() == "easy"
    heroes[0].damage = heroes[1].damage = 3
    assert Matchup(WORLD, heroes, foes("goon")).outlook() != "easy"


def test_one_hit_foes_count():
    world, ogres = world_of("fantasy"), foes("ogre", 3)
    for ogre in ogres:
        ogre.group = 2
    heroes = party("cleric", "thief", "ranger", "medic")
    assert Matchup(world, heroes, ogres).outlook() == "deadly"
    world.one_hit_foes = True
    assert Matchup(world, heroes, ogres).outlook() == "easy"


@pytest.mark.parametrize(
    ("second", "is_safe"), [("medic", True), ("wizard", False), ("warrior", False)]
)
def test_a_foe_whom_nobody_can_hurt_is_named_and_deadly(second, is_safe):
    dragon = foes("dragon")
    matchup = Matchup(WORLD, party("thief", second), dragon)
    assert matchup.foes.safe == dragon * is_safe and not matchup.heroes.safe
    assert not is_safe or matchup.outlook() == "deadly"


def test_a_fight_in_which_nobody_can_be_hurt_is_given_up():
    people = party("thief") + foes("goon")
    people[0].armor = people[1].armor = "mail"
    trial = fight_out(WORLD, people, Random(1))
    assert (trial.won, trial.lost, trial.rounds) == (False, False, MOST_ROUNDS)
