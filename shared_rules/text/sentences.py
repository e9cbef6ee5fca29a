"""Each record as a sentence, for the log on the box and on the laptop."""

from shared_rules import games
from shared_rules.core.events import CommonEvent, Reason
from shared_rules.core.game import Game
from shared_rules.core.record import Record
from shared_rules.core.subjects import WORLD
from shared_rules.text import t, t_count
from shared_rules.text.words import Names, game_of, words_of


def sentence(record: Record, names: Names) -> str:
    facts = record.facts
    game = games.of_kind(record.kind)
    text = words_of(game).sentence(record, names) if game else _common(record, names)
    up = facts.get("up")
    if up:
        again = t_count("{who} is up again", "{who} are up again", len(up), who=names.listed(up))
        text += "; " + again
    if facts.get("source"):
        text += " " + (t("(own coins)") if facts["source"] == "own" else t("(fixed coins)"))
    if facts.get("overruled"):
        text += " " + t("(the GM overruled: {what})", what=_overruled(record, names))
    return text + "."


def reason(why: Reason, names: Names, game: Game | None) -> str:
    """Why a rule says no. `game` is the one whose rule it may be."""
    code = why[0]
    if code == "box_full":
        return t("The box holds {most} characters. Remove someone first", most=why[1])
    if code == "name_taken":
        return t("Someone on the box is called {name}. Give another name", name=why[1])
    if code == "busy":
        return t("{who} is in a {game}. End it first", who=names[why[1]], game=why[2])
    if code == "no_log":
        return t("The box could not read its log, and has left it as it is. Run zipbox doctor")
    if code == "battery_flat":
        return t("The battery is too weak to save. Change the cells or plug in USB")
    if code == "log_full":
        return t("The log is full. Run zipbox sync to make room")
    if code == "flash_failed":
        return t("The flash would not take it. Sync, then run zipbox doctor")
    return (game and words_of(game).reason(why, names)) or str(code).rstrip(".")


def _overruled(record: Record, names: Names) -> str:
    overruled = record.facts["overruled"]
    if isinstance(overruled, str):  # Format 1 stored English. A game may know it as an old code.
        overruled = ((overruled,),)
    return "; ".join([reason(why, names, game_of(record)) for why in overruled])


def _common(record: Record, names: Names) -> str:
    event: CommonEvent = record.facts
    if event["kind"] == "edit" or event["kind"] == "change":
        from shared_rules.text.changes import sheet_change

        return sheet_change(event, record, names)
    if event["kind"] == "undo":
        game = games.of_kind(event["what"])
        return words_of(game).undone(record, names) if game else _undone(event["what"])
    if event["kind"] == "create":
        who, count = names.listed(names.added), len(names.added)
        return t_count("{who} entered the story", "{who} entered the story", count, who=who)
    if event["kind"] == "remove":
        return t("{who} left the story", who=names[event["who"]])
    if event["kind"] == "option":
        from shared_rules.text.changes import new_values

        return t("Option set: {values}", values=new_values(WORLD, record, names))
    if event["kind"] == "session":
        return t("Session {number} began", number=event["number"])
    if event["kind"] == "bookmark":
        from shared_rules.text.moments import moment

        about, handle = moment(event["about"]), event.get("who")
        if handle:
            return t("Bookmark: {about}, with {who}", about=about, who=names[handle])
        return t("Bookmark: {about}", about=about)
    if event["kind"] == "game":
        return t("The game is now {game}", game=games.BY_NAME[event["game"]].title)
    if event["kind"] == "repair":
        return t("Damaged flash. Records lost: {lost}", lost=event["lost"])
    return t("A record that this Zipbox cannot read")


def _undone(kind: str) -> str:
    if kind == "create":
        return t("The last arrival was undone")
    if kind == "remove":
        return t("The last removal was undone")
    if kind == "session":
        return t("The new session was undone")
    if kind == "bookmark":
        return t("The last bookmark was undone")
    return t("The change of game was undone") if kind == "game" else t("The last change was undone")
