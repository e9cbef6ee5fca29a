"""The installer, over the emulated Pico's port. A small stand-in firmware keeps it quick."""

import shutil
import threading
import time
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from tests.pico.board import Pico
from tests.pico.flash import BLOCK, BLOCKS, PowerCut, make_image, mount, read_image
from zipbox.cli import install_steps as steps
from zipbox.errors import Problem
from zipbox.install import bootsel, bundle, image, remote

DATA = {"zipbox/log/1": b"a story" * 200, "zipbox/settings": b"night"}


def stand_in(name, board="pocket"):
    """A build that prints its name, and is large enough to need a block of flash."""
    source = f"PADDING = {'x' * 600!r}\ndef run(): print('running', {name!r})"
    sources = {"zipbox_device/__init__.py": "", f"zipbox_device/boards/{board}.py": source}
    modules = {path: bundle.compile_module(path, text) for path, text in sources.items()}
    return bundle.Bundle(bundle.pack(modules, {}).code, board)


OLD, NEW = stand_in("old"), stand_in("new")


@pytest.fixture(autouse=True)
def new_build(monkeypatch):
    monkeypatch.setattr(bundle, "build", lambda board: stand_in("new", board))


def pico_with(files):
    return Pico(make_image(files), usb=True).start()


def install(pico, yes=False, drive=None, board=None):
    with pico.usb.serve() as port:
        steps.to_pico(port, drive, yes, board)


def files_on(pico):
    return read_image(pico.flash.image)


def running_after_a_restart(pico):
    pico.usb.read()
    pico.usb.write(b"\x04")
    return pico.usb.wait_for(b"information").split(b"running ")[-1].split()[0].decode()


def test_an_upgrade_keeps_the_data_and_leaves_the_new_build_running():
    pico = pico_with(OLD.files | DATA)
    install(pico)
    pico.usb.wait_for(b"running new")
    assert files_on(pico) == NEW.files | DATA


def test_an_upgrade_keeps_the_board_unless_another_is_named():
    pico = pico_with(stand_in("old", "lcd13").files | DATA)
    install(pico)
    assert files_on(pico) == stand_in("new", "lcd13").files | DATA
    install(pico, board="pocket")
    assert files_on(pico) == NEW.files | DATA


def test_someone_elses_main_is_asked_about_and_kept():
    theirs = {"main.py": b"import time\nwhile True: print('blinking'); time.sleep(1)"}
    pico = pico_with(theirs)
    with pytest.raises(Problem, match="--yes"):
        install(pico)
    pico.usb.read()  # its first line may have gone to the installer, so wait for a new one
    pico.usb.wait_for(b"blinking")
    assert files_on(pico) == theirs
    install(pico, yes=True)
    assert files_on(pico) == NEW.files | {"main-before-zipbox-1.py": theirs["main.py"]}


@pytest.mark.device
def test_a_full_flash_is_refused_and_left_as_it_was():
    files = OLD.files | {"film": bytes((BLOCKS - 8) * BLOCK)}
    pico = pico_with(files)
    with pytest.raises(Problem, match="short of room"):
        install(pico)
    assert files_on(pico) == files


@pytest.mark.parametrize("spare", [0, -1])
def test_the_room_is_counted_to_the_block(spare):
    files = DATA | {"zipbox/tail/new": b""}
    free = BLOCKS - mount(make_image(files)).used_block_count
    files["film"] = bytes((free - 1 - remote.SPARE_BLOCKS - spare) * (BLOCK - 8))
    assert BLOCKS - mount(make_image(files)).used_block_count == 1 + remote.SPARE_BLOCKS + spare
    pico = pico_with(files)
    with pytest.raises(Problem, match="4 kB short") if spare else nullcontext():
        install(pico)
    assert files_on(pico) == files | ({} if spare else NEW.files)


@pytest.mark.device
def test_with_no_room_for_both_builds_the_old_one_goes_first():
    old = OLD.files | {OLD.code_name: OLD.code + bytes(8 * BLOCK)}
    others = DATA | {"film": bytes((BLOCKS - 21) * BLOCK)}
    assert BLOCKS - mount(make_image(old | others)).used_block_count <= remote.SPARE_BLOCKS
    pico = pico_with(old | others)
    install(pico)
    assert files_on(pico) == NEW.files | others


@pytest.mark.device
def test_after_a_power_cut_in_any_flash_operation_one_build_runs_and_a_rerun_finishes(monkeypatch):
    monkeypatch.setattr(remote, "PATIENCE", 8)
    whole = pico_with(OLD.files | DATA)
    install(whole)
    seen = []
    for operation in range(whole.flash.counts.total()):
        pico = pico_with(OLD.files | DATA)
        pico.flash.tear(after=operation, seed=operation)
        with pytest.raises(PowerCut):
            install(pico)
        pico.power_cut()
        seen.append(running_after_a_restart(pico.start()))
        install(pico)
        assert files_on(pico) == NEW.files | DATA
    assert seen == sorted(seen, reverse=True)
    assert set(seen) == {"old", "new"}


@pytest.mark.device
@pytest.mark.parametrize(
    "left_in", [b"\x05A\x01f = op", b"import sys; sys.stdin.buffer.read(8192)\x04QUJD"]
)
def test_a_rerun_gets_in_after_the_installer_was_killed_in_mid_step(left_in):
    pico = pico_with(OLD.files | DATA)
    pico.usb.write(b"\r\x01" + left_in)
    pico.settle()
    install(pico)
    assert files_on(pico) == NEW.files | DATA


@pytest.fixture
def drive(tmp_path, monkeypatch):
    """A Pico in BOOTSEL mode, among other drives."""
    drive = tmp_path / "RPI-RP2"
    drive.mkdir()
    (drive / "INFO_UF2.TXT").write_bytes(b"UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n")
    mounts = [SimpleNamespace(mountpoint=str(path)) for path in (tmp_path, drive)]
    monkeypatch.setattr(bootsel.psutil, "disk_partitions", lambda: mounts)
    return drive


def test_a_pico_in_bootsel_mode_gets_micropython_and_then_zipbox(drive, monkeypatch):
    pico, official, copied = Pico(usb=True).start(), image.find().read_bytes(), drive / image.NAME
    ports = []

    def restart_once_copied(port):
        while not (copied.exists() and copied.read_bytes() == official):
            time.sleep(0.05)
        shutil.rmtree(drive)
        ports.append(port)

    monkeypatch.setattr(steps.ports, "pico_ports", lambda: list(ports))
    with pico.usb.serve() as port:
        threading.Thread(target=restart_once_copied, args=[port], daemon=True).start()
        steps.to_pico(None, None, yes=True)
    assert files_on(pico) == NEW.files


def test_nothing_is_copied_unasked_or_to_a_pico_2(drive):
    with pytest.raises(Problem, match="plain Pico"):
        steps.to_pico(None, None, yes=False)
    (drive / "INFO_UF2.TXT").write_bytes(b"UF2 Bootloader v1.0\r\nBoard-ID: RP2350\r\n")
    with pytest.raises(Problem, match="RPI_PICO2"):
        steps.to_pico(None, None, yes=True)
    assert [path.name for path in drive.iterdir()] == ["INFO_UF2.TXT"]
