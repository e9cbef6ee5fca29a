"""The phone's end of a sync by file. docs/formats.md says what the two files hold."""

import sys

from shared_rules.core.edits import BadEdit, checked_edit
from shared_rules.core.record import decode_record
from shared_rules.core.state import State
from shared_rules.core.table import Impossible
from shared_rules.format import wire
from shared_rules.format.chunk import read_chunks
from shared_rules.format.codes import KINDS
from shared_rules.format.letter import (
    FROM_PHONE,
    REPLY,
    SHELF_VERBS,
    Unreadable,
    has_types,
    read_letter,
    write_letter,
)
from shared_rules.format.seal import seal, unseal
from shared_rules.format.values import decode, encode
from shared_rules.format.wire import LONGEST_CAMPAIGN_ID
from zipbox_device.link.service import Service
from zipbox_device.runtime.referee import Referee
from zipbox_device.storage.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    from shared_rules.core.subjects import Change

    Verdict = Literal[
        "taken",
        # These change nothing.
        "repeated",  # this very reply has been taken
        "stale",  # a newer one has, or it answers a history that this phone does not have
        "other_phone",  # or this one before it was wiped
        "not_a_reply",
        "cut_short",
        "damaged",
        "too_large",
        "newer_version",  # the laptop's Zipbox is newer than the app
        # Something could not be saved. Opening the reply again takes what is left of it.
        "no_log",
        "log_full",
        "flash_failed",
        "battery_flat",
    ]

if sys.platform == "webassembly":
    # This build's binascii does base64 in Python, which runs out of memory on a long log.
    import ubinascii

    wire.a2b_base64, wire.b2a_base64 = ubinascii.a2b_base64, ubinascii.b2a_base64

LARGEST_REPLY = 1 << 20  # bytes
_OPENED = "replies"  # a file: the head that the last reply answered, and each campaign's number


class _Reply:
    def __init__(self, value: "Any") -> None:
        if not has_types(value, (bytes, int, int, str, int, tuple, bool, tuple, tuple)):
            raise Unreadable("damaged")
        self.phone, self.head, self.chain, self.campaign, self.number = value[:5]
        self.takes_over_from, self.confirms, self.edits, self.shelving = value[5:]
        if not (0 < len(self.campaign) <= LONGEST_CAMPAIGN_ID and all(map(_is_edit, self.edits))):
            raise Unreadable("damaged")
        if not all(has_types(one, (str, tuple)) and one[0] in SHELF_VERBS for one in self.shelving):
            raise Unreadable("damaged")


def outgoing(referee: Referee) -> bytes:
    """The link's answer to all that a sync asks. It writes nothing, so it works on a full phone."""
    service = Service(referee)
    answers = []

    def ask(verb: str, *arguments: int) -> "Any":
        error, answer = service.answer(verb, arguments)
        answers.append((verb, arguments, error, answer))
        return answer

    try:
        for verb in ("status", "health", "state", "adventures"):
            ask(verb)
        for segment in ask("segments") or ():
            if ask("read", segment, 0).size == wire.PARTIAL_READ:
                ask("read", segment, wire.PARTIAL_READ)  # the laptop will make sure that it is all
        return write_letter(FROM_PHONE, (_opened(referee)[0], tuple(answers)))
    finally:
        referee.journal.release_snapshot()


def take_reply(referee: Referee, data: bytes) -> "tuple[Verdict, int, int]":
    """Also how many edits it took, and how many wait. One that came in another reply is neither."""
    if len(data) > LARGEST_REPLY:
        return "too_large", 0, 0
    try:
        reply = _Reply(read_letter(REPLY, data))
    except Unreadable as unreadable:
        flaw = unreadable.flaw
        return ("not_a_reply" if flaw == "unmarked" else flaw), 0, 0
    if reply.phone != referee.hardware.chip_id:
        return "other_phone", 0, 0
    if not referee.loaded:
        return "no_log", 0, 0
    head, numbers = _opened(referee)
    if reply.head > head:
        numbers = {}
    last = numbers.get(reply.campaign, -1)
    if (reply.head, reply.number) <= (head, last):
        return ("repeated" if (reply.head, reply.number) == (head, last) else "stale"), 0, 0
    edited = _edited_since(referee.journal.log, reply.head, reply.chain)
    if edited is None:
        return "stale", 0, 0
    numbers[reply.campaign] = reply.number

    service = Service(referee)
    _settle_home(referee, service, reply)  # first, since a full log takes no edits
    edits = [edit for edit in reply.edits if not _has_come(edit[0], edited)]
    verdict: Verdict = "taken"
    shelved = _shelve(service, reply)
    taken = sum(shelved)
    try:
        for changes, needs, health in edits:
            changes = _placed(referee.state, changes, edited)
            if changes and _is_safe(referee.state, changes, needs, health):
                taken += service.edit(changes)
        referee.hardware.files.write(_OPENED, seal(encode((reply.head, tuple(numbers.items())))))
    except Impossible as obstacle:
        verdict = obstacle.args[0]
    except OSError:
        verdict = "flash_failed"
    return verdict, taken, len(edits) + len(shelved) - taken


def _is_edit(edit: "Any") -> bool:
    if not (has_types(edit, (tuple, tuple, tuple)) and edit[0]):
        return False
    for rows, size in ((edit[0], 4), (edit[1] + edit[2], 3)):
        for row in rows:
            if not (type(row) is tuple and len(row) == size and has_types(row[:2], (int, str))):
                return False
    return True


def _opened(referee: Referee) -> tuple[int, dict[str, int]]:
    try:
        bodies = unseal(referee.hardware.files.read(_OPENED))[0]
    except OSError:
        bodies = []
    head, numbers = decode(bodies[0]) if bodies else (0, ())
    # Damage may have taken the log back to before it.
    return (head, dict(numbers)) if head <= referee.journal.log.head else (0, {})


def _edited_since(log: Log, head: int, chain: int) -> "set[Change] | None":
    """What laptops have changed after a record. None if the log has no such record."""
    found = not head or (head, chain) == (log.head, log.chain)
    edit = KINDS["edit"][0]
    edited: set[Change] = set()
    first = max([0] + [segment for segment in log.segments if segment <= head])
    for data in [log.read(one, 0, -1) for one in log.segments if one >= first] + [log.tail]:
        for chunk in read_chunks(data)[0]:
            found = found or (chunk.first - 1, chunk.chain) == (head, chain)
            for seq, so_far, record in chunk.entries():
                if seq == head:
                    found = found or so_far == chain
                elif seq > head and record[0] == edit:
                    edited.update(decode_record(record).changes)
    return edited if found else None


def _settle_home(referee: Referee, service: Service, reply: _Reply) -> None:
    """Two laptops may each have found that it had no home. The first reply to be opened counts."""
    if referee.settings.home in reply.takes_over_from:
        service.adopt(reply.campaign)
    if reply.confirms and referee.settings.home == reply.campaign:
        service.confirm(reply.campaign, referee.journal.log.journal, reply.head)


def _shelve(service: Service, reply: _Reply) -> list[bool]:
    """For each adventure, whether it was kept or dropped. One with a part missing is not kept."""
    errors = [(verb, service.answer(verb, arguments)[0]) for verb, arguments in reply.shelving]
    return [not error for verb, error in errors if verb != "adventure_part"]


def _newcomer(changes: "Any") -> "Any":
    """The id of whoever an edit adds, or ""."""
    for _, field, old, new in changes:
        if field == "id" and not old:
            return new
    return ""


def _moved(changes: "Any", handle: int) -> "tuple[Change, ...]":
    return tuple((handle, field, old, new) for _, field, old, new in changes)


def _arrivals(identity: str, edited: "set[Change]") -> list[int]:
    return [change[0] for change in edited if change[1:] == ("id", "", identity)]


def _has_come(changes: "Any", edited: "set[Change]") -> bool:
    """In an earlier reply. It must not come again, even if play has put the old value back."""
    identity = _newcomer(changes)
    handles = _arrivals(identity, edited) if identity else [changes[0][0]]
    return any(edited.issuperset(_moved(changes, handle)) for handle in handles)


def _placed(state: State, changes: "Any", edited: "set[Change]") -> "Any":
    """Play may have filled the place that the laptop chose, so a newcomer takes the first free."""
    identity = _newcomer(changes)
    if not identity:
        return changes
    free = [place.handle for place in state.places if not place.id]
    return _moved(changes, free[0]) if free and not _arrivals(identity, edited) else ()


def _is_safe(state: State, changes: "Any", needs: "Any", health: "Any") -> bool:
    """An edit may put someone down only if their health is what the laptop reckoned with."""
    try:
        record = _stands(state, needs) and checked_edit(state, changes)
    except BadEdit:
        return False
    return bool(record and (not record.facts.get("condition") or _stands(state, health)))


def _stands(state: State, values: "Any") -> bool:
    return all(
        getattr(state.subjects.get(handle), field, None) == value for handle, field, value in values
    )
