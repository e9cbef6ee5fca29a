"""Idea: a person, a place, a trap, a twist or a find. Any of its keys draws another."""

from shared_rules.text import t, t_in
from shared_rules.zip.story.events import IdeaKind
from zipbox_device.runtime import games
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import clipped, wrapped
from zipbox_device.ui.playing import play, then
from zipbox_device.ui.screen import BACK, TOP_ROW, Screen
from zipbox_device.zip.story.decks import Decks
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

_ON_SOFT_KEYS: tuple[IdeaKind, ...] = ("person", "trap", "place", "twist")


class Idea(Screen):
    def __init__(self, referee: ZipReferee) -> None:
        super().__init__(referee)
        self._decks = Decks(referee, referee.state.world.setting)
        self._draw("person")

    def frame(self) -> Frame:
        if self._kind == "find":
            hint = t("DOWN: find  OK: give")
        else:
            hint = t("Kept for the story") if self._is_kept() else t("DOWN: find  OK: keep")
        rows = clipped(wrapped(self._text), 7)
        labels = [
            t_in("soft key", "Who"),
            t_in("soft key", "Trap"),
            t_in("soft key", "Place"),
            t_in("soft key", "Twist"),
        ]
        if len(rows) == 7:
            return Frame(rows, labels)
        return Frame(rows + [""] * (6 - len(rows)) + [hint], labels)

    def press(self, key: str) -> "Next":
        if key == "back":
            return BACK
        if key in TOP_ROW:
            self._draw(_ON_SOFT_KEYS[TOP_ROW.index(key)])
        elif key != "ok":
            self._draw("find" if key == "down" else self._kind)
        elif self._kind == "find":
            where: Next = games.load("zip.story.things").give(self.referee, self._text)
            return where
        elif not self._is_kept():
            event = {"kind": "idea", "about": self._kind, "text": self._text}
            return play(self.referee, lambda table: table.record(event), then(self))
        return None

    def _draw(self, kind: IdeaKind) -> None:
        draw = self._decks.draw
        self._kind, self._drawn_at = kind, self.referee.journal.log.head
        if kind == "person":
            name, look, want = draw("name"), draw("look"), draw("want")
            self._text = t_in(
                "content", "{name} {look}, and {want}.", name=name, look=look, want=want
            )
        else:
            self._text = draw(kind)
        self._decks.save()

    def _is_kept(self) -> bool:
        return bool(self.referee.journal.log.head > self._drawn_at)
