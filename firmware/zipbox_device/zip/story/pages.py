"""A card, laid out as pages: what to read aloud, what the GM knows, its tests, foes and find."""

from shared_rules.text import t
from shared_rules.zip.rounds import has_two_sides, standing
from shared_rules.zip.story.cards import Card
from shared_rules.zip.story.progress import FOES_CAME, FOUND, PASSED, ROLLED, suited
from shared_rules.zip.views import ZipState
from zipbox_device.runtime import games
from zipbox_device.ui.frame import COLUMNS
from zipbox_device.ui.layout import wrapped
from zipbox_device.zip.rolling import LEVEL_KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    Page = tuple[str, list[str], int]  # a heading, rows, and the marks of what it has to do

_ROWS = 6


def text_pages(card: Card) -> "list[Page]":
    """The first pages, which play does not change."""
    title = "[" + card.title + "]"
    aloud = _paged(t("Read aloud"), 0, card.aloud and title, card.aloud)
    return aloud + _paged(t("GM only"), 0, "" if card.aloud else title, card.secret)


def all_pages(state: ZipState, card: Card, text: "list[Page]") -> "tuple[list[Page], int]":
    """Also where to open it: at the top, or once play on it has begun, at the next thing to do."""
    pages, done = list(text), state.world.card[1]
    to_do: list[int] = []  # pages, the most pressing first

    def add(heading: str, marks: int, *paragraphs: str) -> None:
        pages.extend(_paged(heading, marks, *paragraphs))

    for which, check in enumerate(card.tests):
        rolled, about = ROLLED << which, "[" + check.about + "]"
        if done & rolled:
            passed = done & PASSED << which
            heading = t("Success") if passed else t("Failure")
            add(heading, rolled, about, check.success if passed else check.failure)
        else:
            who = suited(state, check)
            roller = t("{who} has ADV.", who=who.short_name()) if who else ""
            heading = t("Test: {level}", level=LEVEL_KEYS[check.level])
            add(heading, rolled, about, roller, t("If they try it, press Test."))
    if card.foes:
        name = games.load("shared_rules.text.zip.foes").foe_name
        foes = [f"{name(kind)} x{count}" for kind, count in card.foes]
        if not done & FOES_CAME:
            foes.append(t("If they show up, press Foes."))
        elif has_two_sides(standing(state)):
            foes.append(t("They are here. To begin, press Fight."))
            to_do.append(len(pages))
        add(t("Foes"), FOES_CAME, *foes)
    if card.find:
        hint = t("A hero has it.") if done & FOUND else t("If they find it, press Find.")
        add(t("To find"), FOUND, card.find, hint)
    if not done:
        return pages, 0
    # Tests are often choices, so the story goes on from the last thing that was done.
    last = max([-1] + [at for at, page in enumerate(pages) if page[2] & done])
    to_do += [at for at, page in enumerate(pages) if at > last and page[2]]
    if not to_do:
        to_do.append(len(pages))
        add(t("Played"), 0, t("Go on when the table is ready."))
    return pages, to_do[0]


def _paged(heading: str, marks: int, *paragraphs: str) -> "list[Page]":
    rows = rows_of(*paragraphs)
    return [(heading, rows[at : at + _ROWS], marks) for at in range(0, len(rows), _ROWS)]


def rows_of(*paragraphs: str) -> list[str]:
    return [row for text in paragraphs for row in wrapped(text)]


def one_row(text: str, width: int = COLUMNS - 1) -> str:
    """A text that is too long is cut after a whole word, and ends with dots."""
    if len(text) <= width:
        return text
    space = text.rfind(" ", 0, width - 2)
    return text[: space if space > 2 else width - 3] + "..."
