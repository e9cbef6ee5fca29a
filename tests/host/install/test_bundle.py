import ast

import pytest

from zipbox.cli import install_steps as steps
from zipbox.errors import Problem
from zipbox.install import boards, bundle
from zipbox.install.strip import source_of, strip

MODULE = """\
from a import (
    Checked,
    Used,
)
from b import OnlyChecked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

def f(x: Checked, y: "Any" = Used) -> OnlyChecked:
    z: Checked = x
"""


def test_what_only_the_checker_reads_is_left_out():
    assert (
        ast.unparse(strip(ast.parse(MODULE)))
        == "from a import Used\n\ndef f(x, y=Used):\n    z = x"
    )


def test_a_swap_builds_no_tuple():
    assert source_of(ast.parse("a, b = b, (c, d)")) == "a, b = b, (c, d)"


def test_the_libraries_come_from_their_packages_and_main_is_not_a_module():
    sources = bundle.sources()[0]
    assert "class NeoPixel(adafruit_pixelbuf.PixelBuf):" in sources["neopixel.py"]
    assert "class PixelBuf" in sources["adafruit_pixelbuf.py"]
    assert {"zipbox_device/boards/pocket.py", "shared_rules/zip/combat.py"} < set(sources)
    assert not any(name.endswith("/main.py") and name.count("/") == 1 for name in sources)


def test_a_folder_gets_one_build_and_keeps_its_other_files(tmp_path):
    (tmp_path / "zipbox-00000000.code").write_bytes(b"an older build")
    (tmp_path / "notes.txt").write_text("mine")
    steps.to_folder(tmp_path, yes=False)
    steps.to_folder(tmp_path, yes=False)
    code = bundle.code_named_by((tmp_path / "main.py").read_bytes())
    assert {path.name for path in tmp_path.iterdir()} == {"main.py", code, "notes.txt"}
    assert (tmp_path / code).read_bytes() == bundle.build().code


def test_someone_elses_main_in_the_folder_is_asked_about_and_kept(tmp_path):
    (tmp_path / "main.py").write_text("blink()")
    with pytest.raises(Problem, match="--yes"):
        steps.to_folder(tmp_path, yes=False)
    assert [path.name for path in tmp_path.iterdir()] == ["main.py"]
    steps.to_folder(tmp_path, yes=True)
    assert (tmp_path / "main-before-zipbox-1.py").read_text() == "blink()"


@pytest.mark.parametrize(
    ("machine", "board", "oldest"),
    [
        ("Raspberry Pi Pico with RP2040", boards.PICO, 24),
        ("Raspberry Pi Pico W with RP2040", boards.PICO_W, 26),
        ("Raspberry Pi Pico2 with RP2350", boards.PICO_2, 26),
        ("Raspberry Pi Pico 2 W with RP2350", boards.PICO_2_W, 26),
    ],
)
def test_each_board_has_an_oldest_release(machine, board, oldest):
    assert boards.check("micropython", (1, oldest, 0), machine, 6) is board
    with pytest.raises(Problem, match=rf"needs 1\.{oldest} or later.*BOOTSEL"):
        boards.check("micropython", (1, oldest - 1, 1), machine, 6)


@pytest.mark.parametrize(
    ("told", "cause"),
    [
        (("micropython", (1, 25, 0), "Generic ESP32 module with ESP32", 6), "ESP32"),
        (("circuitpython", (9, 2, 0), "Raspberry Pi Pico with rp2040", 6), "not MicroPython"),
        (("micropython", (2, 0, 0), "Raspberry Pi Pico with RP2040", 7), "Upgrade Zipbox"),
    ],
)
def test_anything_else_is_refused(told, cause):
    with pytest.raises(Problem, match=cause):
        boards.check(*told)
