"""Sharing points out over four numbers. It cannot overspend."""

from shared_rules.clash.views import ClashState
from shared_rules.text import t_in
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui.screen import BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

NUMBERS = 4
_STEPS = {"up": 1, "down": -1, "low": 5}


class PointsEditor(Screen):
    """UP and DOWN step by one. The top row is +5, all the rest (again: none), and next."""

    referee: ClashReferee
    state: ClashState

    def __init__(self, referee: ClashReferee, values: list[int], points: int) -> None:
        super().__init__(referee)
        self.values = values  # the numbers come first
        self.points = points
        self.at = 0

    def least(self) -> int:
        """For the number under the cursor."""
        return 0

    def done(self) -> "Next":
        raise NotImplementedError

    def left(self) -> int:
        return self.points - sum(self.values[:NUMBERS])

    def mark(self, at: int) -> str:
        return ">" if at == self.at else " "

    def soft_keys(self) -> list[str]:
        spent = self.points and not self.left()
        rest = t_in("soft key", "Zero") if spent else t_in("soft key", "All")
        return ["+5", rest, t_in("soft key", "Next")]

    def press(self, key: str) -> "Next":
        if key == "ok":
            return self.done()
        if key == "back":
            return BACK
        if key == "high":
            self.at = (self.at + 1) % NUMBERS
        elif key != "adv":
            left = self.left()
            if key == "avg" and not left:
                value = 0
            else:
                value = self.values[self.at] + min(_STEPS.get(key, left), left)
            self.values[self.at] = max(self.least(), value)
        return None
