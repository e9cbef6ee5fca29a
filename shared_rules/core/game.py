"""What a game is to the rest of Zipbox. docs/architecture.md shows how to add one."""

from typing import Any

from shared_rules.core.subjects import Character, Subject, World
from shared_rules.format.codes import FIELD_CODES, KINDS


class Game:
    """The part that stays in the Pico's memory whichever game is played, so it is mostly names."""

    name: str
    title: str
    module: str  # where it was registered from
    kinds: range  # the numbers of its kinds of record

    # Their class attributes are its fields and their defaults.
    character: type[Character]
    world: type[World] = World
    fight: type[Subject] | None = None
    fight_name = ""  # the attribute of the state that holds the fight
    fight_handle = 0

    # Its other parts, by the names of their modules. Each is loaded when it is needed.
    rules: str  # has RULES, a `Rules`
    text: str  # has WORDS, a text/words.py `Words`
    screens: str  # has `home(referee)`, and PRELOAD: modules worth loading while the box is idle
    rolling = ""  # has `top_row(referee, key)`, if its top row rolls at once
    laptop: str  # the package with its sheets and its part of reports

    session_fields: tuple[str, ...] = ()  # a new session resets these
    unsaved_kinds: tuple[str, ...] = ()  # records that go ahead when nothing can be saved
    special_undos: tuple[str, ...] = ()  # kinds that `Rules.undo` takes back, not simply reversed
    long_fact = ""  # steps to undo go without this one, since they stay in the heap

    def has_kind(self, kind: str) -> bool:
        # MicroPython's `in` would walk through the range.
        return kind in KINDS and self.kinds.start <= KINDS[kind][0] < self.kinds.stop

    def has_field(self, field: str) -> bool:
        classes = (self.character, self.world, self.fight)
        return any(kind and kind is not World and field in kind.__dict__ for kind in classes)

    def fields_of(self, kind: type[Subject]) -> list[str]:
        """Those that one of its classes adds, in stored order."""
        own = [] if kind is World else [field for field in kind.__dict__ if field in FIELD_CODES]
        return sorted(own, key=lambda field: FIELD_CODES[field])


class Rules:
    """A game's say in what all games share. Each method takes that game's own types."""

    options: tuple[tuple[str, tuple[Any, ...]], ...] = ()  # each, with the values that it may take
    limits: tuple[tuple[str, Any], ...] = ()  # fields that a laptop may set, with checks.py's check
    required: tuple[str, ...] = ()  # fields that nobody may leave at their defaults
    fight_fields: tuple[str, ...] = ()  # these mean nothing outside a fight

    def why_down(self, who: Any) -> str:
        """A code for what keeps them from acting, or ""."""
        return ""

    def is_busy(self, who: Any) -> bool:
        """Whether they are in a fight that they cannot be edited or removed from."""
        return False

    def after_change(self, table: Any, who: Any) -> None:
        """Someone is being added, changed or removed: mends whatever rested on how they were."""

    def undo(self, state: Any, seq: int, step: Any) -> Any:
        """The record that takes back one of the game's `special_undos`."""
        raise NotImplementedError
