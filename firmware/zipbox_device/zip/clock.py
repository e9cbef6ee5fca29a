"""Moving game time on. The box asks about the dying first (Z20), then about rest (Z22)."""

from collections.abc import Sequence
from typing import Any

from shared_rules.core.table import Table
from shared_rules.text import phrase_in, t, translate
from shared_rules.text.words import listed
from shared_rules.text.zip.terms import game_time
from shared_rules.zip import clock
from shared_rules.zip.conditions import condition
from shared_rules.zip.fields import DAY, HOUR, ZipCharacter
from shared_rules.zip.limits import MOST_AT_ONCE
from shared_rules.zip.views import ZipState
from zipbox_device.ui.layout import clipped, wrapped
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Number
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from shared_rules.text import Phrase
    from zipbox_device.ui.lists import Label
    from zipbox_device.ui.screen import Next

    Fate = Literal["hangs_on", "dies", "bandaged"]

_NEXT_FATE: "dict[Fate, Fate]" = {"hangs_on": "dies", "dies": "bandaged", "bandaged": "hangs_on"}
_FATES: "dict[Fate, Phrase]" = {
    "hangs_on": phrase_in("fate", "hangs on"),
    "dies": phrase_in("fate", "dies"),
    "bandaged": phrase_in("fate", "bandaged"),
}


def pass_time(referee: ZipReferee) -> Screen:
    now = referee.state.world.minutes
    night = (t("A night"), clock.night(now))

    def label(span: tuple[str, int]) -> "Label":
        name, minutes = span
        return name, game_time(now + minutes, True)

    def pick(span: tuple[str, int]) -> "Next":
        _, minutes = span
        return _ask_about_dying(referee, minutes, span is night)

    def explain(span: tuple[str, int]) -> list[str]:
        _, minutes = span
        woken = _woken(referee.state, minutes)
        return clipped(wrapped(woken), 2)

    spans = ((t("10 minutes"), 10), (t("An hour"), HOUR), night, (t("A day"), DAY))
    title = t("It is {time}", time=game_time(now, True))
    return Pick(referee, title, spans, label, pick, explain=explain)


def _woken(state: ZipState, minutes: int, rest: int = 0, lost: Sequence[ZipCharacter] = ()) -> str:
    table: Any = Table(state, str, str)
    handles = clock.who_would_wake(table, minutes, rest, lost)
    if not handles:
        return ""
    return t("Wakes {who}", who=listed([state.character(one).short_name() for one in handles]))


def _ask_about_dying(referee: ZipReferee, minutes: int, is_night: bool) -> "Next":
    roster = referee.state.roster("zip")
    dying = [one for one in roster if condition(one) == "dying"]
    fates: dict[int, Fate] = {one.handle: "hangs_on" for one in dying}

    def with_fate(fate: "Fate") -> list[ZipCharacter]:
        return [one for one in dying if fates[one.handle] == fate]

    def advance(rest: int) -> "Next":
        lost, bandaged = with_fate("dies"), with_fate("bandaged")
        return play(
            referee,
            lambda table: clock.advance(table, minutes, rest, lost, bandaged, is_night),
            Result,
        )

    def go_on() -> "Next":
        hurt = any(one.damage and condition(one) != "dead" for one in roster)
        if minutes > HOUR and hurt:
            return Number(
                referee,
                t("Rest heals everyone"),
                clock.REST_A_NIGHT,
                (0, MOST_AT_ONCE),
                advance,
                lambda rest: _woken(referee.state, minutes, rest, with_fate("dies")),
            )
        return advance(0)

    def label(who: ZipCharacter | None) -> "Label":
        return (
            (who.short_name(), translate(_FATES[fates[who.handle]]))
            if who
            else t("Let the time pass")
        )

    def pick(who: ZipCharacter | None) -> "Next":
        if not who:
            return go_on()
        fates[who.handle] = _NEXT_FATE[fates[who.handle]]
        return None

    if not dying:
        return go_on()
    choices: list[ZipCharacter | None] = [None]
    help_rows = wrapped(t("OK on a name changes their fate"))
    return Pick(
        referee, t("Who is dying"), choices + dying, label, pick, explain=lambda _: help_rows
    )
