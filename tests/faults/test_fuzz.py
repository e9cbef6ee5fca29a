"""Nothing that arrives, on the link or in a file, crashes or hangs its reader."""

import struct
from binascii import b2a_base64, crc32
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import strategies as st

from shared_rules.core.record import decode_record
from shared_rules.format.chunk import read_chunks
from shared_rules.format.shelf import MOST_ADVENTURES
from shared_rules.format.values import encode
from shared_rules.format.wire import LINK_VERSION, frame, unframe
from tests.faults.fuzzing import NUMBER, VALUE, bounded, fuzzed, mutated
from tests.faults.witness import log_of
from tests.host.laptops import BRON, Laptop, image_of, link_to, new_box
from tests.pico.players import Players
from zipbox.toml.documents import LARGEST_FILE
from zipbox_device.link import adventures  # noqa: F401 (loading it is no part of a request's memory)
from zipbox_device.link.service import _VERBS

NOISE = st.binary(max_size=4)
OWN_FILES = {
    "settings",
    "faults",
    "secrets",
    "snapshot0",
    "snapshot1",
    "tail/new",
    "tail/over",
    "log/1",
}
OWN_FILES |= {"adventures", *(f"adventure{slot}" for slot in range(MOST_ADVENTURES + 1))}


@cache
def played_box():
    box = new_box(61)
    Players(box, 61).evening()
    box.ask("wiring")  # loads the last of the code, which would count as a request's memory
    return box


def requests():
    calls = [("status",), ("read", 1, 0), ("adopt", "home"), ("edit", ((0, "scene", 4, 5),))]
    return [(1, verb, tuple(arguments)) for verb, *arguments in calls]


def well_sealed(value_bytes):
    """A frame with the right checksum, whatever is in it."""
    body = bytes([LINK_VERSION]) + value_bytes
    return b" #" + b2a_base64(body + struct.pack("<I", crc32(body)))


def check_link_survives(data):
    box = new_box(1, image_of(played_box()))
    assert box.ask("segments")[0] == ""
    read, opened = box.files.read, set()
    box.files.read = lambda name, *where: opened.add(name) or read(name, *where)
    box.cable.to_box += data
    with bounded(memory=100_000 + len(data)):  # the cable's own buffer is copied as it shrinks
        box.wait(300)
    if box.box.stopped:
        assert b"\x03" in data  # Ctrl-C on a quiet line, which is how mpremote gets in
        return
    assert all(len(unframe(line)) == 3 for line in bytes(box.cable.to_laptop).splitlines())
    box.cable.to_laptop.clear()
    assert opened | set(box.files.contents) <= OWN_FILES - ({"secrets"} & opened)
    assert link_to(box).status().head >= played_box().referee.journal.log.head


LINE = st.one_of(
    st.binary(max_size=40),
    mutated(lambda: [frame(request) for request in requests()], NOISE),
    mutated(lambda: [encode(request) for request in requests()], NOISE).map(well_sealed),
    VALUE.map(frame),
)


@fuzzed(100, 2000, lines=st.lists(LINE, min_size=1, max_size=4))
def test_bytes_on_the_link(lines):
    check_link_survives(b"".join(lines))


PATH = st.sampled_from(["secrets", "../secrets", "/main.py", "log/../settings", "__import__('os')"])
OF_TYPE = {int: NUMBER, str: PATH | st.text(), bytes: st.binary(), tuple: VALUE.map(lambda v: (v,))}
CALL = st.one_of(
    *(
        st.tuples(VALUE, st.just(verb), st.tuples(*(OF_TYPE[kind] for kind in types)))
        for verb, types in _VERBS.items()
    ),
    st.tuples(VALUE, st.sampled_from([*_VERBS, "answer", "__class__"]) | VALUE, VALUE),
)


@fuzzed(100, 1500, calls=st.lists(CALL, min_size=1, max_size=4))
def test_requests_on_the_link(calls):
    check_link_survives(b"".join(map(frame, calls)))


@pytest.mark.parametrize(
    "data",
    [
        b"x" * 100_000,
        b"#\n" * 5000,
        well_sealed(b"\xfe\x01" * 2000),
        well_sealed(b"\xfe" + b"\xff" * 8 + b"\x7f"),
        well_sealed(b"\xfa" + b"\xff" * 5000),
        frame((1, "edit", (((0, "scene", 1, 1),) * 500,))),
    ],
    ids=["endless line", "empty frames", "deep", "vast tuple", "vast number", "long edit"],
)
def test_extremes_on_the_link(data):
    check_link_survives(data)


@fuzzed(
    300, 10_000, data=st.binary() | mutated(lambda: [raw for _, raw in log_of(played_box())], NOISE)
)
def test_records(data):
    with bounded(memory=20_000 + 200 * len(data)), suppress(ValueError):
        record = decode_record(data)
        assert decode_record(record.encode()).changes == record.changes


@fuzzed(50, 1000, data=mutated(lambda: [played_box().files.read("log/1")[:1500]], NOISE))
def test_stored_chunks(data):
    whole = dict(log_of(played_box()))
    with bounded(memory=100_000):
        chunks, _ = read_chunks(data)
    assert all(whole[seq] == raw for chunk in chunks for seq, _, raw in chunk.entries())


SHEETS = [
    BRON + 'note = """\nTwo\nlines"""\nshield = true\ntoughness = 1\n',
    'name = "Kai"\nrole = "warrior"\nbrave = 5\ncompassion = 5\npower = 5\ninventiveness = 5\n'
    '[[specials]]\nname = "Flare"\ndamage = 2\n',
]
OPTIONS = (
    "[options]\nmeet = false\nblows_per_point = 2\n[weapons.sling]\ndamage = 1\nranged = true\n"
    '[specializations.slinger]\nskills = "slings"\ntrains = ["sling"]\n'
    '[races.elf]\nattribute = "agility"\n'
)
SYNTAX = st.one_of(
    st.sampled_from("\n\r\t\0\"'[]{}=.,#\\-09 \ufeff\u2028é🎲"),
    st.sampled_from(["\r\n", '"""', "inf", "1e9", "True", "\\u0000", "\\n", "0x7", "1979-05-27"]),
    st.sampled_from(['\nid = "a"\n', "\nrevision = 1\n", "\n[x]\n", "#\r"]),
).map(str.encode)


def check_file_is_read(stem, data):
    """It reaches the box and can be written back, or it is named, and left as it is."""
    box = new_box(1)
    with TemporaryDirectory() as folder:
        laptop = Laptop(Path(folder))
        with laptop.campaign:
            laptop.path(stem).write_bytes(data)
            with bounded(memory=30_000_000, seconds=5):
                outcome = laptop.sync(box)
            if outcome.problems:
                assert all(f"{stem}.toml" in problem for problem in outcome.problems)
                assert laptop.path(stem).read_bytes() == data
            else:
                assert stem == "campaign" or any(one.id for one in box.state.places)
                again = laptop.sync(box)
                assert not (again.problems or again.conflicts or again.to_box or again.to_laptop)


@fuzzed(40, 1000, data=mutated(lambda: [sheet.encode() for sheet in SHEETS], SYNTAX | NOISE))
def test_sheets(data):
    check_file_is_read("hero", data)


@fuzzed(40, 500, data=mutated(lambda: [OPTIONS.encode()], SYNTAX | NOISE))
def test_options(data):
    check_file_is_read("campaign", data)


@pytest.mark.parametrize(
    "text",
    [
        "a = " + "[" * 30_000,
        "a." * 30_000 + "a = 1",
        "[" + "a." * 30_000 + "a]",
        'name = "Zed"\ndamage = 0x' + "f" * 30_000,
        'name = "Zed"\ndamage = ' + "9" * 30_000,
        "\n" * 60_000 + "?",
        "=" + " " * 60_000 + "?",
        "#" * (LARGEST_FILE + 1),
    ],
    ids=["brackets", "dots", "table", "hex", "digits", "blank lines", "spaces", "too large"],
)
def test_extremes_in_a_sheet(text):
    check_file_is_read("hero", text.encode())
