"""An adventure's file is read as people type it, and each mistake is named with its cure."""

import random
import re
import tomllib
from pathlib import Path

import pytest

from shared_rules.core.subjects import WORLD
from shared_rules.zip.fields import ZipWorld
from shared_rules.zip.story.cards import Adventure, Card, Check
from shared_rules.zip.story.packing import packed
from tests.host.adventures import GOOSE, of_size, put
from zipbox.adventures.files import read_adventures
from zipbox.languages import speaking
from zipbox.toml.forms import Form
from zipbox.zip.adventure_file import adventure_in, as_toml
from zipbox.zip.adventures import made_up

CLIMB = Check("Climb the wall", "average", "thief", "You see feathers.", "You land in the flour.")
MILL = Card(
    "At the mill",
    "The goose is gone.",
    "The miller hid it.",
    (CLIMB,),
    (("goblin", 2),),
    "Silver key",
)
AS_READ = Adventure(
    "The Miller's Goose", "fantasy", (MILL, Card("The loft", "Something honks.", "", (), (), ""))
)
AT_THE_MILL = 'card 1, "At the mill": '
A_TEST = '[[card.test]]\nfor = "Run"\ndl = "low"\n'


def read(laptop, text):
    put(laptop, "goose", text)
    (file,) = read_adventures(laptop.campaign.adventures_folder, laptop.roster.world)
    return file


def from_text(text):
    return adventure_in(Form(tomllib.loads(text)), ZipWorld(WORLD))


@pytest.mark.parametrize(
    "text",
    [
        GOOSE,
        "\ufeff" + GOOSE.replace("\n", "\r\n"),
        GOOSE.replace("dl =", "DL =").replace("average", "Average ").replace("goblin", "Goblin"),
        GOOSE.replace('"average"', '"AVG"'),
        GOOSE.replace("Miller's", "Miller\u2019s"),
        GOOSE.replace("is gone", "\N{DUCK} is gone"),
        GOOSE.replace('"The goose is gone."', '"""\nThe goose\n  is gone.\n"""'),
        GOOSE.replace("{ goblin = 2 }", '["goblin", "goblin"]'),
        GOOSE.replace('find = "Silver key"\n', "").replace("dl =", 'find = "Silver key"\ndl ='),
        GOOSE.replace('setting = "fantasy"\n', "") + 'setting = "fantasy"\non_box = true',
    ],
)
def test_it_reads_the_same_however_it_is_typed(laptop, text):
    assert read(laptop, text)[2:] == (packed(AS_READ), "")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"average"', '"hard"', AT_THE_MILL + 'test 1: dl: "hard" is not known. Use one of: low,'),
        ('dl = "average"', "", AT_THE_MILL + "test 1: dl: it is missing. Use one of: low,"),
        ('"thief"', '"theif"', 'test 1: suits: "theif" is not known. Did you mean "thief"?'),
        (
            "goblin =",
            "gobblin =",
            AT_THE_MILL + 'foes: "gobblin" is not known. Did you mean "goblin"',
        ),
        ("= 2", "= 9", 'foes.goblin: "9" must be a whole number from 1 to 8.'),
        ("= 2", "= 1, wolf = 1, ogre = 1, goon = 1", "there are 4 kinds, and 3 is the most."),
        ("{ goblin = 2 }", '"2 goblins"', "Write them like foes = { guard = 2 }"),
        ('read = "Something', 'raed = "Something', 'card 2, "The loft": unknown key "raed". Did'),
        (
            "Something honks.",
            "x" * 401,
            "read: it has 401 characters, and 400 is the most. Shorten",
        ),
        ('[[card]]\ntitle = "The loft"', 'title = "The loft"', "Start a new card with [[card]]."),
        ("[[card.test]]", "[[test]]", "Head it [[card.test]], below its card."),
        ("[[card.test]]", A_TEST * 2 + "[[card.test]]", "test: there are 3, and 2 is the most."),
        ('"fantasy"', '"space"', 'setting: "space" is not known. Use one of: fantasy, cyberpunk.'),
        ('"The loft"', "\u201cThe loft\u201d", "Use straight quotation marks"),
        (GOOSE, 'title = "A"\nsetting = "fantasy"', "it has no cards. Start each with"),
        (GOOSE, of_size(41), "card: there are 41, and 40 is the most."),
        (GOOSE, of_size(21), "bytes, and 16,000 is the most for one adventure. Split it in two."),
        (GOOSE, "#" * 64_001, "it is over 64,000 bytes."),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_place_and_cure(laptop, old, new, message):
    file = read(laptop, GOOSE.replace(old, new))
    assert not file.packed and file.problem.startswith(f"{file.path}: ")
    assert message in file.problem


def test_the_example_in_the_manual_is_sound(laptop):
    page = (Path(__file__).parents[2] / "docs/writing.md").read_text("utf-8")
    assert read(laptop, re.search(r"(?s)```toml\n(.*?)```", page)[1]).packed


def test_the_tables_own_definitions_may_be_named(laptop):
    text = GOOSE.replace('"thief"', '"Paladin"').replace("goblin", '"Cave troll"')
    assert "not known" in read(laptop, text).problem
    laptop.write("campaign", "[specializations.paladin]\n[foes.cave_troll]\ntoughness = 3")
    card = MILL._replace(tests=(CLIMB._replace(suits="paladin"),), foes=(("cave_troll", 2),))
    assert read(laptop, text).packed == packed(AS_READ._replace(cards=(card, AS_READ.cards[1])))


def test_only_adventures_are_read_and_a_misnamed_one_is_named(laptop):
    for name in ("goose.toml", "goose.toml.bak", ".goose.toml", "copy.txt", "hen.toml.txt"):
        put(laptop, name)
    put(laptop, "x" * 41)
    put(laptop, "notes.txt", "Buy flour")
    files = read_adventures(laptop.campaign.adventures_folder, laptop.roster.world)
    assert [(file.path.name[:12], "Rename" in file.problem) for file in files] == [
        ("copy.txt", True),
        ("goose.toml", False),
        ("hen.toml.txt", True),
        ("x" * 12, True),
    ]


def test_any_text_is_written_so_that_it_reads_back():
    chance = random.Random(1)
    for _ in range(100):
        words = chance.choices(
            ['"', '"""', "\\", "'''", "#", "ação ", "a ", "\\n", "[[card]] "], k=60
        )
        text = "".join(words).strip()[:400].strip()
        adventure = AS_READ._replace(cards=(MILL._replace(aloud=text, find=text[:30].strip()),))
        assert from_text(as_toml(adventure)) == adventure


VALUES = ["1", "-1", "1e999", "true", '""', '" "', "[]", "[[]]", "{}", '{ "" = 1 }', "[1, {}]"]
VALUES += [
    "1979-05-27",
    '"\\u001b"',
    '"\\u200b"',
    '"漢字😀"',
    f'"{"😀" * 40}"',
    "{ a = { b = 1 } }",
]


@pytest.mark.parametrize("rounds", [300, pytest.param(30_000, marks=pytest.mark.soak)])
def test_a_mangled_file_is_read_within_the_limits_or_named(laptop, rounds, tally):
    chance, world, good = random.Random(rounds), laptop.roster.world, 0
    for _ in range(rounds):
        lines = GOOSE.splitlines()
        for _ in range(chance.randint(1, 3)):
            at, other = chance.randrange(len(lines)), chance.choice(lines)
            lines[at : at + 1] = chance.choice(
                [
                    [],
                    [lines[at], other],
                    [re.sub("=.*", lambda _: "= " + chance.choice(VALUES), lines[at])],
                    [f"{chance.choice(['card', 'test', 'on_box'])} = {chance.choice(VALUES)}"],
                    [lines[at].replace("[[", "[").replace("]]", "]")],
                    [lines[at][: chance.randrange(20)] + chr(chance.randrange(300)) + other[9:]],
                ]
            )
        path = put(laptop, "goose", "\n".join(lines))
        (file,) = read_adventures(path.parent, world)
        assert not (file.packed and file.problem) and len(file.problem) < len(str(path)) + 500
        good += bool(file.packed)
    assert rounds / 20 < good < rounds / 2
    tally({"mangled adventure files": rounds})


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("setting", ["fantasy", "cyberpunk"])
@pytest.mark.parametrize("seeds", [10, pytest.param(1000, marks=pytest.mark.soak)])
def test_a_made_up_adventure_reads_back_unchanged(setting, language, seeds):

    heroes = ("warrior", "cop", "none", "wizard", "hacker", "thief", "medic", "cleric")
    for seed in range(seeds):
        with speaking(language):
            adventure = made_up(seed, setting, heroes[: seed % 9])
        assert from_text(as_toml(adventure)) == adventure


def test_the_command_needs_no_campaign_and_follows_its_seed(zipbox, tmp_path):
    text = zipbox("adventure --seed 7 --setting Cyberpunk")
    assert from_text(text).setting == "cyberpunk"
    assert zipbox("adventure --seed 7 --setting cyberpunk") == text
    for other in ("--seed 8", "--seed 7 --language pt"):
        assert from_text(zipbox(f"adventure --setting cyberpunk {other}")) != from_text(text)
    assert "from 0 to 999999" in zipbox("adventure --seed 1000000", status=1)
    assert "Use one of: fantasy, cyberpunk" in zipbox("adventure --setting mars", status=1)
    assert not any(tmp_path.iterdir())


def test_the_command_suits_the_campaign_and_replaces_no_file(zipbox, tmp_path):
    zipbox("characters add Ada --specialization hacker --campaign c")
    (tmp_path / "c/campaign.toml").write_text('setting = "cyberpunk"\nlanguage = "pt"')
    zipbox("adventure --campaign c --seed 3 --output c/adventures/first.toml")
    text = (tmp_path / "c/adventures/first.toml").read_text("utf-8")
    assert 'suits = "hacker"' in text and 'setting = "cyberpunk"' in text and "Mude o que" in text
    assert "left as it is" in zipbox("adventure -o c/adventures/first.toml", status=1)
    assert "Adventure first: added" in zipbox("sync --box box --campaign c")
