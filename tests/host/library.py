"""Seeded sheets of both games, as a GM with a very large library might have typed them."""

import tomlkit

from shared_rules.clash import creation as clash_creation
from shared_rules.clash.sheets import STATS
from shared_rules.zip import tables

_SYLLABLES = ("ba", "dor", "el", "fi", "gru", "ka", "lon", "mé", "nis", "or", "ra", "tha", "vo")


def write_library(folder, count, chance):
    for number in range(count):
        name = " ".join("".join(chance.sample(_SYLLABLES, 3)).title() for _ in range(2))
        sheet = {"name": name} | (_clash if chance.random() < 0.25 else _zip)(chance)
        sheet |= {"npc": True, "on_box": False}
        if chance.random() < 0.5:
            sheet["note"] = f"Keeps the inn at milestone {number}, and owes the party a favour."
        text = "# For some later adventure\n" + tomlkit.dumps(sheet)
        (folder / f"stranger-{number}.toml").write_text(text, encoding="utf-8")


def _zip(chance):
    return {
        "game": "zip",
        "attribute": chance.choice(tables.ATTRIBUTES),
        "specialization": chance.choice(("warrior", "thief", "ranger", "wizard", "cleric")),
        "weapon": chance.choice(tables.WEAPONS)[0],
        "armor": chance.choice(list(tables.ARMORS)),
        "shield": chance.random() < 0.3,
        "damage": chance.randint(0, 2),
    }


def _clash(chance):
    role = chance.choice(clash_creation.PRESETS)[1]
    return {"game": "clash", "role": role} | {stat: chance.randint(2, 9) for stat in STATS}
