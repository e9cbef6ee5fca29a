"""Everything that the box knows, as subjects with fields. Only records change it."""

from shared_rules import games
from shared_rules.core.subjects import (
    FIRST_CHARACTER,
    MOST_CHARACTERS,
    WORLD,
    Character,
    Subject,
    World,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.subjects import Change


class State:
    """Each game's fight is an attribute too, under the name that the game gives."""

    def __init__(self) -> None:
        self.world = World(WORLD)
        self.fights: list[Subject] = []
        for game in games.ALL:
            if game.fight:
                self.fights.append(game.fight(game.fight_handle))
                setattr(self, game.fight_name, self.fights[-1])
        self.places = [empty_place(FIRST_CHARACTER + at) for at in range(MOST_CHARACTERS)]
        self.subjects: dict[int, Subject] = {WORLD: self.world}
        for group in (self.fights, self.places):
            self.subjects.update([(one.handle, one) for one in group])
        self.regroup()

    def apply(self, changes: "list[Change]") -> None:
        subjects, moved = self.subjects, False
        for handle, field, _, new in changes:
            setattr(subjects[handle], field, new)
            moved = moved or field in ("id", "npc", "put_away")
        if moved:
            self.regroup()

    def regroup(self) -> None:
        """After someone has come or gone: gives each place the class of its game."""
        present: dict[str, list[Character]] = {game.name: [] for game in games.ALL}
        kinds = {game.name: game.character for game in games.ALL}
        for place in self.places:
            name = place.game
            if type(place) is not kinds[name]:
                old, place = place, kinds[name](place.handle)
                for field, value in old.__dict__.items():
                    if value != getattr(place, field, value):
                        setattr(place, field, value)
                self.places[place.handle - FIRST_CHARACTER] = self.subjects[place.handle] = place
            if place.id and not place.put_away:
                present[name].append(place)
        self._present = present
        self._rosters: dict[str, list[Character]] = {}

    def character(self, handle: int) -> Character:
        return self.places[handle - FIRST_CHARACTER]

    def present(self, game: str) -> list[Character]:
        """The characters of one game who are in play, by handle. The list is not to be changed."""
        return self._present[game]

    def roster(self, game: str) -> list[Character]:
        """The characters of one game: the heroes, then the GM's."""
        if game not in self._rosters:
            heroes: list[Character] = []
            theirs: list[Character] = []
            for one in self._present[game]:
                (theirs if one.npc else heroes).append(one)
            self._rosters[game] = heroes + theirs
        return self._rosters[game][:]

    def as_changes(self) -> "list[Change]":
        """What turns a new state into this one. Two states are equal if these are."""
        changes = []
        for handle in sorted(self.subjects):
            changes.extend(self.subjects[handle].changes_from_new())
        return changes


def empty_place(handle: int) -> Character:
    return games.ALL[0].character(handle)
