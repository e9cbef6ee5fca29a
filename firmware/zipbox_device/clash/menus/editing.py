"""Changing a character's sheet."""

from typing import Any

from shared_rules.clash import corrections, sheets, stored
from shared_rules.clash.events import SheetField, Stat, StoredSpecial
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.sheets import STATS
from shared_rules.text import t, t_in
from shared_rules.text.clash.tempers import temper_name
from shared_rules.text.clash.terms import role_name, stat_name
from zipbox_device.clash import memory
from zipbox_device.clash.menus import offers
from zipbox_device.clash.menus.warnings import warning
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui import common
from zipbox_device.ui.frame import COLUMNS
from zipbox_device.ui.lists import menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Number
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule
    from zipbox_device.ui.lists import Item, Label
    from zipbox_device.ui.screen import Next


def edit(referee: ClashReferee, who: ClashCharacter) -> Screen:
    memory.for_editing(referee)

    def rule(field: SheetField, value: Any) -> "Rule":
        return lambda table: corrections.change(table, who, field, value)

    def change(field: SheetField, value: Any) -> "Next":
        if getattr(who, field) == value:
            return screen
        return play(referee, rule(field, value), common.after_edit(screen))

    def stat_item(stat: Stat) -> "Item":
        def meaning(new: int) -> str:
            return warning(referee.state, rule(stat, new), who)

        def ask() -> Screen:
            value, limits = getattr(who, stat), (sheets.LOWEST, sheets.HIGHEST)
            return Number(
                referee, stat_name(stat), value, limits, lambda new: change(stat, new), meaning
            )

        return lambda: (stat_name(stat), str(getattr(who, stat))), ask

    def special_item(number: int) -> "Item":
        title = t("Special {number}", number=number)

        def put(chosen: tuple[StoredSpecial, ...]) -> "Next":
            return change("specials", who.specials[: number - 1] + chosen + who.specials[number:])

        def rename(name: str) -> "Next":
            old = stored.special_of(who, number)
            return put(((name, old.damage, old.speed, old.penetration),))

        def ask() -> Screen:
            from zipbox_device.clash.menus.specials import choose_special
            from zipbox_device.ui.naming import Spelling

            choice = choose_special(referee, title, put)
            if number <= len(who.specials):
                spell = Spelling(referee, rename)
                choice.soft_keys = [(t("Rename it"), lambda: spell)]
            return choice

        def label() -> "Label":
            name = stored.special_of(who, number).name if number <= len(who.specials) else "-"
            return title, name[: COLUMNS - 2 - len(title)]

        return label, ask

    def temper() -> Screen:
        from zipbox_device.clash.menus.villains import choose_temper

        return choose_temper(referee, who.temper, lambda new: change("temper", new))

    def played_by() -> "Label":
        if who.temper:
            return t("The box"), temper_name(who.temper)
        return t("Played by"), t_in("played by", "GM") if who.npc else t_in("played by", "player")

    items = [stat_item(stat) for stat in STATS]
    items += [special_item(at + 1) for at in range(sheets.MOST_SPECIALS)]
    items += [
        (t("Name"), lambda: common.rename(referee, who, offers.names_for(who.role, who.npc))),
        (
            lambda: (t("Role"), role_name(who.role).lower()),
            lambda: change("role", "support" if who.role == "warrior" else "warrior"),
        ),
        (played_by, lambda: temper() if who.temper else change("npc", not who.npc)),
    ]
    screen = menu(
        referee, t("Edit {who}", who=who.short_name()), items, [(t("Let the box play"), temper)]
    )
    return screen
