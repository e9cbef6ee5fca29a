"""Packs the games' tables of rows, as shared_rules/text/content.py reads them."""

import itertools
import struct
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from shared_rules import games
from shared_rules.format.values import encode
from shared_rules.text.content import key

Tables = dict[str, Sequence[object]]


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
    bodies = [_table([encode(row) for row in rows]) for rows in tables.values()]
    index = struct.Struct(f"<H{len(keys)}s{len(tables)}I")
    *starts, _ = itertools.accumulate(map(len, bodies), initial=index.size)
    return index.pack(len(tables), keys, *starts) + b"".join(bodies)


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
