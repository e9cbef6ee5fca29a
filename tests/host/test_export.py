"""Exports hold every fact, keep users' text as text, and never cost a file."""

import csv
import io
import os

import pytest
from markdown_it import MarkdownIt

from shared_rules.core import campaign
from shared_rules.zip import bestiary, creation, difficulty, fights, wounds
from tests.examples import EXAMPLES
from tests.host.reading import Page, Reader
from zipbox.reports import jsonl
from zipbox.reports.spreadsheet import as_text

AWKWARD = (
    '<script>alert(1)</script><img src=x onerror="y">',
    "[a](http://example.com) ![b](c) www.example.com `d` &amp;",
    "**Bold** _one_ ~~two~~ | cell \\",
    "# 1. - > {{ 7 * 7 }}",
    "1. First",
    "=1+1;=2+2",
    "李小龙 سلمى Zoë",
)


@pytest.fixture
def table(tmp_path):
    return Reader(tmp_path / "campaign")


def star_in_everything(table, name):
    """Puts the text wherever a user's text can be: name, focus, weapon, note and title."""
    table.do(creation.add_character, name, "cleric", "strength", focus=name)
    hero = table.state.roster("zip")[0]
    table.do(campaign.change, hero, note=name, weapon=name)
    table.do(creation.add_foes, bestiary.FOES["fantasy"][0], 1)
    table.do(fights.start, hero)
    table.attack(hero, table.box.named("Goon"), coins="H")
    table.do(campaign.bookmark, "a clue", hero)
    table.do(wounds.harm, hero, 4)


@pytest.mark.parametrize("name", AWKWARD)
def test_users_text_makes_no_markup(tmp_path, name):
    pages = {}
    for text in ("Plain", name):
        table = Reader(tmp_path / str(len(pages)))
        star_in_everything(table, text)
        table.zipbox("sessions", 1, "--title", text)
        markdown = MarkdownIt("gfm-like").render(table.export("md"))
        pages[text] = Page(table.export("html")), Page(markdown)
    for plain, awkward in zip(pages["Plain"], pages[name], strict=True):
        assert awkward.tags == plain.tags
        assert awkward.text.count(name) >= 10


def test_nothing_printed_can_steer_a_terminal_or_forge_a_line(table):
    star_in_everything(table, "Ann\x1b[2J\x9b\u202e\nSession 9")
    outputs = [table.export(form) for form in ("html", "md", "csv", "jsonl")]
    outputs += [table.zipbox(command) for command in ("log", "stats")]
    for output in outputs:
        assert "Ann" in output
        assert not set(output) & set("\x1b\x9b\u202e")
    assert not any("\nSession 9" in output for output in outputs[1:])


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *[(text, "'" + text) for text in ("=A1", "+1", "-x", "@sum", " =A1", "007", "1/2", "TRUE")],
        ("a;=A1", "a;'=A1"),
        ("\t=A1", "' =A1"),
        *[(text, text) for text in ("Bron", "2 Goons fell; a-b=c", "")],
    ],
)
def test_a_cell_stays_text(text, cell):
    assert as_text(text) == cell


def test_csv_says_who_what_for_the_dl_the_coins_and_the_result(table):
    bron, isa, *_ = table.gather()
    table.do(campaign.change, isa, name='=Isa, "the Fox"')
    table.do(difficulty.take_test, "high", 1, bron, coins="H")
    table.attack(isa, bron, coins="HTHH")
    table.undo()
    *_, test, attack, _ = rows = list(csv.DictReader(io.StringIO(table.export("csv"))))
    assert len(rows) == table.head
    told = ("who", "target", "using", "level", "rolled", "coins", "shield", "success", "undone")
    assert [test[column] for column in told] == [
        *("Bron", "", "", "high", "average", "H", "", "true", "false")
    ]
    assert [attack[column] for column in told] == [
        *('\'=Isa, "the Fox"', "Bron", "bow", "low", "low", "HT", "HH", "true", "true")
    ]
    assert attack["outcome"] == "blocked"
    assert attack["text"].startswith("'=Isa")


def test_json_lines_name_everyone_in_a_clash(table):
    table.box.run(" ".join(EXAMPLES["clash-fight"]))
    first = {one["kind"]: one for one in reversed(table.records())}
    assert first["duel"]["sides"] == [["Kai", "Oda"], ["Vex"]]
    assert first["duel_end"]["winners"] == ["Kai", "Oda"]
    assert first["reveal"]["allocations"][0].items() >= {"who": "Kai", "field": 3}.items()
    stopped = {"who": "Vex", "target": "Kai", "damage": 5, "field": 5, "outcome": "destroyed"}
    assert first["wave"]["attacks"][0].items() >= stopped.items()
    assert first["dodge"]["paid"].items() >= {"pool": 2, "speed": 1, "damage": 1}.items()
    assert [one["power"] for one in first["duel"]["power"]] == [6, 2, 9]


@pytest.mark.parametrize("form", ["jsonl", "csv", "md", "html"])
def test_one_session_or_all_to_a_file_as_to_standard_output(table, tmp_path, form):
    table.do(campaign.bookmark, "the ferry")
    table.do(campaign.new_session)
    table.do(campaign.bookmark, "the cave")
    everything, one = table.export(form), table.export(form, "--session", 2)
    assert "the ferry" in everything
    assert "the cave" in everything
    assert "the cave" in one
    assert "the ferry" not in one
    path = tmp_path / f"Out.{form.upper()}"
    assert table.zipbox("export", "--output", path) == ""
    assert path.read_bytes().decode() == "\ufeff" * (form == "csv") + everything


def test_a_failed_export_leaves_the_old_file_and_no_other(table, tmp_path, monkeypatch):
    def fills_the_disk(_):
        yield "half"
        raise OSError(28, "No space left on device")

    path = tmp_path / "old.jsonl"
    path.write_text("precious")
    assert "Nothing has been played" in table.zipbox(
        "export", "-o", path, "--session", 1, fails=True
    )
    table.gather()
    monkeypatch.setattr(jsonl, "lines", fills_the_disk)
    assert "old.jsonl: No space left" in table.zipbox("export", "-o", path, fails=True)
    assert path.read_text() == "precious"
    assert sorted(os.listdir(tmp_path)) == ["campaign", "old.jsonl"]


def test_an_export_follows_a_link_and_keeps_permissions(table, tmp_path):
    real, link = tmp_path / "real.md", tmp_path / "link.md"
    real.touch(0o600)
    link.symlink_to(real)
    table.zipbox("export", "-o", link)
    assert link.is_symlink()
    assert real.read_text().startswith("# The story so far")
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("name", ["log.sqlite", "campaign.toml", "characters/Bron.TOML"])
def test_an_export_cannot_replace_the_campaigns_own_files(table, name):
    table.gather()
    assert "must not replace" in table.zipbox("export", "-o", table.folder / name, fails=True)
    assert len(table.records()) == 4


def test_a_missing_folder_is_named(table, tmp_path):
    message = table.zipbox("export", "-o", tmp_path / "nowhere/recap.html", fails=True)
    assert "nowhere/recap.html: No such file" in message


def test_an_ending_that_names_no_format_is_not_guessed(table):
    assert "--format" in table.zipbox("export", "-o", table.folder / "recap.pdf", fails=True)


def test_a_name_without_an_ending_gets_no_format_unasked(table, tmp_path, monkeypatch):
    star_in_everything(table, "Ann")
    path = tmp_path / "recap"
    assert "--format" in table.zipbox("export", "-o", path, fails=True)
    assert not path.exists()
    monkeypatch.setattr("zipbox.cli.terminal.can_ask", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("pdf\nMD\n"))
    table.zipbox("export", "-o", path)
    assert path.read_text(encoding="utf-8") == table.export("md")


@pytest.mark.parametrize("form", ["jsonl", "csv", "md", "html"])
def test_an_empty_log_replaces_no_file(table, tmp_path, form):
    path = tmp_path / f"old.{form}"
    path.write_text("precious")
    assert "left as it is" in table.zipbox("export", "-o", path, fails=True)
    assert path.read_text() == "precious"


def test_a_session_that_is_only_begun_replaces_no_recap(table, tmp_path):
    table.do(campaign.bookmark, "the ferry")
    table.do(campaign.new_session)
    path = tmp_path / "recap.md"
    table.zipbox("export", "-o", path)
    assert "session 2" in table.zipbox("export", "-o", path, "--session", 2, fails=True)
    assert "the ferry" in path.read_text(encoding="utf-8")
