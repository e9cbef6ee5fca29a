"""A session as plain text for the players, made from the box's own log.

shared_rules/recap says what they may be told. Whoever was met only in records that are not read
counts as a stranger, so a log that is cut short gives nothing away.
"""

from collections import OrderedDict

from shared_rules import text
from shared_rules.core.record import Record, decode_record
from shared_rules.core.state import State
from shared_rules.core.subjects import WORLD, backwards
from shared_rules.recap.cards import CardsTold
from shared_rules.recap.finding import recap_for, recap_of
from shared_rules.recap.meetings import Acquaintance
from shared_rules.recap.secrets import Teller, players_part
from shared_rules.recap.steps import holds_play, only_prepares, told_by_headings
from shared_rules.recap.views import Person, Ruling
from shared_rules.recap.wording import cast_of, signature, start_is_missing, story_title
from zipbox_device.storage.reading_back import newest_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from zipbox_device.runtime.referee import Referee
    from zipbox_device.storage.journal import Journal

    Part = tuple["_Step", Record, Ruling | None]

# In records. WebAssembly collects no garbage during a call, so these bound the heap too.
MOST_TOLD = 1500  # the end of a longer session
MOST_READ = 5000  # with the earlier ones, which say whom the table had met
_NO_STORY = ("edit", "option", "undo", "repair")  # kinds of record


def story(referee: "Referee") -> str:
    """The last session in which anything was played, in the box's language. "" if none was."""
    outer = text.use(referee.hardware.catalogue(referee.settings.language))
    try:
        older = _sessions(referee.journal)
        held: list[_Session] = []  # newest first
        while held or _read_on(older, held):
            told = held[0].was_played() and _first_of(held, older)
            if told:
                return told
            held.pop(0)
        return ""
    finally:
        text.use(outer)


class _Step:
    """A record in its place. It is both the `Step` and the `Entry` of recap/views.py."""

    people: dict[int, Person]

    def __init__(self, seq: int, record: Record, state: State, undone: bool) -> None:
        self.seq, self.entry = seq, self
        self.record, self.state, self.kind, self.undone = record, state, record.kind, undone
        self.game = state.world.game
        self.scene, self.minutes = recap_of(self.game).clock(state.world) or (0, 0)


class _Session:
    def __init__(self, state: State) -> None:
        self.number = state.world.session
        self.steps: list[_Step] = []  # newest first
        self.is_whole = False
        # These hold ids.
        self.gms = {who.id for who in state.places if who.npc}  # at any time in it
        self.mentioned: set[str] = set()
        self.made: set[str] = set()
        self.met: set[str] = set()  # for certain

    def add_older(self, step: _Step) -> None:
        self.steps.append(step)
        people, facts = step.people, step.record.facts
        meets = not step.undone and step.kind in recap_for(step).meeting_kinds
        handles = [facts.get("who"), facts.get("target")]
        for handle, field, _, _ in step.record.changes:
            handles.append(handle)
            if field == "npc" and handle in people:
                self.gms.add(people[handle][0])
            elif field == "id" and step.kind == "create" and handle in people:
                self.made.add(people[handle][0])
        for handle in handles:
            if handle in people:
                self.mentioned.add(people[handle][0])
                if meets:
                    self.met.add(people[handle][0])

    def was_played(self) -> bool:
        return holds_play({step.kind for step in self.steps if not step.undone})


def _sessions(journal: "Journal") -> "Iterator[_Session]":
    """Newest first. Their steps share a copy of the state, which runs back as they are read."""
    state = State()
    state.apply(journal.state.as_changes())
    session, people = _Session(state), _people_in(state)
    undone: set[int] = set()
    wanted = journal.log.head
    for seq, encoded in newest_first(journal.log):
        if seq != wanted or seq <= journal.log.head - MOST_READ:
            break  # how things stood before a lost record is not known
        wanted -= 1
        record = decode_record(encoded)
        undone.update(record.facts.get("undoes", ()))
        step = _Step(seq, record, state, seq in undone)
        step.people, number = people, state.world.session
        if record.changes:
            state.apply(backwards(record.changes))
        for handle, field, _, _ in record.changes:
            if field in ("id", "name") and handle != WORLD:
                people = _people_in(state)
                step.people = _joined(people, step.people)
                break
        session.add_older(step)
        if state.world.session != number and not (step.undone or step.kind == "undo"):
            session.is_whole = True
            yield session
            session = _Session(state)
    session.is_whole = not wanted
    # The GM's characters are made as heroes first, so one that is cut short must start with play.
    while wanted and session.steps and not holds_play((session.steps[-1].kind,)):
        state.apply(session.steps.pop().record.changes)
    yield session


def _people_in(state: State) -> dict[int, Person]:
    return OrderedDict([(who.handle, (who.id, who.name)) for who in state.places if who.id])


def _joined(before: dict[int, Person], after: dict[int, Person]) -> dict[int, Person]:
    both = dict(before)
    both.update(after)
    return OrderedDict(sorted(both.items()))


def _read_on(older: "Iterator[_Session]", held: list[_Session]) -> bool:
    for session in older:
        held.append(session)
        return True
    return False


def _first_of(held: list[_Session], older: "Iterator[_Session]") -> str:
    """Tells the first of those held, after reading back until none of the GM's is in doubt."""
    session = held[0]
    in_doubt, at = (session.gms & session.mentioned) - session.made, 1
    while in_doubt and (at < len(held) or _read_on(older, held)):
        in_doubt -= held[at].made | held[at].met
        at += 1
    table = Acquaintance()
    for earlier in reversed(held[1:]):
        for _ in _witnessed(table, earlier):
            pass
    cards = CardsTold()
    parts, heroes = _told_parts(table, cards, session)
    teller = Teller(table.name_for_players, table)
    lines = _lines(teller, cards, parts)
    if not lines:  # all that was done was out of the table's sight, so an earlier one is told
        for step in [step for one in held for step in one.steps]:
            step.state.apply(backwards(step.record.changes))
        return ""
    top = [story_title(session.number)]
    names = [name for name in map(teller.name, heroes) if name]
    if names:
        top.append(cast_of(names))
    if not session.is_whole or len(session.steps) > MOST_TOLD:
        top += "", start_is_missing()
    lines = top + lines + ["", signature()]
    return "\n".join([" ".join(line.split()) for line in lines])  # no name starts a line of its own


def _witnessed(table: Acquaintance, session: _Session) -> "Iterator[tuple[_Step, bool]]":
    """Runs the state forwards through a session. Each step comes with whether it is play."""
    table.begin_session()
    for step in reversed(session.steps):
        step.state.apply(step.record.changes)
        yield step, table.witness(step, only_prepares(step))
    table.end_session()


def _told_parts(
    table: Acquaintance, cards: CardsTold, session: _Session
) -> "tuple[list[Part], list[Person]]":
    """What may be told, up to the last play; and the heroes of the games that were played."""
    parts: list[Part] = []
    heroes: dict[str, Person] = OrderedDict()
    untold = told_by_headings() + list(_NO_STORY)
    end, left, counted = 0, len(session.steps), None
    for step, is_play in _witnessed(table, session):
        left -= 1
        cards.witness(step.seq, step)
        fights = recap_for(step).fights
        if left < MOST_TOLD and not (
            step.undone or step.kind in untold or step.kind in fights.silent
        ):
            part = fights.is_worth_telling(step) and players_part(step)
            if part:
                parts.append((step, part[0], part[1]))
        if is_play:
            end = len(parts)
            if not counted or counted.people is not step.people or counted.game != step.game:
                counted = step
                for who in step.state.present(step.game):
                    if not who.npc:
                        heroes[who.id] = who.id, who.name
    return parts[:end], list(heroes.values())


def _lines(teller: Teller, cards: CardsTold, parts: "list[Part]") -> list[str]:
    """A scene has a heading, and a fight is a paragraph."""
    lines: list[str] = []
    scene, fight_ended = None, False
    for step, record, ruling in parts:
        sentence = teller.sentence(step, record, ruling)
        card = cards.by_key.get(step.seq)
        if not sentence or (not card and recap_for(step).card(record)):
            continue
        recap = recap_of(step.game)
        if scene != (step.game, recap.scene(step)):
            scene = step.game, recap.scene(step)
            lines += "", " · ".join([words for words in recap.heading(step) if words])
        elif fight_ended or step.kind in recap.fights.starts:
            lines.append("")
        fight_ended = step.kind in recap.fights.ends
        if card:
            lines.append(
                "▸ " + " · ".join([words for words in (card.adventure, card.title) if words])
            )
        else:
            lines.append(("★ " if step.kind == "bookmark" else "• ") + sentence)
        aloud = card.aloud if card else recap_for(step).aloud(record)
        if aloud:
            lines.append("> " + aloud)
    return lines
