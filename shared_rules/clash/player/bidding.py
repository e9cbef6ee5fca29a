"""Steps 1 and 2 for one of the box's fighters: what to declare, or else what to bid."""

from collections.abc import Callable

from shared_rules.clash import declaring, fighters, stored
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import current, energy_at_hand
from shared_rules.clash.player import boosting
from shared_rules.clash.player.mixing import COINS, best_replies, drawn
from shared_rules.clash.player.outlook import Move, Stance, lead
from shared_rules.clash.stored import Allocation
from shared_rules.clash.views import ClashState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule

# How much each temper likes to attack, to raise a field, and to call for boost first.
_LIKINGS = {"reckless": (45, -60, 25), "patient": (-25, 10, -15), "cunning": (0, 0, 0)}
_WHIMS = 12  # a move past this many shares the whim of an earlier one
_COINS = (3, 1, 2 * _WHIMS, COINS)  # for the target, the top Speed, the whims, and the choice
_WHIM = 8  # each move is liked 0 to 3 times this much more, by the coins
_RESTLESS = 20  # for doing anything at all, after each turn that changed nothing


def choose(state: ClashState, who: ClashCharacter, flip: Callable[[], str]) -> "Allocation | Rule":
    """Their bid, or the rule for a declaration that must come first. Then ask again.

    It flips the same number of coins every time, so that the count tells nothing.
    """
    aim, haste, whims, pick = [drawn(flip, coins) for coins in _COINS]
    everyone = fighters.standing(state)
    side = [one for one in everyone if one.side == who.side]
    foes = [one for one in everyone if one.side != who.side]
    foe = _target(foes, aim, state.duel.turn)
    mine, theirs = Stance(state, who, foe, side, foes), Stance(state, foe, who, foes, side)
    theirs.backing //= len(side)  # the foe's allies may aim at anyone on this side
    theirs.boosted_backing //= len(side)
    theirs.growth //= len(side)
    moves = _moves(mine, theirs, 2 + haste) + _declared_moves(state, mine, foe)
    answers = _moves(theirs, mine, 2)
    meet, table = state.world.meet, []
    for at, move in enumerate(moves):
        liking = _liking(state, move) + _WHIM * (whims >> 2 * (at % _WHIMS) & 3)
        table.append([lead(move, answer, meet) + liking for answer in answers])
    move = moves[best_replies(table)[pick]]
    if move.boosted:
        return boosting.before_a_bid(state, who)
    if move.announced:
        return lambda table: declaring.announce(table, who, move.bid.field)
    return move.bid


def _target(foes: list[ClashCharacter], aim: int, turn: int) -> ClashCharacter:
    """Mostly the strongest of those with no field to hide behind, but now and then anyone."""
    if aim < 2:
        return foes[(aim + turn) % len(foes)]
    return max(foes, key=lambda one: current(one, "power") - one.field)


def _liking(state: ClashState, move: Move) -> int:
    attack, field, boost = _LIKINGS[move.stance.who.temper or "cunning"]
    liking = attack * (move.energy > 0) + field * (move.bid.field > 0) + boost * move.boosted
    if move.energy or move.bid.field:
        liking += _RESTLESS * max(0, state.duel.quiet)
    return liking


def _moves(stance: Stance, other: Stance, fast: int) -> list[Move]:
    """A few bids that stand for all: wait, strike at three Speeds, probe, and raise a field."""
    who, foe = stance.who, other.who
    if who.charging or who.late:
        return [Move(stance, Allocation(0, 0, 0, 0, 0, 0))]
    field = declaring.least_field(who)  # C19
    energy = energy_at_hand(who) - field
    bids = [Allocation(0, 0, 0, field, 0, 0)]
    for speed in (0, 1, fast):
        bids += _strike(stance, foe, energy, speed, field)
    enough = foe.field + energy_at_hand(foe) + other.augment + other.assist + other.life + 1
    if enough < energy and stance.foes > 1:  # to fell one, and keep something for the rest
        bids += _strike(stance, foe, enough, 1, field)
        if not field:
            bids += _strike(stance, foe, enough, 1, energy - enough)
    probe = foe.field + 1 if foe.field else (energy + 1) // 2  # C14: just enough to destroy it
    if 0 < probe <= energy:
        bids.append(Allocation(probe, 0, 0, field, foe.handle, 0))
    if energy and not stored.named_strength(who):
        bids.append(Allocation(0, 0, 0, field + energy, 0, 0))
        if not field:
            bids += _strike(stance, foe, energy - 1, 0, 1)
    return [Move(stance, bid) for bid in bids]


def _declared_moves(state: ClashState, stance: Stance, foe: ClashCharacter) -> list[Move]:
    who, moves = stance.who, []
    field = declaring.least_field(who)
    energy = energy_at_hand(who)
    may_announce = not (who.field or who.announced)
    if energy and may_announce:
        for strength in sorted({1, (energy + 1) // 2, energy}):
            moves.append(Move(stance, Allocation(0, 0, 0, strength, 0, 0), announced=True))
    if boosting.can_call(state, who):
        energy += stance.augment + stance.assist
        for speed in (0, 1):
            moves += [
                Move(stance, bid, True)
                for bid in _strike(stance, foe, energy - field, speed, field)
            ]
        if may_announce:
            moves.append(Move(stance, Allocation(0, 0, 0, energy, 0, 0), True, True))
    return moves


def _strike(
    stance: Stance, foe: ClashCharacter, energy: int, speed: int, field: int
) -> list[Allocation]:
    """All that energy as an attack that passes the foe's field, with their best special.

    The list is empty if there is not enough.
    """
    best: list[Allocation] = []
    most = 0
    for number in [0] + stance.specials:
        special = stored.special_of(stance.who, number)
        own_speed = max(0, speed - special.speed)
        penetration = max(0, foe.field - special.penetration)
        damage = energy - own_speed - penetration
        if energy > 0 and damage >= 0 and damage + special.damage > most:
            most = damage + special.damage
            best = [Allocation(damage, own_speed, penetration, field, foe.handle, number)]
    return best
