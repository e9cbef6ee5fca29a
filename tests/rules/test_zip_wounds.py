import pytest

from shared_rules.core.table import Impossible, Refusal
from shared_rules.zip import clock, healing, wounds
from shared_rules.zip.combat import AttackPlan, attack
from shared_rules.zip.conditions import condition, is_up
from tests.rules.game import Game


def shoot(game, target, weapon="rifle"):
    aim = AttackPlan(game.world, game.add("Sniper", weapon=weapon), target)
    return game.do(attack, aim, coins="H")


def test_z18_the_gms_damage_is_final():
    game = Game(heroes_survive=True)
    bron = game.add("Bron", armor="mail", shield=True)
    game.do(wounds.harm, bron, 5)
    assert game.told == "Bron took 5 damage; Bron is dead."


def test_z19_damage_adds_up_to_unconscious_then_dead():
    game = Game()
    bron = game.add("Bron")
    seen = [game.do(wounds.harm, bron, 1)["condition"] for _ in range(5)]
    assert seen == ["wounded", "wounded", "wounded", "dying", "dead"]


def test_z19_one_hit_can_skip_unconsciousness_and_wounds_hinder_nothing():
    game = Game()
    bron = game.add("Bron", damage=3)
    assert AttackPlan(game.world, bron, game.add("B")).level == "average"
    assert shoot(game, bron, "pistol")["condition"] == "dead"


def test_z20_a_bandage_stops_the_dying_and_heals_nothing():
    game = Game()
    bron = game.add("Bron", damage=4)
    game.do(healing.bandage, bron, game.add("Isa"))
    assert (condition(bron), bron.damage, is_up(bron)) == ("bandaged", 4, False)
    with pytest.raises(Impossible, match="not_dying"):
        game.do(healing.bandage, bron)


def test_z20_they_wake_when_damage_drops_and_new_damage_undoes_the_bandage():
    game = Game()
    bron = game.add("Bron", damage=4, bandaged=True)
    game.do(wounds.heal, bron, 1)
    assert is_up(bron)
    assert game.do(wounds.harm, bron, 1)["condition"] == "dying"


def test_z20_the_dying_die_only_when_the_gm_says():
    game = Game()
    one, two, three = (game.add(name, damage=4) for name in "ABC")
    game.do(clock.advance, 60, lost=[one], bandaged=[two])
    assert [condition(who) for who in (one, two, three)] == ["dead", "bandaged", "dying"]
    assert game.told == "An hour passed, to Day 1, 09:00; A died; B was bandaged."
    game.do(wounds.die, three)
    assert condition(three) == "dead"


@pytest.mark.parametrize(("coin", "left"), [("H", 1), ("T", 2)])
def test_z21_a_medic_has_one_try_until_the_patient_is_hurt_again(coin, left):
    game = Game()
    doc, bron = game.add("Doc", specialization="medic"), game.add("Bron", damage=2)
    assert game.do(healing.first_aid, doc, bron, coins=coin)["level"] == "average"
    assert bron.damage == left
    with pytest.raises(Refusal, match="treated"):
        game.do(healing.first_aid, doc, bron, coins="H")
    game.do(wounds.harm, bron, 1)
    game.do(healing.first_aid, doc, bron, coins="H")
    assert bron.damage == left


def test_z21_only_a_medic_and_only_someone_else_alive():
    game = Game()
    doc = game.add("Doc", specialization="medic", damage=1)
    bron, corpse = game.add("Bron", damage=1), game.add("Tam", damage=5)
    for medic, patient, why in (
        (doc, doc, "self_healing"),
        (doc, corpse, "dead"),
        (bron, doc, "no_medic"),
    ):
        with pytest.raises(Refusal, match=why):
            game.do(healing.first_aid, medic, patient, coins="H")


def test_z22_rest_heals_the_living_by_what_the_gm_says():
    game = Game()
    party = [
        game.add(name, damage=damage) for name, damage in zip("ABCD", (0, 1, 4, 5), strict=True)
    ]
    assert clock.REST_A_NIGHT == 1
    game.do(clock.advance, clock.night(22 * 60), rest=2)
    assert [one.damage for one in party] == [0, 0, 2, 5]


@pytest.mark.parametrize("minutes", [10, 60, 1440])
@pytest.mark.parametrize("rest", [0, 1, 3])
def test_the_preview_of_who_wakes_agrees_with_time_passing(minutes, rest):
    game = Game()
    party = [
        game.add(f"{damage} {nap}", damage=damage, asleep=nap and game.world.minutes + nap)
        for damage in (0, 2, 4, 5)
        for nap in (0, 10, 60)
    ]
    for lost in ([], party[6:8]):
        woken = game.look(clock.who_would_wake, minutes, rest, lost)
        assert woken and woken == game.look(clock.advance, minutes, rest, lost).facts["up"]


@pytest.mark.parametrize(
    ("hour", "hours"), [(22, 10), (23, 9), (0, 8), (3, 8), (5, 8), (7, 8), (8, 24), (9, 23)]
)
def test_z22_a_night_lasts_until_morning_or_for_eight_hours(hour, hours):
    assert clock.night(hour * 60) == hours * 60


def test_z23_heroes_survive_once():
    game = Game(heroes_survive=True)
    hero, foe = game.add("Bron", damage=3), game.add("Goon", damage=3, npc=True)
    assert (shoot(game, hero)["condition"], hero.damage) == ("dying", 4)
    assert shoot(game, hero)["condition"] == shoot(game, foe)["condition"] == "dead"


def test_z23_one_hit_foes_are_those_of_a_group():
    game = Game(one_hit_foes=True)
    goon, other = (game.add(name, npc=True, group=2) for name in "AB")
    ogre = game.add("Ogre", npc=True, group=1)
    shoot(game, goon, "bow")
    game.do(wounds.harm, other, 9)
    shoot(game, ogre, "bow")
    assert (goon.damage, other.damage, ogre.damage) == (4, 4, 1)


def test_z23_the_house_options_are_off_and_toughness_shifts_both_thresholds():
    game = Game()
    assert not (game.world.heroes_survive or game.world.one_hit_foes)
    ogres = [game.add("Ogre", toughness=3, damage=damage) for damage in (6, 7, 8)]
    assert [condition(one) for one in ogres] == ["wounded", "dying", "dead"]
