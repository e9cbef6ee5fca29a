"""littlefs's own folder blocks: they erase between presses, and a flipped bit in one is mended."""

import random
from collections import Counter
from functools import cache, reduce

import pytest
from littlefs import LittleFSError

from tests.driver import Driver
from tests.faults.evening import used_flash
from tests.faults.flash import Mounted, cuts
from tests.faults.test_damage import all_that_matters, doctor_says, flipped
from tests.faults.witness import log_of
from tests.memory_files import MemoryFiles
from tests.pico.flash import BLOCK, PAGE, make_image, mount
from tests.pico.players import Players
from zipbox_device.storage.faults import DAMAGE
from zipbox_device.storage.reading_back import newest_first

WARNING = "Damaged data: sync"
NO_START = "the firmware is lost, or the Pico reformats"


class Watched(Driver):
    """Notes the size of each record whose press met an erase before the display answered."""

    def __init__(self, data=(), seed=1):
        self.mounted, self.slow = Mounted(used_flash(data)), []
        super().__init__(self.mounted.files, seed)
        press = self.box.controls.press

        def watched(key, now):
            erases, head = self.erases(), self.referee.journal.log.head
            press(key, now)
            if self.erases() > erases:
                log = self.referee.journal.log
                self.slow.append(len(next(newest_first(log))[1]) if log.head > head else 0)

        self.box.controls.press = watched

    def erases(self):
        return sum(page is None for _, page in self.mounted.flash.operations)


def test_no_test_meets_an_erase_and_the_flash_erases_little_more_for_it():
    box = Watched()
    before = box.erases()
    Players(box, 1).tests(300)
    assert box.slow == []
    assert 30 < box.erases() - before < 75


def test_in_both_games_only_a_record_too_long_for_a_folder_meets_an_erase():
    box = Watched()
    players = Players(box, 3)
    for _ in range(2):
        players.evening()
    players.gather(8)
    players.zip_fight(9)
    players.clash_cast(5, 3)
    players.clash_fight()
    assert box.referee.journal.log.head > 400
    assert all(size > 490 for size in box.slow), box.slow


def test_presses_that_save_nothing_write_nothing():
    box = Watched()
    box.run("avg ok down")
    before = len(box.mounted.flash.operations)
    box.run("down up " * 10)
    assert len(box.mounted.flash.operations) == before


def test_a_littlefs_that_never_has_room_is_not_worn_out():
    box = Watched()
    box.files._room = lambda file: 0
    before = box.erases()
    Players(box, 1).tests(50)
    assert box.referee.journal.log.head == 50 and box.erases() - before < 15


@cache
def after_an_evening():
    """The image, and the written pages of its folders' blocks as (address, bytes)."""
    mounted = Mounted(make_image({"main.py": bytes(2000)}))
    Players(Driver(mounted.files, 42), 42).evening()
    image = bytes(mounted.flash.buffer)
    blocks = [at for at in range(0, len(image), BLOCK) if is_a_folders(image, at)]
    pages = [at for block in blocks for at in range(block, block + BLOCK, PAGE)]
    return image, [(at, page) for at in pages if (page := image[at : at + PAGE].rstrip(b"\xff"))]


def is_a_folders(image, at):
    """Each commit but a block's last ends with the CRC of a blank page."""
    return (PAGE.to_bytes(4, "little") + b"\xde\x57\x57\x01") in image[at : at + BLOCK]


def some_flips(count, bits=1):
    """Images with that many flipped in one page, and where the page is."""
    image, pages = after_an_evening()
    chance = random.Random(count)
    for at, page in chance.choices(pages, k=count):
        yield reduce(flipped, chance.sample(range(8 * at, 8 * (at + len(page))), bits), image), at


def has_firmware(image):
    try:
        return mount(image).stat("main.py").size > 0
    except (LittleFSError, FileNotFoundError):
        return False


@pytest.mark.parametrize("count", [60, pytest.param(1000, marks=pytest.mark.soak)])
def test_a_flipped_bit_costs_nothing_if_the_firmware_still_starts(count, tally):
    whole, outcomes = all_that_matters(Driver(Mounted(after_an_evening()[0]).files)), Counter()
    for image, _ in some_flips(count):
        if not has_firmware(image):
            outcomes[NO_START] += 1
            continue
        mounted = Mounted(image)
        outcomes["mended" if mounted.flash.operations else "harmless"] += 1
        box = Driver(mounted.files)
        assert all_that_matters(box) == whole
        box.panel.connected = False
        box.run("reboot avg")
        assert log_of(Driver(Mounted(mounted.flash.buffer).files))[:-1] == whole[1]
    assert outcomes["mended"] > count // 5
    tally({f"flipped bits in littlefs's folders: {what}": n for what, n in outcomes.items()})


def is_in_the_last_commit(page):
    """Blank bytes fill up each commit's last page."""
    image, end = after_an_evening()[0], page - page % BLOCK + BLOCK
    return b"\xff" * 4 not in image[page:end].rstrip(b"\xff")


@pytest.mark.parametrize("count", [40, pytest.param(1000, marks=pytest.mark.soak)])
def test_a_loss_to_two_flipped_bits_is_told_unless_it_looks_like_a_power_cut(
    count, new_laptop, tally
):
    whole, outcomes = all_that_matters(Driver(Mounted(after_an_evening()[0]).files)), Counter()
    for image, page in some_flips(count, bits=2):
        box = Driver(Mounted(image).files) if has_firmware(image) else None
        if not box:
            outcome = NO_START
        elif all_that_matters(box) == whole:
            outcome = "harmless"
        elif WARNING in box.text:
            assert new_laptop().sync(box).damaged
            outcome = "lost, and told on the box and at the next sync"
        else:
            assert is_in_the_last_commit(page)
            outcome = "lost in silence"
        outcomes[outcome] += 1
    assert outcomes["harmless"] < count * 0.8
    tally({f"two flipped bits in littlefs's folders: {what}": n for what, n in outcomes.items()})


def newest_tail_block():
    """An image whose tail has many commits, and where their block starts."""
    mounted = Mounted(used_flash())
    Driver(mounted.files).run("avg " * 6)
    return bytes(mounted.flash.buffer), mounted.flash.operations[-1][0] // BLOCK * BLOCK


def test_every_bit_of_a_revision_is_mended():
    mounted = Mounted(used_flash())
    box = Driver(mounted.files)
    box.run("avg " * 23)
    image, block = bytes(mounted.flash.buffer), mounted.flash.operations[-1][0] // BLOCK * BLOCK
    for bit in range(32):
        assert log_of(Driver(Mounted(flipped(image, 8 * block + bit)).files)) == log_of(box)


def test_a_cut_while_mending_leaves_a_flash_that_is_mended_at_the_next_start():
    image, block = newest_tail_block()
    image, chance = flipped(image, 8 * (block + 3 * PAGE) + 99), random.Random(1)
    operations = Mounted(image).flash.operations
    assert len(operations) > 8
    for _, left in cuts(image, operations, chance):
        assert len(log_of(Driver(Mounted(left).files))) == 6


@pytest.mark.parametrize(
    "page, bits, kept",
    [(3, (99,), 6), (3, (99, 140), 1), (6, (99, 140), 4)],
    ids=["mended", "lost", "lost, with one commit after it"],
)
def test_damage_is_told_on_the_box_until_a_sync_has_told_it_too(page, bits, kept, laptop):
    image, block = newest_tail_block()
    for bit in bits:
        image = flipped(image, 8 * (block + page * PAGE) + bit)
    mounted = Mounted(image)
    box = Driver(mounted.files)
    assert len(log_of(box)) == kept
    assert WARNING in box.text and DAMAGE in doctor_says(box)
    box = Driver(Mounted(mounted.flash.buffer).files)
    assert WARNING in box.text
    assert laptop.sync(box).damaged
    assert WARNING not in box.run("wait:2000") and WARNING not in box.run("reboot")
    assert not laptop.sync(box).damaged


def test_damage_is_told_once_even_if_that_sync_has_no_new_record(laptop):
    files = MemoryFiles()
    box = Driver(files)
    box.run("avg " * 40)
    laptop.sync(box)
    files.write("snapshot0", flipped(files.read("snapshot0"), 80))
    assert WARNING in box.run("reboot")
    assert laptop.sync(box).damaged
    assert WARNING not in box.run("reboot") and not laptop.sync(box).damaged
