"""Sheets and campaign.toml, as people save them."""

import contextlib
import os
import shutil
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared_rules.core.subjects import World
from tests.host.laptops import BRON, KAI, names_on, raws_on, wound
from zipbox.errors import Mistake
from zipbox.sheets.campaign_toml import read_campaign
from zipbox.sheets.character_toml import read_sheet
from zipbox.sheets.fields import all_sheets, option_fields
from zipbox.toml.forms import Form

CLEAN = """\
name = "Zoë"
game = "zip"
attribute = "strength"
specialization = "unarmed_fighter"
weapon = "greatsword"
armor = "leather"
shield = true
damage = 1
"""

SAVED = {
    "Notepad": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "no last line end": CLEAN.rstrip(),
    "capitals": CLEAN.upper().replace("ZOË", "Zoë"),
    "title case": CLEAN.title(),
    "stray spaces": CLEAN.replace('= "', '=  " ').replace('"\n', ' "  \n\t'),
    "British": CLEAN.replace("armor", "armour").replace("ization", "isation"),
    "words apart": CLEAN.replace("d_f", "d f").replace("greats", "great-s"),
    "quoted values": CLEAN.replace("true", '"yes"').replace("1", '"1"'),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "accents apart": unicodedata.normalize("NFD", CLEAN),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_it_reads_like_a_clean_sheet_and_can_be_written_back(new_laptop, box, text):
    clean, laptop = new_laptop(), new_laptop()
    clean.write("zoe", CLEAN)
    laptop.path("zoe").write_bytes(text.encode())
    assert laptop.roster.find("Zoë").values == clean.roster.find("Zoë").values
    laptop.sync(box)
    wound(box, "Zoë", 1)
    assert not laptop.sync(box).problems
    assert laptop.roster.files[0].values["damage"] == 2
    saved = laptop.path("zoe").read_bytes()
    assert saved.count(b"\r\n") == (saved.count(b"\n") if "\r\n" in text else 0)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            CLEAN.replace("greatsword", "swrod"),
            'weapon: "swrod" is not known. Did you mean "sword"',
        ),
        (CLEAN.replace("weapon", "wepon"), 'unknown key "wepon". Did you mean "weapon"'),
        (CLEAN + 'armour = "mail"', "also there as armor"),
        (CLEAN + 'armor = "mail"', "twice"),
        (CLEAN + "power = 3", 'power: that is for game = "clash"'),
        (CLEAN.replace('"leather"', "leather"), "line 6"),
        (CLEAN.replace('"leather"', "“leather”"), "curly"),
        (CLEAN.replace("= 1", "= -1"), "damage: .* from 0"),
        (CLEAN.replace("= 1", "= true"), "damage: .* whole number"),
        (CLEAN.replace("true", '"maybe"'), "shield: .* true or false"),
        (CLEAN.replace("unarmed_fighter", "cop"), "focus: .* pistol, shotgun"),
        (CLEAN + 'race = "elf"', "race: .* campaign.toml"),
        (CLEAN.replace("Zoë", "x" * 101), "name: .* 100 is the most"),
        (CLEAN.replace("Zoë", "\\u001b[2J"), "name: .* control code"),
        (CLEAN + f'note = "{"é" * 1300}"', "note: .* 2,500 bytes"),
        (CLEAN + "#" * 70_000, "over 64,000 bytes"),
        (CLEAN + "note = " + "[" * 5000, "nested"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ("", "name: it is missing"),
        (KAI.replace("= 2", "= 3"), "add up to 20, not 21"),
        (KAI + 'specials = [{ name = "Comet", damage = 1 }]', "exactly 2 points"),
        (KAI + 'specials = [{ name = "Comet", damge = 2 }]', 'Did you mean "damage"'),
    ],
    ids=lambda value: value[:30] if len(value) < 60 else "",
)
def test_a_mistake_is_named_and_only_that_sheet_waits(laptop, box, text, said):
    stored = text.encode() if isinstance(text, str) else text
    laptop.path("zoe").write_bytes(stored)
    laptop.write("bron", BRON)
    box.run("avg")
    (problem,) = laptop.sync(box).problems
    with pytest.raises(Mistake, match=f"(?s)zoe.toml: .*{said}"):
        raise Mistake(problem)
    assert (names_on(box), laptop.raws()) == (["Bron"], raws_on(box))
    assert laptop.path("zoe").read_bytes() == stored


def test_play_is_kept_for_a_sheet_that_waits(laptop, box, bron):
    good = laptop.text("bron").replace("sword", "axe")
    laptop.path("bron").unlink()
    laptop.write("renamed", good + "oops")
    wound(box, "Bron", 2)
    assert laptop.sync(box).problems
    assert laptop.stems() == ["renamed"]
    laptop.write("renamed", good)
    laptop.sync(box)
    assert (box.named("Bron").weapon, laptop.sheet("renamed")["damage"]) == ("axe", 2)


def test_a_copied_sheet_is_noticed(laptop, box, bron):
    copy = laptop.text("bron").replace("Bron", "Brenna")
    laptop.write("a-copy", copy)
    (problem,) = laptop.sync(box).problems
    assert "a-copy.toml: id: bron.toml has the same one" in problem
    assert names_on(box) == ["Bron"]
    laptop.write("a-copy", copy.replace("\nid =", "\n# id ="))
    laptop.sync(box)
    assert names_on(box) == ["Brenna", "Bron"]


def test_a_hero_may_grow_past_twenty_points(laptop, box):
    laptop.write("kai", KAI + '[[specials]]\nname = "Comet"\nspeed = 2\n')
    laptop.sync(box)
    laptop.edit("kai", power=7)
    laptop.sync(box)
    assert (box.named("Kai").power, box.named("Kai").specials) == (7, (("Comet", 0, 2, 0),))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("own_coin = true", 'Did you mean "own_coins"'),
        ("minimum_damage = 2", "from 0 to 1"),
        ("[weapons.Sword]\ndamage = 9", "taken by the rules"),
        ("[weapons.pike]", "weapons.pike.damage: it is missing"),
        ('[specializations.monk]\ntrains = ["mele"]', 'Did you mean "melee"'),
        ('[races.elf]\nattribute = "magic"', "races.elf.attribute"),
        ("weapons = 3", "must be a table"),
        ("".join(f"races.r{n}.attribute = 'agility'\n" for n in range(41)), "the box takes 40"),
        (f"specializations.monk.trains = {['melee'] * 101}", "the box takes 100"),
    ],
    ids=range(9),
)
def test_a_mistake_in_the_options_holds_back_only_them(laptop, box, text, said):
    laptop.write("campaign", text)
    laptop.write("bron", BRON)
    (problem,) = laptop.sync(box).problems
    assert "campaign.toml" in problem and said in problem
    assert (names_on(box), laptop.text("campaign")) == (["Bron"], text)


SHEET_KEYS = [field for sheet in all_sheets() for field in sheet.editable]
KEYS = st.sampled_from([*SHEET_KEYS, *option_fields(), "language", "options", "trains", "skills"])
ANYTHING = st.recursive(
    st.one_of(st.booleans(), st.integers(), st.floats(), st.dates(), st.text(max_size=5), KEYS),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@settings(deadline=None)
@given(st.dictionaries(KEYS, ANYTHING, max_size=2))
def test_any_table_is_read_or_named_as_a_mistake(table):
    with contextlib.suppress(Mistake):
        assert read_sheet(Form({"name": "Zed"} | table), World(0), new=True)["name"]
    with contextlib.suppress(Mistake):
        assert set(read_campaign(Form(table))) >= set(option_fields())


def test_sheets_are_read_from_folders_too(laptop, box):
    (laptop.campaign.sheets_folder / "heroes").mkdir()
    laptop.write("heroes/bron", BRON)
    laptop.sync(box)
    wound(box, "Bron", 1)
    assert not laptop.sync(box).problems
    assert (laptop.stems(), laptop.sheet("heroes/bron")["damage"]) == ([], 1)
    laptop.remove("heroes/bron.toml")
    assert laptop.sync(box).to_box == ["Bron: taken off"]


@pytest.mark.parametrize(
    ("name", "stored", "said"),
    [
        ("characters/isa.txt", b'name = "Isa"', "ends in .toml"),
        ("characters/isa", b'# new\nName="Isa"', "ends in .toml"),
        ("characters/isa.txt", 'name = "Isa"'.encode("utf-16"), "ends in .toml"),
        ("characters/isa.toml.rtf", b"{\\rtf1}", "ends in .toml"),
        ("isa.toml", b'name = "Isa"', "Move it there"),
        ("character/isa.toml", b'name = "Isa"', "Move its sheets"),
        ("campaign.toml.txt", b"meet = false", "only campaign.toml is read"),
        ("campaign (conflicted copy 2026-08-14).toml", b"# nothing", "only campaign.toml is read"),
        ("options.toml", b"[weapons.pike]", "only campaign.toml is read"),
        ("log.sync-conflict-20260814.sqlite", b"cut short", "second log"),
    ],
)
def test_a_file_that_is_not_read_is_named(laptop, box, bron, name, stored, said):
    path = laptop.folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(stored)
    (problem,) = laptop.sync(box).problems
    assert said in problem and name.removesuffix("/isa.toml") in problem
    assert (laptop.roster.problems, path.read_bytes()) == ([problem], stored)


def test_a_second_log_is_checked_for_records_that_the_first_lacks(laptop, box, new_laptop):
    other = new_laptop()
    box.run("avg avg")
    other.sync(box)
    other.campaign.close()
    shutil.copy(other.folder / "log.sqlite", laptop.folder / "log (conflicted copy).sqlite")
    assert "2 records that log.sqlite lacks" in laptop.roster.problems[0]
    assert "no other records" in laptop.sync(box).problems[0]


@pytest.mark.parametrize(
    "name",
    [
        *("characters/~$bron.toml", "characters/.#bron.toml", "characters/._bron.toml"),
        *("characters/bron.toml~", "characters/bron.toml.bak", "characters/bron.png"),
        *("characters/notes.txt", "~$mpaign.toml", "~$campaign.toml", "recap.html", "notes.txt"),
    ],
)
def test_what_other_programs_leave_is_passed_over(laptop, box, bron, name):
    (laptop.folder / name).write_bytes(b"\x04Mum\0\xff What is his name?")
    assert not laptop.sync(box).problems


def test_a_file_name_need_not_be_utf_8(laptop, box):
    try:
        laptop.write(os.fsdecode(b"bj\xf6rn"), BRON)
    except (OSError, UnicodeError):
        pytest.skip("this system has no such names")
    laptop.sync(box)
    wound(box, "Bron", 1)
    assert laptop.sync(box).to_laptop == ["Bron: damage 0 -> 1"]
    assert len(laptop.stems()) == 1
