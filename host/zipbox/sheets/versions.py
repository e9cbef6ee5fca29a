"""The versions of the world, or of one character, that a merge compares."""

from typing import NamedTuple

from zipbox.sheets.campaign_file import CampaignFile
from zipbox.sheets.fields import WORLD_ID, all_sheets, defaults, editable, option_fields
from zipbox.store.merge_memory import Agreement, MergeMemory
from zipbox.values import Values, only

# A key of a file's base: the fields that count as edited, though their values are the same.
RESTATED = "restated"


class Versions(NamedTuple):
    """With no file, `base` and `filed` are the agreed version. Likewise with no box."""

    agreed: Values  # the campaign's, as of the last sync
    base: Values  # what the file was written from
    filed: Values  # what the file says
    seen: Values  # what the last sync saw on this box
    on_box: Values  # what the box has


def line_up(
    identity: str,
    file: CampaignFile | None,
    memory: MergeMemory,
    seen: Values | None = None,
    on_box: Values | None = None,
) -> Versions:
    """All that is known of the world or of one character."""
    agreement = memory.agreements.get(identity)
    values = file.values if file else {}
    known = agreement.agreed if agreement else on_box or values
    game = None if identity == WORLD_ID else known["game"]
    usual = defaults(game)
    fields = editable(identity, usual)
    base = base_of(file, agreement, memory) if file and values else {}
    if agreement:
        agreed = usual | agreement.agreed
    elif identity == WORLD_ID:
        agreed, seen = dict(usual), seen or usual
    else:
        agreed = usual | (on_box or {}) | values
        base = base if on_box else only(agreed, fields)  # there is no other version
    filed = only(agreed | base | values, fields)
    if not values:
        base = filed
    if on_box is None:
        return Versions(agreed, base, filed, agreed | {"on_box": False}, agreed | {"on_box": False})
    # Of someone who has left the box, an earlier release may have forgotten a disputed field.
    return Versions(agreed, base, filed, _completed(seen or {}, game), agreed | on_box)


def is_settled(file: CampaignFile, memory: MergeMemory) -> bool:
    """Whether a sheet says just what was agreed, so that only a box could bring any news."""
    agreement = memory.agreements.get(file.id)
    if not (agreement and file.values and file.revision):
        return False
    if agreement.removed or agreement.file != file.name:
        return False
    usual = defaults(file.values["game"])
    written = memory.revision(file.revision)
    return (
        written == only(usual | file.values, editable(file.id, usual))
        and written.items() <= agreement.agreed.items()
        and usual.keys() <= agreement.agreed.keys()
        and not memory.amendments(file.id, file.revision)
    )


def base_of(file: CampaignFile, agreement: Agreement | None, memory: MergeMemory) -> Values:
    game = file.values.get("game")
    if file.revision:
        base = _completed(memory.revision(file.revision), game)
        for name, taken in memory.amendments(file.id, file.revision).items():
            if file.values.get(name) == base.pop(name, None):
                continue  # A change of mind and an older copy look alike, so it has no base.
            base[name] = taken
    elif agreement and agreement.unstamped:
        # An editor has had it open since before the first sync.
        base = _completed(agreement.unstamped, game)
    else:
        base = only(defaults(None), option_fields()) if file.id == WORLD_ID else {}
    # Putting the sheet of a removed character back is an edit.
    return base | {"on_box": False} if agreement and agreement.removed else base


def _completed(remembered: Values, game: str | None) -> Values:
    """With the fields that a later release has added. As in `defaults`, None is the world."""
    later = [field for sheet in all_sheets() for field in sheet.later if field not in remembered]
    return remembered and only(defaults(game), later) | remembered
