"""A Clash in the recap: Power, turn by turn."""

from dataclasses import dataclass
from typing import cast

from shared_rules.clash.events import WhyOut
from shared_rules.clash.fields import GAME, ClashCharacter
from shared_rules.clash.fighters import current
from shared_rules.clash.figures import spending
from shared_rules.clash.interface import RULES
from shared_rules.core.subjects import Character
from shared_rules.recap.clash import ClashFights
from shared_rules.text import t, t_count, t_in
from shared_rules.text.clash.terms import stat_name, why_out
from zipbox.reports.fights import Fighter, FightLabels, FightSummary, Reading
from zipbox.store.snapshots import Step


@dataclass
class ClashFighter(Fighter):
    energy: int = 0  # spent


class ClashFightSummary(ClashFights, FightSummary):
    turning = ("latecomer", "departure")

    has_coins = False
    rises_to_limit = False
    every_change_turns = True  # few blows land, so each one matters

    @staticmethod
    def still_on(number: int) -> str:
        return t("A Clash is still on, in turn {number}.", number=number)

    def round_of(self, step: Step) -> int:
        told: int = step.record.facts.get("turn", 0)
        return told or super().round_of(step) or 1

    def takes_part(self, who: Character, acts: bool) -> bool:
        return _is_seated(who)

    def new_fighter(self, name: str, who: ClashCharacter, was: ClashCharacter) -> ClashFighter:
        return ClashFighter(name, who.side or was.side, self.read(was), self.read(was))

    def read(self, who: ClashCharacter) -> Reading:
        return Reading(current(who, "power"), who.power, RULES.why_down(who))

    def how_gone(self, fighter: Fighter, who: Character, step: Step) -> str:
        return "" if _is_seated(who) else fighter.gone or step.record.facts.get("how", "")

    def count(self, fighters: dict[int, ClashFighter], step: Step) -> None:
        for handle, _, energy in spending(step.record):
            if handle in fighters:
                fighters[handle].energy += energy

    def deeds(self, fighter: ClashFighter) -> str:
        return t("{amount} energy", amount=fighter.energy) if fighter.energy > 0 else ""

    def status(self, fighter: Fighter) -> str:
        if fighter.last.down:
            return why_out(cast(WhyOut, fighter.last.down))
        return fighter.gone and (
            t_in("how a fighter went", "fled")
            if fighter.gone == "fled"
            else t_in("how a fighter went", "yielded")
        )

    def labels(self) -> FightLabels:
        if self.continued:
            length = t("continued from turn {number}", number=self.rounds[0].number)
        else:
            length = t_count("{count:,} turn", "{count:,} turns", self.rounds[-1].number)
        return FightLabels(
            kind=GAME.title,
            length=length,
            measure=stat_name("power"),
            unit=t_in("recap", "turn"),
            series=t("At first, and after each turn"),
            caption=t("Power, turn by turn, and the energy that each spent."),
        )

    def round_title(self, number: int) -> str:
        return t("Turn {number}", number=number)


def _is_seated(who: Character) -> bool:
    return isinstance(who, ClashCharacter) and who.seat > 0
