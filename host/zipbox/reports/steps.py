"""A session's records, with the facts that old ones lack and their sentences need."""

from collections.abc import Iterator

from shared_rules.recap.steps import knocks_down, why_is_down
from zipbox.reports.games import all_reports
from zipbox.store.log import Log
from zipbox.store.snapshots import Step, replay

# Records. So that memory stays flat, a longer session is read from the log again, and a longer
# fight is told in parts.
MOST_HELD = 1000


class SessionSteps:
    """A recap goes through them twice: for whom the table met, and then to tell them."""

    def __init__(self, log: Log, session: int) -> None:
        self._log, self._session = log, session
        self._held: list[Step] | None = None

    def __iter__(self) -> Iterator[Step]:
        return replay(self._log, self._session, self._held) if self._held else self._from_the_log()

    def _from_the_log(self) -> Iterator[Step]:
        steps = replay(self._log, self._session)
        for report in all_reports():
            steps = report.completed(steps)
        held: list[Step] = []
        for step in steps:
            if knocks_down(step):
                who = step.state.character(step.record.facts["who"])
                step = step.with_facts(condition=why_is_down(who))
            if len(held) <= MOST_HELD:
                held.append(step)
            yield step
        if len(held) <= MOST_HELD:
            self._held = held
