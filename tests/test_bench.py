"""The benchmark's own workings."""

import pytest

from tests.bench.presses import Press, figures
from tests.bench.running import run_parts
from tests.pico.tours import TOURS, kinds_of, tour

PART = '''"""A title."""
import os
from tests.bench.report import Figure
def measure():
    yield Figure(__name__ + " began", 1, "ms", at_most=2)
    {then}
'''


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_part_that_fails_or_dies_loses_nobody_their_figures(tmp_path, monkeypatch, capsys):
    endings = {
        "raises": "1 / 0",
        "dies": "os._exit(3)",
        "misses": "yield Figure('slow', 3, 'ms', at_most=2)",
        "passes": "pass",
    }
    for name, then in endings.items():
        (tmp_path / f"{name}.py").write_text(PART.format(then=then))
    monkeypatch.syspath_prepend(tmp_path)
    assert sorted(run_parts(endings, at_once=2)) == ["dies", "misses", "raises"]
    printed = capsys.readouterr().out
    assert all(printed.count(f"{name} began") == 1 for name in endings)
    assert "ZeroDivisionError" in printed and printed.count("MISSED") == 1


def test_presses_that_save_are_reported_apart():
    presses = [Press(ms, saves=ms > 20) for ms in (1, 2, 3, 4, 5, 30, 40, 90)]
    slower = [press._replace(ms=2 * press.ms) for press in presses]
    found = figures("", presses, saving=(35, 100), with_cache=slower)
    assert [(one.value, one.with_cache, one.missed) for one in found] == [
        (40, 80, True),
        (90, 180, False),
        (3, 6, False),
        (5, 10, False),
    ]


@pytest.mark.parametrize("game", TOURS)
@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("pt", 2)])
def test_a_tour_makes_every_kind_of_record(game, language, seed):
    steps = tour(game, seed, language).steps
    assert {kind for step in steps for kind in step.saved} == kinds_of(game)
