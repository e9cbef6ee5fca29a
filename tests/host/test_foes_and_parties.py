"""The GM's own kinds of foe and parties that are put away, as the laptop sees them."""

import pytest

from shared_rules.zip import bestiary, creation, difficulty, fights, parties, retreat
from shared_rules.zip.rounds import FOES
from tests.firmware.story_table import begun
from tests.host.laptops import create, names_on, new_box, play
from tests.host.reading import Reader

TROLL = """
[foes."Cave Troll"]
weapon = "Maul"
toughness = 3
undead = true

[weapons.maul]
damage = 4
"""


def define(laptop, text):
    laptop.write("campaign", laptop.text("campaign") + text)


def test_an_own_kind_goes_from_campaign_toml_to_the_menu(laptop, box, bron):
    define(laptop, TROLL)
    assert not laptop.sync(box).problems
    assert "Troll" not in box.home().title()
    box.run("ok low up avg")
    troll = box.named("Cave troll B")
    assert (troll.weapon, troll.toughness, troll.undead) == ("maul", 3, True)
    assert bestiary.foe_of(box.state.world, "Cave Troll").kind == "cave_troll"
    laptop.sync(box)
    assert laptop.stems() == ["bron"] and troll.short_name() == "Cave B"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[foes.troll]\nweapon = "swrod"\n', 'foes.troll.weapon: "swrod" is not known'),
        ("[foes.troll]\ntoughness = 100\n", "foes.troll.toughness"),
        ("[foes.troll]\nhit_points = 9\n", "hit_points"),
        ("[foes.Goblin]\ntoughness = 1\n", "is taken by the rules"),
        ('[foes."竜"]\ntoughness = 1\n', "cannot show"),
        ("".join(f"[foes.kind{number}]\n" for number in range(41)), "the box takes 40"),
    ],
)
def test_a_mistake_in_a_kind_is_named_and_sends_nothing(laptop, box, bron, text, said):
    define(laptop, text)
    assert said in " ".join(laptop.sync(box).problems)
    assert box.state.world.foes == ()


def test_a_party_that_is_put_away_stays_so_through_syncs_and_on_a_new_box(laptop, box, bron):
    play(box, parties.change_party, [])
    create(box, "Pia")
    laptop.sync(box)
    laptop.edit("bron", weapon="axe")
    laptop.sync(box)
    other = new_box(2)
    laptop.sync(other)
    for one in (box, other):
        assert [who.name for who in one.state.roster("zip")] == ["Pia"]
        ((waiting,),) = parties.put_away(one.state)
        assert (waiting.name, waiting.weapon) == ("Bron", "axe")
    play(box, parties.change_party, [box.named("Bron")])
    laptop.sync(box)
    laptop.sync(other)
    assert [who.name for who in other.state.roster("zip")] == ["Bron"]


@pytest.fixture
def table(laptop):
    table = Reader(laptop.folder)
    table.do(creation.add_character, "Bron", "warrior", "strength")
    laptop.sync(table.box)
    return table


def test_the_recap_keeps_a_kind_secret_until_it_is_met(table, laptop):
    define(laptop, TROLL)
    laptop.write("aldric", 'name = "Aldric"\nnpc = true\n')
    laptop.sync(table.box)
    table.do(difficulty.take_test, "average", coins="H")
    assert "troll" not in table.export("md").lower()
    table.do(creation.add_foes, bestiary.foe_of(table.box.state.world, "cave_troll"), 2, "Troll")
    table.do(fights.start, table.box.named("Bron"))
    table.do(retreat.side_retreats, FOES, "surrendered")
    table.do(fights.end)
    recap = table.export("md")
    assert "Troll B" in recap and "The foes surrendered" in recap and "Aldric" not in recap


def test_each_partys_recap_has_its_own_cast(table, laptop):
    table.do(difficulty.take_test, "average", coins="H")
    table.do(parties.change_party, [])
    assert "Strength Warrior" in table.export("md")
    table.do(creation.add_character, "Pia", "thief", "agility")
    table.do(difficulty.take_test, "average", coins="H")
    assert "Agility Thief" in table.export("md") and "Strength Warrior" not in table.export("md")


def test_someone_who_keeps_a_partys_place_can_be_synced_and_shelved(laptop):
    box = begun()
    play(box, parties.change_party, [])
    assert not laptop.sync(box).problems and not box.state.world.adventure
    laptop.set("Bron", on_box=False)
    assert not laptop.sync(box).problems and names_on(box) == ["Isa", "Tam"]
