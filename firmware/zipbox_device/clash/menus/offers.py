"""The names that the box offers, in the table's language. Whichever is chosen goes in the log."""

from typing import Literal

from shared_rules.clash.events import PresetCode, Role, StoredSpecial
from shared_rules.clash.stored import Special
from shared_rules.text import phrase_in, t, t_in, translate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase


def names_for(role: Role | Literal[""], npc: bool) -> list[str]:
    # Translators: offered names, each one word of 9 letters at most. Any number of them will do.
    if npc:
        names = t_in(
            "content", "Vex Morrow Skarn Zhul Cinder Dross Grell Hollow Nyx Rancor Sleet Thorn"
        )
    elif role == "warrior":
        names = t_in("content", "Kai Mira Toval Senna Bex Joren Ilka Dario Neve Quill Rusk Talia")
    else:
        names = t_in("content", "Oda Pim Lumi Fenn Hesper Ivo Juno Wick")
    return names.split()


def named(special: StoredSpecial) -> StoredSpecial:
    """One of creation.py's specials, with a name in place of its code."""
    code, damage, speed, penetration = special
    names = {
        "comet": phrase_in("content", "Comet"),
        "flicker": phrase_in("content", "Flicker"),
        "needle": phrase_in("content", "Needle"),
        "whiplash": phrase_in("content", "Whiplash"),
        "auger": phrase_in("content", "Auger"),
        "dart": phrase_in("content", "Dart"),
    }
    return translate(names[code]), damage, speed, penetration


def points_of(special: Special) -> str:
    """Such as "+2 Damage"."""
    points = (
        special.damage and t("+{points} Damage", points=special.damage),
        special.speed and t("+{points} Speed", points=special.speed),
        special.penetration and t("+{points} Penetration", points=special.penetration),
    )
    return " ".join([one for one in points if one])


def preset_name(code: PresetCode) -> str:
    names: dict[PresetCode, Phrase] = {
        "striker": phrase_in("Clash preset", "Striker"),
        "guardian": phrase_in("Clash preset", "Guardian"),
        "titan": phrase_in("Clash preset", "Titan"),
        "trickster": phrase_in("Clash preset", "Trickster"),
        "tinker": phrase_in("Clash preset", "Tinker"),
        "friend": phrase_in("Clash preset", "Friend"),
    }
    return translate(names[code])
