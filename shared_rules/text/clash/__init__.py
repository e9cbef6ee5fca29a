"""Clash in words. Each part is loaded when it is first needed, to spare the Pico's heap."""

from collections.abc import Callable
from typing import Any

from shared_rules.clash.events import ClashEvent
from shared_rules.core.events import Reason
from shared_rules.core.record import Record
from shared_rules.text import t
from shared_rules.text.words import Names, Words


class ClashWords(Words):
    def sentence(self, record: Record, names: Names) -> str:
        from shared_rules.text.clash.sentences import sentence

        return sentence(record, names)

    def reason(self, reason: Reason, names: Names) -> str:
        from shared_rules.text.clash.reasons import explain

        return explain(reason, names)

    def option(self, name: str) -> tuple[str, str]:
        if name == "stat_cap":
            return t("Stat cap"), t("For new heroes. 8 keeps it fair.")
        return t("Attacks Meet"), t("Equal attacks at each other cancel out")

    def change(self, field: str, new: Any) -> str:
        from shared_rules.text.clash.changes import change

        return change(field, new)

    def down(self, name: str, why: Any, short: bool) -> str:
        from shared_rules.text.clash.terms import is_out

        return is_out(name, why)

    def undone(self, record: Record, names: Names) -> str:
        from shared_rules.text.clash.undos import undone

        return undone(record, names)

    def undo_question(self, step: Record, told: Callable[[], str]) -> str:
        event: ClashEvent = step.facts
        if event["kind"] == "reveal":
            return t("The reveal. Everyone starts the turn again, blank.")
        if event["kind"] == "allocation":
            return told() + "\n" + t("It goes unseen, and they choose again.")
        return told()


WORDS = ClashWords()
