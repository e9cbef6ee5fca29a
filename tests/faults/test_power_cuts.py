"""The power goes before, or in the middle of, each program and erase on real littlefs."""

import binascii
import hashlib
import random
from collections import Counter
from types import SimpleNamespace

import pytest

from shared_rules.core.record import decode_record
from tests.faults import format_1
from tests.faults.evening import Evening, about_to_recycle, played, used_flash, with_the_box_as_gm
from tests.faults.flash import Mounted, cuts
from tests.faults.witness import cut_everywhere
from tests.firmware.clash_party import ALL_IN
from tests.firmware.story_table import GOOSE, shelve
from tests.pico.board import built
from tests.pico.flash import make_image, read_image
from tests.pico.players import played_until
from zipbox.install.bundle import Bundle, code_named_by
from zipbox.install.remote import Remote
from zipbox_device.storage.log import SEGMENT_SIZE


def kinds_in(witness):
    return {decode_record(raw).kind for seq, raw in witness.log.items() if seq > witness.first_head}


@pytest.mark.parametrize("share", [0.02, pytest.param(1, marks=pytest.mark.soak)])
def test_from_a_blank_box_until_its_log_has_been_recycled(share, tally):
    evening = played(used_flash(), seed=21, evenings=9, log_quota=SEGMENT_SIZE * 3 // 2)
    assert {"test", "attack", "undo", "edit", "allocation", "reveal"} < kinds_in(evening.witness)
    assert {"snapshot0", "snapshot1"} < set(evening.files.names())
    assert evening.referee.journal.log.segments[0] > 1
    counts = cut_everywhere(evening.witness, 1, share)
    assert len(counts) == 3
    tally(counts)


@pytest.mark.parametrize("share", [0.05, pytest.param(1, marks=pytest.mark.soak)])
def test_while_adventures_arrive_and_are_played_and_the_box_seals_its_bids(share, tally):
    evening = with_the_box_as_gm(used_flash(), seed=23)
    assert {"card", "thing", "idea", "answer", "ending", "reveal"} < kinds_in(evening.witness)
    assert any(record.facts.get("sealed") for record in evening.records())
    tally(cut_everywhere(evening.witness, 3, share))


@pytest.mark.parametrize("share", [0.03, pytest.param(1, marks=pytest.mark.soak)])
def test_while_a_full_log_of_format_1_gives_back_its_room(share, tally):
    evening = Evening(make_image(built().files, used_flash(format_1.filled().items())), seed=24)
    log, home = evening.referee.journal.log, evening.referee.settings.home
    assert evening.referee.obstacle() == "log_full"
    assert evening.ask("confirm", home, log.journal, log.head) == ("", None)
    assert log.size_after(0) <= evening.log_quota + SEGMENT_SIZE
    shelve(evening, GOOSE._replace(cards=GOOSE.cards * 20))
    evening.run("reboot " + ALL_IN * 2 + "ok ok")
    assert "reveal" in kinds_in(evening.witness)
    tally(cut_everywhere(evening.witness, 4, share))


@pytest.mark.soak
def test_while_a_whole_picos_log_is_recycled(tally):
    evening = played(used_flash(about_to_recycle().items()), seed=22, evenings=1)
    assert evening.referee.journal.log.segments[0] > 1
    tally(cut_everywhere(evening.witness, 2, share=0.25))


class Prompt:
    """As much of mpremote as the installer uses, over a mounted image."""

    def __init__(self, mounted):
        self._mounted = mounted
        self.serial = SimpleNamespace(write=self._feed)
        stdin = SimpleNamespace(buffer=SimpleNamespace(read=lambda size: self._input))
        self._names = {"os": mounted.os, "open": mounted.open, "binascii": binascii}
        self._names["sys"] = SimpleNamespace(stdin=stdin)
        self.fs_rmfile = mounted.os.remove

    def exec(self, code):
        if not code.startswith("import "):
            exec(code, self._names)

    def eval(self, code):
        opened = []

        def open_(*arguments):
            opened.append(self._mounted.open(*arguments))
            return opened[-1]

        answer = eval(code, self._names | {"open": open_})
        for file in opened:  # littlefs keeps a pointer to each, which CPython would free
            file.close()
        return answer

    def exec_raw_no_follow(self, code):
        self._waiting = code

    def _feed(self, data):
        self._input = data

    def follow(self, patience):
        self.exec(self._waiting)
        return b"", b""

    def fs_hashfile(self, name, algorithm, block):
        return hashlib.new(algorithm, self._mounted.read(name)).digest()


def install(image, bundle):
    mounted = Mounted(image)
    Remote(Prompt(mounted)).install(bundle, lambda size: None)
    return mounted.flash


@pytest.mark.parametrize("share", [0.03, pytest.param(1, marks=pytest.mark.soak)])
def test_an_upgrade_leaves_the_old_code_or_the_new_and_all_the_data(share, tally):
    chance, running = random.Random(3), Counter()
    old, new = Bundle(chance.randbytes(160_000)), Bundle(chance.randbytes(160_000))
    data = about_to_recycle() if share == 1 else played_until(3)
    before = make_image(old.files, used_flash(data.items()))
    after = {f"zipbox/{name}": content for name, content in data.items()} | new.files
    operations = install(before, new).operations
    for done, image in cuts(before, operations, chance, share):
        mounted = Mounted(image)
        main = mounted.read("main.py")
        code = Bundle(mounted.read(code_named_by(main)))
        assert code in (old, new) and main == code.main
        assert all(mounted.files.read(name) == content for name, content in data.items())
        running[code == new] += 1
        if done % 20 == 0 or done > len(operations) - 20:
            assert read_image(install(image, new).buffer) == after
    assert running[False] and (running[True] or share < 1)
    tally({"cuts in an upgrade": running.total()})


@pytest.mark.parametrize("share", [0.002, pytest.param(0.2, marks=pytest.mark.soak)])
def test_an_upgrade_from_a_full_log_of_format_1_can_always_be_finished(share, tally):
    """There is no room for both builds, so a cut may leave neither. It never costs any data."""
    chance, data, new = random.Random(4), format_1.filled(), built("lcd13")  # the larger
    before = make_image(Bundle(chance.randbytes(160_000)).files, used_flash(data.items()))
    after = {f"zipbox/{name}": content for name, content in data.items()} | new.files
    count = 0
    for _, image in cuts(before, install(before, new).operations, chance, share):
        assert read_image(install(image, new).buffer) == after
        count += 1
    assert count
    tally({"cuts in an upgrade from format 1": count})
