"""The results of a card's test, and of an adventure's end."""

from shared_rules.core.record import Record
from shared_rules.text import t
from shared_rules.zip.story.events import CardTest
from zipbox_device.ui.layout import coin_faces, justified, wrapped
from zipbox_device.ui.results import Result
from zipbox_device.zip.rolling import Tested
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Action, Next


class Outcome(Tested):
    """A card's test, with what its success or failure brings."""

    facts: CardTest
    needs_display = True

    def __init__(self, referee: ZipReferee, record: Record, back_to_card: "Action") -> None:
        super().__init__(referee, record)
        self._back_to_card = back_to_card
        self._rows = wrapped(self.facts["aloud"])
        self._start = 0

    def body(self) -> tuple[list[str], int]:
        who_and_level, _, verdict = super().body()[0][:3]
        verdict = justified(verdict, coin_faces(self.facts["coins"]))
        return [who_and_level, verdict] + self._rows[self._start : self._end()], -1

    def offer(self) -> list[str]:
        more = self._end() < len(self._rows)
        return [t("DOWN: more  OK: card") if more else t("OK: card  BACK: undo")]

    def press(self, key: str) -> "Next":
        if key == "ok":
            return self._back_to_card()
        if key == "down" or key == "up":
            self._start = self._end() if key == "down" and self._end() < len(self._rows) else 0
            return None
        return super().press(key)

    def speech(self) -> str:
        return super().speech() + " " + self.facts["aloud"]

    def _end(self) -> int:
        """A warning, or the latched ADV, takes a row."""
        return self._start + (4 if self.referee.advantages or self.referee.concern() else 5)


class Ended(Result):
    def body(self) -> tuple[list[str], int]:
        rows = super().body()[0]
        return ([t("THE END"), ""] + rows, 0) if self.facts["finished"] else (rows, -1)
