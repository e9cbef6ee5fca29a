"""Hurting, healing and bandaging someone on the GM's word."""

from shared_rules.core.record import Record
from shared_rules.text import phrase, t, translate
from shared_rules.text.zip.terms import shown
from shared_rules.zip import healing, wounds
from shared_rules.zip.conditions import condition, is_up, threshold
from shared_rules.zip.events import Shown
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.limits import MOST_AT_ONCE
from shared_rules.zip.rounds import standing
from shared_rules.zip.views import ZipTable
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.playing import play
from zipbox_device.ui.preview import tried
from zipbox_device.ui.prompts import Number
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen
from zipbox_device.zip.rows import roster_row
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.text import Phrase
    from zipbox_device.ui.screen import Next

_LEAVES: "dict[Shown, Phrase]" = {
    "asleep": phrase("Leaves {damage}/{threshold}: asleep"),
    "dying": phrase("Leaves {damage}/{threshold}: out"),
    "bandaged": phrase("Leaves {damage}/{threshold}: out"),
    "dead": phrase("Leaves {damage}/{threshold}: dead"),
    "knocked_out": phrase("Leaves {damage}/{threshold}: out"),
    "beaten": phrase("Leaves {damage}/{threshold}: beaten"),
}


def hurt(referee: ZipReferee, who: ZipCharacter) -> Screen:
    return _by_gm(referee, who, wounds.harm, phrase("{who} takes"))


def heal(referee: ZipReferee, who: ZipCharacter) -> Screen:
    return _by_gm(referee, who, wounds.heal, phrase("{who} heals"))


def _by_gm(
    referee: ZipReferee,
    who: ZipCharacter,
    rule: "Callable[[ZipTable, ZipCharacter, int], Record]",
    title: "Phrase",
) -> Screen:
    def leaves(amount: int) -> str:
        after = tried(referee.state, lambda table: rule(table, who, amount)).latest(who)
        if not is_up(after):
            told = _LEAVES[shown(condition(after), who.npc)]
        elif is_up(who):
            told = phrase("Leaves {damage}/{threshold}")
        else:
            told = phrase("Leaves {damage}/{threshold}: up again")
        return translate(told, damage=after.damage, threshold=threshold(who))

    def done(amount: int) -> "Next":
        return play(referee, lambda table: rule(table, who, amount), Result)

    return Number(
        referee, translate(title, who=who.short_name()), 1, (1, MOST_AT_ONCE), done, leaves
    )


def bandage(referee: ZipReferee, patient: ZipCharacter) -> "Next":
    def done(by: ZipCharacter | None) -> "Next":
        return play(referee, lambda table: healing.bandage(table, patient, by), Result)

    helpers = [one for one in standing(referee.state) if one.npc == patient.npc]
    if not (referee.state.fight.round and helpers):
        return done(None)
    return Pick(referee, t("Spend whose turn?"), helpers, roster_row, done)
