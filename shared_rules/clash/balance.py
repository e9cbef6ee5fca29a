"""What makes a fair fight, and what spoils one. These are offers of ours, not rules."""

from collections.abc import Sequence

from shared_rules.clash import fighters, sheets
from shared_rules.clash.creation import PRESETS, TIRED
from shared_rules.clash.declaring import unused_augments
from shared_rules.clash.events import Role
from shared_rules.clash.fair_powers import FAIR_POWERS
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.sheets import HIGHEST, STATS
from shared_rules.clash.views import ClashState

_MEASURED = 4  # the biggest party in the table
_NO_PARTY = 7  # fair for one preset Warrior, if there is nobody yet
_TIRED_WORTH = 40  # hundredths of a Power, so that it can be scaled up for a stronger hero
_TOO_MUCH_POWER = 9
_TOO_BIG_A_BLOW = 18  # Power and one augment, on turn 2


def villain_powers(state: ClashState) -> tuple[int, int, int]:
    """Easy, fair and hard, for one villain against all the heroes who are up. One may be TIRED."""
    fair = fair_power(state)
    return fair * 3 // 4, fair, min(HIGHEST, fair + max(1, (fair + 2) // 3))


def fair_power(state: ClashState) -> int:
    """That of the presets who are most like the party, scaled by what the party has left."""
    heroes = [one for one in state.roster("clash") if not (one.npc or fighters.out_by(one))]
    if not heroes:
        return _NO_PARTY
    alike = sorted([_nearest_preset(one) for one in heroes])[:_MEASURED]
    fresh, spent = [_TIRED_WORTH if one == TIRED else 100 * one for one in _measured(alike)]
    presets = [_preset(at) for at in alike]
    hundredths = spent * sum(map(_strength, heroes)) // sum(map(_strength, presets))
    hundredths += (fresh - spent) * sum(map(_boosts, heroes)) // sum(map(_boosts, presets))
    return min(HIGHEST, (hundredths + 50) // 100)


def breaks_the_game(role: Role, stats: Sequence[int]) -> bool:
    """Whether a new hero like this would outmatch every preset Warrior."""
    brave, compassion, power, inventiveness = stats
    blow = power + max(brave, compassion, inventiveness)
    return blow >= _TOO_BIG_A_BLOW or (role == "warrior" and power >= _TOO_MUCH_POWER)


def _measured(presets: list[int]) -> list[int]:
    """The fair Powers for that party, fresh and spent."""
    key = " " + "".join([str(at) for at in presets]) + "="
    start = FAIR_POWERS.index(key) + len(key)
    entry = FAIR_POWERS[start : start + len("99,99")].split()[0]
    return [int(power) for power in entry.split(",")]


def _preset(at: int) -> ClashCharacter:
    who = ClashCharacter(0)
    _, who.role, stats, _ = PRESETS[at]
    who.brave, who.compassion, who.power, who.inventiveness = stats
    return who


def _nearest_preset(who: ClashCharacter) -> int:
    def distance(at: int) -> int:
        return sum([abs(getattr(who, stat) - n) for stat, n in zip(STATS, PRESETS[at][2])])

    return min([at for at, preset in enumerate(PRESETS) if preset[1] == who.role], key=distance)


def _strength(who: ClashCharacter) -> int:
    """Half is the Energy that they have left, and half the Power that they have to draw it with."""
    return fighters.room(who) + sheets.energy_for(who.role, fighters.current(who, "power"))


def _boosts(who: ClashCharacter) -> int:
    augments = [fighters.current(who, stat) for stat in unused_augments(who)]
    return sum(augments) + fighters.assist_left(who)
