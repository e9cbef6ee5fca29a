"""The cunning villain against five plain strategies, in mirror matches, with a stall as half.

It also plays each preset Warrior against the others. The seeds are new in each run, unless
ZIPBOX_SEED is set.
"""

from statistics import mean

from tests.bench.report import Figure, fresh_seed
from tests.rules.clash_matches import PRESETS, STRATEGIES, WARRIORS, duel_of, villain_score

MATCHES = 100


def measure():
    first = fresh_seed()
    seeds, scores = range(first, first + MATCHES), []
    for preset in WARRIORS:
        for name, strategy in STRATEGIES.items():
            scores.append(100 * villain_score(preset, strategy, seeds))
            yield Figure(f"{preset}, against {name}", scores[-1], "%", at_least=50)
    yield Figure("over all", mean(scores), "%", at_least=65)
    against = {}
    for at, one in enumerate(WARRIORS):
        for other in WARRIORS[:at]:
            score = mean(duel_of(PRESETS[one], PRESETS[other], seed=seed).score() for seed in seeds)
            against[one, other], against[other, one] = score, 1 - score
    for one in WARRIORS:
        score, other = max((against[one, other], other) for other in WARRIORS if other != one)
        yield Figure(f"{one}'s best match, against {other}", 100 * score, "%", at_least=50)
