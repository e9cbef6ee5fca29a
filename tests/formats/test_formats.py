"""What any release stored opens whole. The folders beside this file never change."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.driver import Driver
from tests.formats.freeze import HERE, WRITTEN, files_in, in_campaign, numbers, on_box, zipbox
from tests.host.adventures import titles_on
from tests.host.laptops import names_on
from tests.web.phones import Phone

FORMATS = sorted(path.parent.name for path in HERE.glob("*/expected.json"))
since_format_2 = pytest.mark.parametrize("old", FORMATS[1:], indirect=True)


@pytest.fixture(params=FORMATS)
def old(request, tmp_path):
    return shutil.copytree(HERE / request.param, tmp_path / "old")


def expected(old, part):
    return json.loads((old / "expected.json").read_text())[part]


def holds(now, then):
    """Whether nothing is lost. A later version may say more, and word a sentence another way."""
    if isinstance(then, dict):
        return all(key == "text" or holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_number_keeps_its_meaning(old):
    then, now = expected(old, "numbers"), numbers()
    now["kinds"] = {kind: now["kinds"][kind][: len(row)] for kind, row in then["kinds"].items()}
    assert holds(now, then)


def test_the_box_resumes_in_mid_turn(old):
    box = Driver(old / "box")
    assert on_box(box) == expected(old, "box")
    assert dict(box.ask("health")[1])["faults"] == ()
    assert "Locked in: Kai" in box.text
    box.close()


def test_the_campaign_reads_the_same(old):
    assert holds(in_campaign(old / "campaign"), expected(old, "campaign"))
    assert "Брунгильда" in zipbox(
        "export", "--gm", "--format", "html", "--campaign", old / "campaign"
    )


def test_the_two_go_on_syncing(old):
    zipbox("sync", "--box", old / "box", "--campaign", old / "campaign")
    log = in_campaign(old / "campaign")["log"]
    assert [line["kind"] for line in log] == [kind for kind, *_ in expected(old, "box")["records"]]
    assert len(log) > len(expected(old, "campaign")["log"])
    assert len({line["journal"] for line in log}) == 1
    sheet = old / "campaign" / "characters" / "brunhilde.toml"
    assert "# her mother's" in sheet.read_text(encoding="utf-8")


@since_format_2
def test_an_adventure_stays_on_the_box_and_a_write_up_in_its_place(old):
    with closing(Driver(old / "box")) as box:
        assert titles_on(box) == {"goose": "The Miller's Goose"}
    recap = zipbox("export", "--format", "md", "--campaign", old / "campaign")
    assert recap.index("Scene 1 ") < recap.index(WRITTEN) < recap.index("Scene 2 ")


@since_format_2
def test_a_phones_file_is_synced_and_its_reply_is_opened(old):
    phone = Phone(image=files_in(old / "phone/box"))
    assert on_box(phone) == expected(old, "phone") and phone.referee.settings.language == "pt"
    zipbox("sync", "--phone", old / "phone/sent.txt", "--campaign", old / "new")
    log = in_campaign(old / "new")["log"]
    assert [line["kind"] for line in log] == [record.kind for record in phone.records()]
    assert phone.open((old / "phone/reply.txt").read_bytes())[0] == "taken"
    assert "Kai" in names_on(phone) and list(titles_on(phone)) == ["goose"]


@pytest.mark.parametrize("synced", [False, True])
def test_a_sentence_that_format_1_stored_is_made_again(tmp_path, synced):
    old = shutil.copytree(HERE / "v1", tmp_path / "old")
    (log,) = (old / "campaign").glob("*.sqlite*")
    with closing(sqlite3.connect(log)) as database, database:
        database.execute("UPDATE records SET text = 'Heir powered up to Ash to 12.'")
    if synced:
        zipbox("sync", "--box", old / "box", "--campaign", old / "campaign")
    told = zipbox("log", "--campaign", old / "campaign")
    assert "Kai powered up" in told and "Heir" not in told
