"""How a fighter stands now, and the limits that every change to one must keep (C5, C17)."""

from typing import Literal

from shared_rules.clash.events import LostField, Pairs, Stat, WhyOut
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.sheets import STATS, assist, energy_for
from shared_rules.clash.stored import as_pairs, given_through
from shared_rules.clash.views import ClashState, ClashTable

MOST_FIGHTERS = 8
HEROES, FOES = 1, 2  # the sides

# The field that holds the damage to each stat.
LOST: dict[Stat, LostField] = {
    "brave": "lost_brave",
    "compassion": "lost_compassion",
    "power": "lost_power",
    "inventiveness": "lost_inventiveness",
}


def current(who: ClashCharacter, stat: Stat) -> int:
    """The stat, less the damage to it."""
    value: int = getattr(who, stat) - getattr(who, LOST[stat])
    return value if value > 0 else 0


def set_current(who: ClashCharacter, stat: Stat, value: int) -> None:
    """`who` is a copy from `edit`."""
    setattr(who, LOST[stat], getattr(who, stat) - value)


def out_by(who: ClashCharacter) -> WhyOut | Literal[""]:
    """C17: the stat that is at 0, or "". Spelled out, since every step asks it of everyone."""
    if who.lost_power >= who.power:
        return "power"
    if who.lost_brave >= who.brave:
        return "brave"
    if who.lost_compassion >= who.compassion:
        return "compassion"
    return "inventiveness" if who.lost_inventiveness >= who.inventiveness else ""


def room(who: ClashCharacter) -> int:
    """C5: the most that their pool can hold. It is Energy from their current Power, less used."""
    return max(0, energy_for(who.role, who.power - who.lost_power) - who.used)


def can_power_up(who: ClashCharacter) -> bool:
    """C5. Spending makes no room, so once this is false it stays so until a rest."""
    return who.pool < room(who)


def powered_up(who: ClashCharacter) -> int:
    """C6: their pool with their current Power added, as far as C5 lets them."""
    return min(who.pool + who.power - who.lost_power, room(who))


def energy_at_hand(who: ClashCharacter) -> int:
    return who.pool + who.boost


def spend(who: ClashCharacter, energy: int) -> None:
    """C10: boost goes first, and only the pool counts as used. `who` is a copy from `edit`."""
    from_boost = min(energy, who.boost)
    from_pool = energy - from_boost
    if from_boost:
        who.boost -= from_boost
    if from_pool:
        who.pool -= from_pool
        who.used += from_pool


def assist_left(who: ClashCharacter) -> int:
    """C9: this session."""
    return max(0, assist(who) - who.assisted)


def left_through(who: ClashCharacter, stat: Stat) -> int:
    """C9: how much more a Support can give through a stat this turn, if they have the points."""
    return max(0, current(who, stat) - given_through(who, stat))


def can_give(who: ClashCharacter) -> int:
    """C9: in all, this turn."""
    left = assist_left(who)
    return left and min(left, sum([left_through(who, stat) for stat in STATS]))


def seated(state: ClashState) -> list[ClashCharacter]:
    """Everyone in the fight, out or not, in seat order."""
    seats = {one.seat: one for one in state.present("clash") if one.seat}
    return [seats[seat] for seat in sorted(seats)]


def standing(state: ClashState) -> list[ClashCharacter]:
    """Those in the fight who are not out."""
    return [one for one in seated(state) if not out_by(one)]


def foes(state: ClashState, who: ClashCharacter) -> list[ClashCharacter]:
    return [one for one in seated(state) if one.side != who.side and not out_by(one)]


def allies(state: ClashState, who: ClashCharacter) -> list[ClashCharacter]:
    others = [one for one in seated(state) if one.side == who.side and one is not who]
    return [one for one in others if not out_by(one)]


def is_decided(state: ClashState) -> bool:
    """C20: one side is all out, or both are."""
    return len({one.side for one in standing(state)}) < 2


def is_stalled(fighters: list[ClashCharacter]) -> bool:
    """C20: of those who are up, nobody has energy at hand, and nobody can power up."""
    return not any(not out_by(one) and (one.boost or room(one)) for one in fighters)


def powers(fighters: list[ClashCharacter]) -> Pairs:
    """The `power` fact."""
    return as_pairs([(one.handle, current(one, "power")) for one in fighters])


def apply_limits(table: ClashTable, who: ClashCharacter) -> None:
    """After a change to their stats."""
    who = table.latest(who)
    if who.pool and who.pool > room(who):  # C5: the pool is cut to fit
        table.edit(who).pool = room(who)
    if out_by(who):  # C17: their field and waiting attack are gone, though not its special
        table.reset(who, "field", "rising", "announced", "attack", "incoming", "dodged")


def must_be_up(table: ClashTable, who: ClashCharacter) -> None:
    """C17."""
    if out_by(who):
        table.forbid("is_out", who.handle, out_by(who))


def must_be_declaring(table: ClashTable) -> None:
    """For what belongs to step 1 of a turn."""
    duel = table.state.duel
    if not duel.turn or duel.locked or duel.revealed:
        table.forbid("not_declaring")


def must_not_be_allocating(table: ClashTable, who: ClashCharacter) -> None:
    """Secrets rest on the numbers as they were, and to say which one broke would leak it."""
    if who.seat and table.state.duel.locked:
        table.forbid("box_going_round")
