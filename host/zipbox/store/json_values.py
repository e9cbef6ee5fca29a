"""Values that the database holds as JSON."""

import json
from typing import Any


def from_json(text: str) -> Any:
    """With tuples for lists, as the box has them."""
    return _with_tuples(_decode(text))


def _with_tuples(value: Any) -> Any:
    return tuple(map(_with_tuples, value)) if type(value) is list else value


def _values_with_tuples(table: dict[str, Any]) -> dict[str, Any]:
    for key, value in table.items():
        if type(value) is list:
            table[key] = _with_tuples(value)
    return table


_decode = json.JSONDecoder(object_hook=_values_with_tuples).decode
