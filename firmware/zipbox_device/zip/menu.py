"""ZIP's menu."""

from shared_rules.text import t, t_in
from shared_rules.zip import clock, fights
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.rounds import has_two_sides, standing
from shared_rules.zip.training import can_cast
from zipbox_device.runtime import games
from zipbox_device.ui.lists import menu
from zipbox_device.ui.menu_end import table_items, working_ahead
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Ask
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen
from zipbox_device.zip import memory
from zipbox_device.zip.surprises import with_first
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Item, SoftKeys
    from zipbox_device.ui.screen import Action, Next

_OWN_ROWS = 2  # before those that every game has
_FIRST_PAGE = 6  # rows. The second has soft keys of its own.


def main_menu(referee: ZipReferee) -> Screen:
    state = referee.state
    memory.for_menu(referee)
    is_loaded = True  # whether what that asks for is still there
    ready_at = -1  # the last record when it last worked ahead
    last_rows = table_items(referee)
    items: list[Item] = [
        (t("New hero"), _new_hero(referee)),
        (t("End the scene"), lambda: play(referee, clock.end_scene, Result)),
    ]
    if state.fight.round:
        fight = (t_in("soft key", "Stop"), lambda: play(referee, fights.end, Result))
    else:
        fight = (t_in("soft key", "Fight"), lambda: _start_fight(referee))
    soft = [
        (t_in("soft key", "Foes"), _foes(referee)),
        (t_in("soft key", "Cast"), lambda: _choose_caster(referee)),
        fight,
        (t_in("soft key", "Time"), lambda: games.load("zip.clock").pass_time(referee)),
    ]

    def adventure() -> "Next":
        where: Next = games.load("zip.story.choosing").opened(referee)
        return where

    def second_keys() -> "SoftKeys":
        return with_first(referee, t_in("soft key", "Card"), adventure)

    def soft_keys() -> "SoftKeys":
        return soft if screen.at < _FIRST_PAGE else second_keys()

    def work_ahead() -> bool:
        nonlocal is_loaded, ready_at
        if work_on(screen.chosen()):
            is_loaded = False
            return True
        if not referee.spare or not (is_loaded or screen.at >= _OWN_ROWS):
            memory.for_menu(referee)
            is_loaded = True
            return True
        if ready_at == referee.journal.log.head:
            return False
        ready_at = referee.journal.log.head
        second_keys()  # which loads their words
        if _casters(referee):
            referee.to_preload.append("zip.spellbook")
        if not state.fight.round and has_two_sides(standing(state)):
            games.load("zip.fight_start").size_up(referee)
        return True

    work_on = working_ahead(referee, last_rows)
    items += last_rows
    # The list wraps, so a row in its middle puts no other further away.
    items.insert(len(items) // 2, (t("Adventure"), adventure))
    screen = menu(referee, t("ZIP menu"), items)
    screen.soft, screen.work_ahead = soft_keys, work_ahead  # type: ignore[method-assign]
    return screen


def _new_hero(referee: ZipReferee) -> "Action":
    def new_hero() -> "Next":
        memory.past_the_menu(referee)
        where: Next = games.load("zip.newcomers").new_hero(referee)
        return where

    return new_hero


def _foes(referee: ZipReferee) -> "Action":
    return lambda: games.load("zip.foes").Foes(referee)


def _casters(referee: ZipReferee) -> list[ZipCharacter]:
    return [one for one in referee.state.roster("zip") if can_cast(referee.state.world, one)]


def _choose_caster(referee: ZipReferee) -> Screen:
    casters = _casters(referee)
    if not casters:
        return Ask(referee, t("Nobody here has magic. Make a Wizard or a Cleric."))
    screen: Screen = games.load("zip.spellbook").choose_caster(referee, casters)
    return screen


def _start_fight(referee: ZipReferee) -> Screen:
    ready = standing(referee.state)
    if all(one.npc for one in ready):
        return Ask(referee, t("No hero is ready to fight."), t("make one"), _new_hero(referee))
    if not any(one.npc for one in ready):
        return Ask(referee, t("There is nobody to fight."), t("add foes"), _foes(referee))
    memory.past_the_menu(referee)
    screen: Screen = games.load("zip.fight_start").who_starts(referee)
    return screen
