"""Sizes a made-up adventure's fights to the party.

A card knows only the heroes' specializations, so each is given a worth, and each foe a cost. A test
holds these figures to outlook.py, which is too much work for the Pico to try on every line-up.
"""

from shared_rules.zip.events import Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    Foes = tuple[tuple[str, int], ...]

_WORTH = {
    "warrior": 18,
    "thief": 8,
    "ranger": 10,
    "wizard": 8,
    "cleric": 8,
    "cop": 13,
    "corporate": 8,
    "mercenary": 16,
    "criminal": 11,
    "hacker": 8,
    "medic": 4,
    "unarmed_fighter": 7,
    "none": 4,
}
_OWN_WORTH = 2  # the table's own specializations start with no weapon
_COST = {
    "goblin": 6,
    "drone": 6,
    "skeleton": 7,
    "shaman": 7,
    "zombie": 9,
    "goon": 9,
    "punk": 9,
    "wolf": 11,
    "witch": 11,
    "robot": 11,
    "hound": 11,
    "ogre": 19,
    "hitman": 19,
    "guard": 20,
    "cyborg": 51,
    "dragon": 61,
}
_MOST_HELPERS = 4  # more would make a long fight


def sentries(party: tuple[str, ...], kind: str) -> "Foes":
    """A small fight, which leaves the party fit for the showdown. Empty if one is too many."""
    count = min(_worth(party) // (2 * _COST[kind]), _MOST_HELPERS)
    return ((kind, count),) if count else ()


def showdown_foes(party: tuple[str, ...], setting: Setting, boss: str, helper: str) -> "Foes":
    """The boss comes first, or stays out if too strong. There is always someone to fight."""
    left = _worth(party) - _COST[boss]
    count = min((left if left >= 0 else _worth(party)) // _COST[helper], _MOST_HELPERS)
    if left < 0:
        return (
            ((helper, count),) if count else (("goblin" if setting == "fantasy" else "drone", 1),)
        )
    if boss == helper:
        return ((boss, 1 + count),)
    return ((boss, 1), (helper, count)) if count else ((boss, 1),)


def _worth(party: tuple[str, ...]) -> int:
    return sum([_WORTH.get(one, _OWN_WORTH) for one in party])
