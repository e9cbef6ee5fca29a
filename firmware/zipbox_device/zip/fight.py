"""Home during a fight. OK on the top row takes the turn that the box proposes."""

from shared_rules.text import t, t_in
from shared_rules.text.zip.terms import game_time, weapon_name
from shared_rules.zip import fights
from shared_rules.zip.combat import AttackPlan
from shared_rules.zip.conditions import is_up
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.proposals import next_turn
from zipbox_device.runtime import games
from zipbox_device.ui.frame import COLUMNS, Frame
from zipbox_device.ui.layout import justified
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.zip.attack import forecast, strike
from zipbox_device.zip.rolling import LEVEL_KEYS
from zipbox_device.zip.roster import Roster
from zipbox_device.zip.rows import adv_note, first_that_fits, pairing
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.zip.proposals import Turn
    from zipbox_device.ui.lists import Label
    from zipbox_device.ui.screen import Next
    from zipbox_device.zip.proposed_spell import ProposedSpell


class FightRoster(Roster):
    def __init__(self, referee: ZipReferee) -> None:
        super().__init__(referee, "next")
        self._round = 0
        self._plan: AttackPlan | None = None
        self._spell: ProposedSpell | None = None  # proposed in the plan's place
        self._offer: list[str] = []
        self._basis = (-1, 0)  # the last record and the latched ADV, when the plan was made
        self._turns: dict[int, Turn | None] = {}  # since that record, by latched ADV

    def frame(self) -> Frame:
        self._propose()
        self.help_rows = 1 if self.at else 1 + len(self._notes())
        return super().frame()

    def title(self) -> "Label":
        title = t("Round {number}", number=self._round)
        if self._plan and not self.at:
            aside = self._means()[: min(12, COLUMNS - 1 - len(title))]
        else:
            aside = game_time(self.state.world.minutes, True)
        return self.referee.warning() or (title, aside)

    def label(self, choice: "ZipCharacter | str") -> "Label":
        return self._pairing(COLUMNS - 1) if choice == "next" else super().label(choice)

    def help(self, choice: "ZipCharacter | str") -> list[str]:
        if choice == "next":
            return [self._forecast()] + self._notes()
        if isinstance(choice, str):
            return [t("ADV: flee or give up")]
        if not self._can_attack(choice):
            return [t("OK: actions")]
        return [
            t("Has acted. OK: again") if choice.acted >= self._round else t("OK: attack, or more")
        ]

    def foot(self) -> str:
        keys = super().foot()
        return keys[:15] + " " + t_in("soft key", "Flee") if self.chosen() == "menu" else keys

    def press(self, key: str) -> "Next":
        if key == "adv" and self.chosen() == "menu":
            screen: Next = games.load("zip.retreat").flee_or_give_up(self.referee)
            return screen
        return super().press(key)

    def offer(self) -> list[str]:
        self._propose()
        if not self._offer:
            last = first_that_fits(self._means(), t("DOWN: roster"), t("DOWN: list"))
            self._offer = [self._pairing(COLUMNS), self._forecast(), last]
        return self._offer

    def work_ahead(self) -> bool:
        """Loads some of the menu's words, and plans the turn as it would be with ADV."""
        if self.chosen() == "menu":
            games.load("ui.menu_end").table_items(self.referee)
        if self._basis[0] != self.referee.journal.log.head or 1 in self._turns:
            return False
        self._turn(1)
        return True

    def whose_turn(self) -> str:
        plan = self._propose()
        if not plan:
            return t("Nobody left to fight") + "."
        if self._spell:
            return self._spell.aloud()
        return t(
            "Next is {who}, against {target}.", who=plan.attacker.name, target=plan.defender.name
        )

    def adv_note(self) -> str:
        plan = self._propose()
        if self._spell:
            return self._spell.adv_note()
        return adv_note(plan.without_adv, plan.level) if plan else super().adv_note()

    def pick(self, choice: "ZipCharacter | str") -> "Next":
        plan = self._propose()
        if choice == "next":
            if self._spell:
                return self._spell.cast()
            return strike(self.referee, plan) if plan else play(self.referee, fights.end, Result)
        if isinstance(choice, ZipCharacter) and self._can_attack(choice):
            from zipbox_device.zip.actions import aim

            return aim(self.referee, choice)
        return super().pick(choice)

    def _propose(self) -> AttackPlan | None:
        """This screen stays open under the menus, where sheets and options can change."""
        state, advantages = self.state, self.referee.advantages
        basis = (self.referee.journal.log.head, advantages)
        if basis != self._basis:
            if basis[0] != self._basis[0]:
                self._turns = {}
            self._basis, self._offer = basis, []
            turn = self._turn(advantages)
            self._round, self._plan, spell = turn or (state.fight.round, None, None)
            self._spell = None
            if spell:
                from zipbox_device.zip.proposed_spell import ProposedSpell

                self._spell = ProposedSpell(self.referee, spell)
        return self._plan

    def _turn(self, advantages: int) -> "Turn | None":
        if advantages not in self._turns:
            self._turns[advantages] = next_turn(self.state, advantages)
        return self._turns[advantages]

    def _can_attack(self, who: ZipCharacter) -> bool:
        return bool(self._plan) and is_up(who) and not who.away

    def _pairing(self, width: int) -> str:
        plan = self._propose()
        if not plan:
            return t("OK: end the fight")
        if self._spell:
            return self._spell.pairing(width)
        return pairing(plan.attacker, plan.defender, LEVEL_KEYS[plan.level], "OK: ", width)

    def _means(self) -> str:
        if self._spell:
            return self._spell.means
        return weapon_name(self._plan.weapon) if self._plan else ""

    def _forecast(self) -> str:
        if self._spell:
            return self._spell.forecast()
        return forecast(self._plan) if self._plan else t("Nobody left to fight")

    def _notes(self) -> list[str]:
        """More rows under the forecast. The weapon is one, if a warning has taken the title."""
        notes = [self.adv_note()] if self._plan and self.referee.advantages else []
        if self._plan and self.referee.concern():
            notes.append(justified(self._means(), ""))
        return notes
