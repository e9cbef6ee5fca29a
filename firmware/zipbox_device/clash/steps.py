"""The reveal and what follows from it, one step to a screen."""

from shared_rules.clash import allocating, fighters, resolution
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.views import ClashState
from shared_rules.core.record import Record
from shared_rules.core.subjects import backwards
from shared_rules.core.table import Impossible, Table, given
from shared_rules.text import t
from shared_rules.text.words import Names
from zipbox_device.clash import memory, pages, vault
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.cues import Cue, Seat
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.playing import play
from zipbox_device.ui.screen import HOME, THROUGH, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.clash.allocating import Secrets
    from shared_rules.core.table import Rule
    from zipbox_device.clash.pages import Page
    from zipbox_device.ui.screen import Next

_TEXT_ROWS = 6  # under a headline of single height


class NextStep:
    """A step that needs no coins and no choice, so it can be worked out before OK is pressed."""

    def __init__(self, referee: ClashReferee, rule: "Rule") -> None:
        self._referee, self._rule = referee, rule
        self._steps: Steps | None = None
        self._made_at = (-1, "")

    def work_ahead(self) -> bool:
        referee = self._referee
        if self._made_at == referee.now():
            return False
        self._made_at, self._steps = referee.now(), None
        try:
            steps = _ahead(referee, self._rule)
        except Impossible:  # the press will say why
            return False
        if _is_quiet(steps.record):
            # The end of the turn follows from the reveal, which is not yet to be in the state.
            changes = steps.record.changes
            back = backwards(changes)
            try:
                referee.state.apply(changes)
                steps.end = _quiet_end(referee)
            finally:
                referee.state.apply(back)
        (steps.end or steps).has_page(0)
        self._steps = steps
        return True

    def take(self) -> "Next":
        steps = self._steps
        if not steps or self._made_at != self._referee.now():
            return play(self._referee, self._rule, show)
        return _commit(steps)


def reveal(referee: ClashReferee, called: "Secrets | None" = None) -> NextStep:
    return NextStep(referee, lambda table: allocating.reveal(table, vault.secrets(referee), called))


def go_on(referee: ClashReferee) -> "Next":
    """Takes the next step of a revealed turn. Where the table must speak, that is home."""
    state = referee.state
    if not state.duel.revealed:
        return HOME
    who = resolution.dodger(state)
    if not who:
        return play(referee, resolution.resolve, show)
    if not memory.box_plays(state):
        return HOME
    answer: Next = games.load("clash.opponent").answer(referee, who, go_on)
    return answer


def show(referee: ClashReferee, record: Record) -> "Next":
    return _open(Steps(referee, record))


def _ahead(referee: ClashReferee, rule: "Rule", seats: list[Seat] | None = None) -> "Steps":
    return Steps(referee, rule(Table(referee.state, given(""), str)), seats)


def _commit(steps: "Steps") -> "Next":
    return play(steps.referee, lambda _: steps.record, lambda *_: _open(steps))


def _is_quiet(record: Record) -> bool:
    """Whether it reveals a turn with no attack."""
    return record.kind == "reveal" and "attack" not in [field for _, field, _, _ in record.changes]


def _quiet_end(referee: ClashReferee) -> "Steps":
    return _ahead(referee, resolution.resolve, _seats(referee.state))


def _open(steps: "Steps") -> "Next":
    """A turn with no attack goes straight on to its end, and is told on one page."""
    referee = steps.referee
    if _is_quiet(steps.record):
        return _commit(steps.end or _quiet_end(referee))
    memory.for_steps(referee)
    return steps if steps.has_page(0) else HOME


class Steps(Screen):
    """A record, page by page. `seats` are what each did in a turn with no attack.

    OK always goes to the next page, so a turn takes the same presses in every language.
    DOWN shows more of a page that is too long for the display.
    """

    is_result = True
    referee: ClashReferee
    state: ClashState
    end: "Steps | None" = None  # of a turn with no attack, if it was worked out ahead

    def __init__(
        self, referee: ClashReferee, record: Record, seats: list[Seat] | None = None
    ) -> None:
        super().__init__(referee)
        self.record, self._seats = record, seats
        names = {one.handle: one.short_name() for one in self.state.present("clash")}
        self._names = Names(names, short=True)
        self._coming = pages.pages_of(record, self._names, on_one=bool(seats))
        self._pages: list[Page] = []
        self._at = self._furthest = self._first_row = 0
        self._next: NextStep | None = None
        self._looked_ahead = False

    def has_page(self, page: int) -> bool:
        """Puts it into words, if it is the next."""
        if page == len(self._pages):
            for following in self._coming:
                self._pages.append(following)
                break
        return page < len(self._pages)

    def work_ahead(self) -> bool:
        if self.has_page(self._at + 1):
            return False
        if not self._looked_ahead and self.state.duel.revealed:
            self._looked_ahead = True
            who = resolution.dodger(self.state)
            if not who:
                self._next = NextStep(self.referee, resolution.resolve)
            elif not who.temper:
                games.home(self.referee).frame()  # the question to them, unseen, to load its words
        return bool(self._next and self._next.work_ahead())

    def frame(self) -> Frame:
        _, headline, rows = self._pages[self._at]
        if len(rows) > _TEXT_ROWS:
            shown = rows[self._first_row : self._first_row + _TEXT_ROWS]
            return Frame([headline] + shown, t("DOWN: more   OK: next"), bar=0)
        foot = t("OK: next   UP: before") if self._at else t("OK: next   BACK: undo")
        if len(rows) == _TEXT_ROWS:
            return Frame([headline] + rows, foot, bar=0)
        return Frame([headline, ""] + rows, foot, big=0)

    def speech(self) -> str:
        if pages.is_a_table(self.record):
            return pages.table_aloud(self.record, self._names, self._at)
        _, _, rows = self._pages[self._at]
        return " ".join(rows)

    def cue(self) -> Cue | None:
        code, _, _ = self._pages[self._at]
        if self._seats or code == "allocation" or code == "all_quiet":
            seats = self._seats or _seats(self.state)
            return ("seats", seats) if self._furthest else ("revealed", seats)
        if code in ("attack", "wasted", "stalled", "draw", "standoff", "ended"):
            return None
        return code, None

    def press(self, key: str) -> "Next":
        if key == "ok" and not self.has_page(self._at + 1):
            return self._next.take() if self._next else go_on(self.referee)
        if key == "ok" or key == "up":
            self._at, self._first_row = max(0, self._at + (1 if key == "ok" else -1)), 0
            if self._at > self._furthest:
                self._furthest, self.referee.has_news = self._at, True
        elif key == "down":
            _, _, rows = self._pages[self._at]
            following = self._first_row + _TEXT_ROWS
            self._first_row = following if following < len(rows) else 0
        return THROUGH if key == "back" else None


def _seats(state: ClashState) -> list[Seat]:
    seats: list[Seat] = [""] * fighters.MOST_FIGHTERS
    for one in fighters.standing(state):
        seats[one.seat - 1] = _deed(one)
    return seats


def _deed(who: ClashCharacter) -> Seat:
    if who.attack:
        return "both" if who.rising else "attack"
    return "field" if who.rising else "idle"
