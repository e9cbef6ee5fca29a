"""A game's say in what the players are told. An argument marked `Any` has that game's own type."""

from collections.abc import Sequence
from typing import Any

from shared_rules.core.game import Game
from shared_rules.core.record import Record
from shared_rules.core.subjects import Character
from shared_rules.recap.views import Entry, Step
from shared_rules.text.words import spoken


class ShownCard:
    """A scene card, as far as the players may know it."""

    def __init__(self, adventure: str, title: str, aloud: str, replaces: bool) -> None:
        self.adventure = adventure  # its title, if this card begins one
        self.title, self.aloud = title, aloud
        self.replaces = replaces  # the card before was skipped or drawn again, unplayed


class GameFights:
    # Kinds of record
    starts: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    silent: tuple[str, ...] = ()  # left out, since a later record tells it all

    @staticmethod
    def current_round(state: Any) -> int:
        """0 while no fight is on."""
        return 0

    @staticmethod
    def present(state: Any) -> Sequence[Character]:
        """Those who are in the fight, whether or not they act."""
        return ()

    @staticmethod
    def only_foe(state: Any) -> Character | None:
        """Whom a fight that has just started must be against, if there is no doubt."""
        return None

    @staticmethod
    def named(step: Step) -> list[int]:
        """The handles of those who do what a record tells, or have it done to them."""
        facts = step.record.facts
        who, target = facts.get("who"), facts.get("target")
        handles = [who] if who else []
        if target:
            handles.append(target)
        return handles

    @staticmethod
    def is_worth_telling(step: Step) -> bool:
        return True


class GameRecap:
    fights: type[GameFights] = GameFights  # a game that has fights gives a subclass

    # Kinds of record
    scene_kinds: tuple[str, ...] = ()  # these start a scene
    meeting_kinds: tuple[str, ...] = ()  # the table always meets whoever is in one
    offstage_kinds: tuple[str, ...] = ()  # the GM may do these to someone who is still to come
    preparing_kinds: tuple[str, ...] = ()  # those that `is_preparation` may say yes to
    card_leaving_kinds: tuple[str, ...] = ()  # after one, the last card is no longer in hand
    private_kinds: tuple[str, ...] = ()  # only the GM saw one that was undone
    aloud_kinds: tuple[str, ...] = ()  # those of which `aloud` may give something

    def __init__(self, game: Game) -> None:
        self.game = game

    # Characters

    def condition(self, why: str) -> str:
        """A word or two for a code of `Rules.why_down`."""
        return spoken(why)

    def is_final(self, why: str) -> bool:
        """Whether that code is news even of someone who was down already."""
        return False

    def is_extra(self, who: Any) -> bool:
        """An extra comes and goes with a scene, and gets no sheet and no row in the statistics."""
        return False

    # Scenes

    def clock(self, world: Any) -> tuple[int, int] | None:
        """The scene's number and the game time in minutes, if the game keeps them."""
        return None

    def scene(self, entry: Entry) -> int:
        """The story gets a new heading when this changes, or the game does."""
        return 0

    def heading(self, entry: Entry) -> tuple[str, str]:
        """For a scene that starts with this entry: its title, and its time or ""."""
        return self.game.title, ""

    # Records

    def card(self, record: Record) -> ShownCard | None:
        return None

    def aloud(self, record: Record) -> str:
        """What the GM read out, which its sentence leaves out."""
        return ""

    def is_preparation(self, step: Step) -> bool:
        """Whether a record of one of `preparing_kinds` only gets ready for play."""
        return True

    def without(self, strangers: set[int], record: Record, undone: bool) -> Record | None:
        """The record without these handles in its own facts. None if it cannot be told so."""
        return record

    # Whom the table has met

    def in_plain_sight(self, state: Any) -> Sequence[Character]:
        """Those whom the table meets without their doing anything."""
        return ()

    def is_exposed(self, who: Any, state: Any) -> bool:
        """Whether the table would see a record of `offstage_kinds` happen to them."""
        return False
