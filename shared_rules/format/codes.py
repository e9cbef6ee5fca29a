"""The numbers under which things are stored. A number, once used, keeps its meaning for good.

Each game adds its own as it is registered. A number that is taken is refused. The laptop checks
that as it builds the firmware, so a Pico, where `__debug__` is false, starts without checking.
"""

from collections.abc import Sequence

FORMAT = 2  # raise it when a release stores anything that the one before could not read

WORDS: dict[int, str] = {}  # common text, stored in one byte. Any other text is spelled out.
WORD_CODES: dict[str, int] = {}
FIELDS: dict[int, str] = {}  # the attributes of subjects
FIELD_CODES: dict[str, int] = {}
KINDS: dict[str, tuple[int, str]] = {}  # of record, each with its number and its facts
KIND_OF: dict[int, str] = {}

_COMMON_FACTS = "stamp overruled source "
_MOST_FACTS = 13  # of a kind's own, since 16 bits say which are there
_facts_of: dict[str, list[str]] = {}


def add_words(first: int, *words: str) -> None:
    """Numbers them from `first` on. They may come as one text, with spaces between."""
    _add(WORDS, WORD_CODES, range(104, 250), first, words)


def add_fields(first: int, *fields: str) -> None:
    _add(FIELDS, FIELD_CODES, range(1, 256), first, fields)


def add_kind(code: int, kind: str, facts: str = "") -> None:
    """`facts` are in stored order, so a new one goes at the end."""
    if __debug__:  # noqa: SIM102 (only then does the compiler leave the check out)
        if code in KIND_OF or kind in KINDS or facts.count(" ") >= _MOST_FACTS:
            raise ValueError(kind)
    KINDS[kind], KIND_OF[code] = (code, facts), kind


def facts_of(kind: str) -> list[str]:
    """In stored order. Split on first use, since all the lists would take 15 kB on the box."""
    if kind not in _facts_of:
        _facts_of[kind] = (_COMMON_FACTS + KINDS[kind][1]).split()
    return _facts_of[kind]


def _add(
    names: dict[int, str], codes: dict[str, int], free: range, first: int, run: Sequence[str]
) -> None:
    """Every start waits for this, so the loops are MicroPython's own."""
    run = run[0].split() if " " in run[0] else run
    numbers = range(first, first + len(run))
    if __debug__:
        taken = any(map(names.get, numbers)) or any(map(codes.get, run))
        if taken or first < free.start or numbers.stop > free.stop:
            raise ValueError(run)
    names.update(zip(numbers, run))
    codes.update(zip(run, numbers))


# Format 1 numbered both games' words with these, so the runs have gaps.
add_words(104, "H T HH HT TH TT")
add_words(113, "own fixed")
add_words(203, "moment clue twist treasure face laugh")
add_fields(1, "game")
add_fields(5, "session")
add_fields(9, "gone")
add_fields(17, "own_coins")
add_fields(48, "id name label npc note")

# core/events.py says what each fact holds.
add_kind(1, "snapshot", "journal seq chain steps")
add_kind(2, "undo", "undoes what")
add_kind(3, "edit", "who condition up")
add_kind(4, "create")
add_kind(5, "change", "who condition up")
add_kind(6, "remove", "who")
add_kind(7, "option")
add_kind(8, "session", "number")
add_kind(9, "bookmark", "who about")
add_kind(10, "game", "game")
add_kind(11, "repair", "lost")
