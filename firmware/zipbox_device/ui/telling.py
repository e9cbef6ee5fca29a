"""Records and refusals in words, with the names that fit the display."""

from shared_rules import games
from shared_rules.core.events import Reason
from shared_rules.core.record import Record
from shared_rules.core.state import State
from shared_rules.core.subjects import Character
from shared_rules.text.sentences import reason, sentence
from shared_rules.text.words import Names


class _ShortNames:
    """Looks up only those that a sentence needs."""

    def __init__(self, state: State) -> None:
        self._subjects = state.subjects

    def get(self, handle: int) -> str | None:
        who = self._subjects.get(handle)
        return who.short_name() if isinstance(who, Character) and who.id else None


def names_on(state: State, record: Record | None = None) -> Names:
    return Names(_ShortNames(state), record, True, lambda handle: state.character(handle).npc)


def told(state: State, record: Record) -> str:
    return sentence(record, names_on(state, record))


class NamesAloud(Names):
    def roll(self, text: str) -> str:
        return ""  # letters for coins make no sense when they are read out


def told_aloud(state: State, record: Record) -> str:
    names = {one.handle: one.name for one in state.places if one.id}
    return sentence(record, NamesAloud(names, record, False, names_on(state).is_foe))


def explained(state: State, why: Reason) -> str:
    return reason(why, names_on(state), games.BY_NAME[state.world.game]) + "."
