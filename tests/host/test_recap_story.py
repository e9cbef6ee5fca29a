"""Cards, ideas, answers and things, in the recap, the log and the phone's story."""

import re

import pytest

from shared_rules.core import campaign
from shared_rules.zip import bestiary, creation, fights
from shared_rules.zip.story import answers, progress, things
from shared_rules.zip.story.cards import Card, Check
from tests.examples import EXAMPLES
from tests.host.laptops import image_of
from tests.host.reading import Page, Reader
from tests.web.story_on_wasm import shared_on_wasm
from zipbox.web.phone.story import story


def card(name):
    test = Check(f"{name}Task", "average", "", f"{name}Won", f"{name}Lost")
    return Card(f"{name}Title", f"{name}Aloud", f"{name}Secret", (test,), (), f"{name}Find")


@pytest.fixture
def table(tmp_path):
    table = Reader(tmp_path / "campaign")
    table.gather()
    table.do(progress.begin, (1, "fantasy", ()), "QuestName", card("Mill"))
    return table


def turn(table, number, name, unwanted=False):
    table.do(progress.turn_to, number, 0, card(name), unwanted)


def keep(table, idea):
    table.do(lambda on: on.record({"kind": "idea", "about": "twist", "text": idea}))


def words_in(text):
    return re.findall(r"\b[A-Z][a-z]+[A-Z][a-z]+\b", text)


def stories(table):
    """Each that is for the players."""
    html = re.sub(r"(?s)<style>.*?</style>|<nav.*?</nav>", "", table.export("html"))
    return Page(html.replace("<", " <")).text, table.export("md"), story(table.box.referee)


def assert_told(table, words):
    for text in stories(table):
        assert words_in(text.partition("Sheets")[0]) == words.split()


def play_it_through(table):
    table.do(progress.roll_check, card("Mill").tests[0], 0, 0, None, coins="H")
    table.do(things.give, table.box.named("Bron"), "MillFind")
    turn(table, 1, "Loft")
    keep(table, "TwistKept")
    table.do(answers.ask, "average", coins="HTT")
    table.do(progress.end, "QuestName", True)


PLAYED = "QuestName MillTitle MillAloud MillTask MillWon MillFind LoftTitle LoftAloud TwistKept"


def test_all_that_the_players_heard_is_told_in_order_and_nothing_else(table):
    play_it_through(table)
    assert_told(table, PLAYED + " QuestName")
    assert words_in(table.zipbox("log")) == [*PLAYED.split(), "QuestName"]
    for text in stories(table):
        assert "Yes, but" in text
        assert re.findall(r"Scene \d", text)[-1] == "Scene 2"  # the ending opens no scene
    assert "- Things: MillFind" in table.export("md")


def test_no_export_holds_what_only_the_gm_knows(table):
    play_it_through(table)
    everything = [table.export(form, "--gm") for form in ("html", "md", "csv", "jsonl")]
    assert not any("MillSecret" in text or "MillLost" in text for text in everything)


def test_a_card_that_was_skipped_or_drawn_again_stays_out(table):
    turn(table, 0, "Well", unwanted=True)
    table.do(campaign.bookmark, "clue")
    turn(table, 1, "Loft", unwanted=True)
    assert "Well" not in table.export("html")
    for text in stories(table):
        assert words_in(text) == ["QuestName", "LoftTitle", "LoftAloud"]
    assert "WellTitle" in table.export("md", "--gm")


def test_a_card_or_an_idea_that_was_undone_stays_out(table):
    keep(table, "TwistUndone")
    turn(table, 1, "Loft")
    turn(table, 1, "Well", unwanted=True)
    for _ in range(3):
        table.undo()
    assert_told(table, "QuestName MillTitle MillAloud")


def test_a_skip_in_another_partys_adventure_takes_no_card_from_this_one(table):
    table.do(lambda on: on.record({"kind": "party"}))
    turn(table, 1, "Loft", unwanted=True)
    assert_told(table, "QuestName MillTitle MillAloud LoftTitle LoftAloud")


def test_undoing_a_skip_brings_the_card_back(table):
    turn(table, 1, "Loft", unwanted=True)
    table.undo()
    assert_told(table, "QuestName MillTitle MillAloud")


def test_coming_back_to_a_card_does_not_read_it_out_again(table):
    turn(table, 1, "Loft")
    turn(table, 0, "Mill")
    assert_told(table, "QuestName MillTitle MillAloud LoftTitle LoftAloud MillTitle")


def test_what_the_gms_characters_carry_shows_only_when_it_is_used(table):
    table.do(creation.add_foes, bestiary.FOES["fantasy"][0], 1, "Grub")
    table.do(fights.start)
    table.attack(table.box.named("Grub"), table.box.named("Bron"))
    table.do(things.give, table.box.named("Grub"), "HiddenKey")
    table.do(things.give, table.box.named("Grub"), "SmokeBomb")
    table.do(things.part_with, table.box.named("Grub"), "SmokeBomb", "used")
    for text in stories(table):
        assert "HiddenKey" not in text and "Grub used: SmokeBomb" in text and "got" not in text


def test_a_cards_text_stays_text(table):
    hostile = "<script>x</script> *a* [b](c)"
    test = Check(hostile, "low", "", hostile, hostile)
    table.do(progress.begin, (2, "fantasy", ()), hostile, Card(hostile, hostile, "", (), (), ""))
    table.do(progress.roll_check, test, 0, 0, None)
    page = Page(table.export("html"))
    assert "script" not in page.tags and page.text.count(hostile) == 5
    assert table.export("md").count(r"&lt;script&gt;x&lt;/script&gt; \*a\* \[b\](c)") == 5


def test_a_write_up_follows_what_was_read_aloud(table, monkeypatch):
    monkeypatch.setattr("zipbox.cli.editor.open_in_editor", lambda _: None)
    turn(table, 1, "Well")
    turn(table, 1, "Loft", unwanted=True)
    table.do(progress.roll_check, card("Loft").tests[0], 0, 0, None, coins="T")
    table.zipbox("write")
    text = (file := table.folder / "story/1.md").read_text()
    assert "Well" not in text and re.findall(r"(?m)^##.*", text)[-1] == "## Scene 2 · LoftTitle"
    file.write_text(text + "OwnWords")
    assert words_in(table.export("md"))[-4:] == ["LoftAloud", "OwnWords", "LoftTask", "LoftLost"]


def test_the_example_is_told_alike_on_the_phones_own_interpreter(tmp_path):
    table = Reader(tmp_path / "campaign")
    table.box.run(" ".join(EXAMPLES["zip-adventure"]))
    told = story(table.box.referee)
    aloud = re.findall(r"(?m)^> (.*)", told)
    assert told.count("▸") >= 6 and all(text in stories(table)[0] for text in aloud[::4])
    assert [one["text"] for one in shared_on_wasm([image_of(table.box)])] == [told]
