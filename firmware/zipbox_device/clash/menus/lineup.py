"""Who takes part in a fight, on which side and in which seat."""

from shared_rules.clash import duel
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import FOES, HEROES, MOST_FIGHTERS, out_by
from shared_rules.clash.views import ClashState
from shared_rules.text import t, t_in
from zipbox_device.clash import steps
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.lists import Listing
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Ask
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Label, SoftKeys
    from zipbox_device.ui.screen import Next

_SITS_OUT = 0
_NEXT_SIDE = {_SITS_OUT: HEROES, HEROES: FOES, FOES: _SITS_OUT}


def line_up(referee: ClashReferee) -> Screen:
    roster = referee.state.roster("clash")
    ready = [one for one in roster if not out_by(one)]
    if len(ready) > 1:
        return LineUp(referee, ready)
    if len(roster) > 1:
        from shared_rules.clash import downtime  # loaded only here, to spare the heap

        text = t("Fewer than two are fit to fight.")
        return Ask(referee, text, t("everyone rests"), lambda: play(referee, downtime.rest, Result))
    if roster and not roster[0].npc:
        return Ask(
            referee,
            t("There is nobody to fight."),
            t("make a foe"),
            lambda: games.load("clash.menus.villains").NewVillain(referee),
        )
    return Ask(
        referee,
        t("No hero is ready to fight."),
        t("make one"),
        lambda: games.load("clash.menus.heroes").new_hero(referee),
    )


class LineUp(Listing):
    """Who is on which side, in the order in which the box will go round."""

    referee: ClashReferee
    state: ClashState

    def __init__(self, referee: ClashReferee, ready: list[ClashCharacter]) -> None:
        self._order: list[ClashCharacter | None] = [None]  # the top row starts the fight
        self._order += ready
        super().__init__(referee, self._order)
        # With too many, the newest foe still gets a seat.
        first = ready[: MOST_FIGHTERS - 1] + ready[-1:]
        self._sides = {one.handle: _SITS_OUT for one in ready}
        for one in first:
            self._sides[one.handle] = FOES if one.npc else HEROES

    def title(self) -> "Label":
        return t("Seats and sides")

    def label(self, choice: ClashCharacter | None) -> "Label":
        if not choice:
            sides = list(self._sides.values())
            count = t("{heroes} v {foes}", heroes=sides.count(HEROES), foes=sides.count(FOES))
            return t("OK: start"), count
        side = self._sides[choice.handle]
        if side == _SITS_OUT:
            return choice.short_name(), t("sits out")
        name = t_in("side", "heroes") if side == HEROES else t_in("side", "foes")
        return choice.short_name(), name

    def soft(self) -> "SoftKeys":
        if not self.at:
            return ()
        return [
            (t_in("soft key", "Side"), lambda: self.pick(self.chosen())),
            (t_in("soft key", "Up"), lambda: self._move(-1)),
            (t_in("soft key", "Down"), lambda: self._move(1)),
            (t_in("soft key", "Start"), self._start),
        ]

    def pick(self, choice: ClashCharacter | None) -> "Next":
        if not choice:
            return self._start()
        self._sides[choice.handle] = _NEXT_SIDE[self._sides[choice.handle]]
        return None

    def work_ahead(self) -> bool:
        sides = self._sides.values()
        if HEROES not in sides or FOES not in sides:
            games.load("shared_rules.text.clash.reasons")  # OK would be refused
        return False

    def _move(self, step: int) -> None:
        if 0 < self.at + step < len(self._order):
            self._order.insert(self.at + step, self._order.pop(self.at))
            self.at += step

    def _start(self) -> "Next":
        people = [one for one in self._order if one]
        lineup = [(one, self._sides[one.handle]) for one in people if self._sides[one.handle]]
        return play(self.referee, lambda table: duel.start(table, lineup), steps.show)
