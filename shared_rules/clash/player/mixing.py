"""Mixes the rows of a table of outcomes, so that no one column answers them all well."""

from collections.abc import Callable

COINS = 4  # it takes this many to pick one of the rounds
_ROUNDS = 1 << COINS
_HEAD_START = 4  # rounds' worth of the belief that any column may come


def drawn(flip: Callable[[], str], coins: int) -> int:
    """A number of that many bits."""
    number = 0
    for _ in range(coins):
        number = 2 * number + (flip() == "H")
    return number


def best_replies(table: list[list[int]]) -> list[int]:
    """Each side in turn gives its best reply to all that the other has done so far.

    Returns the row of each round. The rows want high numbers, and start by expecting every column
    alike, which punishes a foe who is careless.
    """
    gains = [sum(row) * _HEAD_START // len(row) for row in table]
    losses = [0] * len(table[0])
    rows = []
    for _ in range(_ROUNDS):
        row = gains.index(max(gains))
        rows.append(row)
        outcomes = table[row]
        for at in range(len(losses)):  # in place, which leaves the Pico no garbage to collect
            losses[at] += outcomes[at]
        column = losses.index(min(losses))
        for at in range(len(gains)):
            gains[at] += table[at][column]
    return rows
