"""Names that are typed on the phone's keyboard."""

from shared_rules.core.names import free_of, held
from shared_rules.core.state import State
from shared_rules.core.subjects import LABEL_WIDTH
from shared_rules.text import t
from shared_rules.text.alphabet import showable

LONGEST = 30


def tidied(typed: str) -> str:
    """Keyboards curl an apostrophe, and add a space after a word that they suggest."""
    return " ".join(typed.replace("\u2019", "'").split())


def complaint(state: State, name: str) -> str:
    """Why the box cannot take a name, or ""."""
    if not name or len(name) > LONGEST:
        return t("A name has 1 to {most} letters.", most=LONGEST)
    if not all(map(showable, name)):
        return t("The display has Latin letters only. Spell the name in those.")
    shown = name[:LABEL_WIDTH]
    if shown != name and not free_of(held(state), [shown]):
        return t("The display shows only {name}, which is taken. Start it differently.", name=shown)
    return ""
