"""The two files: as mail and editors leave them, damaged, and at the command line."""

import random
import re
from pathlib import Path

import pytest

from shared_rules.format import letter, wire
from shared_rules.format.letter import FROM_PHONE, REPLY, read_letter, write_letter
from tests.host.conftest import laptop, new_laptop, zipbox  # noqa: F401
from tests.host.laptops import BRON, KAI, change, create, fill, image_of, names_on, raws_on
from tests.web.phones import Phone, answer, reply_to, sync
from zipbox.errors import Problem
from zipbox.sync.phone_file import LARGEST_FILE
from zipbox.web.phone.exchange import LARGEST_REPLY

# ruff: noqa: F811 (fixtures are imported)

RESAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "one line": lambda text: text.replace("\n", " ").strip().encode(),
    "narrow": lambda text: re.sub("(.{9})", "\\1\n", text).encode(),
    "quoted": lambda text: f"Olá #1\n{text}\nBye [end]".replace("\n", "\n> ").encode(),
}


@pytest.fixture
def phone():
    phone = Phone()
    create(phone, "Wren")
    return phone


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_both_survive_being_saved_again(laptop, phone, resave):
    laptop.write("bron", BRON.replace("Bron", "João"))
    reply = reply_to(laptop, resave(phone.send().decode("ascii")))
    assert laptop.raws() == raws_on(phone)
    assert phone.open(resave(reply.decode("ascii"))) == ("taken", 1, 0)
    assert names_on(phone) == ["João", "Wren"]


def altered(data):
    at = len(data) // 2
    return data[:at] + (b"AB" if data[at : at + 2] != b"AB" else b"BA") + data[at + 2 :]


def from_the_future(mark, module, version):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, version, getattr(module, version) + 1)
        return write_letter(mark, ())


def test_a_bad_reply_does_no_harm_and_says_why(laptop, phone):
    laptop.write("bron", BRON)
    reply, before = reply_to(laptop, phone.send()), image_of(phone)
    for verdict, data in [
        ("not_a_reply", b""),
        ("not_a_reply", phone.send()),
        ("cut_short", reply[:-20]),
        ("damaged", altered(reply)),
        ("too_large", reply.ljust(LARGEST_REPLY + 1)),
        ("newer_version", from_the_future(REPLY, letter, "FORMAT")),
        ("newer_version", from_the_future(REPLY, wire, "LINK_VERSION")),
        ("other_phone", reply_to(laptop, Phone(7).send())),
    ]:
        assert (phone.open(data), image_of(phone)) == ((verdict, 0, 0), before)
    assert phone.open(reply.ljust(LARGEST_REPLY)) == ("taken", 1, 0)


def test_the_command_syncs_a_phone_as_a_real_box_and_says_what_to_do_next(zipbox, phone):
    Path("zipbox-1.txt").write_bytes(phone.send())
    assert "Open reply" not in zipbox("sync --phone zipbox-1.txt --dry-run")
    assert [path.name for path in Path().iterdir()] == ["zipbox-1.txt"]
    assert "Wren: new sheet" in zipbox("sync --phone zipbox-1.txt")
    assert Path("data/campaign/characters/wren.toml").exists()
    zipbox("characters edit Wren --weapon axe")
    assert zipbox("sync --phone zipbox-1.txt").splitlines()[1:] == [
        "0 new records.",
        "To the phone:",
        "  Wren: weapon knife -> axe",
        "Now take zipbox-1.reply.txt to the phone, and tap Open reply there.",
    ]
    assert phone.open(Path("zipbox-1.reply.txt").read_bytes()) == ("taken", 1, 0)


@pytest.mark.parametrize(("typed", "kept"), [("p", "club"), ("laptop", "axe")])
def test_a_conflict_is_asked_about_or_left(zipbox, phone, monkeypatch, typed, kept):
    Path("a.txt").write_bytes(phone.send())
    zipbox("sync --phone a.txt")
    zipbox("characters edit Wren --weapon axe")
    change(phone, "Wren", weapon="club")
    Path("a.txt").write_bytes(phone.send())
    said = zipbox("sync --phone a.txt", status=1)
    assert "--prefer phone or --prefer laptop" in said and "Open reply" in said
    monkeypatch.setattr("zipbox.cli.sync.can_ask", lambda: True)
    assert "Keep phone, laptop" in zipbox("sync --phone a.txt --reply b.txt", typed + "\n")
    phone.open(Path("b.txt").read_bytes())
    assert phone.named("Wren").weapon == kept


def test_a_bad_file_is_refused_and_makes_no_campaign(zipbox, laptop, phone):
    sent = phone.send()
    for message, data in [
        ("is not a file from the phone app", BRON.encode()),
        ("is a reply", reply_to(laptop, sent)),
        ("cut short", sent[:-20]),
        ("damaged or altered", altered(sent)),
        ("over 8 MB", sent.ljust(LARGEST_FILE + 1)),
        ("newer Zipbox", from_the_future(FROM_PHONE, letter, "FORMAT")),
    ]:
        Path("bad.txt").write_bytes(data)
        assert message in zipbox("sync --phone bad.txt", status=1)
    assert "missing.txt" in zipbox("sync --phone missing.txt", status=1)
    assert "without --port" in zipbox("sync --phone bad.txt --box b", status=1)
    assert "goes with --phone" in zipbox("sync --reply bad.txt", status=1)
    assert not Path("data").exists() and not Path("bad.reply.txt").exists()


def test_a_phone_that_cannot_read_its_log_is_not_taken_for_a_blank_one(laptop, phone):
    reply = reply_to(laptop, phone.send())
    phone.referee.loaded = False
    assert phone.open(reply) == ("no_log", 0, 0)
    with pytest.raises(Problem, match="could not read its log"):
        answer(laptop, phone.send())


def test_the_reply_replaces_only_a_reply_to_the_same_phone(zipbox, laptop, phone):
    files = {
        "a.txt": phone.send(),
        "a.reply.txt": b"Mine",
        "b.txt": reply_to(laptop, Phone(7).send()),
    }
    for name, data in files.items():
        Path(name).write_bytes(data)
    Path("link.txt").symlink_to("a.txt")
    for option in ("", "--reply a.txt", "--reply b.txt", "--reply link.txt", "--reply no/c.txt"):
        assert "--reply FILE" in zipbox(f"sync --phone a.txt {option}", status=1)
    assert {name: Path(name).read_bytes() for name in files} == files
    assert not Path("data").exists()
    Path("ours").mkdir()
    zipbox("sync --phone a.txt --campaign ours --reply ours/log.sqlite", status=1)
    assert "Wren" in zipbox("log --campaign ours")
    zipbox("sync --phone a.txt --reply ours")
    assert phone.open(Path("ours/a.reply.txt").read_bytes())[0] == "taken"


def with_wrong_bytes(data, chance):
    start = chance.randrange(len(data))
    end = start + chance.choice((0, 1, 1, 4, 80, len(data)))
    return data[:start] + chance.randbytes(chance.choice((0, 1, 4))) + data[end:]


def with_a_wrong_value(value, chance):
    """Such a file still has the right checksum."""
    if isinstance(value, tuple) and value and chance.random() < 0.93:
        at = chance.randrange(len(value))
        wrong = (with_a_wrong_value(value[at], chance),) * chance.choice((1, 1, 1, 1, 1, 1, 0, 2))
        return value[:at] + wrong + value[at + 1 :]
    if isinstance(value, bytes) and value and chance.random() < 0.7:
        return with_wrong_bytes(value, chance)
    return chance.choice((None, True, -1, 0, 5, 1 << 62, "", "id", "x" * 99, b"", b"x", (), ((),)))


def spoilt(mark, data, chance):
    if chance.random() < 0.3:
        return with_wrong_bytes(data, chance)
    return write_letter(mark, with_a_wrong_value(read_letter(mark, data), chance))


@pytest.mark.parametrize("count", [400, pytest.param(20_000, marks=pytest.mark.soak)])
def test_no_reply_makes_the_phone_fail(laptop, phone, count, tally):
    sync(laptop, phone)
    laptop.write("campaign", "weapons.pike.damage = 3")
    laptop.write("kai", KAI)
    laptop.edit("wren", weapon="pike", damage=1)
    reply, image, chance = reply_to(laptop, phone.send()), image_of(phone), random.Random(1)
    verdicts = set()
    for _ in range(count):
        if image_of(phone) != image:
            phone = Phone(image=image)
            image = image_of(phone)
        verdict, _, _ = phone.open(spoilt(REPLY, reply, chance))
        verdicts.add(verdict)
        if verdict == "taken":
            phone.run("avg reboot")
        else:
            assert image_of(phone) == image
    assert verdicts >= {"taken", "damaged", "cut_short", "other_phone", "stale"}
    tally({"mangled replies to a phone": count})


@pytest.mark.parametrize("count", [300, pytest.param(10_000, marks=pytest.mark.soak)])
def test_no_file_makes_the_laptop_fail(laptop, phone, count, tally):
    fill(phone, 60)
    sent, chance, refused = phone.send(), random.Random(1), 0
    for _ in range(count):
        try:
            answer(laptop, spoilt(FROM_PHONE, sent, chance), dry_run=True)
        except Problem:
            refused += 1
    assert count / 2 < refused < count
    tally({"mangled files from a phone": count})
