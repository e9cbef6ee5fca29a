"""Between the stored form and the rules: every bit, position and -1 is given its name here.

What is stored is plain tuples, which `[:]` makes of the named ones. A function that changes
someone takes their copy from `Table.edit`.
"""

from collections import namedtuple
from collections.abc import Iterator
from typing import NamedTuple

from shared_rules.clash.events import Pairs, Stat
from shared_rules.clash.fields import ClashCharacter, Duel
from shared_rules.clash.sheets import STATS

TYPE_CHECKING = False
if TYPE_CHECKING:

    class Special(NamedTuple):
        name: str
        damage: int
        speed: int
        penetration: int

    class Attack(NamedTuple):
        damage: int
        speed: int
        penetration: int
        target: int  # a handle
        special: int  # its number on the sheet, from 1; 0 for none

    class Allocation(NamedTuple):
        damage: int
        speed: int
        penetration: int
        field: int
        target: int  # 0 with no attack
        special: int

    class Sources(NamedTuple):
        """C15: an amount for each place that a dodge drains, in the order in which it does."""

        boost: int
        pool: int
        field: int
        speed: int
        penetration: int
        damage: int


# MicroPython has no NamedTuple, so mypy reads the classes above, and these are what runs.
Special = namedtuple("Special", "name damage speed penetration")  # type: ignore[no-redef]
Attack = namedtuple("Attack", "damage speed penetration target special")  # type: ignore[no-redef]
Allocation = namedtuple(  # type: ignore[no-redef]
    "Allocation", "damage speed penetration field target special"
)
Sources = namedtuple(  # type: ignore[no-redef]
    "Sources", "boost pool field speed penetration damage"
)

_NO_SPECIAL = Special("", 0, 0, 0)
_ANY_STRENGTH = -1  # in `announced`
_CHANGED = -1  # in `quiet`


def attack_of(who: ClashCharacter) -> Attack | None:
    """The one that is waiting for its wave."""
    return Attack(*who.attack) if who.attack else None


def attackers(fighters: list[ClashCharacter]) -> list[tuple[ClashCharacter, Attack]]:
    """Those who have one waiting, each with their attack."""
    return [(one, Attack(*one.attack)) for one in fighters if one.attack]


def set_attack(who: ClashCharacter, attack: Attack | None) -> None:
    who.attack = attack[:] if attack else ()


def special_of(who: ClashCharacter, number: int) -> Special:
    """Number 0 is no special: it has no name, and adds nothing."""
    return Special(*who.specials[number - 1]) if number else _NO_SPECIAL


def unused_specials(who: ClashCharacter) -> list[int]:
    """Their numbers."""
    return [at + 1 for at in range(len(who.specials)) if not who.fired >> at & 1]


def use_special(who: ClashCharacter, number: int) -> None:
    who.fired |= 1 << number - 1


def forget_special(who: ClashCharacter, number: int) -> None:
    """It has left the sheet. Those after it move up, as used or unused as they were."""
    earlier = who.fired & (1 << number - 1) - 1
    who.fired = earlier | who.fired >> number << number - 1


def set_announced(who: ClashCharacter, strength: int | None) -> None:
    who.announced = strength or _ANY_STRENGTH


def named_strength(who: ClashCharacter) -> int:
    """Of the field that they announced. 0 if they named none."""
    return 0 if who.announced == _ANY_STRENGTH else who.announced


def has_answered(who: ClashCharacter) -> bool:
    """Whether they have said how much of this wave they dodge."""
    return who.dodged >= 0


def given_through(who: ClashCharacter, stat: Stat) -> int:
    """In this turn's assists."""
    return who.given[STATS.index(stat)]


def add_given(who: ClashCharacter, stat: Stat, energy: int) -> None:
    given = list(who.given)
    given[STATS.index(stat)] += energy
    who.given = tuple(given)


def has_acted(duel: Duel, who: ClashCharacter) -> bool:
    """Whether they have allocated or dodged this turn."""
    return bool(duel.busy >> who.seat - 1 & 1)


def note_action(duel: Duel, who: ClashCharacter) -> None:
    duel.busy |= 1 << who.seat - 1


def has_changed(duel: Duel) -> bool:
    """Whether anyone has come, gone or been corrected this turn."""
    return duel.quiet == _CHANGED


def note_change(duel: Duel) -> None:
    duel.quiet = _CHANGED


def pairs_in(stored: Pairs) -> Iterator[tuple[int, int]]:
    """Each handle, with its number."""
    for at in range(0, len(stored), 2):
        yield stored[at], stored[at + 1]


def as_pairs(numbers: list[tuple[int, int]]) -> Pairs:
    return tuple([value for pair in numbers for value in pair])
