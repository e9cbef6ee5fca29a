"""Why one of ZIP's rules says no, or what the GM set aside."""

from shared_rules.core.events import Reason
from shared_rules.core.subjects import MOST_CHARACTERS
from shared_rules.text import phrase, phrase_in, t, translate
from shared_rules.text.words import Names
from shared_rules.zip.events import Forbidden, Overruled, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase

_REASONS: "dict[Refused | Forbidden | Overruled, Phrase]" = {
    "down": phrase_in("ZIP", "{who} is down"),
    "dead": phrase("{who} is dead"),
    "no_medic": phrase("{who} is no Medic"),
    "no_wizard": phrase("{who} is no Wizard"),
    "no_cleric": phrase("{who} is no Cleric"),
    "treated": phrase("{who} has had one try since the last hurt"),
    "unconscious": phrase("{who} is unconscious already"),
    "conjured": phrase("{who} has had one conjuration in this danger"),
    "self_healing": phrase("Nobody can heal themselves"),
    "not_asleep": phrase("{who} is not asleep"),
    "not_dying": phrase("{who} is not dying"),
    "not_hurt": phrase("{who} is not hurt"),
    "one_side": phrase("A fight needs a hero and a foe on their feet"),
    "names_used": phrase("This scene has used every name for a {who}. End the scene first"),
    "places_used": phrase(
        "All {most} places are used, {count} by parties put away. Remove someone, or end the scene"
    ),
    "fight_on": phrase("A fight is on. Stop it first"),
    "none_standing": phrase("Nobody on that side is still fighting"),
    "level": phrase("the DL"),
    "damage": phrase("the damage"),
    "shield": phrase("the shield"),
    "cost": phrase("the cost"),
}


def explain(reason: Reason, names: Names) -> str:
    code = reason[0]
    if code not in _REASONS:
        return "; ".join([_old_reason(part) for part in code.split("; ")])
    if len(reason) == 1:
        return translate(_REASONS[code])
    if code == "dead" and names.is_foe(reason[1]):
        return t("{who} is beaten", who=names[reason[1]])
    if code == "places_used":
        return translate(_REASONS[code], most=MOST_CHARACTERS, count=reason[1])
    return translate(_REASONS[code], who=reason[1] if code == "names_used" else names[reason[1]])


def _old_reason(english: str) -> str:
    """Format 1 stored what the GM overruled in English, after the name of whom it was about."""
    for ending, told in (
        ("the DL", _REASONS["level"]),
        ("the damage", _REASONS["damage"]),
        ("the shield", _REASONS["shield"]),
        ("the cost", _REASONS["cost"]),
        ("Nobody can heal themselves", _REASONS["self_healing"]),
        (" is down", _REASONS["down"]),
        (" is dead", _REASONS["dead"]),
        (" is no Medic", _REASONS["no_medic"]),
        (" is no Wizard", _REASONS["no_wizard"]),
        (" is no Cleric", _REASONS["no_cleric"]),
        (" has had one try since the last hurt", _REASONS["treated"]),
        (" has had one conjuration this scene", phrase("{who} has had one conjuration this scene")),
    ):
        if english.endswith(ending):
            return translate(told, who=english[: -len(ending)])
    return english
