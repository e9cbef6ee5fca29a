"""Clash's terms, which its screens and sentences share."""

from collections.abc import Sequence

from shared_rules.clash import events
from shared_rules.clash.events import Quantity, Stat, WhyOut
from shared_rules.clash.stored import Sources
from shared_rules.text import t, t_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal


def stat_name(stat: Stat) -> str:
    if stat == "power":
        return t("Power")
    if stat == "brave":
        return t("Brave")
    return t("Compassion") if stat == "compassion" else t("Inventiveness")


def role_name(role: "events.Role | Literal['']") -> str:
    return t_in("Clash role", "Warrior") if role == "warrior" else t_in("Clash role", "Support")


def why_out(stat: WhyOut) -> str:
    """C17: what someone is, with that stat at 0."""
    if stat == "power":
        return t("helpless")
    if stat == "brave":
        return t("terrified")
    return t("past caring") if stat == "compassion" else t("out of ideas")


def forces(points: Sequence[int]) -> list[str]:
    """From Damage, Speed and Penetration, such as ["Damage 5", "Speed 2"]."""
    damage, speed, penetration = points
    told = [t("Damage {points}", points=damage)] if damage else []
    if speed:
        told.append(t("Speed {points}", points=speed))
    if penetration:
        told.append(t("Penetration {points}", points=penetration))
    return told


def in_brief(points: Sequence[int]) -> str:
    """From Damage, Speed, Penetration and field, such as "D5 S2"."""
    # Translators: a letter each for Damage, Speed, Penetration and field.
    letters = t_in("initials", "D S P F").split()
    return " ".join([f"{letter:s}{number:d}" for letter, number in zip(letters, points) if number])


def payment(paid: Sources) -> str:
    """What a dodge took, such as "2 pool, 1 Speed"."""
    told = (
        paid.boost and t("{energy} boost", energy=paid.boost),
        paid.pool and t("{energy} pool", energy=paid.pool),
        paid.field and t("{energy} field", energy=paid.field),
        paid.speed and t("{energy} Speed", energy=paid.speed),
        paid.penetration and t("{energy} Penetration", energy=paid.penetration),
        paid.damage and t("{energy} Damage", energy=paid.damage),
    )
    return ", ".join([one for one in told if one])


def quantity_name(what: Quantity) -> str:
    if what == "pool":
        return t("pool")
    if what == "field":
        return t("field")
    if what == "boost":
        return t("boost")
    if what == "used":
        return t("used energy")
    return t("Assist") if what == "assist" else stat_name(what)


def is_out(who: str, why: WhyOut) -> str:
    return t("{who} is out, {why}", who=who, why=why_out(why))
