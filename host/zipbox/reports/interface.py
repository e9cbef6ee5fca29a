"""What a game adds to the log, the recap and the other reports.

A game's laptop package may have a module `report`, whose `REPORT` is a `GameReport`. Every part has
a default, and a game without that module gets them all. As in `Rules`, an argument marked `Any`
has that game's own type. What the phone's story needs too is in the base class, `GameRecap`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from shared_rules.core.record import Record
from shared_rules.recap.interface import GameRecap
from shared_rules.text.words import titled, words_of
from zipbox.reports.fights import FightSummary
from zipbox.reports.lines import Roll, Thread
from zipbox.reports.tallies import Tally
from zipbox.store.log import Entry
from zipbox.store.snapshots import Step


class Gauge(NamedTuple):
    name: str
    value: int
    most: int
    is_harm: bool = False  # a full one is bad
    is_obvious: bool = False  # players can tell it of the GM's characters


class Description(NamedTuple):
    """A character in words, for the recap and for `zipbox characters`."""

    calling: str  # what they are, such as "Strength Warrior"
    summary: str  # the sheet on one line
    facts: Sequence[tuple[str, str]]  # the sheet in full, each with its label
    gauges: Sequence[Gauge] = ()
    condition: str = ""  # "" while all is well
    derived: Mapping[str, object] = {}  # for programs: what follows from the sheet


class TextTable(NamedTuple):
    heads: Sequence[str]
    rows: Iterable[Sequence[object]]
    note: str = ""
    text_columns: int = 1  # the rest hold figures


class Statistics(Protocol):
    """A game's part of `zipbox stats`."""

    def count(self, record: Record, tally_of: Callable[[int], Tally]) -> None:
        """Adds one of its records to the tallies, which go by handle. Rolls are counted already."""

    def table(self, people: list[Tally], everyone: Tally) -> TextTable:
        """The first column holds the names, and has no head."""

    def as_json(self, tally: Tally) -> dict[str, object]: ...


class Odds(Protocol):
    """A game's part of `zipbox odds`."""

    def row(self, world: Any, attacker: Any, defender: Any, level: Any) -> dict[str, Any]: ...

    def table(self, rows: list[dict[str, Any]]) -> TextTable: ...

    def is_in_party(self, who: Any) -> bool: ...

    def against(self, world: Any, party: Any, others: Any, foes: list[str]) -> dict[str, Any]:
        """The party's chance. `foes` are as typed, and may name any of the `others`."""

    def told(self, odds: dict[str, Any]) -> list[str]: ...


class GameReport(GameRecap):
    fights: type[FightSummary] = FightSummary  # a game that has fights gives a subclass
    statistics: Statistics | None = None
    odds: Odds | None = None
    chances: Mapping[str, float] = {}  # of passing a roll, by its level

    # Kinds of record
    tones: Mapping[str, str] = {}  # "quiet" or "time", for those that the recap plays down

    # Exports
    handle_facts: tuple[str, ...] = ()  # facts besides `who` and `target` that hold handles
    handle_fields: tuple[str, ...] = ()  # fields that hold a handle, or 0 for nobody
    columns: tuple[str, ...] = ()  # its own in the CSV

    # Characters

    def describe(self, who: Any, world: Any) -> Description:
        fields = self.game.fields_of(self.game.character)
        word = words_of(self.game).value
        facts = [(titled(field), word(getattr(who, field))) for field in fields]
        return Description(self.game.title, ", ".join(map(" ".join, facts)), facts)

    def threads(self, who: Any, in_full: bool) -> Iterable[Thread]:
        """What the next session must remember of them. If not `in_full`, only what is obvious."""
        return ()

    # Records

    def rolls(self, record: Record) -> list[Roll]:
        """In the order of flipping."""
        return []

    def other_rolls(self, record: Record) -> list[Roll]:
        """Those that count only for the box's fairness: nobody's luck, and not drawn in a recap."""
        return []

    def footnote(self) -> str:
        """Explains its rolls, under a recap that has some."""
        return ""

    def totals(self, counts: Mapping[str, int]) -> list[str]:
        """Such as "3 tests", from how many records of each kind a session has."""
        return []

    def completed(self, steps: Iterator[Step]) -> Iterator[Step]:
        """A session's steps, with any facts that its old records lack."""
        return steps

    # Exports

    def mentions(self, record: Record) -> Iterable[int]:
        """Whom it is about, as handles, besides `who`, `target` and those whom it changes."""
        return ()

    def labelled(self, fact: str, value: tuple[Any, ...]) -> object:
        """For JSON: a fact that is stored as a bare row, as a dict or as a list of dicts."""
        return value

    def cells(self, entry: Entry, record: Record) -> dict[str, object]:
        """For the CSV, by column, of any game's record. Users' text must go through cells.py."""
        return {}
