"""C15 for the box: last-moment boost, and how much to dodge."""

from shared_rules.clash import stored
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import can_give, can_power_up, energy_at_hand
from shared_rules.clash.player import boosting
from shared_rules.clash.player.outlook import best_augment, drain, life, most_dodged, shrugs_off
from shared_rules.clash.views import ClashState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule


def boost(state: ClashState, who: ClashCharacter) -> "Rule | None":
    """What the box calls for as someone is about to dodge. Its Supports help people too."""
    short = who.incoming - energy_at_hand(who) - who.rising
    assist = sum([can_give(one) for one in boosting.helpers(state, who)])
    augment = best_augment(who)
    least = who.incoming - most_dodged(state, who)  # what would land in any case
    if short <= 0 or least >= life(state, who):  # boost is not needed, or would not save them
        return None
    if (who.temper == "reckless" and short < life(state, who)) or _stands_still(state, who):
        return None
    if who.temper and augment > least and augment and short > assist:  # C16: that stat is at stake
        return boosting.augment(who, short - assist)
    return boosting.assist(state, who, short) if assist else None


def _stands_still(state: ClashState, who: ClashCharacter) -> bool:
    """Whether the box lets this hit land, so that they can still power up."""
    free = who.temper and not stored.has_acted(state.duel, who) and can_power_up(who)
    return bool(free) and shrugs_off(who.incoming, life(state, who), who.pool)


def amount(state: ClashState, who: ClashCharacter) -> int:
    """All that they can, but they think twice before they drain their own attack."""
    if _stands_still(state, who):
        return 0
    free = energy_at_hand(who) + who.rising
    short, attack = who.incoming - free, stored.attack_of(who)
    if short <= 0 or not attack:
        return min(who.incoming, free)
    energy = attack.damage + attack.speed + attack.penetration
    foe = state.character(attack.target)
    spare = -1
    if who.temper == "reckless":  # they give up only what it takes to stay in the fight
        spare = max(0, short - life(state, who) + 1)
    elif not foe.field:
        damage = attack.damage + stored.special_of(who, attack.special).damage
        spare = attack.speed + damage - most_dodged(state, foe) - life(state, foe)
    return free + drain(short, life(state, who), energy, spare)
