"""The recap as HTML and as Markdown. Whatever a template prints is escaped for its format."""

from collections.abc import Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined

from shared_rules.recap.wording import session_name
from shared_rules.text import t, t_count, t_in
from shared_rules.text.words import capital
from zipbox.plain_text import harmless
from zipbox.reports import html_lines
from zipbox.reports.escaping import as_markdown
from zipbox.reports.fights import FightSummary
from zipbox.reports.lines import Aside, Heading, Line, Prose
from zipbox.reports.recap import Recap
from zipbox.reports.wording import when


def _for_html(value: object) -> object:
    """Jinja escapes it afterwards. An export may well be printed to a terminal."""
    return harmless(value) if type(value) is str and not value.isprintable() else value


def _for_markdown(value: object) -> object:
    """What a template calls `safe` is Markdown already."""
    return value if hasattr(value, "__html__") else as_markdown(value)


def _prose(source: str, form: str) -> str:
    from zipbox.reports import prose  # slow to load, and most sessions have no write-up

    return prose.prose_as_html(source) if form == "html" else prose.prose_as_markdown(source)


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
        "aside": lambda block: isinstance(block, Aside),
        "fight": lambda block: isinstance(block, FightSummary),
        "card": lambda block: isinstance(block, Line) and block.tone == "card",
        "prose": lambda block: isinstance(block, Prose),
    }
    environment.filters |= {
        "capital": capital,
        "prose": lambda source: _prose(source, form),
        "lines": html_lines.as_html,
        "styled": html_lines.styled,
        "session_name": session_name,
        "when": when,
    }
    environment.globals |= {"t": t, "t_count": t_count, "t_in": t_in}
    stream = environment.get_template("recap." + form).stream(recap=recap)
    stream.enable_buffering(200)
    return stream
