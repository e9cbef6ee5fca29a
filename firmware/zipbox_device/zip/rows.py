"""Rows that several of ZIP's screens show."""

from shared_rules.core.subjects import LABEL_WIDTH
from shared_rules.text import phrase_in, t, t_in, translate
from shared_rules.text.zip.terms import shown
from shared_rules.zip.conditions import condition, threshold
from shared_rules.zip.events import MaybeLevel, Shown
from shared_rules.zip.fields import ZipCharacter
from zipbox_device.ui.frame import COLUMNS, SPACES
from zipbox_device.ui.layout import justified, padded
from zipbox_device.zip.rolling import LEVEL_KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase

_DOWN: "dict[Shown, Phrase]" = {
    # Translators: beside a name on the roster. Six letters at most.
    "dying": phrase_in("ZIP roster", "DYING"),
    "bandaged": phrase_in("ZIP roster", "OUT"),
    "dead": phrase_in("ZIP roster", "DEAD"),
    "knocked_out": phrase_in("ZIP roster", "KO"),
    "beaten": phrase_in("ZIP roster", "BEATEN"),
}


def health(who: ZipCharacter) -> str:
    """Damage against the point at which they fall, or what has become of them."""
    falls_at = threshold(who)
    if who.damage < falls_at:
        return f"{who.damage}/{falls_at}"
    return translate(_DOWN[shown(condition(who), who.npc)])


def roster_row(who: ZipCharacter, width: int = COLUMNS - 1) -> str:
    """No word is ever cut: the gap gives way first, and then the mark becomes a sign."""
    name, status, (word, sign) = who.short_name(), health(who), _mark(who)
    if not word:
        return f"{padded(name, LABEL_WIDTH)} {status}"
    for mark in (word, sign):
        room = width - len(status) - len(mark) - 2
        if room >= len(name):
            return f"{padded(name, min(room, LABEL_WIDTH))} {status} {mark}"
    return f"{name} {status}"


def _mark(who: ZipCharacter) -> tuple[str, str]:
    if who.asleep and condition(who) == "asleep":
        return t_in("ZIP roster", "Asleep"), "Zz"
    if (who.blessed or who.cursed) and condition(who) != "dead":
        if who.blessed and who.cursed:
            return t_in("ZIP roster", "Both"), "+-"
        if who.blessed:
            return t_in("ZIP roster", "Bless"), "+"
        return t_in("ZIP roster", "Curse"), "-"
    return (t_in("ZIP roster", "Away"), "x") if who.away else ("", "")


def adv_note(without: MaybeLevel, level: MaybeLevel) -> str:
    """What the latched ADV does to a roll, given its DL without and with it."""
    if not level:
        return t("No test, so ADV waits")
    if level == without:
        return t("ADV cannot ease this")
    return t("ADV eases {hard} to {easy}", hard=LEVEL_KEYS[without], easy=LEVEL_KEYS[level])


def first_that_fits(left: str, *rights: str) -> str:
    """A row that ends with the first of `rights` that leaves `left` whole, or else the last."""
    for right in rights:
        if len(left) + len(right) < COLUMNS:
            break
    return justified(left, right)


def pairing(
    attacker: ZipCharacter,
    defender: ZipCharacter,
    level: str,
    prefix: str = "",
    width: int = COLUMNS,
) -> str:
    """Who against whom, and at what DL. The rest gives way, so that the names stay whole."""
    one, other = attacker.short_name(), defender.short_name()
    spare = width - len(prefix) - len(one) - len(other)
    for sign in (" > ", ">"):  # by lengths, since the Pico is slow to make each new string
        gap = spare - len(sign) - len(level)
        if gap > 0:
            return "".join((prefix, one, sign, other, SPACES[gap] if level else "", level))
    return "".join((prefix if spare > 0 else "", one, ">", other))
