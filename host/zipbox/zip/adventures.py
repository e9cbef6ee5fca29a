"""ZIP's adventures, for sync and for `zipbox adventure`."""

from collections.abc import Sequence
from typing import cast

from shared_rules.core.subjects import Character
from shared_rules.text import t
from shared_rules.zip.events import Setting
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from shared_rules.zip.story import making
from shared_rules.zip.story.cards import Adventure
from shared_rules.zip.story.packing import packed
from shared_rules.zip.tables import SETTINGS
from zipbox.toml.forms import Form
from zipbox.zip.adventure_file import adventure_in, as_toml

_LARGEST_PARTY = 8
_USUAL_PARTIES = {  # for a campaign that has no heroes yet
    "fantasy": ("warrior", "thief", "wizard"),
    "cyberpunk": ("cop", "hacker", "medic"),
}


class ZipAdventures:
    settings = SETTINGS
    seeds = range(1_000_000)

    def packed(self, form: Form, world: ZipWorld) -> bytes:
        return packed(adventure_in(form, world))

    def made_up(
        self, setting: str | None, seed: int, world: ZipWorld, heroes: Sequence[Character]
    ) -> str:
        setting = cast(Setting, setting or world.setting)
        party = tuple(who.specialization for who in heroes if isinstance(who, ZipCharacter))
        adventure = made_up(seed, setting, party[:_LARGEST_PARTY] or _USUAL_PARTIES[setting])
        hint = t("Change what you like, save it in the campaign's adventures folder, and sync.")
        command = f"zipbox adventure --setting {setting} --seed {seed}"
        return f"# {command}\n# {hint}\n\n{as_toml(adventure)}"


def made_up(seed: int, setting: Setting, party: tuple[str, ...]) -> Adventure:
    numbers = range(making.length(seed, setting, party))
    cards = tuple(making.card(seed, setting, party, number) for number in numbers)
    return Adventure(making.title(seed, setting), setting, cards)


ADVENTURES = ZipAdventures()
