"""The power goes in the middle of a flash operation on the emulated Pico."""

import multiprocessing
import random
from contextlib import suppress
from functools import partial

import pytest

from tests.driver import Driver
from tests.faults.flash import Mounted, cuts
from tests.faults.witness import Witness, cut_everywhere
from tests.memory_files import MemoryFiles
from tests.pico.board import Pico, main_that_runs, zipbox_image
from tests.pico.flash import END, OPERATIONS, PROGRAM, START, PowerCut, make_image
from tests.pico.players import Players
from tests.pico.script import perform
from zipbox_device.storage.journal import _SNAPSHOT_EVERY

# Loading the code takes most of a start, and emulated time is dear. So this main.py loads it and
# waits. A copy of the emulator is then given a flash, which it mounts afresh, and starts the box.
WARM_START = """\
    import machine, rp2
    from zipbox_device.runtime import box
    from zipbox_device.{game}.home import PRELOAD
    for module in PRELOAD:
        __import__("zipbox_device." + module)
    def step(self, usual=box.Box.step):
        machine.mem32[0x4005800C] = self.referee.journal.log.chain >> 2
        box.Box.step = usual
        return 0
    box.Box.step = step
    gc.collect()
    gc.threshold(-1)
    machine.mem32[0x4005800C] = 1
    while machine.mem32[0x4005800C]:
        pass
    vfs.umount("/z")
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=256), "/")
    vfs.mount(Modules(), "/z")
    run()
"""


class Spotter(Driver):
    """Keeps its folder as it was early in a fight, with a snapshot nearly due."""

    found = None

    def run(self, script, coins=""):
        super().run(script)
        journal, state = self.referee.journal, self.state
        early = state.fight.round == 1 if self.game == "zip" else state.duel.locked
        if early and journal._snapshot_at + _SNAPSHOT_EVERY - journal.log.head == 1:
            self.found = self.found or dict(self.files.contents)
        return self.text


def in_a_fight(game):
    box = Spotter(MemoryFiles(), seed=1)
    box.game, players = game, Players(box, 1)
    for _ in range(100):
        players.evening()
        if box.found:
            return box.found
    raise AssertionError("no fight began just before a snapshot")


def simulated(image):
    return Driver(Mounted(image).files)


def watch(pico):
    """A witness of all that this Pico does from here on."""
    image, ssi = pico.flash.image, pico.chip.mcu.ssi
    witness, apply = Witness(image, [], simulated(image)), ssi._apply_command
    pico.seen = pico.rows, pico.leds

    def note():
        command = bytes(ssi._tx_buffer)
        if len(command) >= 4 and command[0] in OPERATIONS:
            if (pico.rows, pico.leds) != pico.seen:
                witness.note_output()
            page = command[4:] if command[0] == PROGRAM else None
            witness.operations.append((int.from_bytes(command[1:4]) - START, page))
        apply()

    ssi._apply_command = note
    return witness


def play(pico, witness, records, usual_key):
    while witness.head < witness.first_head + records:
        pico.seen = pico.rows, pico.leds
        witness.note_cause()
        perform(pico, "hold:ok" if any("Hold OK" in row for row in pico.rows) else usual_key)
        witness.note_output()
        witness.note_records(simulated(pico.flash.image))


def in_a_copy(work):
    """Runs `work` in a copy of this process, and so of the emulator."""
    ours, theirs = multiprocessing.Pipe()
    copy = multiprocessing.get_context("fork").Process(target=lambda: theirs.send(work()))
    copy.start()
    theirs.close()
    try:
        return ours.recv()  # its traceback is in the captured output
    finally:
        copy.join()


def go_on(pico, image, look=False):
    """From the wait in WARM_START. It must reach the record that CPython does, and its screen."""
    scratch, expected = pico.chip.mcu.watchdog.scratch_data, simulated(image)
    pico.chip.mcu.flash[START:END] = image
    scratch[0] = 0
    assert any(pico.run(5, until=lambda: scratch[0]) for _ in range(600))
    assert scratch[0] == expected.referee.journal.log.chain >> 2  # a checksum of every record
    if look:
        wait_for(pico, expected.screen())
    return pico.flash.image


def wait_for(pico, rows):
    for _ in range(600):
        pico.run(5)
        with suppress(ValueError):  # half drawn
            if pico.rows == rows:
                return
    raise AssertionError((pico.rows, rows))


@pytest.mark.soak
@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("game", ["zip", "clash"])
def test_the_chip_starts_on_what_a_cut_leaves(game, tally):
    count = 50
    main = main_that_runs(WARM_START.format(game=game))
    image = make_image({"main.py": main}, zipbox_image(in_a_fight(game)))
    pico, chance = Pico(image), random.Random(count)
    assert any(pico.run(20) or pico.chip.mcu.watchdog.scratch_data[0] for _ in range(500))

    def session():
        go_on(pico, image)
        pico.settle()
        witness = watch(pico)
        play(pico, witness, 4, "ok")
        return witness, pico.flash.image

    witness, end = in_a_copy(session)
    last = simulated(end)
    assert last.referee.journal._snapshot_at > witness.first_head
    tally({"cuts in the chip's writes, checked on CPython": cut_everywhere(witness, 1).total()})
    every = {
        bytes(left): done
        for _ in range(4)  # with other bits torn each time
        for done, left in cuts(witness.image, witness.operations, chance)
    }
    for number, left in enumerate(chance.sample(list(every), count)):
        witness.check(in_a_copy(partial(go_on, pico, left, look=number % 8 == 0)), every[left])
    tally({"cuts from which the emulated chip started": count})


@pytest.mark.device
def test_from_power_off():
    """A cut in play, a second one while it recovers, and then a whole start."""
    image = zipbox_image(in_a_fight("zip"))
    pico = Pico(image)
    wait_for(pico, simulated(image).screen())
    shown = simulated(image).referee.journal.log.head
    pico.flash.tear(2)
    with pytest.raises(PowerCut):
        for _ in range(5):
            pico.press("avg", then=100)
            shown += 1
    pico.power_cut()
    pico.flash.tear(0)
    with pytest.raises(PowerCut):
        pico.start()
    pico.power_cut()
    expected = simulated(pico.flash.image)
    head = expected.referee.journal.log.head
    assert shown <= head <= shown + 1
    wait_for(pico, expected.screen())
    pico.press("avg")
    pico.settle()
    assert f"#{head + 1}" in pico.rows[1]
    assert not simulated(pico.flash.image).files.read("faults")
