"""A plain test on the emulated Pico, with flash and I2C time, beside the usual way."""

import random
from statistics import median
from typing import NamedTuple

from tests.bench.report import Figure, fresh_seed, percentile
from tests.pico.board import Pico, zipbox_image
from tests.pico.flash import make_image
from tests.pico.flash_cache import FlashCache
from tests.pico.players import played_until
from zipbox.sim.hardware import PAUSE_MS

PRESSES, WITH_CACHE = 200, 100

# What most people would write: append a line of JSON, then light MicroPython's own NeoPixel.
USUAL_WAY = b"""
import json, machine, neopixel, random, time
from machine import Pin
Pin(14, Pin.OUT, value=0)
strip = neopixel.NeoPixel(Pin(15), 8)
pressed = []
for number, level in ((6, "low"), (7, "average"), (8, "high")):
    def note(pin, level=level):
        pressed.append(level)
    Pin(number, Pin.IN, Pin.PULL_UP).irq(note, Pin.IRQ_FALLING)
seq = 0
while True:
    machine.idle()
    if pressed:
        seq += 1
        heads = random.getrandbits(1)
        event = {"seq": seq, "time": time.ticks_ms(), "kind": "test", "level": pressed.pop(),
                 "advantage": False, "coins": "TH"[heads], "success": bool(heads)}
        with open("log.jsonl", "a") as log:
            log.write(json.dumps(event) + "\\n")
        strip.fill((0, 64, 0) if heads else (64, 0, 0))
        strip.write()
"""


class Rolls(NamedTuple):
    lit: list[float]  # for each press, the time until it was saved and lit
    shown: list[float]  # and from then until it was displayed
    erases: int


def roll(image, presses, seed, with_cache=False):
    """Each press comes to a box at rest, half a second or more after the last."""
    pico, chance, lit, shown = Pico(image, noise_seed=seed).start(), random.Random(seed), [], []
    if with_cache:
        FlashCache(pico.chip)
    erases = pico.flash.counts["erase"]
    for _ in range(presses):
        start, frames, writes = pico.now, len(pico.strip.frames), pico.flash.counts.total()
        pico.press_later(0, chance.choice(["low", "avg", "high"]))
        assert pico.run(1000, until=lambda frames=frames: len(pico.strip.frames) > frames)
        assert pico.flash.counts.total() > writes, "lit before it was saved"
        lit.append(pico.now - start)
        pico.run(PAUSE_MS)
        pico.settle()
        shown.append(pico.display.drawn_at - start - lit[-1])
    return Rolls(lit, shown, pico.flash.counts["erase"] - erases)


def measure():
    seed = fresh_seed()
    print(f"{PRESSES} tests on each box, and {WITH_CACHE} with the cache.")

    def both_ways(image):
        return roll(image, PRESSES, seed), roll(image, WITH_CACHE, seed, with_cache=True)

    def at(what, percent, plain, cached, baseline=None, target=None):
        times = [sample and percentile(sample, percent) for sample in (plain, baseline, cached)]
        return Figure(what, times[0], "ms", times[1], target, with_cache=times[2])

    usual, usual_cached = both_ways(make_image({"main.py": USUAL_WAY}))
    yield at("The usual way: press to saved-and-lit, median", 50, usual.lit, usual_cached.lit)
    yield at("  99%", 99, usual.lit, usual_cached.lit)
    for box, data in (("New", {}), ("Full", played_until(95))):
        ours, cached = both_ways(zipbox_image(data))
        yield at(
            f"{box} box: press to saved-and-lit, median", 50, ours.lit, cached.lit, usual.lit, 5
        )
        ratio = median(usual.lit) / median(ours.lit)
        cached_ratio = median(usual_cached.lit) / median(cached.lit)
        yield Figure("  against the usual way", ratio, "x", at_least=10, with_cache=cached_ratio)
        yield at("  99%", 99, ours.lit, cached.lit, usual.lit, 15)
        yield at("  worst", 100, ours.lit, cached.lit, usual.lit)
        yield at("  then to displayed, median", 50, ours.shown, cached.shown)
        yield at("  then to displayed, 99%", 99, ours.shown, cached.shown, target=40)
        yield Figure("  erases", ours.erases, "", usual.erases, at_most=usual.erases / 3)
