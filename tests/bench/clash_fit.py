"""Measures the fair villain for each party of presets: python -m tests.bench.clash_fit

It starts from shared_rules/clash/fair_powers.py and rewrites it, after about 800,000 fights. Run it
after a change to the presets, the rules or the box's player. The benchmark uses none of its seeds.
"""

import functools
import itertools
import textwrap
from pathlib import Path

from shared_rules.clash import balance, fair_powers
from shared_rules.clash.creation import TIRED
from shared_rules.clash.sheets import HIGHEST
from tests.bench.clash_fairness import RANGE, Tally
from tests.rules.clash_matches import PARTIES, PRESETS, party_of

HEAD = '''\
"""The fair villain for each party of presets, as measured by tests/bench/clash_fit.py.

"04=F,S" says that against presets 0 and 4, it has Power F if they are fresh, and S if they have
no boosts left. 0 is the tired villain. It is one text, since that takes the least of the heap.
"""

FAIR_POWERS = (
'''
SEEDS = (f"fit {number}" for number in itertools.count())
MOST = 2000  # fights at one Power
EVEN_ENOUGH = 10  # points from 50%
REACHES = (2, 7)  # in Power. The score does not always fall as Power rises, so it looks around.


def fit(party, spent, power):
    """Walks from that Power until the score crosses 50%, and takes the evenest thereabouts."""
    tally = functools.cache(lambda power: Tally(party, spent, power, SEEDS))
    step = tally(power).step
    while tally(power).step == step and TIRED <= power + step <= HIGHEST:
        power += step
    for reach in REACHES:
        near = range(max(TIRED, power - reach), min(HIGHEST, power + reach) + 1)
        best = evenest(near, tally)
        if at_worst(tally(best)) <= RANGE:
            return best
    if tally(best).gap <= RANGE:
        return best
    # Nothing is in range, so it takes the nearer side of a jump, if there is one.
    jumps = [low for low in near[:-1] if tally(low).step != tally(low + 1).step]
    return evenest(sorted({*jumps, *(low + 1 for low in jumps)}) or near, tally)


def evenest(powers, tally):
    """Plays on only at the Powers that might yet be the nearest to 50%."""
    while True:
        best = min(powers, key=lambda power: tally(power).gap)
        bound = at_worst(tally(best))
        rivals = [one for one in map(tally, powers) if one.gap - 3 * one.error < bound]
        unfinished = [one for one in rivals if one.fights < MOST]
        if bound <= EVEN_ENOUGH or len(rivals) == 1 or not unfinished:
            return best
        for one in unfinished:
            one.play()


def at_worst(tally):
    return tally.gap + 2 * tally.error


def main():
    entries = []
    for party in PARTIES:
        key = "".join(str(list(PRESETS).index(code)) for code in party)
        fresh, spent = (
            fit(party, one, balance.fair_power(party_of(party, one).state)) for one in (False, True)
        )
        entries.append(f"{key}={fresh},{spent}")
        print(entries[-1], flush=True)
    lines = [f'    " {line}"\n' for line in textwrap.wrap(" ".join(entries), 92)]
    Path(fair_powers.__file__).write_text(HEAD + "".join(lines) + ")\n", "utf-8")


if __name__ == "__main__":
    main()
