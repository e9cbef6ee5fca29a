"""What one character can do, or have done to them."""

from shared_rules.core.record import Record
from shared_rules.text import t, t_in
from shared_rules.zip import fights, wounds
from shared_rules.zip.conditions import condition
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.training import can_cast, is_trained
from shared_rules.zip.views import ZipTable
from zipbox_device.runtime import games
from zipbox_device.ui.frame import COLUMNS
from zipbox_device.ui.lists import menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen
from zipbox_device.zip import memory
from zipbox_device.zip.attack import Aim
from zipbox_device.zip.rows import roster_row
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from zipbox_device.ui.lists import Item
    from zipbox_device.ui.screen import Action


def actions(referee: ZipReferee, who: ZipCharacter) -> Screen:
    """The most pressing come first."""
    state = referee.state
    memory.for_actions(referee)

    def rule(apply: "Callable[[ZipTable, ZipCharacter], Record]") -> "Action":
        return lambda: play(referee, lambda table: apply(table, who), Result)

    items: list[Item] = []
    if condition(who) == "dying":
        items += [
            (t("Bandage"), lambda: games.load("zip.tending").bandage(referee, who)),
            (t("Dies"), rule(wounds.die)),
        ]
    if condition(who) == "asleep":
        items.append((t("Wakes"), rule(wounds.wake)))
    if can_cast(state.world, who):
        items.append((t("Cast"), _cast(referee, who)))
    if is_trained(state.world, who, "healing"):
        items.append((t("First aid"), _first_aid(referee, who)))
    if len(state.roster("zip")) > 1:
        items.append((t("Attack"), lambda: aim(referee, who)))
    if who.away:
        items.append((t("Join the fighting"), rule(fights.join)))
    elif state.fight.round:
        items += [
            (t("Pass the turn"), rule(fights.pass_turn)),
            (t("Leave the fight"), rule(fights.leave)),
        ]
    else:
        items.append((t("Keep out of fights"), rule(fights.leave)))
    items += [
        (t("Bookmark"), lambda: games.load("ui.common").bookmark(referee, who)),
        (t("Remove"), lambda: games.load("ui.common").remove(referee, who)),
    ]
    soft = [
        (t_in("soft key", "Hurt"), lambda: games.load("zip.tending").hurt(referee, who)),
        (t_in("soft key", "Heal"), lambda: games.load("zip.tending").heal(referee, who)),
        (t_in("soft key", "Sheet"), lambda: games.load("zip.sheet").read(referee, who)),
        (t_in("soft key", "Edit"), lambda: games.load("zip.editing").edit(referee, who)),
    ]
    width = COLUMNS - 4 if len(items) > 6 else COLUMNS  # beside the page number
    return menu(referee, lambda: roster_row(who, width), items, soft)


def aim(referee: ZipReferee, who: ZipCharacter) -> Screen:
    return Aim(referee, who, lambda: _turn_key(referee, who), lambda: actions(referee, who))


def _turn_key(referee: ZipReferee, who: ZipCharacter) -> "tuple[str, Action] | None":
    """The likeliest thing to do with a turn, other than attack."""
    if can_cast(referee.state.world, who):
        return t_in("soft key", "Cast"), _cast(referee, who)
    if is_trained(referee.state.world, who, "healing"):
        return t_in("soft key", "Aid"), _first_aid(referee, who)
    if referee.state.fight.round:
        return t_in("soft key", "Pass"), lambda: play(
            referee, lambda table: fights.pass_turn(table, who), Result
        )
    return None


def _cast(referee: ZipReferee, who: ZipCharacter) -> "Action":
    referee.to_preload.append("zip.spellbook")  # while the table reads the menu
    return lambda: games.load("zip.spellbook").open_spellbook(referee, who)


def _first_aid(referee: ZipReferee, who: ZipCharacter) -> "Action":
    def treat() -> Screen:
        from zipbox_device.zip.first_aid import first_aid

        return first_aid(referee, who)

    referee.to_preload.append("zip.spellbook")  # on the Pico, first aid is part of that module
    return treat
