"""What a character's file may say."""

from shared_rules import games
from shared_rules.core.checks import LONGEST_NAME
from shared_rules.core.subjects import Character, World
from zipbox.errors import Mistake
from zipbox.sheets.fields import AnySheet, all_sheets, character, sheet_of
from zipbox.toml.forms import Form, plain, quoted
from zipbox.values import Values

LARGEST_NOTE = 2500  # bytes, since the old and the new must fit in one request to the box
STAMPS = ("id", "revision")


def top_keys() -> set[str]:
    """The keys that belong to the sheet itself, even where they stand under a list's heading."""
    keys = {*STAMPS, *(field for sheet in all_sheets() for field in sheet.editable)}
    for sheet in all_sheets():
        keys = keys.difference(sheet.lists, *sheet.lists.values())
    return set(map(plain, keys))


def read_sheet(form: Form, world: World, new: bool, game: str = "") -> Values:
    """`game` is for a sheet that does not name its own. Without that too, its keys decide."""
    game = form.choice("game", games.BY_NAME, game or _likeliest_game(form))
    sheet = sheet_of(game)
    for other in all_sheets():
        for field in other.fields:
            if field in form and other is not sheet:
                theirs = other.game.name
                raise Mistake(f'{field}: that is for game = "{theirs}", and this is "{game}".')
    form.allow(sheet.editable + STAMPS)
    values: Values = {
        "name": form.text("name", LONGEST_NAME),
        "game": game,
        "npc": form.flag("npc", Character.npc),
        "note": form.text("note", LARGEST_NOTE, Character.note, lines=True),
        "on_box": form.flag("on_box", True),
    }
    if len(values["note"].encode()) > LARGEST_NOTE:
        raise Mistake(f"note: the box takes {LARGEST_NOTE:,} bytes. Move the rest to a # comment.")
    values |= sheet.read(form, world)
    if mistakes := sheet.mistakes(character(values), new) or _beyond_limits(sheet, values):
        raise Mistake(" ".join(mistakes))
    if new and (mistakes := sheet.against_options(character(values), world)):
        raise Mistake(" ".join(mistakes))
    return values


def _likeliest_game(form: Form) -> str:
    return max(all_sheets(), key=lambda sheet: sum(key in form for key in sheet.fields)).game.name


def _beyond_limits(sheet: AnySheet, values: Values) -> list[str]:
    """What the box would refuse."""
    found = []
    for field, value in values.items():
        if field in sheet.rules.required and not value:
            found.append(f"{field}: it is missing. Add it.")
        elif field in sheet.limits and not sheet.limits[field](value):
            found.append(f"{field}: {quoted(value)} is outside the limits of {sheet.game.title}.")
    return found
