"""Every kind of action of both games on the emulated Pico, until it is saved and on the display.

Each game is played in both languages, on both builds, and with both a new and a full log.
"""

from tests.bench.presses import figures, slowest, timed
from tests.bench.report import Figure, fresh_seed
from tests.pico.players import played_until
from tests.pico.script import LcdRehearsal, Rehearsal
from tests.pico.tours import TOURS, kinds_of, tour


def measure():
    seed = fresh_seed()
    for box, kind, language, data, targets in (
        ("pocket, Portuguese, full", Rehearsal, "pt", played_until(95), (50, 150)),
        ("LCD, English, new", LcdRehearsal, "en", (), (None, None)),
    ):
        for game in TOURS:
            presses = timed(tour(game, seed, language, data, kind))
            yield from figures(f"{game}, {box}", presses, targets, targets)
            untimed = kinds_of(game).difference(*(press.kinds for press in presses))
            yield Figure(
                " ".join(["  kinds of record left out", *untimed]), len(untimed), "", at_most=0
            )
            yield from slowest(presses, 5)
