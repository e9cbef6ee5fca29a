"""A Medic's first aid: on whom, and at what DL."""

from shared_rules.text import phrase, t, t_in, translate
from shared_rules.zip import healing
from shared_rules.zip.events import Level
from shared_rules.zip.fields import ZipCharacter
from zipbox_device.ui.lists import Pick
from zipbox_device.ui.playing import play
from zipbox_device.ui.prompts import Ask
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen
from zipbox_device.zip.attack import NEXT_LEVEL
from zipbox_device.zip.rolling import LEVEL_KEYS
from zipbox_device.zip.rows import roster_row
from zipbox_device.zip.targets import adv_rows, neediest, patients_of
from zipbox_device.zip.views import ZipReferee
from zipbox_device.zip.warnings import warning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule


def first_aid(referee: ZipReferee, medic: ZipCharacter) -> Screen:
    patients = patients_of(referee, medic)
    if not patients:
        return Ask(referee, t("Nobody is hurt."))
    level: Level = "average"

    def next_level() -> None:
        nonlocal level
        level = NEXT_LEVEL[level]

    def rule(patient: ZipCharacter) -> "Rule":
        return lambda table: healing.first_aid(table, medic, patient, level, referee.advantages)

    def explain(patient: ZipCharacter) -> list[str]:
        told = (
            phrase("{level}: has had a try") if patient.treated else phrase("{level} test heals 1")
        )
        fate = warning(referee.state, rule(patient), patient)
        return [translate(told, level=LEVEL_KEYS[level]), fate] + adv_rows(referee, medic, level)

    screen = Pick(
        referee,
        t("{who} treats", who=medic.short_name()),
        patients,
        roster_row,
        lambda patient: play(referee, rule(patient), Result),
        neediest(medic, patients, untreated_first=True),
        explain,
    )
    screen.help_rows = 3 if referee.advantages else 2
    screen.soft_keys = [None, (t_in("soft key", "DL"), next_level)]
    return screen
