"""New heroes and foes. The kits are offers of ours, not rules."""

from collections import namedtuple

from shared_rules.core import names
from shared_rules.core.record import Record
from shared_rules.core.subjects import LABEL_WIDTH
from shared_rules.zip.bestiary import NO_SHIELD, SHIELD, Foe, fill_sheet
from shared_rules.zip.events import Armor, MaybeAttribute
from shared_rules.zip.rounds import keep_order
from shared_rules.zip.views import ZipTable

TYPE_CHECKING = False
if TYPE_CHECKING:  # MicroPython has only the untyped kind of named tuple
    from typing import NamedTuple

    class Kit(NamedTuple):
        weapon: str
        spare: str
        armor: Armor
        shield: bool


Kit = namedtuple("Kit", "weapon spare armor shield")  # type: ignore[no-redef]

_KITS = {
    "warrior": Kit("sword", "knife", "leather", SHIELD),
    "thief": Kit("knife", "thrown", "leather", NO_SHIELD),
    "ranger": Kit("bow", "sword", "leather", NO_SHIELD),
    "wizard": Kit("club", "", "none", NO_SHIELD),
    "cleric": Kit("club", "", "leather", SHIELD),
    "cop": Kit("pistol", "club", "leather", NO_SHIELD),
    "corporate": Kit("pistol", "", "none", NO_SHIELD),
    "mercenary": Kit("rifle", "knife", "leather", NO_SHIELD),
    "criminal": Kit("pistol", "knife", "leather", NO_SHIELD),
    "hacker": Kit("pistol", "", "none", NO_SHIELD),
    "medic": Kit("knife", "", "none", NO_SHIELD),
    "none": Kit("club", "", "none", NO_SHIELD),
}
_NO_KIT = Kit("unarmed", "", "none", NO_SHIELD)

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def kit(specialization: str, focus: str = "") -> Kit:
    usual = _KITS.get(specialization, _NO_KIT)
    if specialization == "cop" and focus:
        return Kit(focus, usual.spare, usual.armor, usual.shield)
    return usual


def add_character(
    table: ZipTable,
    name: str,
    specialization: str,
    attribute: MaybeAttribute,
    focus: str = "",
    race: str = "",
    npc: bool = False,
) -> Record:
    """Z1. A race fixes the attribute (Z4)."""
    names.must_be_free(table, name)
    keep_order(table)
    _check_room(table, 1)
    new = table.add("zip")
    new.name, new.specialization, new.focus, new.npc = name, specialization, focus, npc
    new.race, new.attribute = race, dict(table.state.world.races).get(race) or attribute
    new.weapon, new.spare, new.armor, new.shield = kit(specialization, focus)
    return table.record({"kind": "create"})


def add_foes(table: ZipTable, foe: Foe, count: int, name: str = "") -> Record:
    bring_on(table, foe, count, name)
    return table.record({"kind": "create"})


def bring_on(table: ZipTable, foe: Foe, count: int, name: str = "") -> None:
    """They are told apart by letter, and go when the scene ends. With no name, their kind is it.

    A rule may call it once for each of several kinds.
    """
    keep_order(table)
    foe_names = _foe_names(table, name or foe.kind[0].upper() + foe.kind[1:], count)
    _check_room(table, count)
    for lettered, label in foe_names:
        new = table.add("zip")
        new.name, new.label, new.npc, new.group = lettered, label, True, count
        fill_sheet(new, foe)


def _check_room(table: ZipTable, count: int) -> None:
    """If the box is full of people whom no list shows, it says where they are."""
    places = table.state.places
    hidden = len([one for one in places if one.put_away])
    if hidden and len([one for one in places if not table.latest(one).id]) < count:
        table.forbid("places_used", hidden)


def _foe_names(table: ZipTable, stem: str, count: int) -> list[tuple[str, str]]:
    """Each with its label. A to Z, then AA and on. The only one of a kind needs no letter."""
    state = table.state
    people = map(table.latest, state.places)  # with those that this rule has added
    in_use = {name for one in people if one.id for name in (one.name, one.short_name())}
    taken = [name.lower() for name in in_use]
    if count == 1:
        short = stem[:LABEL_WIDTH]
        start = short.lower()
        if not (any(name.startswith(start) for name in taken) or names.was_given_up(state, short)):
            return [(stem, "")]
    free: list[tuple[str, str]] = []
    for number in range(27 * 26):
        first, last = divmod(number, 26)
        letters = (_LETTERS[first - 1] if first else "") + _LETTERS[last]
        name = f"{stem} {letters}"
        label = _label(stem, letters) if len(name) > LABEL_WIDTH else ""
        if name.lower() in taken or (label and label.lower() in taken):
            continue
        if not names.was_given_up(state, label or name):
            free.append((name, label))
            if len(free) == count:
                return free
    return table.forbid("names_used", stem)


def _label(stem: str, letters: str) -> str:
    """Such as "Basili. A", so that the display keeps the letter."""
    room, word = LABEL_WIDTH - 1 - len(letters), stem.split(" ")[0]
    return (word if len(word) <= room else word[: room - 1] + ".") + " " + letters
