"""Stock heroes and foes, off the box, and fights between them."""

from random import Random
from typing import NamedTuple

from shared_rules.zip import bestiary, creation, tables
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from shared_rules.zip.outlook import Matchup
from zipbox.zip.trials import fight_out

BOSSES = ("ogre", "dragon", "hitman", "cyborg")


def world_of(setting):
    world = ZipWorld(0)
    world.setting = setting
    return world


def stock_hero(specialization, attribute, focus=""):
    who = ZipCharacter(0)
    who.specialization, who.attribute, who.focus = specialization, attribute, focus
    who.weapon, who.spare, who.armor, who.shield = creation.kit(specialization, focus)
    return who


def lineup(chance):
    """The world, two to four stock heroes, and foes as a GM might add them: one or two kinds."""
    world = world_of(chance.choice(("fantasy", "cyberpunk")))
    heroes = []
    for _ in range(chance.randint(2, 4)):
        name = chance.choice(tables.offered_specializations(world))
        focus = chance.choice(tables.FOCUSES.get(name, [""]))
        heroes.append(stock_hero(name, chance.choice(tables.ATTRIBUTES), focus))
    foes = []
    for foe in chance.sample(bestiary.FOES[world.setting], chance.choice((1, 1, 2))):
        count = 1 if foe.kind in BOSSES else chance.randint(1, 2 if foes else 4)
        foes += [bestiary.sample(foe) for _ in range(count)]
    return world, heroes, foes


class Fought(NamedTuple):
    setting: str
    heroes: int
    looks: str
    won: bool


def wins_by_outlook(seed, lineups, each):
    """Plays each of so many line-ups `each` times."""
    chance, fought = Random(seed), []
    for _ in range(lineups):
        world, heroes, foes = lineup(chance)
        looks = Matchup(world, heroes, foes).outlook()
        for _ in range(each):
            won = fight_out(world, heroes + foes, chance).won
            fought.append(Fought(world.setting, len(heroes), looks, won))
    return fought
