"""ZIP from the buttons."""

from pathlib import Path
from statistics import mean

import pytest

from shared_rules.core.subjects import MOST_CHARACTERS, WORLD
from shared_rules.text.words import titled
from shared_rules.zip import magic, tables
from tests.driver import Driver
from tests.firmware.zip_party import edit
from tests.memory_files import MemoryFiles

EVENING = Path(__file__).parents[2] / "examples" / "zip-evening.keys"
HEROES = {"Bron": "Warrior", "Isa": "Ranger", "Tam": "Wizard", "Wren": "Cleric"}
FOES = ["Goon A", "Goon B", "Goon C", "Goon D"]


def make_hero(box, calling, attribute="Strength"):
    box.run("ok ok")
    box.choose(calling)
    if "Attribute" not in box.screen()[0]:
        box.run("ok")  # the focus
    box.choose(attribute)
    box.run("ok")


def option(box, label):
    box.run("ok")
    box.choose("Options")
    box.choose(label)
    box.home()


def copy(box):
    return Driver(MemoryFiles(box.files.contents))


@pytest.fixture
def table(box):
    """Four heroes and four foes, at home."""
    for calling in HEROES.values():
        make_hero(box, calling)
        box.run("ok")
    box.run("ok low adv ok")
    return copy(box)


@pytest.fixture
def fight(table):
    table.run("ok high down ok")
    return copy(table)


def presses(start, do, kind):
    """How many presses `do` takes to make one record of a kind."""
    box = copy(start)
    head = box.referee.journal.log.head
    do(box)
    assert [record.kind for record in box.records()[head:]] == [kind]
    return box.presses


def test_presses_for_the_commonest_things(fight, table):
    assert presses(fight, lambda box: box.run("avg"), "test") == 1
    assert presses(fight, lambda box: box.run("adv high"), "test") == 2
    assert presses(fight, lambda box: box.run("ok"), "attack") == 1
    assert presses(fight, lambda box: box.run("back ok"), "undo") == 2
    assert presses(fight, lambda box: box.run("up ok low high"), "create") <= 5


def test_presses_for_any_other_attack(fight):
    def attack(box, one, other):
        box.choose(one)
        box.choose(other)
        assert box.screen()[0].startswith(f"{one} > {other}")

    pairs = [(hero, foe) for hero in HEROES for foe in FOES]
    pairs += [(foe, hero) for hero, foe in pairs]
    counts = [presses(fight, lambda box, pair=pair: attack(box, *pair), "attack") for pair in pairs]
    assert mean(counts) <= 6


def test_presses_for_a_new_hero(table):
    def make(box, calling, attribute):
        make_hero(box, titled(calling), titled(attribute))

    counts = [
        presses(table, lambda box, pair=(calling, attribute): make(box, *pair), "create")
        for calling in tables.offered_specializations(table.state.world)
        for attribute in tables.ATTRIBUTES
    ]
    assert mean(counts) <= 12


@pytest.mark.parametrize("fighting", [False, True])
def test_presses_for_a_spell(table, fighting):
    table.run("down ok low ok ok" + " ok high down ok" * fighting)  # Bron has a wound to cure

    def cast(box, spell, target):
        caster = "Tam" if spell in magic.SPELLS else "Wren"
        box.run("up " * fighting + "ok avg")
        box.choose(caster)
        box.choose(titled(spell.name))
        if spell.aimed or (spell in magic.SPELLS and spell.levels):
            box.choose(target)

    def targets(spell):
        if not spell.aimed:
            return [""]
        return {"cure_wounds": ["Bron"], "bless": list(HEROES)}.get(spell.name, FOES)

    def average(spell):
        kind = "spell" if spell in magic.SPELLS else "conjuration"
        return mean(
            presses(table, lambda box, at=at: cast(box, spell, at), kind) for at in targets(spell)
        )

    assert mean(map(average, magic.SPELLS + magic.CONJURATIONS)) <= 8


def test_the_proposed_attack_is_previewed_rolled_and_worked_out(fight):
    fight.run("ok ok", "TTHHT")
    assert fight.screen() == [
        "Goon A > Bron    HIGH",
        "(H)(H) shield (T)",
        "HIT",
        "",
        "2-1=1        Bron 1/4",
        "OK: Isa > Goon B  AVG",
        "Hits 1/2     3 damage",
        "sword    DOWN: roster",  # with Strength, it does twice what her bow would
    ]


def test_a_killing_blow_is_foretold_and_can_be_undone_after_a_reboot(fight):
    fight.run("ok", "HH")
    assert "beats them" in fight.run("down ok")
    assert "BEATEN" in fight.run("ok", "HH")
    assert "Goon A" not in fight.screen()[5]
    fight.run("reboot back ok")
    assert fight.named("Goon A").damage == 3


def test_z16_the_box_says_no_effect_before_the_roll(fight):
    fight.choose("Goon A")
    assert "NO EFFECT" in fight.run("low")  # Swap: bare hands against leather


def test_z15_the_gm_confirms_a_blow_at_the_helpless(fight):
    fight.choose("Tam")
    fight.run("high down ok ok", "H")  # Sleep, on Goon A
    fight.run("down ok")
    assert "helpless" in fight.choose("Goon A")
    assert fight.named("Goon A").damage == 0
    fight.run("ok")
    assert fight.named("Goon A").damage == 3


def test_the_gm_overrules_from_the_attack_screen(fight):
    fight.run("down ok avg adv")
    fight.choose("Overrule damage")
    fight.run("down down ok ok", "H")
    facts = fight.records()[-1].facts
    assert (facts["level"], facts["damage"]) == ("average", 1)
    assert facts["overruled"] == (("level",), ("damage",))


def test_z9_own_coins_are_asked_for_one_at_a_time(table):
    option(table, "Own coins")
    head = len(table.records())
    assert "Flip coin 2" in table.run("high low")
    assert len(table.records()) == head
    assert "FAILURE" in table.run("avg")
    facts = table.records()[-1].facts
    assert (facts["coins"], facts["source"]) == ("HT", "own")


def test_z7_adv_twice_is_two_steps_by_option(table):
    option(table, "Stack ADV")
    assert "HIGH > LOW" in table.run("adv adv high")


def test_z24_the_box_warns_before_a_spell_that_costs(table):
    table.run("ok avg ok up ok ok")  # Tam levitates
    assert "1 dmg" in table.run("ok avg ok")
    assert "Wait 24 h 0 min" in table.run("up ok")
    assert table.named("Tam").damage == 0
    table.run("ok")
    assert table.named("Tam").damage == 1


def test_z26_the_gm_sets_a_spells_level(table):
    table.run("ok avg ok down ok")
    assert "LOW: animal" in table.run("avg")
    assert "HIGH test" in table.run("avg")
    table.run("ok", "HH")
    assert table.records()[-1].facts["overruled"] == (("level",),)


def test_z27_a_second_conjuration_is_refused_until_the_gm_overrules(table):
    conjure = "ok avg down ok up ok "
    assert "one conjuration" in table.run(conjure + "ok " + conjure).replace("\n", " ")
    assert "GM overruled" in table.run("ok").replace("\n", " ")


def test_z28_a_test_pinned_to_the_blessed_is_easier_once(table):
    table.run("ok avg down ok down ok ok ok")
    assert "Bless" in table.screen()[2]
    assert "HIGH > AVG" in table.run("down high")
    assert ">" not in table.run("down high")


def test_z20_the_box_asks_about_the_dying_whenever_time_passes(table):
    table.run("down ok low up up up ok ok")
    assert "DYING" in table.screen()[2]
    assert "hangs on" in table.run("ok adv ok")
    table.run("down ok up ok ok")
    assert "DEAD" in table.screen()[2]


def test_z21_first_aid_and_z20_a_bandage(table):
    make_hero(table, "Medic")
    table.run("down ok low up up up ok down ok ok ok")
    assert "OUT" in table.screen()[2]
    table.choose("Edda")
    table.choose("First aid")
    table.run("ok", "H")
    assert table.named("Bron").damage == 3


def test_latecomers_join_and_the_scene_clears_the_foes(fight):
    fight.choose("Isa")
    fight.run("adv ok")
    fight.choose("Leave")
    fight.run("up ok low down low")  # one Goblin
    order = [fight.run("ok", "T" * 2).split()[0] for _ in range(8)]
    assert "Goblin" in order and "Isa" not in order
    fight.run("up ok")
    fight.choose("End the scene")
    assert [one.name for one in fight.state.roster("zip")] == list(HEROES)
    assert not fight.named("Isa").away


def test_a_sheet_is_edited_and_read(table):
    table.run("down ok adv")
    table.choose("Spare")
    table.choose("crossbow")
    table.choose("Name")
    table.run("low down adv up ok")  # spells "B9"
    assert table.run("down ok high").split("\n") == [
        "B9                1/2",
        "Strength Warrior",
        "ADV: melee, shields;",
        "muscle",
        "Arms: sword 2,",
        "crossbow 1",
        "Armor: leather 1,",
        "shield",
    ]


def test_z4_the_tables_own_definitions_are_offered(box):
    own = {
        "specializations": (("slinger", "slings", ("sling",)),),
        "weapons": (("sling", 1, True),),
        "races": (("dwarf", "vitality"),),
    }
    box.ask("edit", tuple((WORLD, field, (), rows) for field, rows in own.items()))
    make_hero(box, "Slinger", "Dwarf")
    box.run("down ok adv ok")
    box.choose("sling")
    bron = box.named("Bron")
    assert (bron.race, bron.attribute, bron.weapon) == ("dwarf", "vitality", "sling")


def test_a_cyberpunk_hero(box):
    box.run("ok ok low")
    box.choose("Cop")
    box.choose("shotgun")
    box.run("ok ok")
    assert (box.named("Jax").focus, box.named("Jax").weapon) == ("shotgun", "shotgun")


def test_one_character_too_many_gets_a_clear_message(box):
    box.run("ok low adv ok " * (MOST_CHARACTERS // 4))
    make_hero(box, "Thief")
    assert "The box holds 32" in box.text


def test_the_log_reads_backwards_with_the_names_of_the_time(fight):
    fight.run("ok back ok up ok down ok ok ok", "TT")  # a miss, undone; the scene ends
    fight.choose("Log")
    assert "Scene 2 began" in fight.text
    assert fight.run("up up").startswith("#7             UNDONE\nBron missed Goon A")
    assert "Bron entered" in fight.run("low")


@pytest.mark.parametrize("seed", range(5))
def test_the_evening_tells_one_story_however_the_coins_fall(seed):
    box = Driver(MemoryFiles(), seed=seed)
    box.run(EVENING.read_text())
    assert " ".join(record.kind for record in box.records()) == (
        "create create create create test test test bookmark create fight attack attack attack "
        "attack spell harm undo fight_end scene test harm conjuration time spell scene harm time "
        "create conjuration fight attack attack spell harm fight_end bookmark scene"
    )


def test_z22_a_night_is_called_one_however_long(box):
    assert "A night passed" in box.run("ok adv down down ok")
    assert "A day passed" in box.run("ok ok adv up ok")


def test_a_foe_who_stays_and_then_goes_is_of_the_same_group(box):
    box.run("ok low adv ok ok")
    group = box.named("Goon A").group
    edit(box, "Goon A", "After scene")
    assert box.named("Goon A").group == 0
    box.run("ok")
    assert box.named("Goon A").group == group > 1
