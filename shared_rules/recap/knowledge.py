"""What the table knows of people at one moment. meetings.py works it out."""

from shared_rules.core.subjects import Character
from shared_rules.recap.views import Person


class Knowledge:
    def __init__(self) -> None:
        self.known: dict[str, tuple[str, ...]] = {}  # by id, the names that the table has heard
        self.seen: dict[str, Character] = {}  # by id, as the table last saw them
        # Who shared their name with whom in this session, on the box or in one fight.
        self.namesakes: dict[Person, set[Person]] = {}

    def knows(self, identity: str, name: str) -> bool:
        return name in self.known.get(identity, ())

    def name_for_players(self, person: Person) -> str:
        """The name that the table knows them by. "" for a stranger."""
        if self.knows(*person):
            return person[1]
        seen = self.seen.get(person[0])
        return seen.name if seen else ""

    def is_foe(self, person: Person | None) -> bool:
        """Whether they were the GM's when the table last saw them. A stranger always is."""
        if not person:
            return True
        seen = self.seen.get(person[0])
        return seen.npc if seen else not self.knows(*person)
