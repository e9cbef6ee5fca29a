"""Whatever is pressed, the box stays sound. The driver fails on errors and overflowing rows."""

import pytest

from shared_rules import games
from shared_rules.core.state import State
from shared_rules.core.subjects import WORLD
from shared_rules.text.sentences import sentence
from shared_rules.text.words import Names
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from tests.monkey import random_words


def facts_of(changes):
    """Without the notice that an allocation was taken back, which outlives the undo on purpose."""
    return [change for change in changes if change[1] != "taken_back"]


def replayed(records):
    """The state after these records, each of which must start from the values that it claims."""
    state = State()
    for record in records:
        changes = facts_of(record.changes)
        for handle, field, old, _ in changes:
            subject = state.subjects[handle]
            if not hasattr(subject, field):  # someone of another game takes an empty place
                subject = games.of_field(field).character(handle)
            assert getattr(subject, field) == old
        state.apply(changes)
    return state.as_changes()


def standing(records):
    """Those that were not undone."""
    undone = {seq for record in records for seq in record.facts.get("undoes", ())}
    return [one for seq, one in enumerate(records, 1) if seq not in undone and one.kind != "undo"]


def check_way_home(box):
    box.run("wait:900000 hold:ok")  # awake and unlocked, from any state
    navigator = box.box.navigator
    for _ in range(12):
        if navigator.stack:
            box.run("back")
    assert not navigator.stack, box.text


def check_undo(box):
    """Undoes all that can be undone, on a copy, and compares with never having done it."""
    records = box.records()
    copy = Driver(MemoryFiles(box.files.contents))
    history = copy.referee.journal.history
    while history.steps:
        records.append(history.undo())
        copy.referee.commit(records[-1])
        assert facts_of(copy.state.as_changes()) == replayed(standing(records))


def bring_party(box):
    """Every art, and words as long as the laptop lets through."""
    own = "w" * 30
    definitions = {
        "specializations": ((own, "x" * 200, ("arcane", "divine", "healing", own)),),
        "weapons": ((own, 20, True),),
        "races": ((own, "vitality"),),
    }
    box.ask("edit", tuple((WORLD, field, (), rows) for field, rows in definitions.items()))
    for at, calling in enumerate(["wizard", "cleric", "medic", own, "wizard", "cleric"]):
        place = box.state.places[at]
        sheet = {"id": f"id{at}", "name": f"{at}" * 40, "specialization": calling, "npc": at > 3}
        sheet |= {"spare": own, "armor": "mail", "shield": True, "toughness": 20 * (at % 2)}
        changes = [(place.handle, name, getattr(place, name), new) for name, new in sheet.items()]
        assert box.ask("edit", tuple(changes)) == ("", True)


def play(seed, count):
    box = Driver(MemoryFiles(), seed=seed)
    if seed % 2:
        bring_party(box)
    words = random_words(seed, count)
    for start in range(0, count, 250):
        box.run(" ".join(words[start : start + 250]))
        check_way_home(box)
        assert facts_of(box.state.as_changes()) == replayed(box.records())
    check_undo(box)
    assert all(sentence(record, Names({}, record)).endswith(".") for record in box.records())
    return {record.kind for record in box.records()}


def test_a_few_thousand():
    kinds = set().union(*(play(seed, 2500) for seed in range(6)))
    assert {"test", "attack", "create", "undo", "time", "scene", "spell", "allocation"} < kinds


@pytest.mark.soak
@pytest.mark.parametrize("batch", range(10))
def test_a_million(batch, tally):
    kinds = set().union(*(play(1000 + batch * 20 + at, 5000) for at in range(20)))
    assert {"attack", "spell", "allocation", "reveal"} < kinds
    tally({"random keys, waits and restarts on CPython": 20 * 5000})
