"""Changing a character's sheet."""

from collections.abc import Callable, Sequence
from typing import Any

from shared_rules.core import campaign
from shared_rules.text import t, t_in
from shared_rules.text.zip.terms import armor_name, weapon_name
from shared_rules.zip import limits, tables
from shared_rules.zip.conditions import threshold
from shared_rules.zip.events import Armor
from shared_rules.zip.fields import ZipCharacter
from zipbox_device.ui import common
from zipbox_device.ui.lists import Pick, menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.preview import tried
from zipbox_device.ui.prompts import Number
from zipbox_device.ui.screen import Screen
from zipbox_device.zip import memory
from zipbox_device.zip.views import ZipReferee
from zipbox_device.zip.warnings import consequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule
    from zipbox_device.ui.lists import Item, Label
    from zipbox_device.ui.screen import Next


def edit(referee: ZipReferee, who: ZipCharacter) -> Screen:
    world = referee.state.world
    memory.for_editing(referee)

    def rule(**fields: Any) -> "Rule":
        return lambda table: campaign.change(table, who, **fields)

    def change(**fields: Any) -> "Next":
        if all(getattr(who, field) == value for field, value in fields.items()):
            return screen
        return play(referee, rule(**fields), common.after_edit(screen))

    def changed(**fields: Any) -> ZipCharacter:
        return tried(referee.state, rule(**fields)).latest(who)

    def weapon_label(name: str) -> "Label":
        if not name:
            return t("none")
        _, damage, ranged = tables.weapon(world, name)
        return weapon_name(name), t("shot {damage}", damage=damage) if ranged else str(damage)

    def armor_label(name: Armor) -> "Label":
        return armor_name(name), str(tables.ARMOR_POINTS[name])

    def item(
        title: str, field: str, choices: Sequence[str], label: "Callable[[Any], Label]"
    ) -> "Item":
        name_of = armor_name if field == "armor" else weapon_name

        def pick(value: str) -> "Next":
            return change(**{field: value})

        return (
            lambda: (title, name_of(getattr(who, field))[:11]),
            lambda: Pick(referee, title, choices, label, pick, getattr(who, field)),
        )

    def toughness() -> Screen:
        def meaning(value: int) -> str:
            after = changed(toughness=value)
            falls = t("Falls at {damage} damage", damage=threshold(after))
            return falls + "\n" + consequence(who, after)

        return Number(
            referee,
            t("Toughness"),
            who.toughness,
            limits.TOUGHNESS,
            lambda value: change(toughness=value),
            meaning,
        )

    def specialization() -> Screen:
        from zipbox_device.zip.newcomers import choose_specialization

        return choose_specialization(
            referee, lambda name, focus: change(specialization=name, focus=focus)
        )

    def attribute() -> Screen:
        from zipbox_device.zip.newcomers import choose_attribute

        return choose_attribute(
            referee,
            lambda name, race: change(attribute=name, race=race),
            lambda name: consequence(who, changed(attribute=name)),
        )

    def rename() -> Screen:
        from zipbox_device.zip.newcomers import offered_names

        return common.rename(referee, who, offered_names(world, who.npc))

    weapons = tables.weapon_names(world)
    items: list[Item] = [
        item(t("Weapon"), "weapon", weapons, weapon_label),
        item(
            t("Spare"),
            "spare",
            [""] + [name for name in weapons if name != "unarmed"],
            weapon_label,
        ),
        item(t("Armor"), "armor", tables.ARMORS, armor_label),
        (
            lambda: (t("Shield"), t("yes") if who.shield else t("no")),
            lambda: change(shield=not who.shield),
        ),
        (t("Name"), rename),
        (t("Specialization"), specialization),
        (t("Attribute"), attribute),
        (lambda: (t("Toughness"), str(who.toughness)), toughness),
        (
            lambda: (
                t("Played by"),
                t_in("played by", "GM") if who.npc else t_in("played by", "player"),
            ),
            lambda: change(npc=not who.npc, group=0),
        ),
    ]
    came_with = who.group
    if came_with:
        items.append(
            (
                lambda: (t("After scene"), t("goes") if who.group else t("stays")),
                lambda: change(group=0 if who.group else came_with),
            )
        )
    screen = menu(referee, t("Edit {who}", who=who.short_name()), items)
    return screen
