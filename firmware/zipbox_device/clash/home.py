"""Clash's home: the roster, or whatever the fight is waiting for."""

import sys

from shared_rules.clash import fighters, resolution
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.views import ClashState
from shared_rules.text import t, t_in
from zipbox_device.clash import memory
from zipbox_device.clash.board import Board, open_menu, out_label
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.lists import Listing
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Label, SoftKeys
    from zipbox_device.ui.screen import Next

PRELOAD = ("ui.undo",)  # memory.py loads the rest when a turn needs it


def home(referee: ClashReferee) -> Screen:
    duel = referee.state.duel
    if duel.locked and memory.box_plays(referee.state):
        screen: Screen = games.load("clash.calling").home(referee)
        return screen
    if duel.locked:
        from zipbox_device.clash.cover import Cover

        return Cover(referee)
    who = duel.revealed and resolution.dodger(referee.state)
    if who and not who.temper:
        from zipbox_device.clash.dodging import Dodge

        return Dodge(referee, who)
    return Board(referee) if duel.turn else Home(referee)


class Home(Listing):
    referee: ClashReferee
    state: ClashState
    _villain: Screen  # the Foe key's screen, made ahead
    _made_at: tuple[int, str] | None = None  # None if it has not been made, or has been used

    def __init__(self, referee: ClashReferee) -> None:
        roster = referee.state.roster("clash")
        super().__init__(referee, roster or [None])

    def frame(self) -> Frame:
        memory.for_the_roster(self.referee)  # here, since BACK from a menu finds it still open
        return super().frame()

    def title(self) -> "Label":
        return self.referee.warning() or ("Clash", t("Pow Energy"))

    def label(self, choice: ClashCharacter | None) -> "Label":
        if not choice:
            return t("No heroes yet")
        numbers = f"{choice.power - choice.lost_power} {fighters.room(choice):6}"
        return out_label(choice) or (choice.short_name(), numbers)

    def soft(self) -> "SoftKeys":
        referee = self.referee
        return [
            (t_in("soft key", "Hero"), lambda: games.load("clash.menus.heroes").new_hero(referee)),
            (t_in("soft key", "Foe"), self._new_villain),
            (t_in("soft key", "Fight"), lambda: games.load("clash.menus.lineup").line_up(referee)),
            (t_in("soft key", "Menu"), lambda: open_menu(referee)),
        ]

    def work_ahead(self) -> bool:
        """A fair Power takes a while to work out. Its code is loaded once someone has been made."""
        now = self.referee.now()
        if self._made_at == now or "zipbox_device.clash.menus.villains" not in sys.modules:
            return False
        self._villain, self._made_at = self._new_villain(), now
        self._villain.frame()  # which loads its words
        return True

    def _new_villain(self) -> Screen:
        if self._made_at != self.referee.now():
            self._villain = games.load("clash.menus.villains").NewVillain(self.referee)
        self._made_at = None
        return self._villain

    def pick(self, choice: ClashCharacter | None) -> "Next":
        if not choice:
            return self.press("low")
        screen: Screen = games.load("clash.menus.actions").actions(self.referee, choice)
        return screen
