"""Clash's part of the log, the recap and the other reports."""

from collections.abc import Iterator
from typing import Any, cast

from shared_rules.clash import fighters, sheets
from shared_rules.clash.fields import GAME, ClashCharacter, ClashWorld
from shared_rules.clash.stored import Sources, has_changed, pairs_in
from shared_rules.clash.views import ClashState
from shared_rules.core.record import Record
from shared_rules.recap.clash import ClashRecap
from shared_rules.text import t, t_in
from shared_rules.text.clash.terms import forces, role_name, stat_name, why_out
from shared_rules.text.words import listed
from zipbox.clash.report_fights import ClashFightSummary
from zipbox.clash.report_figures import ClashStatistics
from zipbox.reports.interface import Description, GameReport, Gauge
from zipbox.reports.lines import Thread
from zipbox.reports.marks import as_actor
from zipbox.store.log import Entry
from zipbox.store.snapshots import Step

# Names for the places in facts that are stored as rows, or as one run of pairs.
_ROWS = {
    "allocations": ("who", "damage", "speed", "penetration", "field", "target", "special"),
    "attacks": ("who", "target", "damage", "met", "penetration", "field", "outcome"),
    "hits": ("who", "dodged", "taken"),
    "stats": ("who", "stat", "value"),
    "out": ("who", "stat"),
}
_PAIRS = {"power": "power", "fields": "field", "pools": "pool"}


class ClashReport(ClashRecap, GameReport):
    fights: type[ClashFightSummary] = ClashFightSummary
    statistics = ClashStatistics()

    tones = {"turn": "quiet", "correction": "quiet"}

    handle_facts = ("sides", "winners", "sealed")
    columns = ("outcome",)

    def describe(self, who: ClashCharacter, world: ClashWorld) -> Description:
        energy, assist, out = sheets.energy(who), sheets.assist(who), fighters.out_by(who)
        gauges = _restored_by_sleep(who)
        hurt = any(fighters.current(who, stat) < getattr(who, stat) for stat in sheets.STATS)
        stats = "/".join(str(getattr(who, stat)) for stat in sheets.STATS)
        summary = [stats, t("energy {amount}", amount=energy)]
        if assist:
            gauges.append(Gauge(t_in("recap", "Assist"), fighters.assist_left(who), assist))
            summary.append(t("assist {amount}", amount=assist))
        return Description(
            calling=role_name(who.role),
            summary=", ".join(summary),
            facts=[
                (t_in("recap", "Special"), f"{name}: {listed(forces(points))}")
                for name, *points in who.specials
            ],
            gauges=gauges,
            condition=why_out(out) if out else "",
            derived={
                "condition": "out" if out else "wounded" if hurt else "well",
                "energy": energy,
                "assist": assist,
            },
        )

    def threads(self, who: ClashCharacter, in_full: bool) -> Iterator[Thread]:
        name = as_actor(who.name)
        if stat := fighters.out_by(who):
            why = why_out(stat)
            yield Thread(t("{who} is {why} until a night's sleep.", who=name, why=why), urgent=True)
            return
        worn = [
            t("{stat} {value} of {most}", stat=gauge.name, value=gauge.value, most=gauge.most)
            for gauge in _restored_by_sleep(who)
            if gauge.value < gauge.most and (in_full or gauge.is_obvious)
        ]
        if worn:
            yield Thread(t("{who} needs a night's sleep: {stats}.", who=name, stats=listed(worn)))

    def completed(self, steps: Iterator[Step]) -> Iterator[Step]:
        """Format 1 may give a fight's end a turn too early."""
        turn = 0  # the last in which anything happened
        for step in steps:
            entry = step.entry
            if entry.game == GAME.name and not entry.undone:
                facts, duel = step.record.facts, cast(ClashState, step.state).duel
                if entry.kind == "duel_end":
                    step = step.with_facts(turn=max(facts["turn"], turn))
                if self.fights.opens_round(entry.kind) or has_changed(duel):
                    turn = duel.turn and facts.get("turn", duel.turn)
            yield step

    def mentions(self, record: Record) -> list[int]:
        """An attack that is stopped changes nothing of its target."""
        return [target for _, target, *_ in record.facts.get("attacks", ())]

    def labelled(self, fact: str, value: tuple[Any, ...]) -> object:
        if fact in _ROWS:
            return [dict(zip(_ROWS[fact], row, strict=True)) for row in value]
        if fact in _PAIRS:
            return [{"who": who, _PAIRS[fact]: number} for who, number in pairs_in(value)]
        return Sources(*value)._asdict() if fact == "paid" else value

    def cells(self, entry: Entry, record: Record) -> dict[str, object]:
        if entry.kind == "duel_end":
            return {"outcome": record.facts["outcome"]}
        return {"using": record.facts["stat"]} if "stat" in record.facts else {}


def _restored_by_sleep(who: ClashCharacter) -> list[Gauge]:
    gauges = [
        Gauge(
            stat_name(stat),
            fighters.current(who, stat),
            getattr(who, stat),
            is_obvious=stat == "power" and who.lost_power > 0,
        )
        for stat in sheets.STATS
    ]
    return [*gauges, Gauge(t_in("recap", "Energy"), fighters.room(who), sheets.energy(who))]


REPORT = ClashReport(GAME)
