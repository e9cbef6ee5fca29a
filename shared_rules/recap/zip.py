"""ZIP's say in what the players are told."""

from typing import Any

from shared_rules.core.record import Record
from shared_rules.recap.interface import GameFights, GameRecap, ShownCard
from shared_rules.recap.views import Entry, Step
from shared_rules.text import t
from shared_rules.text.zip.terms import condition_name, game_time, shown
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from shared_rules.zip.rounds import standing
from shared_rules.zip.views import ZipState


class ZipFights(GameFights):
    starts = ("fight",)
    ends = ("fight_end",)

    @staticmethod
    def current_round(state: ZipState) -> int:
        return state.fight.round

    @staticmethod
    def present(state: ZipState) -> list[ZipCharacter]:
        """One of the GM's own characters may be on the box for a later scene, so they must act."""
        return [who for who in standing(state) if who.group or who.acted or not who.npc]

    @staticmethod
    def only_foe(state: ZipState) -> ZipCharacter | None:
        foes = [who for who in standing(state) if who.npc]
        return foes[0] if len(foes) == 1 else None

    @staticmethod
    def named(step: Step) -> list[int]:
        if step.entry.kind == "fight" and "coins" in step.record.facts:
            return []  # the coin picks a side, and `who` is merely its first
        return GameFights.named(step)


class ZipRecap(GameRecap):
    fights: type[GameFights] = ZipFights

    scene_kinds = ("scene",)
    meeting_kinds = ("test", "attack", "spell", "conjuration", "first_aid", "pass")
    offstage_kinds = ("harm", "heal", "death", "bandage", "wake", "leave", "thing")
    preparing_kinds = ("join", "leave", "party", "thing")
    card_leaving_kinds = ("ending", "party")
    private_kinds = ("card", "idea")
    aloud_kinds = ("card", "test")

    def condition(self, why: Any) -> str:
        return condition_name(shown(why, is_foe=True))  # only the GM's people are ruled on

    def is_final(self, why: str) -> bool:
        return why == "dead"

    def is_extra(self, who: ZipCharacter) -> bool:
        return who.group > 0

    def clock(self, world: ZipWorld) -> tuple[int, int]:
        return world.scene, world.minutes

    def scene(self, entry: Entry) -> int:
        """An adventure's ending starts a new one, but belongs to the old."""
        return entry.scene - (entry.kind == "ending")

    def heading(self, entry: Entry) -> tuple[str, str]:
        began = entry.minutes - (entry.record.facts["minutes"] if entry.kind == "time" else 0)
        return t("Scene {number}", number=self.scene(entry)), game_time(began)

    def card(self, record: Record) -> ShownCard | None:
        if record.kind != "card":
            return None
        facts = record.facts
        adventure, replaces = facts.get("adventure") or "", bool(facts.get("replaces"))
        return ShownCard(adventure, facts["title"], self.aloud(record), replaces)

    def aloud(self, record: Record) -> str:
        return record.facts.get("aloud") or ""

    def is_preparation(self, step: Step) -> bool:
        state: Any = step.state
        if step.entry.kind == "thing":  # What the GM hands their own characters is no news.
            facts = step.record.facts
            return bool(facts["how"] == "got" and state.character(facts["who"]).npc)
        return not ZipFights.current_round(state)

    def without(self, strangers: set[int], record: Record, undone: bool) -> Record:
        if "died" not in record.facts:
            return record
        died = tuple(one for one in record.facts["died"] if one not in strangers)
        return Record(dict(record.facts, died=died), record.changes)

    def in_plain_sight(self, state: ZipState) -> list[ZipCharacter]:
        fighters = ZipFights.present(state) if state.fight.round else []
        return [who for who in fighters if who.group or not who.npc]

    def is_exposed(self, who: ZipCharacter, state: ZipState) -> bool:
        return state.fight.round > 0 and not who.away
