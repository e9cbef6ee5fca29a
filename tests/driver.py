"""A simulated box for tests, driven by button scripts."""

from shared_rules.core.record import decode_record
from shared_rules.format.wire import frame, unframe
from tests.strict_catalogue import StrictCatalogue
from zipbox.sim.hardware import SimulatedBox
from zipbox.sim.script import parse, perform
from zipbox_device.storage.reading_back import newest_first
from zipbox_device.ui.frame import COLUMNS, ROWS


class Driver(SimulatedBox):
    """Fails on anything that the firmware would only log, and on a row that overflows."""

    def __init__(self, files, seed=1, **options):
        self.presses = 0
        super().__init__(files if hasattr(files, "append") else str(files), seed=seed, **options)

    def explain(self, error):
        raise error

    def catalogue(self, language):
        return StrictCatalogue(super().catalogue(language))

    def run(self, script, coins=""):
        """Performs the script, and returns the text left on the display."""
        self.fix_coins(coins)
        for word in parse(script):
            perform(self, word)
            self.presses += not word.startswith(("wait:", "reboot"))
            rows = self.frame().rows
            assert len(rows) == ROWS, rows
            assert all(len(row) <= COLUMNS for row in rows), rows
        return self.text

    def choose(self, label):
        """Moves to the row that starts with `label`, by the shorter way round, and presses OK."""
        self.point_at(label)
        return self.run("ok")

    def point_at(self, label):
        listing = self.box.navigator.top()
        labels = [listing.label(choice) for choice in listing.choices]
        rows = [text if isinstance(text, str) else text[0] for text in labels]
        found = [at for at, row in enumerate(rows) if row.startswith(label)]
        assert found, f"no {label!r} in {rows}"
        down = (found[0] - listing.at) % len(rows)
        up = -down % len(rows)
        return self.run("down " * down if down <= up else "up " * up)

    def home(self):
        """Backs out of every screen."""
        navigator = self.box.navigator
        while navigator.stack:
            self.run("back")
        return self.text

    @property
    def text(self):
        return "\n".join(self.screen())

    @property
    def referee(self):
        return self.box.referee

    @property
    def state(self):
        return self.referee.state

    def named(self, name):
        (found,) = [one for one in self.state.places if one.name == name]
        return found

    def records(self):
        """Every record in the log, oldest first."""
        return [decode_record(data) for _, data in newest_first(self.referee.journal.log)][::-1]

    def ask(self, verb, *arguments):
        """One request over the link: the error, or "", and the answer."""
        self.cable.to_box += frame((7, verb, arguments))
        self.wait(1)
        number, error, answer = unframe(bytes(self.cable.to_laptop))
        self.cable.to_laptop.clear()
        assert number == 7
        return error, answer
