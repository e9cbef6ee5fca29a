"""The campaign as it stands on the laptop: the last sync, with any edits made since."""

from dataclasses import dataclass

from shared_rules.core.subjects import FIRST_CHARACTER, WORLD, Character, World
from zipbox.errors import Problem
from zipbox.sheets.campaign_file import CampaignFile
from zipbox.sheets.conflicts import Side
from zipbox.sheets.fields import WORLD_ID, character, filled
from zipbox.sheets.merge import Merger
from zipbox.sheets.reading import problems_in, read_options, read_sheets
from zipbox.sheets.versions import is_settled, line_up
from zipbox.sorting import by_name
from zipbox.store.campaign import Campaign
from zipbox.store.merge_memory import MergeMemory
from zipbox.toml.forms import nearest, plain
from zipbox.values import Values


@dataclass
class Member:
    id: str
    values: Values
    file: CampaignFile | None  # None while their sheet is missing
    character: Character  # the same values, for the rules
    id_is_lasting: bool  # a sheet written by hand gets its id at its first sync


class Roster:
    """`members` has everyone, the library too, however many that is. Nothing is written."""

    def __init__(self, campaign: Campaign) -> None:
        self.memory = MergeMemory(campaign.database)
        self.options = read_options(campaign)
        self.world: World = filled(World(WORLD), self._current(WORLD_ID, self.options))
        self.files = read_sheets(campaign, self.memory, self.world)
        self.problems = problems_in(campaign, self.options, *self.files)
        files = {file.id: file for file in self.files}
        known = [one for one, agreement in self.memory.agreements.items() if not agreement.removed]
        present = {*known, *(file.id for file in self.files if file.values)} - {WORLD_ID}
        found = [(one, self._current(one, files.get(one))) for one in present]
        found.sort(key=lambda one: (one[1]["npc"], by_name(one[1]["name"]), one[0]))
        self.members = [
            Member(
                one,
                values,
                files.get(one),
                character(values | {"id": one}, handle),
                one in self.memory.agreements or files[one].states_id,
            )
            for handle, (one, values) in enumerate(found, FIRST_CHARACTER)
        ]

    def must_have_no_problems(self) -> None:
        if self.problems:
            raise Problem("\n".join(self.problems))

    def find(self, wanted: str) -> Member:
        """By name, id or file name."""
        found = [one for one in self.members if plain(wanted) == plain(one.character.name)]
        found = found or [one for one in self.members if plain(wanted) in _keys(one)]
        if len(found) > 1:
            choices = ", ".join(one.file.name if one.file else one.id for one in found)
            raise Problem(f"{len(found)} characters are called {wanted}. Say which: {choices}")
        if not found:
            hint = nearest(wanted, (one.character.name for one in self.members))
            raise Problem("\n".join([*self.problems, f"There is no sheet for {wanted}. {hint}"]))
        return found[0]

    def find_each(self, wanted: list[str]) -> list[Member]:
        """Once each, however many times they are named."""
        return list({one.id: one for one in map(self.find, wanted)}.values())

    def _current(self, identity: str, file: CampaignFile | None) -> Values:
        if file and identity != WORLD_ID and is_settled(file, self.memory):
            return self.memory.agreements[identity].agreed
        merger = Merger(identity, line_up(identity, file, self.memory))
        return merger.merge(lambda _: Side.laptop).agreed


def _keys(member: Member) -> list[str]:
    file = member.file
    names = [file.name, file.path.name, file.path.stem] if file else []
    return [plain(key) for key in (member.id, *names)]
