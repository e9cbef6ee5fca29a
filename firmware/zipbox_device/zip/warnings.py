"""Says whom a choice would put out or bring back."""

from shared_rules.core.state import State
from shared_rules.text import t
from shared_rules.zip.conditions import condition, is_up
from shared_rules.zip.fields import ZipCharacter
from zipbox_device.ui.preview import tried

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule


def warning(state: State, rule: "Rule", who: ZipCharacter) -> str:
    """One row, or "" if they would be up, out or dead as they are now."""
    return consequence(who, tried(state, rule).latest(who))


def consequence(who: ZipCharacter, after: ZipCharacter) -> str:
    name, was, now = who.short_name(), condition(who), condition(after)
    if was == now or (is_up(who) and is_up(after)):
        return ""
    if is_up(after):
        return t("Brings back {who}", who=name) if was == "dead" else t("Wakes {who}", who=name)
    if now == "dead":
        return t("Would beat {who}", who=name) if who.npc else t("Would kill {who}", who=name)
    if was == "dead":
        return t("{who}: alive, out", who=name)
    return t("{who} would sleep", who=name) if now == "asleep" else t("Knocks out {who}", who=name)
