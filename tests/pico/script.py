"""Button scripts on the emulated Pico, checked against a rehearsal on a simulated box."""

import random
from itertools import cycle, islice
from typing import NamedTuple

from shared_rules.core.record import decode_record
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from tests.pico.board import Pico, main_that_runs, zipbox_image
from tests.pico.flash import make_image
from tests.pico.lcd_board import LcdPico
from zipbox.sim.hardware import HOLD_MS, PAUSE_MS, PRESS_MS
from zipbox.sim.script import parse
from zipbox_device.drivers.lcd_layout import CELL, KEY_PITCH
from zipbox_device.drivers.leds import DARK
from zipbox_device.storage.reading_back import newest_first

# Goes into the Pico's main.py, so that it gets the rehearsal's coins.
FIX_COINS = """\
    from zipbox_device.runtime.box import Coins
    def flips():
        while True:
            yield from {coins!r}
    Coins.flip = flips().__next__
    run()
"""


class Step(NamedTuple):
    word: str
    rows: list[str]
    leds: list[tuple[int, int, int]]
    saved: list[str]  # the kinds of the records that it made
    game: str
    lights: str  # as a pattern
    spread: list[int]  # the rows that are big, or soft keys that fit over the LCD's keys


class Rehearsal(Driver):
    """A simulated box that notes each step. Its coins begin afresh at every start."""

    stands_for = Pico

    def __init__(self, data=(), seed=1):
        self.data = dict(data)  # its folder, as it was before the first step
        self.coins = "".join(random.Random(seed).choices("HT", k=211))
        self.steps = []
        super().__init__(MemoryFiles(data), seed)

    def reboot(self):
        super().reboot()
        self.referee.coins.flip = cycle(self.coins).__next__

    def run(self, script, coins=""):
        for word in parse(script):
            head = self.referee.journal.log.head
            super().run(word)
            log = self.referee.journal.log
            made = islice(newest_first(log), max(0, log.head - head))
            saved = [decode_record(data).kind for _, data in made][::-1]
            game, lights, frame = self.state.world.game, self.leds._shown or DARK, self.frame()
            has_keys = bool(frame.tabs) and max(map(len, frame.labels)) <= KEY_PITCH // CELL
            spread = [frame.big] * (frame.big >= 0) + [7] * has_keys
            self.steps.append(Step(word, self.screen(), self.pixels, saved, game, lights, spread))
        return self.text

    def pico(self, before="", **options):
        """A started Pico, ready for `play`ing the steps. `before` is more code for its main.py."""
        board = self.stands_for.board
        main = main_that_runs(before + FIX_COINS.format(coins=self.coins), board)
        image = make_image({"main.py": main}, zipbox_image(self.data, board=board, **options))
        return self.stands_for(image).start()


class LcdRehearsal(Rehearsal):
    stands_for = LcdPico
    has_battery = has_display_chip = has_sound = False


def begin(pico, word):
    """Sets a word going, timed as in the simulator. Returns how long it lasts."""
    verb, _, what = word.partition(":")
    if verb == "wait":
        return int(what)
    if verb == "reboot":
        pico.power_cut()
        return PAUSE_MS
    hold = HOLD_MS if what else PRESS_MS
    pico.press_later(0, what or verb, hold)
    return hold + PAUSE_MS - PRESS_MS


def perform(pico, word):
    pico.run(begin(pico, word))
    pico.settle()


def check(pico, step):
    rows, leds = pico.should_show(step)
    pico.run(300, until=lambda: pico.leds == leds)  # a busy box ends its animation late
    assert (pico.rows, pico.leds) == (rows, leds), (step, pico.rows, pico.leds)


def play(pico, steps):
    for step in steps:
        perform(pico, step.word)
        check(pico, step)


def least_free_heap(pico, steps):
    """Plays the steps, and looks at the heap in the thick of each one as well as after it."""
    chance, free = random.Random(0), []
    for step in steps:
        end = pico.now + begin(pico, step.word)
        pico.run(chance.uniform(2, 40))
        free.append(pico.free_heap())
        pico.run(end - pico.now)
        pico.settle()
        check(pico, step)
    return min(*free, pico.free_heap())
