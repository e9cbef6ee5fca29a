"""An adventure as a TOML file: the starters, the GM's own, and those that are made up."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from shared_rules.core.subjects import WORLD
from shared_rules.zip.difficulty import LEVELS
from shared_rules.zip.events import Level, Setting
from shared_rules.zip.fields import ZipWorld
from shared_rules.zip.story import cards
from shared_rules.zip.story.cards import Adventure, Card, Check
from shared_rules.zip.tables import SETTINGS
from zipbox.errors import Mistake
from zipbox.plain_text import for_the_display
from zipbox.toml.documents import Document
from zipbox.toml.forms import Form, choose, clean_text, plain, quoted
from zipbox.zip import house_rules

_CARD_KEYS = ("title", "read", "gm", "foes", "find", "test")
_TEST_KEYS = ("for", "dl", "suits", "success", "failure")
# They would be spelled out, and then read aloud.
_EMOJI = re.compile("[\\u2600-\\u27bf\\u2b00-\\u2bff\\U0001f000-\\U0001faff]")
_WIDTH = 88  # of a line in a file that is written here


def read_starter(path: Path) -> Adventure:
    try:
        return adventure_in(Form(Document(path).load()), ZipWorld(WORLD))
    except Mistake as mistake:
        raise Mistake(f"{path}: {mistake}") from None


def adventure_in(form: Form, world: ZipWorld) -> Adventure:
    """`world` has the table's own definitions. A `Mistake` says where the first one is."""
    if "test" in form:
        raise Mistake("test: a test belongs to a card. Head it [[card.test]], below its card.")
    form.allow(("title", "setting", "card"))
    title = _text(form, "title", cards.LONGEST_TITLE)
    setting = cast(Setting, form.choice("setting", SETTINGS))
    tables = _at_most(cards.MOST_CARDS, "card", form.several("card"))
    if not tables:
        raise Mistake("it has no cards. Start each with a line [[card]].")
    foes = house_rules.names("foes", world)
    suits = house_rules.names("specializations", world)
    read = []
    for number, table in enumerate(tables, 1):
        name = table.get("title") if isinstance(table, dict) else None
        with _inside(f"card {number}" + (f", {quoted(name)}" if name else "")):
            read.append(_card(_form(table, "[[card]]"), foes, suits))
    return Adventure(title, setting, tuple(read))


def _card(form: Form, foes: list[str], suits: list[str]) -> Card:
    tests = []
    for number, table in enumerate(_at_most(cards.MOST_TESTS, "test", form.several("test")), 1):
        with _inside(f"test {number}"):
            tests.append(_test(_form(table, "[[card.test]]"), form, suits))
    form.allow(_CARD_KEYS)
    return Card(
        _text(form, "title", cards.LONGEST_TITLE),
        _text(form, "read", cards.LONGEST_TEXT, ""),
        _text(form, "gm", cards.LONGEST_TEXT, ""),
        tuple(tests),
        _foes(form, foes),
        _text(form, "find", cards.LONGEST_THING, ""),
    )


def _test(form: Form, card: Form, suits: list[str]) -> Check:
    # TOML gives every line to the heading above it, so the card's own may have landed here.
    strays = [(key, value) for key, value in form.items() if plain(key) in _CARD_KEYS[:-1]]
    for key, value in strays:
        if key in card:
            raise Mistake(f"{key}: its card has one already. Start a new card with [[card]].")
        card.add(key, value)
    form.allow([*_TEST_KEYS, *(key for key, _ in strays)])
    is_avg = plain(str(form.raw("dl", ""))) == "avg"  # as on the box's key
    return Check(
        _text(form, "for", cards.LONGEST_TITLE),
        "average" if is_avg else cast(Level, form.choice("dl", LEVELS)),
        choose("suits", form.raw("suits"), suits) if form.raw("suits", "") != "" else "",
        _text(form, "success", cards.LONGEST_OUTCOME, ""),
        _text(form, "failure", cards.LONGEST_OUTCOME, ""),
    )


def _foes(card: Form, known: list[str]) -> tuple[tuple[str, int], ...]:
    """A table of counts. A bare name, alone or in a list, counts as one."""
    counts = Counter[str]()
    for group in card.several("foes"):
        form = Form({group: 1} if isinstance(group, str) and group else group or {}, "foes")
        for name, _ in form.items():
            try:
                kind = choose("foes", name, known)
            except Mistake as mistake:
                raise Mistake(f"{mistake} Write them like foes = {{ guard = 2 }}") from None
            counts[kind] += form.number(name, 1, cards.MOST_OF_A_KIND)
            if counts[kind] > (most := cards.MOST_OF_A_KIND):
                raise Mistake(f"foes: {most} of a kind is the most. Take some {quoted(kind)} out.")
    if len(counts) > (most := cards.MOST_KINDS):
        raise Mistake(
            f"foes: there are {len(counts)} kinds, and {most} is the most. Take some out."
        )
    return tuple(counts.items())


def _text(form: Form, key: str, longest: int, default: str | None = None) -> str:
    text = for_the_display(" ".join(_EMOJI.sub("", form.text(key, longest, default)).split()))
    if not text and default is None:
        raise Mistake(f"{key}: the box has none of its letters. Write it in Latin ones.")
    return clean_text(f"{key}, as the box would spell it", text, longest)


def _form(table: Any, heading: str) -> Form:
    if not isinstance(table, dict):
        raise Mistake(f"{quoted(table)} must be keys and values, under a line {heading}.")
    return Form(table)


def _at_most(most: int, key: str, tables: list[Any]) -> list[Any]:
    if len(tables) > most:
        raise Mistake(f"{key}: there are {len(tables)}, and {most} is the most. Take some out.")
    return tables


@contextmanager
def _inside(place: str) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"{place}: {mistake}") from None


def as_toml(adventure: Adventure) -> str:
    lines = list(_lines(title=adventure.title, setting=adventure.setting))
    for card in adventure.cards:
        lines += "", "[[card]]"
        lines += _lines(title=card.title, read=card.aloud, gm=card.secret, find=card.find)
        if card.foes:
            lines.append(_foes_line(card.foes))
        for test in card.tests:
            lines += "", "[[card.test]]", *_lines(**dict(zip(_TEST_KEYS, test, strict=True)))
    return "\n".join(lines) + "\n"


def _lines(**texts: str) -> Iterator[str]:
    """Long text is wrapped, since the reader takes a line break for a space."""
    import tomlkit  # slow to load, and the simulator only reads

    for key, text in texts.items():
        if len(key) + len(text) + 5 > _WIDTH:
            rows = textwrap.wrap(text, _WIDTH, break_long_words=False, break_on_hyphens=False)
            wrapped = tomlkit.string("\n".join([*rows, ""]), multiline=True)
            yield f"{key} = {wrapped.as_string()}"
        elif text:
            yield f"{key} = {tomlkit.string(text).as_string()}"


def _foes_line(foes: tuple[tuple[str, int], ...]) -> str:
    import tomlkit

    counts = Counter[str]()
    for kind, count in foes:
        counts[kind] += count
    pairs = (f"{tomlkit.key(kind).as_string()} = {count}" for kind, count in counts.items())
    return f"foes = {{ {', '.join(pairs)} }}"
