"""A plain test on the Pico-LCD-1.3 build, on the emulated Pico, with flash and SPI time."""

import random

from tests.bench.report import Figure, fresh_seed, percentile
from tests.pico.board import zipbox_image
from tests.pico.lcd_board import LcdPico

ROLLS = 30


def timed(pico, key):
    """Milliseconds from the press to the first of the lights and to the last of the words."""
    start, writes = pico.now, pico.display.writes
    writes.clear()
    pico.press(key)
    pico.settle()
    return writes[0][0] - start, pico.display.drawn_at - start


def measure():
    seed = fresh_seed()
    pico = LcdPico(zipbox_image(board="lcd13"), noise_seed=seed).start()
    chance, rolls, from_home, moves = random.Random(seed), [], [], []
    for number in range(ROLLS):
        rolls.append(timed(pico, chance.choice(["low", "avg", "high"])))
        if number % 6 == 0:
            from_home.append(rolls[-1][1])
        elif number % 6 == 5:
            moves.append(timed(pico, "ok")[1])
    shown = [words for _, words in rolls]
    after_lights = [words - lights for lights, words in rolls]
    yield Figure("Press to a roll on the screen, median", percentile(shown, 50), "ms", at_most=40)
    yield Figure("  from the home screen, median", percentile(from_home, 50), "ms", at_most=40)
    yield Figure("  worst", max(shown), "ms", at_most=100)
    yield Figure("  from saved-and-lit, worst", max(after_lights), "ms", at_most=40)
    yield Figure("Stick to a whole new screen, saving nothing, median", percentile(moves, 50), "ms")
