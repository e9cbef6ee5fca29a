"""Which round a ZIP fight is in, and which side leads."""

from shared_rules.zip.conditions import is_up
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.views import ZipState, ZipTable

HEROES, FOES = 1, 2


def standing(state: ZipState) -> list[ZipCharacter]:
    """Who is in the fight and able to act. Heroes are one side, the GM's characters the other."""
    return [
        one
        for one in state.present("zip")
        if not one.away and (not (one.damage or one.asleep) or is_up(one))  # a call is slow
    ]


def side_of(who: ZipCharacter) -> int:
    return FOES if who.npc else HEROES


def has_two_sides(fighters: list[ZipCharacter]) -> bool:
    return len({one.npc for one in fighters}) == 2


def leading_side(state: ZipState) -> int:
    fight = state.fight
    return fight.lead or side_of(state.character(fight.starter))


def current_round(state: ZipState) -> int:
    """The next round begins once everyone standing has acted."""
    number = state.fight.round
    for one in state.present("zip"):
        if one.acted < number and not one.away and is_up(one):
            return number
    return number + 1


def keep_order(table: ZipTable) -> None:
    """For any rule that can change who is fighting, other than by taking a turn.

    Both the round and the lead can follow from who is there, so this stores them as they stand.
    """
    state = table.state
    if state.fight.round:
        fight = table.edit(state.fight)
        fight.lead = leading_side(state)
        if has_two_sides(standing(state)):
            fight.round = current_round(state)
