"""The box's player and its offers, on the rules alone. tests/bench has the long runs."""

import random

import pytest

from shared_rules.clash import balance, creation, duel, ready
from shared_rules.clash.fighters import FOES, HEROES
from shared_rules.clash.player import bidding
from shared_rules.clash.sheets import TEMPERS
from shared_rules.core.table import Refusal
from tests.rules.clash_fight import at_turn_2, three
from tests.rules.clash_matches import (
    PARTIES,
    PRESETS,
    STRATEGIES,
    WARRIORS,
    AlwaysDodge,
    Match,
    duel_of,
    party_of,
    party_score,
    villain_score,
)

STRIKER = PRESETS["striker"]


def test_the_cunning_villain_beats_the_plain_strategies():
    scores = [
        [villain_score(preset, strategy, range(5000, 5004)) for preset in WARRIORS]
        for strategy in STRATEGIES.values()
    ]
    assert min(map(sum, scores)) / len(WARRIORS) >= 0.5
    assert sum(map(sum, scores)) / len(WARRIORS) / len(STRATEGIES) >= 0.65


def test_with_any_cast_it_keeps_to_the_rules_and_uses_them_all():
    kinds, specials = set(), set()
    for seed in range(25):
        chance, match = random.Random(seed), Match(seed)
        match.state.world.meet = seed % 3 > 0
        for side in (HEROES, FOES):
            for _ in range(chance.randint(1, 4)):
                stats = [chance.choice((1, 2, 5, 9, 30, 99)) for _ in range(4)]
                sheet = (
                    chance.choice(("warrior", "support")),
                    stats,
                    creation.SPECIALS[seed % 5 :][:2],
                )
                match.add(side, sheet, chance.choice(TEMPERS))
        match.score()
        kinds |= {record.kind for record in match.records}
        specials |= {row[6] for one in match.records for row in one.facts.get("allocations", ())}
    assert kinds >= {"augment", "assist", "announcement", "dodge", "duel_end"}
    assert len(specials) > 3


def first_bids(temper):
    bids = []
    for seed in range(40):
        match = duel_of(STRIKER, STRIKER, AlwaysDodge, temper, seed)
        match.do(duel.start, match.lineup)
        match.play_turn()
        (reveal,) = [one for one in match.records if one.kind == "reveal"]
        bids.append(reveal.facts["allocations"])
    return bids


def test_its_bids_are_mixed_and_its_tempers_differ():
    cunning = first_bids("cunning")
    assert len(set(cunning)) >= 3 and max(map(cunning.count, cunning)) <= 30
    attacks = {one: sum(bool(bid and bid[0][5]) for bid in first_bids(one)) for one in TEMPERS}
    assert attacks["patient"] < attacks["cunning"] < attacks["reckless"]
    assert attacks["reckless"] >= 2 * attacks["patient"]


def test_it_flips_as_many_coins_whatever_it_chooses():
    counts = set()
    for seed in range(20):
        match, flips = duel_of(STRIKER, STRIKER, seed=seed), []
        match.do(duel.start, match.lineup)
        bidding.choose(
            match.state, match.lineup[1][0], lambda m=match, f=flips: f.append(0) or m.flip()
        )
        counts.add(len(flips))
    assert len(counts) == 1


def test_every_party_of_presets_has_offers_in_order_and_lower_ones_when_spent():
    for party in PARTIES:
        easy, fair, hard = balance.villain_powers(party_of(party).state)
        assert easy < fair < hard
        assert balance.fair_power(party_of(party, spent=True).state) < fair


@pytest.mark.parametrize("party", [("striker", "friend"), ("guardian", "titan")])
def test_a_party_mostly_beats_easy_and_loses_to_hard(party):
    easy, _, hard = balance.villain_powers(party_of(party).state)
    assert party_score(party, False, easy, range(8)) >= 0.7
    assert party_score(party, False, hard, range(8)) <= 0.3


def test_a_party_weaker_than_any_fresh_villain_is_offered_a_tired_one():
    match = party_of(("friend",), spent=True)
    assert balance.villain_powers(match.state) == (creation.TIRED, creation.TIRED, 1)
    wins = [party_score(("friend",), True, creation.TIRED, [seed]) == 1 for seed in range(40)]
    assert 0.3 <= sum(wins) / len(wins) <= 0.7
    match.state.roster("clash")[0].power = 8
    assert balance.fair_power(match.state) > 1


def test_the_offer_follows_what_the_party_has_left():
    match = party_of(("striker", "titan", "friend"))
    kai, _, oda = match.state.roster("clash")
    powers = [balance.fair_power(match.state)]
    for who, field, value in ((oda, "assisted", 20), (kai, "used", 25), (kai, "lost_power", 6)):
        setattr(who, field, value)
        powers.append(balance.fair_power(match.state))
    assert powers == sorted(set(powers), reverse=True)
    assert balance.fair_power(party_of(("titan",) * 6).state) > powers[0]


def test_a_build_that_breaks_the_game_is_known_and_a_table_can_cap_it():
    assert balance.breaks_the_game("warrior", (1, 1, 17, 1))
    assert not any(balance.breaks_the_game(role, stats) for role, stats, _ in PRESETS.values())
    game = three()
    game.world.stat_cap = 8
    with game.stops(Refusal, "above 8"):
        game.do(creation.add_character, "Mira", "warrior", (1, 1, 17, 1))
    game.do(creation.add_villain, "Zhul", 17)
    for code, sheet in PRESETS.items():
        game.do(creation.add_character, code, *sheet)


def test_ready_bids_pay_for_a_field_and_shrink_to_fit():
    _, kai, _, vex = at_turn_2()
    vex.field, kai.announced = 3, 2
    assert ready.all_in(kai, vex) == (15, 0, 3, 2, vex.handle, 0)
    assert ready.guard(kai, vex).field == 2
    kai.pool = 8
    assert ready.again(kai, vex, (0, 9, 1, 3, 0, 0, "Comet")) == (2, 1, 3, 2, vex.handle, 0)
