"""A ZIP fight in the recap: wounds, round by round."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from shared_rules.core.subjects import Character
from shared_rules.recap.zip import ZipFights
from shared_rules.text import t, t_count, t_in
from shared_rules.text.words import listed
from shared_rules.text.zip.terms import condition_name, shown
from shared_rules.zip.conditions import threshold
from shared_rules.zip.events import Condition
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.interface import RULES
from shared_rules.zip.rounds import FOES, HEROES, side_of, standing
from shared_rules.zip.views import ZipState
from zipbox.reports.fights import Fighter, FightLabels, FightSummary, Reading
from zipbox.store.log import Entry
from zipbox.store.snapshots import Step


@dataclass
class ZipFighter(Fighter):
    attacks: int = 0
    hits: int = 0


class ZipFightSummary(ZipFights, FightSummary):
    plain_ends = ZipFights.ends
    not_fighting = ("bookmark", "leave")

    def __init__(self, step: Step, names: Callable[[Entry], dict[int, str]]) -> None:
        super().__init__(step, names)
        if self.continued:
            return
        for who in standing(cast(ZipState, step.state)):
            if who.npc and not who.group and (fighter := self.enter(who, step)):
                fighter.idle = True

    @staticmethod
    def still_on(number: int) -> str:
        return t("A fight is still on, in round {number}.", number=number)

    def round_of(self, step: Step) -> int:
        last: int = step.record.facts.get("rounds", 1)
        return super().round_of(step) or last

    def takes_part(self, who: Character, acts: bool) -> bool:
        return acts and isinstance(who, ZipCharacter)

    def new_fighter(self, name: str, who: ZipCharacter, was: ZipCharacter) -> ZipFighter:
        return ZipFighter(name, side_of(who), self.read(was), self.read(was))

    def read(self, who: ZipCharacter) -> Reading:
        return Reading(who.damage, threshold(who), RULES.why_down(who))

    def how_gone(self, fighter: Fighter, who: Character, step: Step) -> str:
        if not (who.id and isinstance(who, ZipCharacter)) or who.away:
            return "left"
        return "" if fighter.side == side_of(who) else "changed_sides"

    def count(self, fighters: dict[int, ZipFighter], step: Step) -> None:
        facts = step.record.facts
        if step.entry.kind == "attack" and (fighter := fighters.get(facts["who"])):
            fighter.attacks += 1
            fighter.hits += facts["outcome"] == "hit"

    def deeds(self, fighter: ZipFighter) -> str:
        if not fighter.attacks:
            return ""
        return t("hit {hits} of {attacks}", hits=fighter.hits, attacks=fighter.attacks)

    def status(self, fighter: Fighter) -> str:
        if fighter.last.down:
            return condition_name(shown(cast(Condition, fighter.last.down), fighter.side == FOES))
        return fighter.gone and (
            t_in("how a fighter went", "left")
            if fighter.gone == "left"
            else t_in("how a fighter went", "changed sides")
        )

    def verdict(self) -> str:
        if len({one.side for one in self.fighters}) < 2:
            return ""
        if all(one.last.down for one in self.fighters):
            return t("Nobody was left standing.")
        beaten = [text for side in (FOES, HEROES) if (text := self._how_beaten(side))]
        return " ".join(beaten) or t("It ended with both sides still standing.")

    def labels(self) -> FightLabels:
        if self.continued:
            length = t("continued from round {number}", number=self.rounds[0].number)
        else:
            length = t_count("{count:,} round", "{count:,} rounds", self.rounds[-1].number)
        return FightLabels(
            kind=t_in("recap", "Fight"),
            length=length,
            measure=t_in("recap", "Wounds"),
            unit=t_in("recap", "round"),
            series=t("At first, and after each round"),
            caption=t("Wounds, round by round. At the dashed line they fall."),
        )

    def round_title(self, number: int) -> str:
        return t("Round {number}", number=number)

    def _how_beaten(self, side: int) -> str:
        """Empty while someone on that side still stands in the fight."""
        members = [one for one in self.fighters if one.side == side]
        if not all(one.last.down or one.gone for one in members):
            return ""
        left = [one.name for one in members if one.gone == "left" and not one.last.down]
        who, count = listed(left), len(left)
        if count == len(members):
            return t_count("{who} left the fight.", "{who} left the fight.", count, who=who)
        if not left:
            if side == FOES:
                return t("No foe was left standing.")
            return t("No hero was left standing.")
        if side == FOES:
            return t_count(
                "{who} left the fight, and no other foe was left standing.",
                "{who} left the fight, and no other foe was left standing.",
                count,
                who=who,
            )
        return t_count(
            "{who} left the fight, and no other hero was left standing.",
            "{who} left the fight, and no other hero was left standing.",
            count,
            who=who,
        )
