"""New heroes and villains (C1, C3). The presets are offers of ours, not rules."""

from collections.abc import Sequence
from typing import Literal

from shared_rules.clash import sheets
from shared_rules.clash.events import Preset, Role, Stat, StoredSpecial, Temper
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.sheets import HIGHEST, LOWEST, MOST_SPECIALS, SPECIAL_POINTS, STATS
from shared_rules.clash.views import ClashTable
from shared_rules.core import names
from shared_rules.core.record import Record

# C3: every way to split 2 points among Damage, Speed and Penetration. The first of each is a code,
# for which the screens put in a name in the table's language.
_COMET = ("comet", 2, 0, 0)
_FLICKER = ("flicker", 0, 2, 0)
_NEEDLE = ("needle", 0, 0, 2)
_WHIPLASH = ("whiplash", 1, 1, 0)
_AUGER = ("auger", 1, 0, 1)
_DART = ("dart", 0, 1, 1)
SPECIALS = (_COMET, _FLICKER, _NEEDLE, _WHIPLASH, _AUGER, _DART)

# Lopsided Warriors fell each other on turn 2, so none of these is. Each Warrior is favoured
# against another, with the box playing both.
PRESETS: tuple[Preset, ...] = (
    ("striker", "warrior", (6, 2, 6, 6), (_COMET,)),
    ("guardian", "warrior", (5, 7, 5, 3), (_WHIPLASH, _AUGER)),
    ("titan", "warrior", (7, 4, 7, 2), (_NEEDLE,)),
    ("trickster", "warrior", (3, 4, 6, 7), (_FLICKER, _WHIPLASH)),
    ("tinker", "support", (4, 5, 3, 8), (_DART,)),
    ("friend", "support", (5, 8, 2, 5), ()),
)

TIRED = 0  # in place of a villain's Power: Power 1, with only one augment left this session
_VILLAIN_STAT = 4


def add_character(
    table: ClashTable,
    name: str,
    role: Role,
    stats: Sequence[int],
    specials: tuple[StoredSpecial, ...] = (),
    npc: bool = False,
    temper: Temper | Literal[""] = "",
    augmented: tuple[Stat, ...] = (),
) -> Record:
    names.must_be_free(table, name)
    new = table.add("clash")
    new.name, new.role, new.specials, new.npc = name, role, specials, npc
    new.brave, new.compassion, new.power, new.inventiveness = stats
    new.temper, new.augmented = temper, augmented
    _check_stats(table, new)
    _check_specials(table, new)
    return table.record({"kind": "create"})


def add_villain(
    table: ClashTable, name: str, power: int, temper: Temper | Literal[""] = ""
) -> Record:
    """Three augments of 4 would fell a spent hero by themselves, so the weakest have less."""
    augmented: tuple[Stat, ...] = ()
    if power == TIRED:
        power, augmented = LOWEST, ("brave", "compassion")
    other = min(_VILLAIN_STAT, power)
    stats = (other, other, power, other)
    return add_character(table, name, "warrior", stats, (), True, temper, augmented)


def _check_stats(table: ClashTable, new: ClashCharacter) -> None:
    """C1: a hero shares 20 points, none starts below 1, and the GM's can have up to 99."""
    cap = table.state.world.stat_cap
    for stat in STATS:
        if not LOWEST <= getattr(new, stat) <= HIGHEST:
            table.refuse("stat_range", stat, getattr(new, stat))
    if new.npc:
        return
    if sheets.total(new) != sheets.POINTS:
        table.refuse("points_total", sheets.total(new))
    elif max([getattr(new, stat) for stat in STATS]) > cap:  # the table's own option
        table.refuse("stat_capped", cap)


def _check_specials(table: ClashTable, new: ClashCharacter) -> None:
    """C3: two named special attacks at most, each with 2 points."""
    if len(new.specials) > MOST_SPECIALS:
        table.refuse("many_specials")
    for name, damage, speed, penetration in new.specials:
        if not name:
            table.refuse("special_unnamed")
        if min(damage, speed, penetration) < 0 or damage + speed + penetration != SPECIAL_POINTS:
            table.refuse("special_points", name)
