"""zipbox characters"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zipbox.cli.options import CampaignOption, PracticeOption
from zipbox.cli.sheet_flags import typed_values, with_sheet_flags
from zipbox.cli.terminal import can_ask, say, warn
from zipbox.errors import Problem
from zipbox.folders import campaign_folder
from zipbox.sheets.fields import fate, sheet_of

if TYPE_CHECKING:
    from zipbox.sheets.roster import Member, Roster
    from zipbox.store.campaign import Campaign

characters = typer.Typer(rich_markup_mode=None)

Names = Annotated[list[str], typer.Argument(metavar="NAME...", help="Names, ids or file names.")]


@characters.callback(invoke_without_command=True)
def _list(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="With derived values.")] = False,
    campaign: CampaignOption = None,
    practice: PracticeOption = False,
) -> None:
    """List the sheets, or add, edit and remove them."""
    if context.invoked_subcommand:
        return
    from zipbox.cli import listing
    from zipbox.cli.campaigns import open_to_read
    from zipbox.sheets.roster import Roster

    with open_to_read(campaign, practice) as opened:
        roster = Roster(opened)
    if as_json:
        members = [listing.as_json(member, roster.world) for member in roster.members]
        print(json.dumps(members, indent=2))
    elif roster.members:
        listing.show(roster)
    elif not roster.problems:
        say(f"No sheets in {opened.sheets_folder} yet. Make one with `zipbox characters add`.")
    roster.must_have_no_problems()


@characters.command("edit", help="Change a sheet by flags, or without any in your editor.")
@characters.command("add", help="Make a sheet from flags, or by answering questions.")
@with_sheet_flags
def _add_or_edit(
    context: typer.Context,
    who: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None,
    campaign: CampaignOption = None,
    practice: PracticeOption = False,
    **flags: Any,
) -> None:
    from zipbox.cli import interview
    from zipbox.cli.editor import open_in_editor
    from zipbox.sheets import editing
    from zipbox.toml.forms import plain

    typed = typed_values(flags)
    if context.info_name == "add":
        typed = ({"name": who} if who else {}) | typed
        if "name" not in typed or (can_ask() and typed.keys() <= {"name", "game"}):
            with _opened(context) as (_, roster):
                world = roster.world
            typed = interview.ask(typed, world)
        with _opened(context) as (opened, roster):
            say(f"Wrote {editing.add(opened, roster, typed)}")
            if any(plain(one.character.name) == plain(typed["name"]) for one in roster.members):
                warn("Another character has that name. To change theirs, use `characters edit`.")
        return
    if not who:
        raise Problem("Say whose sheet, such as: zipbox characters edit Bron --name Brom")
    with _opened(context) as (_, roster):
        member = roster.find(who)
        if typed:
            _edit(roster, member, typed)
            return
    path = editing.file_of(member).path
    if not can_ask():
        raise Problem(f"Give the changes as flags, such as --note TEXT, or edit {path}")
    open_in_editor(path)
    with _opened(context) as (_, roster):
        roster.must_have_no_problems()


def _edit(roster: "Roster", member: "Member", typed: dict[str, Any]) -> None:
    from zipbox.sheets import editing

    before = member.values
    after = before | editing.edit(roster, member, typed)
    say(f"Wrote {editing.file_of(member).path}")
    if after == before:
        say("The sheet said that already. If the box has something else, the next sync will ask.")
    elif fate(after) != fate(before):
        say(f"That leaves {after['name']} {fate(after)}. They were {fate(before)}.")


@characters.command()
def remove(
    context: typer.Context,
    names: Names,
    campaign: CampaignOption = None,
    practice: PracticeOption = False,
) -> None:
    """Take characters out of the campaign. The log and the sheets are kept."""
    from zipbox.sheets import editing

    with _opened(context) as (opened, roster):
        for member in roster.find_each(names):
            kept = editing.remove(opened, roster, member)
            say(f"Removed {member.character.name}." + f" The sheet is now {kept}" * bool(kept))


@characters.command("shelve", help="Keep characters in the library, off the box.")
@characters.command("send", help="Put characters from the library onto the box.")
def _send_or_shelve(
    context: typer.Context,
    names: Names,
    campaign: CampaignOption = None,
    practice: PracticeOption = False,
) -> None:
    from zipbox.sheets import editing

    sending = context.info_name == "send"
    with _opened(context) as (_, roster):
        for member in roster.find_each(names):
            editing.edit(roster, member, {"on_box": sending})
            who = member.character
            say(f"{who.name} {'goes onto' if sending else 'leaves'} the box at the next sync.")
            if sending and (warning := sheet_of(who.game).warning_on_leaving_library(who)):
                warn(warning)


@contextmanager
def _opened(context: typer.Context) -> "Iterator[tuple[Campaign, Roster]]":
    """The campaign's options may come before the subcommand or after it."""
    from pathlib import Path

    from zipbox.cli.campaigns import find_campaign
    from zipbox.sheets.roster import Roster
    from zipbox.store.campaign import Campaign

    outer = context.parent.params if context.parent else {}
    given, practice = (context.params[key] or outer.get(key) for key in ("campaign", "practice"))
    locate = campaign_folder if context.info_name == "add" else find_campaign
    folder = locate(Path(given).expanduser() if given else None, bool(practice))
    with Campaign(folder) as campaign, campaign.locked():
        yield campaign, Roster(campaign)
