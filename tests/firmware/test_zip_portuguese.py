"""ZIP's screens in Portuguese, with the longest names that the display shows."""

import pytest

from shared_rules.text.zip import WORDS
from shared_rules.zip import bestiary
from shared_rules.zip.interface import RULES
from tests.firmware.zip_party import laptop, sample
from tests.monkey import random_words
from zipbox.languages import speaking
from zipbox_device.ui import layout, lists
from zipbox_device.ui.frame import COLUMNS
from zipbox_device.zip import attack, fight, newcomers, rolling, spellbook
from zipbox_device.zip import rows as shared_rows
from zipbox_device.zip.foes import Foes


@pytest.fixture
def box():
    box = sample()
    for name in ("Bron", "Tam", "Wren", "Edda", "Isa"):
        laptop(box, name, name=name.ljust(9, "m"))
    box.set_language("pt")
    with speaking("pt"):  # for the screens that a test opens itself
        yield box


@pytest.fixture
def cut(monkeypatch):
    """The rows that had to give up some of their text."""
    rows, justified = set(), layout.justified

    def watched(left, right, width=COLUMNS, mark=""):
        row = justified(left, right, width, mark)
        if not row.startswith(mark + left):
            rows.add((left, right))
        return row

    for module in (lists, rolling, attack, fight, shared_rows):
        monkeypatch.setattr(module, "justified", watched)
    return rows


def each_row(screen):
    """The frame with the cursor on each choice in turn."""
    for at in range(len(screen.choices)):
        screen.at = at
        rows = screen.frame().rows
        assert len(rows) == 8 and all(len(row) <= COLUMNS for row in rows), rows
        yield " ".join(" ".join(rows).split())


def test_each_spell_has_help_that_fits_and_distances_are_metres(box, cut):
    books = [
        spellbook.Spellbook(box.referee, box.named(name)) for name in ("Tammmmmmm", "Wrenmmmmm")
    ]
    shown = [text for book in books for text in each_row(book)]
    assert len(shown) == 12 and not cut
    assert sum(" 9 m" in text for text in shown) == 3 and "ft" not in " ".join(shown).split()


@pytest.mark.parametrize("setting", bestiary.FOES)
def test_each_foe_is_described_whole_and_has_room_for_two_letters(box, cut, setting):
    box.state.world.setting = setting
    foes = Foes(box.referee)
    assert not any("..." in text for text in each_row(foes)) and not cut
    assert all(len(foes.label(foe)[0]) <= 6 for foe in foes.choices)
    assert all(len(name) <= 9 for name in newcomers.offered_names(box.state.world))


def test_each_option_fits_with_its_help(box, cut):
    box.run("ok")
    box.choose("Opções")
    shown = list(each_row(box.box.navigator.top()))
    helps = [WORDS.option(name)[1] for name, _ in RULES.options]
    assert all(help in text for help, text in zip(helps, shown, strict=True)) and not cut


def test_a_foe_gets_a_portuguese_name_and_the_usual_sheet(box):
    box.run("ok low down down down avg")
    wolf = box.named("Lobo B")
    assert (wolf.specialization, wolf.attribute, wolf.toughness) == (
        "unarmed_fighter",
        "strength",
        -1,
    )


@pytest.mark.parametrize("seed", range(4))
def test_random_presses_cut_no_row(box, cut, seed, monkeypatch):
    monkeypatch.setattr("zipbox_device.zip.menu.table_items", lambda referee: [])  # stay in ZIP
    if seed % 2:
        box.run("ok high ok")
    box.run(" ".join(random_words(seed, 2500)))
    assert not cut
