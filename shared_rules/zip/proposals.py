"""The turn that a GM would propose: a target who can be hurt, the better weapon, or a spell."""

from shared_rules.zip.combat import AttackPlan
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from shared_rules.zip.fights import next_attack
from shared_rules.zip.rounds import standing
from shared_rules.zip.tables import ARMOR_POINTS
from shared_rules.zip.training import can_cast
from shared_rules.zip.views import ZipState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.zip.spell_proposals import SpellPlan

    Turn = tuple[int, AttackPlan, SpellPlan | None]


def next_turn(state: ZipState, advantages: int = 0) -> "Turn | None":
    """The round, the next fighter's best attack, and any spell that would be better still."""
    found = next_attack(state)
    if not found:
        return None
    number, who, usual = found
    plan = best_attack(state, who, usual, advantages)
    if not can_cast(state.world, who):
        return number, plan, None
    from shared_rules.zip.spell_proposals import spell_instead  # many tables have no caster

    return number, plan, spell_instead(state, plan)


def worth(plan: AttackPlan) -> int:
    """The damage to expect, in 48ths. A punch counts as a third of a point (Z17)."""
    top, bottom = plan.chance()
    return 16 * top // bottom * (1 if plan.is_blow else 3 * plan.damage)


def armed(
    world: ZipWorld, who: ZipCharacter, target: ZipCharacter, advantages: int = 0
) -> AttackPlan:
    """They begin with their main weapon, unless the spare is half as good again.

    After that they keep what they last used, which may be the player's choice, while it can hurt.
    """
    plan = AttackPlan(world, who, target, advantages=advantages)
    if (who.target or who.wielded) and plan.can_hurt:
        return plan
    for weapon in (who.weapon, who.spare):
        if weapon and weapon != plan.weapon:
            other = AttackPlan(world, who, target, weapon, advantages=advantages)
            if 2 * worth(other) > 3 * worth(plan):
                plan = other
    return plan


def best_attack(
    state: ZipState, who: ZipCharacter, usual: ZipCharacter, advantages: int = 0
) -> AttackPlan:
    """On their usual target, or on the least armored enemy if only that would do any good."""
    world = state.world
    plan = armed(world, who, usual, advantages)
    if plan.can_hurt:
        return plan
    enemies = [one for one in standing(state) if one.npc != who.npc]
    other = armed(world, who, min(enemies, key=lambda one: ARMOR_POINTS[one.armor]), advantages)
    return other if other.can_hurt else plan
