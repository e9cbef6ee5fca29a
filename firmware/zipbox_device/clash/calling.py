"""With people on one side only, one of them enters everyone's bids as they are called out.

The box has sealed its own by then. No screen here depends on what they are.
"""

from shared_rules.clash import allocating, fighters
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.views import ClashState
from shared_rules.text import t, t_in
from shared_rules.text.clash.terms import in_brief
from zipbox_device.clash import bounce, steps, vault
from zipbox_device.clash.bidding import Allocate
from zipbox_device.clash.board import Board
from zipbox_device.clash.cover import Cover
from zipbox_device.clash.drafts import TARGET, as_bid, cycle, draft_of
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.frame import COLUMNS
from zipbox_device.ui.layout import wrapped
from zipbox_device.ui.lists import Listing, menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import BACK, TOP_ROW, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from zipbox_device.ui.lists import Label, SoftKeys
    from zipbox_device.ui.screen import Action, Next

    Choice = ClashCharacter | Literal["reveal", "board"]


def home(referee: ClashReferee) -> Screen:
    """Between the declarations and the reveal, in a fight in which the box plays someone."""
    state = referee.state
    if allocating.played_by_box(state) and state.duel.locked not in vault.secrets(referee):

        def restart() -> "Next":
            return play(referee, lambda _: allocating.restart(state), Result)

        items = [(t("Restart the turn"), restart)]
        why = wrapped(t("The box will bid afresh."))
        return menu(referee, t("Sealed bids lost"), items, explain=lambda _: why)
    return Calling(referee) if allocating.is_open(state) else Cover(referee)


class Calling(Listing):
    """Everyone starts by powering up. On the top row, the soft keys are for all of them."""

    referee: ClashReferee
    state: ClashState

    def __init__(self, referee: ClashReferee) -> None:
        self._people = allocating.holders(referee.state)
        choices: list[Choice] = ["reveal"]
        choices += self._people
        super().__init__(referee, choices + ["board"])
        self.help_rows = max(1, min(2, 5 - len(self._people)))
        self._ready = games.load("clash.ready").ReadyBids(referee)
        self._reveal: steps.NextStep | None = None  # for the bids as they now stand

    def title(self) -> "Label":
        turn = t("Turn {turn}", turn=self.state.duel.turn)
        return self.referee.warning() or (t("Call bids"), turn)

    def whose_turn(self) -> str:
        return t("The box has sealed its bids. Call out yours.")

    def label(self, choice: "Choice") -> "Label":
        if isinstance(choice, str):
            return t("OK: reveal") if choice == "reveal" else t("See the board")
        name, bid = choice.short_name(), as_bid(draft_of(self.referee, choice))
        if not (bid.target or bid.field):
            return name, t("powers up") if fighters.can_power_up(choice) else t("waits")
        points = in_brief(bid[:4]) + ("*" if bid.special else "")
        aimed = (
            f"{points}>{self.state.character(bid.target).short_name()}" if bid.target else points
        )
        room = COLUMNS - 2 - len(name)
        return name, aimed if len(aimed) <= room else points if len(points) <= room else "..."

    def help(self, choice: "Choice") -> list[str]:
        if isinstance(choice, str):
            return wrapped(t("The box has bid."))
        bid = as_bid(draft_of(self.referee, choice))
        rows = [t("Energy {energy}  OK: edit", energy=fighters.energy_at_hand(choice))]
        if bid.target:
            rows.insert(0, t("At {target}", target=self.state.character(bid.target).short_name()))
        return rows[: self.help_rows]

    def _in_hand(self) -> list[ClashCharacter]:
        return self._people if isinstance(self.chosen(), str) else [self.chosen()]

    def soft(self) -> "SoftKeys":
        people = self._in_hand()
        if not people:
            return ()
        labels = self._ready.labels(people)
        keys = [(label, self._filling(key)) for label, key in zip(labels, TOP_ROW)]
        if len(fighters.foes(self.state, people[0])) > 1:
            keys.append((t_in("soft key, target", "Foe"), self._next_target))
        return [key if key[0] else None for key in keys]

    def _filling(self, key: str) -> "Action":
        return lambda: self._ready.fill(self._in_hand(), key)

    def _next_target(self) -> None:
        for who in self._in_hand():
            foes = [one.handle for one in fighters.foes(self.state, who)]
            cycle(draft_of(self.referee, who), TARGET, foes, 1)

    def press(self, key: str) -> "Next":
        where = super().press(key)
        self._reveal = None
        return where

    def pick(self, choice: "Choice") -> "Next":
        referee = self.referee
        if not isinstance(choice, str):
            return Entry(referee, choice, self)
        if choice == "board":
            return Board(referee, visiting=True)
        return None if bounce.is_bounce(referee) else self._next_step().take()

    def work_ahead(self) -> bool:
        return self.chosen() == "reveal" and self._next_step().work_ahead()

    def _next_step(self) -> steps.NextStep:
        if not self._reveal:
            called = {who.handle: as_bid(draft_of(self.referee, who))[:] for who in self._people}
            self._reveal = steps.reveal(self.referee, called)
        return self._reveal

    def move_on(self) -> None:
        """To the next to call, or after the last to the reveal."""
        self.at = (self.at + 1) % (1 + len(self._people))


class Entry(Allocate):
    """One bid, point by point, in plain sight."""

    secret = False

    def __init__(self, referee: ClashReferee, who: ClashCharacter, calling: Calling) -> None:
        super().__init__(referee, who)
        self._calling = calling
        self.untouched = False  # the ready bids are on the list

    def heading(self) -> str:
        return self.who.short_name()

    def hint(self) -> str:
        return t("UP/DOWN 1  OK: done")

    def done(self) -> "Next":
        self._calling.move_on()
        return BACK
