"""Which fields the campaign keeps of the world and of each character, over all the games."""

from functools import cache
from typing import Any, TypeVar

from shared_rules import games
from shared_rules.core.campaign import values_of
from shared_rules.core.subjects import WORLD, Character, Subject, World
from zipbox.sheets.interface import Fate, Sheet
from zipbox.values import Values

AnySubject = TypeVar("AnySubject", bound=Subject)
AnySheet = Sheet[Any, Any]

WORLD_ID = "world"  # the world's place among the ids of characters


@cache
def sheet_of(game: str) -> AnySheet:
    sheet: AnySheet = games.load(f"{games.BY_NAME[game].laptop}.sheet").SHEET
    return sheet


def all_sheets() -> list[AnySheet]:
    return [sheet_of(game.name) for game in games.ALL]


def options() -> dict[str, tuple[Any, ...]]:
    """Each, with the values that it may take."""
    of_games = {name: valid for sheet in all_sheets() for name, valid in sheet.rules.options}
    return of_games | {"own_coins": values_of("own_coins")}


def definition_fields() -> tuple[str, ...]:
    return tuple(field for sheet in all_sheets() for field in sheet.definitions)


def option_fields() -> tuple[str, ...]:
    """The world's fields that are in campaign.toml."""
    return (*options(), *definition_fields())


def clock_fields() -> tuple[str, ...]:
    return ("session", *(field for sheet in all_sheets() for field in sheet.clock))


def editable(identity: str, values: Values) -> tuple[str, ...]:
    """The fields that are in the file of the world, or of a character with these values."""
    return option_fields() if identity == WORLD_ID else sheet_of(values["game"]).editable


def world_values(world: World) -> Values:
    played = (field for sheet in all_sheets() for field in sheet.played_in_world)
    fields = (*option_fields(), "game", *clock_fields(), *played)
    return {field: getattr(world, field) for field in fields}


def character_values(who: Character) -> Values:
    return sheet_of(who.game).values(who)


@cache
def defaults(game: str | None) -> Values:
    """Of a character in that game, or with None of the world. It is not to be changed."""
    if game is None:
        return world_values(World(WORLD))
    return character_values(games.blank(game, 0))


def filled(subject: AnySubject, values: Values) -> AnySubject:
    for field, value in values.items():
        if field != "on_box":  # the box has no such field: someone is there, or is not
            setattr(subject, field, value)
    return subject


def character(values: Values, handle: int = 0) -> Character:
    return filled(games.blank(values["game"], handle), values)


def fate(values: Values) -> Fate:
    return sheet_of(values["game"]).fate(character(values))


def written(field: str, value: Any) -> Any:
    """A value as TOML holds it."""
    game = games.of_field(field)
    return sheet_of(game.name).written(field, value) if game else value
