"""Real littlefs on a NOR flash that notes every operation, under the box's own `Files`."""

import ctypes
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from littlefs import LittleFSError, lfs

from tests.pico.flash import BLOCK, PAGE, mount
from zipbox_device.drivers import files
from zipbox_device.drivers.folders import mend_folders

_FILES_CODE = compile(Path(files.__file__).read_text("utf-8"), files.__file__, "exec")
_ERASED = b"\xff" * BLOCK
_FLAG = lfs.LFSFileFlag
_FLAGS = {
    "rb": _FLAG.rdonly,
    "wb": _FLAG.wronly | _FLAG.creat | _FLAG.trunc,
    "ab": _FLAG.wronly | _FLAG.creat | _FLAG.append,
}


def carry_out(image, operation, chance=None):
    """An operation is an address, and a page or None for an erase. With `chance` it is torn."""
    at, page = operation
    size = len(page or _ERASED)
    old = int.from_bytes(image[at : at + size])
    new = old & int.from_bytes(page) if page else int.from_bytes(_ERASED)  # bits only fall
    if chance:
        new ^= (old ^ new) & _undone_bits(8 * size, chance)
    image[at : at + size] = new.to_bytes(size)


def _undone_bits(count, chance):
    """From some point on, or about half of them, or only a few, or all but a few."""
    every, few = (1 << count) - 1, sum({1 << chance.randrange(count) for _ in range(3)})
    return chance.choice(
        [every >> chance.randrange(count), chance.getrandbits(count), few, every ^ few]
    )


class Flash:
    """What littlefs-python calls a context."""

    def __init__(self, image):
        self.buffer = bytearray(image)
        self.operations = []

    def read(self, config, block, offset, size):
        at = block * BLOCK + offset
        return self.buffer[at : at + size]

    def prog(self, config, block, offset, data):
        for start in range(0, len(data), PAGE):
            self._do(block * BLOCK + offset + start, bytes(data[start : start + PAGE]))
        return 0

    def erase(self, config, block):
        self._do(block * BLOCK, None)
        return 0

    def sync(self, config):
        return 0

    # As MicroPython's block device

    def readblocks(self, block, buffer, offset):
        buffer[:] = self.read(None, block, offset, len(buffer))

    def writeblocks(self, block, data, offset):
        self.prog(None, block, offset, data)

    def ioctl(self, request, block):
        assert request == 6
        self.erase(None, block)

    def _do(self, *operation):
        self.operations.append(operation)
        carry_out(self.buffer, operation)


def cuts(image, operations, chance, share=1.0):
    """The flash after a cut just before each operation, and after one in the middle of it.

    Yields how many operations had finished, and the image. `share` of them are taken, at random.
    """
    image = bytearray(image)
    for done, operation in enumerate(operations):
        if chance.random() < share:
            yield done, image
            torn = bytearray(image)
            carry_out(torn, operation, chance)
            yield done, torn
        carry_out(image, operation)


@contextmanager
def _as_on_micropython():
    try:
        yield
    except LittleFSError as error:
        raise OSError(-error.code, error.name) from None


class _File:
    """Unbuffered, with one littlefs call for each method, like MicroPython's."""

    def __init__(self, filesystem, path, mode):
        self._filesystem, self._path = filesystem, path
        self._owes_its_time = mode == "ab"
        with _as_on_micropython():
            self._file = lfs.file_open(filesystem, path, _FLAGS[mode])

    def _call(self, function, *arguments):
        with _as_on_micropython():
            return function(self._filesystem, self._file, *arguments)

    def room(self):
        """As `pico.py` reads it. Here littlefs's file follows a Python object's header."""
        folder = id(self._file) + object.__basicsize__ + ctypes.sizeof(ctypes.c_void_p) + 4
        erased = ctypes.c_bool.from_address(folder + 22).value
        return BLOCK - ctypes.c_uint32.from_address(folder + 12).value if erased else 0

    def seek(self, start, whence=0):
        return self._call(lfs.file_seek, start, whence)

    def read(self, size=-1):
        return self._call(lfs.file_read, self._call(lfs.file_size) if size < 0 else size)

    def write(self, data):
        self._owes_its_time = False
        self._call(lfs.file_write, bytes(data))

    def flush(self):
        self._call(lfs.file_sync)

    def close(self):
        self._call(lfs.file_close)
        if self._owes_its_time:  # MicroPython stores it even if nothing was written
            with _as_on_micropython():
                lfs.setattr(self._filesystem, self._path, 1, bytes(8))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def _free_as_on_micropython(littlefs):
    folders = sum(len(inside) for _, inside, _ in littlefs.walk("/"))
    return littlefs.block_count - littlefs.used_block_count - 2 * folders


class Mounted:
    """A copy of an image, mounted and mended. It raises if the Pico would have reformatted it."""

    def __init__(self, image):
        self.flash = Flash(image)
        littlefs = mount(image, self.flash)
        wrote, damaged = mend_folders(self.flash)
        self.littlefs = littlefs = mount(image, self.flash) if wrote else littlefs
        calls = {
            "listdir": lambda path="/": littlefs.listdir(path),
            "mkdir": littlefs.mkdir,
            "remove": lambda path: lfs.remove(littlefs.fs, path),
            "rename": littlefs.rename,
            "stat": lambda path: (0,) * 6 + (littlefs.stat(path).size,),
            "statvfs": lambda _: (0, 0, 0, _free_as_on_micropython(littlefs)),
        }
        self.os = SimpleNamespace(**{name: _as_on_micropython()(f) for name, f in calls.items()})
        module = {"__name__": "files"}
        exec(_FILES_CODE, module)  # the driver itself, with this filesystem in place of ours
        module.update(os=self.os, open=self.open)
        self.files = module["Files"]("/zipbox", _File.room)
        self.files.damaged = damaged

    def open(self, path, mode):
        return _File(self.littlefs.fs, path, mode)

    def read(self, path):
        with self.open(path, "rb") as file:
            return file.read()
