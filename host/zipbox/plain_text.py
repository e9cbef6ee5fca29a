"""Text for messages. Names and notes come from files and boxes, and must stay mere text."""

import re

from shared_rules.text.alphabet import showable

# Control codes, and the marks that turn the direction of the text after them.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """The text without anything that a terminal would obey, except line breaks."""
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", text).replace("\t", " ")


def for_the_display(text: str) -> str:
    """The closest that the box's font has."""
    if all(map(showable, text)):
        return text
    from anyascii import anyascii

    closest = "".join(char if showable(char) else anyascii(char) for char in text)
    return " ".join("".join(filter(showable, closest)).split())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
