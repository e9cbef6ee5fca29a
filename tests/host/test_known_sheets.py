"""A sync parses only the sheets that have changed, and that never hides a change."""

import os
import random

import pytest

import zipbox
from tests.host.laptops import names_on
from tests.host.library import write_library
from zipbox.sheets import character_toml, known

AXEL = 'name = "Axel"\nweapon = "halberd"\ndamage = 1\non_box = false\n'


@pytest.fixture
def parsed(monkeypatch):
    """The names on the sheets that have been parsed."""
    names, read_sheet = [], character_toml.read_sheet

    def watched(form, *arguments, **named):
        names.append(form.raw("name", ""))
        return read_sheet(form, *arguments, **named)

    monkeypatch.setattr(character_toml, "read_sheet", watched)
    return names


@pytest.fixture
def library(laptop, box, parsed):
    """Axel and 20 others, all known."""
    laptop.write("campaign", "[weapons.halberd]\ndamage = 3\n")
    laptop.write("axel", AXEL)
    write_library(laptop.campaign.sheets_folder, 20, random.Random(1))
    for _ in range(2):
        assert not laptop.sync(box).problems
    parsed.clear()


def test_known_sheets_are_not_parsed_and_read_the_same(laptop, box, library, parsed):
    laptop.sync(box)
    remembered = [(file.id, file.revision, file.values) for file in laptop.roster.files]
    assert (len(remembered), parsed) == (21, [])
    laptop.campaign.database.execute("DROP TABLE readings")
    assert [(file.id, file.revision, file.values) for file in laptop.roster.files] == remembered
    assert len(parsed) == 21


def test_an_edit_that_keeps_the_size_and_the_date_is_seen(laptop, box, library, parsed):
    path = laptop.path("axel")
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"on_box = false", b"on_box =  true"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    laptop.sync(box)
    assert (names_on(box), set(parsed)) == (["Axel"], {"Axel"})


def test_a_known_sheet_whose_weapon_is_no_longer_defined_is_a_mistake(laptop, box, library):
    laptop.write("campaign", laptop.text("campaign").replace("weapons.halberd", "weapons.pike"))
    (problem,) = laptop.sync(box).problems
    assert "axel.toml: weapon:" in problem


def test_a_copy_of_a_known_sheet_is_a_mistake(laptop, box, library):
    laptop.write("twin", laptop.text("axel"))
    (problem,) = laptop.sync(box).problems
    assert "twin.toml: id: axel.toml has the same one" in problem


def test_a_known_sheet_is_followed_to_its_new_name(laptop, box, library):
    laptop.path("axel").rename(laptop.path("guard"))
    laptop.sync(box)
    roster = laptop.roster
    assert roster.memory.agreements[roster.find("Axel").id].file == "guard.toml"


def test_a_change_to_the_program_has_every_sheet_parsed_again(
    laptop, box, parsed, tmp_path, monkeypatch, request
):
    module = tmp_path / "program" / "sheet.py"
    module.parent.mkdir()
    monkeypatch.setattr(zipbox, "__path__", [*zipbox.__path__, str(module.parent)])
    monkeypatch.setattr(known, "_program", known._program.__wrapped__)  # as in a new process
    module.write_text("LONGEST = 9")
    request.getfixturevalue("library")
    laptop.sync(box)
    assert parsed == []
    module.write_text("LONGEST = 10")
    laptop.sync(box)
    assert len(parsed) == 21
