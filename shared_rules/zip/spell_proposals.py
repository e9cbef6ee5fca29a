"""When a GM would have a caster use magic rather than a weapon."""

from shared_rules.core.record import Record
from shared_rules.zip import magic
from shared_rules.zip.combat import AttackPlan
from shared_rules.zip.conditions import is_up, threshold
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from shared_rules.zip.magic import Conjuration, Spell
from shared_rules.zip.training import is_trained
from shared_rules.zip.views import ZipState, ZipTable
from shared_rules.zip.wounds import falls_to_any

MISSILE, SLEEP = magic.SPELLS[:2]
CURE, TURN_UNDEAD = magic.CONJURATIONS[0], magic.CONJURATIONS[3]
_MOST_REPELLED = 3
_MIGHTIEST_REPELLED = 6  # the damage at which they fall


class SpellPlan:
    """A spell or a conjuration before it is cast. Only Turn Undead has several `targets`."""

    def __init__(
        self, caster: ZipCharacter, spell: Spell | Conjuration, targets: list[ZipCharacter]
    ) -> None:
        self.caster, self.spell, self.targets = caster, spell, targets

    def cast(self, table: ZipTable, advantages: int = 0) -> Record:
        caster, spell, targets = self.caster, self.spell, self.targets
        if isinstance(spell, Spell):
            return magic.cast(table, caster, spell, targets[0], advantages=advantages)
        if spell.aimed:
            return magic.conjure(table, caster, spell, targets[0])
        return magic.conjure(table, caster, spell, repelled=targets)


def spell_instead(state: ZipState, attack: AttackPlan) -> SpellPlan | None:
    """`attack` is the best that the caster could do with a weapon."""
    world, who = state.world, attack.attacker
    if can_conjure(world, who):
        present = [one for one in state.present("zip") if not one.away]
        undead = repellable(undead_among(present, who))
        if undead:
            return SpellPlan(who, TURN_UNDEAD, undead)
        friends = [one for one in present if one.npc == who.npc and one is not who]
        patients = [one for one in friends if _needs_cure(one)]
        if patients:
            worst = min(patients, key=lambda one: threshold(one) - one.damage)
            return SpellPlan(who, CURE, [worst])
    if is_trained(world, who, "arcane"):
        for spell in (MISSILE, SLEEP):
            if not magic.wait_for(world, who, spell):
                return SpellPlan(who, spell, [attack.defender])
        if not attack.can_hurt and _can_bear_strain(world, who):
            return SpellPlan(who, MISSILE, [attack.defender])
    return None


def has_missile(world: ZipWorld, who: ZipCharacter) -> bool:
    return is_trained(world, who, "arcane") and not magic.wait_for(world, who, MISSILE)


def can_conjure(world: ZipWorld, who: ZipCharacter) -> bool:
    return not who.conjured and is_trained(world, who, "divine")


def _can_bear_strain(world: ZipWorld, who: ZipCharacter) -> bool:
    """Whether they would still be standing after a spell that comes too soon (Z24)."""
    return who.damage + magic.STRAIN < threshold(who) and not falls_to_any(world, who)


def undead_among(people: list[ZipCharacter], cleric: ZipCharacter) -> list[ZipCharacter]:
    """Those who stand against the Cleric, the weakest first."""
    enemies = [one for one in people if one.undead and one.npc != cleric.npc and not one.away]
    able = [one for one in enemies if is_up(one)]
    return sorted(able, key=lambda one: (threshold(one), one.handle))


def repellable(undead: list[ZipCharacter]) -> list[ZipCharacter]:
    """Those whom the box offers to turn: a few, and none of the mighty."""
    return [one for one in undead[:_MOST_REPELLED] if threshold(one) <= _MIGHTIEST_REPELLED]


def _needs_cure(who: ZipCharacter) -> bool:
    """They are out or nearly so, and hurt enough to use a whole cure."""
    return who.damage >= CURE.heals and 0 <= threshold(who) - who.damage <= CURE.heals
