"""zipbox odds"""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from zipbox.cli.options import CampaignOption, PracticeOption
from zipbox.cli.terminal import say, warn
from zipbox.errors import Problem

if TYPE_CHECKING:
    from shared_rules.core.game import Game
    from shared_rules.core.subjects import Character
    from zipbox.reports.interface import Odds
    from zipbox.sheets.roster import Roster


def odds(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME [NAME]]",
            help="One pair, or one against all in play. Default: all in play."
            " With --against, the party.",
        ),
    ] = None,
    level: Annotated[
        str, typer.Option(metavar="low|average|high", help="The GM's DL for shots.")
    ] = "average",
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FOE[:COUNT]",
            help="The party's chance against these foes, such as Goblin:3. It may be repeated.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    campaign: CampaignOption = None,
    practice: PracticeOption = False,
) -> None:
    """Show who hits whom, how often and how hard, or a party's chance in a fight."""
    from zipbox.cli.campaigns import open_to_read
    from zipbox.cli.columns import columns
    from zipbox.reports.games import all_reports
    from zipbox.sheets.roster import Roster
    from zipbox.toml.forms import choose, plain

    with open_to_read(campaign, practice) as opened:
        roster, log = Roster(opened), opened.log
        last = log.entries(after=log.last_id() - 1)
        on_box = {person.id for entry in last for person in entry.people.values()}
    report, odds = next((one, one.odds) for one in all_reports() if one.odds)
    level = choose("--level", "average" if plain(level) == "avg" else level, report.chances)
    if against:
        if level != "average":
            raise Problem("With --against, shots are Average, as the box proposes. Drop --level.")
        roster.must_have_no_problems()  # or a hero might be left out, or be out of date
        party, others = _sides(roster, report.game, odds, names or [])
        chances = odds.against(roster.world, party, others, against)
        if as_json:
            print(json.dumps(chances, indent=2))
        else:
            say("\n".join(odds.told(chances)))
        return
    pairs = _pairs(roster, report.game, names or [], on_box)
    rows = [odds.row(roster.world, one, other, level) for one, other in pairs]
    if as_json:
        print(json.dumps(rows, indent=2))
    elif rows:
        table = odds.table(rows)
        say("\n".join(columns(table.heads, table.rows, range(table.text_columns))))
    elif not roster.problems:
        raise Problem(
            f"Odds need two {report.game.title} sheets in play. Sync, name two from the library,"
            " or make some with `zipbox characters add`."
        )
    roster.must_have_no_problems()


def _named(roster: "Roster", game: "Game", names: list[str]) -> "list[Character]":
    from shared_rules import games

    named = [roster.find(name).character for name in names]
    for who in named:
        if who.game != game.name:
            title = games.BY_NAME[who.game].title
            raise Problem(f"{who.name} plays {title}, and odds are only for {game.title}.")
    return named


def _sides(
    roster: "Roster", game: "Game", odds: "Odds", names: list[str]
) -> "tuple[list[Character], list[Character]]":
    """The party, and everyone else who has a sheet."""
    members = [one for one in roster.members if one.character.game == game.name]
    in_play = [one.character for one in members if one.values["on_box"]]
    party = list(dict.fromkeys(_named(roster, game, names) or filter(odds.is_in_party, in_play)))
    if not party:
        raise Problem(
            f"No {game.title} hero is in play. Sync, name some from the library,"
            " or make some with `zipbox characters add`."
        )
    return party, [one.character for one in members if one.character not in party]


def _pairs(
    roster: "Roster", game: "Game", names: list[str], on_box: set[str]
) -> "list[tuple[Character, Character]]":
    from shared_rules.core.subjects import MOST_CHARACTERS
    from zipbox.reports.odds import pairs_of

    if len(names) > 2:
        raise Problem("Name two characters at most. Put a name with a space in quotes.")
    named = _named(roster, game, names)
    # A sheet with a mistake in it would give the odds of what it said before.
    readable = [one for one in roster.members if not (one.file and one.file.problem)]
    members = [one for one in readable if one.character.game == game.name]
    in_play = [one.id for one in members if one.values["on_box"] and not one.character.put_away]
    pairs, left_out = pairs_of([one.character for one in members], named, in_play, on_box)
    if left_out:
        warn(
            f"A box holds {MOST_CHARACTERS} characters, so {left_out:,} are left out."
            " Name someone to see their odds."
        )
    return pairs
