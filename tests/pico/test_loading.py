"""Loading a module takes 5 to 30 ms, so a screen loads what its keys lead to while it is read."""

import pytest

from tests.firmware import clash_party
from tests.firmware.zip_party import menu, sample
from tests.pico.script import Rehearsal, begin, check

pytestmark = pytest.mark.device

# Counts modules in one of the watchdog's scratch registers.
COUNT_LOADS = """\
    import machine
    def counted(modules, path, mode, plain=Modules.open):
        machine.mem32[0x4005800C] += 1
        return plain(modules, path, mode)
    Modules.open = counted
"""


def zip_fight():
    box = sample()
    menu(box, "high ok")
    return box


def presses_that_load(rehearsal):
    """The numbers of the steps in which a module is loaded before the display is drawn."""
    pico, waited = rehearsal.pico(before=COUNT_LOADS), []
    scratch, display = pico.chip.mcu.watchdog.scratch_data, pico.display
    for number, step in enumerate(rehearsal.steps):
        loads, drawn = scratch[0], display.drawn_at
        end = pico.now + begin(pico, step.word)
        while pico.now < end and display.drawn_at == drawn:
            pico.run(1)
        if scratch[0] > loads:
            waited.append(number)
        pico.run(end - pico.now)
        pico.settle()
        check(pico, step)
    return waited


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        (sample, "down ok  high back  low back  adv up ok up ok back up ok back back  up ok ok"),
        (sample, "ok  low low  back back ok  ok ok ok ok"),
        (zip_fight, "up ok  low back  adv back  down down down  low back  adv back"),
        (clash_party.fight, "low back  high back  back back  down ok  high back  adv up ok"),
    ],
    ids=["a ZIP sheet", "new foes and heroes", "the menu in a fight", "a Clash turn"],
)
def test_no_press_waits_for_code(table, keys):
    rehearsal = Rehearsal(table().files.contents)
    rehearsal.run(keys)
    assert presses_that_load(rehearsal) == []


def test_a_press_that_does_load_code_is_noticed():
    rehearsal = Rehearsal()
    rehearsal.run("ok up high")  # nothing of adventures is loaded until one is asked for
    assert presses_that_load(rehearsal) == [2]
