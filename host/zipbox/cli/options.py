"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from zipbox.languages import CODES, code_of


def _language(typed: str) -> str:
    if code := code_of(typed):
        return code
    raise typer.BadParameter(f"Use one of: {', '.join(CODES)}.")


def expanded(path: Path | None) -> Path | None:
    """A shell leaves `~` alone after `=`, and Windows's always does."""
    return path and path.expanduser()


CampaignOption = Annotated[
    Path | None,
    typer.Option(
        "--campaign",
        metavar="DIR",
        file_okay=False,
        callback=expanded,
        help="The campaign's folder. Default: in your data folder.",
    ),
]
PracticeOption = Annotated[
    bool,
    typer.Option("--practice", help="Use the practice campaign, where simulated boxes sync."),
]
SessionOption = Annotated[
    str | None,
    typer.Option("--session", metavar="NUMBER", help="Only this session, or `last`."),
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--language",
        metavar="|".join(CODES),
        parser=_language,
        help="The language of what players read.",
    ),
]
BoxOption = Annotated[
    Path | None,
    typer.Option(
        "--box", metavar="DIR", file_okay=False, callback=expanded, help="A simulated box's flash."
    ),
]
PortOption = Annotated[
    str | None,
    typer.Option(
        "--port",
        metavar="PORT",
        help="A serial device or pyserial URL. Default: the one Pico that is plugged in.",
    ),
]
