"""Each party of one to four presets against the villains on offer, with the box playing both sides.

A stall is half. A case plays on until it is plainly inside 30 to 70%, or plainly the nearer side of
a jump over that range from one Power to the next. The closest get 2,000 fights at each Power.
"""

import itertools
import math
from statistics import mean

from shared_rules.clash import balance
from shared_rules.clash.creation import TIRED
from shared_rules.clash.sheets import HIGHEST
from tests.bench.report import Figure, fresh_seed
from tests.rules.clash_matches import PARTIES, party_of, party_score

BATCH, AT_THE_ENDS = 30, 3  # fights
CLOSE, MOST = 300, 2000  # fights: after which the next Power is played too, and in all
RANGE = 20  # points, on either side of 50%
IN_RANGE, JUMP = "win 30 to 70%", "the nearer side of a jump"
LEVEL, MISSED = "a jump with sides too level to tell", "missed"


class Tally:
    """One party's fights against one Power. Its figures are percentages."""

    def __init__(self, party, spent, power, seeds):
        self.case, self.seeds, self.scores = (party, spent, power), seeds, []
        self.play()

    def play(self):
        batch = itertools.islice(self.seeds, BATCH)
        self.scores += [100 * party_score(*self.case, [seed]) for seed in batch]
        self.fights = len(self.scores)
        self.score = sum(self.scores) / self.fights
        self.gap = abs(self.score - 50)
        self.step = 1 if self.score > 50 else -1  # in Power, towards an even fight
        # A win and a loss are added, so that a short run of one result does not look certain.
        spread = math.dist([*self.scores, 0, 100], [self.score] * (self.fights + 2))
        self.error = spread / self.fights

    def is_in_range(self):
        return self.gap + 2 * self.error <= RANGE

    def __str__(self):
        return f"{self.score:.1f}% of {self.fights} at {self.case[-1]}"


def judge(party, spent, power, seeds):
    """The party's score against that Power, and what to make of it."""
    fair = Tally(party, spent, power, seeds)
    while fair.fights < CLOSE and not fair.is_in_range():
        fair.play()
    if fair.is_in_range():
        return fair.score, IN_RANGE
    other = Tally(party, spent, min(max(TIRED, power + fair.step), HIGHEST), seeds)
    while fair.fights < MOST and not (fair.is_in_range() or lead_of(fair, other) >= 2):
        min(fair, other, key=lambda one: one.fights).play()
    verdict = verdict_on(fair, other)
    if verdict != IN_RANGE:
        print(f"  {verdict}: {' '.join(party)}, {spent=}: {fair}, {other}", flush=True)
    return fair.score, verdict


def lead_of(fair, other):
    """By how many standard errors it is the nearer side of a jump, if there is one."""
    if other.step == fair.step:
        return -math.inf
    return (other.gap - fair.gap) / math.hypot(fair.error, other.error)


def verdict_on(fair, other):
    if fair.gap <= RANGE:
        return IN_RANGE
    if lead_of(fair, other) >= 2:
        return JUMP
    return LEVEL if other.gap > RANGE and lead_of(fair, other) > -3 else MISSED


def measure():
    seeds, rows = itertools.count(fresh_seed()), []
    for party, spent in itertools.product(PARTIES, (False, True)):
        easy, fair, hard = balance.villain_powers(party_of(party, spent).state)
        ends = [
            100 * party_score(party, spent, power, list(itertools.islice(seeds, AT_THE_ENDS)))
            for power in (easy, hard)
        ]
        rows.append((*ends, *judge(party, spent, fair, seeds)))
    easy, hard, fair, verdicts = zip(*rows, strict=True)
    for verdict, most in {IN_RANGE: None, JUMP: None, LEVEL: None, MISSED: 0}.items():
        yield Figure(f"of {len(rows)}: {verdict}", verdicts.count(verdict), "", at_most=most)
    yield Figure("mean against easy", mean(easy), "%", at_least=75)
    yield Figure("mean against fair", mean(fair), "%", at_least=30, at_most=70)
    yield Figure("mean against hard", mean(hard), "%", at_most=25)
