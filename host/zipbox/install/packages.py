"""Gives the two top packages one letter each on the Pico: `d` for the device, `r` for the rules.

MicroPython keeps each module's name, and also its path, for good. A traceback says `d.zip.fight`.
"""

import re

_UNMOVED = "(?:boards|runtime)"  # so that a main.py can import these by their usual names
_DEVICE = re.compile(rf"\bzipbox_device\b(?![./]{_UNMOVED}\b)")
_RULES = re.compile(r"\bshared_rules\b")


def shortened(sources: dict[str, str]) -> dict[str, str]:
    """Both are sources by path."""
    for path, source in sources.items():
        if re.search(rf"'{_UNMOVED}\.\w+'", source):
            raise ValueError(f"{path} loads by name a module that keeps its long package.")
    return {_short(path): _short(source) for path, source in sources.items()}


def _short(text: str) -> str:
    return _RULES.sub("r", _DEVICE.sub("d", text))
