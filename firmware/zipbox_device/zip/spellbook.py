"""Choosing a caster, and one of their spells or conjurations."""

from shared_rules.text import phrase, t, t_in, translate
from shared_rules.text.zip.terms import spell_name
from shared_rules.zip import magic
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.magic import STRAIN, Conjuration, Spell
from shared_rules.zip.spell_proposals import TURN_UNDEAD, SpellPlan, repellable, undead_among
from shared_rules.zip.training import can_cast, is_trained
from zipbox_device.ui.layout import wrapped
from zipbox_device.ui.lists import Listing, Pick
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Ask, Number
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen
from zipbox_device.zip.casting import Casting
from zipbox_device.zip.rows import roster_row
from zipbox_device.zip.targets import active, living, neediest, patients_of, target_row
from zipbox_device.zip.views import ZipReferee
from zipbox_device.zip.warnings import warning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule
    from zipbox_device.ui.lists import Label, SoftKeys
    from zipbox_device.ui.screen import Next

_EFFECTS = {
    # Translators: each has two rows. Give distances in the reader's units.
    "magic_missile": phrase("2 damage to what you see within 30 ft"),
    "sleep": phrase("One creature within 30 ft, for an hour"),
    "illusion": phrase("An image within 30 ft No smell; touch ends"),
    "detect_magic": phrase("Is one object magic? It does not say how"),
    "read_languages": phrase("Read one unknown tongue for a minute"),
    "create_fire": phrase("Lights something that can burn"),
    "levitate": phrase("Drift up or down for a minute"),
    "cure_wounds": phrase("Touch someone else: up to 2 damage off"),
    "bless": phrase("Their next action is one step easier"),
    "curse": phrase("Their next action is one step harder"),
    "turn_undead": phrase("Repels undead, if not too mighty or many"),
    "globe_of_light": phrase("Light like a modern lantern's"),
}


def repertoire(referee: ZipReferee, who: ZipCharacter) -> tuple[Spell | Conjuration, ...]:
    world = referee.state.world
    spells = magic.SPELLS if is_trained(world, who, "arcane") else ()
    return spells + (magic.CONJURATIONS if is_trained(world, who, "divine") else ())


def open_spellbook(referee: ZipReferee, who: ZipCharacter) -> Screen:
    """An edit may have taken their magic while their list of actions was open."""
    if not can_cast(referee.state.world, who):
        return Ask(referee, t("{who} has no magic.", who=who.short_name()))
    return Spellbook(referee, who)


def choose_caster(referee: ZipReferee, casters: list[ZipCharacter]) -> Screen:
    if len(casters) == 1:
        return Spellbook(referee, casters[0])
    return Pick(referee, t("Who casts?"), casters, roster_row, lambda who: Spellbook(referee, who))


def _turn_undead(referee: ZipReferee, cleric: ZipCharacter, undead: list[ZipCharacter]) -> Screen:
    """The GM says how many is too many. The weakest go first."""

    def turn(count: int) -> "Next":
        return play(referee, SpellPlan(cleric, TURN_UNDEAD, undead[:count]).cast, Result)

    def who(count: int) -> str:
        return ", ".join([one.short_name() for one in undead[:count]])

    offered = len(repellable(undead))
    return Number(referee, t("How many flee?"), offered, (0, len(undead)), turn, who)


class Spellbook(Listing):
    help_rows = 2

    def __init__(self, referee: ZipReferee, caster: ZipCharacter) -> None:
        super().__init__(referee, repertoire(referee, caster))
        self._caster = caster

    def title(self) -> "Label":
        return t("{who} casts", who=self._caster.short_name())

    def label(self, choice: Spell | Conjuration) -> "Label":
        name = spell_name(choice.name)
        if isinstance(choice, Conjuration):
            if self._caster.conjured:
                return name, t_in("spell", "used")
        elif magic.wait_for(self.state.world, self._caster, choice):
            return name, t_in("ZIP attack", "{damage} dmg", damage=STRAIN)
        return name, t_in("spell", "ready")

    def help(self, choice: Spell | Conjuration) -> list[str]:
        return wrapped(translate(_EFFECTS[choice.name]))

    def soft(self) -> "SoftKeys":
        """Z27: picking a conjuration means that the deity answers."""
        if isinstance(self.chosen(), Spell):
            return ()
        return [(t("Deity is silent"), self._unanswered)]

    def pick(self, choice: Spell | Conjuration) -> "Next":
        referee, caster = self.referee, self._caster
        if isinstance(choice, Spell):
            casting = Casting(referee, caster, choice)
            return casting if choice.aimed or choice.levels else casting.pick(None)

        def rule(target: ZipCharacter | None) -> "Rule":
            return lambda table: magic.conjure(table, caster, choice, target)

        def conjure(target: ZipCharacter | None) -> "Next":
            return play(referee, rule(target), Result)

        def explain(target: ZipCharacter) -> list[str]:
            return [warning(referee.state, rule(target), target)]

        undead = undead_among(self.state.roster("zip"), caster) if choice is TURN_UNDEAD else []
        if undead:
            return _turn_undead(referee, caster, undead)
        if not choice.aimed:
            return conjure(None)
        title = t("{spell} on", spell=spell_name(choice.name))
        shift = choice.shift
        if choice.heals or not shift:
            patients = patients_of(referee, caster)
            if not patients:
                return Ask(referee, t("There is nobody who needs it."))
            first = neediest(caster, patients)
            return Pick(referee, title, patients, roster_row, conjure, first, explain)
        npc = caster.npc != (shift == "cursed")
        people = living(referee, npc)
        able = active(people, npc)
        # With nobody to take it, OK must not curse a friend.
        likely = [one for one in able if not getattr(one, shift)] + able + [None]
        return Pick(
            referee, title, people if able else people + [None], target_row, conjure, likely[0]
        )

    def _unanswered(self) -> "Next":
        caster, conjuration = self._caster, self.chosen()
        return play(
            self.referee,
            lambda table: magic.conjure(table, caster, conjuration, answered=False),
            Result,
        )
