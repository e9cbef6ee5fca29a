"""Lists to choose from. UP and DOWN move and wrap, OK picks, and the top row is soft keys."""

from zipbox_device.runtime.referee import Referee
from zipbox_device.ui.frame import COLUMNS, Frame
from zipbox_device.ui.layout import justified
from zipbox_device.ui.screen import BACK, TOP_ROW, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from zipbox_device.ui.screen import Action, Next

    Label = str | tuple[str, str]  # a pair is the two ends of the row
    Item = tuple[Label | Callable[[], Label], Action]
    SoftKeys = Sequence[tuple[str, Action] | None]


class Listing(Screen):
    """Only the rows in view are labelled, and afresh for each frame, so they follow the state."""

    help_rows = 0

    def __init__(self, referee: Referee, choices: "Sequence[Any]", chosen: "Any" = None) -> None:
        super().__init__(referee)
        self.choices = choices
        self.at = choices.index(chosen) if chosen in choices else 0

    def title(self) -> "Label":
        raise NotImplementedError

    def label(self, choice: "Any") -> "Label":
        raise NotImplementedError

    def pick(self, choice: "Any") -> "Next":
        raise NotImplementedError

    def help(self, choice: "Any") -> list[str]:
        """Up to `help_rows` rows about the choice under the cursor."""
        return []

    def soft(self) -> "SoftKeys":
        return ()

    def foot(self) -> str | list[str]:
        return [key[0] if key else "" for key in self.soft()]

    def chosen(self) -> "Any":
        return self.choices[self.at]

    def frame(self) -> Frame:
        # Whole pages, not scrolling: a move then redraws two rows, and the eye keeps its place.
        size = 6 - self.help_rows
        page, cursor = divmod(self.at, size)
        pages = (len(self.choices) + size - 1) // size
        title = self.title()
        if isinstance(title, str):
            title = (title, f"{page + 1}/{pages}" if pages > 1 else "")
        rows = [justified(*title)]
        for choice in self.choices[page * size : page * size + size]:
            label = self.label(choice)
            left, right = (label, "") if isinstance(label, str) else label
            mark = ">" if len(rows) == cursor + 1 else " "
            rows.append(justified(left, right, COLUMNS - 1, mark))
        rows += [""] * (size + 1 - len(rows))
        return Frame(rows + self.help(self.chosen()), self.foot(), bar=cursor + 1)

    def press(self, key: str) -> "Next":
        if key == "ok":
            return self.pick(self.chosen())
        if key == "back":
            return BACK
        if key in TOP_ROW:
            soft_key = (list(self.soft()) + [None] * 4)[TOP_ROW.index(key)]
            return soft_key[1]() if soft_key else None
        self.at = (self.at + (1 if key == "down" else -1)) % len(self.choices)
        return None


class Pick(Listing):
    """A listing made of functions, where a class would say no more."""

    def __init__(
        self,
        referee: Referee,
        title: "str | Callable[[], str]",
        choices: "Sequence[Any]",
        label: "Callable[[Any], Label]",
        pick: "Callable[[Any], Next]",
        chosen: "Any" = None,
        explain: "Callable[[Any], list[str]] | None" = None,
    ) -> None:
        super().__init__(referee, choices, chosen)
        self._title, self._label, self._pick, self._explain = title, label, pick, explain
        self.help_rows = 2 if explain else 0
        self.soft_keys: SoftKeys = ()

    def title(self) -> "Label":
        return self._title if isinstance(self._title, str) else self._title()

    def label(self, choice: "Any") -> "Label":
        return self._label(choice)

    def pick(self, choice: "Any") -> "Next":
        return self._pick(choice)

    def help(self, choice: "Any") -> list[str]:
        return self._explain(choice)[: self.help_rows] if self._explain else []

    def soft(self) -> "SoftKeys":
        return self.soft_keys


def menu(
    referee: Referee,
    title: "str | Callable[[], str]",
    items: "Sequence[Item]",
    soft: "SoftKeys" = (),
    explain: "Callable[[Item], list[str]] | None" = None,
) -> Pick:
    """Items are a label and an action. A function for a label or title is asked each frame."""
    screen = Pick(
        referee,
        title,
        items,
        lambda item: item[0]() if callable(item[0]) else item[0],
        lambda item: item[1](),
        explain=explain,
    )
    screen.soft_keys = soft
    return screen
