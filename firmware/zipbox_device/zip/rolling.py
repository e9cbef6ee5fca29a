"""Tests from the top row. This is all of ZIP's screens that the first roll waits for."""

from shared_rules.text import phrase_in, t, translate
from shared_rules.zip.difficulty import take_test
from shared_rules.zip.events import Level, MaybeLevel, Shift, Test
from shared_rules.zip.fields import ZipCharacter
from zipbox_device.ui.layout import coin_faces, justified
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import TOP_ROW
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase
    from zipbox_device.ui.screen import Next

# As printed on the keys, in every language.
LEVEL_KEYS: dict[MaybeLevel, str] = {"low": "LOW", "average": "AVG", "high": "HIGH", "": ""}
_LEVEL_OF_KEY: dict[str, Level] = {"low": "low", "avg": "average", "high": "high"}
_SHIFTS: "dict[Shift, Phrase]" = {
    "blessed": phrase_in("shift", "blessed"),
    "cursed": phrase_in("shift", "cursed"),
}


def top_row(referee: ZipReferee, key: str, who: ZipCharacter | None = None) -> "Next":
    """A DL key rolls at once, and ADV latches for one roll."""
    if key == "adv":
        most = 2 if referee.state.world.stack_advantages else 1
        referee.advantages = (referee.advantages + 1) % (most + 1)
        return None
    level = _LEVEL_OF_KEY[key]
    return play(referee, lambda table: take_test(table, level, referee.advantages, who), Tested)


class Tested(Result):
    facts: Test
    needs_display = False

    def body(self) -> tuple[list[str], int]:
        facts, referee = self.facts, self.referee
        handle = facts["who"]
        who = self.state.character(handle).short_name() if handle else t("Test")
        level = LEVEL_KEYS[facts["level"]]
        if facts["rolled"] != facts["level"]:
            level += " > " + LEVEL_KEYS[facts["rolled"]]
        number = f"#{referee.journal.log.head}" if referee.saved else t("NOT SAVED")
        spent = self.record.changes if self.record else []  # a test changes only Bless and Curse
        notes = [translate(_SHIFTS[field]) for _, field, _, _ in spent if field in _SHIFTS]
        if facts["advantage"]:
            wasted = facts["level"] == "low" and not spent
            notes.insert(0, t("ADV: LOW is easiest") if wasted else "ADV")
        outcome = t("SUCCESS") if facts["success"] else t("FAILURE")
        rows = [justified(who, level), justified(coin_faces(facts["coins"]), number), outcome, ""]
        return rows + [" ".join(notes)] if notes else rows, 2

    def needs_attention(self) -> bool:
        return not self.referee.saved or bool(self.referee.concern())

    def press(self, key: str) -> "Next":
        if key in TOP_ROW:
            return top_row(self.referee, key)
        return super().press(key) if self.referee.hardware.display.present else None
