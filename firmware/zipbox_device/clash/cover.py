"""Passing the box round. Anyone may see this screen, so it never looks at what was chosen."""

from shared_rules.clash import allocating
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.views import ClashState
from shared_rules.text import t, t_in
from zipbox_device.clash import bounce, steps, vault
from zipbox_device.clash.bidding import Allocate, labels
from zipbox_device.clash.board import Board
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui.cues import Cue
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import clipped, justified, wrapped
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

_NOTE_ROWS = 3


class Cover(Screen):
    """Home while the box goes round, and once all have locked in."""

    referee: ClashReferee
    state: ClashState

    def __init__(self, referee: ClashReferee) -> None:
        super().__init__(referee)
        held = vault.secrets(referee)
        self._holders = holders = allocating.holders(self.state)
        lost = [one for one in holders if one.locked and one.locked not in held]
        waiting = lost or [one for one in holders if not one.locked]
        self._who = waiting[0] if waiting else None
        self._lost = bool(lost)
        self._meant = False  # whether the last OK was a press of its own, and not a bounce
        self._reveal = None if waiting else steps.reveal(referee)

    def frame(self) -> Frame:
        who, duel = self._who, self.state.duel
        if who and self._lost:
            text = t(
                "The box has lost what {who} locked in. It must be entered again.",
                who=who.short_name(),
            )
            return Frame(wrapped(text), t("OK: take it back"))
        if who:
            holder = t("the GM") if who.npc else who.short_name()
            title, rows = t("Pass to"), [holder, "", t("Hold OK to open")]
        else:
            title, rows = t("All locked in"), [t("READY"), "", t("OK: reveal to all")]
        title = self.referee.warning() or justified(title, t("Turn {turn}", turn=duel.turn))
        notes = []
        if duel.taken_back:
            names = _names([self.state.character(handle) for handle in duel.taken_back])
            notes = clipped(wrapped(t("Taken back: {names}", names=names)), _NOTE_ROWS)
        locked = [one for one in self._holders if one.locked]
        if who and locked and len(notes) < _NOTE_ROWS:
            named = wrapped(t("Locked in: {names}", names=_names(locked)))
            if len(notes) + len(named) > _NOTE_ROWS:
                total = len(self._holders)
                named = [t("Locked in: {number} of {total}", number=len(locked), total=total)]
            notes += named
        return Frame([title] + rows + notes, [t_in("soft key", "Board")], big=1)

    def whose_turn(self) -> str:
        if not self._who:
            return t("Everyone has locked in.")
        return (
            t("Pass it to the GM.") if self._who.npc else t("Pass it to {who}.", who=self._who.name)
        )

    def cue(self) -> Cue:
        return "locked_in", [
            "next" if one is self._who else "locked_in" if one.locked else "waiting"
            for one in self._holders
        ]

    def press(self, key: str) -> "Next":
        referee, who = self.referee, self._who
        if key == "low":
            return Board(referee, visiting=True)
        if key != "ok":
            return super().press(key)
        self._meant = not bounce.is_bounce(referee)
        if self._meant and self._reveal:
            return self._reveal.take()
        if self._meant and who and self._lost:
            return play(referee, lambda table: allocating.take_back(table.state, who), Result)
        return None

    def work_ahead(self) -> bool:
        if self._meant:
            labels()  # loads them while OK is held
        return bool(self._reveal and self._reveal.work_ahead())

    def hold(self) -> "Next":
        return Allocate(self.referee, self._who) if self._who and self._meant else None


def _names(people: list[ClashCharacter]) -> str:
    return ", ".join([one.short_name() for one in people])
