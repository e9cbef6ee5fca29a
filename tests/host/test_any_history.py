"""Whatever people do, in any order, no record is lost or doubled and no edit vanishes unreported.

Each edit writes a value that has never been used. It may disappear only if someone saw it and wrote
over it, if a conflict showed it, or if it was on a box that was wiped before any laptop had it.
"""

import itertools
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from shared_rules.core import campaign as rules
from shared_rules.format.chunk import read_chunks
from tests.host.laptops import (
    Laptop,
    PulledCable,
    create,
    image_of,
    link_to,
    new_box,
    play,
    undo,
)
from zipbox.errors import Problem
from zipbox.sheets.conflicts import Side
from zipbox.sheets.fields import character_values, option_fields, world_values
from zipbox.sync.run import Sync
from zipbox.toml.documents import Document
from zipbox.values import only

WHICH = st.integers(0, 1)
ANYONE = st.integers(0, 2)
FIELD = st.sampled_from(["name", "focus"])


def marks_in(thing):
    return set(re.findall(r"v\d+v", str(thing)))


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.laptops = [Laptop(Path(self.folder.name, name)) for name in "ab"]
        self.numbers = itertools.count(1)
        self.box = new_box(0)
        self.image = image_of(self.box)
        self.owed = set()  # values that must still be somewhere
        self.held = [set(), set()]  # records that each laptop must have

    def mark(self, replacing=""):
        self.owed -= marks_in(replacing)
        self.owed.add(value := f"v{next(self.numbers)}v")
        return value

    def on_box(self, index):
        present = self.box.state.roster("zip")
        return present[index % len(present)] if present else None

    def on_laptop(self, which, index):
        members = [one for one in self.laptops[which].roster.members if one.file]
        return members[index % len(members)] if members else None

    def on_laptops(self):
        rosters = [laptop.roster for laptop in self.laptops]
        return marks_in([(r.memory.agreements, [one.values for one in r.members]) for r in rosters])

    def records_on_box(self):
        log = self.box.referee.journal.log
        stored = b"".join(log.read(segment, 0, -1) for segment in log.segments) + log.tail
        return {(c.journal.hex(), *entry) for c in read_chunks(stored)[0] for entry in c.entries()}

    @initialize()
    def party(self):
        create(self.box, self.mark())
        self.sync(0, None)

    @rule()
    def roll(self):
        self.box.run("avg")

    @rule()
    def create_on_box(self):
        create(self.box, self.mark())

    @rule(index=ANYONE, field=FIELD)
    def edit_on_box(self, index, field):
        if who := self.on_box(index):
            play(self.box, rules.change, who, **{field: self.mark(getattr(who, field))})

    @rule()
    def option_on_box(self):
        play(self.box, rules.next_value, "blows_per_point")

    @rule(index=ANYONE)
    def remove_on_box(self, index):
        if who := self.on_box(index):
            if not any(who.id in laptop.roster.memory.agreements for laptop in self.laptops):
                self.owed -= marks_in(vars(who))  # they live on in the log alone
            play(self.box, rules.remove, who)

    @rule()
    def undo_on_box(self):
        if step := self.box.referee.journal.history.last():
            self.owed -= marks_in([new for *_, new in step.changes])
            undo(self.box)

    @rule(which=WHICH)
    def create_on_laptop(self, which):
        name = self.mark()
        self.laptops[which].write(name, f'name = "{name}"')

    @rule(which=WHICH, index=ANYONE, field=FIELD)
    def edit_on_laptop(self, which, index, field):
        if member := self.on_laptop(which, index):
            value = self.mark(member.file.values[field])
            self.laptops[which].edit(member.file.path.stem, **{field: value})

    @rule(which=WHICH, index=ANYONE)
    def shelve_or_send(self, which, index):
        if member := self.on_laptop(which, index):
            self.laptops[which].edit(member.file.path.stem, on_box=not member.values["on_box"])

    @rule(which=WHICH, index=ANYONE)
    def remove_on_laptop(self, which, index):
        if member := self.on_laptop(which, index):
            self.owed -= marks_in(member.values)
            self.laptops[which].remove(member.file.path.name)

    @rule()
    def take_an_image(self):
        self.image = image_of(self.box)

    @rule(restore=st.booleans())
    def wipe_or_restore(self, restore):
        self.owed &= self.on_laptops()
        self.box = new_box(next(self.numbers), self.image if restore else ())

    @rule(which=WHICH, cut=st.integers(0, 25))
    def pull_the_cable(self, which, cut):
        with suppress(Problem):
            self.run_sync(which, Side.laptop, PulledCable(self.box, cut))
        self.box.run("reboot")

    @rule(which=WHICH)
    def lose_power_before_writing_sheets(self, which):
        with suppress(OSError), patch.object(Document, "save", side_effect=OSError):
            self.run_sync(which, None)

    @rule(which=WHICH, side=st.sampled_from([None, *Side]))
    def sync(self, which, side):
        outcome = self.run_sync(which, side)
        self.held[which] |= self.records_on_box()
        assert not outcome.problems
        if not outcome.conflicts:
            roster = self.laptops[which].roster
            assert {one.id: character_values(one) for one in self.box.state.roster("zip")} == {
                one.id: one.values for one in roster.members if one.values["on_box"]
            }
            assert all(one.file.values.items() <= one.values.items() for one in roster.members)
            options = only(roster.options.values, option_fields())
            assert options == only(world_values(self.box.state.world), option_fields())

    def run_sync(self, which, side, port=None):
        def resolve(conflict):
            if side:
                self.owed -= marks_in(conflict.box if side is Side.laptop else conflict.laptop)
            return side

        campaign = self.laptops[which].campaign
        return Sync(link_to(self.box, port), campaign, resolve, may_join=lambda: True).run()

    @invariant()
    def no_record_is_lost_or_doubled(self):
        query = "SELECT substr(journal, 1, 12), seq, chain, raw FROM records"
        settings = self.box.referee.settings
        for laptop, held in zip(self.laptops, self.held, strict=True):
            stored = laptop.campaign.database.execute(query).fetchall()
            assert len(stored) == len(set(stored))
            assert held <= set(stored)
            held.update(stored)
            if settings.home == laptop.campaign.id:
                assert all(
                    r in held for r in self.records_on_box() if r[1] <= settings.confirmed[1]
                )

    @rule(first=WHICH, side=st.sampled_from(list(Side)))
    def no_edit_is_lost(self, first, side):
        for which in (first, 1 - first, first):
            self.sync(which, side)
        assert self.owed <= self.on_laptops()

    def teardown(self):
        try:
            self.no_edit_is_lost(0, Side.box)
        finally:
            for laptop in self.laptops:
                laptop.campaign.close()
            self.folder.cleanup()


@pytest.mark.parametrize("examples", [25, pytest.param(400, marks=pytest.mark.soak)])
def test_nothing_is_lost(examples, tally):
    limits = settings(max_examples=examples, stateful_step_count=30, deadline=None)
    run_state_machine_as_test(Table, settings=limits)
    tally({"random histories with boxes and laptops": examples})
