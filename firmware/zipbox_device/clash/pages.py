"""A step of a turn as pages of words, each under a headline."""

from collections.abc import Iterator

from shared_rules.clash.events import ClashEvent, PartCode
from shared_rules.core.record import Record
from shared_rules.text import phrase, t, translate
from shared_rules.text.clash.steps import PARTS, all_quiet, in_a_table
from shared_rules.text.words import Names, capital
from zipbox_device.ui.layout import wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase

    Page = tuple[PartCode, str, list[str]]  # what it is about, its headline, and its rows

_HEADLINES: "dict[PartCode, Phrase]" = {
    "fight_begins": phrase("CLASH!"),
    "all_quiet": phrase("ALL QUIET"),
    "attacks_meet": phrase("MEET"),
    "wasted": phrase("WASTED"),
    "pierced": phrase("PIERCED"),
    "stopped": phrase("STOPPED"),
    "shattered": phrase("SHATTERED"),
    "struck": phrase("HIT"),
    "dodged": phrase("DODGED"),
    "backlash": phrase("BACKLASH"),
    "out": phrase("OUT"),
    "field_rises": phrase("FIELD UP"),
    "power_up": phrase("POWER UP"),
    "stalled": phrase("NO ENERGY"),
    "victory": phrase("VICTORY"),
    "draw": phrase("DRAW"),
    "standoff": phrase("STANDOFF"),
    "ended": phrase("THE END"),
}
_TOLD_APART = 2  # with more allocations than this, the reveal is a table
_IN_A_TABLE = 4  # allocations on each of its pages


def pages_of(record: Record, names: Names, on_one: bool) -> "Iterator[Page]":
    """Each is put into words only when it is asked for, to be quick."""
    event: ClashEvent = record.facts
    bids = event["allocations"] if event["kind"] == "reveal" else ()
    parts = PARTS[event["kind"]](record, names)
    if is_a_table(record):
        total = (len(bids) + _IN_A_TABLE - 1) // _IN_A_TABLE
        for page in range(total):
            told = [in_a_table(bid, names) for bid in bids[page * _IN_A_TABLE :][:_IN_A_TABLE]]
            yield _revealed(page, total, [row for bid in told for row in wrapped(bid)])
    elif on_one:
        code: PartCode = "stalled" if event.get("stalled") else "all_quiet"
        text = " ".join([_sentence(clause) for _, clause in parts] or [_sentence(all_quiet())])
        yield code, translate(_HEADLINES[code]), wrapped(text)
    else:
        for page, (code, clause) in enumerate(parts):
            rows = wrapped(_sentence(clause))
            if code == "allocation":
                yield _revealed(page, len(bids), rows)
            elif code == "attack" and event["kind"] == "wave":
                yield code, t("SPEED {speed}", speed=event["speed"]), rows
            else:
                yield code, translate(_HEADLINES[code]), rows


def is_a_table(record: Record) -> bool:
    return len(record.facts.get("allocations", ())) > _TOLD_APART


def table_aloud(record: Record, names: Names, page: int) -> str:
    """One page of a table, in whole sentences."""
    told = [_sentence(clause) for _, clause in PARTS["reveal"](record, names)]
    return " ".join(told[page * _IN_A_TABLE :][:_IN_A_TABLE])


def _revealed(page: int, total: int, rows: list[str]) -> "Page":
    return "allocation", t("REVEAL {number}/{total}", number=page + 1, total=total), rows


def _sentence(clause: str) -> str:
    return capital(clause) + "."
