"""Makes the manual's pictures with the simulator: `make pictures`, or python -m tools.pictures NAME

Each docs/pictures/NAME.keys is a button script for a new box, and becomes NAME.svg. These comments
direct it, each taking effect after the words on its line:

    # party: sample       add the sample party of `zipbox sim --sample`
    # coins: HTH          fix the next flips
    # picture: a caption  draw the box as it is now; the caption may be left out

With no `# picture`, the last frame is drawn. Several make a strip, three to a row. A ring marks
the key that was pressed last. The noise is seeded, so a script always gives the same picture, and a
test fails when one is stale.
"""

import re
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.drawing import Shot, draw
from zipbox.sim.hardware import SimulatedBox
from zipbox.sim.playback import add_sample_party, read_coins, read_script
from zipbox.sim.script import parse, perform
from zipbox_device.drivers.buttons import KEYS

PICTURES = Path(__file__).parents[1] / "docs/pictures"
DIRECTION = re.compile(r"[^#]*#\s*(party|coins|picture)\s*(?::(.*))?")


class StrictBox(SimulatedBox):
    def explain(self, error: Exception) -> str:
        raise error  # rather than a picture of the box apologising


def shoot(script: Path) -> list[Shot]:
    read_script(script)  # for its errors, which name the file and the line
    shots, pressed = [], ""
    with TemporaryDirectory() as flash, closing(StrictBox(flash, seed=1)) as box:
        for line in script.read_text(encoding="utf-8-sig").splitlines():
            for word in parse(line):
                perform(box, word)
                pressed = word.removeprefix("hold:")
            match = DIRECTION.fullmatch(line)
            direction, argument = match.groups("") if match else ("", "")
            if direction == "party":
                add_sample_party(box)
            elif direction == "coins":
                box.fix_coins(read_coins(argument))
            elif direction == "picture":
                shots.append(_shot(box, pressed, argument.strip()))
        return shots or [_shot(box, pressed, "")]


def _shot(box: SimulatedBox, pressed: str, caption: str) -> Shot:
    pages = [bytes(page) for page in box.panel.pixels] if box.panel.on else []
    return Shot(pages, box.pixels, pressed if pressed in KEYS else "", caption)


def main(names: list[str]) -> None:
    scripts = [PICTURES / f"{name}.keys" for name in names] or sorted(PICTURES.glob("*.keys"))
    for script in scripts:
        picture = script.with_suffix(".svg")
        picture.write_text(draw(shoot(script)), encoding="utf-8", newline="\n")
        print(picture.name)


if __name__ == "__main__":
    main(sys.argv[1:])
