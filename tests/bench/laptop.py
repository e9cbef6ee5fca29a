"""Whole zipbox commands, on new and full boxes and on campaigns of freshly seeded play.

Each figure is from starting Python to its exit, and is the best of three runs unless they are long.
All are given in CPU time, which other work on the machine disturbs least. Those with a target are
given by the clock too, and so are the recaps, which other processes help to write. CPU time is that
of the command and its helpers together. Peak memory is that of the largest among them.
"""

import random
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from tests.bench.meter import Meter, best_of
from tests.bench.report import Figure, fresh_seed
from tests.driver import Driver
from tests.host.evenings import Players
from tests.host.library import write_library
from tests.web.phones import Phone
from zipbox.folders import SHEETS_FOLDER
from zipbox.web import runtime

SMALL, LARGE = 30_000, 300_000  # records
EVENING = 500  # records
BETWEEN_SYNCS = 10_000  # records, which a box has room for
SHEETS = 5000
FULL = 95  # percent of a box's log

RECAPS = ("export --format html", "export --format md")
EXPORTS = tuple(f"export --format {form}" for form in ("html", "md", "csv", "jsonl"))
ON_A_CAMPAIGN = (
    *EXPORTS,
    "export --format html --session last",
    "export --format html --session 1",
    "log",
    "log --character Isa",
    "log --session last",
    "stats",
    "sessions",
    "write",
    "characters",
    "adventure",
    "odds",
    "odds --against Goblin:3",
    "doctor",
)
# Each needs the one before, so they are run once.
ON_A_SHEET = (
    "characters add Newcomer --library",
    "characters edit Newcomer --armor mail",
    "characters send Newcomer",
    "characters shelve Newcomer",
    "characters remove Newcomer",
)
NOTHING_NEW, ONE_EVENING = "sync with nothing new", "sync of one evening"
TARGETS = {  # seconds, on the large campaign
    "export --format html": 5,
    "export --format html --session last": 1,
    "export --format html --session 1": 1,
    NOTHING_NEW: 0.5,
    ONE_EVENING: 1,
}


class Table:
    """A box and its campaign."""

    def __init__(self, meter, chance):
        self.meter, self.chance = meter, chance
        folder = Path(mkdtemp(dir=meter.folder))
        self.flash, self.campaign = folder / "box", folder / "campaign"
        self.flash.mkdir()
        self.records = 0

    def play(self, records=0, percent_full=0):
        box = Driver(self.flash, seed=self.chance.getrandbits(32))
        players, journal = Players(box, self.chance.random()), box.referee.journal
        while players.head < self.records + records or journal.fullness < percent_full:
            players.evening(EVENING)
        self.records = players.head
        box.close()

    def zipbox(self, command, *more, until=""):
        box = ("--box", self.flash) if command in ("sync", "doctor", "watch") else ()
        arguments = (*command.split(), *more, *box, "--campaign", self.campaign)
        return self.meter.run(*arguments, until=until)

    def best(self, command):
        return best_of(self.zipbox, command)

    def after_an_evening(self, command, until=""):
        self.play(EVENING)
        return self.zipbox(command, until=until)

    def grow_to(self, records):
        while self.records < records:
            self.play(min(BETWEEN_SYNCS, records - self.records))
            self.zipbox("sync")

    def copy(self):
        """Of the box, with no campaign yet."""
        twin = Table(self.meter, self.chance)
        shutil.copytree(self.flash, twin.flash, dirs_exist_ok=True)
        return twin

    def costs(self):
        """By label. Those that add to the log go last, so the size is as stated."""
        costs = {command: self.best(command) for command in ON_A_CAMPAIGN}
        costs[NOTHING_NEW] = self.best("sync")
        costs[ONE_EVENING] = best_of(self.after_an_evening, "sync")
        costs["watch, until an evening is stored"] = best_of(
            self.after_an_evening, "watch", "Stored"
        )
        return costs


def measure():
    chance = random.Random(fresh_seed())
    with TemporaryDirectory() as folder:
        meter = Meter(Path(folder))
        for part in (_without_a_campaign, _new_and_full_boxes, _library, _long_campaign):
            yield from part(meter, chance)


def _figures(label, cost, target=None, baseline=None, growth=None):
    cpu, seconds = (baseline.cpu, baseline.seconds) if baseline else (None, None)
    yield Figure(f"{label}: CPU", cost.cpu, "s", cpu, at_most=growth and growth * cpu)
    if target or label in RECAPS:
        yield Figure(f"{label}: by the clock", cost.seconds, "s", seconds, at_most=target)


def _without_a_campaign(meter, chance):
    yield from _figures("--help", best_of(meter.run, "--help"), target=0.3)
    runtime.fetch()  # so that no download is timed
    for command in ("install", "web"):
        cost = best_of(meter.run, command, "--to", meter.folder / command)
        yield from _figures(f"{command} --to", cost)
    phone, sent = Phone(chance.getrandbits(24)), meter.folder / "zipbox.txt"
    Players(phone, chance.random()).evening(EVENING)
    sent.write_bytes(phone.send())
    cost = best_of(lambda: Table(meter, chance).zipbox("sync --phone", sent))
    yield from _figures("sync --phone, of one evening", cost)


def _new_and_full_boxes(meter, chance):
    new, full = Table(meter, chance), Table(meter, chance)
    new.play()
    full.play(percent_full=FULL)
    print(f"A full box, of {full.records:,} records. The baseline is a new one.")
    script = meter.folder / "roll.keys"
    script.write_text("avg\n")
    commands = {
        "sim, with a script of one roll": lambda table: meter.run(
            "sim", "--box", table.copy().flash, "--script", script
        ),
        "first sync": lambda table: table.copy().zipbox("sync"),
    }
    for label, command in commands.items():
        yield from _figures(label, best_of(command, full), baseline=best_of(command, new))


def _library(meter, chance):
    table = Table(meter, chance)
    table.grow_to(EVENING)
    print(f"A library of {SHEETS:,} sheets.")
    write_library(table.campaign / SHEETS_FOLDER, SHEETS, chance)
    yield from _figures("first sync of the sheets", table.zipbox("sync"))
    yield from _figures(NOTHING_NEW, table.best("sync"), target=1)
    yield from _figures(ONE_EVENING, best_of(table.after_an_evening, "sync"))
    yield from _figures("characters", table.best("characters"))
    for command in ON_A_SHEET:
        yield from _figures(" ".join(command.split()[:2]), table.zipbox(command))


def _long_campaign(meter, chance):
    table = Table(meter, chance)
    table.grow_to(SMALL)
    small = table.costs()
    table.grow_to(LARGE)
    large = table.costs()
    print(f"A campaign of {LARGE:,} records. The baseline is the same one at {SMALL:,}.")
    for label, cost in large.items():
        yield from _figures(label, cost, TARGETS.get(label), small[label], LARGE / SMALL)
    for label in EXPORTS:
        before, peak = small[label].megabytes, large[label].megabytes
        yield Figure(f"{label}: peak memory per process", peak, "MB", before, at_most=1.2 * before)
