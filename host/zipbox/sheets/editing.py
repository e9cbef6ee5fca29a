"""Adding, editing and removing sheets. The next sync takes it to the box."""

from pathlib import Path

from zipbox.errors import Mistake, Problem
from zipbox.folders import REMOVED_FOLDER
from zipbox.sheets.campaign_file import CampaignFile, blank_sheet, new_id
from zipbox.sheets.character_toml import read_sheet
from zipbox.sheets.fields import defaults, sheet_of
from zipbox.sheets.roster import Member, Roster
from zipbox.sheets.versions import RESTATED, base_of
from zipbox.store.campaign import Campaign
from zipbox.store.merge_memory import MergeMemory
from zipbox.toml.forms import Form, plain
from zipbox.values import Values, only


def add(campaign: Campaign, roster: Roster, typed: Values) -> Path:
    values = read_sheet(Form(typed), roster.world, new=True)
    if not roster.options.path.exists() and not roster.memory.agreements:
        roster.options.write({})
    file = blank_sheet(campaign, new_id(), values["name"], ())
    _write(file, defaults(values["game"]) | values)
    return file.path


def edit(roster: Roster, member: Member, typed: Values) -> Values:
    """Returns the sheet's new values."""
    file = file_of(member)
    game = member.character.game
    replaced = set(map(plain, [*typed, *only(sheet_of(game).fixes, typed).values()]))
    try:
        kept = {k: v for k, v in file.document.load().items() if plain(k) not in replaced}
        new = member.id not in roster.memory.agreements and not file.revision
        values = read_sheet(Form(kept | typed), roster.world, new, game)
        if values["game"] != game:
            raise Mistake("game: a character keeps their game. Add a new one for another.")
    except Mistake as mistake:
        raise Problem(f"{file.path}: {mistake} Nothing was changed.") from None
    if file.problem:  # so that whatever was wrong is written over
        file.values = values | dict.fromkeys(typed)
    _write(file, values, _restating(roster.memory, file, only(values, typed)))
    return values


def _restating(memory: MergeMemory, file: CampaignFile, values: Values) -> str:
    """A revision under which these are edits, even those that the sheet had at the last sync.

    The box may have something else by now, such as a wound that the edit is meant to heal.
    """
    agreement = memory.agreements.get(file.id)
    base = base_of(file, agreement, memory) if agreement else {}
    same = {name for name, value in values.items() if base.get(name) == value}
    if not same:
        return ""
    revision = memory.name_revision(base | {RESTATED: sorted(same.union(base.get(RESTATED, ())))})
    memory.amend(file.id, revision, {})
    return revision


def remove(campaign: Campaign, roster: Roster, member: Member) -> Path | None:
    """Returns where the sheet is kept. If cut short, the next sync only writes the sheet again."""
    kept = None
    if member.file:
        folder = campaign.sheets_folder / REMOVED_FOLDER
        folder.mkdir(exist_ok=True)
        kept, copy = folder / member.file.path.name, 1
        while kept.exists():
            copy += 1
            kept = folder / f"{member.file.path.stem}-{copy}.toml"
        member.file.path.rename(kept)
    if agreement := roster.memory.agreements.get(member.id):
        gone = agreement._replace(agreed=agreement.agreed | {"on_box": False}, removed=True)
        roster.memory.keep(member.id, gone)
    return kept


def file_of(member: Member) -> CampaignFile:
    if not member.file:
        raise Problem(f"{member.character.name}'s sheet is missing. A sync writes it again.")
    return member.file


def _write(file: CampaignFile, values: Values, revision: str = "") -> None:
    if not file.write(values, revision):
        raise Problem(f"{file.path} was saved by something else just now. Try again.")
