"""Sleep after USB, being plugged in while asleep, and the LEDs' timing, on the emulated Pico."""

import pytest

from tests.firmware.clash_party import party
from tests.pico.board import Pico, main_that_runs, zipbox_image
from tests.pico.flash import make_image
from tests.pico.script import Rehearsal, play

pytestmark = pytest.mark.device

# The emulator has no radio chip. This has the firmware take GP24 for that chip's pin, which it can
# ask about and cannot be woken by.
AS_A_W_BOARD = """\
    sys.modules["zipbox_device.boards.pocket"].Pico.wireless_usb_power = "GP24"
    run()
"""
TOO_SOON = b"""
from machine import Pin, bitstream
data = Pin(15, Pin.OUT, value=0)
Pin(14, Pin.OUT, value=0)
bitstream(data, 0, (350, 900, 800, 450), bytes(24))
"""


def visit_laptop(pico, within=200):
    pico.plug()
    assert pico.run(within, until=lambda: pico.usb.connected)
    pico.run(50)
    status = dict(pico.usb.ask("status"))
    pico.plug(False)
    return status


def check_sleeps_with_no_usb_clock(pico):
    pico.run(100)
    before = pico.chip.sleep.read()
    pico.run(3000)
    spent = pico.chip.sleep.read() - before
    assert spent["asleep"] > 2950 and not spent["asleep with USB"], spent


def test_after_a_sync_it_sleeps_as_deeply_and_keeps_a_half_made_bid_to_itself():
    rehearsal = Rehearsal(party(("Kai",), ("Vex",)).files.contents)
    rehearsal.run("high ok")
    while not rehearsal.box.navigator.top().secret:
        rehearsal.run("hold:ok" if "Hold OK" in rehearsal.text else "ok")
    rehearsal.run("low high up")
    drafted = len(rehearsal.steps)
    rehearsal.run("up ok ok")
    pico = rehearsal.pico()
    play(pico, rehearsal.steps[:drafted])
    folder = pico.folder()
    for _ in range(2):
        visit_laptop(pico)
        check_sleeps_with_no_usb_clock(pico)
    assert (pico.folder(), pico.chip.restarts) == (folder, 0)
    play(pico, rehearsal.steps[drafted:])


def test_a_w_board_is_found_whenever_in_its_sleep_it_is_plugged_in():
    main = main_that_runs(AS_A_W_BOARD)
    pico = Pico(make_image({"main.py": main}, zipbox_image())).start()
    for rolls, asleep_for in enumerate((6100, 6500, 40_900), 1):
        pico.press("avg")
        pico.run(asleep_for)
        assert visit_laptop(pico, within=1200)["head"] == rolls
        pico.run(1000)
        check_sleeps_with_no_usb_clock(pico)


def test_the_leds_are_given_their_time_on_every_path():
    """The emulated strip raises if they are not."""
    rehearsal = Rehearsal()
    rehearsal.run("avg avg wait:40000 avg hold:back hold:ok adv wait:6000 avg")
    pico = rehearsal.pico()
    play(pico, rehearsal.steps)
    pico.plug()
    assert pico.run(200, until=lambda: pico.usb.connected)
    pico.usb.write(b"\x03")
    pico.usb.wait_for(b">>>")
    assert pico.strip.states.state is None


def test_the_emulated_strip_refuses_data_that_comes_too_soon():
    with pytest.raises(AssertionError, match="between power and data"):
        Pico(make_image({"main.py": TOO_SOON})).start()
