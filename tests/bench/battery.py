"""An evening after a sync on the emulated Pico, modelled with hardware/power.py.

The sound is set to loud. The baseline is the same hardware left awake: the chip idling, the display
on, the LEDs powered.
"""

import random

from hardware import power
from tests.bench.report import Figure
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from tests.pico.players import Players
from tests.pico.script import Rehearsal, begin, check

PRESSES, MINUTES = 200, 45
HOUR = 3_600_000


def evening(seed=21):
    """ZIP scenes. Presses that record something come at random; the rest lead up to them."""
    box = Driver(MemoryFiles())
    Players(box, seed).gather()
    box.referee.settings.volume = "loud"
    box.referee.save_settings()
    plan = Rehearsal(box.files.contents, seed)
    players = Players(plan, seed)
    while len(plan.steps) < PRESSES:
        players.zip_scene()
    steps, chance = plan.steps[:PRESSES], random.Random(seed)
    weights = [chance.uniform(0.5, 1.5) * bool(step.saved) for step in steps]
    spare = MINUTES * 60_000 - PRESSES * 500
    pauses = [round(spare * weight / sum(weights)) for weight in weights]

    rehearsal = Rehearsal(box.files.contents, seed)
    for step, pause in zip(steps, pauses, strict=True):
        # Within 29 s, or the display would go dark and OK would only wake it.
        rehearsal.run(f"{step.word} wait:{min(pause, 29_000)}")
    return rehearsal


def shares(pico, action):
    """For the chip, the display and the LEDs: the share of the action spent in each state."""
    watches = (pico.chip.sleep, pico.display.states, pico.strip.states)
    before, start = [watch.read() for watch in watches], pico.now
    action()
    spent = [watch.read() - earlier for watch, earlier in zip(watches, before, strict=True)]
    return [{state: ms / (pico.now - start) for state, ms in part.items()} for part in spent]


def mean(current, states):
    return sum(current(state) * share for state, share in states.items())


def currents(chip, display, leds):
    drawn = mean(lambda state: power.pico(power.PICO[state]), chip)
    return drawn, mean(power.display, display), mean(power.leds, leds)


def measure():
    rehearsal = evening()
    pico = rehearsal.pico()
    pico.plug()  # an evening often follows a sync, with no switching off in between
    assert pico.run(200, until=lambda: pico.usb.connected)
    pico.usb.ask("status")
    pico.plug(False)

    def play():
        end = pico.now + MINUTES * 60_000
        for step in rehearsal.steps:
            pico.run(begin(pico, step.word))
        check(pico, rehearsal.steps[-1])
        pico.run(end - pico.now)

    chip, display, leds = shares(pico, play)
    yield Figure("Chip awake", 100 * chip["awake"], "%", 100)
    yield Figure("Display on", 100 * (1 - display.get(None, 0)), "%", 100)
    yield Figure("LEDs powered", 100 * (1 - leds.get(None, 0)), "%", 100)
    drawn = currents(chip, display, leds)
    left_awake = (
        power.pico(power.PICO_IDLE),
        mean(power.display, {lit: share for lit, share in display.items() if lit is not None})
        / (1 - display.get(None, 0)),
        mean(lambda colour_sum: power.leds(colour_sum or 0), leds),
    )
    for part, ours, theirs in zip(("chip", "display", "LEDs"), drawn, left_awake, strict=True):
        yield Figure(f"Mean current, {part}", ours, "mA", theirs)
    notes = pico.piezo.notes
    assert notes, "it made no sound"
    piezo = power.piezo(sum(note.cycles for note in notes) / (MINUTES * 60))
    yield Figure(f"Mean current, piezo ({len(notes)} notes)", piezo, "mA", piezo)
    hours, baseline = power.hours(sum(drawn) + piezo), power.hours(sum(left_awake) + piezo)
    yield Figure("Play on one set of cells", hours, "h", baseline, at_least=60)
    yield Figure("  against the same hardware left awake", hours / baseline, "x", at_least=3)

    pico.run(HOUR / 3)  # it locks itself
    locked = sum(currents(*shares(pico, lambda: pico.run(HOUR))))
    yield Figure("Locked", power.hours(locked) / 24, "days", at_least=14)
