"""A fight, condensed: who fought, how each fared, and where it turned."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from shared_rules.core.subjects import Character
from shared_rules.recap.interface import GameFights
from shared_rules.recap.steps import is_play, just_before
from shared_rules.text import t, t_count
from shared_rules.text.words import listed
from zipbox.reports.lines import Aside, Line, is_aside, set_aside
from zipbox.store.log import Entry
from zipbox.store.snapshots import Step

_MOST_NAMED = 5  # on one side of a title
_MOST_TICKS = 8  # under a chart
_HANDLE = itemgetter(0)  # of a change


@dataclass(slots=True)
class Reading:
    """A point on a fighter's chart."""

    value: int
    limit: int
    down: str  # a code of `Rules.why_down`


@dataclass
class Fighter:
    name: str
    side: int  # 1 or 2
    first: Reading
    last: Reading
    changes: list[tuple[int, int, int]] = field(default_factory=list)  # round, step in it, value
    gone: str = ""  # the game's code for how they went, if they did
    idle: bool = False  # was on the box, and has had no part in it


class Round(NamedTuple):
    number: int
    blocks: list[Line | Aside]


class Chart(NamedTuple):
    """In hundredths of the width and of the height, from the top left."""

    steps: str  # an SVG path
    dots: str
    out_at: str | None


class Tick(NamedTuple):
    """A round that is named under the charts. In hundredths of their width."""

    number: int
    left: float
    width: float


class FightLabels(NamedTuple):
    kind: str  # "Fight"
    length: str  # "3 rounds"
    measure: str  # "Wounds"
    unit: str  # "round"
    series: str  # "At first, and after each round"
    caption: str


class FightSummary(GameFights):
    """A game that has fights fills in the class attributes, and the last group of methods."""

    # Kinds of record
    plain_ends: tuple[str, ...] = ()  # those endings that do not say how it went
    turning: tuple[str, ...] = ()  # always turning points
    not_fighting: tuple[str, ...] = ("bookmark",)  # these make nobody a fighter

    has_coins = True
    rises_to_limit = True  # a fighter falls on reaching the limit, rather than on reaching 0
    every_change_turns = False  # each change in a chart is a turning point

    def __init__(self, step: Step, names: Callable[[Entry], dict[int, str]]) -> None:
        """`names` gives those who may be named, by handle."""
        self.id, self.journal = step.entry.id, step.entry.journal
        self.continued = step.entry.kind not in self.starts
        self.rounds: list[Round] = []
        self.turning_points: list[Line] = []
        self.size = 0
        self.over = False
        self._names = names
        self._ending = ""
        self._fighters: dict[str, Fighter] = {}  # by id
        self._steps: dict[int, int] = {}  # how many in each round
        self._must_recount = True  # someone may have come in without a record of play

    def passes_over(self, entry: Entry) -> bool:
        """Counts a record that would add nothing else, so that it needs no sentence."""
        if entry.kind not in self.silent or entry.undone or entry.journal != self.journal:
            return False
        self.size += 1
        return True

    def add(self, step: Step, line: Line, preparing: bool) -> None:
        entry = step.entry
        self.size += 1
        if is_aside(entry):
            set_aside(self.rounds[-1].blocks, entry, line)
            if entry.kind == "edit":
                self.follow(step, preparing)
            return
        number = self.round_of(step)
        if not self.rounds or (number > self.rounds[-1].number and self.opens_round(entry.kind)):
            self.rounds.append(Round(number, []))
        if line.marked and self.is_worth_telling(step):
            self.rounds[-1].blocks.append(line)
        turned = self.follow(step, preparing)
        if line.marked and (turned or entry.kind == "bookmark" or entry.kind in self.turning):
            self.turning_points.append(line)
        if entry.kind in self.ends:
            self.over, self._ending = True, line.text

    def follow(self, step: Step, preparing: bool) -> bool:
        """Notes what a record did to everyone in it. Returns whether it is a turning point."""
        entry, record, state = step.entry, step.record, step.state
        if entry.journal != self.journal:
            return False
        number = self.rounds[-1].number
        place = self._steps[number] = self._steps.get(number, 0) + 1
        acting = [] if preparing or entry.kind in self.not_fighting else self.named(step)
        if self._must_recount and (not preparing or self.size == 1):
            acting = [*(who.handle for who in self.present(state)), *acting]
        self._must_recount = preparing
        turned = False
        followed: dict[int, Fighter] = {}
        for handle in dict.fromkeys([*acting, *map(_HANDLE, record.changes)]):
            if not (person := entry.people.get(handle)):
                continue
            who, fighter = state.character(handle), self._fighters.get(person.id)
            if (not fighter or fighter.idle) and self.takes_part(who, handle in acting):
                fighter = self.enter(who, step)
                if fighter:
                    fighter.idle = False
            if not fighter:
                continue
            if entry.kind not in self.ends:  # an ending brings everyone back for the next fight
                gone = self.how_gone(fighter, who, step)
                turned |= gone != fighter.gone and not (fighter.idle or fighter.last.down)
                fighter.gone = gone
            if not who.id or (preparing and fighter.gone):
                continue  # what the GM makes of them afterwards is no part of this fight
            now = self.read(who)
            if now.value != fighter.last.value:
                fighter.changes.append((number, place, now.value))
                turned |= self.every_change_turns
            turned |= now.down != fighter.last.down
            fighter.last = now
            followed[handle] = fighter
        self.count(followed, step)
        return turned

    def enter(self, who: Character, step: Step) -> Fighter | None:
        """Finds or adds their row. None for someone who is not to be named."""
        if who.id not in self._fighters:
            if not (name := self._names(step.entry).get(who.handle)):
                return None
            was = who if step.entry.kind == "create" else just_before(step, who.handle)
            self._fighters[who.id] = self.new_fighter(name, who, was)
        return self._fighters[who.id]

    @classmethod
    def opens_round(cls, kind: str) -> bool:
        """Whether a round counts as fought once it holds such a record."""
        return kind != "bookmark" and kind not in cls.silent and is_play(kind)

    # For the templates, once every record has been added

    @cached_property
    def fighters(self) -> list[Fighter]:
        """The idle count only where there is no other foe, since a fight is against someone."""
        everyone = sorted(self._fighters.values(), key=lambda one: one.side)
        active = [one for one in everyone if not one.idle]
        return active if any(one.side == 2 for one in active) else everyone

    @property
    def title(self) -> str:
        ours, theirs = ([one.name for one in self.fighters if one.side == side] for side in (1, 2))
        for names in (ours, theirs):
            if len(names) > _MOST_NAMED:
                rest = len(names) - _MOST_NAMED + 1
                names[-rest:] = [t_count("{count} other", "{count} others", rest)]
        if ours and theirs:
            return t("{heroes} against {foes}", heroes=listed(ours), foes=listed(theirs))
        return listed(ours or theirs) or t("The end")

    @property
    def outcome(self) -> str:
        if not self.over:
            return t("The fight was not over yet.")
        return self.verdict() or self._ending or t("It ended with the scene.")

    @property
    def ticks(self) -> tuple[Tick, ...]:
        return _ticks(self._span)

    def values(self, fighter: Fighter) -> list[int]:
        """At the start, and after each round."""
        after = {number: value for number, _, value in fighter.changes}
        values = [fighter.first.value]
        for one in self.rounds:
            values.append(after.get(one.number, values[-1]))
        return values

    def chart(self, fighter: Fighter) -> Chart:
        limit, span = fighter.last.limit, self._span
        top = limit + 1 if self.rises_to_limit else max(1, limit, fighter.first.value)
        steps, dots = f"M0 {_height(fighter.first.value, top)}", ""
        for number, place, value in fighter.changes:
            x = _tenths((number - span.start + place / (self._steps[number] + 1)) * 100 / len(span))
            y = _height(value, top)
            steps += f"H{x}V{y}"
            dots += f"M{x} {y}h0"
        return Chart(steps + "H100", dots, _height(limit, top) if self.rises_to_limit else None)

    @property
    def _span(self) -> range:
        return range(self.rounds[0].number, self.rounds[-1].number + 1)

    # For a game to fill in. An argument marked `Any` has that game's own type.

    @staticmethod
    def still_on(number: int) -> str:
        """Says that a session ended in that round of a fight."""
        raise NotImplementedError

    def round_of(self, step: Step) -> int:
        return self.current_round(step.state)

    def takes_part(self, who: Character, acts: bool) -> bool:
        """`who` may be of any game."""
        raise NotImplementedError

    def new_fighter(self, name: str, who: Any, was: Any) -> Fighter:
        """`was` is how they were before the record that brings them in."""
        raise NotImplementedError

    def read(self, who: Any) -> Reading:
        raise NotImplementedError

    def how_gone(self, fighter: Fighter, who: Character, step: Step) -> str:
        """A code, or "" while they are there. `who` is an empty place if they were removed."""
        return ""

    def count(self, fighters: dict[int, Any], step: Step) -> None:
        """Adds a record to what `deeds` will tell of those in it, who go by handle."""

    def deeds(self, fighter: Any) -> str:
        return ""

    def status(self, fighter: Fighter) -> str:
        """A word or two for why they are down or gone, or ""."""
        return ""

    def verdict(self) -> str:
        """How a fight that is over went, if its last record does not say."""
        return ""

    def labels(self) -> FightLabels:
        raise NotImplementedError

    def round_title(self, number: int) -> str:
        raise NotImplementedError


# Rounding and printing a float is slow, and charts use the same few again and again.


@lru_cache(maxsize=64)
def _ticks(span: range) -> tuple[Tick, ...]:
    width = 100 / len(span)
    named = span[:: -(-len(span) // _MOST_TICKS)]
    return tuple(Tick(n, round((n - span.start) * width, 2), round(width, 2)) for n in named)


@lru_cache(maxsize=1024)
def _height(value: int, top: int) -> str:
    return _tenths(100 - 100 * min(value, top) / top)


@lru_cache(maxsize=1024)
def _tenths(number: float) -> str:
    return str(round(number, 1))
