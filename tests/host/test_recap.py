"""The recap tells the whole story, in order, and nothing that is not so."""

import re
import tracemalloc

import pytest

from shared_rules.core import campaign
from shared_rules.core.edits import checked_edit
from shared_rules.zip import bestiary, clock, creation, difficulty, fights, magic, wounds
from tests.examples import EXAMPLES
from tests.host.reading import Page, Reader
from tests.monkey import random_words
from zipbox.reports import chapter, recap, steps
from zipbox.reports.pages import render
from zipbox.store.campaign import Campaign
from zipbox.store.snapshots import replay

GOON = bestiary.FOES["fantasy"][0]


@pytest.fixture
def table(tmp_path):
    return Reader(tmp_path / "campaign")


def ambush(table):
    bron, *_ = table.gather()
    table.do(creation.add_foes, GOON, 1)
    table.do(fights.start, bron)
    return bron, table.box.named("Goon")


def test_the_zip_evening_goes_by_scene_and_game_time(table):
    table.box.run(" ".join(EXAMPLES["zip-evening"]))
    text = table.export("md")
    assert re.findall(r"^#+ (?:Scene|Fight|Session|Sheets).*", text, re.MULTILINE) == [
        "## Session 1",
        "### Scene 1 · Day 1, 08:00",
        "#### Fight: Bron, Isa, Tam and Wren against Goon A, Goon B and Goon C",
        "### Scene 2 · Day 1, 08:00",
        "### Scene 3 · Day 1, 09:00",
        "#### Fight: Bron, Isa, Tam and Wren against Ogre",
        "## Sheets",
    ]
    assert "- **A great moment.** Scene 3, after: Ogre took 11 damage; Ogre is beaten." in text
    assert "A night passed, to Day 2, 08:00" in text


def test_the_worked_clash_is_charted_turn_by_turn(table):
    table.box.run(" ".join(EXAMPLES["clash-fight"]))
    text = table.export("md")
    assert "| Kai | 6 → 6 → 6 → 6 → 5 → 5 → 4 → 4 | 4 of 6 | 20 energy |" in text
    assert "| Vex | 9 → 9 → 9 → 9 → 4 → 4 → 4 → 0 | 0 of 9, helpless | 20 energy |" in text
    assert "**Kai and Oda won after turn 7.**" in text
    assert "- Oda needs a night's sleep: Compassion 7 of 8." in text


def test_a_chart_follows_wounds_and_ignores_what_was_undone(table):
    bron, goon = ambush(table)
    table.attack(bron, goon, coins="HH")
    table.do(wounds.harm, bron, 3)
    table.undo()
    table.attack(bron, goon, coins="HH")
    table.do(fights.end)
    text = table.export("md")
    assert "| Bron | 0 → 0 | 0 of 4 | hit 2 of 2 |" in text
    assert "| Goon | 0 → 6 | 6 of 4, beaten |" in text
    assert "~~Bron took 3 damage.~~ (undone)" in text
    assert "No foe was left standing." in text
    # Five beats stand. 3 wounds of the 5 that kill come with the second, and death with the third.
    assert ("d", "M0 100.0H40.0V40.0H60.0V0.0H100") in Page(table.export("html")).attributes


def test_a_fight_goes_on_in_the_next_session_with_its_wounds(table):
    bron, goon = ambush(table)
    table.attack(bron, goon, coins="HH")
    table.do(campaign.new_session)
    table.attack(bron, goon, coins="TT")
    table.do(clock.end_scene)
    first, second = (table.export("md", "--session", number) for number in (1, 2))
    assert "The fight was not over yet." in first
    assert "- A fight is still on, in round 1." in first
    assert "(continued from round 1)" in second
    assert "| Goon | 3 → 3 | 3 of 4 | " in second
    assert "still on" not in second


def test_the_fights_of_two_boxes_are_kept_apart(table):
    other = Reader(table.folder, seed=2)
    bron, goon = ambush(table)
    table.pull()
    ambush(other)
    other.pull()
    table.attack(bron, goon, coins="HH")
    titles = re.findall("#### Fight: (.*)", table.export("md"))
    assert titles == ["Bron, Isa, Tam and Wren against Goon"] * 3


def test_threads_and_sheets_are_as_that_session_left_them(table):
    bron, isa, _, wren = table.gather()
    table.do(magic.conjure, wren, magic.CONJURATIONS[2], isa)
    table.do(wounds.harm, bron, 4)
    table.do(campaign.new_session)
    table.do(wounds.heal, bron, 4)
    table.do(campaign.change, bron, weapon="axe")
    table.do(campaign.remove, isa)
    table.do(difficulty.take_test, "low")
    first, second = (Page(table.export("html", "--session", n)).text for n in (1, "last"))
    assert "Open threads Bron is unconscious and dying. Isa is cursed" in first
    assert "sword, knife" in first
    assert "Open threads" not in second
    assert "axe, knife" in second
    assert "Ranger" not in second


def test_a_foe_whom_nobody_has_met_has_no_sheet_and_the_gms_notes_stay_out(table):
    bron, *_ = table.gather()
    for handle, name in ((20, "Lich"), (21, "Bandit")):
        sheet = {"id": name, "name": name, "note": "fears bells", "attribute": "agility"}
        changes = [(handle, field, "", value) for field, value in sheet.items()]
        table.box.referee.commit(
            checked_edit(table.state, (*changes, (handle, "npc", False, True)))
        )
    table.do(fights.start, bron)
    table.attack(bron, table.box.named("Bandit"))
    text = table.export("md")
    assert "Wren against Bandit\n" in text
    assert "### Bandit" in text
    assert "### Lich" not in text
    assert "bells" not in text


@pytest.mark.parametrize("seed", range(4))
def test_every_roll_and_undone_step_is_on_the_page(table, seed):
    if seed:
        table.box.run(" ".join(random_words(seed, 2500)))
    else:
        for _ in range(3):
            table.evening(150)
    text = Page(table.export("html", "--gm")).text
    text = re.sub(r" \(\d\)", "", text)  # the numbers that tell namesakes apart
    fallen = re.compile("is (unconscious and dying|dead|knocked out|beaten)")
    text = fallen.sub("fell", text)  # only the recap has gentler words for foes
    kept = [one for one in table.records() if one["undone"] or "coins" in one]
    assert len(kept) > 20
    for sentence in {one["text"] for one in kept if one["kind"] != "time"}:
        told = text.count(fallen.sub("fell", sentence))
        assert told >= sum(one["text"] == sentence for one in kept), sentence
    assert table.export("md")
    assert table.zipbox("stats")


def test_each_session_replays_to_the_boxs_own_state_whatever_came_between(table):
    other = Reader(table.folder, seed=2)
    states = {}
    for session in (1, 3, 5):  # they share the first, and then each begins its own
        for players in (other, table):
            players.evening(40)
            players.pull()
        states[session] = table.state.as_changes()
    with Campaign(table.folder) as opened:
        for session, state in states.items():
            *_, last = replay(opened.log, session)
            assert last.state.as_changes() == state


def test_a_gap_is_told(table):
    table.evening(2000)
    log = table.box.referee.journal.log
    log.free(log.segments[0])
    missing = log.segments[0] - 1
    assert f"lacks {missing:,} records" in Page(table.export("html")).text


@pytest.mark.parametrize("reader", [(), ("--gm",)])
def test_a_session_too_long_to_hold_is_told_the_same(table, monkeypatch, reader):
    for _ in range(2):
        table.evening(300)
    held = table.export("html", *reader)
    monkeypatch.setattr(steps, "MOST_HELD", 50)
    assert table.export("html", *reader) == held


def test_an_endless_fight_streams_in_flat_memory(table, monkeypatch):
    monkeypatch.setattr(chapter, "MOST_HELD", 50)
    monkeypatch.setattr(steps, "MOST_HELD", 50)
    bron, _ = ambush(table)
    peaks = []
    for more in (600, 3000):
        for _ in range(more):
            table.do(difficulty.take_test, "low", who=bron)
        table.pull()
        with Campaign(table.folder) as opened:
            pieces = render(recap.Recap(opened, opened.log.sessions()), "md")
            tracemalloc.start()
            rolls = sum(piece.count("a Low test") for piece in pieces)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert rolls == 3600
    assert peaks[1] < 1.5 * peaks[0]


def test_the_name_comes_from_the_options_or_else_the_folder(tmp_path):
    table = Reader(tmp_path / "the_long_road")
    assert table.export("md").startswith("# The long road\n")
    (table.folder / "campaign.toml").write_text('name = "Jam & <Dragons>"')
    assert "<title>Jam &amp; &lt;Dragons&gt;</title>" in table.export("html")
    (table.folder / "campaign.toml").write_text("name = [")
    assert table.export("md").startswith("# The long road\n")


def test_an_empty_campaign_says_so(table):
    assert "Nothing has been played yet" in Page(table.export("html")).text
    assert "Nothing has been played yet" in table.export("md")
