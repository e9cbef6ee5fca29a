"""Reading the campaign's files, and matching each sheet to the character that it describes."""

import re
from collections import defaultdict
from pathlib import Path

from shared_rules.core.checks import LONGEST_ID, LONGEST_NAME
from shared_rules.core.subjects import World
from zipbox.errors import Mistake
from zipbox.folders import REMOVED_FOLDER
from zipbox.sheets import campaign_toml, character_toml
from zipbox.sheets.campaign_file import CampaignFile, new_id
from zipbox.sheets.fields import WORLD_ID
from zipbox.sheets.finding import misplaced, sheet_files
from zipbox.sheets.known import KnownSheets
from zipbox.store.campaign import Campaign
from zipbox.store.merge_memory import Agreement, MergeMemory
from zipbox.toml.documents import Document
from zipbox.toml.forms import Form, plain

_ID = re.compile(r"[\w-]+", re.ASCII)
_ID_LINE = re.compile(r"""(?im)^[ \t]*id\s*=\s*["']([\w-]+)""")


def read_options(campaign: Campaign) -> CampaignFile:
    document = Document(campaign.options_file, text=campaign_toml.template())
    document.top_keys, document.examples = campaign_toml.top_keys(), campaign_toml.examples()
    file = CampaignFile(document, WORLD_ID, campaign.options_file.name)
    if file.path.exists():
        try:
            form = Form(file.document.load())
            if form.items():  # an emptied file is like a missing one: it takes nothing away
                file.values = campaign_toml.read_campaign(form)
            file.revision = form.text("revision", LONGEST_ID, "").lower()
        except Mistake as mistake:
            file.fail(mistake)
    return file


def read_sheets(
    campaign: Campaign, memory: MergeMemory, world: World, remember: bool = False
) -> list[CampaignFile]:
    """A sheet that has no id yet is given one. No two of them have the same.

    `remember` writes to the database, so that sheets need not be parsed again until they change.
    """
    known, keys = KnownSheets(campaign, memory, world), character_toml.top_keys()
    files = [
        CampaignFile(Document(path, top_keys=keys), name=name)
        for name, path in sheet_files(campaign).items()
    ]
    parsed = [(file, form) for file in files if (form := _identify(file, known))]
    for file, form in parsed:
        if file.id in memory.agreements and memory.agreements[file.id].removed:
            _must_be_no_copy(campaign, file, form, memory.agreements[file.id])
    claimed = _one_for_each_id(files, memory)
    owners = {
        agreement.file: identity
        for identity, agreement in memory.agreements.items()
        if identity not in claimed and not agreement.removed
    }
    for file, form in parsed:
        if not file.problem:
            _read_sheet(file, form, memory, world, "" if file.id else owners.get(file.name, ""))
            known.add(file)
    for file in files:
        file.id = file.id or (owners.get(file.name, "") if file.problem else new_id())
    if remember:
        known.save()
    return files


def problems_in(campaign: Campaign, *files: CampaignFile) -> list[str]:
    """Those of these files, and then those of any that are in the wrong place."""
    return [*(file.problem for file in files if file.problem), *misplaced(campaign)]


def _identify(file: CampaignFile, known: KnownSheets | None = None) -> Form | None:
    """Reads its stamps, and returns the rest. None if it has a problem, or is known in full."""
    is_toml = file.path.suffix.lower() == ".toml"
    try:
        file.document.read()
        if is_toml and known and known.fill_in(file):
            return None
        form = Form(file.document.parse())
        identity = form.text("id", LONGEST_ID, "").lower()
        if identity == WORLD_ID or (identity and not _ID.fullmatch(identity)):
            raise Mistake("id: that is not one of ours. Put back the old one, or remove the line.")
        file.id, file.states_id = identity, bool(identity)
        file.revision = form.text("revision", LONGEST_ID, "").lower() if identity else ""
    except (Mistake, OSError) as mistake:
        file.fail(getattr(mistake, "strerror", mistake))
        if found := _ID_LINE.search(file.document.text):
            file.id = found[1].lower()
    if not is_toml:
        file.fail("a sheet is plain text, with a name that ends in .toml. Save it that way.")
    return None if file.problem else form


def _id_in(path: Path) -> str:
    file = CampaignFile(Document(path, top_keys=character_toml.top_keys()))
    _identify(file)
    return file.id


def _must_be_no_copy(
    campaign: Campaign, file: CampaignFile, form: Form, removed: Agreement
) -> None:
    """Tells a removed character's sheet that was put back from a copy made for someone new.

    The signs of a copy are another name, another file name, and the original still being among the
    removed. One of them may be innocent.
    """
    kept = (campaign.sheets_folder / REMOVED_FOLDER).glob("*.toml")
    name = removed.agreed["name"]
    signs = (
        plain(str(form.raw("name", ""))) != plain(name),
        file.path.name != Path(removed.file).name,
        any(_id_in(path) == file.id for path in kept),
    )
    if sum(signs) > 1:
        file.fail(
            f"id: it belongs to {name}, who was removed. If this is a new character, remove its id"
            f" and revision lines. To bring {name} back, move the old sheet here as it is."
        )
        file.id = ""


def _one_for_each_id(files: list[CampaignFile], memory: MergeMemory) -> set[str]:
    by_id = defaultdict(list)
    for file in files:
        if file.id:
            by_id[file.id].append(file)
    for identity, twins in by_id.items():
        agreement = memory.agreements.get(identity)
        twins.sort(key=lambda file: not agreement or file.name != agreement.file)
        original_known = agreement and twins[0].name == agreement.file
        for at, file in enumerate(twins):
            if len(twins) > 1 and (at or not original_known):
                file.fail(
                    f"id: {twins[0 if at else 1].name} has the same one. If this is a new"
                    " character, remove its id and revision lines. If not, delete one of the files."
                )
                file.id = "" if at else identity
    return set(by_id)


def _read_sheet(
    file: CampaignFile, form: Form, memory: MergeMemory, world: World, owner: str
) -> None:
    """`owner` is who last had this file name. An open editor may have saved over their id."""
    try:
        name = form.text("name", LONGEST_NAME, "")
        if owner:
            was = memory.agreements[owner]
            file.id = owner if name in (was.agreed["name"], was.unstamped.get("name")) else ""
        agreement = memory.agreements.get(file.id)
        file.values = character_toml.read_sheet(form, world, new=not (agreement or file.revision))
        if agreement and agreement.agreed["game"] != file.values["game"]:
            raise Mistake("game: a character keeps their game. Make a new sheet for another.")
    except Mistake as mistake:
        file.fail(mistake)
