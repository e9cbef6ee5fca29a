"""Reading a character's sheet, and the GM's corrections."""

from shared_rules.clash import corrections, fighters, sheets, stored
from shared_rules.clash.events import Correctable, Quantity
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.sheets import STATS
from shared_rules.text import t, t_in
from shared_rules.text.clash.tempers import temper_name
from shared_rules.text.clash.terms import forces, quantity_name, role_name, stat_name, why_out
from shared_rules.text.words import capital, listed
from zipbox_device.clash.menus.offers import points_of
from zipbox_device.clash.menus.warnings import warning
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui.layout import justified, wrapped
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Number, Pages
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule
    from zipbox_device.ui.lists import Label
    from zipbox_device.ui.screen import Next


def read(referee: ClashReferee, who: ClashCharacter) -> Screen:
    out_by = fighters.out_by(who)
    rows = [justified(role_name(who.role), why_out(out_by) if out_by else "")]
    for stat in STATS:
        value = f"{fighters.current(who, stat)}/{getattr(who, stat)}"
        rows.append(justified(stat_name(stat), value))
    rows.append(justified(t("Energy left"), f"{fighters.room(who)}/{sheets.energy(who)}"))
    if who.role == "support":
        left = f"{fighters.assist_left(who)}/{sheets.assist(who)}"
        rows.append(justified(t("Assist left"), left))
    for text in _remarks(referee, who) + [who.note]:
        rows += wrapped(text)
    return Pages(referee, who.short_name(), rows)


def _remarks(referee: ClashReferee, who: ClashCharacter) -> list[str]:
    told = []
    if who.temper:
        told.append(capital(t("played by the box ({temper})", temper=temper_name(who.temper))))
    if who.seat:
        told.append(
            t(
                "Used {used}, pool {pool}, field {field}",
                used=who.used,
                pool=who.pool,
                field=who.field,
            )
        )
    if not fighters.can_power_up(who):
        told.append(t("Cannot power up until a rest"))
    attack = stored.attack_of(who)
    if attack:
        target = referee.state.character(attack.target).short_name()
        force = ", ".join(forces((attack.damage, attack.speed, attack.penetration)))
        told.append(t("Is attacking {target}: {force}", target=target, force=force))
    if who.rising:
        told.append(t("Has put {energy} into a field", energy=who.rising))
    if who.augmented:
        stats = listed([stat_name(one) for one in who.augmented])
        told.append(t("Has augmented with {stats}", stats=stats))
    for number in range(1, len(who.specials) + 1):
        special = stored.special_of(who, number)
        text = f"{special.name}: {points_of(special)}"
        unused = number in stored.unused_specials(who)
        told.append(text if unused else t("{special} (used)", special=text))
    return told


def correct(referee: ClashReferee, who: ClashCharacter) -> Screen:
    """The values of play. The sheet's own are under Edit."""

    def name(what: Quantity) -> str:
        return t_in("energy", "Used") if what == "used" else capital(quantity_name(what))

    def label(what: Correctable) -> "Label":
        if what == "augments":
            return t("Give back augments")
        if what == "specials":
            return t("Give back specials")
        value, _ = corrections.value_and_most(who, what)
        return name(what), str(value)

    def pick(what: Correctable) -> "Next":
        def rule(value: int) -> "Rule":
            return lambda table: corrections.correct(table, who, what, value)

        def done(value: int = 0) -> "Next":
            return play(referee, rule(value), Result)

        def meaning(value: int) -> str:
            return warning(referee.state, rule(value), who)

        if what == "augments" or what == "specials":
            return done()
        value, most = corrections.value_and_most(who, what)
        return Number(referee, t("{what} now", what=name(what)), value, (0, most), done, meaning)

    choices: list[Correctable] = list(STATS)
    if who.seat:
        choices += ["pool", "field", "boost"]
    choices.append("used")
    if who.role == "support":
        choices.append("assist")
    if who.augmented:
        choices.append("augments")
    if who.fired:
        choices.append("specials")
    return Pick(referee, t("Correct {who}", who=who.short_name()), choices, label, pick)
