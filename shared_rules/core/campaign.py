"""The rules that every game shares: the roster, options, sessions and bookmarks."""

from typing import Any

from shared_rules import games
from shared_rules.core import names
from shared_rules.core.conditions import new_condition, up_again
from shared_rules.core.record import Record
from shared_rules.core.subjects import Character
from shared_rules.core.table import Table


def next_value(table: Table, option: str, values: tuple[Any, ...] = ()) -> Record:
    """Turns an option to the next of its values. Giving them spares loading its game's rules."""
    world = table.edit(table.state.world)
    values = values or values_of(option)
    setattr(world, option, values[(values.index(getattr(world, option)) + 1) % len(values)])
    return table.record({"kind": "option"})


def values_of(option: str) -> tuple[Any, ...]:
    """Empty for a field that is no option."""
    if option == "own_coins":
        return False, True
    game = games.of_field(option)
    return dict(games.rules(game.name).options).get(option, ()) if game else ()


def switch_game(table: Table, game: str) -> Record:
    table.edit(table.state.world).game = game
    return table.record({"kind": "game", "game": game})


def new_session(table: Table) -> Record:
    world = table.edit(table.state.world)
    world.session += 1
    for who in table.state.places:
        fields = who.id and games.BY_NAME[who.game].session_fields
        if fields:
            table.reset(who, *fields)
    return table.record({"kind": "session", "number": world.session})


def bookmark(table: Table, about: str, who: Character | None = None) -> Record:
    return table.record({"kind": "bookmark", "about": about, "who": who.handle if who else None})


def change(table: Table, who: Character, **fields: Any) -> Record:
    """Corrects a sheet."""
    if "name" in fields:
        names.must_be_free(table, fields["name"], who)
    sheet = table.edit(who)
    for field, value in fields.items():
        getattr(type(who), field)  # raises if they have no such field
        setattr(sheet, field, value)
    down, up = follow_up(table, who)
    return table.record({"kind": "change", "who": who.handle, "condition": down, "up": up})


def remove(table: Table, who: Character) -> Record:
    if games.rules(who.game).is_busy(who):
        table.forbid("busy", who.handle, games.BY_NAME[who.game].title)
    table.reset(who)
    follow_up(table, who)
    return table.record({"kind": "remove", "who": who.handle})


def follow_up(table: Table, who: Character) -> tuple[str | None, tuple[int, ...] | None]:
    """Lets someone's game react to their being added, changed or removed.

    Returns the `condition` and `up` facts.
    """
    sheet, rules = table.edit(who), games.rules(who.game)
    rules.after_change(table, who)
    if not (who.id and sheet.id):
        return None, None
    return new_condition(table, rules.why_down, who), up_again(table, rules.why_down, who)
