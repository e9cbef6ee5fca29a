"""The Pico-LCD-1.3 build on the emulated Pico. Its screen is read from the SPI bus."""

import pytest

from tests.examples import EXAMPLES
from tests.firmware.clash_party import fight
from tests.firmware.zip_party import arrive
from tests.pico import lcd_picture, tables
from tests.pico.board import zipbox_image
from tests.pico.laptop import exported, sync, zipbox
from tests.pico.lcd_board import MAKERS_PINS, LcdPico
from tests.pico.lcd_ocr import characters
from tests.pico.lcd_panel import COLUMNS, DIRECTIONS, LINES, PIXEL_FORMAT, PIXELS, Controller
from tests.pico.script import LcdRehearsal, least_free_heap, play
from tests.pico.test_heap import check_syncs_and_has_a_snapshot
from zipbox_device.drivers import font


def test_every_letter_of_the_tall_font_can_be_told_from_the_others():
    assert len(characters()) == len({font.glyph(code) for code in range(0x20, 0x180)})


def test_the_top_right_of_the_makers_picture_is_our_bottom_right():
    """Its demo draws there for key A, which is why that is ADV."""
    controller = Controller()
    for code, values in (
        (DIRECTIONS, b"\x70"),
        (PIXEL_FORMAT, b"\x05"),
        (COLUMNS, bytes((0, 220, 0, 220))),
        (LINES, bytes((0, 30, 0, 30))),
        (PIXELS, b"\x12\x34"),
    ):
        controller.command(code, 10)
        controller.data(values)
    controller.awake = controller.showing = controller.inverted = True
    assert controller.picture()[220][209] == 0x1234


@pytest.mark.device
def test_after_the_real_installer_a_roll_shows_outlasts_the_ignition_and_syncs(tmp_path):
    pico = LcdPico(usb=True).start()
    with pico.usb.serve() as port:
        assert "is on the Pico" in zipbox("install", "--port", port, "--board", "lcd13")
    pico.start().plug(False)
    pico.press("adv", bounce=20)
    pico.press("high", bounce=20)
    rows, lights = pico.rows, pico.leds

    pico.power_cut()
    pico.plug()
    sync(pico.start(), tmp_path)
    (roll,) = exported(tmp_path)
    assert (roll["level"], roll["advantage"]) == ("high", True)
    assert (rows[2], lights) == {"H": ("SUCCESS", "YY..GGG."), "T": ("FAILURE", "Y....R..")}[
        roll["coins"]
    ]


@pytest.mark.device
def test_the_manuals_picture_is_fresh():
    if lcd_picture.PICTURE.read_text(encoding="utf-8") != lcd_picture.draw():
        pytest.fail("the picture is stale. Run: python -m tests.pico.lcd_picture")


@pytest.mark.device
def test_a_bid_with_accents_is_made_covered_and_locked_away():
    box = fight(("Zoë",), ("Çağla",))
    box.set_language("pt")
    rehearsal = LcdRehearsal(box.files.contents)
    rehearsal.run("ok hold:ok avg wait:15000 hold:back wait:2000")
    pico = rehearsal.pico()
    assert pico.display.backlight == 1
    play(pico, rehearsal.steps)
    assert pico.display.backlight == 0 and not any(map(any, pico.picture))
    assert not pico.chip.sleep.read()["asleep"]


@pytest.mark.device
def test_a_wobbling_stick_gives_the_right_keys_and_night_is_dim(box):
    for name in ("Bron", "Isa", "Tam"):
        arrive(box, name)
    box.referee.settings.light = "night"
    box.referee.save_settings()
    pico = LcdPico(zipbox_image(box.files.contents, board="lcd13")).start()
    assert 0.02 < pico.display.backlight < 0.1
    for closings, row in (
        ([("press", 0, 20), ("right", 10, 100), ("left", 125, 20)], ">Bron"),
        ([("right", 0, 150), ("up", 5, 150)], ">Bron"),
        ([("left", 0, 200), ("down", 70, 200)], ">Anyone"),
    ):
        for contact, delay, hold in closings:
            pico.close_later(delay, MAKERS_PINS[contact], hold, bounce=5)
        pico.run(400)
        assert any(line.startswith(row) for line in pico.rows), pico.rows


@pytest.mark.soak
@pytest.mark.parametrize("name", ["zip-evening", "clash-fight"])
def test_an_example_plays_as_on_cpython(name):
    rehearsal = LcdRehearsal()
    rehearsal.run(" ".join(EXAMPLES[name]))
    play(rehearsal.pico(), rehearsal.steps)


@pytest.mark.soak
def test_the_heap_run_stores_no_fault(tmp_path, tally):
    rehearsal = tables.both_games(kind=LcdRehearsal)
    pico = rehearsal.pico(heap_probe=True)
    free = least_free_heap(pico, rehearsal.steps)
    tally({"least bytes free with the LCD": free})
    check_syncs_and_has_a_snapshot(pico, rehearsal, tmp_path)
    assert pico.faults() == []
