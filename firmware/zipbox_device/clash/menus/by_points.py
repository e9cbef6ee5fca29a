"""Making a hero point by point."""

from shared_rules.clash import balance, sheets
from shared_rules.clash.events import Role
from shared_rules.clash.sheets import LOWEST, STATS, energy_for
from shared_rules.text import t
from shared_rules.text.clash.terms import role_name, stat_name
from zipbox_device.clash.menus.hero_name import name_hero
from zipbox_device.clash.menus.specials import choose_special
from zipbox_device.clash.points import PointsEditor
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import justified, wrapped
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.clash.menus.specials import Specials
    from zipbox_device.ui.screen import Next


def by_points(referee: ClashReferee) -> Screen:
    return Pick(
        referee,
        t("Role"),
        sheets.ROLES,
        role_name,
        lambda role: StatsEditor(referee, role),
        explain=_explain_role,
    )


def _explain_role(role: Role) -> list[str]:
    times = energy_for(role, 1)
    if role == "support":
        return wrapped(t("Energy is {times} x Power; can assist others", times=times))
    return wrapped(t("Energy is {times} x Power", times=times))


class StatsEditor(PointsEditor):
    """C1. OK moves on to the next stat until all the points are spent."""

    def __init__(self, referee: ClashReferee, role: Role) -> None:
        super().__init__(referee, [LOWEST] * len(STATS), sheets.POINTS)
        self._role = role

    def least(self) -> int:
        return LOWEST

    def frame(self) -> Frame:
        rows = [justified(role_name(self._role), t("left {points}", points=self.left()))]
        for at, stat in enumerate(STATS):
            rows.append(justified(self.mark(at) + stat_name(stat), str(self.values[at])))
        power = self.values[STATS.index("power")]
        cap = self.state.world.stat_cap
        if balance.breaks_the_game(self._role, self.values):
            rows.append(t("Breaks the game!"))
        else:
            limit = t("cap {cap}", cap=cap) if self.values[self.at] == cap else ""
            rows.append(
                justified(t("Energy {energy}", energy=energy_for(self._role, power)), limit)
            )
        rows.append(t("UP/DOWN by 1") if self.left() else t("OK: done"))
        return Frame(rows, self.soft_keys(), bar=0)

    def press(self, key: str) -> "Next":
        where = super().press(key)
        self.values[self.at] = min(self.values[self.at], self.state.world.stat_cap)
        return where

    def done(self) -> "Next":
        return self.press("high") if self.left() else self._specials(())

    def _specials(self, chosen: "Specials") -> Screen:
        def add(more: "Specials") -> Screen:
            if more and len(chosen + more) < sheets.MOST_SPECIALS:
                return self._specials(chosen + more)
            return name_hero(self.referee, self._role, self.values, chosen + more)

        title = t("Second special") if chosen else t("Special attack")
        return choose_special(self.referee, title, add)
