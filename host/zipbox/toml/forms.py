"""Reading a TOML table that a person typed: lenient about spelling, strict about meaning."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from zipbox.errors import Mistake
from zipbox.languages import CODES, code_of

_BRITISH_OUR = re.compile(r"(?<=...)our$")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_WHOLE_NUMBER = re.compile(r"\s*([+-]?[0-9]{1,9})(\.0)?\s*")
_LONGEST_QUOTE = 40


@lru_cache(maxsize=1024)  # every sheet has the same keys
def plain(word: str) -> str:
    """What is left to compare without case, spaces, hyphens, underscores or British spelling."""
    word = re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", word).casefold())
    return _BRITISH_OUR.sub("or", word).replace("isation", "ization")


def quoted(value: Any) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return f'"{text[:_LONGEST_QUOTE]}{"…" * (len(text) > _LONGEST_QUOTE)}"'


def nearest(word: str, valid: Iterable[str]) -> str:
    """A hint for a word that is none of the valid ones."""
    known = {plain(one): one for one in valid}
    close = get_close_matches(plain(word[:_LONGEST_QUOTE]), known, n=1, cutoff=0.5)
    listed = f"Use one of: {', '.join(known.values())}." if known else ""
    return f'Did you mean "{known[close[0]]}"?' if close else listed


def choose(field: str, value: Any, valid: Collection[str]) -> str:
    for one in valid:
        if isinstance(value, str) and plain(one) == plain(value):
            return one
    raise Mistake(f"{field}: {quoted(value)} is not known. {nearest(str(value), valid)}".strip())


def clean_text(field: str, value: Any, longest: int, lines: bool = False) -> str:
    if not isinstance(value, str):
        raise Mistake(f"{field}: {quoted(value)} must be text. Put it in quotation marks.")
    text = value.strip() if lines else " ".join(value.split())
    text = unicodedata.normalize("NFC", text)
    if len(text) > longest:
        raise Mistake(
            f"{field}: it has {len(text):,} characters, and {longest:,} is the most. Shorten it."
        )
    if _CONTROL_CODES.search(text):
        raise Mistake(f"{field}: it holds a control code. Type it again without.")
    return text


class Form:
    """Each reader takes a key and a default. With no default, the key must be there."""

    def __init__(self, table: Any, where: str = "") -> None:
        if not isinstance(table, dict):
            raise Mistake(f"{where}: {quoted(table)} must be a table of keys and values.")
        self._where = where and where + "."
        self._items: dict[str, tuple[str, Any]] = {}
        for key, value in table.items():
            self.add(key, value)

    def add(self, key: str, value: Any) -> None:
        if key in self:
            twin = self._items[plain(key)][0]
            raise Mistake(f"{self._where}{key}: it is also there as {twin}. Keep one of them.")
        self._items[plain(key)] = key, value

    def __contains__(self, key: str) -> bool:
        return plain(key) in self._items

    def items(self) -> list[tuple[str, Any]]:
        return list(self._items.values())

    def allow(self, keys: Collection[str]) -> None:
        known = {plain(key) for key in keys}
        for word, (key, _) in self._items.items():
            if word not in known:
                raise Mistake(f"unknown key {quoted(self._where + key)}. {nearest(key, keys)}")

    def raw(self, key: str, default: Any = None) -> Any:
        if key not in self and default is None:
            raise Mistake(f"{self._where}{key}: it is missing. Add it.")
        return self._items[plain(key)][1] if key in self else default

    def text(self, key: str, longest: int, default: str | None = None, lines: bool = False) -> str:
        text = clean_text(self._where + key, self.raw(key, default), longest, lines)
        if not text and default is None:
            raise Mistake(f"{self._where}{key}: it is empty. Fill it in.")
        return text

    def choice(self, key: str, valid: Collection[str], default: str | None = None) -> str:
        value = self.raw(key, default if default is not None else "")
        word = plain(value) if isinstance(value, str) else None
        if default is None and word == "":
            raise Mistake(f"{self._where}{key}: it is missing. Use one of: {', '.join(valid)}.")
        if word == "" or (word == "none" and default == ""):
            return default or ""
        return choose(self._where + key, value, valid)

    def language(self, key: str) -> str:
        """A language's code. Left out or empty, it is English."""
        value = self.raw(key, "")
        if code := code_of(str(value) or CODES[0]):
            return code
        known = ", ".join(CODES)
        raise Mistake(f"{self._where}{key}: {quoted(value)} is not known. Use one of: {known}.")

    def flag(self, key: str, default: bool) -> bool:
        value = self.raw(key, default)
        truth = _TRUTHS.get(plain(str(value)), {"0": False, "1": True}.get(str(value)))
        if truth is None:
            raise Mistake(f"{self._where}{key}: {quoted(value)} must be true or false.")
        return truth

    def integer(self, key: str, default: int | None = None) -> int:
        value = self.raw(key, default)
        if whole := _WHOLE_NUMBER.fullmatch(str(value)):
            return int(whole[1])
        raise Mistake(f"{self._where}{key}: {quoted(value)} must be a whole number.")

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self.raw(key, default)
        whole = _WHOLE_NUMBER.fullmatch(str(value))
        if not whole or not low <= int(whole[1]) <= high:
            raise Mistake(
                f"{self._where}{key}: {quoted(value)} must be a whole number from {low} to {high}."
            )
        return int(whole[1])

    def several(self, key: str) -> list[Any]:
        """A list, which may be left out or be given as its one item."""
        value = self.raw(key, [])
        return value if isinstance(value, list) else [value]
