"""ZIP's part of the log, the recap and the other reports."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import cast

from shared_rules.core.record import Record
from shared_rules.format.codes import KINDS
from shared_rules.recap.zip import ZipRecap
from shared_rules.text import t, t_count, t_in
from shared_rules.text.zip import sheets, terms
from shared_rules.zip.conditions import condition, threshold
from shared_rules.zip.difficulty import LEVELS, QUARTERS
from shared_rules.zip.events import ZipEvent
from shared_rules.zip.fields import GAME, ZipCharacter, ZipWorld
from shared_rules.zip.views import ZipState
from zipbox.languages import CODES, speaking
from zipbox.reports.cells import as_text, truth
from zipbox.reports.interface import Description, GameReport, Gauge
from zipbox.reports.lines import Roll, Thread
from zipbox.reports.marks import as_actor
from zipbox.store.log import Entry
from zipbox.store.snapshots import Step
from zipbox.zip.report_fights import ZipFightSummary
from zipbox.zip.report_figures import ZipOdds, ZipStatistics

_KINDS = frozenset(filter(GAME.has_kind, KINDS))


class ZipReport(ZipRecap, GameReport):
    fights: type[ZipFightSummary] = ZipFightSummary
    statistics = ZipStatistics()
    odds = ZipOdds()
    chances = {level: QUARTERS[level] / 4 for level in LEVELS}

    tones = dict.fromkeys(("join", "leave", "party", "fight", "fight_end"), "quiet")
    tones["time"] = "time"

    handle_facts = ("died",)
    handle_fields = ("target", "starter")
    columns = ("level", "advantage", "rolled", "coins", "shield", "success", "outcome", "damage")

    def describe(self, who: ZipCharacter, world: ZipWorld) -> Description:
        weapons = [terms.weapon_name(one) for one in (who.weapon, who.spare) if one]
        armor = [] if who.armor == "none" else [terms.armor_name(who.armor)]
        if who.shield:
            armor.append(t_in("recap", "shield"))
        wounds = Gauge(
            t_in("recap", "Wounds"),
            who.damage,
            threshold(who),
            is_harm=True,
            is_obvious=who.damage > 0,
        )
        return Description(
            calling=sheets.description(who) or GAME.title,
            summary=", ".join(weapons + armor),
            facts=[
                (t_in("recap", "Weapon"), ", ".join(weapons)),
                (t_in("recap", "Armor"), ", ".join(armor)),
                (t_in("recap", "Things"), ", ".join(who.things)),
                (t_in("recap", "Good at"), sheets.advantages(world, who)),
                (t_in("recap", "Besides"), sheets.besides(who.specialization)),
            ],
            gauges=[wounds],
            condition=sheets.how_they_are(who),
            derived={"condition": condition(who), "threshold": threshold(who)},
        )

    def threads(self, who: ZipCharacter, in_full: bool) -> Iterator[Thread]:
        now, name = condition(who), as_actor(who.name)
        if now == "dead":
            return
        if now == "dying" and who.npc:
            yield Thread(terms.down(name, "knocked_out", False) + ".")
        elif now == "dying":
            yield Thread(t("{who} is unconscious and dying.", who=name), urgent=True)
        elif now == "bandaged":
            yield Thread(t("{who} is unconscious, and bandaged.", who=name))
        elif who.damage:
            wounds = t("{value} of {most}", value=who.damage, most=threshold(who))
            yield Thread(t("{who} is wounded: {wounds}.", who=name, wounds=wounds))
        if who.asleep:
            until = terms.game_time(who.asleep)
            yield Thread(t("{who} is asleep until {time}.", who=name, time=until))
        if who.cursed:
            yield Thread(t("{who} is cursed: their next roll is a step harder.", who=name))
        if who.blessed:
            yield Thread(t("{who} is blessed: their next roll is a step easier.", who=name))

    def rolls(self, record: Record) -> list[Roll]:
        event: ZipEvent = record.facts
        if not (coins := record.facts.get("coins")):
            return []
        if record.kind == "answer":  # see `other_rolls`
            return []
        if event["kind"] == "test":
            return [Roll(event.get("who") or 0, event["rolled"], coins, event["success"])]
        if event["kind"] == "spell" or event["kind"] == "first_aid":
            return [Roll(event["who"], event["level"], coins, event["success"])]
        if event["kind"] != "attack":  # the coin that says who starts a fight
            return [Roll(0, "", coins, coins == "H")]
        rolls = [Roll(event["who"], event["level"] or "", coins, event["outcome"] != "miss")]
        if shield := event.get("shield"):
            level = "average" if len(shield) == 1 else "high"  # Z13: it is never Low
            rolls.append(Roll(event["target"], level, shield, event["outcome"] == "blocked"))
        return rolls

    def other_rolls(self, record: Record) -> list[Roll]:
        """Ask's coins are those of a test at its DL, and then two for the rider."""
        facts = record.facts
        if record.kind != "answer":
            return []
        return [Roll(0, facts["level"], facts["coins"], facts["yes"])]

    def footnote(self) -> str:
        return t(
            "In ZIP a Low test passes on at least one head of two coins, an Average test on a head"
            " of one coin, and a High test on two heads."
        )

    def totals(self, counts: Mapping[str, int]) -> list[str]:
        tests = counts.get("test", 0)
        return [t_count("{count:,} test", "{count:,} tests", tests)] if tests else []

    def completed(self, steps: Iterator[Step]) -> Iterator[Step]:
        for step in steps:
            if step.entry.kind == "leave":  # format 1 does not say whether a fight was on
                step = step.with_facts(round=cast(ZipState, step.state).fight.round)
            yield step

    def mentions(self, record: Record) -> tuple[int, ...]:
        died: tuple[int, ...] = record.facts.get("died", ())
        return died

    def cells(self, entry: Entry, record: Record) -> dict[str, object]:
        cells: dict[str, object] = {"game_time": _time_cell(entry.minutes)}
        if entry.kind not in _KINDS:
            return cells
        fact = record.facts.get
        for column in ("level", "coins", "shield", "outcome", "damage"):
            cells[column] = fact(column)
        cells["advantage"] = truth(fact("advantage"))
        if using := fact("weapon") or fact("spell"):
            cells["using"] = as_text(using)
        if (rolls := self.rolls(record)) and rolls[0].level:
            cells["rolled"], cells["success"] = rolls[0].level, truth(rolls[0].passed)
        return cells


@lru_cache(maxsize=1)  # many rows in a row have the same
def _time_cell(minutes: int) -> str:
    """In English whatever the story's language, since programs read it."""
    with speaking(CODES[0]):
        return terms.game_time(minutes, short=True)


REPORT = ZipReport(GAME)
