import random

import pytest

from shared_rules.core.record import decode_record
from shared_rules.format import wire
from shared_rules.format.chunk import read_chunks
from shared_rules.format.wire import frame, unframe

STATUS = frame((1, "status", ()))


def send(box, data, ms=1):
    box.cable.to_box += data
    box.wait(ms)


def test_the_box_never_writes_unasked(box):
    box.run("avg ok ok wait:1000000")
    send(box, b"AT\r\nATI3\r\n")
    assert box.cable.to_laptop == b""


def test_status_segments_and_reads_give_every_record(box):
    box.run("low " * 40)
    status = dict(box.ask("status")[1])
    stored = b"".join(box.ask("read", segment, 0)[1] for segment in box.ask("segments")[1])
    entries = [
        entry for chunk in read_chunks(stored + status["tail"])[0] for entry in chunk.entries()
    ]
    assert [seq for seq, _, _ in entries] == list(range(1, 41))
    assert entries[-1][:2] == (status["head"], status["chain"])
    assert decode_record(box.ask("state")[1]).facts["seq"] == 40


def test_noise_and_half_frames_stall_no_roll_and_no_later_request(box):
    chance = random.Random(5)
    for count in range(1, 30):
        box.cable.to_box += STATUS[: chance.randrange(2, 20)] + chance.randbytes(3000)
        assert f"#{count}" in box.run("avg")
        assert box.ask("segments")[0] == ""


def test_a_key_goes_before_a_flood(box):
    box.cable.to_box += b"x" * 100_000
    box.contacts["avg"].set(True)
    box.box.step()
    assert (len(box.records()), len(box.cable.to_box)) == (1, 100_000)


def test_a_laptop_that_stops_reading_stalls_nothing(box):
    box.cable.buffer_size = wire.PACKET
    send(box, STATUS)
    assert "#1" in box.run("avg wait:3000")
    box.cable.buffer_size = 10_000
    box.wait(100)
    assert len(box.cable.to_laptop) == wire.PACKET  # the rest was given up
    send(box, frame((2, "segments", ())))
    assert unframe(bytes(box.cable.to_laptop)) == (2, "", ())


@pytest.mark.parametrize("knock", [b"\r\x03", b"\x03"])
def test_ctrl_c_on_a_quiet_line_lets_mpremote_in(box, knock):
    send(box, STATUS[:9], 1000)
    send(box, knock + b"\r\x01")
    assert box.box.stopped
    assert box.cable.to_box == b"\r\x01"
    assert "Stopped" in box.text


def test_no_flipped_bit_in_a_frame_stops_the_box_or_changes_the_request(box):
    for bit in range(len(STATUS) * 8):
        damaged = bytearray(STATUS)
        damaged[bit // 8] ^= 1 << bit % 8
        send(box, damaged, 300)
        assert not box.box.stopped
        assert not box.cable.to_laptop or unframe(bytes(box.cable.to_laptop))[:2] == (1, "")
        box.cable.to_laptop.clear()


def test_another_version_gets_an_answer_that_says_ours(box, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(wire, "LINK_VERSION", 9)
        request = frame((1, "status", ()))
    send(box, request)
    assert unframe(bytes(box.cable.to_laptop)) == (0, "version", None)


@pytest.mark.parametrize(
    "request_", [("__init__",), ("answer", "status", ()), ("read", "../settings", 0), ("read", 1)]
)
def test_only_the_verbs_are_served(box, request_):
    assert box.ask(*request_) == ("The box does not know that request.", None)


def test_an_edit_is_a_compare_and_set_and_undo_stops_at_it(box):
    box.run("ok ok ok ok ok ok")
    bron = box.named("Bron")
    pin = (bron.handle, "id", bron.id, bron.id)
    assert box.ask("edit", (pin, (bron.handle, "weapon", "bow", "axe"))) == ("", False)
    assert box.ask("edit", (pin, (bron.handle, "weapon", "sword", "axe"))) == ("", True)
    assert "cannot read" in box.ask("edit", (pin, (bron.handle, "damage", 0, "much")))[0]
    assert "Nothing to undo" in box.run("reboot back")
    assert box.named("Bron").weapon == "axe"


@pytest.mark.parametrize("noise", [b"", b"x" * 509, b"x" * 511, b" #half a frame" * 90])
def test_a_long_request_is_read_whatever_its_length_and_whatever_came_before(box, noise):
    box.run("ok ok ok ok ok ok")
    who = box.named("Bron")
    for size in [*range(1120, 1160), 2999]:
        note = "é" + "n" * size
        box.cable.to_box += noise
        assert box.ask("edit", ((who.handle, "note", who.note, note),)) == ("", True)
        assert box.named("Bron").note == note
        assert box.ask("edit", ((who.handle, "note", note, ""),)) == ("", True)
