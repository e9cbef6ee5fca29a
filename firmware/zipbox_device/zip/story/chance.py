"""Choosing at random, by the box's own coins even where the table flips for tests."""

from typing import Any

from zipbox_device.runtime.referee import Referee

_SEEDS = 1_000_000


def new_seed(referee: Referee) -> int:
    return below(referee, _SEEDS)


def is_made_up(adventure: "tuple[Any, ...]") -> bool:
    """Whether its key is a seed. Any other adventure's is a name."""
    return bool(adventure) and type(adventure[0]) is int


def below(referee: Referee, limit: int) -> int:
    """Twenty flips, which leave no bias to speak of among a table's rows."""
    number = 0
    for _ in range(20):
        number = 2 * number + (referee.coins.flip() == "H")
    return number % limit
