"""The card in hand. Its soft keys do what it calls for, and OK has the rest."""

from typing import Any

from shared_rules.text import t, t_in
from shared_rules.zip import fights
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.rounds import has_two_sides, standing
from shared_rules.zip.story import progress
from shared_rules.zip.story.progress import FOES_CAME, FOUND, ROLLED
from zipbox_device.runtime import games
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import justified
from zipbox_device.ui.lists import Pick, menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Ask, Pages
from zipbox_device.ui.screen import HOME, TOP_ROW, Screen
from zipbox_device.zip.rows import roster_row
from zipbox_device.zip.story import memory
from zipbox_device.zip.story.book import Book
from zipbox_device.zip.story.chance import new_seed
from zipbox_device.zip.story.outcome import Ended, Outcome
from zipbox_device.zip.story.pages import all_pages, one_row, rows_of, text_pages
from zipbox_device.zip.surprises import with_first
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule
    from shared_rules.zip.story.cards import Card
    from zipbox_device.ui.lists import Item, SoftKeys
    from zipbox_device.ui.playing import Show
    from zipbox_device.ui.screen import Next
    from zipbox_device.zip.story.pages import Page


def resume(referee: ZipReferee) -> Screen:
    book = Book(referee, referee.state.world.adventure)
    return CardScreen(referee, book, *book.in_hand())


def begin(referee: ZipReferee, adventure: "tuple[Any, ...]") -> "Next":
    book = Book(referee, adventure)
    title, card = book.title(), book.card(0, 0)
    return play(
        referee,
        lambda table: progress.begin(table, adventure, title, card),
        lambda *_: CardScreen(referee, book, 0, card),
    )


class CardScreen(Screen):
    is_result = True  # BACK from a card is always home

    def __init__(
        self,
        referee: ZipReferee,
        book: Book,
        number: int,
        card: "Card",
        text: "list[Page] | None" = None,
    ) -> None:
        super().__init__(referee)
        memory.for_cards(referee)
        self._book, self._number, self._card = book, number, card
        self._done: int = self.state.world.card[1]
        self._is_last = number + 1 == book.length
        self._text = text or text_pages(card)  # handed on as the card is played, being slow to wrap
        self._pages, self._at = all_pages(self.state, card, self._text)
        self._worked_ahead = False
        self._next_card: Card | None = None
        place, at = referee.memory.pop("page", (None, 0))
        if place == self._place():  # the GM wandered off from this page, and is back
            self._at = at

    def frame(self) -> Frame:
        heading, rows, _ = self._pages[self._at]
        place = f"{self._at + 1}/{len(self._pages)}"
        if not self._at and len(self._pages) > 1:
            place += " DOWN"
        labels = [key[0] if key else "" for key in self._soft()]
        return Frame([justified(heading, place)] + rows, labels, bar=0)

    def press(self, key: str) -> "Next":
        if key in TOP_ROW:
            soft_key = self._soft()[TOP_ROW.index(key)]
            return soft_key[1]() if soft_key else None
        if key == "ok":
            return self._menu()
        if key == "back":
            self.referee.memory["page"] = (self._place(), self._at)
            return HOME
        self._at = (self._at + (1 if key == "down" else -1)) % len(self._pages)
        return None

    def speech(self) -> str:
        return "" if self._done else self._card.title + ". " + self._card.aloud

    def work_ahead(self) -> bool:
        """Gets ready for Foes, Fight and Next while the GM reads."""
        if self._worked_ahead:
            return False
        self._worked_ahead = True
        state, after = self.state, self._number + 1
        if self._awaits_foes():
            self.referee.to_preload.append("zip.story.foes")
        elif not state.fight.round and has_two_sides(standing(state)):
            games.load("zip.fight_start").size_up(self.referee)
        if self._book.made_up and not self._is_last:
            self._next_card = self._book.card(after, progress.draws(state.world, after))
        return True

    def _awaits_foes(self) -> bool:
        return bool(self._card.foes) and not self._done & FOES_CAME

    def _place(self) -> "tuple[Any, ...]":
        return self._book.adventure, self.state.world.card, len(self._pages)

    def _soft(self) -> "SoftKeys":
        card, done, which = self._card, self._done, self._next_test()
        test = find = foes = None
        if which >= 0:
            who = progress.suited(self.state, card.tests[which])
            test = t_in("soft key", "Test"), lambda: self._roll(which, who)
        if card.find and not done & FOUND:
            find = t_in("soft key", "Find"), self._give_find
        if self._awaits_foes():
            foes = t_in("soft key", "Foes"), self._bring_on_foes
        elif has_two_sides(standing(self.state)):
            foes = t_in("soft key", "Fight"), self._fight
        onward = t_in("soft key", "End") if self._is_last else t_in("soft key", "Next")
        return test, find, foes, (onward, lambda: self._go_on(False))

    def _next_test(self) -> int:
        """The one on this page, or else the first that is not rolled yet. -1 if there is none."""
        tests = range(len(self._card.tests))
        here = [which for which in tests if self._pages[self._at][2] == ROLLED << which]
        return (here + [which for which in tests if not self._done & ROLLED << which] + [-1])[0]

    def _again(self, *_: object) -> Screen:
        return CardScreen(self.referee, self._book, self._number, self._card, self._text)

    def _roll(self, which: int, who: ZipCharacter | None) -> "Next":
        referee, check = self.referee, self._card.tests[which]
        return play(
            referee,
            lambda table: progress.roll_check(table, check, which, referee.advantages, who),
            lambda _, record: Outcome(referee, record, self._again),
        )

    def _give_find(self) -> "Next":
        where: Next = games.load("zip.story.things").give(self.referee, self._card.find, FOUND)
        return where

    def _bring_on_foes(self) -> "Next":
        where: Next = games.load("zip.story.foes").bring_on(self.referee, self._card, self._again)
        return where

    def _fight(self) -> "Next":
        if self.state.fight.round:
            return HOME
        starters: Screen = games.load("zip.fight_start").who_starts(self.referee)
        starters.is_result = True  # which closes the card, so that the fight can have its memory
        memory.for_a_fight(self.referee)
        return starters

    def _menu(self) -> Screen:
        referee, book, which = self.referee, self._book, self._next_test()

        def latch() -> Screen:
            games.top_row(referee, "adv")
            return self

        def roll_for() -> Screen:
            able = standing(self.state)
            return Pick(
                referee, t("Who rolls?"), able, roster_row, lambda who: self._roll(which, who)
            )

        def stakes() -> Screen:
            check = self._card.tests[which]
            success = t("Success: {outcome}", outcome=check.success)
            failure = t("Failure: {outcome}", outcome=check.failure)
            return Pages(referee, t("What it brings"), rows_of(success, failure))

        items: list[Item] = []
        if which >= 0:
            items.append(
                ((t("ADV on the test"), t("yes") if referee.advantages else t("no")), latch)
            )
            items.append((t("What it brings"), stakes))
            if standing(self.state):
                items.append((t("Roll it for..."), roll_for))
        if book.made_up:
            items.append((t("Draw another"), self._draw_another))
        items += [(t("Go to a card"), self._contents), (t("End the adventure"), self._end)]
        soft = with_first(referee, t_in("soft key", "Skip"), lambda: self._go_on(True))
        title = t("Card {number} of {cards}", number=self._number + 1, cards=book.length)
        return menu(referee, title, items, soft)

    def _contents(self) -> Screen:
        titles: dict[int, str] = {}  # each costs a whole card, and is asked for at each frame

        def label(number: int) -> str:
            if number not in titles:
                card = self._book.card(number, progress.draws(self.state.world, number))
                titles[number] = one_row(f"{number + 1} {card.title}")
            return titles[number]

        def pick(number: int) -> "Next":
            return self if number == self._number else self._turn_to(number, False)

        numbers = range(self._book.length)
        return Pick(self.referee, t("Go to a card"), list(numbers), label, pick, self._number)

    def _go_on(self, skipping: bool) -> "Next":
        if self._is_last:
            return self._end()
        return self._turn_to(self._number + 1, skipping)

    def _draw_another(self) -> "Next":
        """The first card holds the plot, so until the story has gone on, that is drawn again."""
        world = self.state.world
        if progress.has_gone_on(world):
            return self._turn_to(self._number, True, 1)
        return begin(self.referee, (new_seed(self.referee),) + world.adventure[1:])

    def _turn_to(self, number: int, unwanted: bool, more_draws: int = 0) -> "Next":
        draw = progress.draws(self.state.world, number) + more_draws
        is_next = number == self._number + 1
        card = (is_next and self._next_card) or self._book.card(number, draw)
        return self._leave(
            lambda table: progress.turn_to(table, number, draw, card, unwanted),
            lambda *_: CardScreen(self.referee, self._book, number, card),
        )

    def _end(self) -> "Next":
        title = self._book.title()  # "" if its file has gone
        finished = self._is_last and bool(title)
        return self._leave(lambda table: progress.end(table, title, finished), Ended)

    def _leave(self, rule: "Rule", show: "Show") -> "Next":
        """A fight that is on is ended by its own record first, which the recap needs."""
        referee = self.referee

        def go_on(*_: object) -> "Next":
            return play(referee, rule, show)

        if not self.state.fight.round:
            return go_on()
        return Ask(
            referee, t("A fight is on."), t("stop it"), lambda: play(referee, fights.end, go_on)
        )
