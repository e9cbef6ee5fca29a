"""zipbox sim"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from zipbox.cli.options import BoxOption, LanguageOption, expanded
from zipbox.cli.terminal import can_ask
from zipbox.errors import Problem
from zipbox.folders import box_folder


def sim(
    box: BoxOption = None,
    no_display: Annotated[bool, typer.Option("--no-display", help="Leave the OLED out.")] = False,
    serve: Annotated[
        bool, typer.Option("--serve", help="Also offer its serial port, as a URL for --port.")
    ] = False,
    script: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            callback=expanded,
            help="Run a button script (- is standard input, up to 1 MB) and print each frame.",
        ),
    ] = None,
    coins: Annotated[
        str, typer.Option(metavar="HTTH", help="Fix the first flips. The log marks them.")
    ] = "",
    as_json: Annotated[
        bool, typer.Option("--json", help="With --script: print a line of JSON for each word.")
    ] = False,
    sample: Annotated[
        bool, typer.Option("--sample", help="Start a new box with a sample party.")
    ] = False,
    language: LanguageOption = None,
) -> None:
    """Play with the box in the terminal: the real firmware, on simulated hardware."""
    from zipbox.sim import playback
    from zipbox.sim.folder import switched_on
    from zipbox.sim.script import perform

    if as_json and not script:
        raise Problem("--json prints the frames of a button script. Add --script FILE.")
    on_screen = not script and can_ask() and sys.stderr.isatty()  # Textual draws on stderr
    if not (on_screen or script or serve):
        raise Problem("There is no terminal to draw the box in. Use --script FILE, or --serve.")
    flips = playback.read_coins(coins)
    words = playback.read_script(script) if script else []
    describe = playback.as_json if as_json else playback.as_text
    folder = box_folder(box)

    with switched_on(folder, display=not no_display) as simulated:
        if language:
            playback.set_language(simulated, language)
        if sample:
            playback.add_sample_party(simulated)
        simulated.fix_coins(flips)
        for word in words:
            perform(simulated, word)
            print(describe(word, simulated))
        if on_screen or serve:
            import asyncio

            from zipbox.sim import session

            sys.stdout.flush()
            raise typer.Exit(asyncio.run(session.run(simulated, folder, serve, on_screen)))
