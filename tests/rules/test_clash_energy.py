"""Characters and their energy: C1 to C11."""

import pytest

from shared_rules.clash import (
    allocating,
    corrections,
    creation,
    declaring,
    downtime,
    duel,
    resolution,
    sheets,
    stored,
)
from shared_rules.clash.fighters import assist_left, room
from shared_rules.core import campaign
from shared_rules.core.table import Impossible, Refusal
from tests.rules.clash_fight import COMET, at_turn_2, numbers_of, plan, stats, three

game = pytest.fixture(three, name="game")
fight = pytest.fixture(at_turn_2, name="fight")


def test_c1_a_hero_spreads_20_points_and_the_gm_any_up_to_99(game):
    for numbers in ((5, 5, 5, 6), (5, 5, 5, 4), (0, 5, 10, 5)):
        with pytest.raises(Refusal):
            game.do(creation.add_character, "Mira", "warrior", numbers)
    game.do(creation.add_character, "Mira", "warrior", (1, 1, 17, 1))
    game.do(creation.add_villain, "Zhul", 99)
    with game.stops(Refusal, "from 1 to 99"):
        game.do(creation.add_villain, "Nyx", 100)
    assert [one.name for one in game.state.roster("clash")][2::2] == ["Mira", "Zhul"]


def test_c1_the_presets_are_legal_and_no_warrior_is_lopsided(game):
    for title, role, numbers, specials in creation.PRESETS:
        game.do(creation.add_character, title, role, numbers, specials)
        assert role == "support" or (2 <= min(numbers) <= max(numbers) <= 7 and numbers[2] >= 5)


def test_c2_energy_and_assist_come_from_the_undamaged_sheet(game):
    game.oda.lost_compassion = game.kai.lost_power = 3
    assert (sheets.energy(game.kai), sheets.assist(game.kai)) == (30, 0)
    assert (sheets.energy(game.oda), sheets.assist(game.oda)) == (4, 20)


@pytest.mark.parametrize("specials", [(COMET,) * 3, (("Big", 2, 1, 0),), (("Odd", 3, -1, 0),)])
def test_c3_two_specials_of_two_points(game, specials):
    with game.stops(Refusal, "special"):
        game.do(creation.add_character, "Mira", "warrior", (5, 5, 5, 5), specials)


def test_c3_a_special_needs_an_attack_and_works_once_a_fight(fight):
    game, kai, _, vex = fight
    assert not allocating.is_allowed(game.state, kai, plan(vex, special=1))
    game.turn({kai: plan(vex, 1, special=1)})
    assert stats(vex)[2] == 6
    assert stored.unused_specials(kai) == [2]
    assert not allocating.is_allowed(game.state, kai, plan(vex, 1, special=1))
    game.do(duel.leave, kai, "fled")
    game.do(duel.join, kai, 1)
    assert stored.unused_specials(kai) == [2]
    game.do(duel.end)
    assert stored.unused_specials(kai) == [1, 2]


def test_c4_advancing_raises_a_stat_and_what_follows_from_it(game):
    game.do(downtime.advance, game.oda, "power")
    assert (sheets.energy(game.oda), sheets.assist(game.oda)) == (6, 21)
    assert game.told == "Oda advanced to Power 3."
    game.vex.power = 99
    with pytest.raises(Impossible):
        game.do(downtime.advance, game.vex, "power")


def test_c5_damage_trims_the_pool_but_not_what_was_allocated(fight):
    game, kai, _, vex = fight
    game.turn({vex: plan(kai, 3, speed=1), kai: plan(vex, 5, field=4)})
    assert numbers_of(kai) == (3, 6, 9, 4)
    assert stats(vex)[2] == 4


def test_c5_the_pool_ends_with_the_fight_and_used_does_not(fight):
    game, kai, _, vex = fight
    game.turn({kai: plan(vex, 2)})
    game.do(duel.end)
    assert (kai.pool, kai.used, room(kai)) == (0, 2, 28)


def test_c6_powering_up_adds_current_power_within_the_limit(game):
    kai = game.kai
    kai.lost_power, kai.used = 2, 10
    game.start([kai], [game.vex])
    pools = [kai.pool]
    for _ in range(3):
        game.turn()
        pools.append(kai.pool)
    assert pools == [4, 8, 10, 10]


def test_c7_a_rest_restores_energy_and_stats_but_no_augment(fight):
    game, kai, _, vex = fight
    game.do(declaring.augment, kai, "brave")
    game.turn({vex: plan(kai, 2), kai: plan(field=9)})
    with pytest.raises(Impossible):
        game.do(downtime.rest)
    game.do(duel.end)
    game.do(downtime.rest)
    assert (stats(kai), kai.used, vex.used, kai.augmented) == ((6, 2, 6, 6), 0, 0, ("brave",))


def test_c8_one_augment_a_turn_and_each_stat_once_a_session(fight):
    game, kai, _, _ = fight
    kai.lost_brave = 2
    game.do(declaring.augment, kai, "brave")
    assert kai.boost == 4
    with game.stops(Refusal, "this turn"):
        game.do(declaring.augment, kai, "compassion")
    game.turn()
    with game.stops(Refusal, "this session"):
        game.do(declaring.augment, kai, "brave")
    game.do(declaring.augment, kai, "brave", overrule=True)
    assert "overruled" in game.told


def test_c9_only_the_stat_and_the_points_limit_an_assist(fight):
    game, kai, oda, vex = fight
    with game.stops(Refusal, "Brave 5"):
        game.do(declaring.assist, oda, kai, "brave", 6)
    for giver, target in ((oda, oda), (kai, oda)):
        with pytest.raises(Impossible):
            game.do(declaring.assist, giver, target, "brave", 1)
    oda.assisted = 4
    for stat, energy in (("compassion", 5), ("compassion", 3), ("brave", 4)):
        game.do(declaring.assist, oda, kai, stat, energy)
    with game.stops(Refusal, "4 Assist"):
        game.do(declaring.assist, oda, kai, "inventiveness", 5)
    assert kai.boost == 12
    game.turn({oda: plan(vex, 2)})
    assert stats(vex)[2] == 7


def test_c10_boost_goes_first_is_outside_the_limit_and_lapses(fight):
    game, kai, _, _ = fight
    kai.pool = 30
    game.do(declaring.augment, kai, "brave")
    game.turn({kai: plan(field=4)})
    assert (kai.pool, kai.used, kai.boost) == (30, 0, 0)
    game.do(declaring.augment, kai, "inventiveness")
    game.turn({kai: plan(field=36)})
    assert (kai.pool, kai.used) == (0, 30)


def test_c10_after_the_declarations_boost_is_only_for_a_dodge(fight):
    game, kai, oda, vex = fight
    game.reveal({vex: plan(kai, 5)})
    with pytest.raises(Impossible):
        game.do(declaring.augment, kai, "brave")
    game.do(resolution.resolve)
    with pytest.raises(Impossible):
        game.do(declaring.augment, vex, "brave")
    game.do(declaring.assist, oda, kai, "brave", 5)
    game.resolve({kai: [5]})
    assert numbers_of(kai) == (6, 20, 0, 0)  # and the dodge cost the power-up


def test_c11_a_new_session_refills_augments_and_assist_only(fight):
    game, kai, oda, vex = fight
    game.do(declaring.augment, kai, "brave")
    game.do(declaring.assist, oda, kai, "brave", 3)
    game.turn({vex: plan(kai, 1)})
    game.do(campaign.new_session)
    assert (kai.augmented, assist_left(oda), stats(kai), vex.used) == ((), 20, (5, 2, 5, 6), 1)


def test_c9_the_cap_is_on_all_that_goes_through_a_stat_in_a_turn(fight):
    game, kai, oda, vex = fight
    for _ in range(2):
        game.do(declaring.assist, oda, kai, "power", 1)
        game.do(declaring.assist, oda, vex, "power", 1)
        game.do(duel.leave, oda, "fled")
        game.do(duel.join, oda, 1)
        with game.stops(Refusal, "Power 2, and has given 2"):
            game.do(declaring.assist, oda, kai, "power", 1)
        game.turn()


def test_c9_a_support_who_has_given_all_that_they_can_is_not_called_on(fight):
    game, kai, oda, _ = fight
    oda.lost_compassion = 7
    for stat, energy in (("brave", 5), ("compassion", 1), ("power", 2), ("inventiveness", 5)):
        assert declaring.supports(game.state, kai) == [oda]
        game.do(declaring.assist, oda, kai, stat, energy)
    assert declaring.supports(game.state, kai) == []


def test_c16_a_newcomer_in_a_supports_place_has_nothing_at_stake(fight):
    game, kai, oda, vex = fight
    game.do(declaring.assist, oda, kai, "brave", 1)
    game.do(duel.leave, oda, "fled")
    game.do(campaign.remove, oda)
    mira = game.person("Mira")
    game.do(duel.join, mira, 1)
    game.turn({vex: plan(kai, 2)})
    assert (stats(kai)[2], stats(mira)) == (4, (6, 2, 6, 6))


@pytest.mark.parametrize(("fired", "unused"), [(1, [1]), (2, [])])
def test_c3_a_special_that_moves_up_is_as_used_as_it_was(fight, fired, unused):
    game, kai, _, _ = fight
    kai.fired = fired
    game.do(corrections.change, kai, "specials", kai.specials[1:])
    assert stored.unused_specials(kai) == unused


def test_c3_a_special_that_comes_after_both_have_gone_is_unused(fight):
    game, kai, _, _ = fight
    kai.fired, specials = 2, kai.specials
    game.do(corrections.change, kai, "specials", ())
    game.do(corrections.change, kai, "specials", specials[:1])
    assert stored.unused_specials(kai) == [1]
