"""Where an adventure's cards come from: the generator, the content, or the GM's own file."""

from typing import Any

from shared_rules.text import t, t_in
from shared_rules.text.content import Rows
from shared_rules.zip.story.cards import Card, from_stored
from shared_rules.zip.story.progress import STARTER, draws
from zipbox_device.runtime import games
from zipbox_device.zip.story.chance import is_made_up
from zipbox_device.zip.views import ZipReferee

_GENERATOR = "shared_rules.zip.story.making"


class Book:
    """It reads a card at a time, afresh, since the language or the file may have changed."""

    def __init__(self, referee: ZipReferee, adventure: "tuple[Any, ...]") -> None:
        self._referee = referee
        self.adventure = adventure
        self.made_up = is_made_up(adventure)
        if self.made_up:
            self.length: int = games.load(_GENERATOR).length(*adventure)
        elif adventure[0] == STARTER:
            self.length = len(self._starter()) - 1
        else:
            self.length = self._heading()[2]

    def title(self) -> str:
        if self.made_up:
            title: str = games.load(_GENERATOR).title(*self.adventure[:2])
        else:
            title = self._starter()[0] if self.adventure[0] == STARTER else self._heading()[0]
        return title

    def card(self, number: int, draw: int) -> Card:
        if self.made_up:
            card: Card = games.load(_GENERATOR).card(*self.adventure + (number, draw))
            return card
        stored = (
            self._starter()[number + 1] if self.adventure[0] == STARTER else self._own(number + 1)
        )
        if stored:
            return from_stored(stored)
        why = t(
            "This card is damaged, or its adventure was taken off the box. A sync brings it back."
        )
        return Card(t_in("content", "No card"), "", why, (), (), "")

    def in_hand(self) -> tuple[int, Card]:
        """The open adventure's card, with its number. Its file may have grown shorter."""
        world = self._referee.state.world
        number = min(world.card[0], self.length - 1)
        return number, self.card(number, draws(world, number))

    def _starter(self) -> Rows:
        return Rows("starter." + self.adventure[1])

    def _heading(self) -> "tuple[Any, ...]":
        return self._own(0) or ("", "", 1)

    def _own(self, number: int) -> "Any":
        shelf = games.load("storage.shelf").Shelf(self._referee.hardware.files)
        return shelf.value(self.adventure[0], number)
