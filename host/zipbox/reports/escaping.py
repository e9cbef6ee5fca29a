"""Users' text, made to stay text in Markdown and in HTML."""

import re
from functools import lru_cache

from markupsafe import escape

from zipbox.plain_text import harmless
from zipbox.reports.wording import one_line

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}  # not every Markdown lets "\" escape these
# Marks that count anywhere, those that make a link of plain text, and those that start a block.
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~${}@]|:(?=//)|(?<=www)\.|^[-+=:]", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    text = _MARKUP.sub(lambda mark: _ENTITIES.get(mark[0]) or "\\" + mark[0], one_line(text))
    return _NUMBERED.sub(r"\1\\\2", text)


@lru_cache(maxsize=2048, typed=True)  # names and sentences come round again and again
def as_markdown(value: object) -> str:
    return escaped(one_line(str(value)).strip())


@lru_cache(maxsize=512)
def as_printed(text: str) -> str:
    """For HTML, just as a template prints it."""
    return str(escape(harmless(text)))
