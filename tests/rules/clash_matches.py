"""Whole fights on the rules alone, between the box and plain strategies that people might use."""

import random
from itertools import combinations_with_replacement

from shared_rules.clash import allocating, creation, declaring, duel, fighters, resolution, stored
from shared_rules.clash.fighters import FOES, HEROES, current, energy_at_hand
from shared_rules.clash.player import dodging, turn
from shared_rules.clash.sheets import STATS, assist
from shared_rules.clash.stored import Allocation
from shared_rules.core.state import State
from shared_rules.core.table import Table

PRESETS = {code: tuple(sheet) for code, *sheet in creation.PRESETS}
WARRIORS = [code for code, (role, _, _) in PRESETS.items() if role == "warrior"]
PARTIES = [one for size in (1, 2, 3, 4) for one in combinations_with_replacement(PRESETS, size)]
WAIT = Allocation(0, 0, 0, 0, 0, 0)
MOST_TURNS = 40


class Match:
    """Every rule runs with no overruling, so a choice that the rules refuse is an error."""

    def __init__(self, seed=0):
        self.state = State()
        self.chance = random.Random(seed)
        self.lineup, self.strategies, self.records = [], {}, []

    def flip(self):
        return "HT"[self.chance.getrandbits(1)]

    def do(self, rule, *choices, **named):
        record = rule(Table(self.state, self.flip, lambda: "id"), *choices, **named)
        self.state.apply(record.changes)
        self.records.append(record)

    def add(self, side, sheet, player="cunning", spent=False):
        """`player` is a temper, or a Strategy. Someone `spent` has no augment or assist left."""
        role, stats, specials = sheet
        handle = self.state.places[len(self.lineup)].handle
        fields = {"id": str(handle), "game": "clash", "name": str(handle), "npc": side == FOES}
        self.state.apply([(handle, field, None, value) for field, value in fields.items()])
        who = self.state.character(handle)
        vars(who).update(zip(STATS, stats, strict=True), role=role, specials=specials)
        if spent:
            who.augmented, who.assisted = declaring.AUGMENT_STATS, assist(who)
        if isinstance(player, str):
            who.temper = player
        else:
            self.strategies[who] = player
        self.lineup.append((who, side))
        return who

    def score(self):
        """Plays to the end. 1 if the heroes win, 0 if they lose, and a half for anything else."""
        state = self.state
        self.do(duel.start, self.lineup)
        while 0 < state.duel.turn <= MOST_TURNS and state.duel.quiet < 2:
            self.play_turn()
        winners = self.records[-1].facts.get("winners")
        return 0.5 if not winners else float(not state.character(winners[0]).npc)

    def play_turn(self):
        state = self.state
        people = allocating.holders(state)
        for who in people:
            self.strategies[who].declare(self, who)
        while callable(bids := turn.plan(state, self.flip)):
            self.do(bids)
        self.do(allocating.begin, 1)
        called = {who.handle: self.strategies[who].bid(self, who) for who in people}
        self.do(allocating.reveal, {1: tuple(bids.items())}, called)
        while state.duel.revealed:
            who = resolution.dodger(state)
            if not who:
                self.do(resolution.resolve)
            elif boost := dodging.boost(state, who):
                self.do(boost)
            elif who.temper:
                self.do(resolution.dodge, who, dodging.amount(state, who))
            else:
                self.strategies[who].dodge(self, who)


class Strategy:
    """All of them augment for a strike, fire their special, and pay to pass a field or destroy it.

    All dodge as much as they can, with a last-moment augment if they are short.
    """

    speed = 0

    def strikes(self, who, foe):
        raise NotImplementedError

    def declare(self, match, who):
        self.striking = self.strikes(who, fighters.foes(match.state, who)[0])
        if self.striking:
            self.augment(match, who)

    def augment(self, match, who):
        if stats := declaring.augments_left(who):
            match.do(declaring.augment, who, max(stats, key=lambda stat: current(who, stat)))

    def bid(self, match, who):
        if who.announced:
            return WAIT._replace(field=who.announced)
        foe, energy = fighters.foes(match.state, who)[0], energy_at_hand(who)
        if not (self.striking and energy):
            return WAIT
        number = next(iter(stored.unused_specials(who)), 0)
        speed = min(self.speed, energy - 1)
        penetration = max(0, foe.field - stored.special_of(who, number).penetration)
        if speed + penetration >= energy:
            speed = penetration = 0
        return Allocation(energy - speed - penetration, speed, penetration, 0, foe.handle, number)

    def dodge(self, match, who):
        if who.incoming > energy_at_hand(who) + who.rising:
            self.augment(match, who)
        match.do(resolution.dodge, who, min(who.incoming, sum(resolution.reserves(who))))


class AllIn(Strategy):
    def strikes(self, who, foe):
        return who.pool > 0 or not fighters.can_power_up(who)


class SpeedFirst(AllIn):
    speed = 2


class PowerUpThenStrike(Strategy):
    def strikes(self, who, foe):
        return who.pool >= 3 * current(who, "power") or not fighters.can_power_up(who)


class Turtle(Strategy):
    """Names a field of all that it has, and strikes only once it can hold no more behind one."""

    def strikes(self, who, foe):
        return not fighters.can_power_up(who)

    def declare(self, match, who):
        if who.pool and not who.field:
            match.do(declaring.announce, who, who.pool)
        else:
            super().declare(match, who)


class AlwaysDodge(Strategy):
    """Keeps its energy for dodging, and strikes only at a foe with nothing left to dodge with."""

    def strikes(self, who, foe):
        return not fighters.room(foe) and not declaring.augments_left(foe)


STRATEGIES = {
    "all-in": AllIn,
    "turtle": Turtle,
    "always dodge": AlwaysDodge,
    "speed first": SpeedFirst,
    "power up then strike": PowerUpThenStrike,
}


def duel_of(hero, villain, player="cunning", temper="cunning", seed=0):
    match = Match(seed)
    match.add(HEROES, hero, player if isinstance(player, str) else player())
    match.add(FOES, villain, temper)
    return match


def villain_score(preset, strategy, seeds, temper="cunning"):
    """In mirror matches, with a stall or a draw as half."""
    sheet = PRESETS[preset]
    scores = [duel_of(sheet, sheet, strategy, temper, seed).score() for seed in seeds]
    return 1 - sum(scores) / len(scores)


def party_of(presets, spent=False, seed=0):
    match = Match(seed)
    for code in presets:
        match.add(HEROES, PRESETS[code], spent=spent)
    return match


def party_score(presets, spent, power, seeds):
    """Against one villain of that Power, with the box playing both sides."""
    total = 0
    for seed in seeds:
        match = party_of(presets, spent, seed)
        match.do(creation.add_villain, "Vex", power, "cunning")
        match.lineup.append((match.state.roster("clash")[-1], FOES))
        total += match.score()
    return total / len(seeds)
