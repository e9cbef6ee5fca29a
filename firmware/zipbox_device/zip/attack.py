"""Choosing an attack, with its odds in view, and showing how it went."""

from collections.abc import Callable

from shared_rules.text import phrase, phrase_in, t, t_in, translate
from shared_rules.text.zip.terms import weapon_name
from shared_rules.zip import fights
from shared_rules.zip.combat import AttackPlan, attack, weapons_of
from shared_rules.zip.conditions import condition, is_up
from shared_rules.zip.events import Attack, Level, MaybeLevel, Verdict
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.limits import MOST_AT_ONCE
from shared_rules.zip.proposals import best_attack
from shared_rules.zip.rounds import standing
from zipbox_device.ui.cues import Cue
from zipbox_device.ui.frame import COLUMNS
from zipbox_device.ui.layout import coin_faces, justified
from zipbox_device.ui.lists import Listing, menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Ask, Number
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen
from zipbox_device.zip.rolling import LEVEL_KEYS
from zipbox_device.zip.rows import adv_note, first_that_fits, health, pairing, roster_row
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase
    from zipbox_device.ui.lists import Item, Label, SoftKeys
    from zipbox_device.ui.screen import Action, Next

NEXT_LEVEL: dict[MaybeLevel, Level] = {
    "average": "high",
    "high": "low",
    "low": "average",
    "": "average",
}
_VERDICTS: "dict[Verdict, Phrase]" = {
    "harmless": phrase_in("ZIP attack", "NO EFFECT"),
    "wakes": phrase("wakes them"),
    "out": phrase("knocks out"),
    "dead": phrase("would kill"),
}


def forecast(plan: AttackPlan) -> str:
    """One row: the chance of landing, and what that would do."""
    top, bottom = plan.chance()
    odds = t("Hits {top}/{bottom}", top=top, bottom=bottom) if plan.level else t("Helpless")
    verdict = plan.verdict()
    if verdict == "dead" and plan.defender.npc:
        return justified(odds, t("beats them"))
    if verdict:
        return justified(odds, translate(_VERDICTS[verdict]))
    effect = t_in("forecast", "{damage} damage", damage=plan.damage) if plan.damage else t("a blow")
    return justified(odds, effect)


def arithmetic(power: int, armor: int, damage: int) -> str:
    """Such as 3-1=2. An option or the GM may have made it something else."""
    if armor and damage == max(0, power - armor):
        return f"{power}-{armor}={damage}"
    return t_in("ZIP attack", "{damage} dmg", damage=damage)


def strike(referee: ZipReferee, plan: AttackPlan) -> "Next":
    def roll() -> "Next":
        return play(referee, lambda table: attack(table, plan), Attacked)

    if plan.level or condition(plan.defender) == "dead":
        return roll()
    name = plan.defender.short_name()  # Z15
    question = t("{who} is helpless, and would be hit with no test.", who=name)
    return Ask(referee, question, t("strike"), roll)


class Attacked(Result):
    facts: Attack
    _told_at = (-1, "")

    def body(self) -> tuple[list[str], int]:
        now = self.referee.now()
        if now != self._told_at:  # ADV draws it again, and needs its time for the next attack
            self._rows, self._told_at = self._told(), now
        return self._rows, 2

    def work_ahead(self) -> bool:
        return bool(self.behind and self.behind.work_ahead())

    def _told(self) -> list[str]:
        facts, state = self.facts, self.state
        attacker, defender = state.character(facts["who"]), state.character(facts["target"])
        coins = coin_faces(facts["coins"] or "")
        if facts["shield"]:
            coins += " " + t("shield {coins}", coins=coin_faces(facts["shield"]))
        sums, left = "", f"{defender.short_name()} {health(defender)}"
        if facts["outcome"] == "hit":
            sums = arithmetic(facts["power"], facts["armor"], facts["damage"])
            if len(sums) + len(left) >= COLUMNS:
                sums = str(facts["damage"])
        top = pairing(attacker, defender, LEVEL_KEYS[facts["level"] or ""])
        return [top, coins, self._headline(defender), "", justified(sums, left)]

    def _headline(self, defender: ZipCharacter) -> str:
        facts = self.facts
        if facts["outcome"] == "miss":
            return t_in("ZIP attack", "MISS")
        if facts["outcome"] == "blocked":
            return t_in("ZIP attack", "BLOCKED")
        if self._felled():
            if facts["condition"] == "dying":
                return t_in("ZIP attack", "KNOCKOUT")
            return t_in("ZIP attack", "BEATEN") if defender.npc else t_in("ZIP attack", "KILLED")
        counts = facts["damage"] or (defender.blows and not facts["armor"])  # Z17
        return t_in("ZIP attack", "HIT") if counts else t_in("ZIP attack", "NO EFFECT")

    def _felled(self) -> bool:
        facts = self.facts
        if facts["outcome"] != "hit" or not facts["damage"]:
            return False
        return facts["condition"] == "dying" or facts["condition"] == "dead"

    def cue(self) -> Cue | None:
        if self.referee.advantages:
            return None
        return "knocked_out" if self._felled() else self.facts["outcome"], self.facts["coins"]


class Aim(Listing):
    """The targets, with a preview for the one under the cursor. OK rolls.

    `turn_key` gives the soft key for another use of the turn, and `actions` opens all of those.
    """

    def __init__(
        self,
        referee: ZipReferee,
        attacker: ZipCharacter,
        turn_key: "Callable[[], tuple[str, Action] | None]",
        actions: "Action",
    ) -> None:
        roster = referee.state.roster("zip")
        self._others = [one for one in roster if one is not attacker]
        enemies = [one for one in self._others if one.npc != attacker.npc and not one.away]
        able = [one for one in enemies if is_up(one)]
        side = [one for one in standing(referee.state) if one.npc == attacker.npc]
        usual, self._weapon = None, ""
        if able:
            plan = best_attack(referee.state, attacker, fights.usual_target(attacker, side, able))
            usual, self._weapon = plan.defender, plan.weapon
        targets = able + [one for one in enemies if not is_up(one) and condition(one) != "dead"]
        super().__init__(referee, targets or self._others, usual)
        self.help_rows = 3 if referee.advantages else 2
        self._attacker, self._turn_key, self._actions = attacker, turn_key, actions
        self._shot_level: MaybeLevel = ""
        self._level: MaybeLevel = ""
        self._damage: int | None = None
        self._no_shield = False

    def title(self) -> "Label":
        return t("{who} attacks", who=self._attacker.short_name())

    def label(self, choice: ZipCharacter) -> "Label":
        return roster_row(choice)

    def help(self, choice: ZipCharacter) -> list[str]:
        plan = self._plan()
        level = LEVEL_KEYS[plan.level]
        if plan.ranged and level and plan.shot_level != plan.level and not self._level:
            level = f"{LEVEL_KEYS[plan.shot_level]}>{level}"
        fuller = level
        if plan.overruled:
            fuller = t("GM: {level}", level=level)
        elif plan.armor:
            fuller += " " + arithmetic(plan.power, plan.armor, plan.damage)
        rows = [first_that_fits(weapon_name(plan.weapon), fuller, level), forecast(plan)]
        return rows + [adv_note(plan.without_adv, plan.level)] if plan.advantages else rows

    def soft(self) -> "SoftKeys":
        return [
            (t_in("soft key", "Swap"), self._swap),
            (t_in("soft key", "DL"), self._next_level),
            self._turn_key(),
            (t_in("soft key", "More"), self._more),
        ]

    def pick(self, choice: ZipCharacter) -> "Next":
        return strike(self.referee, self._plan())

    def _plan(self) -> AttackPlan:
        attacker, advantages = self._attacker, self.referee.advantages
        held = self._weapon in weapons_of(attacker)  # the GM may have edited it away meanwhile
        weapon = self._weapon if held else ""
        plan = AttackPlan(
            self.state.world, attacker, self.chosen(), weapon, self._shot_level, advantages
        )
        plan.overrule(self._level, self._damage, self._no_shield)
        return plan

    def _swap(self) -> None:
        weapons = weapons_of(self._attacker)
        self._weapon = weapons[(weapons.index(self._plan().weapon) + 1) % len(weapons)]
        self._level = ""

    def _next_level(self) -> None:
        """The DL of a shot is the GM's to pick. In melee, picking one overrules the rules."""
        plan = self._plan()
        if plan.ranged and not self._level:
            self._shot_level = NEXT_LEVEL[plan.shot_level]
        else:
            self._overrule_level()

    def _overrule_level(self) -> Screen:
        self._level = NEXT_LEVEL[self._plan().level]
        return self

    def _more(self) -> Screen:
        def anyone() -> Screen:
            chosen, self.choices = self.chosen(), self._others
            self.at = self._others.index(chosen)
            return self

        def set_damage(damage: int) -> Screen:
            self._damage = damage
            return self

        def ask_damage() -> Screen:
            return Number(referee, t("Damage if it lands"), damage, (0, MOST_AT_ONCE), set_damage)

        def toggle_shield() -> Screen:
            self._no_shield = not self._no_shield
            return self

        referee, damage = self.referee, self._plan().damage
        items: list[Item] = [
            (t("Other actions"), self._actions),
            (t("Target anyone"), anyone),
            (t("Overrule damage"), ask_damage),
            (t("Overrule DL"), self._overrule_level),
            (t("Allow the shield") if self._no_shield else t("Ignore the shield"), toggle_shield),
        ]
        return menu(referee, self._attacker.short_name(), items)
