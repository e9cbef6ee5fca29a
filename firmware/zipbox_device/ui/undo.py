"""Taking the last step back."""

from shared_rules.core.record import Record
from shared_rules.games import of_kind
from shared_rules.text import t
from shared_rules.text.words import words_of
from zipbox_device.runtime import games
from zipbox_device.runtime.referee import Referee
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import clipped, wrapped
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import BACK, THROUGH, TOP_ROW, Screen
from zipbox_device.ui.telling import told

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next


def work_ahead(referee: Referee) -> None:
    """Puts the last step into words, if that is likely to need code that is not loaded."""
    step = referee.journal.history.last()
    if step and (not of_kind(step.kind) or "overruled" in step.facts):
        referee.memory["undo"] = referee.now(), told(referee.state, step)
        referee.to_unload = games.ROW_MODULES


class UndoOffer(Screen):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.rolls = bool(games.current(referee).rolling)
        step = referee.journal.history.last()
        self._rows = self._question(step) if step else []

    def frame(self) -> Frame:
        if not self._rows:
            return Frame([t("Nothing to undo.")], t("BACK: home"))
        return Frame([t("Undo this?")] + clipped(self._rows, 6), t("OK: undo  BACK: keep"), bar=0)

    def press(self, key: str) -> "Next":
        if key in TOP_ROW and self.rolls:
            return THROUGH
        if key == "ok" and self._rows:
            undo = self.referee.journal.history.undo
            return play(
                self.referee, lambda table: undo(), lambda *done: Undone(done[0], self._rows)
            )
        return BACK if key in ("back", "ok") else None

    def _question(self, step: Record) -> list[str]:
        def sentence() -> str:
            told_at, text = self.referee.memory.get("undo", (None, ""))
            return text if told_at == self.referee.now() else told(self.state, step)

        game = of_kind(step.kind)
        text = words_of(game).undo_question(step, sentence) if game else sentence()
        if game and step.kind in game.special_undos:
            self.referee.to_preload.append(game.rules)
        rows = [row for line in text.split("\n") for row in wrapped(line)]
        if step.kind == "game" and self.referee.advantages:
            rows += wrapped(t("Undoing it drops ADV."))
        return rows


class Undone(Result):
    def __init__(self, referee: Referee, rows: list[str]) -> None:
        super().__init__(referee)
        self._rows = rows

    def body(self) -> tuple[list[str], int]:
        return [t("UNDONE"), ""] + self._rows, 0

    def speech(self) -> str:
        return t("The last step was undone") + "."
