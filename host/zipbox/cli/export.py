"""zipbox export"""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zipbox.cli import terminal
from zipbox.cli.options import (
    CampaignOption,
    LanguageOption,
    PracticeOption,
    SessionOption,
    expanded,
)
from zipbox.errors import Problem

if TYPE_CHECKING:
    from zipbox.store.campaign import Campaign
    from zipbox.store.log import Session


class Format(StrEnum):
    jsonl = "jsonl"
    csv = "csv"
    md = "md"
    html = "html"


_BY_SUFFIX = {f".{form}": form for form in Format} | {".htm": Format.html, ".markdown": Format.md}
_RECAPS = (Format.md, Format.html)


def export(
    form: Annotated[
        Format | None,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="Default: as --output ends, or jsonl without one.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            dir_okay=False,
            callback=expanded,
            help="Default: standard output.",
        ),
    ] = None,
    session: SessionOption = None,
    gm: Annotated[
        bool, typer.Option("--gm", help="A recap with all that the GM has prepared, notes too.")
    ] = False,
    language: LanguageOption = None,
    campaign: CampaignOption = None,
    practice: PracticeOption = False,
) -> None:
    """Write a recap for the players (html, md), or the whole log for programs (jsonl, csv)."""
    from zipbox.cli.campaigns import open_to_read
    from zipbox.languages import speaking
    from zipbox.reports import choosing
    from zipbox.reports.output import must_spare, to_file, to_standard_output

    file = None if output == Path("-") else output
    if file:
        must_spare(file)
    with (
        open_to_read(campaign, practice) as opened,
        speaking(language := language or opened.language),
        ExitStack() as stack,
    ):
        form = form or (_format_of(file) if file else Format.jsonl)
        log = opened.log
        log.freeze()
        sessions = choosing.sessions(log, session)
        pieces = _pieces(opened, form, sessions, session is None, gm, language, stack)
        if not file:
            to_standard_output(pieces)
            return
        for_players = form in _RECAPS and not gm
        told = (
            choosing.was_played(log, one) if for_players else log.size(one.number)
            for one in sessions
        )
        if file.is_file() and file.stat().st_size and not any(told):
            where = f"session {sessions[0].number}" if session else opened.folder
            raise Problem(
                f"Nothing has been played in {where}, so {file} was left as it is."
                " Sync first, or give another --output."
            )
        # Without the mark, Excel takes UTF-8 for a local code page.
        to_file(pieces, file, "utf-8-sig" if form == Format.csv else "utf-8")
        if not log.last_id():
            terminal.warn(
                f"The log in {opened.folder} is empty. `zipbox sync` brings in the box's."
            )


def _format_of(file: Path) -> Format:
    """Never a guess, since only some formats are fit for the players."""
    if form := _BY_SUFFIX.get(file.suffix.lower()):
        return form
    choices = "html or md for the players; jsonl or csv for the whole log, with the GM's notes"
    if not terminal.can_ask():
        raise Problem(f"Say which --format to write in {file}: {choices}.")
    from rich.prompt import Prompt

    terminal.say(f"The name {file} gives no format. Choose {choices}.")
    return Format(Prompt.ask("Format", choices=list(Format), case_sensitive=False))


def _pieces(
    campaign: "Campaign",
    form: Format,
    sessions: "list[Session]",
    whole: bool,
    gm: bool,
    language: str,
    stack: ExitStack,
) -> Iterator[str]:
    """The `stack` ends whatever still runs if they are not read to their end."""
    if form in _RECAPS:
        from zipbox.reports.pages import render
        from zipbox.reports.recap import Recap
        from zipbox.reports.write_ups import strays

        recap = Recap(campaign, sessions, gm, language)
        if recap.problem:
            terminal.warn(
                f"The recap is named after its folder until this is mended. {recap.problem}"
            )
        for stray in strays(campaign):
            terminal.warn(stray)
        if not recap.is_worth_sharing():
            return render(recap, form)
        from zipbox.reports.sharing import render_shared  # slow to load

        return stack.enter_context(closing(render_shared(recap, form)))
    from zipbox.reports import jsonl, spreadsheet
    from zipbox.store.sentences import in_language

    entries = campaign.log.entries(None if whole else sessions[0].number)
    entries = in_language(campaign.database, entries, language)
    if form == Format.jsonl:
        return jsonl.lines(entries)
    return spreadsheet.lines(entries, sessions)
