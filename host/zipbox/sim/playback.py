"""Reads a button script from a file, and tells what the box shows after each word."""

import json
import math
import sys
from pathlib import Path

from zipbox.errors import Problem
from zipbox.sim.hardware import SimulatedBox
from zipbox.sim.script import ScriptError, parse, perform
from zipbox.typed_files import start_of
from zipbox_device.drivers.leds import COLOURS
from zipbox_device.ui.frame import COLUMNS

LARGEST_SCRIPT = 1_000_000  # bytes
SAMPLE = Path(__file__).with_name("sample.keys")


def read_script(path: Path) -> list[str]:
    """The words in a file, or on standard input for `-`."""
    piped = str(path) == "-"
    name = "standard input" if piped else str(path)
    try:
        data = (
            sys.stdin.buffer.read(LARGEST_SCRIPT + 1) if piped else start_of(path, LARGEST_SCRIPT)
        )
    except OSError as error:
        raise Problem(
            f"Cannot read {name}: {error.strerror}. Give --script a file, or - for standard input."
        ) from error
    if len(data) > LARGEST_SCRIPT:
        raise Problem(f"{name} is over the limit of 1 MB for a script. Run it in parts.")
    if b"\0" in data:
        raise Problem(f"{name} is not UTF-8 text (it may be UTF-16). Save it as UTF-8.")
    try:
        # Only comments can hold anything but ASCII, so their encoding does not matter.
        return parse(data.decode("utf-8-sig", errors="replace"))
    except ScriptError as error:
        raise Problem(f"{name}, {error}") from error


def read_coins(text: str) -> str:
    coins = "".join(text.replace(",", " ").split()).upper()
    if coins.strip("HT"):
        raise Problem(f"{text!r} is not a row of coins. Use H for heads and T for tails: HTTH.")
    return coins


def set_language(box: SimulatedBox, language: str) -> None:
    if hasattr(box.box, "referee"):  # a box with newer data has none
        box.set_language(language)


def add_sample_party(box: SimulatedBox) -> None:
    """Only to a box on which nothing has happened yet."""
    referee = getattr(box.box, "referee", None)  # a box with newer data has none
    if not referee or referee.journal.log.head:
        return
    fitted, box.panel.connected = box.panel.connected, True  # the menus need a display
    box.reboot()
    for word in read_script(SAMPLE):
        perform(box, word)
    if not fitted:
        box.panel.connected = False
        box.reboot()


def as_json(word: str, box: SimulatedBox) -> str:
    return json.dumps({"key": word, "screen": box.screen(), "leds": box.pixels})


def as_text(word: str, box: SimulatedBox) -> str:
    """The word and the LEDs, over the display. `<` marks the inverse row."""
    lines = [f"{word:<13} [{''.join(map(_led_letter, box.pixels))}]"]
    if box.panel.connected:
        edge, bar = "+" + "-" * COLUMNS + "+", box.frame().bar
        rows = [f"|{row:<{COLUMNS}}|" + " <" * (at == bar) for at, row in enumerate(box.screen())]
        lines += [edge, *rows, edge, ""]
    return "\n".join(lines)


def _led_letter(rgb: tuple[int, int, int]) -> str:
    at_full = [255 * part / (max(rgb) or 1) for part in rgb]
    return min(COLOURS, key=lambda letter: math.dist(COLOURS[letter], at_full))
