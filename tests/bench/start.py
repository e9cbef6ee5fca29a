"""Power-on to the first roll and to the home screen, and switching games, on the emulated Pico."""

from tests.bench.presses import timed
from tests.bench.report import Figure
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from tests.pico.board import KEY_PINS, Pico, zipbox_image
from tests.pico.flash import mount
from tests.pico.flash_cache import FlashCache
from tests.pico.parts import DARK
from tests.pico.players import Players, played_until
from tests.pico.script import LcdRehearsal, Rehearsal

LONGEST_MS = 5000


def longest_replay(data):
    """The same box, after as much ZIP as can come between two snapshots."""
    box = Driver(MemoryFiles(data))
    players, worst, most = Players(box, seed=9), None, -1

    def run(script):
        nonlocal worst, most
        text = Driver.run(box, script)
        journal = box.referee.journal
        behind = journal.log.head - journal._snapshot_at
        if behind >= most:
            worst, most = dict(box.files.contents), behind
        return text

    box.run = run
    for _ in range(8):
        players.zip_scene()
    return worst


def switched_on(data, with_cache, kind=Pico):
    """A box with any data has been started before, so it has the folder for its log."""
    flash = mount(zipbox_image(data, board=kind.board))
    if data:
        flash.makedirs("zipbox/log", exist_ok=True)
    pico = kind(bytes(flash.context.buffer))
    if with_cache:
        FlashCache(pico.chip)
    return pico


def first_roll(data, with_cache=False):
    """When the keys begin to work, and when a key pressed then is saved and lit."""
    pico = switched_on(data, with_cache)
    pin = pico.chip.mcu.gpio[KEY_PINS["avg"]]
    while not pin.irq_enable_mask:
        assert pico.now < LONGEST_MS
        pico.run(1)
    ready = pico.now
    pico.press_later(0, "avg")
    assert pico.run(LONGEST_MS, until=lambda: pico.leds != DARK)
    return ready, pico.now


def home_screen(data, with_cache=False, kind=Rehearsal):
    rehearsal = kind(data)
    rehearsal.run("wait:0")
    pico = switched_on(data, with_cache, kind.stands_for)
    rows, _ = pico.should_show(rehearsal.steps[0])
    while not pico.display.drawn_at or pico.rows != rows:
        assert pico.now < LONGEST_MS, pico.rows
        pico.run(1)
    return pico.now


def switches(data, with_cache=False):
    """To Clash, and back to ZIP, with a party in each."""
    early = Players(Driver(MemoryFiles(data)), seed=9)
    early.clash_cast()
    early.gather()
    rehearsal = Rehearsal(early.box.files.contents)
    for _ in range(2):
        Players(rehearsal, seed=9).menu("Play")
    return [press.ms for press in timed(rehearsal, with_cache) if "game" in press.kinds]


def measure():
    box = Driver(MemoryFiles())
    box.run("avg")
    new, full = box.files.contents, longest_replay(played_until(95))
    for what, data in (("New box", new), ("Full box, with the most to replay", full)):
        plain, cached = first_roll(data), first_roll(data, with_cache=True)
        yield Figure(f"{what}: the keys work", plain[0], "ms", with_cache=cached[0])
        yield Figure("  the first roll", plain[1], "ms", at_most=350, with_cache=cached[1])
        plain, cached = home_screen(data), home_screen(data, True) if data is full else None
        yield Figure("  the home screen", plain, "ms", at_most=700, with_cache=cached)
        yield Figure("  the home screen, LCD build", home_screen(data, kind=LcdRehearsal), "ms")
        both = switches(data), switches(data, True) if data is full else (None, None)
        for game, plain, cached in zip(("Clash", "ZIP"), *both, strict=True):
            yield Figure(f"  switching to {game}", plain, "ms", at_most=400, with_cache=cached)
    yield Figure("The very first start: the first roll", first_roll({})[1], "ms")
    yield Figure("  the home screen", home_screen({}), "ms")
    yield Figure("  the home screen, LCD build", home_screen({}, kind=LcdRehearsal), "ms")
