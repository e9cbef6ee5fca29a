"""What a game is to the laptop's files, to sync and to `zipbox characters`.

Each game has `SHEET`, a `Sheet`, in the module `sheet` of its laptop package. A game whose fields
are plain numbers, flags and text only has to list them in `fields`.
"""

from collections.abc import Callable, Collection
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from shared_rules import games
from shared_rules.core.edits import MOST_TEXT
from shared_rules.core.game import Game
from shared_rules.core.subjects import Character, Subject, World
from zipbox.toml.forms import Form
from zipbox.values import Values

Who = TypeVar("Who", bound=Character)
GameWorld = TypeVar("GameWorld", bound=World)
Fate = Literal["up", "out", "dead"]


class Flag(NamedTuple):
    """An option of `zipbox characters add` and `edit`."""

    kind: type  # bool, int or str
    names: tuple[str, ...] = ()  # if it is not simply named after its field
    help: str | None = None
    row: Callable[[str], object] | None = None  # for a list: reads one use of the option


class Interview(Protocol):
    """Questions about a new character. One about a field is skipped if that has an answer."""

    answers: Values

    def pick(self, field: str, valid: Collection[str], default: str | None = None) -> str: ...

    def fill(self, field: str, default: Any, question: str = "") -> None:
        """Asks for a value of the same type as `default`."""

    def number(self, question: str) -> int: ...

    def text(self, question: str) -> str:
        """The answer may be empty."""

    def warn(self, text: str) -> None: ...


class Sheet(Generic[Who, GameWorld]):
    # In a character's file
    fields: tuple[str, ...] = ()  # besides those that every game has
    always_written: tuple[str, ...] | None = None  # to a new file, even as defaults. None is all.
    lists: dict[str, tuple[str, ...]] = {}  # fields that are lists of tables, with a table's keys
    fixes: dict[str, str] = {}  # setting the first field decides the second

    # In campaign.toml
    option_hints: dict[str, str] = {}  # a comment for each of `Rules.options`
    definitions: tuple[str, ...] = ()  # the world's fields that are rows, each with its name first
    definition_examples = ""

    # In a merge
    pairs: tuple[tuple[str, str], ...] = ()  # half from each side may be invalid, so both move
    # Fields of a character or the world that an earlier release's memory of a merge lacks.
    later: tuple[str, ...] = ()
    summed: tuple[str, ...] = ()  # play adds to these, so two boxes' changes can be added up
    hurts: tuple[str, ...] = ()  # the harm that someone has taken
    stamina: tuple[str, ...] = ()  # these decide how much harm puts them out
    side_effects: dict[str, tuple[str, ...]] = {}  # what else `set_field` changes with a field
    clock: tuple[str, ...] = ()  # the world's fields in which the box that is further on is right

    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules = games.rules(game.name)
        self.limits = {
            field: check for fields, check in self.rules.limits for field in fields.split()
        }
        self.editable = ("name", "game", *self.fields, "npc", "note", "on_box")
        # Only play changes these. The campaign keeps them so that a new box can go on from there.
        self.played = self._settable(game.character, but=self.fields)
        self.played_in_world = self._settable(game.world, but=self.definitions)

    def _settable(self, kind: type[Subject], but: tuple[str, ...]) -> tuple[str, ...]:
        fields = self.game.fields_of(kind)
        return tuple(field for field in fields if field in self.limits and field not in but)

    def default(self, field: str) -> Any:
        return getattr(self.game.character, field)

    # Files

    def read(self, form: Form, world: GameWorld) -> Values:
        """The values of `fields`. The caller holds them to `Rules.limits`."""
        values: Values = {}
        for field in self.fields:
            default = self.default(field)
            if isinstance(default, bool):
                values[field] = form.flag(field, default)
            elif isinstance(default, int):
                values[field] = form.integer(field, default)
            else:
                values[field] = form.text(field, MOST_TEXT, default)
        return values

    def mistakes(self, who: Who, is_new: bool) -> list[str]:
        """What is wrong with a sheet whose fields are each valid, as sentences."""
        return []

    def against_options(self, new: Who, world: GameWorld) -> list[str]:
        """What the table's options have against a new character, as sentences."""
        return []

    def read_definitions(self, form: Form) -> Values:
        return {}

    def written(self, field: str, value: Any) -> Any:
        """A value of a sheet or of the world, as TOML holds it."""
        return value

    # The command line

    def flags(self) -> dict[str, Flag]:
        return {field: Flag(type(self.default(field))) for field in self.fields}

    def ask(self, interview: Interview, world: GameWorld) -> None:
        for field in self.fields:
            interview.fill(field, self.default(field))

    def warning_on_leaving_library(self, who: Who) -> str:
        return ""

    # Merging

    def fate(self, who: Who) -> Fate:
        return "out" if self.rules.why_down(who) else "up"

    def harm_in_words(self, who: Who) -> str:
        """For the question whether a merge may put them out."""
        return ""

    def total(self, field: str, old: Any, one: Any, other: Any) -> Any:
        """One of the `summed`, as if both boxes' play had been on one box."""
        return max(0, one + other - old)

    def set_field(self, who: Who, field: str, value: Any) -> None:
        """As play would, with its `side_effects`."""
        setattr(who, field, value)

    # Sync

    def needs_file(self, who: Who) -> bool:
        """For someone who was made on the box."""
        return True

    def values(self, who: Who) -> Values:
        """What the campaign keeps of someone who is on a box."""
        fields = self.editable + self.played
        return {field: True if field == "on_box" else getattr(who, field) for field in fields}

    def keep_fight(self, old: Who, new: Who) -> None:
        """Before `new` replaces `old` on a box, puts back anything that `values` left out."""

    def undefined(self, who: Who, world: GameWorld) -> dict[str, str]:
        """Their fields that name a definition which the world lacks, each with its section."""
        return {}
