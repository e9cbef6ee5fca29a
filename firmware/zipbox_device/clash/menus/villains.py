"""Making a villain: how strong, and who plays them."""

from collections.abc import Callable
from typing import Literal

from shared_rules.clash import balance, creation
from shared_rules.clash.creation import TIRED
from shared_rules.clash.events import Temper
from shared_rules.clash.sheets import HIGHEST, LOWEST, TEMPERS, energy_for
from shared_rules.text import t, t_in
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import justified, padded, wrapped
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

_NOBODY: tuple[Temper | Literal[""], ...] = ("",)
_PLAYERS = _NOBODY + TEMPERS
_STEPS = {"up": 1, "down": -1, "low": -5, "adv": 5}
_CELL = 7  # columns for each of the three offers


def choose_temper(
    referee: ClashReferee, now: str, done: "Callable[[Temper | Literal['']], Next]"
) -> Screen:
    from shared_rules.text.clash.tempers import temper_name, temper_nature

    return Pick(
        referee,
        t("The box plays them"),
        _PLAYERS,
        lambda temper: temper_name(temper) if temper else t_in("the box plays them", "no"),
        done,
        now,
        lambda temper: wrapped(temper_nature(temper)) if temper else [],
    )


def _in_short(power: int) -> str:
    # Translators: 6 letters at most.
    return t_in("villain", "tired") if power == TIRED else str(power)


def _who_plays(temper: "Temper | Literal['']") -> str:
    if not temper:
        return t("The GM plays")
    from shared_rules.text.clash.tempers import temper_name  # most first presses need none

    return justified(t("The box"), temper_name(temper))


class NewVillain(Screen):
    """It starts at a fair Power, and with whoever plays the last villain."""

    referee: ClashReferee

    def __init__(self, referee: ClashReferee) -> None:
        super().__init__(referee)
        referee.to_preload += ["shared_rules.text.clash.tempers", "ui.naming", "clash.menus.heroes"]
        self._offers = balance.villain_powers(referee.state)
        _, self._power, _ = self._offers
        self._offered = "".join([padded(" " + _in_short(offer), _CELL) for offer in self._offers])
        villains = [one for one in referee.state.roster("clash") if one.npc]
        self._temper = villains[-1].temper if villains else ""

    def frame(self) -> Frame:
        power, temper = max(LOWEST, self._power), self._temper
        # Translators: 6 letters at most.
        levels = (t_in("villain", "easy"), t_in("villain", "fair"), t_in("villain", "hard"))
        marks = [">" if offer == self._power else " " for offer in self._offers]
        rows = [
            t("The villain's Power"),
            t("1, tired") if self._power == TIRED else str(power),
            "",
            "".join([padded(mark + level, _CELL) for mark, level in zip(marks, levels)]),
            self._offered,
            _who_plays(temper),
            justified(t("Energy {energy}", energy=energy_for("warrior", power)), t("OK: name")),
        ]
        keys = ["-5", t_in("soft key", "Odds"), t_in("soft key", "Who"), "+5"]
        return Frame(rows, keys, big=1)

    def press(self, key: str) -> "Next":
        if key == "ok":
            from zipbox_device.clash.menus import offers  # loaded while this screen was read
            from zipbox_device.ui.naming import choose_name

            return choose_name(self.referee, offers.names_for("warrior", npc=True), self._named)
        if key == "avg":
            self._power = ([one for one in self._offers if one > self._power] or self._offers)[0]
        elif key == "high":
            self._temper = _PLAYERS[(_PLAYERS.index(self._temper) + 1) % len(_PLAYERS)]
        elif key in _STEPS:
            lowest = min(LOWEST, *self._offers)  # a tired one is only for those who need it
            self._power = max(lowest, min(HIGHEST, self._power + _STEPS[key]))
        return super().press(key)

    def _named(self, name: str) -> "Next":
        return play(
            self.referee,
            lambda table: creation.add_villain(table, name, self._power, self._temper),
            Result,
        )
