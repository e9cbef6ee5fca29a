"""A long recap's chapters, written by several processes and given back in order.

Only this process reads for whom the table has met, since each session rests on the one before.
A chapter then needs only its draft and the log, so a helper that is free can write it.
"""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from zipbox.errors import Problem
from zipbox.languages import speaking
from zipbox.reports.helpers import Helpers, spare_cores
from zipbox.reports.pages import Pages
from zipbox.reports.recap import Draft, Recap
from zipbox.reports.steps import SessionSteps
from zipbox.store.campaign import Campaign
from zipbox.store.log import Log

MOST_HELPERS = 3  # reading is a third of the work, so it cannot keep more of them busy
# So that memory stays flat, only so much text waits for its turn.
LONGEST_SHARED = 5000  # records in a session
MOST_WAITING = 8000  # records

Written = tuple[str, set[str]]  # a chapter, and the games whose rolls it shows


class _Waiting(NamedTuple):
    draft: Draft
    size: int  # records
    text: Future[Written] | str


def render_shared(recap: Recap, form: str) -> Generator[str, None, None]:
    """Gives what `render` does. Closing it ends the helpers."""
    pages = Pages(form, recap.language)
    yield from pages.top(recap)
    yield from _chapters(recap, pages)
    yield from pages.end(recap)


def _chapters(recap: Recap, pages: Pages) -> Iterator[str]:
    log = recap.campaign.log
    work = partial(_help, recap.campaign.folder, log.version(), pages.form, recap.language)
    waiting: deque[_Waiting] = deque()

    def written(draft: Draft, steps: SessionSteps) -> str:
        return "".join(pages.next_chapter(recap, draft, steps))

    def oldest() -> str:
        draft, _, text = waiting.popleft()
        if isinstance(text, str):
            return text
        if text.exception():  # If the fault was not the helper's own, it comes up again here.
            return written(draft, SessionSteps(log, draft.session.number))
        whole, with_rolls = text.result()
        recap.with_rolls |= with_rolls
        return whole

    def is_due() -> bool:
        text = waiting[0].text
        too_many = sum(one.size for one in waiting) > MOST_WAITING
        return too_many or isinstance(text, str) or text.done()

    with Helpers(min(spare_cores(), MOST_HELPERS), work) as helpers:
        for draft, steps in recap.drafts():
            size = log.size(draft.session.number)
            is_last = draft.session == recap.sessions[-1]  # the sheets come from that chapter
            if is_last or size > LONGEST_SHARED:
                while waiting:
                    yield oldest()
                yield from pages.next_chapter(recap, draft, steps)
                continue
            waiting.append(_Waiting(draft, size, helpers.offer(draft) or written(draft, steps)))
            while waiting and is_due():
                yield oldest()


def _help(folder: Path, version: object, form: str, language: str, draft: Draft) -> Written:
    log, pages = _opened(folder, form, language)
    if log.version() != version:
        raise Problem("A sync has changed the log since the export began.")
    with speaking(language):
        chapter = draft.chapter(log, SessionSteps(log, draft.session.number))
        return "".join(pages.chapter(draft, chapter)), chapter.with_rolls


@cache
def _opened(folder: Path, form: str, language: str) -> tuple[Log, Pages]:
    """Once for each helper."""
    log = Campaign(folder, "read").log
    log.freeze()
    return log, Pages(form, language)
