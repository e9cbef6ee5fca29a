"""What to load and unload while a card is in hand. Cards take the menus' room in the heap."""

from zipbox_device.zip.memory import ACTIONS, FIGHT, MENUS, STORY
from zipbox_device.zip.story.chance import is_made_up
from zipbox_device.zip.views import ZipReferee

_MAGIC = (
    "shared_rules.zip.magic",
    "shared_rules.zip.spell_proposals",
    "zipbox_device.zip.spellbook",
)
_OPENED_FROM_A_CARD = (
    "zipbox_device.zip.story.asking",
    "zipbox_device.zip.story.choosing",
    "zipbox_device.zip.story.foes",
    "zipbox_device.zip.story.ideas",
    "zipbox_device.zip.story.party",
    "zipbox_device.zip.story.things",
)


def for_cards(referee: ZipReferee) -> None:
    referee.to_unload = MENUS + ACTIONS + FIGHT + _MAGIC + _OPENED_FROM_A_CARD
    # A card names its foes from so deep in the stack that it could not load their names there.
    referee.to_preload = ["zip.story.card", "shared_rules.text.zip.foes"]
    if is_made_up(referee.state.world.adventure):
        referee.to_preload.append("shared_rules.zip.story.making")


def for_a_fight(referee: ZipReferee) -> None:
    referee.to_unload = STORY
