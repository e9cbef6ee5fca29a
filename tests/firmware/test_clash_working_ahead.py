"""A turn with no attack is worked out before its reveal, which leaves no trace until then."""

from shared_rules.clash import resolution
from tests.firmware.clash_party import POWER_UP, fight
from zipbox_device.storage.faults import read_faults

FIELD = "hold:ok high high high up ok ok "


def all_locked_in():
    box = fight()
    assert "All locked in" in box.run("ok " + FIELD + POWER_UP)
    return box


def test_the_end_of_the_turn_is_ready_before_the_press(monkeypatch):
    box = all_locked_in()
    monkeypatch.delattr(resolution, "resolve")
    assert "ALL QUIET" in box.run("ok")
    assert [record.kind for record in box.records()[-2:]] == ["reveal", "turn"]
    assert (box.named("Kai").field, box.named("Vex").pool) == (1, 18)


def test_the_state_is_still_the_one_in_the_log():
    box = all_locked_in()
    assert not box.state.duel.revealed and not box.named("Kai").rising


def test_a_failure_on_the_way_leaves_the_state_as_it_was(monkeypatch):
    def fail(table):
        raise MemoryError

    box = fight()
    box.run("ok " + FIELD + "hold:ok ok")
    monkeypatch.setattr(resolution, "resolve", fail)
    monkeypatch.setattr(box, "explain", repr)
    box.run("ok")
    assert "MemoryError" in read_faults(box.files)[0]
    assert not box.state.duel.revealed and not box.named("Kai").rising
