"""Play on real littlefs, noted so that a cut can be tried at each flash operation afterwards."""

import random
from functools import cache

from tests.driver import Driver
from tests.examples import EXAMPLES
from tests.faults.flash import Mounted
from tests.faults.witness import Witness
from tests.firmware.story_table import GOOSE, shelve
from tests.memory_files import MemoryFiles
from tests.pico.flash import BLOCK, make_image
from tests.pico.players import Players, played_until
from zipbox.sim.script import parse
from zipbox_device.link.visit import Syncing


def used_flash(data=(), seed=0):
    """The box's folder on a flash whose free blocks are not blank, as after long use."""
    image = bytearray(make_image({f"zipbox/{name}": content for name, content in data}))
    chance = random.Random(seed)
    for at in range(2 * BLOCK, len(image), BLOCK):
        if image[at : at + BLOCK] == b"\xff" * BLOCK:
            image[at : at + BLOCK] = chance.randbytes(BLOCK)
    return bytes(image)


@cache
def about_to_recycle():
    """A Pico's whole quota of mixed play, confirmed. The next fold frees the first segment."""
    box = Driver(MemoryFiles(played_until(98)))
    log = box.referee.journal.log
    while log.size_after(0) < box.log_quota:
        box.run("avg")
    box.ask("adopt", "home")
    box.ask("confirm", "home", log.journal, log.head)
    return box.files.contents


class Evening(Driver):
    witness = None

    def __init__(self, image, seed, **options):
        mounted = Mounted(image)
        super().__init__(mounted.files, seed, **options)
        self.witness = Witness(image, mounted.flash.operations, self, **options)
        # While the laptop has the game's memory, the display says only that.
        self._watch(self.panel, "writeto", unless=self._is_making_room)
        self._watch(self.cable, "write")

    def _is_making_room(self):
        return any(isinstance(screen, Syncing) for screen in self.box.navigator.stack)

    def _watch(self, part, name, unless=lambda: False):
        output = getattr(part, name)

        def watched(*data):
            if not unless():
                self.witness.note_output()
            return output(*data)

        setattr(part, name, watched)

    def _light(self, wire):
        if self.witness:
            self.witness.note_output()
        super()._light(wire)

    def run(self, script, coins=""):
        for word in parse(script):
            self.witness.note_cause()
            super().run(word)
            assert not self.referee.obstacle()
            self.witness.note_records(self)
        return self.text

    def ask(self, verb, *arguments):
        witness = self.witness
        witness.note_cause()
        if verb == "confirm":
            witness.confirmations.append((len(witness.operations), arguments[-1]))
        reply = super().ask(verb, *arguments)
        witness.note_records(self)
        witness.note_shelf(self)
        if self._is_making_room():
            self.wait(2000)
        return reply

    def visit_laptop(self):
        """It confirms all but the last few records, and writes a note of any length."""
        log, who = self.referee.journal.log, next(one for one in self.state.places if one.id)
        if not self.referee.settings.home:
            self.ask("adopt", "home")
        assert self.ask("confirm", "home", log.journal, log.head - 5) == ("", None)
        note = f"{log.head} " * (log.head % 7 * 30)
        assert self.ask("edit", ((who.handle, "note", who.note, note),)) == ("", True)


def with_the_box_as_gm(image, seed):
    """Adventures arrive, change and go. Then cards, things, ideas, and the box's own bids."""
    box = Evening(image, seed)
    shelve(box, GOOSE._replace(cards=GOOSE.cards * 20))  # several blocks of the flash
    shelve(box, name="hen")
    shelve(box)
    assert box.ask("drop_adventure", "hen") == ("", None)
    box.run(" ".join(EXAMPLES["zip-adventure"]))
    box.home()
    box.run(" ".join(EXAMPLES["clash-solo"]))
    return box


def played(image, seed, evenings, **options):
    box = Evening(image, seed, **options)
    players = Players(box, seed)
    for _ in range(evenings):
        if box.witness.head:
            box.visit_laptop()
        players.gather()
        box.home()
        box.run("avg back ok ok reboot")  # a roll, undone
        players.evening()
    box.visit_laptop()
    return box
