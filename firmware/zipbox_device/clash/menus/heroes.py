"""Making a hero from a preset, with nothing to type."""

from shared_rules.clash import creation
from shared_rules.clash.events import Preset
from shared_rules.text import t
from shared_rules.text.clash.terms import role_name
from zipbox_device.clash.menus import offers
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.layout import wrapped
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Label


def new_hero(referee: ClashReferee) -> Screen:
    def label(preset: Preset) -> "Label":
        code, role, _, _ = preset
        return offers.preset_name(code), role_name(role).lower()

    def explain(preset: Preset) -> list[str]:
        _, _, (brave, compassion, power, inventiveness), _ = preset
        stats = t(
            "Brave {brave} Compassion {compassion} Power {power} Invent. {inventiveness}",
            brave=brave,
            compassion=compassion,
            power=power,
            inventiveness=inventiveness,
        )
        return wrapped(stats)

    def pick(preset: Preset) -> Screen:
        from zipbox_device.clash.menus.hero_name import name_hero  # loaded while this is read

        _, role, stats, specials = preset
        return name_hero(referee, role, stats, tuple([offers.named(one) for one in specials]))

    screen = Pick(referee, t("New hero"), creation.PRESETS, label, pick, explain=explain)
    screen.soft_keys = [
        (t("Point by point"), lambda: games.load("clash.menus.by_points").by_points(referee))
    ]
    referee.to_preload += ["clash.menus.hero_name", "clash.menus.villains", "clash.menus.by_points"]
    return screen
