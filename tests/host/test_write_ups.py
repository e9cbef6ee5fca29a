"""What the GM writes is in every recap, in its place, and can harm no reader."""

import random
import re

import pytest
from markdown_it import MarkdownIt

from shared_rules.core import campaign
from shared_rules.zip import bestiary, clock, creation, difficulty, fights
from tests.host.reading import Page, Reader
from zipbox.reports.prose import prose_as_html, prose_as_markdown
from zipbox.reports.write_ups import LARGEST_WRITE_UP

# As trusting as a reader of the Markdown recap may be.
TRUSTING = MarkdownIt("gfm-like", {"html": True, "xhtmlOut": False})
TRUSTING.validateLink = lambda url: True
WORDS = ["OPENING", "FIRST", "CLUE", "SECOND"]
IN_ORDER = ["OPENING", "Scene 1 ", "FIRST", "Low test", "Bookmark: a clue", "CLUE", "Scene 2 "]
IN_ORDER += ["SECOND", "High test"]


@pytest.fixture
def table(tmp_path, monkeypatch):
    table = Reader(tmp_path / "campaign")
    table.opened = []
    monkeypatch.setattr("zipbox.cli.editor.open_in_editor", table.opened.append)
    table.file = table.folder / "story/1.md"
    table.gather()
    table.do(difficulty.take_test, "low", 0, None)
    table.do(campaign.bookmark, "clue")
    table.do(clock.end_scene)
    table.do(difficulty.take_test, "high", 0, None)
    return table


def sections(table):
    """The file's, each with a word of the GM's at its end."""
    table.zipbox("write")
    parts = re.split(r"(?m)^(?=#)", table.file.read_text())[1:]
    return [f"{part}{word}\n\n" for part, word in zip(parts, WORDS, strict=True)]


def stories(table):
    """The words of both recaps, without the list of bookmarks."""
    html = re.sub(r"(?s)<nav.*?</nav>|<style>.*?</style>|<footer>.*", "", table.export("html"))
    markdown = re.sub(r"(?s)### Bookmarks.*?\n\n(?=#)", "", table.export("md"))
    return Page(html).text, Page(TRUSTING.render(markdown)).text


def assert_told(table, words):
    for story in stories(table):
        assert re.findall("|".join(words), story) == words
        assert "zipbox " not in story and "<!--" not in story


def test_it_starts_with_the_scenes_and_bookmarks_and_adds_nothing_to_the_recap(table):
    before = table.export("html"), table.export("md")
    table.zipbox("write")
    assert table.opened == [table.file]
    assert re.findall(r"(?m)^#.*", table.file.read_text()) == [
        "# Session 1",
        "## Scene 1 · Day 1, 08:00",
        "### A clue",
        "## Scene 2 · Day 1, 08:00",
    ]
    assert (table.export("html"), table.export("md")) == before


@pytest.mark.parametrize(
    "edit",
    [
        lambda parts: "".join(parts),
        lambda parts: "".join(reversed(parts)),
        lambda parts: re.sub(r"(?m)^#.*\n", "", "".join(parts)),
        lambda parts: "\ufeff" + "".join(parts).replace("\n", "\r\n"),
        lambda parts: "".join(parts).replace("\n<!-- zipbox", "\n\n<!-- zipbox"),
        lambda parts: "".join(parts).replace("FIRST", "```\nFIRST"),
        lambda parts: "".join(re.sub(r"(?s)(\n.*\n)([A-Z]+\n)", r"\n\n\2\1", one) for one in parts),
    ],
    ids=["plain", "reordered", "no headings", "Notepad", "spaced", "open fence", "above the mark"],
)
def test_each_part_is_in_its_place(table, edit):
    text = edit(sections(table))
    table.file.write_bytes(text.encode())
    assert_told(table, IN_ORDER)


def test_an_edited_heading_is_told_in_its_scene(table):
    table.file.write_text(re.sub("## Scene 2.*", "## The ferry", "".join(sections(table))))
    assert_told(table, ["CLUE", "Scene 2 ", "The ferry", "SECOND"])


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: re.sub(r"<!--.*?-->", "", text),
        lambda text: re.sub(r":\d+ ", ":999 ", text),
        lambda text: re.sub(r"(?m)-->$", "", text, count=6),
    ],
    ids=["no marks", "unknown records", "broken comments"],
)
def test_text_that_has_lost_its_mark_is_still_told(table, edit):
    text = edit("".join(sections(table)))
    table.file.write_text(text)
    for story in stories(table):
        assert re.findall("|".join(WORDS), story) == WORDS


def test_more_play_only_adds_headings_and_only_once(table):
    first, _, clue, second = sections(table)
    table.file.write_text(written := first + clue + second.rstrip())
    table.zipbox("write")
    assert table.file.read_text() == written
    table.do(clock.end_scene)
    table.do(difficulty.take_test, "average", 0, None)
    assert "Added 1 heading" in table.zipbox("write", 1)
    longer = table.file.read_text()
    assert re.findall(r"(?m)^#.*", longer.removeprefix(written)) == ["## Scene 3 · Day 1, 08:00"]
    table.file.write_text(longer + "THIRD")
    assert_told(table, ["CLUE", "SECOND", "High test", "Scene 3 ", "THIRD", "Average test"])
    table.file.write_text(without := longer.replace("## Scene 3", "").rsplit("<!-- zipbox", 1)[0])
    table.zipbox("write")
    assert table.file.read_text() == without


def test_text_outlives_the_undo_of_its_scene_and_bookmark(table):
    table.file.write_text("".join(sections(table)))
    for _ in range(3):
        table.undo()
    assert_told(table, WORDS)


def test_text_for_a_bookmark_in_a_fight_follows_the_fight(table):
    table.do(creation.add_foes, bestiary.FOES["fantasy"][0], 1)
    table.do(fights.start)
    table.do(campaign.bookmark, "laugh")
    table.do(fights.end)
    table.do(difficulty.take_test, "average", 0, None)
    table.zipbox("write")
    table.file.write_text(table.file.read_text() + "LAUGH")
    assert_told(table, ["It ended", "LAUGH", "Average test"])


def test_a_file_of_the_gms_own_making_is_left_as_it_is_and_told(table):
    table.file.parent.mkdir(parents=True)
    table.file.write_text("OPENING <!-- SECRET -->")
    table.zipbox("write")
    assert table.file.read_text() == "OPENING <!-- SECRET -->"
    assert_told(table, ["OPENING", "Scene 1 "])
    assert not any("SECRET" in story for story in stories(table))


def test_no_name_escapes_from_a_heading_or_a_reminder(table):
    bron = table.box.named("Bron")
    table.do(campaign.change, bron, name="--> <b>x\n# y")
    table.do(campaign.bookmark, "face", bron)
    table.do(difficulty.take_test, "low", 0, bron)
    before = table.export("html")
    table.zipbox("write")
    assert table.export("html") == before


def test_an_export_never_replaces_a_write_up(table):
    table.file.write_text(text := "".join(sections(table)))
    assert "must not replace" in table.zipbox("export", "--output", table.file, fails=True)
    assert table.file.read_text() == text


@pytest.mark.parametrize(
    ("stored", "cause"),
    [("Olá".encode("cp1252"), "UTF-8"), (b"x" * (LARGEST_WRITE_UP + 1), "over 250,000 bytes")],
    ids=["encoding", "size"],
)
def test_a_file_that_cannot_be_read_stops_the_export_but_opens(table, tmp_path, stored, cause):
    table.zipbox("write")
    table.file.write_bytes(stored)
    said = table.zipbox("export", "--output", tmp_path / "recap.html", fails=True)
    assert "1.md" in said and cause in said and not (tmp_path / "recap.html").exists()
    table.zipbox("write")
    assert len(table.opened) == 2 and table.file.read_bytes() == stored


def test_a_misnamed_write_up_is_named(table, zipbox):
    table.zipbox("write")
    for name in ("1.md.txt", "1.md~", "map1.png"):
        table.file.with_name(name).write_text("Hello")
    said = zipbox("export --campaign campaign --output recap.md")
    assert re.findall(r"story.(\S+) is not in the recap", said) == ["1.md.txt"]


def test_markdown_means_the_same_in_both_recaps():
    source = (
        "# Night\nIt was *dark*, **very** ~~light~~ `a<b`.\nSee [the map](https://a.example/?a&b).\n\n"
        "> Run!\n>\n> 1. left\n> 2. right\n\n"
        "| a | b |\n|--:|---|\n| 1 | x\\|y |\n\n```\n<i>\n```\n\n---\n"
    )
    html = prose_as_html(source)
    assert {"h4", "em", "strong", "s", "code", "a", "blockquote", "ol", "td"} < {*Page(html).tags}
    assert TRUSTING.render(prose_as_markdown(source)) == html


def test_a_line_of_dialogue_and_a_picture_keep_their_words():
    page = Page(prose_as_html("[Bron]: Run\n\n![the map](https://a.example/map.png)"))
    assert (page.text, page.tags) == ("[Bron]: Run the map", ["p", "p", "a"])


SCRAPS = [
    *("<script>alert(1)</script>", "<img src=//a.example/x>", "<!--", "-->", "<b>", "&lt;i&gt;"),
    *("[a](javascript:alert(1))", "<javascript:x>", "[a](data:text/html,x)", "&#27;", "\x1b"),
    *("![a](https://a.example/x)", "[a](https://a.example/(x))", "<https://a.example>", "[a]: x:y"),
    *"*_`~[]()!|\\#>-:\t\n\n\n ",
    *("**", "``", "```", "~~~", "1. ", "- ", "> ", "    ", "\n\n", "\n|-|-|\n", "a|b", "word"),
]
HARMLESS = "p h4 h5 em strong s code pre a br hr ul ol li blockquote table thead tbody tr th td"


@pytest.mark.parametrize("rounds", [400, pytest.param(50_000, marks=pytest.mark.soak)])
def test_no_text_makes_a_script_a_picture_or_a_tag(rounds, tally):
    chance = random.Random(rounds)
    for _ in range(rounds):
        source = "".join(chance.choices(SCRAPS, k=chance.randint(1, 25)))
        for html in (prose_as_html(source), TRUSTING.render(prose_as_markdown(source))):
            page = Page(html)
            assert {*page.tags} <= {*HARMLESS.split()} and "\x1b" not in html, source
            links = [value for name, value in page.attributes if name == "href" and value]
            assert all(link.startswith(("http", "mailto:")) for link in links), source
    tally({"hostile write-ups": rounds})


@pytest.mark.parametrize("rounds", [15, pytest.param(500, marks=pytest.mark.soak)])
def test_no_shuffling_or_cutting_of_lines_loses_a_word(table, rounds, tally):
    lines, chance = "".join(sections(table)).splitlines(), random.Random(rounds)
    for _ in range(rounds):
        kept = chance.sample(lines, chance.randint(0, len(lines)))
        kept = [one[: chance.randrange(-9, 0)] if chance.random() < 0.2 else one for one in kept]
        words = [f"WORD{number}X" for number in range(8)]
        for word in words:
            kept.insert(chance.randint(0, len(kept)), chance.choice(("", "## ", "- ")) + word)
        table.file.write_text("\n".join(kept))
        for story in stories(table):
            assert sorted(re.findall(r"WORD\dX", story)) == words, kept
    tally({"shuffled and cut write-ups": rounds})
