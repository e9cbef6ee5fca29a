"""No two people on the box share a name, and no newcomer takes over one that was just given up."""

from shared_rules.core.state import State
from shared_rules.core.subjects import LABEL_WIDTH, Character
from shared_rules.core.table import Table

_MOST_GONE = 16  # the list is in each record that adds to it, and those stay on the heap for undo


def held(state: State, but: Character | None = None) -> list[str]:
    """The names of every game, and what the display shows for each."""
    names = []
    for one in state.places:
        if one.id and one is not but:
            name = one.name
            names.append(name)
            if one.label or len(name) > LABEL_WIDTH:
                names.append(one.short_name())
    return names


def free_of(held: list[str], wanted: list[str]) -> list[str]:
    """Those of the wanted names that are not held, in capitals or not."""
    # The Pico is slow to make a string, so all that are held go into one.
    lines = "\n".join([""] + held + [""]).lower()
    return [name for name in wanted if name not in held and f"\n{name.lower()}\n" not in lines]


def must_be_free(table: Table, name: str, but: Character | None = None) -> None:
    if not free_of(held(table.state, but), [name]):
        table.forbid("name_taken", name)


def given_up(gone: tuple[str, ...], who: Character) -> tuple[str, ...]:
    """A `gone` field with the name of someone who is removed or renamed. Their game clears it.

    Of Goon, Goon A and Goon B it keeps only the last, which stands for those before it.
    """
    name = who.short_name()
    if any(_covers(one, name) for one in gone):
        return gone
    return tuple(([one for one in gone if not _covers(name, one)] + [name])[-_MOST_GONE:])


def was_given_up(state: State, name: str) -> bool:
    gone = state.world.gone
    for fight in state.fights:
        gone += getattr(fight, "gone", ())
    return bool(gone) and any(_covers(one, name) for one in gone)


def _covers(name: str, other: str) -> bool:
    """Whether the other is the same name, or the same kind of foe with an earlier letter."""
    (kind, letters), (other_kind, other_letters) = _parts(name), _parts(other)
    return kind == other_kind and (len(letters), letters) >= (len(other_letters), other_letters)


def _parts(name: str) -> tuple[str, str]:
    words = name.split(" ")
    if len(words) == 2 and len(words[1]) <= 2 and words[1].isupper():
        return words[0].lower(), words[1]
    return name.lower(), ""
