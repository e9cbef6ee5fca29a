"""One pass over the world and every character: what the files and the box are to become."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from shared_rules import games
from shared_rules.core.subjects import WORLD, World
from zipbox.sheets.campaign_file import CampaignFile, blank_sheet
from zipbox.sheets.conflicts import Answer, Conflict, Resolve, Side
from zipbox.sheets.fields import WORLD_ID, defaults, definition_fields, editable, filled, sheet_of
from zipbox.sheets.merge import Merger, Origins, name_of
from zipbox.sheets.reading import problems_in, read_options, read_sheets
from zipbox.sheets.versions import Versions, is_settled, line_up
from zipbox.store.campaign import Campaign
from zipbox.store.database import transaction
from zipbox.store.merge_memory import Agreement, MergeMemory
from zipbox.store.merge_points import DISPUTED, Subjects
from zipbox.sync.box_state import BoxState
from zipbox.sync.notes import is_cut_from
from zipbox.values import Values, only, shown


class Rewrite(NamedTuple):
    file: CampaignFile
    values: Values
    revision: str
    news: str  # for the summary; "" if only the stamps change


class CampaignMerge:
    """It writes to the campaign's database, so make it inside a transaction."""

    def __init__(self, campaign: Campaign, box_state: BoxState, resolve: Resolve, box: str) -> None:
        self._campaign, self._resolve = campaign, resolve
        self._box_state, self._box = box_state, box
        self._memory = memory = MergeMemory(campaign.database)
        known = set(memory.agreements)
        self.seen: Subjects = {}
        self.for_box: Subjects = {}
        self.rewrites: list[Rewrite] = []
        options = read_options(campaign)
        self._session_before = self._session()
        self._merge(WORLD_ID, options)
        agreed = memory.agreements[WORLD_ID].agreed
        self.definitions = memory.definitions(only(agreed, definition_fields()))
        self.world = filled(World(WORLD), agreed)
        sheets = read_sheets(campaign, memory, self.world, remember=True)
        self.problems = problems_in(campaign, options, *sheets)
        files = {file.id: file for file in sheets}
        present = [one for one in box_state.state.places if one.id]
        lasting = [one.id for one in present if sheet_of(one.game).needs_file(one)]
        readable = [file.id for file in sheets if file.values]
        for identity in dict.fromkeys([*memory.agreements, *lasting, *readable]):
            file = files.get(identity)
            if file and self._has_no_news(file):  # true of nearly all of a large library
                self.for_box[identity] = memory.agreements[identity].agreed
            elif identity != WORLD_ID:
                self._merge(identity, file)
        self.namesakes = self._new_namesakes(known)

    def remember_sheets(self) -> None:
        """After some have been rewritten, so that the next sync finds those known too."""
        with transaction(self._campaign.database):
            read_sheets(self._campaign, self._memory, self.world, remember=True)

    def _has_no_news(self, file: CampaignFile) -> bool:
        """Whether merging a sheet would leave everything as it is."""
        if file.id in self._box_state.on_box or file.id in self._box_state.seen:
            return False
        if not is_settled(file, self._memory):
            return False
        agreed = self._memory.agreements[file.id].agreed
        return not self._is_new_session() or _unspent(agreed).items() <= agreed.items()

    def _merge(self, identity: str, file: CampaignFile | None) -> None:
        seen, on_box = self._box_state.seen.get(identity), self._box_state.on_box.get(identity)
        if file and file.values and on_box and identity != WORLD_ID:
            self._check_game(file, on_box)
        lined_up = line_up(identity, file, self._memory, seen, on_box)
        if identity != WORLD_ID:
            lined_up = _with_whole_note(self._in_this_session(lined_up))
        agreement = self._memory.agreements.get(identity, Agreement({}))
        fields = editable(identity, lined_up.agreed)
        name = name_of(lined_up.filed)
        if agreement.removed and not file and seen:
            side = self._ask_about_removal(name, lined_up, fields)
            if not isinstance(side, Side):
                self.seen[identity] = seen
                return
            lined_up = lined_up._replace(agreed=lined_up.agreed | {"on_box": side is Side.box})
        origins = Origins(self._box, agreement.origins, self._box_state.relayed(identity))
        merged = Merger(identity, lined_up, origins).merge(self._resolve)
        if on_box:
            disputed = only(on_box, sorted(merged.open))
            self.seen[identity] = merged.seen | ({DISPUTED: disputed} if disputed else {})
        self.for_box[identity] = merged.for_box
        removed = agreement.removed and not (file and file.values) and not merged.agreed["on_box"]
        agreement = agreement._replace(
            agreed=merged.agreed, removed=removed, origins=merged.origins
        )
        if not removed and not (file and file.problem):
            taken = [rewrite.file.path.name for rewrite in self.rewrites] if not file else []
            file = file or blank_sheet(self._campaign, identity, merged.filed["name"], taken)
            agreement = agreement._replace(file=file.name)
            if file.values and not file.revision:
                settled = {k: v for k, v in lined_up.filed.items() if k not in merged.open}
                still_open = only(lined_up.base, merged.open)
                agreement = agreement._replace(unstamped=settled | still_open)
            elif file.values:
                self._note_edits(file, lined_up.filed, merged.open)
            news = _news(name, file, lined_up, merged.filed, identity in self._memory.agreements)
            revision = self._memory.name_revision(merged.base)
            self._memory.amend(identity, revision, {})  # the file is about to match this revision
            self.rewrites.append(Rewrite(file, merged.filed, revision, news))
        self._memory.keep(identity, agreement)

    def _note_edits(self, file: CampaignFile, filed: Values, still_open: set[str]) -> None:
        memory = self._memory
        written = memory.revision(file.revision)
        taken = {k: v for k, v in filed.items() if k not in still_open and v != written.get(k)}
        earlier = only(memory.amendments(file.id, file.revision), still_open)
        memory.amend(file.id, file.revision, taken | earlier)

    def _session(self) -> int:
        session: int = self._memory.agreements.get(WORLD_ID, Agreement({})).agreed.get("session", 1)
        return session

    def _is_new_session(self) -> bool:
        return self._session() > self._session_before

    def _in_this_session(self, old: Versions) -> Versions:
        """What was spent in an earlier session, on this box or another, has been given back."""
        agreed, seen, fresh = old.agreed, old.seen, _unspent(old.agreed)
        box_was_in = self._box_state.seen.get(WORLD_ID, {}).get("session", 1)
        box_is_in = self._box_state.on_box[WORLD_ID]["session"]
        if self._is_new_session():
            agreed = agreed | fresh
        is_away = not (seen.get("on_box") or old.on_box["on_box"])
        if box_is_in < self._session() or is_away:
            seen = seen | only(old.on_box, fresh)
        elif box_is_in > box_was_in:
            seen = seen | fresh
        return old._replace(agreed=agreed, seen=seen)

    def _new_namesakes(self, known: Collection[str]) -> list[str]:
        agreements = self._memory.agreements.items()
        names = {
            one: it.agreed["name"] for one, it in agreements if one != WORLD_ID and not it.removed
        }
        counts = Counter(names.values())
        return sorted(
            {name for one, name in names.items() if one not in known and counts[name] > 1}
        )

    def _check_game(self, file: CampaignFile, on_box: Values) -> None:
        if file.values["game"] != on_box["game"]:
            file.fail(f"id: on {self._box}, that is {on_box['name']}, of another game. Remove it.")
            self.problems.append(file.problem)

    def _ask_about_removal(self, name: str, old: Versions, fields: tuple[str, ...]) -> Answer:
        """Someone removed on the laptop, whom the table has gone on playing."""
        played = {
            field: old.on_box[field]
            for field in fields
            if old.on_box[field] not in (old.seen.get(field), old.agreed[field])
        }
        if not (played and old.on_box["on_box"] and old.seen.get("on_box")):
            return Side.laptop
        box = "kept, and changed: " + differences(old.seen, played)
        return self._resolve(Conflict(name, "removal", "in play", box, "removed"))


def _unspent(character: Values) -> Values:
    """The fields that a new session resets, as it leaves them."""
    game = games.BY_NAME[character["game"]]
    return only(defaults(game.name), game.session_fields)


def _with_whole_note(old: Versions) -> Versions:
    """A note that some laptop has cut to fit on the box is no edit."""
    if any(is_cut_from(old.on_box["note"], one["note"]) for one in (old.agreed, old.filed)):
        return old._replace(seen=old.seen | only(old.on_box, ("note",)))
    return old


def differences(old: Values, new: Values) -> str:
    told = []
    for field, value in new.items():
        if old.get(field) == value:
            continue
        if field == "on_box":
            told.append("back from the library" if value else "now in the library")
        elif field == "note" or _has_rows(value) or _has_rows(old.get(field)):
            told.append(f"new {field}")
        else:
            told.append(f"{field} {shown(old.get(field, '?'))} -> {shown(value)}")
    return ", ".join(told)


def _has_rows(value: object) -> bool:
    return isinstance(value, tuple) and any(isinstance(row, tuple) for row in value)


def _news(name: str, file: CampaignFile, old: Versions, filed: Values, known: bool) -> str:
    if file.values or file.id == WORLD_ID:
        changed = differences(old.filed, filed)
        return changed and f"{name}: {changed}"
    if known:
        return f"{name}: {file.name} written again (`zipbox characters remove` removes)"
    return f"{name}: new sheet, {file.name}"
