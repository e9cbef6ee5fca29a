"""The totals behind `zipbox stats`, from one pass over the log."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from zipbox.reports.fairness import Fairness
from zipbox.reports.games import report_for, report_of
from zipbox.reports.tallies import Tally
from zipbox.reports.wording import told_apart
from zipbox.sorting import by_name
from zipbox.store.snapshots import Step

# Rows that several share
EXTRAS = "Passing foes"
ANYONE = "Nobody named"


class Totals:
    def __init__(self, steps: Iterable[Step]) -> None:
        self.fairness = Fairness()
        self.undone = 0  # rolls, which count for fairness
        self.left_out = {"fixed": 0, "own": 0}
        self.everyone = Tally("The whole table")
        self._tallies: dict[tuple[str, str], Tally] = {}  # by game, and id or shared row
        for step in steps:
            self._count(step)

    def characters(self, game: str) -> list[Tally]:
        """By name, with the shared rows last."""
        tallies = {key: one for (its, key), one in self._tallies.items() if its == game}
        keys = sorted(
            tallies, key=lambda key: (key in (EXTRAS, ANYONE), by_name(tallies[key].name))
        )
        names = told_apart(tallies[key].name for key in keys)
        return [replace(tallies[key], name=name) for key, name in zip(keys, names, strict=True)]

    def _count(self, step: Step) -> None:
        entry, record = step.entry, step.record
        report, source = report_for(entry), record.facts.get("source")
        rolls = report.rolls(record)
        for roll in rolls + report.other_rolls(record):
            if source:
                self.left_out[source] += 1
            else:
                # Tables undo bad rolls more than good ones. Without them a fair box looks kind.
                self.fairness.add(roll)
                self.undone += entry.undone
        for roll in rolls:
            if roll.level and source != "fixed" and not entry.undone:
                for tally in (self.everyone, self._tally_of(step, roll.who)):
                    tally.add_roll(roll.passed, report.chances[roll.level])
        if report.statistics and not entry.undone:
            report.statistics.count(record, partial(self._tally_of, step))

    def _tally_of(self, step: Step, handle: int) -> Tally:
        if person := step.entry.people.get(handle):
            who = step.state.character(handle)
            game = who.game
            key, name = (EXTRAS, EXTRAS) if report_of(game).is_extra(who) else person
        else:
            game, key, name = report_for(step.entry).game.name, ANYONE, ANYONE
        if (game, key) not in self._tallies:
            self._tallies[game, key] = Tally(name)
        tally = self._tallies[game, key]
        tally.name = name  # the latest
        return tally
