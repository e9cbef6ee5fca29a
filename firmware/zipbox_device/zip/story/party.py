"""Heroes who are ready to play, for an adventure on a box that has none."""

from collections.abc import Callable

from shared_rules.core import names
from shared_rules.core.record import Record
from shared_rules.text import t
from shared_rules.text.zip.terms import specialization_name
from shared_rules.zip import creation
from shared_rules.zip.events import Attribute, Setting
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.views import ZipTable
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import clipped, justified, wrapped
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.playing import play
from zipbox_device.ui.screen import Screen
from zipbox_device.zip.newcomers import new_hero, offered_names
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

_HEROES: dict[Setting, tuple[tuple[str, Attribute, str], ...]] = {
    "fantasy": (
        ("warrior", "strength", ""),
        ("thief", "agility", ""),
        ("wizard", "vitality", ""),
        ("cleric", "charisma", "the Sun"),
    ),
    "cyberpunk": (
        ("mercenary", "strength", ""),
        ("hacker", "vitality", ""),
        ("criminal", "agility", ""),
        ("medic", "charisma", ""),
    ),
}


def offer(referee: ZipReferee, setting: Setting, start: "Callable[[], Next]") -> Screen:
    heroes = _HEROES[setting]

    def rule(table: ZipTable, count: int) -> Record:
        world = table.edit(table.state.world)
        world.setting = setting
        free = names.free_of(names.held(table.state), offered_names(world))
        for name, hero in zip(free, heroes[:count]):
            creation.add_character(table, name, *hero)
        return table.record({"kind": "create"})

    def introduce(_: ZipReferee, record: Record) -> Screen:
        new = [referee.state.character(one[0]) for one in record.changes if one[1] == "id"]
        return Introduced(referee, new, start)

    def pick(count: int) -> "Next":
        if not count:
            return new_hero(referee)
        return play(referee, lambda table: rule(table, count), introduce)

    def label(count: int) -> str:
        return t("{number} ready-made", number=count) if count else t("New hero")

    def explain(count: int) -> list[str]:
        return clipped(
            wrapped(", ".join([specialization_name(one[0]) for one in heroes[:count]])), 2
        )

    return Pick(referee, t("No heroes yet"), (2, 3, 4, 0), label, pick, 3, explain)


class Introduced(Screen):
    is_result = True

    def __init__(
        self, referee: ZipReferee, heroes: list[ZipCharacter], start: "Callable[[], Next]"
    ) -> None:
        super().__init__(referee)
        self._heroes, self._start = heroes, start

    def frame(self) -> Frame:
        rows = [
            justified(one.name, specialization_name(one.specialization)) for one in self._heroes
        ]
        return Frame([t("Who plays whom?")] + rows, t("OK: begin"), bar=0)

    def press(self, key: str) -> "Next":
        return self._start() if key == "ok" else super().press(key)
