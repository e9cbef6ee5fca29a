import pytest

from shared_rules.core.campaign import change
from shared_rules.core.subjects import MOST_CHARACTERS
from shared_rules.core.table import Impossible
from shared_rules.text.zip.sheets import advantages
from shared_rules.zip import bestiary, creation, tables, training
from shared_rules.zip.combat import AttackPlan
from shared_rules.zip.conditions import condition
from tests.rules.game import Game


def test_z1_a_character_is_a_name_an_attribute_and_a_specialization():
    game = Game()
    game.do(creation.add_character, "Bron", "warrior", "strength")
    (bron,) = game.state.roster("zip")
    assert (bron.name, bron.attribute, bron.specialization) == ("Bron", "strength", "warrior")
    assert (bron.weapon, bron.spare, bron.shield) == ("sword", "knife", True)


FIELDS = {
    "strength": "muscle",
    "agility": "hand and eye, reflexes, balance, jumping, climbing, running, catching",
    "charisma": "making a good impression",
    "vitality": "resisting illness and poison",
}


@pytest.mark.parametrize("attribute", tables.ATTRIBUTES)
@pytest.mark.parametrize("weapon", ["sword", "bow"])
def test_z2_an_attribute_has_a_field_and_never_changes_an_attack_level(attribute, weapon):
    game = Game()
    one, other = game.add("A", attribute=attribute, weapon=weapon), game.add("B")
    assert advantages(game.world, one) == FIELDS[attribute]
    assert (
        AttackPlan(game.world, one, other).level
        == AttackPlan(game.world, other, one).level
        == "average"
    )


@pytest.mark.parametrize(("weapon", "damage"), [("unarmed", 1), ("sword", 3), ("thrown", 1)])
def test_z3_strength_adds_to_melee_only(weapon, damage):
    game = Game()
    strong = game.add("A", attribute="strength", weapon=weapon)
    assert AttackPlan(game.world, strong, game.add("B")).damage == damage


def test_z3_vitality_raises_both_thresholds():
    game = Game()
    hardy = [game.add("A", attribute="vitality", damage=damage) for damage in (4, 5, 6)]
    assert [condition(one) for one in hardy] == ["wounded", "dying", "dead"]


def test_z4_the_tables_own_specializations_weapons_and_races():
    game = Game(
        specializations=(("slinger", "slings, herding", ("sling", "shields")),),
        weapons=(("sling", 2, True),),
        races=(("dwarf", "vitality"),),
    )
    assert tables.offered_specializations(game.world)[-1] == "slinger"
    game.do(creation.add_character, "Dagna", "slinger", "agility", race="dwarf")
    (dagna,) = game.state.roster("zip")
    assert dagna.attribute == "vitality"
    plan = AttackPlan(game.world, dagna, game.add("B"), "sling", "high")
    assert (plan.level, plan.damage) == ("average", 2)
    assert Game().world.races == ()


def test_z5_a_sheet_has_a_note_and_no_money():
    game = Game()
    bron = game.add("Bron")
    game.do(change, bron, note="a rope, and a map of the fens")
    assert bron.note == "a rope, and a map of the fens"


def test_each_setting_offers_its_own_specializations_and_the_shared_ones():
    shared = ["medic", "unarmed_fighter", "none"]
    fantasy = ["warrior", "thief", "ranger", "wizard", "cleric"]
    cyberpunk = ["cop", "corporate", "mercenary", "criminal", "hacker"]
    assert tables.offered_specializations(Game().world) == fantasy + shared
    assert tables.offered_specializations(Game(setting="cyberpunk").world) == cyberpunk + shared


@pytest.mark.parametrize(
    ("setting", "calling", "reads"),
    [
        ("fantasy", "wizard", True),
        ("fantasy", "cleric", True),
        ("fantasy", "thief", False),
        ("cyberpunk", "criminal", True),
    ],
)
def test_who_can_read(setting, calling, reads):
    game = Game(setting=setting)
    assert training.can_read(game.world, game.add("A", specialization=calling)) == reads


def test_a_focus_shows_on_the_sheet_and_in_a_cops_kit():
    game = Game()
    game.do(creation.add_character, "Jax", "cop", "", "shotgun")
    game.do(creation.add_character, "Wren", "ranger", "", "swamp")
    jax, wren = game.state.roster("zip")
    assert jax.weapon == advantages(game.world, jax) == "shotgun"
    assert advantages(game.world, wren).endswith("survival in swamp")


def test_foes_get_the_next_free_letters():
    game = Game()
    goon = bestiary.FOES["fantasy"][0]
    for count in (1, 2, 1):
        game.do(creation.add_foes, goon, count)
    assert [one.name for one in game.state.roster("zip")] == ["Goon", "Goon A", "Goon B", "Goon C"]


def test_a_group_that_does_not_fit_is_refused_whole():
    game = Game()
    goon = bestiary.FOES["fantasy"][0]
    game.do(creation.add_foes, goon, MOST_CHARACTERS - 1)
    with pytest.raises(Impossible, match=r"box_full.*32"):
        game.do(creation.add_foes, goon, 2)
    assert len(game.state.roster("zip")) == MOST_CHARACTERS - 1
