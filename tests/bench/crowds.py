"""Each press of a usual fight and of the largest, on the emulated Pico, until it is displayed.

They are in English, on the pocket build. The large ones are played again with the flash's cache.
"""

from tests.bench.presses import figures, slowest, timed
from tests.bench.report import fresh_seed
from tests.firmware.clash_party import EIGHT, party
from tests.pico import tables
from tests.pico.players import played_until
from tests.pico.script import Rehearsal

SAVING, OTHER = (35, 80), (50, 150)  # the targets for the median and the worst


def clash(people, seed):
    """One turn, in which all attack, at up to four speeds, and raise a field."""
    box = Rehearsal(party(*people, power=30).files.contents, seed)
    box.run("high ok ok ok")
    turn = box.state.duel.turn
    for seat in range(sum(map(len, people))):
        box.run("hold:ok" * (seat <= len(people[0])))  # the GM enters all the foes' in one go
        box.run("low high" + " up" * (seat % 4) + " high low high up" + " adv" * (seat % 2))
        box.run("ok ok")
    while box.state.duel.turn == turn or box.box.navigator.stack:
        box.run("ok")
    return box


def measure():
    seed = fresh_seed()
    for what, rehearsal, is_large in (
        ("ZIP, 7 fighters, new box", tables.usual_zip(seed=seed), False),
        ("ZIP, 24 fighters, full box", tables.crowded_zip(played_until(95), seed), True),
        ("Clash of 3, new box", clash((("Kai", "Mira"), ("Vex",)), seed), False),
        ("Clash of 8, new box", clash(EIGHT, seed), True),
    ):
        presses = timed(rehearsal)
        with_cache = timed(rehearsal, with_cache=True) if is_large else ()
        yield from figures(what, presses, SAVING, OTHER, with_cache)
        yield from slowest(presses)
