"""What the fight's home shows and does when it proposes magic."""

from shared_rules.text import t, t_in
from shared_rules.text.zip.terms import spell_name
from shared_rules.zip import magic
from shared_rules.zip.conditions import severity
from shared_rules.zip.difficulty import own_level
from shared_rules.zip.events import MaybeLevel
from shared_rules.zip.magic import STRAIN, Conjuration, Spell
from shared_rules.zip.spell_proposals import SpellPlan
from shared_rules.zip.wounds import total_after
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.zip.rolling import LEVEL_KEYS
from zipbox_device.zip.rows import first_that_fits, pairing
from zipbox_device.zip.targets import adv_rows
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next


class ProposedSpell:
    def __init__(self, referee: ZipReferee, plan: SpellPlan) -> None:
        self._referee, self._plan = referee, plan
        world, spell = referee.state.world, plan.spell
        self._level: MaybeLevel = ""
        self.means = t_in("proposal", "magic")  # in the weapon's place
        if isinstance(spell, Spell):
            self._level = spell.levels[0] if spell.levels else ""
            if magic.wait_for(world, plan.caster, spell):  # Z24: the box warns first
                self.means = t("costs {damage}", damage=STRAIN)

    def cast(self) -> "Next":
        referee = self._referee
        return play(referee, lambda table: self._plan.cast(table, referee.advantages), Result)

    def pairing(self, width: int) -> str:
        plan, referee, level = self._plan, self._referee, self._level
        if level:
            level = own_level(referee.state.world, plan.caster, level, referee.advantages)
        return pairing(plan.caster, plan.targets[0], LEVEL_KEYS[level], "OK: ", width)

    def forecast(self) -> str:
        spell, targets = self._plan.spell, self._plan.targets
        if isinstance(spell, Conjuration):
            effect = f"+{spell.heals}" if spell.heals else f"x{len(targets)}"
        elif not spell.damage:
            effect = ""
        elif self._would_kill(spell.damage):
            effect = t_in("proposal", "beats") if targets[0].npc else t_in("proposal", "kills")
        else:
            effect = t_in("ZIP attack", "{damage} dmg", damage=spell.damage)
        return first_that_fits(spell_name(spell.name), effect, "")

    def adv_note(self) -> str:
        return "".join(adv_rows(self._referee, self._plan.caster, self._level))

    def aloud(self) -> str:
        who, spell = self._plan.caster.name, spell_name(self._plan.spell.name)
        target = self._plan.targets[0].name
        return t("Next is {who}, with {spell} on {target}.", who=who, spell=spell, target=target)

    def _would_kill(self, damage: int) -> bool:
        target = self._plan.targets[0]
        return severity(target, total_after(self._referee.state.world, target, damage)) == "dead"
