"""The recap as HTML and as Markdown. Whatever a template prints is escaped for its format."""

from collections.abc import Iterable, Iterator
from itertools import islice

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from shared_rules.recap.wording import session_name
from shared_rules.text import t, t_count, t_in
from shared_rules.text.words import capital
from zipbox.plain_text import harmless
from zipbox.reports import html_charts, html_lines, markdown_lines
from zipbox.reports.chapter import Block, Chapter
from zipbox.reports.escaping import as_markdown
from zipbox.reports.fights import FightSummary
from zipbox.reports.lines import Aside, Heading, Line, Prose
from zipbox.reports.recap import Draft, Recap
from zipbox.reports.steps import SessionSteps
from zipbox.reports.wording import when

_LONGEST_RUN = 20  # lines
_PIECES_AT_ONCE = 200


def _for_html(value: object) -> object:
    """Jinja escapes it afterwards. An export may well be printed to a terminal."""
    return harmless(value) if type(value) is str and not value.isprintable() else value


def _for_markdown(value: object) -> object:
    """What a template calls `safe` is Markdown already."""
    return value if hasattr(value, "__html__") else as_markdown(value)


def _prose(source: str, form: str) -> str:
    from zipbox.reports import prose  # slow to load, and most sessions have no write-up

    return prose.prose_as_html(source) if form == "html" else prose.prose_as_markdown(source)


def _in_runs(blocks: Iterable[Block | Prose]) -> Iterator[Block | Prose | list[Line | Aside]]:
    """With plain lines gathered into lists, since each turn of a template's loop is slow."""
    run: list[Line | Aside] = []
    for block in blocks:
        if isinstance(block, Line) and block.tone != "card":
            run.append(block)
            if len(run) < _LONGEST_RUN:
                continue
            yield run
        else:
            if run:
                yield run
            yield [block] if isinstance(block, Aside) else block
        run = []
    if run:
        yield run


def _template(form: str) -> Template:
    environment = Environment(
        loader=PackageLoader("zipbox.reports"),
        autoescape=form == "html",
        finalize=_for_html if form == "html" else _for_markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.tests |= {
        "heading": lambda block: isinstance(block, Heading),
        "fight": lambda block: isinstance(block, FightSummary),
        "card": lambda block: isinstance(block, Line),  # any other line is in a run
        "prose": lambda block: isinstance(block, Prose),
    }
    environment.filters |= {
        "capital": capital,
        "prose": lambda source: _prose(source, form),
        "in_runs": _in_runs,
        "lines": html_lines.as_html if form == "html" else markdown_lines.as_list,
        "rounds": html_lines.as_rounds if form == "html" else markdown_lines.as_rounds,
        "figure": html_charts.as_figure,
        "styled": html_lines.styled,
        "session_name": session_name,
        "when": when,
    }
    environment.globals |= {"t": t, "t_count": t_count, "t_in": t_in}
    return environment.get_template("recap." + form)


class Pages:
    """`form` is "html" or "md". The `language` must be in use while any part is read."""

    def __init__(self, form: str, language: str) -> None:
        self.form, self._language = form, language
        self._template = _template(form)

    def top(self, recap: Recap) -> Iterator[str]:
        return self._part("top", recap=recap)

    def end(self, recap: Recap) -> Iterator[str]:
        return self._part("end", recap=recap)

    def chapter(self, draft: Draft, chapter: Chapter) -> Iterator[str]:
        return self._part("chapter", draft=draft, chapter=chapter, language=self._language)

    def next_chapter(self, recap: Recap, draft: Draft, steps: SessionSteps) -> Iterator[str]:
        """Writes it, and tells the recap so."""
        chapter = draft.chapter(recap.campaign.log, steps)
        yield from self.chapter(draft, chapter)
        recap.note(chapter)

    def _part(self, block: str, **values: object) -> Iterator[str]:
        pieces = self._template.blocks[block](self._template.new_context(values))
        while some := list(islice(pieces, _PIECES_AT_ONCE)):
            yield "".join(some)


def render(recap: Recap, form: str) -> Iterator[str]:
    """`form` is "html" or "md". The recap's language must be in use while this is read."""
    pages = Pages(form, recap.language)
    yield from pages.top(recap)
    for draft, steps in recap.drafts():
        yield from pages.next_chapter(recap, draft, steps)
    yield from pages.end(recap)
