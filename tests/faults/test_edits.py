"""No edit that the box accepts can make it unusable."""

import pytest
from hypothesis import strategies as st

from shared_rules import games
from shared_rules.core.edits import MOST_TEXT
from shared_rules.core.subjects import WORLD, World
from shared_rules.format.codes import FIELDS
from shared_rules.format.wire import frame, unframe
from tests.faults.fuzzing import NUMBER, VALUE, WORD, fuzzed
from tests.faults.test_damage import Forgiving, folders
from tests.host.laptops import image_of, new_box
from tests.memory_files import MemoryFiles
from tests.monkey import random_words
from tests.pico.board import Pico, zipbox_image
from zipbox.sim.script import perform
from zipbox_device.storage.faults import DAMAGE, read_faults

TEXT = WORD | st.text(max_size=30) | st.sampled_from(["", " ", "🎲" * 9, "x" * 100])
SMALL = st.integers(0, 2)
ROW = st.one_of(
    WORD,
    st.tuples(TEXT, NUMBER),
    st.tuples(TEXT, WORD),
    st.tuples(TEXT, NUMBER, st.booleans()),
    st.tuples(TEXT, TEXT, st.lists(WORD, max_size=3).map(tuple)),
    st.tuples(TEXT, SMALL, SMALL, SMALL),
    VALUE,
)
LIKE = {bool: st.booleans(), int: NUMBER, str: TEXT, tuple: st.lists(ROW, max_size=2).map(tuple)}


CHARACTER = type("OfEveryGame", tuple(game.character for game in games.ALL), {})


def change_to(kind):
    fields = [field for field in FIELDS.values() if hasattr(kind, field)]
    return st.one_of(*(st.tuples(st.just(f), LIKE[type(getattr(kind, f))]) for f in fields))


EDIT = st.one_of(
    st.tuples(st.just(WORLD), st.lists(change_to(World), min_size=1, max_size=1)),
    st.tuples(st.integers(4, 12), st.lists(change_to(CHARACTER), min_size=1, max_size=1)),
    st.tuples(st.integers(4, 12), st.just("remove")),
    st.tuples(
        st.integers(8, 14),
        st.lists(change_to(CHARACTER), max_size=2).map(
            lambda more: [("id", "a"), ("name", "A"), *more]
        ),
    ),
)


def send(box, handle, values):
    subject = box.state.subjects[handle]
    if values == "remove":
        values = [(field, getattr(CHARACTER, field)) for field in subject.fields()]
    changes = tuple(
        (handle, field, getattr(subject if hasattr(subject, field) else CHARACTER, field), new)
        for field, new in values
    )
    return box.ask("edit", changes)[0]


@fuzzed(30, 500, moment=st.integers(10, 500), edits=st.lists(EDIT, min_size=8, max_size=25))
def test_edits_and_then_play(moment, edits):
    box = Forgiving(MemoryFiles(folders()[moment % len(folders())]))
    for edit in edits:
        send(box, *edit)
    for word in ["reboot", *random_words(moment, 200)]:
        perform(box, word)
    assert read_faults(box.files) == ["An earlier error"]


@pytest.mark.parametrize(
    ("handle", "values"),
    [
        (WORLD, [("game", "storage")]),
        (WORLD, [("weapons", (1,))]),
        (4, [("armor", "plate")]),
        (4, [("seat", 1)]),
        (4, [("game", "clash")]),
        (4, [("id", "")]),
        (4, [("name", "")]),
        (30, [("damage", 1)]),
        (30, [("id", "a"), ("name", "A"), ("game", "clash")]),
    ],
)
def test_what_the_rules_cannot_work_with_is_refused(box, handle, values):
    box.run("ok ok ok ok ok ok")
    assert send(box, handle, values).startswith("The box cannot")
    assert box.referee.journal.log.head == 1


def filled_to_the_limit():
    """Every place is taken, and no more text fits."""
    box = new_box(1)
    for place in box.state.places:
        assert not send(
            box, place.handle, [("id", f"{place.handle:012}"), ("name", f"N{place.handle}")]
        )
    for place in box.state.places:
        for size in (625, 100, 10, 1):
            if not send(box, place.handle, [("note", "🎲" * size)]):
                break
    return box


def test_the_limit_on_text_counts_bytes():
    notes = sum(len(place.note.encode()) for place in filled_to_the_limit().state.places)
    assert MOST_TEXT - 1000 < notes < MOST_TEXT


@pytest.mark.device
@pytest.mark.parametrize("game", ["zip", "clash"])
def test_a_pico_filled_to_the_limit_has_the_memory_to_sync_and_to_take_a_snapshot(game):
    box = filled_to_the_limit()
    box.run("avg " * 200)
    send(box, WORLD, [("game", game)])
    who, other_slot = box.state.places[0], {"snapshot1": b"damaged, so both are written anew"}
    pico = Pico(zipbox_image(image_of(box) | other_slot), usb=True).start()
    pico.expect_fault(DAMAGE)

    def ask(verb, *arguments):
        pico.usb.write(frame((1, verb, arguments)))
        pico.settle()
        assert len(pico.faults()) == 1, pico.faults()
        return unframe(pico.usb.wait_for(b"\r\n"))[1:]

    assert ask("edit", ((who.handle, "note", who.note, "x" * 2500),)) == ("", True)
    assert ask("state")[0] == ""
    assert ask("read", 1, 0) == ("", box.files.read("log/1"))
    assert pico.faults()[0].startswith(DAMAGE)
