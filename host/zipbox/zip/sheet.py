"""A ZIP character's file, and how it merges with play."""

from collections import Counter
from typing import Any

from shared_rules.zip import limits, tables, wounds
from shared_rules.zip.creation import kit
from shared_rules.zip.fields import GAME, ZipCharacter, ZipWorld
from shared_rules.zip.story.cards import LONGEST_THING, MOST_THINGS
from zipbox.errors import Mistake
from zipbox.sheets.interface import Fate, Flag, Interview, Sheet
from zipbox.toml.forms import Form, clean_text
from zipbox.values import Values
from zipbox.zip import house_rules

_SECTIONS = {  # the fields that name a definition, and where it is
    "weapon": "weapons",
    "spare": "weapons",
    "specialization": "specializations",
    "race": "races",
}


class ZipSheet(Sheet[ZipCharacter, ZipWorld]):
    fields = (
        *("race", "attribute", "specialization", "focus"),
        *("weapon", "spare", "armor", "shield", "toughness", "undead", "damage", "things"),
    )
    always_written = ("specialization", "weapon", "armor", "shield", "damage")
    later = ("things", "undead", "foes")
    fixes = {"race": "attribute"}

    option_hints = {
        "setting": 'or "cyberpunk": what the box offers for new characters',
        "stack_advantages": "true: attribute and specialization are a step each",
        "minimum_damage": "1: armor never takes the last point",
        "blows_per_point": "harmless punches that add up to 1 damage; 0 turns it off",
        "heroes_survive": "true: no single hit kills a conscious hero",
        "one_hit_foes": "true: any damage knocks out a foe from a group",
    }
    definitions = tuple(house_rules.KEYS)
    definition_examples = house_rules.EXAMPLES

    pairs = (("specialization", "focus"), ("race", "attribute"))
    summed = ("damage", "blows", "spells", "things")
    hurts = ("damage",)
    stamina = ("race", "attribute", "toughness")
    side_effects = {"damage": ("bandaged", "treated", "asleep")}
    clock = ("scene", "minutes")

    def read(self, form: Form, world: ZipWorld) -> Values:
        races = dict(world.races)
        try:
            race = form.choice("race", races, "")
        except Mistake as mistake:
            raise Mistake(f"{mistake} Races are defined in campaign.toml.") from None
        attribute = form.choice("attribute", tables.ATTRIBUTES, races.get(race, ""))
        if race and attribute != races[race]:
            raise Mistake(f'attribute: the race {race} fixes it as "{races[race]}".')
        known = house_rules.names("specializations", world)
        specialization = form.choice("specialization", known, ZipCharacter.specialization)
        if specialization == "cop":
            focus = form.choice("focus", tables.FOCUSES["cop"])
        else:
            focus = form.text("focus", limits.LONGEST_FOCUS, ZipCharacter.focus)
        weapons = house_rules.names("weapons", world)
        values = {
            "race": race,
            "attribute": attribute,
            "specialization": specialization,
            "focus": focus,
            "weapon": form.choice("weapon", weapons, "") or ZipCharacter.weapon,
            "spare": form.choice("spare", weapons, ZipCharacter.spare),
            "armor": form.choice("armor", tables.ARMORS, ZipCharacter.armor),
            "shield": form.flag("shield", ZipCharacter.shield),
            "toughness": form.number("toughness", *limits.TOUGHNESS, ZipCharacter.toughness),
            "things": _things(form),
            "undead": form.flag("undead", ZipCharacter.undead),
        }
        if "damage" in form:  # Leaving the line out heals nobody.
            values["damage"] = form.number("damage", *limits.DAMAGE)
        return values

    def read_definitions(self, form: Form) -> Values:
        return house_rules.read(form)

    def written(self, field: str, value: Any) -> Any:
        if field == "things":
            return list(value)
        return house_rules.written(field, value) if field in self.definitions else value

    def flags(self) -> dict[str, Flag]:
        return super().flags() | {
            "armor": Flag(str, ("--armor", "--armour")),
            "things": Flag(
                str, ("--thing",), 'Give one for each thing carried, or "" for none.', str
            ),
        }

    def ask(self, interview: Interview, world: ZipWorld) -> None:
        races = house_rules.names("races", world)
        if not races or interview.pick("race", ["none", *races], "none") == "none":
            interview.pick("attribute", [*tables.ATTRIBUTES, "none"])
        known = house_rules.names("specializations", world)
        specialization = interview.pick("specialization", known, ZipCharacter.specialization)
        if specialization == "cop":
            interview.pick("focus", tables.FOCUSES["cop"])
        elif specialization in tables.FOCUSES:
            interview.fill("focus", tables.FOCUSES[specialization][0])
        weapon, spare, armor, shield = kit(specialization, interview.answers.get("focus", ""))
        weapons = house_rules.names("weapons", world)
        interview.pick("weapon", weapons, weapon)
        spares = [one for one in weapons if one != ZipCharacter.weapon]
        interview.pick("spare", ["none", *spares], spare or "none")
        interview.pick("armor", tables.ARMORS, armor)
        interview.fill("shield", shield)

    def warning_on_leaving_library(self, who: ZipCharacter) -> str:
        cure = "`characters edit` with --damage 0 heals it."
        return f"They have {who.damage} damage. {cure}" if who.damage else ""

    def fate(self, who: ZipCharacter) -> Fate:
        why = self.rules.why_down(who)
        return "up" if why in ("", "asleep") else "dead" if why == "dead" else "out"

    def harm_in_words(self, who: ZipCharacter) -> str:
        return f"at {who.damage} damage"

    def total(self, field: str, old: Any, one: Any, other: Any) -> Any:
        if field == "spells":  # each with the last time that it was cast
            by_time = sorted(one + other, key=lambda cast: (cast[1], cast[0]))
            return tuple(dict(by_time).items())
        if field == "things":  # what either gained, without what either parted with
            counts = Counter(one)
            counts.update(other)
            return tuple((counts - Counter(old)).elements())
        return super().total(field, old, one, other)

    def set_field(self, who: ZipCharacter, field: str, value: Any) -> None:
        if field == "damage":
            wounds.set_damage(who, value)
        else:
            super().set_field(who, field, value)

    def needs_file(self, who: ZipCharacter) -> bool:
        """Foes that came as a group go with the scene."""
        return not who.group

    def values(self, who: ZipCharacter) -> Values:
        """Someone who has left only the fight that is on is not away from the campaign's."""
        return super().values(who) | {"away": who.away and not who.left}

    def keep_fight(self, old: ZipCharacter, new: ZipCharacter) -> None:
        new.away = new.away or old.left

    def undefined(self, who: ZipCharacter, world: ZipWorld) -> dict[str, str]:
        return {
            field: section
            for field, section in _SECTIONS.items()
            if getattr(who, field) not in ("", *house_rules.names(section, world))
        }


def _things(form: Form) -> tuple[str, ...]:
    names = [clean_text("things", one, LONGEST_THING) for one in form.several("things")]
    things = tuple(filter(None, names))
    if len(things) > MOST_THINGS:
        raise Mistake(
            f"things: there are {len(things)}, and {MOST_THINGS} is the most. Put the rest in note."
        )
    return things


SHEET = ZipSheet(GAME)
