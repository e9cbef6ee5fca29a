"""The subcommands, and how their failures are told."""

import gc
import sys
from typing import Annotated

import typer

from shared_rules import VERSION
from zipbox.cli import streams
from zipbox.cli.adventure import adventure
from zipbox.cli.characters import characters
from zipbox.cli.doctor import doctor
from zipbox.cli.export import export
from zipbox.cli.install import install
from zipbox.cli.log import log
from zipbox.cli.odds import odds
from zipbox.cli.sessions import sessions
from zipbox.cli.sim import sim
from zipbox.cli.stats import stats
from zipbox.cli.sync import sync
from zipbox.cli.terminal import warn
from zipbox.cli.watch import watch
from zipbox.cli.web import web
from zipbox.cli.write import write
from zipbox.errors import Problem
from zipbox.store.database import failures_as_problems

# These print at length or for ever, so `| head` ends them. All others finish their work.
_END_WHEN_UNREAD = ("log", "export", "odds", "watch")

app = typer.Typer(
    name="zipbox",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich's help takes longer to load than all the rest
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(sim)
app.command()(web)
app.command()(install)
app.command()(sync)
app.command()(watch)
app.command()(log)
app.command()(sessions)
app.command()(stats)
app.command()(write)
app.command()(export)
app.add_typer(characters, name="characters")
app.command()(adventure)
app.command()(odds)
app.command()(doctor)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"zipbox {VERSION}")
        raise typer.Exit


@app.callback()
def _zipbox(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The laptop side of Zipbox, a pocket box that referees role-playing games."""
    if context.invoked_subcommand in _END_WHEN_UNREAD:
        streams.end_when_unread()


def run() -> None:
    # Commands make many small objects and few cycles, so the usual 700 wastes time.
    gc.set_threshold(20_000)
    streams.prepare()
    try:
        try:
            with failures_as_problems():
                app()
        finally:
            streams.finish()
    except Problem as problem:
        _fail(str(problem))
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _fail(f"{where}{error.strerror or error}. Put that right, and try again.")


def _fail(message: str) -> None:
    warn(message)
    sys.exit(1)
