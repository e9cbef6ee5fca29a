"""A quick guess at how a turn between two fighters would go, and at who would then be ahead.

The rules themselves are too slow to try on every pair of bids. This follows them closely for the
two, and counts everyone else as Damage that backs one of them up.
"""

from shared_rules.clash import fighters, stored
from shared_rules.clash.declaring import (
    NAMED_BONUS,
    augments_left,
    field_bonus,
    supports,
    unused_augments,
)
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import assist_left, can_give, current, energy_at_hand
from shared_rules.clash.resolution import at_stake, reserves
from shared_rules.clash.sheets import SPECIAL_POINTS, energy_for
from shared_rules.clash.stored import Allocation
from shared_rules.clash.views import ClashState

# What one point of each is worth. They were found by playing matches.
_POWER = 16
_ENERGY = 4  # left until a rest
_POOL = 1  # on top of that, for being ready
_BOOST = 4  # in an augment or an assist that is still to come
_FIELD = 4
_SPECIAL = 4  # for each that is unused
_THREAT = 9  # Damage that the other could not stop next turn
_DOOM = 60  # if that is enough to put them out
_OUT = 400


def life(state: ClashState, who: ClashCharacter) -> int:
    """C16: the Damage that would put them out."""
    return min([current(one, stat) for one, stat in at_stake(state, who) if one is who])


def best_augment(who: ClashCharacter) -> int:
    """C8: the most that an augment could give them now."""
    return max([current(who, stat) for stat in augments_left(who)] + [0])


def most_dodged(state: ClashState, who: ClashCharacter) -> int:
    """C15: with every boost that they could still call for, and their own attack given up."""
    assists = sum([can_give(one) for one in supports(state, who)])
    return sum(reserves(who)) + best_augment(who) + assists


def drain(short: int, survives: int, energy: int, spare: int) -> int:
    """C15: how much of a waiting attack to give up, when `short` Damage is still to be dodged.

    All that it takes, unless they can live through the hit and still land a winning blow. `spare`
    is how much the attack can lose and still be one.
    """
    least = short - survives + 1
    return min(short, energy, spare) if max(0, least) <= spare else min(short, energy)


def shrugs_off(damage: int, power: int, pool: int) -> bool:
    """Whether to take a small hit and power up (step 6), or a crowd could keep them from it."""
    return 4 * damage < power and pool < power + damage


class Stance:
    """What anyone can see of a fighter, as they face one foe."""

    def __init__(
        self,
        state: ClashState,
        who: ClashCharacter,
        foe: ClashCharacter,
        side: list[ClashCharacter],
        foes: list[ClashCharacter],
    ) -> None:
        """`side` and `foes` are all who are up on their side, and on the other."""
        self.who = who
        self.power = current(who, "power")
        self.life = life(state, who)
        self.room = fighters.room(who)
        self.room_for_power = energy_for(who.role, 1)
        self.augment = best_augment(who)
        augments = [current(who, stat) for stat in unused_augments(who)]
        self.augments = sorted(augments + [0, 0], reverse=True)  # this session's, the best first
        self.specials = stored.unused_specials(who)
        self.foes = len(foes)  # a field counts against each of them
        self.enough = self.room  # Energy past what all of them have is of little use
        if self.foes > 1:
            self.enough = sum([fighters.room(one) + assist_left(one) for one in foes]) * 3 // 2
        self.assist = self.assists = 0  # what their allies can give this turn, and this session
        self.backing = self.boosted_backing = 0  # the Damage that their allies could add
        self.growth = 0  # what their allies would gain by powering up
        for ally in side:
            if ally is who:
                continue
            if ally.role == "support":
                self.assist += can_give(ally)
                self.assists += assist_left(ally)
            if not (ally.charging or ally.late):
                through = energy_at_hand(ally) - foe.field
                self.backing += max(0, through)
                self.boosted_backing += max(0, through + best_augment(ally))
                self.growth += fighters.powered_up(ally) - ally.pool


class Move:
    """One bid, and what it leaves its bidder for a dodge."""

    def __init__(
        self, stance: Stance, bid: Allocation, boosted: bool = False, announced: bool = False
    ) -> None:
        who = stance.who
        self.stance, self.bid, self.boosted, self.announced = stance, bid, boosted, announced
        damage, speed, penetration, rising, _, number = bid
        self.energy = energy = damage + speed + penetration
        if number:
            special = stored.special_of(who, number)
            damage += special.damage
            speed += special.speed
            penetration += special.penetration
        self.damage, self.penetration = damage, penetration
        self.speed = speed if energy else -1
        self.field = who.field  # the one that is already up
        self.life = stance.life
        self.backing = 0
        if number or energy > stance.power // 2:  # their allies join in a real attack
            self.backing = stance.boosted_backing if boosted else stance.backing
        boost, on_call = who.boost, stance.augment + stance.assist
        if boosted:
            boost, on_call = boost + on_call, 0
            self.life = min(self.life, stance.augment or self.life)
        self.unspent = who.pool + boost - energy - rising
        self.cover = self.unspent + rising + on_call  # the most that they can dodge
        self._after: dict[int, tuple[int, int, int, int]] = {}

    def after(self, incoming: int, field: int) -> tuple[int, int, int, int]:
        """Their worth, and their Power, reach and guard next turn, if that Damage gets through."""
        key = 2 * incoming + (field > 0)
        known = self._after.get(key)
        if not known:
            known = self._after[key] = self._work_out(incoming, field)
        return known

    def _work_out(self, incoming: int, field: int) -> tuple[int, int, int, int]:
        stance, rising = self.stance, self.bid.field
        allies = (_ENERGY + _POOL) * -self.backing if self.backing else _POOL * stance.growth
        augment, assist, life = stance.augment, stance.assist, self.life
        unspent, who = self.unspent, stance.who
        short = incoming - unspent - rising
        pool = min(who.pool, unspent)
        idle = not (self.energy or rising)
        shrugs = idle and shrugs_off(incoming, life, pool)
        if shrugs:
            short = 0
        if not self.boosted:  # C10: they call for boost only if they would be short without it
            augment = augment if short > assist else 0
            assist = max(0, min(assist, short - augment))
            unspent += augment + assist
            life = min(life, augment or life)
        taken = incoming if shrugs else max(0, incoming - unspent - rising)
        if taken >= life:
            return allies - _OUT, 0, 0, 0
        unspent -= incoming - taken
        if unspent < 0:
            rising, unspent = rising + unspent, 0
        power = stance.power - taken
        pool = min(pool, unspent)
        room = max(0, stance.room - who.pool + pool - taken * stance.room_for_power)
        if idle and incoming == taken:  # step 6
            pool += power
        pool = min(pool, room)
        if rising:
            field += rising + (NAMED_BONUS if self.announced else field_bonus(who))
        assists = stance.assists - assist
        boosts = sum(stance.augments) - augment + assists
        specials = len(stance.specials) - (self.bid.special > 0)
        worth = _POWER * power + _ENERGY * min(room, stance.enough) + _POOL * pool + _BOOST * boosts
        field *= stance.foes
        worth += _FIELD * field + _SPECIAL * specials + allies
        ready = pool + stance.augments[augment > 0] + assists
        backing = 0 if self.backing else stance.boosted_backing + stance.growth
        return worth, power, ready + backing + SPECIAL_POINTS * (specials > 0), ready + field


def _field_left(damage: int, penetration: int, field: int) -> int:
    """C14: of a field that stops an attack."""
    return 0 if damage and penetration + damage > field else field


def lead(first: Move, second: Move, meet: bool) -> int:
    """How far ahead the bidder of the first would be, after a turn with these two bids."""
    sign = 1
    if first.speed < second.speed:  # from here on, the first is the faster
        first, second, sign = second, first, -1
    damage, penetration = second.damage, second.penetration
    met = min(first.damage, damage) if meet and first.speed == second.speed else 0  # C13
    at_second, second_field = first.damage - met, second.field
    if first.penetration < second_field:
        at_second, second_field = 0, _field_left(at_second, first.penetration, second_field)
    at_second += first.backing
    short = at_second - second.cover
    if short > 0 and first.speed > second.speed and second.energy:  # C15: their attack waits
        spare = -1
        if not first.field:
            spare = second.bid.speed + damage + second.backing - first.cover - first.life
        drained = drain(short, second.life, second.energy, spare)
        at_second -= drained
        if drained == second.energy or short - drained >= second.life:
            damage = 0
        elif drained > second.bid.speed:
            drained -= second.bid.speed
            penetration -= min(drained, second.bid.penetration)
            damage -= max(0, drained - second.bid.penetration)
    at_first, first_field = damage - met, first.field
    if penetration < first_field:
        at_first, first_field = 0, _field_left(at_first, penetration, first_field)
    worth, power, reach, guard = first.after(at_first + second.backing, first_field)
    other_worth, other_power, other_reach, other_guard = second.after(at_second, second_field)
    if power and other_power:
        if reach > other_guard:
            worth += _threat(reach - other_guard, other_power)
        if other_reach > guard:
            other_worth += _threat(other_reach - guard, power)
    return sign * (worth - other_worth)


def _threat(excess: int, power: int) -> int:
    return _THREAT * excess if excess < power else _THREAT * power + _DOOM
