"""A laptop with a campaign, synced in this process with a simulated box."""

import tomllib

import tomlkit

from shared_rules.core import campaign as rules
from shared_rules.zip import creation, wounds
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from zipbox.link import Link
from zipbox.sheets import editing
from zipbox.sheets.conflicts import Side
from zipbox.sheets.roster import Roster
from zipbox.sim.port import BoxPort
from zipbox.store.campaign import Campaign
from zipbox.sync.run import Sync
from zipbox_device.storage.reading_back import newest_first

BRON = """\
# Played by the passenger
name = "Bron"
game = "zip"
attribute = "vitality"
specialization = "warrior"
weapon = "sword"  # his father's
damage = 0
"""
KAI = 'name = "Kai"\nrole = "warrior"\nbrave = 6\ncompassion = 2\npower = 6\ninventiveness = 6\n'


class PulledCable(BoxPort):
    """Fails at one step: even ones lose a request, and odd ones its reply."""

    def __init__(self, box, at):
        super().__init__(box)
        self.left = at

    def write(self, data):
        if self.left > 0:
            super().write(data)
        self.left -= 2
        if self.left < 0:
            raise OSError("the cable was pulled")
        return len(data)


def link_to(box, port=None):
    return Link(port or BoxPort(box), clock=lambda: box.clock / 1000)


class Laptop:
    def __init__(self, folder):
        self.folder = folder
        self.campaign = Campaign(folder)
        self.campaign.database.execute("PRAGMA synchronous = OFF")

    def sync(self, box, /, prefer=None, cut=None, join=False, **options):
        link = link_to(box, None if cut is None else PulledCable(box, cut))
        side = prefer if prefer in (None, "sum") else Side(prefer)
        return Sync(link, self.campaign, lambda _: side, lambda: join, **options).run()

    def entries(self):
        return list(self.campaign.log.entries())

    def raws(self):
        return [entry.raw for entry in self.entries()]

    @property
    def roster(self):
        return Roster(self.campaign)

    def path(self, stem):
        folder = self.folder if stem == "campaign" else self.campaign.sheets_folder
        return folder / f"{stem}.toml"

    def text(self, stem):
        return self.path(stem).read_text(encoding="utf-8")

    def sheet(self, stem):
        return tomllib.loads(self.text(stem))

    def write(self, stem, text):
        self.path(stem).write_text(text, encoding="utf-8")

    def edit(self, stem, /, **fields):
        document = tomlkit.parse(self.text(stem))
        document.update(fields)
        self.write(stem, document.as_string())

    def set(self, name, /, **fields):
        """As `zipbox characters edit` does."""
        roster = self.roster
        editing.edit(roster, roster.find(name), fields)

    def remove(self, name):
        roster = self.roster
        editing.remove(self.campaign, roster, roster.find(name))

    def stems(self):
        return sorted(path.stem for path in self.campaign.sheets_folder.glob("*.toml"))


def new_box(seed, image=(), **options):
    return Driver(MemoryFiles(image), seed=seed, **options)


def image_of(box):
    return dict(box.files.contents)


def raws_on(box):
    return [raw for _, raw in newest_first(box.referee.journal.log)][::-1]


def names_on(box):
    return sorted(one.name for one in box.state.places if one.id)


def play(box, rule, *arguments, **fields):
    box.referee.play(lambda table: rule(table, *arguments, **fields))
    box.wait(0)


def fill(box, count):
    """With bookmarks so long that a few hundred fill a segment."""
    for number in range(count):
        play(box, rules.bookmark, f"{number:>100}")


def create(box, name):
    play(box, creation.add_character, name, "thief", "agility")


def change(box, who, /, **fields):
    play(box, rules.change, box.named(who), **fields)


def wound(box, name, damage):
    play(box, wounds.harm, box.named(name), damage)


def undo(box):
    play(box, lambda _: box.referee.journal.history.undo())
