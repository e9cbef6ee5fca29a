"""The start of a fight: how it looks, and who goes first."""

from shared_rules.text import t, t_count
from shared_rules.text.zip.foes import outlook_name
from shared_rules.zip import fights
from shared_rules.zip.events import Outlook
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.outlook import Matchup
from shared_rules.zip.rounds import standing
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.playing import play, then
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import HOME, Screen
from zipbox_device.zip.rows import roster_row
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

    Sizing = tuple[Outlook, list[ZipCharacter], list[ZipCharacter]]


def size_up(referee: ZipReferee) -> "Sizing":
    """How the fight looks, and the foes and the heroes who cannot be hurt.

    It is slow, so a screen that offers a fight calls it ahead of the press, and it is kept.
    """
    head = referee.journal.log.head
    known: tuple[int, Sizing] | None = referee.memory.get("outlook")
    if not known or known[0] != head:
        ready = standing(referee.state)
        heroes, foes = [one for one in ready if not one.npc], [one for one in ready if one.npc]
        matchup = Matchup(referee.state.world, heroes, foes)
        known = head, (matchup.outlook(), matchup.foes.safe, matchup.heroes.safe)
        referee.memory["outlook"] = known
    return known[1]


def who_starts(referee: ZipReferee) -> Screen:
    """Each side must have someone standing."""
    notes = _notes(*size_up(referee))
    referee.to_preload += ["zip.fight", "shared_rules.text.zip.sentences"]

    def start(who: ZipCharacter | None) -> "Next":
        if not who:
            return play(referee, fights.start, Result)
        return play(referee, lambda table: fights.start(table, who), then(HOME))

    choices: list[ZipCharacter | None] = [None]
    screen = Pick(
        referee,
        t("Who starts?"),
        choices + standing(referee.state),
        lambda who: roster_row(who) if who else t("Flip a coin"),
        start,
        explain=lambda _: notes,
    )
    screen.help_rows = len(notes)
    return screen


def _notes(outlook: Outlook, foes: list[ZipCharacter], heroes: list[ZipCharacter]) -> list[str]:
    """The verdict, and a row for each side that has someone who cannot be hurt."""
    rows = [outlook_name(outlook)]
    for safe in (foes, heroes):
        if len(safe) == 1:
            rows.append(t("Can't hurt {who}", who=safe[0].short_name()))
        elif safe is foes and safe:
            rows.append(t_count("Can't hurt {count} foe", "Can't hurt {count} foes", len(safe)))
        elif safe:
            rows.append(t_count("Can't hurt {count} hero", "Can't hurt {count} heroes", len(safe)))
    return rows
