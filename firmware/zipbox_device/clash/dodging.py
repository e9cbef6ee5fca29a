"""C15: the question to someone whom an attack has reached."""

from shared_rules.clash import resolution
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import current, energy_at_hand
from shared_rules.clash.views import ClashState
from shared_rules.text import t, t_in
from shared_rules.text.clash.terms import payment
from zipbox_device.clash import steps
from zipbox_device.clash.board import Board
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.cues import Cue
from zipbox_device.ui.frame import COLUMNS, Frame
from zipbox_device.ui.layout import clipped, justified, wrapped
from zipbox_device.ui.playing import play
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

_STEPS = {"up": 1, "down": -1, "avg": 5}


class Dodge(Screen):
    """It starts at all that boost and pool can pay for. More drains their own field and attack."""

    referee: ClashReferee
    state: ClashState

    def __init__(self, referee: ClashReferee, who: ClashCharacter) -> None:
        super().__init__(referee)
        self._who = who
        self._most = 0
        self._energy = min(who.incoming, energy_at_hand(who))
        self._limit()

    def _limit(self) -> None:
        """Board leads to Edit, which can trim the pool while this screen is open."""
        self._most = min(self._who.incoming, sum(resolution.reserves(self._who)))
        self._energy = min(self._energy, self._most)

    def frame(self) -> Frame:
        self._limit()
        who, energy = self._who, self._energy
        paid = resolution.cost(who, energy)
        costs = clipped(wrapped(t("Costs {cost}", cost=payment(paid))), 4) if energy else []
        big = len(costs) < 4  # double height gives way before any words do
        title = justified(who.short_name(), t("faces {damage}", damage=who.incoming))
        rows = [title, t("Dodge {energy}", energy=energy)] + ([""] if big else []) + costs
        if len(rows) < 6:
            pool = who.pool - paid.pool
            rows.append(t("Leaves pool {pool}", pool=pool) if self._most else t("No energy left"))
        rows.append(self._outlook(who.incoming - energy))
        if len(rows) < 7:
            hint = t("UP/DOWN, then OK") if self._most else t("OK: take it")
            rows += [""] * (6 - len(rows)) + [hint]
        keys = [
            t_in("soft key, dodge", "None"),
            "+5",
            t_in("soft key", "Boost"),
            t_in("soft key", "Board"),
        ]
        return Frame(rows, keys, big=1 if big else -1, bar=0)

    def _outlook(self, taken: int) -> str:
        """What the hit would leave, or whom it would put out (C16)."""
        who = self._who
        if not taken:
            return t("Takes nothing")
        stakes = resolution.at_stake(self.state, who)
        falling = [one for one, stat in stakes if 0 < current(one, stat) <= taken]
        if who in falling:
            return t("Takes {taken} and is OUT", taken=taken)
        if falling:
            name = falling[0].short_name() if len(set(falling)) == 1 else t("helpers")
            text = t("Takes {taken}, {who} OUT", taken=taken, who=name)
            return text if len(text) <= COLUMNS else t("Puts {who} OUT", who=name)
        power = current(who, "power")
        return t(
            "Takes {taken}: Power {power}>{after}", taken=taken, power=power, after=power - taken
        )

    def work_ahead(self) -> bool:
        games.load("clash.declaring")  # for Boost
        return False

    def whose_turn(self) -> str:
        who = self._who
        return t("{who} faces {damage} damage, and may dodge.", who=who.name, damage=who.incoming)

    def cue(self) -> Cue:
        return "share", (self._energy, self._who.incoming)

    def press(self, key: str) -> "Next":
        referee, who = self.referee, self._who
        if key == "ok":
            return play(
                referee,
                lambda table: resolution.dodge(table, who, self._energy),
                lambda *_: steps.go_on(referee),
            )
        if key == "high":
            screen: Screen = games.load("clash.declaring").last_moment(referee, who)
            return screen
        if key == "adv":
            return Board(referee, visiting=True)
        if key == "low":
            self._energy = 0
        elif key in _STEPS:
            self._energy = max(0, min(self._most, self._energy + _STEPS[key]))
        return super().press(key)
