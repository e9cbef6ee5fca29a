"""How a fight looks for the heroes. It is a sum and no simulation, so that the Pico is quick.

It compares how long each side would last, and weighs the lead against the spread that luck gives.
Everything is in whole numbers, so that all runtimes agree. The figures marked as fitted come from
simulated fights, and tests/bench/fights.py checks the verdicts on others.
"""

from shared_rules.zip.conditions import threshold
from shared_rules.zip.events import Outlook
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from shared_rules.zip.proposals import armed
from shared_rules.zip.training import can_cast, is_trained
from shared_rules.zip.wounds import falls_to_any

_SURE = 9600  # a chance of 1
_ROUND = 100
_MAGIC = 2  # the damage that a Magic Missile does, and that Cure Wounds heals
_OTHER_LUCK = 16_000  # fitted: the variance that comes of who starts, and of who goes for whom
_EASY, _FAIR = 14, 1  # fitted: the least lead, in tenths of a standard deviation


class Matchup:
    """Both lists hold people who are on their feet."""

    def __init__(
        self, world: ZipWorld, heroes: list[ZipCharacter], foes: list[ZipCharacter]
    ) -> None:
        heroes, foes = _unturned(world, heroes, foes), _unturned(world, foes, heroes)
        self.heroes, self.foes = Side(world, heroes, foes), Side(world, foes, heroes)

    def outlook(self) -> Outlook:
        heroes, foes = self.heroes, self.foes
        if foes.safe:
            return "deadly"
        if heroes.safe or not foes.lasts:
            return "easy"
        lead = 10 * max(0, heroes.lasts - foes.lasts)
        squared = lead * lead // (heroes.variance + foes.variance + _OTHER_LUCK)
        if squared < _FAIR * _FAIR:
            return "deadly"
        return "fair" if squared < _EASY * _EASY else "easy"


class Side:
    """How long it `lasts` against its enemies, with that time's `variance`."""

    def __init__(
        self, world: ZipWorld, people: list[ZipCharacter], enemies: list[ZipCharacter]
    ) -> None:
        self.safe: list[ZipCharacter] = []  # those whom no enemy can hurt
        self.lasts = self.variance = health = 0
        attackers = _alike(enemies)
        for group in _alike(people):
            pace = luck = 0  # the share of one of them that a round fells, and its variance
            for others in attackers:
                chance, hits = _chance_and_hits(world, others[0], group[0])
                pace += len(others) * chance // hits
                luck += len(others) * chance * (_SURE - chance) // _SURE // (hits * hits)
            if pace:
                each = _ROUND * _SURE // pace
                self.lasts += len(group) * each
                self.variance += len(group) * each * each * luck // pace
            else:
                self.safe += group
            health += len(group) * _health(world, group[0])
        if people:
            count = len(people)
            missiles, cures = _ready_magic(world, enemies)[0], _ready_magic(world, people)[1]
            left = max(0, health + _MAGIC * (cures * (count > 1) - missiles))
            # Fitted: of two sides that last as long, the larger loses its strength sooner.
            top, bottom = left * (2 * count + 3), health * 2 * count
            self.lasts = self.lasts * top // bottom
            self.variance = self.variance * top * top // (bottom * bottom)


def _ready_magic(world: ZipWorld, people: list[ZipCharacter]) -> tuple[int, int]:
    """How many of them have a Magic Missile that costs nothing, and how many a conjuration."""
    casters = [one for one in people if can_cast(world, one)]
    if not casters:
        return 0, 0
    from shared_rules.zip.spell_proposals import can_conjure, has_missile

    missiles = sum(has_missile(world, one) for one in casters)
    return missiles, sum(can_conjure(world, one) for one in casters)


def _unturned(
    world: ZipWorld, people: list[ZipCharacter], enemies: list[ZipCharacter]
) -> list[ZipCharacter]:
    """Without the undead whom the enemies' Clerics will drive off."""
    if any(one.undead for one in people) and any(can_cast(world, one) for one in enemies):
        from shared_rules.zip.spell_proposals import can_conjure, repellable, undead_among

        for cleric in enemies:
            if can_conjure(world, cleric):
                gone = repellable(undead_among(people, cleric))
                people = [one for one in people if one not in gone]
    return people


def _health(world: ZipWorld, who: ZipCharacter) -> int:
    """The damage that would fell them."""
    return 1 if falls_to_any(world, who) else threshold(who) - who.damage


def _alike(people: list[ZipCharacter]) -> list[list[ZipCharacter]]:
    """Those who fight the same, together. A crowd then costs no more than its kinds."""
    builds: list[tuple[object, ...]] = []
    groups: list[list[ZipCharacter]] = []
    for one in people:
        arms = (one.weapon, one.spare, one.armor, one.shield, one.focus, one.group > 1)
        build = (one.specialization, one.attribute, one.toughness, one.damage, arms)
        if build not in builds:
            builds.append(build)
            groups.append([])
        groups[builds.index(build)].append(one)
    return groups


def _chance_and_hits(world: ZipWorld, who: ZipCharacter, target: ZipCharacter) -> tuple[int, int]:
    """The chance that an attack lands, and how many must."""
    plan, health = armed(world, who, target), _health(world, target)
    if not plan.can_hurt:  # a Wizard can go on casting, though not for long
        return _SURE // 2 * is_trained(world, who, "arcane"), -(-health // _MAGIC)
    top, bottom = plan.chance()
    hits = health * world.blows_per_point if plan.is_blow else -(-health // plan.damage)
    return _SURE * top // bottom, hits
