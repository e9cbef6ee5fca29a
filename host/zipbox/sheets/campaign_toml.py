"""What campaign.toml may say: the campaign's own settings, the options and the definitions."""

import json
import re

from shared_rules.core.subjects import World
from shared_rules.format.values import encode
from zipbox.errors import Mistake
from zipbox.sheets.fields import all_sheets, definition_fields, option_fields, options
from zipbox.toml.forms import Form, plain
from zipbox.values import Values

LONGEST_CAMPAIGN_NAME = 200
LARGEST_SECTION = 2800  # bytes, since the old and the new must fit in one request to the box

_START = """\
# This campaign's options. They sync with the box, both ways. To set one, take away its "#".
#
# revision = ""  # keep it: sync tells your edits from the box's by it
#
# name = ""                  # for the top of the recap
# language = "en"            # en or pt, for the log and the recap. The box has its own
"""
_HINTS = {"own_coins": "true: the table flips, and the box asks for each result"}


def template() -> str:
    """A new file, in which every line is a comment."""
    hints = _HINTS | {key: hint for one in all_sheets() for key, hint in one.option_hints.items()}
    lines = []
    for option in options():
        setting = f"{option} = {json.dumps(getattr(World, option))}"
        lines.append(f"{setting:26} # {hints[option]}" if option in hints else setting)
    if definitions := "".join(sheet.definition_examples for sheet in all_sheets()):
        lines += ["", "Your own definitions, like these:", "", *definitions.splitlines()]
    return _START + "".join(f"# {line}".rstrip() + "\n" for line in lines)


def examples() -> list[str]:
    """The template's lines that set a key."""
    return [line for line in template().splitlines() if re.match(r"# \w+ = ", line)]


def top_keys() -> set[str]:
    """The keys that count even where they stand under a definition's heading."""
    return set(map(plain, (*options(), "language", "revision")))


def read_campaign(form: Form) -> Values:
    for key, value in Form(form.raw("options", {}), "options").items():
        form.add(key, value)
    form.allow((*option_fields(), "name", "language", "options", "revision"))
    values: Values = {
        "name": form.text("name", LONGEST_CAMPAIGN_NAME, ""),
        "language": form.language("language"),
    }
    for option, valid in options().items():
        default = getattr(World, option)
        if isinstance(default, bool):
            values[option] = form.flag(option, default)
        elif isinstance(default, int):
            values[option] = form.number(option, min(valid), max(valid), default)
        else:
            values[option] = form.choice(option, valid, default)
    for sheet in all_sheets():
        values |= sheet.read_definitions(form)
    for section in definition_fields():
        if len(encode(values[section])) > LARGEST_SECTION:
            raise Mistake(f"{section}: the box takes {LARGEST_SECTION:,} bytes. Shorten some.")
    return values
