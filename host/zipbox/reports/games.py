"""Finding each game's `GameReport`."""

from functools import cache
from importlib.util import find_spec

from shared_rules import games
from shared_rules.core.game import Game
from zipbox.reports.interface import GameReport
from zipbox.store.log import Entry


def all_reports() -> list[GameReport]:
    return [_load(game) for game in games.ALL]


@cache
def report_of(game: str) -> GameReport:
    return _load(games.BY_NAME[game])


def report_for(entry: Entry) -> GameReport:
    """That of its kind's game. For a kind that every game has, that of the one being played."""
    return _of_kind(entry.kind) or report_of(entry.game)


@cache
def _of_kind(kind: str) -> GameReport | None:
    game = games.of_kind(kind)
    return _load(game) if game else None


@cache
def _load(game: Game) -> GameReport:
    module = game.laptop + ".report"
    report: GameReport = games.load(module).REPORT if find_spec(module) else GameReport(game)
    return report
