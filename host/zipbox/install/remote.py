"""Copying a bundle to a Pico through mpremote, so that a cut at any point loses nothing.

The new code goes in beside the old and is checked. Renaming the new main.py over the old one then
switches from one to the other in a single step. If the flash cannot hold both, the old code goes
first. The box's data is never touched.
"""

import base64
import hashlib
import io
import math
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from zipbox.errors import Problem
from zipbox.install import boards, builds
from zipbox.install.bundle import CODE_NAME, Bundle, code_named_by, spare_name
from zipbox_device.runtime.hardware import BLOCK

CHUNK = 6144
SPARE_BLOCKS = 4  # for main.py, and for littlefs's own bookkeeping
PATIENCE = 20  # seconds
STAGED_MAIN = "zipbox-main.new"


class Remote:
    """A Pico, stopped at MicroPython's prompt."""

    def __init__(self, transport: SerialTransport) -> None:
        self._pico = transport
        self._pico.exec("import binascii, os, sys")

    def board(self) -> boards.Board:
        return boards.check(
            *self._pico.eval(
                "(lambda i: (i.name, i.version[:3], os.uname().machine,"
                " getattr(i, '_mpy', 0) & 255))(sys.implementation)"
            )
        )

    def has_foreign_main(self) -> bool:
        return "main.py" in self._names() and self._code_in_use() is None

    def built_as(self) -> str | None:
        """The board that its Zipbox was installed for, if it has one."""
        return builds.started_by(self._main()) if self._code_in_use() else None

    def install(self, bundle: Bundle, advance: Callable[[int], None]) -> str | None:
        """Returns the name under which someone else's main.py was kept, if there was one."""
        in_use = self._code_in_use()
        if not self._holds(bundle.code_name, bundle.code):
            self._remove_code_except(in_use)  # what an interrupted install left
            self._make_room(len(bundle.code), in_use)
            self._write(bundle.code_name, bundle.code, advance)
        self._write(STAGED_MAIN, bundle.main, advance)
        kept = self._set_main_aside() if self.has_foreign_main() else None
        self._pico.exec(f"os.rename({STAGED_MAIN!r}, 'main.py')")
        self._remove_code_except(bundle.code_name)
        return kept

    def _names(self) -> list[str]:
        return list(self._pico.eval("os.listdir()"))

    def _code_in_use(self) -> str | None:
        return code_named_by(self._main(1024)) if "main.py" in self._names() else None

    def _main(self, most: int = BLOCK) -> bytes:
        return bytes(self._pico.eval(f"open('main.py', 'rb').read({most})"))

    def _holds(self, name: str, data: bytes) -> bool:
        digest = hashlib.sha256(data).digest()
        return name in self._names() and self._pico.fs_hashfile(name, "sha256", BLOCK) == digest

    def _remove_code_except(self, keep: str | None) -> None:
        for name in self._names():
            if CODE_NAME.fullmatch(name) and name != keep:
                self._pico.fs_rmfile(name)

    def _make_room(self, size: int, old_code: str | None) -> None:
        short = _blocks(size) + SPARE_BLOCKS - self._free_blocks()
        if short > 0 and old_code in self._names():
            short -= _blocks(self._pico.eval(f"os.stat({old_code!r})[6]"))
            if short <= 0:
                self._pico.fs_rmfile(old_code)
        if short > 0:
            raise Problem(
                f"The Pico's flash is {short * BLOCK // 1000} kB short of room. See what it holds"
                " with `mpremote ls`, and remove what you do not need. The folder zipbox is your"
                " log."
            )

    def _free_blocks(self) -> int:
        """MicroPython counts each folder's two blocks twice, and a full box needs that room."""
        folders = []
        if "zipbox" in self._names():
            folders = ["zipbox", *{"log", "tail"} & set(self._pico.eval("os.listdir('zipbox')"))]
        return int(self._pico.eval("os.statvfs('/')[3]")) + 2 * len(folders)

    def _write(self, name: str, data: bytes, advance: Callable[[int], None]) -> None:
        self._pico.exec(f"f = open({name!r}, 'wb')")
        for start in range(0, len(data), CHUNK):
            chunk = data[start : start + CHUNK]
            self._append(base64.b64encode(chunk))
            advance(len(chunk))
        self._pico.exec("f.close()")
        if not self._holds(name, data):
            raise Problem(f"{name} arrived damaged. Try another cable, and install again.")

    def _append(self, text: bytes) -> None:
        """As input, which is far quicker than as source code. Base64 keeps Ctrl-C out of it."""
        step = f"f.write(binascii.a2b_base64(sys.stdin.buffer.read({len(text)})))"
        self._pico.exec_raw_no_follow(step)
        self._pico.serial.write(text)
        output, complaint = self._pico.follow(PATIENCE)
        if complaint:
            raise TransportExecError(output, complaint.decode())

    def _set_main_aside(self) -> str:
        name = spare_name(self._names())
        self._pico.exec(f"os.rename('main.py', {name!r})")
        return name


def _blocks(size: int) -> int:
    """littlefs keeps two links in each block of a file, on average."""
    return math.ceil(size / (BLOCK - 8))


@contextmanager
def stopped(port: str) -> Iterator[Remote]:
    """Stop the Pico's program, and start its main.py afterwards, whatever happened meanwhile."""
    transport = None
    try:
        transport = SerialTransport(port, timeout=PATIENCE)
        transport.serial.write_timeout = PATIENCE
        _reach_prompt(transport, port)
        yield Remote(transport)
    except TransportExecError as error:
        complaint = error.error_output.strip().splitlines()[-1]
        raise Problem(f"The Pico refused a step ({complaint}). Install again.") from error
    except (TransportError, OSError, struct.error) as error:
        raise Problem(
            f"Lost the Pico on {port} ({error}). Its log is safe. Plug it in, and install again."
        ) from error
    finally:
        if transport:
            with suppress(OSError):
                transport.serial.write(b"\x03\r\x02\x04")  # drop any half step, then restart
                transport.serial.flush()
            transport.serial.close()


def _reach_prompt(transport: SerialTransport, port: str) -> None:
    # An install that was killed in mid-step leaves the Pico taking a paste, which uses up the
    # first try.
    for patience in (PATIENCE // 4, PATIENCE):
        # On failure, mpremote prints whatever it received.
        with suppress(TransportError), redirect_stdout(io.StringIO()):
            transport.enter_raw_repl(timeout_overall=patience)
            return
    raise Problem(f"MicroPython does not answer on {port}. {boards.WITH_BOOTSEL}")
