"""The table, as one rule sees it.

A rule is a function of a Table and the players' choices. It changes nothing: it edits copies, and
returns a record of the difference. So a rule can be run again, or just to look, at no risk.
"""

from collections.abc import Callable
from typing import Any, NoReturn

from shared_rules import games
from shared_rules.core.events import CommonEvent, Reason, ReasonCode
from shared_rules.core.record import Record
from shared_rules.core.state import State
from shared_rules.core.subjects import MOST_CHARACTERS, Character, Subject

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    AnySubject = TypeVar("AnySubject", bound=Subject)
    Rule = Callable[[Any], Record]  # each game has its own type of table


class Refusal(Exception):
    """The rules say no, and the GM may overrule them. Its `args` are a Reason."""


class Impossible(Exception):
    """It cannot be done, whatever the GM says. Its `args` are a Reason."""


class OutOfCoins(Exception):
    """The rule needs one flip more than it was given."""


def given(coins: str) -> Callable[[], str]:
    """A `flip` that gives these results, such as "HT", in order."""
    left = list(coins)

    def flip() -> str:
        if not left:
            raise OutOfCoins
        return left.pop(0)

    return flip


class Table:
    def __init__(
        self,
        state: State,
        flip: Callable[[], str],
        new_id: Callable[[], str],
        overrule: bool = False,
    ) -> None:
        self.state = state
        self.flip = flip
        self._new_id = new_id
        self._overrule = overrule
        self._overruled: list[Reason] = []
        self._drafts: dict[int, Any] = {}

    def edit(self, subject: "AnySubject") -> "AnySubject":
        """A copy to change. Asking twice gives the same copy."""
        copy: AnySubject | None = self._drafts.get(subject.handle)
        if copy is None:
            copy = self._drafts[subject.handle] = type(subject)(subject.handle)
            for field, value in subject.__dict__.items():
                setattr(copy, field, value)
        return copy

    def latest(self, subject: "AnySubject") -> "AnySubject":
        """The subject with this rule's edits so far, to read."""
        draft: AnySubject = self._drafts.get(subject.handle, subject)
        return draft

    def add(self, game: str) -> Character:
        """A new character, to fill in."""
        free = [one for one in self.state.places if not one.id and one.handle not in self._drafts]
        if not free:
            self.forbid("box_full", MOST_CHARACTERS)
        character = self.edit(games.blank(game, free[0].handle))
        character.id = self._new_id()
        return character

    def reset(self, subject: Subject, *fields: Any) -> None:
        """Puts fields back to their defaults; all of them, if none is named."""
        latest = self.latest(subject)
        ever_set = latest.__dict__
        for field in fields or latest.fields():
            if field in ever_set:
                default = getattr(type(subject), field)
                if ever_set[field] != default:
                    setattr(self.edit(subject), field, default)

    def forbid(self, code: ReasonCode, *values: int | str) -> NoReturn:
        """Stops the rule, whatever the GM says."""
        raise Impossible(code, *values)

    def refuse(self, code: ReasonCode, *values: int | str) -> None:
        """Stops the rule, unless the GM has overruled it. Call it before any flip."""
        if not self._overrule:
            raise Refusal(code, *values)
        self.overruled(code, *values)

    def overruled(self, code: ReasonCode, *values: int | str) -> None:
        """Notes for the log what the GM has set aside."""
        self._overruled.append((code,) + values)

    def record(self, event: CommonEvent) -> Record:
        changes = []
        for handle in sorted(self._drafts):
            draft, subject = self._drafts[handle], self.state.subjects[handle]
            is_new = type(draft) is not type(subject)  # in an empty place
            changes.extend(draft.changes_from_new() if is_new else draft.changes_since(subject))
        if self._overruled:
            event["overruled"] = tuple(self._overruled)
        return Record(event, changes)
