"""The recap as HTML and as Markdown. Whatever a template prints is escaped for its format."""

from collections.abc import Iterable, Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined

from shared_rules.recap.wording import session_name
from shared_rules.text import t, t_count, t_in
from shared_rules.text.words import capital
from zipbox.plain_text import harmless
from zipbox.reports import html_charts, html_lines, markdown_lines
from zipbox.reports.chapter import Block
from zipbox.reports.escaping import as_markdown
from zipbox.reports.fights import FightSummary
from zipbox.reports.lines import Aside, Heading, Line, Prose
from zipbox.reports.recap import Recap
from zipbox.reports.wording import when

_LONGEST_RUN = 20  # lines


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


def render(recap: Recap, form: str) -> Iterator[str]:
    """`form` is "html" or "md". The recap's language must be in use while this is read."""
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
    stream = environment.get_template("recap." + form).stream(recap=recap)
    stream.enable_buffering(200)
    return stream
