"""The table's own weapons, specializations and races (Z4) and foes, as campaign.toml holds them."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from shared_rules.core.subjects import WORLD
from shared_rules.text.alphabet import showable
from shared_rules.zip import bestiary, limits, tables
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from zipbox.errors import Mistake
from zipbox.toml.forms import Form, choose, clean_text, plain
from zipbox.values import Values

KEYS = {  # of a row in each section, after its name
    "specializations": ("skills", "trains"),
    "weapons": ("damage", "ranged"),
    "races": ("attribute",),
    "foes": bestiary.Foe._fields[1:],
}
EXAMPLES = """\
[weapons.halberd]
damage = 3
ranged = false

[specializations.paladin]
skills = "riding, heraldry"
trains = ["melee", "shields", "divine"]

[races.elf]
attribute = "agility"

[foes.troll]
attribute = "strength"
weapon = "club"
toughness = 3
"""
_IN_THE_RULES: dict[str, tuple[tuple[Any, ...], ...]] = {
    "specializations": tables.SPECIALIZATIONS,
    "weapons": tables.WEAPONS,
    "races": (),
    "foes": bestiary.FOES["fantasy"] + bestiary.FOES["cyberpunk"],
}


def names(section: str, world: ZipWorld) -> list[str]:
    """Those in the rules, and then the table's own."""
    return [row[0] for row in _IN_THE_RULES[section] + getattr(world, section)]


def read(form: Form) -> Values:
    weapons = tuple(
        (name, row.number("damage", *limits.WEAPON_DAMAGE), row.flag("ranged", False))
        for name, row in _rows(form, "weapons", [*tables.TRAININGS, "focus", "none"])
    )
    ranged = [name for name, _, is_ranged in (*tables.WEAPONS, *weapons) if is_ranged]
    specializations = tuple(
        _specialization(name, row, [*tables.TRAININGS, *ranged])
        for name, row in _rows(form, "specializations")
    )
    races = tuple(
        (name, row.choice("attribute", tables.ATTRIBUTES))
        for name, row in _rows(form, "races", ["none"])
    )
    world = ZipWorld(WORLD)
    world.weapons, world.specializations = weapons, specializations
    foes = tuple(_foe(name, row, world) for name, row in _rows(form, "foes"))
    return {"weapons": weapons, "specializations": specializations, "races": races, "foes": foes}


def written(section: str, rows: tuple[tuple[Any, ...], ...]) -> Values:
    return {name: dict(zip(KEYS[section], row, strict=True)) for name, *row in rows}


def _rows(form: Form, section: str, reserved: Collection[str] = ()) -> Iterator[tuple[str, Form]]:
    rows = Form(form.raw(section, {}), section).items()
    if len(rows) > (most := limits.MOST_DEFINITIONS):
        raise Mistake(f"{section}: there are {len(rows)}, and the box takes {most}.")
    taken = {plain(name) for name in (*reserved, *(row[0] for row in _IN_THE_RULES[section]))}
    for key, table in rows:
        name = clean_text(section, key, limits.LONGEST_KEY).lower()
        name = re.sub(r"[\s_-]+", "_", name).strip("_")
        if not name or plain(name) in taken:
            raise Mistake(f'{section}: the name "{key}" is taken by the rules. Choose another.')
        row = Form(table, f"{section}.{name}")
        row.allow(KEYS[section])
        yield name, row


def _specialization(name: str, row: Form, valid: list[str]) -> tuple[str, str, tuple[str, ...]]:
    where, longest = f"specializations.{name}", limits.LONGEST_SKILLS
    skills = (clean_text(f"{where}.skills", one, longest) for one in row.several("skills"))
    trains = [choose(f"{where}.trains", one, valid) for one in row.several("trains")]
    if len(trains) > (most := limits.MOST_TRAININGS):
        raise Mistake(f"{where}.trains: there are {len(trains)}, and the box takes {most}.")
    return name, clean_text(f"{where}.skills", ", ".join(skills), longest), tuple(trains)


def _foe(name: str, row: Form, world: ZipWorld) -> tuple[Any, ...]:
    """The keys of a character's sheet, with the same defaults."""
    if not all(map(showable, name)):
        raise Mistake(f'foes: the box cannot show the name "{name}". Use Latin letters.')
    weapons = names("weapons", world)
    return (
        name,
        row.choice("specialization", names("specializations", world), ZipCharacter.specialization),
        row.choice("attribute", tables.ATTRIBUTES, ZipCharacter.attribute),
        row.choice("weapon", weapons, "") or ZipCharacter.weapon,
        row.choice("spare", weapons, ZipCharacter.spare),
        row.choice("armor", tables.ARMORS, ZipCharacter.armor),
        row.flag("shield", ZipCharacter.shield),
        row.number("toughness", *limits.TOUGHNESS, ZipCharacter.toughness),
        row.flag("undead", ZipCharacter.undead),
    )
