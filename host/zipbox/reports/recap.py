"""The story as both templates tell it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from shared_rules.text import t
from zipbox.languages import CODES
from zipbox.reports.chapter import Block, Chapter
from zipbox.reports.characters import SheetCard
from zipbox.reports.choosing import was_played
from zipbox.reports.games import all_reports
from zipbox.reports.lines import Prose
from zipbox.reports.meetings import Meetings, Outline
from zipbox.reports.steps import SessionSteps
from zipbox.reports.write_ups import Part, read_write_up, woven
from zipbox.sheets.reading import read_options
from zipbox.store.campaign import Campaign
from zipbox.store.database import is_copy
from zipbox.store.log import Log, Session

FEWEST_SHARED = 20_000  # records


class Draft(NamedTuple):
    """All that a chapter needs besides the log, so another process can write it."""

    session: Session
    outline: Outline
    write_up: list[Part]
    gm: bool

    def chapter(self, log: Log, steps: SessionSteps) -> Chapter:
        return Chapter(log, self.session, self.outline, steps, self.gm)

    def opening(self) -> list[Prose]:
        """What the GM wrote ahead of the first scene."""
        return [Prose(part.text) for part in self.write_up if not part.position]

    def blocks(self, chapter: Chapter) -> Iterator[Block | Prose]:
        """With the rest of what the GM wrote, each part in its place."""
        return woven(chapter.blocks(), self.write_up)


class Recap:
    """For the players, unless it is for the `gm`."""

    def __init__(
        self,
        campaign: Campaign,
        sessions: list[Session],
        gm: bool = False,
        language: str = CODES[0],
    ) -> None:
        log = campaign.log
        options = read_options(campaign)
        self.name: str = options.values.get("name") or _name_of(campaign.folder)
        self.problem = options.problem  # what kept the name from being read
        self.gm, self.language = gm, language
        # A session that is only begun holds nothing but what is prepared for it.
        played = (at for at in range(len(sessions), 0, -1) if was_played(log, sessions[at - 1]))
        self.sessions = sessions if gm else sessions[: next(played, None)]
        self.missing = sum(gap.last - gap.first + 1 for gap in log.gaps())
        self._write_ups = {one.number: read_write_up(campaign, one.number) for one in self.sessions}
        self.campaign = campaign
        self.with_rolls: set[str] = set()  # the games whose rolls have been shown
        self._last: Chapter | None = None

    def drafts(self) -> Iterator[tuple[Draft, SessionSteps]]:
        """Each with the steps that were read for it."""
        if not self.sessions:
            return
        log = self.campaign.log
        meetings = Meetings(log, self.sessions[0].number)
        for session in self.sessions:
            steps = SessionSteps(log, session.number)
            outline = meetings.read(steps)
            yield Draft(session, outline, self._write_ups[session.number], self.gm), steps

    def is_worth_sharing(self) -> bool:
        """Whether other processes can help to write it, and would make up for their start."""
        if len(self.sessions) < 2 or is_copy(self.campaign.database):
            return False
        return self.campaign.log.last_id() >= FEWEST_SHARED

    def note(self, chapter: Chapter) -> None:
        """Once it has been read to its end."""
        self._last = chapter
        self.with_rolls |= chapter.with_rolls

    def sheets(self) -> list[tuple[str, str, list[SheetCard]]]:
        """From the last chapter read, in groups, each with a title and a caption."""
        if not (last := self._last):
            return []
        stood = t("As they stood at the end of session {number}", number=last.number)
        groups = [
            (t("Sheets"), stood, last.sheets()),
            (t("Prepared sheets"), t("New or changed since then"), last.prepared_sheets()),
        ]
        return [group for group in groups if group[2]]

    def footnotes(self) -> list[str]:
        """For the chapters read so far."""
        return [one.footnote() for one in all_reports() if one.game.name in self.with_rolls]


def _name_of(folder: Path) -> str:
    """A folder's name may hold bytes that are no text."""
    name = folder.resolve().name.encode(errors="replace").decode().replace("_", " ")
    return t("The story so far") if name == "campaign" else name[:1].upper() + name[1:]
