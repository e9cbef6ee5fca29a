"""TOML files that people and the tool both edit. Comments and layout survive the tool."""

import re
import tomllib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zipbox.atomic import replacing
from zipbox.errors import Mistake
from zipbox.toml.forms import plain
from zipbox.typed_files import as_text, start_of

LARGEST_FILE = 64_000  # bytes
_TRUTH_IN_CAPITALS = re.compile(r"(?im)=[ \t]*(true|false)[ \t]*(?=$|[#,}])")
_KEY_AND_SIGN = re.compile(r"(?m)^[^\"'#=\n]*=[^\S\n]*")
# Valid TOML, but a long dotted key takes gigabytes to parse, and Python cannot print such a number.
_ENDLESS = re.compile(
    r"""(?m)^[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){40}"""
    r"|0[xob][0-9a-fA-F_]{3000}"
)
_REMARKS = {
    "id": "keep it; leave it out of a copy",
    "revision": "keep it: sync tells your edits from the box's by it",
}


@dataclass
class Document:
    path: Path
    stored: bytes | None = None  # None: there is no such file yet
    text: str = ""
    # TOML gives every line to the heading above it. These keys count wherever they stand.
    top_keys: Collection[str] = ()  # as `plain` spells them
    examples: Collection[str] = ()  # commented lines, each uncommented when its key is set

    def load(self) -> dict[str, Any]:
        self.read()
        return self.parse()

    def read(self) -> None:
        self.stored = _contents(self.path)
        if self.stored is None:
            raise Mistake("it is not there any more.")

    def parse(self) -> dict[str, Any]:
        """What was last read."""
        table = self._leniently_parsed()
        for inner, key in self._strays(table):
            value = inner.pop(key)
            if table.setdefault(key, value) != value:
                raise Mistake(f"{key}: that key is there twice. Keep one.")
        return table

    def _strays(self, table: dict[str, Any]) -> list[tuple[Any, str]]:
        """Each of the top keys that stands under a heading, after the table that holds it."""
        return [
            (inner, key)
            for inner in _inner_tables(table.values())
            for key in inner
            if plain(key) in self.top_keys and not isinstance(inner[key], dict)
        ]

    def _leniently_parsed(self) -> dict[str, Any]:
        self.text = as_text(self.stored or b"", LARGEST_FILE)
        try:
            return _parse(self.text)
        except Mistake:  # Two slips that can mean only one thing: no-break spaces, and "True".
            self.text = _KEY_AND_SIGN.sub(lambda found: re.sub(r"\s", " ", found[0]), self.text)
            self.text = _TRUTH_IN_CAPITALS.sub(lambda found: found[0].lower(), self.text)
            return _parse(self.text)

    def save(self, changes: dict[str, Any]) -> bool:
        """Sets keys, however they are spelled. False if someone has saved the file meanwhile."""
        import tomlkit  # slow to load, and most syncs write nothing

        if self.stored and not self.text:
            self.parse()
        document = tomlkit.parse(self._with_examples_for(changes))
        if any(isinstance(value, dict | list) for value in changes.values()):
            for inner, key in self._strays(document):  # or they would go with their table
                document[key] = inner.item(key)  # with its comment
                del inner[key]
        places = self._places(document)
        for field, value in changes.items():
            section, key = places.get(plain(field), (document, field))
            if isinstance(value, list) and _update_rows(section.get(key), value):
                continue
            item = _item(value)
            if field in _REMARKS and key not in section:
                item.comment(_REMARKS[field])
            section[key] = item
        text = document.as_string().lstrip("\n")
        if _contents(self.path) != self.stored:
            return False
        stored = (text.replace("\n", "\r\n") if b"\r\n" in (self.stored or b"") else text).encode()
        with replacing(self.path) as file:
            file.write(stored.decode())
        self.stored, self.text = stored, text
        return True

    def _places(self, table: dict[str, Any]) -> dict[str, tuple[Any, str]]:
        """For each key, as `plain` spells it: the table that holds it, and its spelling there."""
        sections = [table, *(table[key] for key in table if plain(key) == "options")]
        pairs = [(one, key) for one in sections if isinstance(one, dict) for key in one]
        return {plain(key): (one, key) for one, key in pairs + self._strays(table)}

    def _with_examples_for(self, fields: Collection[str]) -> str:
        """An example left as a comment would clash with the setting, once it was uncommented."""
        lines = self.text.removesuffix("\n").split("\n")
        unset = set(map(plain, fields)) - self._places(_parse(self.text)).keys()
        for example in self.examples:
            if example in lines and plain(example.split()[1]) in unset:
                lines[lines.index(example)] = example.removeprefix("# ")
        return "\n".join(lines) + "\n"


def _inner_tables(values: Any) -> Iterator[Any]:
    for value in values:
        if isinstance(value, dict):
            yield value
            yield from _inner_tables(value.values())
        elif isinstance(value, list):
            yield from (row for row in value if isinstance(row, dict))


def _update_rows(rows: Any, values: list[dict[str, Any]]) -> bool:
    """Changes [[tables]] where they stand, so that their comments stay. False if they are not."""
    from tomlkit.items import AoT

    if not (isinstance(rows, AoT) and values):
        return False
    del rows[len(values) :]
    for row, fields in zip(rows, values, strict=False):
        keys = {plain(key): key for key in row}
        for name, value in (dict.fromkeys(keys, 0) | fields).items():
            row[keys.get(name, name)] = value
    rows.extend(values[len(rows) :])
    return True


def _item(value: Any) -> Any:
    import tomlkit

    if isinstance(value, list) and all(isinstance(one, dict) for one in value):
        row = tomlkit.array()  # on one line, as in the manual
        for fields in value:
            table = tomlkit.inline_table()
            table.update(fields)
            row.append(table)
        return row
    return tomlkit.item(value)


def _parse(text: str) -> dict[str, Any]:
    if endless := _ENDLESS.search(text):
        raise Mistake(f"this key or number is far too long: {endless[0][:40]}")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Mistake("its brackets are nested too deeply.") from None
    except ValueError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = text.rstrip("\n").split("\n")[: int(found[1]) if found else None][-1].strip()
        raise Mistake(f"{str(error)[:200]}: {line[:80]}\n  {_hint(str(error), line)}") from None


def _hint(error: str, line: str) -> str:
    if "overwrite" in error or "twice" in error:
        return "That key is there twice. Keep one."
    if re.search("[\u2018\u2019\u201c-\u201e]", line):
        return 'Use straight quotation marks ("), not curly ones.'
    if re.search(r"[^\S \t]|[\u200b\ufeff]", line):
        return "The line holds an unusual space. Type it again."
    return 'Write each line like name = "Bron", with any text in quotation marks.'


def _contents(path: Path) -> bytes | None:
    try:
        return start_of(path, LARGEST_FILE)
    except FileNotFoundError:
        return None
