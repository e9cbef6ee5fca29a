"""Ask: a yes-or-no question, by the three DL keys."""

from shared_rules.core.record import Record
from shared_rules.text import t
from shared_rules.text.zip.story.sentences import answer
from shared_rules.zip.difficulty import LEVELS
from shared_rules.zip.story import answers
from shared_rules.zip.story.events import Answer
from zipbox_device.ui.cues import Cue
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import coin_faces, justified, wrapped
from zipbox_device.ui.playing import play
from zipbox_device.ui.screen import BACK, TOP_ROW, Screen
from zipbox_device.zip.rolling import LEVEL_KEYS
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next


class Question(Screen):
    """It stays open, since one question leads to the next."""

    _answer: Answer | None = None

    def frame(self) -> Frame:
        event, keys = self._answer, ["LOW", "AVG", "HIGH"]
        if not event:
            odds = [
                justified("LOW", t("likely")),
                justified("AVG", t("even odds")),
                justified("HIGH", t("unlikely")),
            ]
            return Frame(
                wrapped(t("Ask a yes-or-no question aloud. How likely is a yes?")) + odds, keys
            )
        rider, meaning = event.get("rider"), ""
        if rider == "and":
            meaning = t("...there is even more.") if event["yes"] else t("...it is even worse.")
        elif rider:
            meaning = t("...there is a catch.") if event["yes"] else t("...there is some hope.")
        coins = justified(coin_faces(event["coins"]), LEVEL_KEYS[event["level"]])
        rows = ([coins, answer(event), ""] + wrapped(meaning) + [""] * 3)[:6]
        return Frame(rows + [t("Ask again, or BACK")], keys, big=1)

    def press(self, key: str) -> "Next":
        if key in TOP_ROW[:3]:
            level = LEVELS[TOP_ROW.index(key)]
            return play(self.referee, lambda table: answers.ask(table, level), self._show)
        return BACK if key == "back" or key == "ok" else None

    def cue(self) -> Cue | None:
        event = self._answer
        if not event:
            return None
        return "success" if event["yes"] else "failure", event["coins"][:-2]

    def speech(self) -> str:
        return answer(self._answer) + "." if self._answer else ""

    def _show(self, _: ZipReferee, record: Record) -> Screen:
        self._answer = record.facts
        return self
