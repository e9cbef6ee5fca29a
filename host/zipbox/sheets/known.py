"""Knowing a sheet by its bytes, which saves parsing and checking it again.

Every file is still read each time. Its size and its date prove nothing: an edit may keep both.
"""

import os
from functools import cache
from hashlib import sha256

import shared_rules
import zipbox
from shared_rules.core.subjects import World
from zipbox.folders import LITTER
from zipbox.sheets.campaign_file import CampaignFile
from zipbox.sheets.fields import all_sheets, option_fields
from zipbox.store.campaign import Campaign
from zipbox.store.merge_memory import MergeMemory
from zipbox.store.readings import Reading, Readings


class KnownSheets:
    def __init__(self, campaign: Campaign, memory: MergeMemory, world: World) -> None:
        self._readings, self._memory = Readings(campaign.database), memory
        # Whatever else decides how the same bytes read, such as the table's own weapons.
        options = [getattr(world, field) for field in option_fields()]
        fields = [sheet.editable for sheet in all_sheets()]
        self._salt = sha256(ascii((_program(), fields, options)).encode()).digest()

    def fill_in(self, file: CampaignFile) -> bool:
        """Gives a file that has been read its stamps and its values. False if it must be parsed."""
        if not (reading := self._readings.get(self._digest(file))):
            return False
        agreement = self._memory.agreements.get(reading.id)
        if not agreement or agreement.removed or agreement.agreed["game"] != reading.values["game"]:
            return False  # Parsing it checks for a copy of someone removed, or a change of game.
        file.id, file.revision, file.values = reading
        file.states_id = True
        return True

    def add(self, file: CampaignFile) -> None:
        """Only a stamped sheet reads the same whatever has become of the others."""
        if file.values and file.revision:
            self._readings.add(self._digest(file), Reading(file.id, file.revision, file.values))

    def save(self) -> None:
        self._readings.save()

    def _digest(self, file: CampaignFile) -> bytes:
        return sha256(self._salt + (file.document.stored or b"")).digest()


@cache
def _program() -> tuple[str, list[tuple[str, int, int]]]:
    """Changes with any upgrade, even of a checkout whose version number stays the same."""
    modules = []
    for package in (*shared_rules.__path__, *zipbox.__path__):
        for folder, _, names in os.walk(package):
            for name in names:
                if name.endswith(".py") and not LITTER.fullmatch(name):
                    found = os.stat(os.path.join(folder, name))  # as Python checks its bytecode
                    modules.append((name, found.st_size, found.st_mtime_ns))
    return shared_rules.VERSION, sorted(modules)
