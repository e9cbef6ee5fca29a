"""The piezo's pins on the emulated pocket box."""

import pytest

from tests.firmware.clash_party import fight
from tests.firmware.zip_party import sample
from tests.pico.script import Rehearsal, check, perform
from zipbox_device.ui.rhythms import rhythm

pytestmark = pytest.mark.device
OUTCOMES = ("success", "failure", "hit", "blocked", "knocked_out")
SLACK_MS = 15  # a collection of garbage may hold up the timer


class Listening(Rehearsal):
    def __init__(self, box, volume, seed=1):
        box.referee.settings.volume = volume
        box.referee.save_settings()
        self.cues = {}  # by step
        super().__init__(box.files.contents, seed)

    def signal(self, cue):
        self.cues[len(self.steps)] = cue

    def heard_on_a_pico(self):
        """Each step must give its cue's rhythm, or silence, and then leave the chip asleep."""
        pico = self.pico()
        for at, step in enumerate(self.steps):
            start = pico.now
            perform(pico, step.word)
            pico.run(200)
            pico.settle()
            check(pico, step)
            wanted = rhythm(self.cues[at]) if at in self.cues and self.volume != "off" else ()
            assert pico.piezo.rhythm(start) == pytest.approx(wanted, abs=SLACK_MS), step
            assert (pico.piezo.across, pico.chip.sleep.state) == (0, "asleep")
        return pico


def with_every_outcome(seed):
    rehearsal = Listening(sample(), "loud", seed)
    rehearsal.run("avg avg ok ok high ok" + " ok" * 10)
    return set(OUTCOMES) <= {cue[0] for cue in rehearsal.cues.values()} and rehearsal


def test_zips_five_rhythms_are_loud_at_4_khz_in_antiphase():
    pico = next(filter(None, map(with_every_outcome, range(300)))).heard_on_a_pico()
    for note in pico.piezo.notes:
        assert note.cycles / (note.end - note.start) == pytest.approx(4, rel=0.05)
        assert {1, -1} <= note.levels


def test_a_bid_is_silent_until_it_is_locked_in_and_quiet_uses_one_pin():
    rehearsal = Listening(fight(), "quiet")
    rehearsal.run("ok hold:ok avg ok ok")
    (note,) = rehearsal.heard_on_a_pico().piezo.notes
    assert note.levels == {0, 1}


def test_off_is_silent(box):
    rehearsal = Listening(box, "off")
    rehearsal.run("avg")
    assert rehearsal.cues and not rehearsal.heard_on_a_pico().piezo.notes


def test_a_sound_follows_the_lights_and_holds_up_neither_the_display_nor_a_press(box):
    pico = Listening(box, "loud").pico()
    pico.press("avg")
    pico.settle()
    frames, notes = len(pico.strip.frames), len(pico.piezo.notes)
    pico.press("avg", hold=50, then=50)
    assert pico.strip.frames[frames][0] < pico.piezo.notes[notes].start
    assert "#2" in pico.rows[1]
    for number in range(3, 9):  # each comes in the middle of the last one's rhythm
        pico.press("avg", hold=50, then=100)
        assert f"#{number}" in pico.rows[1]
    assert pico.run(400, until=lambda: pico.chip.sleep.state == "asleep") and not pico.piezo.across


def test_the_flash_is_erased_in_a_long_note_and_not_in_the_press_that_cuts_it_short(box):
    pico, erases, waits = Listening(box, "loud").pico(), [], []
    pico.press("avg")
    pico.settle()
    pico.flash.on_erase = lambda: erases.append(pico.now)
    for _ in range(20):
        start, frames = pico.now, len(pico.strip.frames)
        pico.press("avg", hold=50, then=230)  # every rhythm of a test is longer
        waits += [at for at in erases if start <= at < pico.strip.frames[frames][0]]
    assert erases and not waits
