"""Adding foes, with nothing to type."""

from collections.abc import Callable

from shared_rules.core.subjects import LABEL_WIDTH, MOST_CHARACTERS
from shared_rules.text import t, t_in
from shared_rules.text.zip.foes import foe_name
from shared_rules.text.zip.terms import armor_name, attribute_name, specialization_name, weapon_name
from shared_rules.zip import bestiary
from shared_rules.zip.bestiary import Foe
from shared_rules.zip.conditions import threshold
from zipbox_device.ui.layout import clipped, wrapped
from zipbox_device.ui.lists import Listing
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Number
from zipbox_device.ui.results import Result
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Label, SoftKeys
    from zipbox_device.ui.screen import Next


class Foes(Listing):
    """A soft key adds that many at once, and OK asks how many."""

    help_rows = 2

    def __init__(self, referee: ZipReferee) -> None:
        super().__init__(referee, bestiary.offered_foes(referee.state.world))
        referee.to_preload.append("shared_rules.zip.creation")

    def title(self) -> "Label":
        return t("Add foes")

    def label(self, choice: Foe) -> "Label":
        sample = bestiary.sample(choice)
        return foe_name(choice.kind), t("falls at {damage}", damage=threshold(sample))

    def help(self, choice: Foe) -> list[str]:
        traits = [t("undead")] if choice.undead else []
        gear = [weapon_name(weapon) for weapon in (choice.weapon, choice.spare) if weapon]
        if choice.specialization == "unarmed_fighter":
            traits.append(t_in("specialization", "fighter"))  # the whole name has no room
        elif choice.specialization != "none":
            traits.append(specialization_name(choice.specialization))
        if choice.attribute:
            traits.append(attribute_name(choice.attribute))
        if choice.armor != "none":
            gear.append(armor_name(choice.armor))
        if choice.shield:
            gear.append(t("shield"))
        rows = wrapped(", ".join(traits + gear))
        if len(rows) > 2 and traits:
            return clipped(wrapped(", ".join(traits)), 1) + clipped(wrapped(", ".join(gear)), 1)
        return clipped(rows, 2)

    def soft(self) -> "SoftKeys":
        return [self._key(count) for count in (1, 2, 3, 4)]

    def pick(self, choice: Foe) -> "Next":
        title = t("{foe}: how many?", foe=foe_name(choice.kind)[:LABEL_WIDTH])
        return Number(self.referee, title, 1, (1, MOST_CHARACTERS), self._add)

    def _key(self, count: int) -> "tuple[str, Callable[[], Next]]":
        return f"x{count}", lambda: self._add(count)

    def _add(self, count: int) -> "Next":
        from shared_rules.zip import creation

        foe: Foe = self.chosen()
        name = foe_name(foe.kind)
        return play(self.referee, lambda table: creation.add_foes(table, foe, count, name), Result)
