"""Whom the table has met, and under which names."""

from collections import OrderedDict

from shared_rules.core.state import State
from shared_rules.core.subjects import Character
from shared_rules.recap.finding import all_recaps, recap_for, recap_of
from shared_rules.recap.interface import GameRecap
from shared_rules.recap.knowledge import Knowledge
from shared_rules.recap.steps import copy_of, is_fighting
from shared_rules.recap.views import Person, Step
from shared_rules.text.moments import MOMENTS

_MAY_RENAME = ("edit", "change", "undo")


class Acquaintance(Knowledge):
    """Follows sessions in order, each from `begin_session` to `end_session`."""

    def __init__(self) -> None:
        super().__init__()
        self._heroes: dict[str, set[Person]] = {}  # by id, with every name that they had as one
        self._recaps = all_recaps()
        # The one bookmark that meets someone: its code, and what format 1 stored in its place.
        self._new_face = next(moment[:2] for moment in MOMENTS if moment[0] == "face")
        self._must_recount = True  # someone may have come into sight without a record of play
        self._only_foe: Character | None = None

    def begin_session(self) -> None:
        self.namesakes = OrderedDict()
        self._state: State | None = None
        self._roster: object = None
        self._company: dict[Person, None] = OrderedDict()  # on the box, or has been in this fight
        self._arrivals: list[tuple[Person, bool]] = []  # since the last play, and if the GM's
        self._any_play = False

    def witness(self, step: Step, preparing: bool) -> bool:
        """Takes the session's next step. Returns whether it is play that the table saw."""
        entry, state = step.entry, step.state
        recap = recap_for(entry)
        afresh = state is not self._state or entry.kind in recap.fights.starts
        if afresh or entry.people is not self._roster or entry.kind in _MAY_RENAME:
            self._state, self._roster = state, entry.people
            self._arrivals += [((who.id, who.name), who.npc) for who in state.places if who.id]
            if afresh or not is_fighting(step):
                self._company = OrderedDict()
            for person in entry.people.values():
                self._company[person] = None
            self._note_namesakes()
        self._must_recount |= afresh
        if entry.undone or preparing or not self._play(step, recap):
            self._must_recount = True
            return False
        self._any_play = True
        if self._arrivals:
            self._note_heroes()
        return True

    def end_session(self) -> None:
        if not self._any_play:
            self._note_heroes()
        self._meet_the_only_foe()
        for names in self._heroes.values():
            for person in names:
                self._hear(*person)

    def _hear(self, identity: str, name: str) -> None:
        names = self.known.get(identity, ())
        if name not in names:
            self.known[identity] = names + (name,)

    def _note_namesakes(self) -> None:
        by_name: dict[str, list[Person]] = OrderedDict()
        for person in self._company:
            by_name.setdefault(person[1], []).append(person)
        for twins in by_name.values():
            for person in twins if len(twins) > 1 else ():
                self.namesakes.setdefault(person, set()).update(twins)

    def _note_heroes(self) -> None:
        """The box makes the GM's characters as heroes first, so only play shows who is one."""
        for person, npc in self._arrivals:
            if npc:
                self._heroes.pop(person[0], None)
            else:
                self._heroes.setdefault(person[0], set()).add(person)
        self._arrivals.clear()

    def _play(self, step: Step, recap: GameRecap) -> bool:
        """Meets whoever is in a record. Returns False if it was done out of the table's sight."""
        entry, record, state = step.entry, step.record, step.state
        named = list(map(state.character, recap.fights.named(step)))
        if entry.kind == "change":
            if not any(map(self._is_known, named)):
                return False
        elif entry.kind in recap.offstage_kinds:
            seen_or_known = (self._is_known(who) or recap.is_exposed(who, state) for who in named)
            if named and not any(seen_or_known):
                return False
        elif entry.kind in recap.fights.starts:
            foe = recap.fights.only_foe(state)
            self._only_foe = foe and copy_of(foe)
        elif entry.kind == "bookmark" and record.facts["about"] not in self._new_face:
            named = []
        if self._must_recount:
            self._must_recount = False
            named += [who for one in self._recaps for who in one.in_plain_sight(state)]
        subject = seen = None
        for handle, name, old, new in record.changes:  # such as a night's rest, which names nobody
            if handle != subject:  # each one's changes come together
                subject = handle
                seen = self.seen.get(state.character(handle).id) if handle in entry.people else None
            if seen and getattr(seen, name) == old:
                setattr(seen, name, new)
        for who in named:
            if who.id:
                self._meet(who)
        if self._only_foe and not recap_of(self._only_foe.game).fights.current_round(state):
            self._meet_the_only_foe()
        return True

    def _is_known(self, who: Character) -> bool:
        meant = self._only_foe and self._only_foe.id == who.id
        return not who.npc or self.knows(who.id, who.name) or bool(meant)

    def _meet(self, who: Character) -> None:
        if who.npc:
            self._only_foe = None
        self._hear(who.id, who.name)
        seen = self.seen.get(who.id)
        if not seen or seen.__dict__ != who.__dict__:  # copying is slow
            self.seen[who.id] = copy_of(who)

    def _meet_the_only_foe(self) -> None:
        """A fight is against someone, even if they never act."""
        if self._only_foe:
            self._meet(self._only_foe)
