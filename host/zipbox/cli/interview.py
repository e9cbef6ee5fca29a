"""Filling in a sheet at the terminal."""

from collections.abc import Collection
from typing import Any

import typer

from shared_rules import games
from shared_rules.core.subjects import Character, World
from zipbox.cli.terminal import warn
from zipbox.errors import Mistake
from zipbox.plain_text import harmless
from zipbox.sheets.fields import sheet_of
from zipbox.toml.forms import choose
from zipbox.values import Values


class Prompts:
    """An `Interview` in the terminal."""

    def __init__(self, answers: Values) -> None:
        self.answers = dict(answers)

    def pick(self, field: str, valid: Collection[str], default: str | None = None) -> str:
        while field not in self.answers:
            question = harmless(f"{_label(field)} ({', '.join(valid)})")
            try:
                self.answers[field] = choose(field, typer.prompt(question, default), valid)
            except Mistake as mistake:
                warn(str(mistake))
        return str(self.answers[field])

    def fill(self, field: str, default: Any, question: str = "") -> None:
        if field in self.answers:
            return
        if isinstance(default, bool):
            self.answers[field] = typer.confirm(question or _label(field) + "?", default)
        else:
            self.answers[field] = typer.prompt(question or _label(field), default)

    def number(self, question: str) -> int:
        answer: int = typer.prompt(question, type=int)
        return answer

    def text(self, question: str) -> str:
        answer: str = typer.prompt(question, "", show_default=False)
        return answer

    def warn(self, text: str) -> None:
        warn(text)


def ask(given: Values, world: World) -> Values:
    """Asks for whatever the flags left out."""
    prompts = Prompts(given)
    if "name" not in given:
        prompts.answers["name"] = typer.prompt("Name")
    game = choose("game", prompts.pick("game", games.BY_NAME, Character.game), games.BY_NAME)
    prompts.fill("npc", Character.npc, "Played by the GM?")
    sheet_of(game).ask(prompts, world)
    return prompts.answers


def _label(field: str) -> str:
    return field.replace("_", " ").capitalize()
