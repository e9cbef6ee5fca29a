"""Every kind of action of both games on the emulated Pico, until it is saved and on the display.

The four boxes pair each language with each build, and each of those with a new and a full log.
"""

from tests.bench.presses import figures, slowest, timed
from tests.bench.report import Figure, fresh_seed
from tests.bench.tours import TOURS, kinds_of, tour
from tests.pico.players import played_until
from tests.pico.script import LcdRehearsal, Rehearsal

BOXES = (
    ("pocket", "en", "new"),
    ("pocket", "pt", "full"),
    ("LCD", "en", "full"),
    ("LCD", "pt", "new"),
)
BUILDS = {"pocket": (Rehearsal, (50, 150)), "LCD": (LcdRehearsal, (None, None))}  # with targets


def measure():
    first = fresh_seed()
    for seed, (build, language, log) in enumerate(BOXES, first):
        kind, targets = BUILDS[build]
        data = played_until(95) if log == "full" else ()
        for game in TOURS:
            presses = timed(tour(game, seed, language, data, kind))
            yield from figures(f"{game}, {build}, {language}, {log}", presses, targets, targets)
            untimed = kinds_of(game).difference(*(press.kinds for press in presses))
            yield Figure(
                " ".join(["  kinds of record not made", *untimed]), len(untimed), "", None, 0
            )
            yield from slowest(presses, 5)
