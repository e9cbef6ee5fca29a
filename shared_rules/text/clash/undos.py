"""What an undo took back, in words."""

from shared_rules.clash.events import Kind
from shared_rules.core.record import Record
from shared_rules.text import phrase, t, translate
from shared_rules.text.words import Names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase


def undone(record: Record, names: Names) -> str:
    what: Kind = record.facts["what"]
    if what == "allocation":
        handle, _, _, _ = record.changes[0]
        return t("{who}'s allocation was taken back, unseen", who=names[handle])
    if what == "allocating" or what == "reveal":
        return t("The turn was taken back, and began again for everyone")
    return _undone(what)


def _undone(kind: Kind) -> str:
    messages: dict[Kind, Phrase] = {
        "duel": phrase("The start of the fight was undone"),
        "latecomer": phrase("The last latecomer was undone"),
        "departure": phrase("The last departure was undone"),
        "augment": phrase("The last augment was undone"),
        "assist": phrase("The last assist was undone"),
        "announcement": phrase("The last announcement was undone"),
        "charging": phrase("The last choice to power up was undone"),
        "wave": phrase("The last wave was undone"),
        "dodge": phrase("The last dodge was undone"),
        "damage": phrase("The last damage was undone"),
        "turn": phrase("The last end of a turn was undone"),
        "duel_end": phrase("The end of the fight was undone"),
        "rest": phrase("The last rest was undone"),
        "advance": phrase("The last advance was undone"),
        "correction": phrase("The last correction was undone"),
    }
    return translate(messages[kind])
