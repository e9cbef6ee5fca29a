"""Making heroes, with nothing to type."""

from collections.abc import Callable

from shared_rules.text import phrase, t, t_in, translate
from shared_rules.text.words import titled
from shared_rules.text.zip.foes import offered_foe_names
from shared_rules.text.zip.sheets import besides, focus_name, skills
from shared_rules.text.zip.terms import attribute_name, specialization_name
from shared_rules.zip import tables
from shared_rules.zip.events import Attribute
from shared_rules.zip.fields import ZipWorld
from zipbox_device.runtime import games
from zipbox_device.ui.layout import clipped, wrapped
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.playing import play, then
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase
    from zipbox_device.ui.lists import Label
    from zipbox_device.ui.screen import Action, Next

_ATTRIBUTE_HELP: "dict[Attribute, Phrase]" = {
    "strength": phrase("Muscle, and +1 melee damage"),
    "agility": phrase("Hand and eye, speed and balance"),
    "charisma": phrase("Making a good impression"),
    "vitality": phrase("Resists poison; takes 1 more damage to fall"),
}
_FOCUS_TITLES = {
    "cop": phrase("Trained with"),
    "ranger": phrase("At home in"),
    "cleric": phrase("Serves"),
}


def offered_names(world: ZipWorld, for_foe: bool = False) -> list[str]:
    if for_foe:
        return offered_foe_names(world.setting)
    if world.setting == "fantasy":
        # Translators: names for heroes, of nine letters at most. Offer your own country's.
        names = t_in("content", "Bron Isa Tam Wren Edda Garrick Nessa Orin Pia Sorrel Ulric Yara")
    else:
        names = t_in("content", "Jax Nova Rook Sable Dex Echo Kiko Marlow Onyx Pilar Tesh Zed")
    return names.split()


def new_hero(referee: ZipReferee) -> Screen:
    referee.to_preload += ["ui.naming", "shared_rules.zip.creation"]

    def with_specialization(specialization: str, focus: str) -> Screen:
        names: Pick | None = None
        made_at = None

        def listed_names() -> Pick:
            nonlocal names, made_at
            if names and made_at == referee.now():
                names.at = 0
                return names
            from shared_rules.zip import creation
            from zipbox_device.ui.naming import choose_name

            def with_name(name: str) -> "Next":
                attribute, race = attributes.chosen()
                sheet = (name, specialization, attribute, focus, race)
                return play(referee, lambda table: creation.add_character(table, *sheet), Result)

            names = choose_name(referee, offered_names(referee.state.world), with_name)
            made_at = referee.now()
            return names

        def work_ahead() -> bool:
            """The names are the same for each attribute, so they are listed meanwhile."""
            listed_names()
            return False

        attributes = choose_attribute(referee, lambda *_: listed_names())
        attributes.work_ahead = work_ahead  # type: ignore[method-assign]
        return attributes

    parties = (t_in("soft key", "Party"), lambda: games.load("zip.parties").choose_party(referee))
    return choose_specialization(referee, with_specialization, parties)


def choose_specialization(
    referee: ZipReferee,
    done: "Callable[[str, str], Next]",
    last_key: "tuple[str, Action] | None" = None,
) -> Screen:
    """`done` gets the specialization and its focus."""
    referee.to_preload.append("shared_rules.core.campaign")
    world = referee.state.world

    def label(name: str) -> str:
        return titled(specialization_name(name))

    def pick(name: str) -> "Next":
        if name not in tables.FOCUSES:
            return done(name, "")
        title, focuses = translate(_FOCUS_TITLES[name]), tables.FOCUSES[name]
        return Pick(referee, title, focuses, focus_name, lambda focus: done(name, focus))

    def explain(name: str) -> list[str]:
        return clipped(wrapped(skills(world, name) or besides(name)), 2)

    def other_setting() -> "Next":
        from shared_rules.core import campaign

        where = play(
            referee,
            lambda table: campaign.next_value(table, "setting", tables.SETTINGS),
            then(None),
        )
        offer()
        return where

    def offer() -> None:
        screen.choices, screen.at = tables.offered_specializations(world), 0
        other = (
            t_in("half row", "To Cyberpunk")
            if world.setting == "fantasy"
            else t_in("half row", "To Fantasy")
        )
        screen.soft_keys = [(other, other_setting), None, None, last_key]

    screen = Pick(referee, t("Specialization"), (), label, pick, explain=explain)
    offer()
    return screen


def choose_attribute(
    referee: ZipReferee,
    done: "Callable[[Attribute, str], Next]",
    warn: Callable[[Attribute], str] | None = None,
) -> Pick:
    """`done` gets the attribute and the race, if one was picked in its place (Z4).

    What `warn` says of an attribute is shown in place of its help.
    """

    def label(choice: tuple[Attribute, str]) -> "Label":
        attribute, race = choice
        name = attribute_name(attribute)
        return (titled(race), name) if race else titled(name)

    def explain(choice: tuple[Attribute, str]) -> list[str]:
        attribute, _ = choice
        return wrapped((warn and warn(attribute)) or translate(_ATTRIBUTE_HELP[attribute]))

    races = referee.state.world.races
    choices = [(name, "") for name in tables.ATTRIBUTES] + [(name, race) for race, name in races]
    title = t("Attribute or race") if races else t("Attribute")
    return Pick(referee, title, choices, label, lambda choice: done(*choice), explain=explain)
