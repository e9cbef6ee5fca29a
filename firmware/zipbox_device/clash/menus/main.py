"""Clash's menu."""

from typing import Any

from shared_rules.clash import allocating, duel
from shared_rules.clash.fighters import out_by
from shared_rules.text import t, t_in
from zipbox_device.clash import steps
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.lists import menu
from zipbox_device.ui.menu_end import table_items, working_ahead
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Ask
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Item
    from zipbox_device.ui.screen import Next


def _choose(*question: Any) -> "Next":
    """This menu does not import that screen, which would keep it loaded under the Log."""
    where: Next = games.load("clash.declaring").choose(*question)
    return where


def main_menu(referee: ClashReferee) -> Screen:
    state = referee.state
    others = [one for one in state.roster("clash") if not one.seat]
    ready = [one for one in others if not out_by(one)]

    def latecomer() -> "Next":
        if not ready:
            return Ask(referee, t("Nobody else is up. Make a hero or a foe first."))
        return _choose(
            referee,
            t("Who joins?"),
            ready,
            lambda who: games.load("clash.menus.actions").join(referee, who),
        )

    def bystanders() -> "Next":
        return _choose(
            referee,
            t("Not fighting"),
            others,
            lambda who: games.load("clash.menus.actions").actions(referee, who),
        )

    def restart() -> "Next":
        return play(referee, lambda table: allocating.restart(table.state), Result)

    items: list[Item] = []
    if state.duel.locked:
        question = t("Blank every allocation, and go back to the declarations?")
        items.append((t("Restart the turn"), lambda: Ask(referee, question, t("restart"), restart)))
    elif state.duel.turn and not state.duel.revealed:
        items.append((t("Latecomer"), latecomer))
    if state.duel.turn:
        items.append((t("End the fight"), lambda: play(referee, duel.end, steps.show)))
        items += [(t("Those not fighting"), bystanders)] if others else []
    else:
        from shared_rules.clash import downtime  # not loaded in a fight, to spare the heap

        out = len(others) - len(ready)
        rest = (t("Everyone rests"), t("{people} up", people=out) if out else "")
        items.append((rest, lambda: play(referee, downtime.rest, Result)))
    soft = [
        (t_in("soft key", "Hero"), lambda: games.load("clash.menus.heroes").new_hero(referee)),
        (t_in("soft key", "Foe"), lambda: games.load("clash.menus.villains").NewVillain(referee)),
    ]
    last_rows = table_items(referee)
    screen = menu(referee, t("Clash menu"), items + last_rows, soft)
    work_on = working_ahead(referee, last_rows)
    screen.work_ahead = lambda: work_on(screen.chosen())  # type: ignore[method-assign]
    return screen
