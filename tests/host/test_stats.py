"""zipbox stats counts what it says, and its answer on fairness can be trusted both ways."""

import random

import pytest

from shared_rules.core import campaign
from shared_rules.core.table import Table
from shared_rules.zip import bestiary, creation, difficulty, fights, magic, wounds
from shared_rules.zip.story.answers import ask
from tests.examples import EXAMPLES
from tests.host.reading import Reader
from zipbox.reports.fairness import FALSE_ALARM, Check, Fairness
from zipbox.reports.lines import Roll


@pytest.fixture
def table(tmp_path):
    return Reader(tmp_path)


def answers(flip, rolls):
    """The answer after every tenth roll, as from a table that keeps asking."""
    fairness, table = Fairness(), Table(None, flip, None)
    for at in range(rolls):
        level = difficulty.LEVELS[at % 3]
        fairness.add(Roll(0, level, *difficulty.roll(table, level)))
        if at % 10 == 9:
            yield fairness.fair


def coin(seed, heads=0.5):
    chance = random.Random(seed).random
    return lambda: "H" if chance() < heads else "T"


def test_a_fair_box_is_seldom_accused_however_often_it_is_asked():
    boxes = 300
    accused = sum(False in answers(coin(seed), 600) for seed in range(boxes))
    assert accused <= FALSE_ALARM * boxes


@pytest.mark.parametrize("seed", range(5))
def test_a_coin_of_60_percent_is_caught_within_a_thousand_rolls(seed):
    assert list(answers(coin(seed, 0.6), 1000))[-1] is False


def test_a_stuck_coin_is_caught_at_once_and_so_is_one_that_alternates():
    assert next(answers(lambda: "H", 10)) is False
    assert next(answers(iter("HT" * 99).__next__, 10)) is False


def test_few_flips_clear_nobody():
    assert list(answers(coin(1), 100)) == [None] * 5 + [True] * 5  # 60 rolls are 100 flips


def test_the_interval_is_wilsons():
    assert Check("", 0.5, 50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Check("", 0.5, 0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_table_that_undoes_its_failures_does_not_make_the_box_look_kind(table):
    for _ in range(300):
        if not table.do(difficulty.take_test, "average").facts["success"]:
            table.undo()
    stats = table.stats()
    assert stats["fair"] is True
    assert stats["levels"]["average"]["tries"] == 300
    assert stats["table"]["rolls"] == stats["table"]["passed"] == 300 - stats["undone"]
    assert table.zipbox("stats").startswith("Is the box fair? Yes, as far as 300 flips can tell.")


def test_a_broken_box_gets_a_plain_no(table):
    for _ in range(30):
        table.do(difficulty.take_test, "high", coins="HH")
    assert table.zipbox("stats").startswith("Is the box fair? No. High rolls passed: 100.0% of 30")


def test_fixed_and_own_coins_are_left_out(table):
    table.box.run("avg " * 20, coins="H" * 20)
    table.do(campaign.next_value, "own_coins")
    table.box.referee.play(lambda at: difficulty.take_test(at, "low"), called="HT")
    stats = table.stats()
    assert stats["left_out"] == {"fixed": 20, "own": 1}
    assert (stats["heads"]["tries"], stats["fair"]) == (0, None)
    assert stats["table"]["rolls"] == 1  # the table's own coins are luck all the same
    assert "Left out: 20 rolls with fixed coins." in table.zipbox("stats")


def test_the_coins_of_ask_count_for_fairness_and_are_nobodys_luck(table):
    table.do(ask, "high", coins="HH" + "TT")  # yes, but
    table.do(ask, "average", coins="T" + "HT")
    table.do(campaign.next_value, "own_coins")
    table.box.referee.play(lambda at: ask(at, "average"), called="HHH")
    stats = table.stats()
    tally = {level: (one["hits"], one["tries"]) for level, one in stats["levels"].items()}
    assert tally == {"low": (0, 0), "average": (0, 1), "high": (1, 1)}
    assert (stats["heads"]["hits"], stats["heads"]["tries"], stats["longest_run"]) == (3, 7, 3)
    assert stats["left_out"] == {"fixed": 0, "own": 1}
    assert (stats["table"]["rolls"], stats["zip"]) == (0, [])


def test_luck_streaks_and_damage_go_to_the_right_character(table):
    bron, _, tam, _ = table.gather()
    table.do(creation.add_foes, bestiary.FOES["fantasy"][0], 2)
    goon, other = table.box.named("Goon A"), table.box.named("Goon B")
    table.do(fights.start, coins="T")
    table.do(difficulty.take_test, "high", 1, bron, coins="H")  # rolled at Average
    table.attack(bron, goon, coins="HT")  # Low, for 3
    table.attack(goon, bron, coins="HHH")  # High, and Bron's shield stops it at Average
    table.attack(other, bron, coins="HHT")  # the shield fails, for 1
    for _ in range(2):  # the second costs Tam 1
        table.do(magic.cast, tam, magic.SPELLS[0], other)
    table.do(wounds.harm, bron, 2)
    table.undo()
    stats = table.stats()
    rows = {row.pop("name"): list(row.values()) for row in stats["zip"]}
    assert rows == {  # dealt, taken, rolls, passed, due, luck, best run, worst run
        "Bron": [3, 1, 4, 3, 2.25, 0.75, 3, 1],
        "Tam": [4, 1, 0, 0, 0, 0, 0, 0],
        "Passing foes": [1, 7, 2, 2, 0.5, 1.5, 2, 0],
    }
    tally = {level: (one["hits"], one["tries"]) for level, one in stats["levels"].items()}
    assert tally == {"low": (1, 1), "average": (2, 3), "high": (2, 2)}
    assert (stats["heads"]["hits"], stats["heads"]["tries"], stats["longest_run"]) == (7, 10, 5)


def test_energy_by_use_in_the_worked_clash(table):
    table.box.run(" ".join(EXAMPLES["clash-fight"]))
    kai, oda, vex = table.stats()["clash"]
    spent = {"damage": 13, "speed": 0, "penetration": 0, "field": 3, "dodge": 4, "assist": 0}
    assert kai == {"name": "Kai", "dealt": 10, "taken": 2, "energy": spent}
    assert oda["energy"]["assist"] == 2
    assert sum(vex["energy"].values()) == table.box.named("Vex").used == 20


def test_one_session_alone(table):
    table.box.run("avg avg")
    table.do(campaign.new_session)
    table.box.run("avg")
    assert [table.stats("--session", n)["heads"]["tries"] for n in (1, 2)] == [2, 1]


def test_names_are_sorted_as_people_would(table):
    for name in ("Zed", "Guard 10", "Élodie", "Guard 2"):
        table.do(creation.add_character, name, "thief", "agility")
        table.do(difficulty.take_test, "low", who=table.box.named(name))
    assert [row["name"] for row in table.stats()["zip"]] == ["Élodie", "Guard 2", "Guard 10", "Zed"]
