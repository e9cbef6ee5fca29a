"""Changes to a sheet or to the options, in words. The box loads this only when it tells one."""

from typing import Any

from shared_rules import games
from shared_rules.core.events import SheetChange
from shared_rules.core.record import Record
from shared_rules.core.subjects import WORLD
from shared_rules.text import t
from shared_rules.text.words import Names, game_of, spoken, words_of


def sheet_change(event: SheetChange, record: Record, names: Names) -> str:
    if names.added:
        return t("{who} came from the laptop", who=names.listed(names.added))
    if names.removed:
        return t("The laptop took {who} off the box", who=names.listed(names.removed))
    handle, why, game = event.get("who") or WORLD, event.get("condition"), game_of(record)
    values = new_values(handle, record, names)
    if handle == WORLD:
        return t("The laptop changed the options: {values}", values=values)
    if event["kind"] == "edit":
        text = t("The laptop changed {who}: {values}", who=names[handle], values=values)
    else:
        text = t("The GM changed {who}: {values}", who=names[handle], values=values)
    down = why and game and words_of(game).down(names[handle], why, names.short)
    return f"{text}; {down}" if down else text


def new_values(subject: int, record: Record, names: Names) -> str:
    told = [_change(one[1], one[3], names) for one in record.changes if one[0] == subject]
    return ", ".join([text for text in told if text]) or t("the name on the box")


def _change(field: str, new: Any, names: Names) -> str:
    game = games.of_field(field)
    if game:
        return words_of(game).change(field, new)
    if field == "name":
        return t("name {name}", name=names.renamed)
    if field == "note":
        return t("new note")
    if field == "npc":
        return t("played by the GM") if new else t("played by a player")
    if field == "session":
        return t("session {number}", number=new)
    if field == "game":
        return t("game {game}", game=games.BY_NAME[new].title)
    return t("own coins {value}", value=spoken(new)) if field == "own_coins" else ""
