"""Reading story/N.md, the GM's write-up of a session, and weaving it into the recap.

Under each heading that `zipbox write` gave it is a mark: a comment that names a record. Text goes
by the mark above it, so headings may be edited, removed or moved. Text whose mark means nothing
stays with the text before it, and so nothing is ever left out.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from zipbox.errors import Mistake, Problem
from zipbox.folders import LITTER, STORY_FOLDER
from zipbox.reports.chapter import Block
from zipbox.reports.lines import Heading, Prose
from zipbox.store.campaign import Campaign
from zipbox.store.log import Entry, Log
from zipbox.typed_files import as_text, start_of

LARGEST_WRITE_UP = 250_000  # bytes

# Where text goes: at the top of the session, or before or after a record. A mark of the last kind
# holds no text, and says how far the headings in the file reach.
Side = Literal["top", "before", "after", "until"]
_MARK = re.compile(
    r"<!--\s*zipbox\s+(?P<side>top|before|after|until)"
    r"(?:\s+(?P<journal>[\w.]+):(?P<seq>[0-9]{1,10}))?(?:\s+(?P<heading>[0-9a-f]{4}))?\s*-->"
)
# One that has lost its end must not swallow the text up to the next one's.
_COMMENT = re.compile(r"(?s)<!--(?:(?!<!--).)*?-->")
_HEADING = re.compile(r"(?m)^[^\S\n]*#+[^\S\n].*$")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


class Part(NamedTuple):
    position: int  # as `_position` counts. 0 is the top.
    text: str


def write_up_path(campaign: Campaign, session: int) -> Path:
    return campaign.folder / STORY_FOLDER / f"{session}.md"


def mark(side: Side, entry: Entry | None = None, heading: str = "") -> str:
    """It holds a checksum of its heading, since only an edited one is the GM's own text."""
    place = f"{entry.journal}:{entry.seq}" if entry else ""
    words = ["zipbox", side, place, heading and _checksum(heading)]
    return f"<!-- {' '.join(filter(None, words))} -->"


def text_of(path: Path) -> str:
    """Empty if there is no such file."""
    try:
        return as_text(start_of(path, LARGEST_WRITE_UP), LARGEST_WRITE_UP)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except Mistake as mistake:
        raise Problem(f"{path}: {mistake}") from None


def read_write_up(campaign: Campaign, session: int) -> list[Part]:
    """In the order of the story."""
    text = text_of(write_up_path(campaign, session))
    parts, start, position, carried = [], 0, 0, ""
    for found in _MARK.finditer(text):
        before, own = _split(_COMMENT.sub("", text[start : found.start()]), found["heading"])
        parts.append(Part(position, carried + before))
        start, carried = found.end(), own
        entry = _entry(campaign.log, found)
        if found["side"] == "top":
            position = 0
        elif found["side"] != "until" and entry and entry.session == session:
            position = _position(entry.id, after=found["side"] == "after")
    parts.append(Part(position, carried + _COMMENT.sub("", text[start:])))
    return sorted((part for part in parts if part.text.strip()), key=lambda part: part.position)


def last_marked(log: Log, text: str) -> int | None:
    """The id of the newest entry that a write-up knows of. None if it has no marks at all."""
    entries = [_entry(log, found) for found in _MARK.finditer(text)]
    return max((entry.id if entry else 0 for entry in entries), default=None)


def woven(blocks: Iterable[Block], parts: list[Part]) -> Iterator[Block | Prose]:
    """A part whose record is no longer told, as after an undo, goes where that would have been."""
    waiting = [part for part in reversed(parts) if part.position]
    for block in blocks:
        # A heading stands in the gap after the entry that comes before its own.
        is_heading = isinstance(block, Heading)
        position = _position(block.id - 1, after=True) if is_heading else _position(block.id)
        while waiting and waiting[-1].position <= position:
            yield Prose(waiting.pop().text)
        yield block
    yield from (Prose(part.text) for part in reversed(waiting))


def strays(campaign: Campaign) -> Iterator[str]:
    """A message for each file among the write-ups that looks like one, and is in no recap."""
    read = [write_up_path(campaign, one.number) for one in campaign.log.sessions()]
    there = [path for path in read if path.exists()]
    for path in sorted((campaign.folder / STORY_FOLDER).glob("*[0-9]*")):
        is_text = path.is_file() and path.suffix.lower() in (".md", ".markdown", ".txt")
        if is_text and not LITTER.fullmatch(path.name) and not any(map(path.samefile, there)):
            yield f"{path} is not in the recap. A write-up is named after its session, as 1.md."


def _position(entry_id: int, after: bool = False) -> int:
    """Each entry has two: its own, and the gap between it and the next."""
    return 2 * entry_id + after


def _entry(log: Log, found: re.Match[str]) -> Entry | None:
    return log.entry(found["journal"], int(found["seq"])) if found["seq"] else None


def _split(text: str, checksum: str | None) -> tuple[str, str]:
    """What is above a mark, as the end of the part before and the start of the mark's own."""
    headings = list(_HEADING.finditer(text)) if checksum else []
    for heading in reversed(headings):
        if _checksum(heading[0]) == checksum:
            return text[: heading.start()], text[heading.end() :]
    # The heading has been edited, if one stands in the mark's paragraph or right above it.
    for heading in headings[-1:]:
        below = text[heading.end() :]
        if not (below.strip() and _BLANK_LINE.search(below)):
            return text[: heading.start()], text[heading.start() :]
    return text, ""


def _checksum(heading: str) -> str:
    words = " ".join(heading.strip().lstrip("#").split())
    return f"{zlib.crc32(words.encode()) & 0xFFFF:04x}"
