"""Things that characters carry. They are names only: what one does is for the GM to say."""

from shared_rules.core.record import Record
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.story.cards import MOST_THINGS
from shared_rules.zip.story.events import Handling
from shared_rules.zip.story.views import StoryTable

MOST_ON_A_BOX = 60  # they stay in the Pico's heap


def give(table: StoryTable, who: ZipCharacter, thing: str) -> Record:
    everyone = table.state.places  # a party that is put away keeps its things
    if sum([len(getattr(one, "things", ())) for one in everyone]) >= MOST_ON_A_BOX:
        table.forbid("too_many_things", MOST_ON_A_BOX)
    _add(table, who, thing)
    return table.record({"kind": "thing", "who": who.handle, "thing": thing, "how": "got"})


def part_with(
    table: StoryTable, who: ZipCharacter, thing: str, how: Handling, to: ZipCharacter | None = None
) -> Record:
    """Of several with one name, one goes."""
    at = who.things.index(thing)
    table.edit(who).things = who.things[:at] + who.things[at + 1 :]
    if to:
        _add(table, to, thing)
    target = to.handle if to else None
    return table.record(
        {"kind": "thing", "who": who.handle, "thing": thing, "how": how, "target": target}
    )


def _add(table: StoryTable, who: ZipCharacter, thing: str) -> None:
    if len(who.things) >= MOST_THINGS:
        table.forbid("hands_full", who.handle, MOST_THINGS)
    table.edit(who).things = who.things + (thing,)
