"""How long the box takes to decide for a fighter on the emulated Pico, and the heap that it leaves.

Each decision is timed by itself, from its first coin to the next one's. The first of a press starts
with the press, and the last ends with the first write to the flash. The people only power up, and
take each default.
"""

from itertools import cycle, pairwise
from unittest.mock import patch

from shared_rules.clash.player.bidding import _COINS
from tests.bench.report import Figure, percentile
from tests.firmware.clash_party import EIGHT, fight
from tests.pico import script
from tests.pico.script import Rehearsal, begin, check

COINS_FLIPPED = sum(_COINS)  # in one decision
FIGHTS = (  # heroes, foes, everyone's Power, and the turns to play
    ("a duel", ("Kai",), ("Vex",), 12, 4),
    ("one against four", EIGHT[0], ("Vex",), 30, 4),
    ("a Clash of 8", *EIGHT, 30, 8),
)

# The coins take their real time, but fall as in the rehearsal. The watchdog's second scratch
# register counts them.
COUNT_COINS = """\
    from machine import mem32
    from zipbox_device.runtime.box import Coins
    def flip(coins, real=Coins.flip, fixed={coins!r}.encode()):
        real(coins)
        count = mem32[0x40058010]
        mem32[0x40058010] = count + 1
        return "H" if fixed[count % len(fixed)] == 72 else "T"
    Coins.flip = flip
    run()
"""


def rehearse(heroes, foes, power, turns):
    """Returns the rehearsal, and how many decisions each of its steps took."""
    box = Rehearsal(fight(heroes, foes, power=power, temper="cunning").files.contents)
    coins, flipped, decisions = cycle(box.coins), [], []
    box.referee.coins.flip = lambda: flipped.append(next(coins)) or flipped[-1]
    while 0 < box.state.duel.turn < 2 + turns:
        flipped.clear()
        box.run("ok")
        decisions.append(len(flipped) // COINS_FLIPPED)
        if decisions[-1]:  # an OK just after the seal would be taken for a bounce
            box.run("wait:500")
            decisions.append(0)
    return box, decisions


def time_decisions(pico, count):
    """Milliseconds for each that the press in hand takes."""
    scratch, marks = pico.chip.mcu.watchdog.scratch_data, [pico.now]
    first = scratch[1]
    for done in range(1, count):
        while scratch[1] <= first + done * COINS_FLIPPED:
            pico.run(0.5)
        marks.append(pico.now)
    before, erased = pico.flash.counts.total(), []
    pico.flash.on_erase = lambda: erased.append(pico.now)
    while pico.flash.counts.total() == before:
        pico.run(0.5)
    assert scratch[1] == first + count * COINS_FLIPPED
    return [end - start for start, end in pairwise([*marks, min([pico.now, *erased])])]


def measure():
    for what, *table in FIGHTS:
        box, decisions = rehearse(*table)
        with patch.object(script, "FIX_COINS", COUNT_COINS):
            pico = box.pico(heap_probe=True)
        times, heaps = [], []
        for step, count in zip(box.steps, decisions, strict=True):
            end = pico.now + begin(pico, step.word)
            if count:
                times += time_decisions(pico, count)
            pico.run(max(0, end - pico.now))
            pico.settle()
            check(pico, step)
            heaps.append(pico.free_heap())
        label = f"{what}: {len(times)} decisions"
        yield Figure(f"{label}, median", percentile(times, 50), "ms", at_most=100)
        yield Figure(f"{label}, worst", max(times), "ms", at_most=100)
        yield Figure(f"{what}: least free heap", min(heaps) / 1000, "kB", at_least=60)
