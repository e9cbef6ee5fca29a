"""Rounds and turns (Z10). The box keeps track and proposes; it never enforces an order."""

from shared_rules.core.record import Record
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.rounds import (
    FOES,
    current_round,
    has_two_sides,
    keep_order,
    leading_side,
    side_of,
    standing,
)
from shared_rules.zip.views import ZipState, ZipTable


def next_attack(state: ZipState) -> tuple[int, ZipCharacter, ZipCharacter] | None:
    """The round, who is next, and against whom; None if a side has nobody standing.

    The sides take turns, beginning with the starter's.
    """
    fighters = standing(state)
    heroes = [one for one in fighters if not one.npc]
    foes = [one for one in fighters if one.npc]
    if not (heroes and foes):
        return None
    number = current_round(state)
    first, second = (foes, heroes) if leading_side(state) == FOES else (heroes, foes)
    first_left = [one for one in first if one.acted < number]
    second_left = [one for one in second if one.acted < number]
    first_is_ahead = len(first) - len(first_left) > len(second) - len(second_left)
    if second_left and (first_is_ahead or not first_left):
        return number, second_left[0], usual_target(second_left[0], second, first)
    who = ([one for one in first_left if one.handle == state.fight.starter] or first_left)[0]
    return number, who, usual_target(who, first, second)


def usual_target(
    who: ZipCharacter, side: list[ZipCharacter], enemies: list[ZipCharacter]
) -> ZipCharacter:
    """Their last target; or whoever went for them; or else the one across from them."""
    for enemy in enemies:
        if enemy.handle == who.target:
            return enemy
    for enemy in enemies:
        if enemy.target == who.handle:
            return enemy
    return enemies[side.index(who) % len(enemies) if who in side else 0]


def take_turn(table: ZipTable, who: ZipCharacter) -> None:
    """Counts an attack, a spell or first aid as someone's turn, if there is a fight."""
    state = table.state
    if state.fight.round:
        number = current_round(state)
        if number != state.fight.round:
            table.edit(state.fight).round = number
        table.edit(who).acted = number


def start(table: ZipTable, starter: ZipCharacter | None = None) -> Record:
    """With no starter a coin decides: a head for the heroes."""
    fighters = standing(table.state)
    if not has_two_sides(fighters):
        table.forbid("one_side")
    coin = None if starter else table.flip()
    first = starter or next(one for one in fighters if one.npc == (coin == "T"))
    fight = table.edit(table.state.fight)
    fight.round, fight.starter, fight.lead = 1, first.handle, side_of(first)
    for one in table.state.roster("zip"):
        table.reset(one, "wielded", "shot_level")
    return table.record({"kind": "fight", "who": first.handle, "coins": coin})


def clear(table: ZipTable) -> None:
    """Forgets the fight's choices, and ends the Clerics' dangerous situation (Z27)."""
    table.reset(table.state.fight)
    for one in table.state.roster("zip"):
        table.reset(one, "acted", "target", "wielded", "shot_level", "conjured")
        if one.left:
            table.reset(one, "away", "left")


def end(table: ZipTable) -> Record:
    clear(table)
    return table.record({"kind": "fight_end", "rounds": table.state.fight.round})


def join(table: ZipTable, who: ZipCharacter) -> Record:
    keep_order(table)
    table.reset(who, "away", "left")
    return table.record(
        {"kind": "join", "who": who.handle, "round": table.latest(table.state.fight).round}
    )


def leave(table: ZipTable, who: ZipCharacter) -> Record:
    keep_order(table)
    withdraw(table, who)
    return table.record(
        {"kind": "leave", "who": who.handle, "round": table.latest(table.state.fight).round}
    )


def withdraw(table: ZipTable, who: ZipCharacter) -> None:
    """A hero who leaves a fight is in the next. Anyone else stays out until they join."""
    leaver = table.edit(who)
    leaver.away, leaver.left = True, table.state.fight.round > 0 and not who.npc


def pass_turn(table: ZipTable, who: ZipCharacter) -> Record:
    take_turn(table, who)
    return table.record({"kind": "pass", "who": who.handle})
