"""The checks can fail: each catches the mistake that it is there for."""

import pytest

from shared_rules.format import seal, wire
from tests.faults.cable import sync_over_a_bad_cable
from tests.faults.evening import Evening, used_flash
from tests.faults.scenes import FullBox
from tests.faults.test_damage import check_flipped_bits, in_mid_allocation
from tests.faults.witness import cut_everywhere
from zipbox.sync import run
from zipbox_device.runtime.referee import Referee


def some_rolls():
    evening = Evening(used_flash(), seed=1)
    evening.run("avg low high")
    return evening.witness


def test_a_record_lit_before_it_is_saved(monkeypatch):
    assert cut_everywhere(some_rolls(), 1)
    commit = Referee.commit

    def light_first(referee, record):
        referee.hardware.leds.show(f"{'G' * (referee.journal.log.head + 1):.<8}")
        commit(referee, record)

    with monkeypatch.context() as patch:
        patch.setattr(Referee, "commit", light_first)
        witness = some_rolls()
    with pytest.raises(AssertionError, match="record 1 was shown, and the log ends at 0"):
        cut_everywhere(witness, 1)


def test_a_checksum_skipped_on_the_flash(monkeypatch):
    monkeypatch.setattr(seal, "_syndrome", lambda data, at, size: 0)
    with pytest.raises(AssertionError, match="was not mended"):
        check_flipped_bits(in_mid_allocation(), 12)


def test_a_checksum_skipped_on_the_link(monkeypatch, tmp_path):
    monkeypatch.setattr(wire, "syndrome_of", lambda body, start, end: 0)
    scene = FullBox(tmp_path)
    failures = []
    for seed in range(20):
        try:
            sync_over_a_bad_cable(scene, {seed: "flipped"}, seed)
        except Exception as failure:
            failures.append(type(failure))
    assert AssertionError in failures  # besides those that crash, some end with a wrong campaign


def test_an_acknowledgement_before_the_records_are_committed(monkeypatch, tmp_path):
    scene, pull = FullBox(tmp_path), run.pull

    def confirm_first(link, campaign, progress):
        status = link.status()
        link.ask("confirm", campaign.id, status.journal, status.head)
        return pull(link, campaign, progress)

    monkeypatch.setattr(run, "pull", confirm_first)
    with pytest.raises(AssertionError, match=r"records are confirmed, and 1 are stored"):
        sync_over_a_bad_cable(scene)
