"""The box's own part in a turn: it declares, seals its bids, and dodges."""

from collections.abc import Callable

from shared_rules.clash import allocating, declaring, resolution
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.player import dodging, turn
from shared_rules.clash.views import ClashTable
from shared_rules.core.record import Record
from shared_rules.text import t
from zipbox_device.clash import bounce, vault
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import clipped
from zipbox_device.ui.lists import menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import HOME, THROUGH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Item
    from zipbox_device.ui.playing import Show
    from zipbox_device.ui.screen import Action, Next


def close_declarations(referee: ClashReferee, then: "Show") -> "Next":
    """The box speaks last. Once it has nothing to declare, it seals its bids."""

    def rule(table: ClashTable) -> Record:
        # The box's own coins, even if the players flip theirs: those would give the bids away.
        plan = turn.plan(table.state, referee.coins.flip)
        if not isinstance(plan, dict):
            return plan(table)
        bids = tuple([(handle, plan[handle][:]) for handle in sorted(plan)])
        return allocating.begin(table, vault.keep(referee, table, bids))

    def show(_: ClashReferee, record: Record) -> "Next":
        if not referee.state.duel.locked:
            return Declared(referee, record, lambda: close_declarations(referee, then))
        bounce.note_lock(referee)
        return then(referee, record)

    return play(referee, rule, show)


def answer(
    referee: ClashReferee, who: ClashCharacter, go_on: "Callable[[ClashReferee], Next]"
) -> "Next":
    """For someone who is about to dodge. If a person plays them, home then asks how much."""
    state = referee.state
    boost = dodging.boost(state, who)
    if boost:
        return play(referee, boost, lambda _, made: Declared(referee, made, lambda: go_on(referee)))
    if not who.temper:
        return HOME
    energy = dodging.amount(state, who)

    def dodge() -> "Next":
        return play(
            referee, lambda table: resolution.dodge(table, who, energy), lambda *_: go_on(referee)
        )

    def offer(one: ClashCharacter) -> "Item":
        label = t("{who} assists", who=one.short_name())
        return label, lambda: games.load("clash.declaring").assist(referee, one, who)

    people = [offer(one) for one in declaring.supports(state, who) if not one.temper]
    if energy == who.incoming or not people:
        return dodge()
    title = t("{who} takes {taken}", who=who.short_name(), taken=who.incoming - energy)
    items: list[Item] = [(t("OK: go on"), dodge)]
    return menu(referee, title, items + people)


class Declared(Result):
    """An augment, an assist or a field of the box's. The table may answer it from the board."""

    def __init__(self, referee: ClashReferee, record: Record, go_on: "Action") -> None:
        super().__init__(referee, record)
        self._go_on = go_on

    def frame(self) -> Frame:
        rows, _ = self.body()
        return Frame([t("The box declares")] + clipped(rows, 6), t("OK: go on  UP: board"), bar=0)

    def press(self, key: str) -> "Next":
        if key == "ok":
            return self._go_on()
        return THROUGH if key == "back" else HOME if key == "up" else None
