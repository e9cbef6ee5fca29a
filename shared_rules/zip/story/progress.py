"""Playing through an adventure. The world keeps the place, so it outlasts a power cut.

`world.adventure` is (key, setting, party), or empty. The key is the seed of a made-up adventure,
the name of one of the GM's own, or STARTER. `world.card` is the card's number from 0, the marks of
what has been done on it, and then for each card so far how often it was drawn again.
"""

from typing import Any

from shared_rules.core.record import Record
from shared_rules.zip import clock
from shared_rules.zip.difficulty import take_test
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from shared_rules.zip.rounds import standing
from shared_rules.zip.story.cards import Card, Check
from shared_rules.zip.story.views import StoryTable
from shared_rules.zip.views import ZipState

STARTER = ""
# The marks. Those of a card's second test are twice those of its first.
ROLLED, PASSED, FOES_CAME, FOUND = 1, 4, 16, 32


def draws(world: ZipWorld, number: int) -> int:
    return world.card[2 + number] if 2 + number < len(world.card) else 0


def has_gone_on(world: ZipWorld) -> bool:
    """Whether anything was done on the first card, or a later one was shown."""
    return world.card[1] > 0 or len(world.card[2:]) > 1


def begin(table: StoryTable, adventure: "tuple[Any, ...]", title: str, card: Card) -> Record:
    """One that is already open gives way, as when its first card is drawn again."""
    replaces = _leave(table, True) if table.state.world.adventure else None
    world = table.edit(table.state.world)
    world.adventure, world.setting, world.card = adventure, adventure[1], (0, 0, 0)
    return _shown(table, card, title, replaces)


def turn_to(table: StoryTable, number: int, draw: int, card: Card, unwanted: bool) -> Record:
    """`unwanted` says that the card in hand is being skipped, or drawn again."""
    replaces = _leave(table, unwanted)
    world = table.edit(table.state.world)
    drawn = list(world.card[2:]) + [0] * (number + 3 - len(world.card))
    drawn[number] = draw
    world.card = (number, 0) + tuple(drawn)
    return _shown(table, card, None, replaces)


def end(table: StoryTable, title: str, finished: bool) -> Record:
    clock.end_scene(table)
    world = table.edit(table.state.world)
    world.adventure = world.card = ()
    return table.record(
        {"kind": "ending", "title": title, "finished": finished, "scene": world.scene}
    )


def suited(state: ZipState, check: Check) -> ZipCharacter | None:
    """The hero whose moment it is."""
    for one in standing(state):
        if one.specialization == check.suits and not one.npc:
            return one
    return None


def roll_check(
    table: StoryTable, check: Check, which: int, advantages: int, who: ZipCharacter | None
) -> Record:
    """Z1: a specialization that suits the test gives advantage."""
    advantages += bool(who and who.specialization == check.suits)
    facts = take_test(table, check.level, advantages, who).facts
    passed = facts["success"]
    mark(table, (ROLLED | PASSED * passed) << which, PASSED << which)
    facts["about"], facts["aloud"] = check.about, check.success if passed else check.failure
    return table.record(facts)


def mark(table: StoryTable, marks: int, in_place_of: int = 0) -> None:
    world = table.edit(table.state.world)
    world.card = (world.card[0], world.card[1] & ~in_place_of | marks) + world.card[2:]


def _leave(table: StoryTable, unwanted: bool) -> bool | None:
    """Ends the scene, unless the card is put back unplayed. Returns the `replaces` fact."""
    if unwanted and not table.state.world.card[1]:
        return True
    clock.end_scene(table)
    return None


def _shown(table: StoryTable, card: Card, adventure: str | None, replaces: bool | None) -> Record:
    world = table.latest(table.state.world)
    return table.record(
        {
            "kind": "card",
            "adventure": adventure,
            "number": world.card[0] + 1,
            "title": card.title,
            "aloud": card.aloud,
            "replaces": replaces,
            "scene": world.scene if world.scene != table.state.world.scene else None,
        }
    )
