"""Reading a character's sheet."""

from shared_rules.text import t
from shared_rules.text.zip.sheets import advantages, besides, description
from shared_rules.text.zip.terms import armor_name, condition_name, shown, weapon_name
from shared_rules.zip import tables
from shared_rules.zip.conditions import condition, threshold
from shared_rules.zip.fields import SHIFTS, ZipCharacter
from shared_rules.zip.training import can_read
from zipbox_device.ui.layout import wrapped
from zipbox_device.ui.prompts import Pages
from zipbox_device.ui.screen import Screen
from zipbox_device.zip.views import ZipReferee


def read(referee: ZipReferee, who: ZipCharacter) -> Screen:
    world = referee.state.world
    weapons = [
        f"{weapon_name(name)} {tables.weapon(world, name).damage}"
        for name in (who.weapon, who.spare)
        if name
    ]
    armor = []
    if who.armor != "none":
        armor.append(f"{armor_name(who.armor)} {tables.ARMOR_POINTS[who.armor]}")
    if who.shield:
        armor.append(t("shield"))
    health = [t("Damage: {damage}/{threshold}", damage=who.damage, threshold=threshold(who))]
    health.append(condition_name(shown(condition(who), who.npc)))
    health += [condition_name(shift) for shift in SHIFTS if getattr(who, shift)]
    good_at, also = advantages(world, who), besides(who.specialization)
    paragraphs = (
        description(who),
        good_at and t("ADV: {skills}", skills=good_at),
        t("Arms: {weapons}", weapons=", ".join(weapons)),
        bool(armor) and t("Armor: {armor}", armor=", ".join(armor)),
        ", ".join(health),
        bool(who.things) and t("Has: {things}", things=", ".join(who.things)),
        also and t("Also: {skills}", skills=also),
        who.undead and t("Undead"),
        not can_read(world, who) and t("Cannot read"),
        who.note,
    )
    rows = [row for text in paragraphs if text for row in wrapped(text)]
    return Pages(referee, who.short_name(), rows)
