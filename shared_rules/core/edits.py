"""Edits from the laptop. Each is a compare-and-set on the world or on one character.

The laptop checks a sheet for its owner's sake. The box checks again for its own: a value that the
rules cannot work with would be saved, and would be there again at every start.
"""

from typing import Any

from shared_rules import games
from shared_rules.core import checks
from shared_rules.core.campaign import follow_up, values_of
from shared_rules.core.record import Record
from shared_rules.core.state import State
from shared_rules.core.subjects import LABEL_WIDTH, Character, Subject, World
from shared_rules.core.table import Table
from shared_rules.format.codes import FIELD_CODES
from shared_rules.format.pieces import pieces_of
from shared_rules.format.values import encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.subjects import Change

MOST_TEXT = 6000  # bytes in all the text and definitions on a box, which stay in the Pico's heap

_LIMITS = (
    ("game", lambda name: name in games.BY_NAME),
    ("session", checks.number()),
    ("id", checks.text(checks.LONGEST_ID)),
    ("name", checks.text(checks.LONGEST_NAME)),
    ("label", checks.text(LABEL_WIDTH)),
    ("note", checks.text(MOST_TEXT)),
    ("npc", checks.flag),
)


class BadEdit(Exception):
    """Its message is for the laptop's command line, and so is in English."""


def checked_edit(state: State, changes: tuple[Any, ...]) -> Record | None:
    """The record for an edit, or None if one of its old values no longer stands.

    A change whose old and new are the same only compares: that is how an edit makes sure that a
    handle still has the id that the laptop saw. The record's changes are the others, in their
    order, and after them any that the box had to add, such as forgetting a weapon that has gone.
    """
    subject = _subject_of(state, changes)
    if any(getattr(subject, field, None) != old for _, field, old, _ in changes):
        return None
    changed = [change for change in changes if change[2] != change[3]]
    table = Table(state, str, str)
    after = table.edit(subject)
    for _, field, _, new in changed:
        setattr(after, field, new)
    if isinstance(subject, Character) and games.rules(subject.game).is_busy(subject):
        title = games.BY_NAME[subject.game].title
        # A note may have to make room for someone else, and no fight rests on it.
        if [change[1] for change in changed] != ["note"]:
            raise BadEdit(f"{subject.name} is in a live {title}. Sync again when it is over.")
    fault = changed and _fault(state, subject, after, changed)
    if fault:
        raise BadEdit(f"The box cannot take that {fault}.")
    added = sum(weight(new) - weight(old) for _, _, old, new in changed)
    if added > 0 and added + text_held(state) > MOST_TEXT:
        raise BadEdit(
            f"There is room for {MOST_TEXT} bytes of names, notes and definitions. Shorten some."
        )
    if not (changed and isinstance(subject, Character) and isinstance(after, Character)):
        return Record({"kind": "edit", "who": subject.handle or None}, changed)
    down, up = follow_up(table, subject if subject.id else games.blank(after.game, after.handle))
    record = table.record({"kind": "edit", "who": subject.handle, "condition": down, "up": up})
    asked = [change[:2] for change in changed]
    record.changes = changed + [change for change in record.changes if change[:2] not in asked]
    return record


def text_held(state: State) -> int:
    """The bytes that count towards MOST_TEXT. It goes field by field, to spare the heap."""
    held = 0
    for subject in state.subjects.values():
        for field in subject.fields():
            value = getattr(subject, field)
            if value != getattr(type(subject), field) and field != "gone":  # it has its own limit
                held += weight(value)
    return held


def weight(value: Any) -> int:
    return sum(map(len, pieces_of(value))) - 1 if type(value) in (str, tuple) else 0


def _subject_of(state: State, changes: tuple[Any, ...]) -> Subject:
    """For an empty place, that is a blank of the newcomer's class."""
    rows = [one for one in changes if type(one) is tuple and len(one) == 4 and type(one[0]) is int]
    subject = state.subjects.get(rows[0][0]) if rows and len(rows) == len(changes) else None
    if isinstance(subject, Character):
        stated = [change[3] for change in changes if change[1] == "game"]
        if not subject.id and stated and type(stated[0]) is str and stated[0] in games.BY_NAME:
            subject = games.BY_NAME[stated[0]].character(subject.handle)
        if any(change[1] == "id" and change[2] != subject.id for change in changes):
            return subject  # The place has changed hands, and so its fields may have too.
    if isinstance(subject, (World, Character)) and all(_fits(subject, one) for one in changes):
        return subject
    raise BadEdit("The box cannot read that edit.")


def _fits(subject: Subject, change: Any) -> bool:
    handle, field, old, new = change
    if handle != subject.handle or field not in FIELD_CODES or not hasattr(type(subject), field):
        return False
    return type(old) is type(new) is type(getattr(subject, field))


def _fault(state: State, subject: Subject, after: Subject, changed: "list[Change]") -> str:
    """The field that is wrong, or ""."""
    if isinstance(subject, Character) and isinstance(after, Character):
        if not after.id:  # a removal leaves nothing for the next one in that place
            return "removal" if after.changes_from_new() else ""
        if after.id != subject.id and (subject.id or any(p.id == after.id for p in state.places)):
            return "id"
        if after.game not in games.BY_NAME or (subject.id and after.game != subject.game):
            return "game"
        if type(after) is not games.BY_NAME[after.game].character:
            return "game"
        for field in ("name",) + games.rules(after.game).required:
            if not getattr(after, field):
                return field
    for _, field, _, new in changed:
        game = games.of_field(field)
        limits = games.rules(game.name).limits if game else _LIMITS
        found = [check for fields, check in limits if field in fields.split()]
        if not (found[0](new) if found else new in values_of(field)):
            return field
    return ""


def in_parts(record: Record) -> list[bytes]:
    """What `encode` makes of a record, without copying its notes."""
    parts = [Record(record.facts, []).encode()]
    for handle, field, old, new in record.changes:
        parts.append(bytes((handle, FIELD_CODES[field])))
        for value in (old, new):
            parts.extend(map(bytes, pieces_of(value)) if type(value) is str else [encode(value)])
    return parts
