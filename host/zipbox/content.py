"""Packs the games' tables of rows, as shared_rules/text/content.py reads them."""

import itertools
import re
import struct
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from shared_rules import games
from shared_rules.format.values import encode
from shared_rules.text.content import key

Tables = dict[str, Sequence[object]]

_WORD = re.compile(rb" [a-z{}]+ ")
_MOST_ABBREVIATED = 10  # the box takes time for each, in every row that it reads


@cache
def packed(language: str) -> bytes:
    """A game has tables if its laptop package has a module `content`, with `tables(language)`."""
    tables: Tables = {}
    for game in games.ALL:
        if find_spec(module := game.laptop + ".content"):
            tables |= games.load(module).tables(language)
    return pack(tables)


def pack(tables: Tables) -> bytes:
    keys = b"".join(map(key, tables))
    for place, name in enumerate(tables):
        if keys.find(key(name)) != 4 * place:
            raise ValueError(f"The box would take {name} for another table. Rename it.")
    encoded = [[encode(row) for row in rows] for rows in tables.values()]
    short = _abbreviations(b"".join(itertools.chain(*encoded)))
    bodies = [_table([_abbreviated(row, short) for row in rows]) for rows in encoded]
    words = b"\0".join(itertools.chain(*short.items()))
    index = struct.Struct(f"<HH{len(keys)}s{len(tables)}I{len(words)}s")
    *starts, _ = itertools.accumulate(map(len, bodies), initial=index.size)
    return index.pack(len(tables), len(words), keys, *starts, words) + b"".join(bodies)


def _abbreviations(data: bytes) -> dict[bytes, bytes]:
    """The words that take the most flash, each by a byte that the data does not have."""
    counts = Counter(_WORD.findall(data))
    words = sorted(counts, key=lambda word: (1 - len(word)) * counts[word])[:_MOST_ABBREVIATED]
    unused = [bytes([code]) for code in range(1, 256) if code not in data]
    return dict(zip(unused, words, strict=False))


def _abbreviated(row: bytes, short: dict[bytes, bytes]) -> bytes:
    for code, word in short.items():
        row = row.replace(word, code)
    return row


def _table(rows: list[bytes]) -> bytes:
    offsets = struct.Struct(f"<{len(rows) + 1}H")
    ends = itertools.accumulate(map(len, rows), initial=offsets.size)
    return offsets.pack(*ends) + b"".join(rows)


def tables_in(path: Path) -> Tables:
    """Each array of a TOML file. `place = [...]` under `[fantasy]` in ideas.toml is the table
    "ideas.fantasy.place"."""
    return dict(_arrays(path.stem, tomllib.loads(path.read_text("utf-8"))))


def _arrays(name: str, value: object) -> Iterator[tuple[str, Sequence[object]]]:
    if isinstance(value, list):
        yield name, [_row(one) for one in value]
    elif isinstance(value, dict):
        for part, inner in value.items():
            yield from _arrays(f"{name}.{part}", inner)
    else:
        raise ValueError(f"{name} is not an array of rows.")


def _row(value: object) -> object:
    """Arrays become tuples, and so do tables, with their values in the order written."""
    if isinstance(value, dict):
        value = list(value.values())
    return tuple(map(_row, value)) if isinstance(value, list) else value
