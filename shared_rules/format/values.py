"""Values as bytes: None, truth values, integers, text, bytes and tuples of those.

Small numbers and the games' own words take one byte, which is what keeps a record small.
"""

from shared_rules.format.codes import WORD_CODES, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SMALL = 100  # bytes below this are the number itself
_FALSE, _TRUE, _NONE, _EMPTY = 100, 101, 102, 103
_POSITIVE, _NEGATIVE, TEXT, BYTES, TUPLE = 250, 251, 252, 253, 254
_DEEPEST = 8

WORD_CODES[""] = _EMPTY
_ATOMS = (False, True, None, "")


def put_count(out: bytearray, count: int) -> None:
    """Seven bits a byte, lowest first; the top bit says that more follow."""
    while count > 127:
        out.append(count & 127 | 128)
        count >>= 7
    out.append(count)


def take_count(data: bytes, at: int) -> tuple[int, int]:
    count = 0
    for shift in range(0, 63, 7):
        byte = data[at]
        at += 1
        count |= (byte & 127) << shift
        if byte < 128:
            return count, at
    raise ValueError("number too long")


def put(out: bytearray, value: "Any") -> None:
    kind = type(value)
    if kind is int and 0 <= value < SMALL:
        out.append(value)
    elif kind is str and value in WORD_CODES:
        out.append(WORD_CODES[value])
    elif kind is tuple:
        out.append(TUPLE)
        put_count(out, len(value))
        for item in value:
            if type(item) is int and 0 <= item < SMALL:
                out.append(item)  # most are, and a call costs more than the rest of the work
            else:
                put(out, item)
    elif kind is bool:
        out.append(_TRUE if value else _FALSE)
    elif kind is int:
        out.append(_POSITIVE if value > 0 else _NEGATIVE)
        put_count(out, abs(value))
    elif kind is str or kind is bytes:
        raw = value.encode() if kind is str else value
        out.append(TEXT if kind is str else BYTES)
        put_count(out, len(raw))
        out.extend(raw)
    elif value is None:
        out.append(_NONE)
    else:
        raise TypeError(f"cannot store {kind}")


def take(data: bytes, at: int, depth: int = 0) -> "tuple[Any, int]":
    """The value at `at`, and where the next one starts."""
    tag = data[at]
    if tag < SMALL:
        return tag, at + 1
    if tag <= _EMPTY:
        return _ATOMS[tag - _FALSE], at + 1
    if tag in WORDS:
        return WORDS[tag], at + 1
    count, at = take_count(data, at + 1)
    if tag in (TEXT, BYTES) and count <= len(data) - at:
        raw = data[at : at + count]
        return (raw.decode() if tag == TEXT else raw), at + count
    if tag in (_POSITIVE, _NEGATIVE):
        return (count if tag == _POSITIVE else -count), at
    if tag == TUPLE and depth < _DEEPEST and count <= len(data) - at:
        items = []
        for _ in range(count):
            item, at = take(data, at, depth + 1)
            items.append(item)
        return tuple(items), at
    raise ValueError("not a value")


def encode(value: "Any") -> bytes:
    out = bytearray()
    put(out, value)
    return bytes(out)


def decode(data: bytes) -> "Any":
    """The value that the bytes begin with. Raises ValueError if there is none."""
    try:
        return take(data, 0)[0]
    except IndexError:
        raise ValueError("value cut short")
