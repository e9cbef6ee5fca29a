"""A sync survives anything that befalls the cable."""

import random
from collections import Counter

import pytest

from tests.faults.cable import FAULTS, sync_over_a_bad_cable
from tests.faults.scenes import OVER_A_CABLE

soak = pytest.mark.soak


@pytest.fixture(params=OVER_A_CABLE)
def scene(request, tmp_path):
    return request.param(tmp_path)


def run_all(scene, cases, tally):
    cables = [sync_over_a_bad_cable(scene, case, seed) for seed, case in enumerate(cases)]
    struck = sum((cable.struck for cable in cables), Counter())
    assert all(cable.struck for cable in cables)
    tally({"syncs over a bad cable": len(cables)} | {f"cable: {k}": n for k, n in struck.items()})


@pytest.mark.parametrize(
    "faults",
    [["pulled"], pytest.param(FAULTS * 3, marks=soak)],
    ids=["pull", "all"],
)
def test_a_fault_at_every_frame_in_both_directions(scene, faults, tally):
    clean = sync_over_a_bad_cable(scene)
    assert clean.frames > 20 and clean.freed == scene.frees
    frames = range(clean.frames)
    run_all(scene, [{at: fault} for at in frames for fault in faults], tally)


@pytest.mark.parametrize("count", [10, pytest.param(250, marks=soak)])
def test_several_faults_in_one_sync(scene, count, tally):
    frames, chance = range(sync_over_a_bad_cable(scene).frames), random.Random(count)
    # Four at most, since the laptop gives up on a request after five tries.
    cases = [
        {chance.choice(frames): chance.choice(FAULTS) for _ in range(chance.randint(2, 4))}
        for _ in range(count)
    ]
    run_all(scene, cases, tally)
