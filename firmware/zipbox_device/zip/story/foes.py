"""Bringing on a card's foes."""

from shared_rules.core.record import Record
from shared_rules.text import t
from shared_rules.text.zip.foes import foe_name
from shared_rules.zip import bestiary, creation
from shared_rules.zip.story.cards import Card
from shared_rules.zip.story.progress import FOES_CAME, mark
from shared_rules.zip.story.views import StoryTable
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Ask
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.playing import Show
    from zipbox_device.ui.screen import Next


def bring_on(referee: ZipReferee, card: Card, show: "Show") -> "Next":
    foes = []
    for kind, count in card.foes:
        foe = bestiary.foe_of(referee.state.world, kind)
        if not foe:
            why = t("{foe} is not on the box. Sync, or use Foes in the menu.", foe=foe_name(kind))
            return Ask(referee, why)
        foes.append((foe, count, foe_name(foe.kind)))

    def rule(table: StoryTable) -> Record:
        for foe, count, name in foes:
            creation.bring_on(table, foe, count, name)
        mark(table, FOES_CAME)
        return table.record({"kind": "create"})

    return play(referee, rule, show)
