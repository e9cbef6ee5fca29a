"""The word for each of ZIP's keys."""

from typing import Any

from shared_rules.text import phrase, phrase_in, t, translate
from shared_rules.text.words import spoken, titled
from shared_rules.zip.events import Attribute, Condition, Level, Shift, Shown
from shared_rules.zip.fields import DAY, HOUR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase

_LEVELS: "dict[Level, Phrase]" = {
    "low": phrase_in("DL", "Low"),
    "average": phrase_in("DL", "Average"),
    "high": phrase_in("DL", "High"),
}
_CONDITIONS: "dict[Shown | Shift, Phrase]" = {
    "well": phrase_in("ZIP condition", "well"),
    "wounded": phrase_in("ZIP condition", "wounded"),
    "asleep": phrase_in("ZIP condition", "asleep"),
    "dying": phrase_in("ZIP condition", "dying"),
    "bandaged": phrase_in("ZIP condition", "bandaged"),
    "dead": phrase_in("ZIP condition", "dead"),
    "knocked_out": phrase_in("ZIP condition", "knocked out"),
    "beaten": phrase_in("ZIP condition", "beaten"),
    "blessed": phrase_in("ZIP condition", "blessed"),
    "cursed": phrase_in("ZIP condition", "cursed"),
}
_ATTRIBUTES: "dict[Attribute, Phrase]" = {
    "strength": phrase_in("attribute", "strength"),
    "agility": phrase_in("attribute", "agility"),
    "charisma": phrase_in("attribute", "charisma"),
    "vitality": phrase_in("attribute", "vitality"),
}
_SPECIALIZATIONS = {
    "warrior": phrase_in("specialization", "warrior"),
    "thief": phrase_in("specialization", "thief"),
    "ranger": phrase_in("specialization", "ranger"),
    "wizard": phrase_in("specialization", "wizard"),
    "cleric": phrase_in("specialization", "cleric"),
    "cop": phrase_in("specialization", "cop"),
    "corporate": phrase_in("specialization", "corporate"),
    "mercenary": phrase_in("specialization", "mercenary"),
    "criminal": phrase_in("specialization", "criminal"),
    "hacker": phrase_in("specialization", "hacker"),
    "medic": phrase_in("specialization", "medic"),
    "unarmed_fighter": phrase_in("specialization", "unarmed fighter"),
    "none": phrase_in("specialization", "none"),
}
_WEAPONS = {
    "unarmed": phrase_in("weapon", "unarmed"),
    "knife": phrase_in("weapon", "knife"),
    "club": phrase_in("weapon", "club"),
    "sword": phrase_in("weapon", "sword"),
    "axe": phrase_in("weapon", "axe"),
    "greatsword": phrase_in("weapon", "greatsword"),
    "greataxe": phrase_in("weapon", "greataxe"),
    "bow": phrase_in("weapon", "bow"),
    "crossbow": phrase_in("weapon", "crossbow"),
    "thrown": phrase_in("weapon", "thrown"),
    "pistol": phrase_in("weapon", "pistol"),
    "smg": phrase_in("weapon", "smg"),
    "rifle": phrase_in("weapon", "rifle"),
    "shotgun": phrase_in("weapon", "shotgun"),
}
_ARMORS = {
    "none": phrase_in("armor", "none"),
    "leather": phrase_in("armor", "leather"),
    "mail": phrase_in("armor", "mail"),
    "vest": phrase_in("armor", "vest"),
}
_SPELLS = {
    "magic_missile": phrase("Magic Missile"),
    "sleep": phrase_in("spell", "Sleep"),
    "illusion": phrase("Illusion"),
    "detect_magic": phrase("Detect Magic"),
    "read_languages": phrase("Read Languages"),
    "create_fire": phrase("Create Fire"),
    "levitate": phrase("Levitate"),
    "cure_wounds": phrase("Cure Wounds"),
    "bless": phrase_in("spell", "Bless"),
    "curse": phrase_in("spell", "Curse"),
    "turn_undead": phrase("Turn Undead"),
    "globe_of_light": phrase("Globe Of Light"),
}


def _name(names: "dict[Any, Phrase]", key: str) -> str:
    """The table's own keys (Z4) are in no catalogue."""
    return translate(names[key]) if key in names else spoken(key)


def level_name(key: str) -> str:
    return _name(_LEVELS, key)


def shown(condition: Condition, is_foe: bool) -> Shown:
    """Foes get gentler words, since children are listening. The rules are the same for all."""
    if is_foe and condition == "dying":
        return "knocked_out"
    return "beaten" if is_foe and condition == "dead" else condition


def condition_name(key: str) -> str:
    """Of a condition, which is also why someone is down, or of "blessed" or "cursed"."""
    return _name(_CONDITIONS, key)


def attribute_name(key: str) -> str:
    return _name(_ATTRIBUTES, key)


def specialization_name(key: str) -> str:
    return _name(_SPECIALIZATIONS, key)


def weapon_name(key: str) -> str:
    return _name(_WEAPONS, key)


def armor_name(key: str) -> str:
    return _name(_ARMORS, key)


def spell_name(key: str) -> str:
    """Of a spell or a conjuration."""
    return translate(_SPELLS[key]) if key in _SPELLS else titled(key)


def game_time(minutes: int, short: bool = False) -> str:
    """Such as "Day 1, 08:00", or "D1 08:00" for the display."""
    day, time = minutes // DAY + 1, f"{minutes % DAY // HOUR:02}:{minutes % HOUR:02}"
    if short:
        return t("D{day} {time}", day=day, time=time)
    return t("Day {day}, {time}", day=day, time=time)


def down(name: str, why: str, short: bool) -> str:
    """Such as "Bron is dead", or "" for a condition in which they are up."""
    told: dict[Shown, Phrase] = {
        "asleep": phrase("{who} is asleep"),
        # The display has no room for two of the longer one.
        "dying": phrase("{who} is dying") if short else phrase("{who} is unconscious and dying"),
        "bandaged": phrase("{who} is unconscious"),
        "dead": phrase("{who} is dead"),
        "knocked_out": phrase("{who} is knocked out"),
        "beaten": phrase("{who} is beaten"),
    }
    return translate(told[why], who=name) if why in told else ""
