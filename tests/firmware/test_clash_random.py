"""Random presses all through a Clash, with reboots, undos and the laptop's edits."""

import random

import pytest

from shared_rules.clash.fighters import LOST, room
from shared_rules.clash.sheets import TEMPERS
from shared_rules.format.codes import KINDS
from tests.driver import Driver
from tests.firmware.clash_party import fight
from tests.firmware.test_random_presses import check_way_home, facts_of, replayed
from tests.memory_files import MemoryFiles
from tests.monkey import random_words

CLASH_KINDS = {kind for kind, (code, _) in KINDS.items() if code >= 64}
PARTIES = (
    (("Kai", "Oda"), ("Vex",)),
    (("Kai", "Mira", "Oda", "Orla"), ("Vex", "Nyx", "Zhul", "Ogg")),
)


def play(seed, count, temper=""):
    chance = random.Random(seed)
    box = fight(*PARTIES[seed % 2], power=(None, 20, 99)[seed % 3], seed=seed, temper=temper)
    for word in random_words(seed, count):
        box.run(word)
        world = box.state.world
        if "Hold OK" in box.text and chance.random() < 0.5:
            box.run("hold:ok")
        elif world.game == "zip":
            box.ask("edit", ((0, "game", "zip", "clash"),))
        elif chance.random() < 0.002:
            box.ask("edit", ((0, "meet", world.meet, not world.meet),))
        assert "has lost" not in box.text and "bids lost" not in box.text
        assert "must allocate" not in box.text
        for who in box.state.roster("clash"):
            assert 0 <= who.pool <= room(who)
            assert min(who.used, who.boost, *(getattr(who, lost) for lost in LOST.values())) >= 0
    check_way_home(box)
    copy = Driver(MemoryFiles(box.files.contents))
    history = copy.referee.journal.history
    assert copy.state.as_changes() == box.state.as_changes()
    while history.steps:
        copy.referee.commit(history.undo())
    assert facts_of(copy.state.as_changes()) == replayed(copy.records())
    return {record.kind for record in box.records()}


def test_a_few_thousand():
    kinds = set().union(*(play(seed, 2000) for seed in range(6)))
    assert CLASH_KINDS - kinds <= {"latecomer", "advance"}


@pytest.mark.parametrize(("seed", "temper"), list(enumerate(TEMPERS)))
def test_against_the_box(seed, temper):
    assert {"reveal", "turn"} <= play(seed, 1000, temper)


@pytest.mark.soak
@pytest.mark.parametrize("batch", range(4))
def test_many_more(batch, tally):
    assert set().union(*(play(100 + batch * 15 + at, 4000) for at in range(15))) >= CLASH_KINDS
    tally({"random keys, waits and restarts on CPython": 15 * 4000})
