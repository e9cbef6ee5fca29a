"""zipbox adventure"""

from pathlib import Path
from typing import Annotated

import typer

from zipbox.cli.options import CampaignOption, LanguageOption, PracticeOption, expanded
from zipbox.cli.terminal import say
from zipbox.errors import Problem
from zipbox.folders import campaign_folder, is_campaign


def adventure(
    setting: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as fantasy. Default: the campaign's.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same number gives the same adventure.")
    ] = None,
    language: LanguageOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            callback=expanded,
            help="A new file. Default: standard output.",
        ),
    ] = None,
    campaign: CampaignOption = None,
    practice: PracticeOption = False,
) -> None:
    """Make up an adventure for the campaign's heroes, as a file for its adventures folder."""
    import random

    from shared_rules.core.state import State
    from zipbox.adventures.interface import adventures
    from zipbox.cli.campaigns import find_campaign
    from zipbox.languages import CODES, speaking
    from zipbox.reports.output import to_standard_output
    from zipbox.sheets.roster import Roster
    from zipbox.store.campaign import Campaign
    from zipbox.toml.forms import choose

    maker = adventures()
    setting = setting and choose("--setting", setting, maker.settings)
    seed = random.choice(maker.seeds) if seed is None else seed
    if seed not in maker.seeds:
        raise Problem(f"--seed: give a number from {maker.seeds[0]} to {maker.seeds[-1]}.")
    world, heroes = State().world, []
    if campaign or is_campaign(campaign_folder(None, practice)):
        with Campaign(find_campaign(campaign, practice), "read") as opened:
            roster, language = Roster(opened), language or opened.language
        in_play = (one.character for one in roster.members if one.values["on_box"])
        world, heroes = roster.world, [who for who in in_play if not who.npc]
    with speaking(language or CODES[0]):
        text = maker.made_up(setting, seed, world, heroes)
    if output and output != Path("-"):
        _write_new(output, text)
    else:
        to_standard_output([text])


def _write_new(path: Path, text: str) -> None:
    if path.exists():
        raise Problem(f"{path} is there already, and was left as it is. Give another --output.")
    path.parent.mkdir(exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    say(f"Wrote {path}")
