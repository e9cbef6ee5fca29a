"""Starting a write-up with its session's scenes and bookmarks. The file is only ever added to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from shared_rules.recap.wording import session_name
from shared_rules.text import t
from zipbox.reports.chapter import Chapter
from zipbox.reports.escaping import as_markdown
from zipbox.reports.fights import FightSummary
from zipbox.reports.lines import Heading, Line
from zipbox.reports.meetings import Meetings
from zipbox.reports.steps import SessionSteps
from zipbox.reports.wording import one_line
from zipbox.reports.write_ups import Side, last_marked, mark, text_of
from zipbox.store.log import Log, Session

_MOST_REMINDERS = 4  # under a heading
_NO_ANGLES = str.maketrans("<>", "()")  # or a name could end the comment that it is in


@dataclass
class _Place:
    id: int
    side: Side
    heading: str
    fights: list[str] = field(default_factory=list)
    events: list[str] = field(default_factory=list)


def add_outline(path: Path, log: Log, session: Session) -> int:
    """Adds headings for what was played since the file last got any. Returns how many."""
    text = text_of(path)
    until = last_marked(log, text) if text.strip() else 0
    if until is None:  # The GM has left no marks in it, and so wants no headings.
        return 0
    # It is the players' chapter, so that a heading holds no secret.
    steps = SessionSteps(log, session.number)
    chapter = Chapter(log, session, Meetings(log, session.number).read(steps), steps, gm=False)
    places = [place for place in _places(chapter) if place.id > until]
    if text.strip() and not places:
        return 0
    lines = ["", ""] if text.strip() else list(_top(session))
    if places:
        lines += mark("until", log.entry_by_id(max(place.id for place in places))), ""
    for place in places:
        lines += place.heading, mark(place.side, log.entry_by_id(place.id), place.heading)
        lines += *map(_comment, (place.fights + place.events)[:_MOST_REMINDERS]), "", ""
    path.parent.mkdir(exist_ok=True)
    is_windows = bool(text) and b"\r\n" in path.read_bytes()
    with path.open("a", encoding="utf-8", newline="\r\n" if is_windows else "\n") as file:
        file.write("\n".join(lines) + "\n")
    return len(places)


def _top(session: Session) -> Iterator[str]:
    title = ": ".join(filter(None, (session_name(session.number), session.title)))
    heading = f"# {as_markdown(title)}"
    yield from (heading, mark("top", None, heading))
    yield _comment(t("Write under any heading, in Markdown. The players' recap shows it there."))
    yield _comment(t("Comments like this one stay out of it. Keep those that start with zipbox."))
    yield from ("", "")


def _places(chapter: Chapter) -> list[_Place]:
    bookmarks = list(chapter.bookmarks())
    places = []
    scene, before = _Place(0, "top", ""), None
    for block in chapter.blocks():
        if isinstance(block, Heading):
            title = " · ".join(filter(None, (block.title, block.time)))
            places.append(scene := _Place(block.id, "before", f"## {as_markdown(title)}"))
        elif isinstance(block, Line) and block.tone == "card":
            heading = f"### {as_markdown(block.text)}"
            if isinstance(before, Heading):  # One heading does for a scene and its card.
                places.pop()
                heading = f"## {as_markdown(before.title)} · {as_markdown(block.text)}"
            places.append(scene := _Place(block.id, "after", heading))
        elif isinstance(block, FightSummary):
            scene.fights.append(f"{block.title}. {block.outcome}")
        elif isinstance(block, Line) and block.tone == "event":
            scene.events.append(block.text)
        before = block
    for one in bookmarks:
        places.append(_Place(one.id, "after", f"### {as_markdown(one.about)}", events=[one.place]))
    return sorted(places, key=lambda place: place.id)


def _comment(text: str) -> str:
    return f"<!-- {one_line(text).translate(_NO_ANGLES)} -->"
