"""What a game's sentences are made with, and what each game must be able to say."""

from collections.abc import Callable
from typing import Any

from shared_rules import games
from shared_rules.core.events import Reason
from shared_rules.core.game import Game
from shared_rules.core.record import Record
from shared_rules.core.subjects import LABEL_WIDTH
from shared_rules.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class ByHandle(Protocol):
        def get(self, handle: int, /) -> str | None: ...


class Names:
    """Who each handle is. Whoever the record itself adds or removes is known from its changes.

    `by_handle` may be from just before the record or just after it. `short` is for the display.
    `is_foe` says whether a handle is one of the GM's people, where the teller knows that.
    """

    def __init__(
        self,
        by_handle: "ByHandle",
        record: Record | None = None,
        short: bool = False,
        is_foe: Callable[[int], bool] = lambda handle: False,
    ) -> None:
        self._by_handle = by_handle
        self.short, self.is_foe = short, is_foe
        self.added: list[int] = []
        self.removed: list[int] = []
        self.renamed = ""  # the new name, if there is one
        self._own: dict[int, str] = {}
        changes = record.changes if record else []
        for handle, field, old, new in changes:
            if field == "name":
                if short:
                    labels = [one[2:] for one in changes if one[1] == "label" and one[0] == handle]
                    old_label, new_label = labels[0] if labels else ("", "")
                    old, new = old_label or old[:LABEL_WIDTH], new_label or new[:LABEL_WIDTH]
                self._own[handle] = old or new
                if old and new:
                    self.renamed = new
                else:
                    (self.added if new else self.removed).append(handle)

    def __getitem__(self, handle: int) -> str:
        return self._own.get(handle) or self._by_handle.get(handle) or t("someone")

    def listed(self, handles: Any) -> str:
        return listed([self[handle] for handle in handles])

    def roll(self, text: str) -> str:
        """The brackets that hold a roll's DL and coins pass through here, for a page to mark."""
        return text


class Words:
    """A game's text. Sentences come without their full stop."""

    def sentence(self, record: Record, names: Names) -> str:
        """For a record of one of its kinds."""
        raise NotImplementedError

    def add_missing_facts(self, record: Record, fight: Any) -> None:
        """Gives an old record what format 1 did not store, from the game's fight as it then was."""

    def reason(self, reason: Reason, names: Names) -> str:
        """Why one of its rules says no, or what the GM set aside. "" if the code is not its own."""
        return ""

    def change(self, field: str, new: Any) -> str:
        """One of its fields with a new value, such as "weapon axe". "" leaves it untold."""
        return f"{spoken(field)} {spoken(new)}"

    def down(self, name: str, why: str, short: bool) -> str:
        """Such as "Bron is dead", from a code of `Rules.why_down`."""
        return ""

    def undone(self, record: Record, names: Names) -> str:
        """For an `undo` record whose `what` is one of its kinds."""
        return t("The last step was undone")

    def undo_question(self, step: Record, told: Callable[[], str]) -> str:
        """What the box asks about before it takes a step back. `told` gives the step's sentence."""
        return told()

    def option(self, name: str) -> tuple[str, str]:
        """Its label, and what it does."""
        return spoken(name), ""

    def value(self, value: Any) -> str:
        """An option's value."""
        return spoken(value)


def listed(words: list[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return t("{first} and {last}", first=", ".join(words[:-1]), last=words[-1])


def spoken(value: Any) -> str:
    """A value that no catalogue has a word for: a number, on or off, or one of the table's own."""
    if isinstance(value, bool):
        return t("on") if value else t("off")
    return str(value).replace("_", " ") or t("none")


def titled(key: str) -> str:
    """One of the table's own keys, as a heading."""
    return " ".join([capital(word) for word in spoken(key).split()])


def capital(word: str) -> str:
    """MicroPython's `upper` knows only ASCII. In Latin-1, a capital comes 32 before its letter."""
    first = word[:1]
    upper = chr(ord(first) - 32) if "à" <= first <= "þ" and first != "÷" else first.upper()
    return word if upper == first else word.replace(first, upper, 1)  # fewer strings than slices


def words_of(game: Game) -> Words:
    words: Words = games.load(game.text).WORDS
    return words


def game_of(record: Record) -> Game | None:
    """The game whose kind of record it is, or else the one whose fields it changes."""
    game = games.of_kind(record.kind)
    for change in record.changes:
        game = game or games.of_field(change[1])
    return game
