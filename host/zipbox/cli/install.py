"""zipbox install"""

from pathlib import Path
from typing import Annotated

import typer

from zipbox.cli.options import PortOption, expanded
from zipbox.errors import Problem


def install(
    port: PortOption = None,
    board: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Which box this is: pocket, or lcd13 for a Waveshare Pico-LCD-1.3."
            " A first install asks, and an upgrade keeps the box's own.",
        ),
    ] = None,
    to: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            file_okay=False,
            callback=expanded,
            help="Write the files to a folder, to copy by hand.",
        ),
    ] = None,
    drive: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            callback=expanded,
            help="The drive of a Pico in BOOTSEL mode, if it is not found.",
        ),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Answer yes to every question.")] = False,
) -> None:
    """Put Zipbox on a Pico, or upgrade it. The log and characters are kept."""
    from zipbox.cli import install_steps

    if to and (port or drive):
        raise Problem("--to writes to a folder and not to a Pico. Leave out --port and --drive.")
    if to:
        install_steps.to_folder(to, yes, board)
    else:
        install_steps.to_pico(port, drive, yes, board)
