"""Whom a spell or first aid may be aimed at, and the rows that their screens share."""

from shared_rules.text import t
from shared_rules.zip.conditions import condition, is_up, threshold
from shared_rules.zip.difficulty import own_level
from shared_rules.zip.events import MaybeLevel
from shared_rules.zip.fields import ZipCharacter
from zipbox_device.zip.rows import adv_note, roster_row
from zipbox_device.zip.views import ZipReferee


def living(referee: ZipReferee, foes_first: bool) -> list[ZipCharacter]:
    alive = [one for one in referee.state.roster("zip") if condition(one) != "dead"]
    return sorted(alive, key=lambda one: (one.npc != foes_first, one.handle))


def patients_of(referee: ZipReferee, healer: ZipCharacter) -> list[ZipCharacter]:
    """The hurt, friends first. The healer comes last, for a GM who allows it."""
    hurt = [one for one in living(referee, healer.npc) if one.damage]
    return [one for one in hurt if one is not healer] + [one for one in hurt if one is healer]


def neediest(
    healer: ZipCharacter, patients: list[ZipCharacter], untreated_first: bool = False
) -> ZipCharacter:
    """The friend who is nearest to death."""
    return min(
        patients,
        key=lambda one: (
            one.npc != healer.npc,
            one is healer,
            untreated_first and one.treated,
            threshold(one) - one.damage,
            one.bandaged,
        ),
    )


def active(people: list[ZipCharacter], npc: bool) -> list[ZipCharacter]:
    """Those of one side who are there and on their feet."""
    return [one for one in people if one.npc == npc and is_up(one) and not one.away]


def target_row(who: ZipCharacter | None) -> str:
    return roster_row(who) if who else t("Something else")


def adv_rows(referee: ZipReferee, who: ZipCharacter, level: MaybeLevel) -> list[str]:
    """While ADV is latched, a row on what it would do."""
    if not referee.advantages:
        return []
    world = referee.state.world
    if not level:
        return [adv_note("", "")]
    return [
        adv_note(own_level(world, who, level), own_level(world, who, level, referee.advantages))
    ]
