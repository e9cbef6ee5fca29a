"""Game time and scenes, which only the GM moves on (Z22, Z25, Z27)."""

from collections.abc import Sequence

from shared_rules.core.conditions import up_again
from shared_rules.core.record import Record
from shared_rules.zip import fights, wounds
from shared_rules.zip.conditions import condition, is_up, why_down
from shared_rules.zip.fields import DAY, HOUR, ZipCharacter
from shared_rules.zip.rounds import keep_order
from shared_rules.zip.views import ZipTable

_MORNING = 8 * HOUR
_SHORTEST_NIGHT = 8 * HOUR
REST_A_NIGHT = 1  # Z22: what the box offers


def night(now: int) -> int:
    """Z22: the minutes until the next 08:00, or eight hours if that is later."""
    return max(_SHORTEST_NIGHT, (_MORNING - now) % DAY or DAY)


def advance(
    table: ZipTable,
    minutes: int,
    rest: int = 0,
    lost: Sequence[ZipCharacter] = (),
    bandaged: Sequence[ZipCharacter] = (),
    is_night: bool = False,
) -> Record:
    """Time passes. The GM has said which of the dying are lost, and which bandaged (Z20)."""
    keep_order(table)
    world = table.edit(table.state.world)
    world.minutes += minutes
    roster = table.state.roster("zip")
    for one in roster:
        if one in lost:
            wounds.kill(table, one)
        elif one in bandaged:
            table.edit(one).bandaged = True
        _recover(table, one, world.minutes, rest)
        if minutes >= _SHORTEST_NIGHT:  # Z27, Z28. A day has a night in it.
            table.reset(one, "conjured", "blessed", "cursed")
    died = tuple(one.handle for one in lost)
    return table.record(
        {
            "kind": "time",
            "minutes": minutes,
            "now": world.minutes,
            "rest": rest or None,
            "died": died or None,
            "night": is_night or None,
            "up": up_again(table, why_down, *roster),
        }
    )


def who_would_wake(
    table: ZipTable, minutes: int, rest: int = 0, lost: Sequence[ZipCharacter] = ()
) -> tuple[int, ...]:
    """Those whom `advance` would bring back up, with far less work."""
    down = [one for one in table.state.roster("zip") if not is_up(one) and one not in lost]
    for one in down:
        _recover(table, one, table.state.world.minutes + minutes, rest)
    return up_again(table, why_down, *down) or ()


def _recover(table: ZipTable, who: ZipCharacter, now: int, rest: int) -> None:
    if rest and who.damage and condition(table.latest(who)) != "dead":
        wounds.mend(table, who, rest)
    if who.asleep <= now:
        table.reset(who, "asleep")


def end_scene(table: ZipTable) -> Record:
    """Ends any fight, clears the foes away, and lapses what lasts a scene (Z17, Z27, Z28)."""
    fights.clear(table)
    for one in table.state.roster("zip"):
        if one.group:
            table.reset(one)
        else:
            table.reset(one, "blows", "blessed", "cursed")
    world = table.edit(table.state.world)
    world.scene, world.gone = world.scene + 1, ()
    return table.record({"kind": "scene", "number": world.scene})
