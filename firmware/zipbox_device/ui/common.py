"""Menu items that every game has."""

from collections.abc import Sequence

from shared_rules import games
from shared_rules.core import campaign
from shared_rules.core.record import Record
from shared_rules.core.subjects import Character
from shared_rules.text import t, translate
from shared_rules.text.words import spoken, words_of
from zipbox_device.runtime.games import current
from zipbox_device.runtime.referee import Referee
from zipbox_device.ui.layout import wrapped
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.playing import play, then
from zipbox_device.ui.prompts import Ask
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import HOME, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.playing import Show
    from zipbox_device.ui.screen import Next


def switch_game(referee: Referee, game: str) -> "Next":
    return play(referee, lambda table: campaign.switch_game(table, game), then(HOME))


def bookmark(referee: Referee, who: Character | None = None) -> Screen:
    from shared_rules.text.moments import MOMENTS

    def mark(code: str) -> "Next":
        return play(referee, lambda table: campaign.bookmark(table, code, who), Result)

    return Pick(
        referee,
        t("Write up later"),
        MOMENTS,
        lambda one: translate(one[2]),
        lambda one: mark(one[0]),
    )


def rename(referee: Referee, who: Character, offered: Sequence[str]) -> Screen:
    from zipbox_device.ui.naming import choose_name

    def done(name: str) -> "Next":
        return play(referee, lambda table: campaign.change(table, who, name=name, label=""), Result)

    referee.to_preload.append("shared_rules.text.changes")
    return choose_name(referee, offered, done)


def after_edit(screen: Screen) -> "Show":
    """Back to the sheet, unless someone is down or up again. The open menus would not know it."""

    def show(referee: Referee, record: Record) -> "Next":
        news = record.facts["condition"] or record.facts["up"]
        return Result(referee, record) if news else screen

    return show


def remove(referee: Referee, who: Character) -> Screen:
    referee.to_preload.append(current(referee).rules)
    return Ask(
        referee,
        t("Take {who} off the box? The log keeps their story.", who=who.short_name()),
        t("remove"),
        lambda: play(referee, lambda table: campaign.remove(table, who), Result),
    )


def new_session(referee: Referee) -> Screen:
    question = t("Start session {number}?", number=referee.state.world.session + 1)
    return Ask(referee, question, t("start"), lambda: play(referee, campaign.new_session, Result))


def options(referee: Referee) -> Screen:
    game, world = current(referee), referee.state.world
    words, names = words_of(game), [option for option, _ in games.rules(game.name).options]
    if not names:
        return Ask(referee, t("This game has no options."))

    def label(option: str) -> tuple[str, str]:
        value = getattr(world, option)
        return words.option(option)[0], words.value(value) if type(value) is str else spoken(value)

    def turn(option: str) -> "Next":
        return play(referee, lambda table: campaign.next_value(table, option), then(None))

    return Pick(
        referee,
        t("Options"),
        names,
        label,
        turn,
        explain=lambda one: wrapped(words.option(one)[1]),
    )
