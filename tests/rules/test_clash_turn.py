"""A turn, and the end of a fight: C12 to C20."""

from collections import Counter

import pytest

from shared_rules.clash import (
    allocating,
    corrections,
    creation,
    declaring,
    duel,
    figures,
    resolution,
)
from shared_rules.clash.fighters import out_by
from shared_rules.clash.stored import pairs_in
from shared_rules.core import campaign
from shared_rules.core.table import Impossible, Refusal
from tests.rules.clash_fight import (
    at_turn_2,
    numbers_of,
    plan,
    stats,
)

fight = pytest.fixture(at_turn_2, name="fight")

WHY_OUT = {
    "power": "helpless",
    "brave": "terrified",
    "compassion": "past caring",
    "inventiveness": "out of ideas",
}


def test_c12_two_can_fell_each_other(fight):
    game, kai, oda, vex = fight
    game.world.meet = False
    game.do(duel.leave, oda, "fled")
    game.turn({kai: plan(vex, 9), vex: plan(kai, 6)})
    assert game.facts("duel_end")[0]["outcome"] == "draw"


@pytest.mark.parametrize(("speed", "second"), [(0, "stopped"), (1, "passed")])
def test_c12_a_wave_faces_the_field_that_stood_when_it_began(fight, speed, second):
    game, kai, oda, vex = fight
    vex.field = 4
    game.turn({kai: plan(vex, 5, speed), oda: plan(vex, 2)})
    assert game.outcomes() == ["destroyed", second]


@pytest.mark.parametrize(
    ("meet", "speed", "powers"), [(True, 0, (6, 7)), (True, 1, (3, 4)), (False, 0, (3, 4))]
)
def test_c13_equal_speeds_meet(fight, meet, speed, powers):
    game, kai, _, vex = fight
    game.world.meet = meet
    game.turn({kai: plan(vex, 5, speed), vex: plan(kai, 3)})
    assert (stats(kai)[2], stats(vex)[2]) == powers


def test_c13_only_attacks_at_each_other_meet_and_no_damage_does_nothing(fight):
    game, kai, oda, vex = fight
    vex.field = 1
    game.turn({kai: plan(vex, 0, penetration=9), oda: plan(vex, 1, 0, 1), vex: plan(kai, 3)})
    assert game.outcomes() == ["spent", "passed", "passed"]
    assert (stats(kai)[2], stats(vex)[2], vex.field) == (3, 8, 1)


@pytest.mark.parametrize(
    ("damage", "penetration", "power", "field"),
    [(3, 5, 6, 5), (1, 4, 9, 5), (5, 0, 9, 5), (2, 4, 9, 0), (20, 0, 9, 0)],
)
def test_c14_against_a_field_of_5(fight, damage, penetration, power, field):
    game, kai, _, vex = fight
    vex.field = 5
    game.turn({kai: plan(vex, damage, 0, penetration)})
    assert (stats(vex)[2], vex.field) == (power, field)


def test_c15_a_dodge_takes_boost_pool_field_speed_penetration_then_damage(fight):
    game, kai, _, vex = fight
    kai.pool = 12
    game.reveal({kai: plan(vex, 3, 2, 2, field=3), vex: plan(kai, 12, 8)})
    game.do(resolution.resolve)
    game.do(declaring.augment, kai, "compassion")
    assert resolution.cost(kai, 8) == (2, 2, 3, 1, 0, 0)
    with pytest.raises(Impossible):
        game.do(resolution.dodge, kai, 13)
    assert game.do(resolution.dodge, kai, 12)["paid"] == (2, 2, 3, 2, 2, 1)
    game.resolve()
    assert (numbers_of(kai), stats(vex)[2]) == ((6, 0, 12, 0), 7)


def test_c15_one_prompt_for_a_wave_and_a_slowed_attack_takes_its_new_place(fight):
    game, kai, oda, vex = fight
    vex.pool = 7
    game.turn({kai: plan(vex, 4, 5), vex: plan(kai, 3, 4), oda: plan(vex, 1, 1)}, {vex: [4]})
    assert [(wave["speed"], len(wave["attacks"])) for wave in game.facts("wave")] == [
        (5, 1),
        (1, 1),
        (0, 1),
    ]
    oda.pool = 1
    game.reveal({kai: plan(vex, 2), oda: plan(vex, 1)})
    game.do(resolution.resolve)
    assert (resolution.dodger(game.state), vex.incoming) == (vex, 3)


def test_c15_an_emptied_attack_is_off_and_its_special_is_kept(fight):
    game, kai, _, vex = fight
    kai.pool = 2
    game.reveal({kai: plan(vex, 2, special=1), vex: plan(kai, 4, 1)})
    game.do(resolution.resolve)
    assert sum(resolution.reserves(kai)) == 2
    game.resolve({kai: [2]})
    assert (stats(kai)[2], stats(vex)[2], kai.fired) == (4, 9, 0)


def test_c16_a_hit_also_comes_off_each_stat_at_stake_once(fight):
    game, kai, oda, vex = fight
    game.do(declaring.augment, kai, "inventiveness")
    for stat in ("compassion", "compassion", "brave"):
        game.do(declaring.assist, oda, kai, stat, 1)
    game.turn({vex: plan(kai, 4)}, {kai: [1]})
    assert (stats(kai), stats(oda)) == ((6, 2, 3, 3), (2, 5, 2, 5))
    game.turn({vex: plan(kai, 1)})
    assert (stats(kai), stats(oda)) == ((6, 2, 2, 3), (2, 5, 2, 5))


def test_c16_no_stat_goes_below_0(fight):
    game, kai, _, vex = fight
    game.do(declaring.augment, kai, "compassion")
    game.turn({vex: plan(kai, 20)})
    assert (kai.lost_compassion, kai.lost_power) == (2, 6)


def test_c16_a_support_who_flees_still_shares_the_blow_but_a_stranger_does_not(fight):
    game, kai, oda, vex = fight
    game.do(declaring.assist, oda, kai, "brave", 1)
    game.do(duel.leave, oda, "fled")
    game.reveal({vex: plan(kai, 2)})
    game.resolve(until=lambda: kai.dodged >= 0)
    assert (oda.handle, "brave", 3) in game.look(resolution.resolve).facts["stats"]
    game.do(campaign.remove, oda)
    game.do(creation.add_villain, "Nyx", 5)
    game.resolve()
    nyx = game.state.character(oda.handle)
    assert (nyx.name, stats(nyx)) == ("Nyx", (4, 4, 5, 4))


@pytest.mark.parametrize("stat", WHY_OUT)
def test_c17_any_stat_at_0_puts_a_fighter_out(fight, stat):
    game, kai, oda, vex = fight
    setattr(oda, stat, 2)
    oda.field = 1
    game.do(declaring.assist, oda, kai, stat, 2)
    game.reveal({vex: plan(kai, 2, 1), oda: plan(vex, 1, field=1)})
    game.resolve(until=lambda: out_by(oda))
    assert f"Oda was out, {WHY_OUT[stat]}" in game.told
    assert (oda.field, oda.rising, oda.attack, kai.boost) == (0, 0, (), 2)
    assert not declaring.supports(game.state, kai)


def test_c17_their_own_special_is_kept_and_one_aimed_at_them_is_wasted(fight):
    game, kai, _, vex = fight
    nyx = game.person("Nyx", npc=True)
    game.do(duel.join, nyx, 2)
    game.turn()
    nyx.pool = 9
    game.turn({nyx: plan(kai, 6, 3), vex: plan(kai, 1, special=1), kai: plan(vex, 9, special=1)})
    assert game.outcomes()[-1] == "wasted"
    assert (kai.fired, vex.fired, stats(vex)[2]) == (0, 1, 9)


def test_c18_a_field_rises_after_the_attacks_adds_up_and_stands(fight):
    game, kai, _, vex = fight
    game.turn({kai: plan(field=3), vex: plan(kai, 1)})
    assert stats(kai)[2] == 5
    game.turn({kai: plan(field=2)})
    game.turn()
    assert kai.field == 5
    game.do(duel.end)
    assert kai.field == 0


@pytest.mark.parametrize(("strength", "refused", "rises"), [(None, (0,), 4), (3, (0, 2, 4), 5)])
def test_c19_an_announcement_binds_and_adds(fight, strength, refused, rises):
    game, kai, _, _ = fight
    with game.stops(Impossible, "20 energy"):
        game.do(declaring.announce, kai, 21)
    game.do(declaring.announce, kai, strength)
    with pytest.raises(Impossible):
        game.do(declaring.announce, kai, 3)
    assert not any(allocating.is_allowed(game.state, kai, plan(field=one)) for one in refused)
    game.turn({kai: plan(field=3)})
    assert kai.field == rises
    with game.stops(Refusal, "standing field"):
        game.do(declaring.announce, kai, 1)


@pytest.mark.parametrize(("dodged", "field"), [(2, 3), (3, 0)])
def test_c19_the_bonus_goes_with_the_last_of_the_energy(fight, dodged, field):
    game, kai, _, vex = fight
    kai.pool = 3
    game.do(declaring.announce, kai, 3)
    game.turn({kai: plan(field=3), vex: plan(kai, 3)}, {kai: [dodged]})
    assert kai.field == field


def test_c20_the_fight_ends_after_the_wave_that_decides_it(fight):
    game, kai, oda, vex = fight
    game.turn({kai: plan(vex, 9, 1), oda: plan(vex, 1)})
    assert (game.told, len(game.facts("wave"))) == ("Kai and Oda won after turn 2.", 1)
    assert not any(one.seat for one in game.state.present("clash"))


def test_c20_fleeing_and_yielding_belong_to_step_1(fight):
    game, kai, _, vex = fight
    game.reveal()
    with pytest.raises(Impossible):
        game.do(duel.leave, kai, "fled")
    game.resolve()
    game.do(duel.leave, vex, "yielded")
    assert game.do(duel.end)["outcome"] == "won"


def test_c20_two_turns_without_change_are_a_standoff(fight):
    game, kai, oda, vex = fight
    kai.pool, oda.pool, vex.pool = 30, 4, 44
    offers = []
    for _ in range(3):
        game.turn()
        offers.append(duel.is_standoff(game.state))
    assert offers == [False, False, True]
    assert game.look(duel.end).facts["outcome"] == "standoff"
    game.do(declaring.augment, kai, "brave")
    game.turn()
    assert game.do(duel.end)["outcome"] == "ended"


def test_a_latecomer_spends_a_turn_powering_up(fight):
    game, _, _, vex = fight
    mira = game.person("Mira")
    game.do(duel.join, mira, 1)
    assert mira not in allocating.holders(game.state)
    game.turn({vex: plan(mira, 2)})
    assert numbers_of(mira) == (4, 4, 0, 0)
    assert mira in allocating.holders(game.state)


def test_a_correction_keeps_the_limits_and_is_told(fight):
    game, kai, _, _ = fight
    game.do(declaring.announce, kai, 20)
    game.do(corrections.correct, kai, "power", 2)
    assert (game.told, kai.pool, kai.announced) == ("The GM corrected Kai's Power to 2.", 10, 0)
    game.do(allocating.begin, 1)
    with game.stops(Impossible, "Restart"):
        game.do(corrections.correct, kai, "pool", 1)


def test_the_figures_count_energy_where_it_went_in_the_end(fight):
    game, kai, _, vex = fight
    kai.pool = 9
    game.turn({vex: plan(kai, 5, 2), kai: plan(vex, 6, 1)}, {kai: [4]})
    spent = Counter()
    for who, use, energy in (row for record in game.records for row in figures.spending(record)):
        spent[use] += energy if who == kai.handle else 0
    assert +spent == {"damage": 5, "dodge": 4}
    powers = [dict(pairs_in(record.facts.get("power", ()))) for record in game.records]
    assert [power[vex.handle] for power in powers if power] == [9, 4]
