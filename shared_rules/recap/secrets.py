"""Records as the players are told them: without what they are not to know."""

from collections.abc import Callable, Mapping

from shared_rules import games
from shared_rules.core.record import Record
from shared_rules.recap.finding import recap_for, recap_of
from shared_rules.recap.knowledge import Knowledge
from shared_rules.recap.steps import (
    is_fighting,
    just_before,
    knocks_down,
    only_prepares,
    why_is_down,
)
from shared_rules.recap.views import Entry, Person, Ruling, Step
from shared_rules.recap.wording import numbered_name
from shared_rules.text import t
from shared_rules.text.sentences import sentence
from shared_rules.text.words import Names


def players_part(step: Step) -> tuple[Record, Ruling | None] | None:
    """Without what the GM did to their own characters and definitions. `Teller` hides names."""
    record, state = step.record, step.state
    kind, changes, handle = step.entry.kind, record.changes, record.facts.get("who")
    if step.entry.undone and kind in recap_for(step.entry).private_kinds:
        return None
    if kind == "create":  # without `overruled`, which may quote the sheet
        return Record({"kind": kind}, changes), None
    if kind == "edit" and not handle:
        options = {name for game in games.ALL for name, _ in games.rules(game.name).options}
        changes = [change for change in changes if change[1] in options]
        return (Record(record.facts, changes), None) if changes else None
    if not handle or kind == "remove" or not (kind == "change" or only_prepares(step)):
        return record, None
    who, was = state.character(handle), just_before(step, handle)
    if not (who.npc or was.npc):
        return record, None
    if kind != "change":
        return None
    bare, recap = {"kind": kind, "who": handle}, recap_of(who.game)
    if knocks_down(step) or (why_is_down(was) and not why_is_down(who) and is_fighting(step)):
        return Record(bare, []), (who.game, why_is_down(who))
    if who.name != was.name and recap.is_extra(who) and who in recap.in_plain_sight(state):
        return Record(bare, [(handle, "name", was.name, who.name)]), None
    return None


class Teller:
    """For one session. `name_of` gives "" for a stranger: someone who is not to be named."""

    names_class: type[Names] = Names  # a page's subclass marks parts of each sentence

    def __init__(self, name_of: Callable[[Person], str], table: Knowledge) -> None:
        self._name_of, self._table = name_of, table
        self._numbers: dict[Person, int] = {}
        for person, twins in table.namesakes.items():
            if name_of(person) == person[1]:  # or the number would give a stranger away
                taken = {self._numbers.get(twin) for twin in twins}
                self._numbers[person] = next(n for n in range(1, len(twins) + 1) if n not in taken)
        self._roster: Mapping[int, Person] = {}
        self._names: dict[int, str] = {}

    def name(self, person: Person) -> str:
        name = self._name_of(person)
        return numbered_name(name, self._numbers.get((person[0], name), 1))

    def names(self, entry: Entry) -> dict[int, str]:
        """By handle, of those who may be named."""
        if entry.people is not self._roster:
            self._roster = entry.people
            names = ((handle, self.name(person)) for handle, person in entry.people.items())
            self._names = {handle: name for handle, name in names if name}
        return self._names

    def sentence(self, entry: Entry, record: Record, ruling: Ruling | None) -> str:
        """Empty if it is about a stranger."""
        names = self.names(entry)
        if len(names) < len(entry.people):
            strangers = {handle for handle in entry.people if handle not in names}
            rest = _without_strangers(strangers, entry, record)
            if not rest:
                return ""
            record, names = rest, dict(names)
            for handle in strangers:
                names[handle] = t("a foe")
        if ruling:
            return _ruled(self.names_class(names, record)[record.facts["who"]], *ruling)
        people = self.names_class(names, record)
        if people.renamed or people.added or people.removed:  # The record holds names of its own.
            changes = [
                self._renamed(entry, *change) if change[1] == "name" else change
                for change in record.changes
            ]
            if all(old == new for _, _, old, new in changes):
                return ""  # renamed to something that the table has not heard
            record = Record(record.facts, changes)
            people = self.names_class(names, record)
        people.is_foe = lambda handle: self._table.is_foe(entry.people.get(handle))
        return sentence(record, people)

    def _renamed(
        self, entry: Entry, handle: int, field: str, *names: str
    ) -> tuple[int, str, str, str]:
        person = entry.people.get(handle)
        old, new = (self.name((person[0], name)) if name and person else "" for name in names)
        return handle, field, old, new


def _ruled(who: str, game: str, why: str) -> str:
    if not why:
        return t("The GM ruled that {who} is up again.", who=who)
    condition = recap_of(game).condition(why)
    return t("The GM ruled that {who} is {condition}.", who=who, condition=condition)


def _without_strangers(strangers: set[int], entry: Entry, whole: Record) -> Record | None:
    """None if nothing is left to tell."""
    recap = recap_for(entry)
    record = recap.without(strangers, whole, bool(entry.undone))
    if not record:
        return None
    kind, facts = record.kind, dict(record.facts)
    changes = [change for change in record.changes if change[0] not in strangers]
    if kind == "bookmark" and facts.get("who") in strangers:
        del facts["who"]
    about_a_stranger = facts.get("who") in strangers or facts.get("target") in strangers
    if about_a_stranger and kind not in recap.fights.starts:
        return None
    if kind == "create" and not any(field == "name" for _, field, _, _ in changes):
        return None
    if facts.get("up"):
        facts["up"] = tuple(one for one in facts["up"] if one not in strangers)
    return Record(facts, changes)
