"""Step 1 of a turn, which is said aloud: augments, assists and fields (C8 to C10, C19)."""

from shared_rules.clash import fighters, stored
from shared_rules.clash.events import Stat
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import assist_left, current, energy_at_hand, left_through
from shared_rules.clash.views import ClashState, ClashTable
from shared_rules.core.record import Record

AUGMENT_STATS: tuple[Stat, ...] = ("brave", "compassion", "inventiveness")  # C8
ANNOUNCED_BONUS, NAMED_BONUS = 1, 2  # C19: for announcing a field, or for naming its strength


def has_augmented(who: ClashCharacter) -> bool:
    """This turn: one of their own stats is at stake."""
    return who.handle in [handle for handle, _ in who.stakes]


def unused_augments(who: ClashCharacter) -> list[Stat]:
    """C8: the stats that they have not drawn on this session."""
    return [stat for stat in AUGMENT_STATS if stat not in who.augmented]


def augments_left(who: ClashCharacter) -> list[Stat]:
    """C8: the stats that they could augment with now."""
    return [] if has_augmented(who) else unused_augments(who)


def augment(table: ClashTable, who: ClashCharacter, stat: Stat) -> Record:
    """C8: the stat's current value, as extra energy this turn."""
    energy = current(who, stat)
    _boost(table, who, energy, who, stat)
    if stat in who.augmented:  # each stat once a session
        table.refuse("augment_used", who.handle, stat)
    else:
        table.edit(who).augmented += (stat,)
    if has_augmented(who):  # only one in a turn
        table.refuse("augment_twice", who.handle)
    return table.record({"kind": "augment", "who": who.handle, "stat": stat, "energy": energy})


def supports(state: ClashState, who: ClashCharacter) -> list[ClashCharacter]:
    """C9: who could assist them."""
    return [one for one in fighters.allies(state, who) if fighters.can_give(one)]


def assist(
    table: ClashTable, who: ClashCharacter, target: ClashCharacter, stat: Stat, energy: int
) -> Record:
    """C9: a Support turns Assist points into energy for another fighter."""
    fighters.must_be_up(table, who)
    if who is target or who.role != "support" or not who.seat:
        table.forbid("not_a_support")
    _boost(table, target, energy, who, stat)
    if energy > assist_left(who):  # as often as the points last
        table.refuse("assist_spent", who.handle, assist_left(who))
    if energy > left_through(who, stat):  # the stat caps all that goes through it in a turn
        given = stored.given_through(who, stat)
        table.refuse("assist_capped", who.handle, stat, current(who, stat), given)
    support = table.edit(who)
    support.assisted += energy
    stored.add_given(support, stat, energy)
    return table.record(
        {
            "kind": "assist",
            "who": who.handle,
            "target": target.handle,
            "stat": stat,
            "energy": energy,
        }
    )


def _boost(
    table: ClashTable, who: ClashCharacter, energy: int, giver: ClashCharacter, stat: Stat
) -> None:
    """C10: it is called for before allocating, or when about to dodge."""
    fighters.must_be_up(table, who)
    fighter = table.edit(who)
    about_to_dodge = who.incoming and not stored.has_answered(who)
    if not about_to_dodge:
        fighters.must_be_declaring(table)
        fighter.charging = False  # or the box would pass over them, energy and all
    fighter.boost += energy
    if (giver.handle, stat) not in who.stakes:  # C16: a hit comes off this stat too, once
        fighter.stakes += ((giver.handle, stat),)


def announce(table: ClashTable, who: ClashCharacter, strength: int | None = None) -> Record:
    """C19: a field, whose strength they may name."""
    fighters.must_be_declaring(table)
    fighters.must_be_up(table, who)
    if who.late:
        table.forbid("just_joined", who.handle)
    if who.announced:  # one bonus or the other
        table.forbid("announced_twice", who.handle)
    least = 1 if strength is None else strength
    if not 1 <= least <= energy_at_hand(who):  # no more than they can pay for
        table.forbid("field_too_dear", who.handle, energy_at_hand(who))
    if who.field:  # with no field up
        table.refuse("field_is_up", who.handle)
    fighter = table.edit(who)
    stored.set_announced(fighter, strength)
    fighter.charging = False
    return table.record({"kind": "announcement", "who": who.handle, "strength": strength})


def least_field(who: ClashCharacter) -> int:
    """C19: after announcing, they must allocate at least 1, or just what they named."""
    return (stored.named_strength(who) or 1) if who.announced else 0


def field_bonus(who: ClashCharacter) -> int:
    """C19."""
    if not who.announced:
        return 0
    return NAMED_BONUS if stored.named_strength(who) else ANNOUNCED_BONUS


def keep_charging(table: ClashTable, who: ClashCharacter, charging: bool) -> Record:
    """Not a rule: the box passes over someone who says that they will only power up."""
    fighters.must_be_declaring(table)
    if who.announced:  # C19
        table.forbid("must_raise", who.handle)
    table.edit(who).charging = charging
    return table.record({"kind": "charging", "who": who.handle, "charging": charging})
