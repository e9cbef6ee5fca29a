"""A Wizard's spell: its target, its DL or damage, and its price."""

from shared_rules.text import t, t_in
from shared_rules.text.zip.terms import spell_name
from shared_rules.zip import magic
from shared_rules.zip.conditions import condition
from shared_rules.zip.events import MaybeLevel
from shared_rules.zip.fields import HOUR, ZipCharacter
from shared_rules.zip.limits import MOST_AT_ONCE
from shared_rules.zip.magic import STRAIN, Spell
from zipbox_device.ui.lists import Listing, menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.preview import tried
from zipbox_device.ui.prompts import Number
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import BACK, Screen
from zipbox_device.zip.attack import NEXT_LEVEL
from zipbox_device.zip.rolling import LEVEL_KEYS
from zipbox_device.zip.targets import active, adv_rows, living, target_row
from zipbox_device.zip.views import ZipReferee
from zipbox_device.zip.warnings import consequence, warning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule
    from zipbox_device.ui.lists import Item, Label, SoftKeys
    from zipbox_device.ui.screen import Next


class Casting(Listing):
    """The choices are targets. None stands for a creature not on the roster."""

    def __init__(self, referee: ZipReferee, wizard: ZipCharacter, spell: Spell) -> None:
        people = living(referee, not wizard.npc) if spell.aimed else []
        targets = [one for one in people if one is not wizard]
        likely = active(targets, not wizard.npc)
        if spell.damage:
            foes = [one for one in targets if one.npc != wizard.npc and not one.away]
            likely += [one for one in foes if condition(one) == "asleep"]
        super().__init__(referee, targets + [None], likely[0] if likely else None)
        self.help_rows = 3 if referee.advantages else 2
        self._wizard, self._spell = wizard, spell
        self._level: MaybeLevel = spell.levels[0] if spell.levels else ""
        self._damage = spell.damage

    def title(self) -> "Label":
        return t("{spell} on", spell=spell_name(self._spell.name))

    def label(self, choice: ZipCharacter | None) -> "Label":
        return target_row(choice) if self._spell.aimed else t("A viewer")

    def help(self, choice: ZipCharacter | None) -> list[str]:
        spell, level, damage = self._spell, LEVEL_KEYS[self._level], self._damage
        if not self._level:
            test = t("{damage} damage, no test", damage=damage) if spell.damage else t("No test")
        elif self._level not in spell.levels:
            test = t("{level} test, by the GM", level=level)
        elif spell.damage:
            test = t("{level} test, {damage} damage", level=level, damage=damage)
        elif spell.name == "sleep" and self._level == "low":
            test = t("LOW: animal, mindless")
        else:
            test = t("{level} test", level=level)
        fate = warning(self.state, self._rule(choice), choice) if choice else ""
        return [test, fate] + adv_rows(self.referee, self._wizard, self._level)

    def soft(self) -> "SoftKeys":
        def easier() -> None:
            self._level = NEXT_LEVEL[NEXT_LEVEL[self._level]]

        def set_damage(damage: int) -> Screen:
            self._damage = damage
            return self

        def ask_damage() -> Screen:
            return Number(self.referee, t("Damage"), self._damage, (0, MOST_AT_ONCE), set_damage)

        if not self._level:
            return [(t("Damage"), ask_damage)] if self._spell.damage else ()
        damage_key = (t("Damage"), ask_damage) if self._spell.damage else None
        return [None, (t_in("soft key", "DL"), easier), damage_key]

    def pick(self, choice: ZipCharacter | None) -> "Next":
        referee, wizard = self.referee, self._wizard

        def cast(free: bool = False) -> "Next":
            return play(referee, self._rule(choice, free), Result)

        def explain(item: "Item") -> list[str]:
            if item is waiting:
                return []
            table = tried(self.state, self._rule(choice, free=item is waived))
            rows = [consequence(one, table.latest(one)) for one in (wizard, choice) if one]
            return [row for row in rows if row]

        wait = magic.wait_for(self.state.world, wizard, self._spell)
        if not wait:
            return cast()
        hours, minutes = divmod(wait, HOUR)  # Z24: the box warns first
        paid: Item = (t("Cast, for {damage} damage", damage=STRAIN), cast)
        waiting: Item = (
            t("Wait {hours} h {minutes} min", hours=hours, minutes=minutes),
            lambda: BACK,
        )
        waived: Item = (t("GM waives the cost"), lambda: cast(True))
        title = t("Too soon: {who}", who=wizard.short_name())
        return menu(referee, title, [paid, waiting, waived], explain=explain)

    def _rule(self, target: ZipCharacter | None, free: bool = False) -> "Rule":
        choices = (self._spell, target, self._level, self._damage, free)
        return lambda table: magic.cast(table, self._wizard, *choices, self.referee.advantages)
