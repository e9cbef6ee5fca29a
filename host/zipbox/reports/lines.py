"""The smallest parts of a recap. Text that is `marked` has the marks of marks.py."""

from dataclasses import dataclass
from typing import NamedTuple

from zipbox.reports.marks import unmarked
from zipbox.store.log import Entry


class Roll(NamedTuple):
    who: int  # a handle, or 0 for nobody in particular
    level: str  # as rolled, after advantage; "" for a plain toss
    coins: str
    passed: bool


@dataclass(slots=True)
class Line:
    id: int
    marked: str  # "" if there is nothing to tell
    tone: str
    rolls: list[Roll]
    aloud: str = ""  # what the GM read out
    adventure: str = ""  # the title of one that begins here

    @property
    def text(self) -> str:
        return unmarked(self.marked)


class Aside(NamedTuple):
    """Lines that the page folds away."""

    undone: bool  # or else they are changes from the laptop
    lines: list[Line]

    @property
    def id(self) -> int:
        return self.lines[0].id


class Heading(NamedTuple):
    id: int  # of the entry that it comes before
    title: str
    time: str = ""


class Prose(NamedTuple):
    """A part of the GM's write-up."""

    source: str  # Markdown, as typed


class Thread(NamedTuple):
    """Something that a session leaves open."""

    marked: str
    urgent: bool = False

    @property
    def text(self) -> str:
        return unmarked(self.marked)


def is_aside(entry: Entry) -> bool:
    return bool(entry.undone) or entry.kind in ("undo", "edit")


def set_aside(blocks: list[Line | Aside], entry: Entry, line: Line) -> None:
    """Adds an undone record or an edit to the aside at the end of `blocks`, or to a new one."""
    if not line.marked:
        return
    undone = entry.kind != "edit"
    last = blocks[-1] if blocks else None
    if isinstance(last, Aside) and last.undone == undone:
        last.lines.append(line)
    else:
        blocks.append(Aside(undone, [line]))
