"""ZIP in words. Each part is loaded when it is first needed, to spare the Pico's heap."""

from typing import Any

from shared_rules.core.events import Reason
from shared_rules.core.record import Record
from shared_rules.format.codes import KINDS
from shared_rules.games import load
from shared_rules.text.words import Names, Words
from shared_rules.zip.events import ZipEvent
from shared_rules.zip.fields import FIRST_STORY_KIND, Fight

_OPTIONS = "shared_rules.text.zip.options"
_STORY = "shared_rules.text.zip.story.sentences"


class ZipWords(Words):
    def sentence(self, record: Record, names: Names) -> str:
        if KINDS[record.kind][0] >= FIRST_STORY_KIND or "about" in record.facts:
            told: str = load(_STORY).sentence(record, names)
            return told
        from shared_rules.text.zip.sentences import sentence

        return sentence(record, names)

    def add_missing_facts(self, record: Record, fight: Fight) -> None:
        event: ZipEvent = record.facts
        if event["kind"] == "join" or event["kind"] == "leave":
            event.setdefault("round", fight.round)

    def reason(self, reason: Reason, names: Names) -> str:
        if reason[0] in ("hands_full", "too_many_things"):
            told: str = load(_STORY).explain(reason, names)
            return told
        from shared_rules.text.zip.reasons import explain

        return explain(reason, names)

    def change(self, field: str, new: Any) -> str:
        if field == "things":
            told: str = load(_STORY).carried(new)
            return told
        from shared_rules.text.zip.corrections import change

        return change(field, new)

    def down(self, name: str, why: str, short: bool) -> str:
        from shared_rules.text.zip.terms import down

        return down(name, why, short)

    def undone(self, record: Record, names: Names) -> str:
        if KINDS[record.facts["what"]][0] >= FIRST_STORY_KIND:
            return super().undone(record, names)
        from shared_rules.text.zip.corrections import undone

        return undone(record.facts["what"])

    def option(self, name: str) -> tuple[str, str]:
        words: tuple[str, str] = load(_OPTIONS).option(name)  # for each row, so import is too slow
        return words

    def value(self, value: Any) -> str:
        name: str = load(_OPTIONS).setting_name(value)
        return name


WORDS = ZipWords()
