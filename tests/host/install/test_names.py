"""The firmware's names must fit the tables that MicroPython makes for them early in a start."""

import ast
import re
from textwrap import dedent

import pytest

from tests.pico.board import Pico, main_that_runs, zipbox_image
from tests.pico.chip import official_image
from tests.pico.flash import make_image
from tools.micropython_names import names_in
from zipbox.install import bundle, packages
from zipbox.install.borrow import BUILT_IN, borrow_names
from zipbox.install.program import Program

TABLES, ROOM = 6, 1260  # of 20 to 640 names. A seventh needs 8 kB in one piece.

# Each module is unloaded again, since they do not all fit at once. Its names stay.
LOAD_EVERYTHING = """\
    import micropython
    from zipbox_device.runtime import box
    loaded = list(sys.modules)
    for module in {modules!r}.split():
        __import__(module)
        for one in sorted(set(sys.modules) - set(loaded), reverse=True):
            del sys.modules[one]
            outer, _, inner = one.rpartition(".")
            if outer in sys.modules:
                delattr(sys.modules[outer], inner)
    import time
    while True:
        micropython.qstr_info()
        time.sleep(1)
"""


def test_a_program_does_the_same_with_borrowed_names():
    source = """
        from json import dumps
        class Stuck(Exception): pass
        class Tally:
            by_text = 2
            def __init__(self, first): self.so_far = first
            def raised(self, amount, twice=False):
                global calls
                calls += 1
                return self.so_far + amount * (1 + twice) + getattr(self, "by_text")
        calls = 0
        print(dumps([Tally(1).raised(3, twice=True), calls]))
        """
    module, printed = ast.parse(dedent(source)), []
    new = borrow_names(Program({"tally": module}, ast.parse("")))
    assert set(new) == {"Tally", "first", "so_far", "raised", "amount", "calls"}
    assert len(BUILT_IN.intersection(new.values())) == len(new)
    exec(ast.unparse(module), {"print": printed.append})
    assert printed == ["[9, 1]"]


def test_the_list_of_built_in_names_is_that_of_the_image():
    assert names_in(official_image().read_bytes()) == BUILT_IN


@pytest.mark.device
def test_all_the_firmware_leaves_room_for_100_names_more(tally):
    board = "lcd13"  # it has a few more than the pocket build
    paths = packages.shortened(bundle.sources(board=board)[0])
    modules = [path.removesuffix(".py").removesuffix("/__init__") for path in paths]
    ours = " ".join(name.replace("/", ".") for name in modules if "/" in name)
    main = main_that_runs(LOAD_EVERYTHING.format(modules=ours), board)
    pico = Pico(make_image({"main.py": main}, zipbox_image(board=board)), usb=True)
    heard = b""
    while b"n_str_data_bytes" not in heard:
        assert pico.now < 30_000 and b"Error" not in heard, heard
        pico.run(500)
        heard += pico.usb.read()
    counts = dict(re.findall(r"(\w+)=(\d+)", heard.decode()))
    tally({f"names on the {board} build": int(counts["n_qstr"])})
    assert int(counts["n_pool"]) == TABLES and int(counts["n_qstr"]) <= ROOM - 100
