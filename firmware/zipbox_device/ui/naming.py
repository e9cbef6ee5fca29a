"""Names: offered ones, and spelling one out with the buttons."""

from shared_rules.core import names
from shared_rules.core.state import State
from shared_rules.core.subjects import LABEL_WIDTH
from shared_rules.text import t, t_in
from shared_rules.text.words import capital
from zipbox_device.runtime.referee import Referee
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.screen import BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from zipbox_device.ui.screen import Next

_STEM = LABEL_WIDTH - 2  # letters before a number


def choose_name(referee: Referee, offered: "Sequence[str]", done: "Callable[[str], Next]") -> Pick:
    """Offers the names that nobody has, or has just had. When those run out, it numbers them."""
    held = names.held(referee.state)
    free, number = _free(referee.state, held, offered, ""), 1
    while not free:
        number += 1
        stems = [one[:_STEM] if len(one) > _STEM else one for one in offered]
        free = _free(referee.state, held, stems, f" {number}")
    screen = Pick(referee, t("Name"), free, str, done)
    screen.takes_name = done
    screen.soft_keys = [(t_in("soft key", "Type"), lambda: Spelling(referee, done))]
    return screen


def _free(state: State, held: list[str], stems: "Sequence[str]", ending: str) -> list[str]:
    free = names.free_of(held, [stem + ending for stem in stems])
    return [one for one in free if not names.was_given_up(state, one)]


class Spelling(Screen):
    """UP and DOWN turn the last letter. Each word gets its capital by itself."""

    def __init__(self, referee: Referee, done: "Callable[[str], Next]") -> None:
        super().__init__(referee)
        self._letters = ["a"]
        self._done = self.takes_name = done

    def _name(self) -> str:
        words = "".join(self._letters).split(" ")
        return " ".join([capital(word) for word in words])

    def frame(self) -> Frame:
        caret = " " * (2 * len(self._letters) - 2) + "^^"
        rows = [
            t("Spell the name"),
            "",
            self._name(),
            "",
            caret,
            t("UP/DOWN: letter"),
            t("OK: done"),
        ]
        return Frame(rows, [t_in("soft key", "Del"), "-5", "+5", t_in("soft key", "Next")], big=2)

    def press(self, key: str) -> "Next":
        letters = self._letters
        if key == "ok":
            name = " ".join(self._name().split())
            return self._done(name) if name else None
        if key == "back":
            return BACK
        if key == "low":
            self._letters = letters[:-1] or ["a"]
        elif key == "adv":
            self._letters = (letters + ["a"])[:LABEL_WIDTH]
        else:
            step = {"up": -1, "down": 1, "avg": -5, "high": 5}[key]
            # Translators: the speller's letters, in order. Accented ones must be in Latin-1.
            wheel = t_in("content", "abcdefghijklmnopqrstuvwxyz -'0123456789")
            letters[-1] = wheel[(wheel.find(letters[-1]) + step) % len(wheel)]
        return None
