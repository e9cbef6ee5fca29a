"""The font and the OLED driver, judged by the pixels on a simulated panel."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shared_rules.text.alphabet import showable
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from tests.ocr import PLACEHOLDER, read_rows
from tools import font as font_tool
from zipbox.sim.panel import Panel
from zipbox_device.drivers import font
from zipbox_device.drivers.oled import Oled
from zipbox_device.ui.frame import Frame

ALPHABET = [chr(code) for code in range(0x3000) if showable(chr(code))]


class WatchedPanel(Panel):
    """Keeps every write, and what could be seen after it. Comes loose after `good_writes`."""

    def __init__(self, sh1106=False):
        super().__init__(sh1106)
        self.writes = []
        self.seen = []
        self.good_writes = -1

    def writeto(self, address, data):
        if len(self.writes) == self.good_writes:
            self.connected = False
        super().writeto(address, data)
        self.writes.append(data)
        if self.on:
            self.seen.append(read_rows(self))


def connected(panel, sh1106=False):
    oled = Oled(panel)
    oled.connect(sh1106)
    return oled


def lit_columns(page):
    return [x for x, column in enumerate(page) if column]


@st.composite
def frames(draw):
    rows = draw(st.lists(st.text(ALPHABET, max_size=21).map(str.rstrip), min_size=8, max_size=8))
    big = draw(st.integers(-1, 6))
    if big >= 0:
        rows[big + 1] = ""
    return Frame(rows[:7], rows[7], big=big, bar=draw(st.integers(-1, 7)))


def test_the_font_table_is_made_from_the_drawings():
    for path, source in font_tool.sources().items():
        assert path.read_text() == source, "run: python -m tools.font"


def test_showable_says_what_the_font_has():
    assert [chr(c) for c in range(0x3000) if font.glyph(c) != font.PLACEHOLDER] == ALPHABET


def test_the_table_of_ascii_has_each_glyph_in_its_place():
    assert font.ascii_cells() == tuple(map(font.glyph, range(128)))


def test_every_latin_letter_has_a_glyph_of_its_own():
    assert all(showable(chr(code)) for code in range(0x180) if chr(code).isalpha())
    by_glyph = {font.glyph(ord(char)): char for char in ALPHABET}
    assert list(by_glyph.values()) == ALPHABET


@given(st.lists(frames(), min_size=1, max_size=4), st.booleans())
def test_each_frame_reads_back_whatever_came_before(sequence, sh1106):
    panel = Panel(sh1106)
    oled = connected(panel, sh1106)
    for frame in sequence:
        oled.show(frame)
        assert read_rows(panel) == frame.rows


def test_unknown_characters_and_long_rows_do_no_harm():
    panel = Panel()
    connected(panel).show(Frame(["Zoë 龍\n🎲", "x" * 30]))
    assert read_rows(panel)[:3] == ["Zoë " + PLACEHOLDER * 3, "x" * 21, ""]


@pytest.mark.parametrize(("length", "last_column"), [(10, 119), (11, 65)])
def test_a_big_row_is_also_wide_if_it_fits(length, last_column):
    panel = Panel()
    connected(panel).show(Frame(["", "H" * length], big=1))
    assert [bool(any(page)) for page in panel.pixels[:4]] == [False, True, True, False]
    assert lit_columns(panel.pixels[2])[-1] == last_column


def test_the_bar_is_lit_from_edge_to_edge():
    panel = Panel()
    connected(panel).show(Frame(["", " "], bar=1))
    assert panel.pixels[:3] == [bytes(128), b"\xff" * 128, bytes(128)]


@pytest.mark.parametrize(
    ("row", "letters"), [("Isa 2", [5]), (" Isa 2", [5]), ("Isa     0/4", [3, 3]), ("x" * 30, [21])]
)
def test_a_row_is_erased_by_sending_only_its_letters(row, letters):
    panel = WatchedPanel()
    oled = connected(panel)
    oled.show(Frame([row]))
    panel.writes.clear()
    oled.show(Frame([]))
    assert read_rows(panel) == [""] * 8
    assert [len(write) for write in panel.writes] == [7 + 6 * count for count in letters]


def test_only_what_changed_is_sent():
    panel = WatchedPanel()
    oled = connected(panel)
    oled.show(Frame(["Bron 1/4", "Isa 0/4"]))
    panel.writes.clear()
    oled.show(Frame(["Bron 1/4", "Isa 0/4 "]))
    assert panel.writes == []
    oled.show(Frame(["Bron 2/4", "Isa 0/4"]))
    assert [len(write) for write in panel.writes] == [7 + 6]
    panel.writes.clear()
    oled.show(Frame(["Bron 2/4", "Ysa 0/5"]))  # it steps over the letters between the two
    assert [len(write) for write in panel.writes] == [7 + 6, 7 + 6]


def test_neither_power_up_noise_nor_the_frame_before_sleep_is_seen():
    panel = WatchedPanel()
    oled = connected(panel)
    secret, cover = Frame(["Damage 8", "Speed 2"]), Frame(["Pass to", "KAI"])
    oled.show(secret)
    oled.off()
    assert not panel.on
    oled.show(cover)
    assert panel.seen == [secret.rows, cover.rows]


@pytest.mark.parametrize("good_writes", range(11))
def test_a_display_that_comes_loose_is_redrawn_whole(good_writes):
    panel = WatchedPanel()
    panel.good_writes = good_writes
    frame = Frame(["one", "two"], "foot")
    oled = connected(panel)
    oled.show(frame)
    oled.dim(True)
    oled.off()
    assert not oled.present

    panel.power_up()
    panel.connected, panel.good_writes = True, -1
    oled.connect(False)
    oled.show(frame)
    assert oled.present
    assert panel.seen == [frame.rows]
    assert panel.contrast == 1


def test_night_is_dimmer_than_day():
    panel = Panel()
    oled = connected(panel)
    day = panel.contrast
    oled.dim(True)
    assert panel.contrast < day
    oled.dim(False)
    assert panel.contrast == day


@pytest.mark.parametrize("sh1106", [False, True])
@given(frames())
def test_sending_every_row_again_shows_nothing_new_and_mends_a_loss_of_power(sh1106, frame):
    panel = Panel(sh1106)
    oled = connected(panel, sh1106)
    oled.dim(True)
    oled.show(frame)
    before = [bytes(page) for page in panel.pixels], panel.contrast
    for row in range(8):
        oled.resend(row)
        assert (panel.pixels, panel.contrast) == before
    panel.power_up()
    for row in range(8):
        oled.resend(row)
    assert panel.on and (panel.pixels, panel.contrast) == before


def test_a_display_that_lost_power_in_the_dark_is_back_at_the_next_press():
    box = Driver(MemoryFiles())
    box.run("avg wait:40000")
    box.panel.power_up()
    box.run("low")
    assert box.panel.on and "LOW" in read_rows(box.panel)[0]


def test_a_display_that_lost_power_while_lit_is_back_after_a_pause():
    box = Driver(MemoryFiles())
    box.run("avg")
    box.panel.power_up()
    box.run("low wait:5000")
    assert box.panel.on and "LOW" in read_rows(box.panel)[0]
