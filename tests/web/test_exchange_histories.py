"""Files and replies in any order, late, twice or never: nothing is lost, and all end the same.

Each edit writes a value that has never been used. It may disappear only if someone saw it and wrote
over it, or if a conflict showed it.
"""

import itertools
import random
import re

import pytest

from shared_rules.core import campaign as rules
from tests.host.conftest import laptop, new_laptop  # noqa: F401
from tests.host.laptops import create, link_to, new_box, play, raws_on, undo
from tests.web.phones import Phone, answer
from zipbox.errors import Problem
from zipbox.sheets.conflicts import Side
from zipbox.sheets.fields import character_values
from zipbox.sync.run import Sync

# ruff: noqa: F811 (fixtures are imported)

FIELDS = ("name", "focus", "note")


def marks_in(thing):
    return set(re.findall(r"v\d+v", str(thing)))


class History:
    def __init__(self, laptop, seed, with_box, is_contested):
        self.laptop, self.chance = laptop, random.Random(seed)
        self.phone = Phone()
        self.devices = [self.phone] + [new_box(2)] * with_box
        self.files, self.replies = [], []
        self.numbers = itertools.count(1)
        self.owed = set()  # values that must still be somewhere
        self.is_contested = is_contested  # whether anyone but the laptop may have edited a sheet

    def mark(self, replacing=""):
        self.owed -= marks_in(replacing)
        self.owed.add(value := f"v{next(self.numbers)}v")
        return value

    def any_of(self, things):
        """More often one of the last."""
        return self.chance.choice(things[-self.chance.choice((1, 2, 9)) :]) if things else None

    def resolver(self, side):
        def resolve(conflict):
            assert self.is_contested, conflict
            if side:
                self.owed -= marks_in(conflict.box if side is Side.laptop else conflict.laptop)
            return side

        return resolve

    def play(self):
        device = self.chance.choice(self.devices)
        who, step = self.any_of(device.state.roster("zip")), device.referee.journal.history.last()
        what = self.chance.choice(("roll", "create", "edit", "edit", "undo", "reboot", "remove"))
        if what == "create":
            create(device, self.mark())
        elif what == "edit" and who and self.is_contested:
            field = self.chance.choice(FIELDS)
            play(device, rules.change, who, **{field: self.mark(getattr(who, field))})
        elif what == "remove" and who and self.is_contested:
            if who.id not in self.laptop.roster.memory.agreements:
                self.owed -= marks_in(vars(who))  # they may live on in the log alone
            play(device, rules.remove, who)
        elif what == "undo" and step and self.is_contested:
            self.owed -= marks_in([new for *_, new in step.changes])
            undo(device)
        elif what == "reboot":
            device.reboot()
        else:
            play(device, rules.bookmark, "moment")

    def edit(self):
        member = self.any_of([one for one in self.laptop.roster.members if one.file])
        what = self.chance.choice((*FIELDS, "on_box", "create"))
        if what == "create" or not member:
            name = self.mark()
            self.laptop.write(name, f'name = "{name}"')
        else:
            old = member.values[what]
            new = not old if what == "on_box" else self.mark(old)
            self.laptop.edit(member.file.path.stem, **{what: new})

    def send(self):
        self.files.append(self.phone.send())

    def sync_file(self, file=None, side=None):
        try:
            outcome, reply = answer(
                self.laptop, file or self.any_of(self.files), resolve=self.resolver(side)
            )
        except Problem as problem:
            assert not file and "older than" in str(problem)
        else:
            assert not (outcome.parted or outcome.problems or outcome.gaps)
            self.replies.append(reply)

    def sync_box(self, side=None):
        for box in self.devices[1:]:
            Sync(link_to(box), self.laptop.campaign, self.resolver(side)).run()

    def open(self):
        if self.replies:
            assert self.phone.open(self.any_of(self.replies))[0] in ("taken", "repeated", "stale")

    def step(self):
        side = self.chance.choice((None, *Side))
        steps = [self.play, self.edit, self.send, self.open, lambda: self.sync_file(side=side)]
        self.chance.choice([*steps * 2, lambda: self.sync_box(side)])()
        held = self.held(self.phone)
        assert held == raws_on(self.phone)[: len(held)]
        assert self.phone.referee.settings.confirmed[1] <= len(held)

    def held(self, device):
        journal = device.referee.journal.log.journal.hex()
        return [entry.raw for entry in self.laptop.entries() if entry.journal == journal]

    def finish(self):
        side = self.chance.choice(list(Side))
        for _ in range(3):
            self.sync_file(self.phone.send(), side)
            verdict, taken, waiting = self.phone.open(self.replies[-1])
            assert (verdict, waiting) == ("taken", 0)
            self.sync_box(side)
        assert not taken
        members = self.laptop.roster.members
        assert self.owed <= marks_in([one.values for one in members])
        for device in self.devices:
            assert self.held(device) == raws_on(device)
            assert {one.id: character_values(one) for one in device.state.roster("zip")} == {
                one.id: one.values for one in members if one.values["on_box"]
            }


@pytest.mark.parametrize(
    "seed", [*range(18), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(18, 318))]
)
def test_nothing_is_lost(laptop, seed, tally):
    history = History(laptop, seed, with_box=seed % 3 == 2, is_contested=seed % 3 > 0)
    history.send()
    for _ in range(60):
        history.step()
    history.finish()
    tally({"random histories with phones": 1})
