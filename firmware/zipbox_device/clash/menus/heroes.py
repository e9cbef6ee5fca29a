"""Making heroes, with nothing to type."""

from collections.abc import Callable, Sequence

from shared_rules.clash import balance, creation, sheets
from shared_rules.clash.events import Preset, Role, StoredSpecial
from shared_rules.clash.sheets import LOWEST, STATS, energy_for
from shared_rules.clash.stored import Special
from shared_rules.text import t, t_in
from shared_rules.text.clash.terms import role_name, stat_name
from zipbox_device.clash.menus import offers
from zipbox_device.clash.points import PointsEditor
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import justified, wrapped
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.naming import choose_name
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Label
    from zipbox_device.ui.screen import Next

    Specials = tuple[StoredSpecial, ...]


def new_hero(referee: ClashReferee) -> Screen:
    def label(preset: Preset) -> "Label":
        code, role, _, _ = preset
        return offers.preset_name(code), role_name(role).lower()

    def explain(preset: Preset) -> list[str]:
        _, _, (brave, compassion, power, inventiveness), _ = preset
        stats = t(
            "Brave {brave} Compassion {compassion} Power {power} Invent. {inventiveness}",
            brave=brave,
            compassion=compassion,
            power=power,
            inventiveness=inventiveness,
        )
        return wrapped(stats)

    def pick(preset: Preset) -> Screen:
        _, role, stats, specials = preset
        return _name(referee, role, stats, tuple([offers.named(one) for one in specials]))

    def own() -> Screen:
        return Pick(
            referee,
            t("Role"),
            sheets.ROLES,
            role_name,
            lambda role: StatsEditor(referee, role),
            explain=_explain_role,
        )

    screen = Pick(referee, t("New hero"), creation.PRESETS, label, pick, explain=explain)
    screen.soft_keys = [(t("Point by point"), own)]
    return screen


def _explain_role(role: Role) -> list[str]:
    times = energy_for(role, 1)
    if role == "support":
        return wrapped(t("Energy is {times} x Power; can assist others", times=times))
    return wrapped(t("Energy is {times} x Power", times=times))


def points_of(special: Special) -> str:
    """Such as "+2 Damage"."""
    points = (
        special.damage and t("+{points} Damage", points=special.damage),
        special.speed and t("+{points} Speed", points=special.speed),
        special.penetration and t("+{points} Penetration", points=special.penetration),
    )
    return " ".join([one for one in points if one])


def choose_special(referee: ClashReferee, title: str, done: "Callable[[Specials], Next]") -> Pick:
    """`done` gets a tuple of one special, or of none."""
    choices: list[Special | None] = [None]
    choices += [Special(*offers.named(one)) for one in creation.SPECIALS]
    return Pick(
        referee,
        title,
        choices,
        lambda special: special.name if special else t_in("special attack", "None"),
        lambda special: done((special[:],) if special else ()),
        explain=lambda special: wrapped(points_of(special)) if special else [],
    )


def _name(referee: ClashReferee, role: Role, stats: Sequence[int], specials: "Specials") -> Screen:
    def done(name: str) -> "Next":
        return play(
            referee,
            lambda table: creation.add_character(table, name, role, stats, specials),
            Result,
        )

    return choose_name(referee, offers.names_for(role, npc=False), done)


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
            return _name(self.referee, self._role, self.values, chosen + more)

        title = t("Second special") if chosen else t("Special attack")
        return choose_special(self.referee, title, add)
