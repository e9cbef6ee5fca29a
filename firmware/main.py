# Zipbox starts here.
#
# The compiled modules share one file, because littlefs gives every file whole blocks of 4 KiB,
# and the log needs that room. The file begins with 32-bit numbers: a count, a key made from each
# path less its ending, and the offset at which each begins. A package has no content.

import gc
import io
import struct
import sys
from binascii import crc32

import vfs


class Module(io.IOBase):
    """Reads on from where the file stands, since the heap may have no room for a module's bytes.

    `import` knows where a module ends, and reads to there before it opens another.
    """

    def __init__(self, file: io.BufferedReader) -> None:
        self.file = file
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return 255 if request == 11 else 0  # how much to read at once; or closing, which it skips


class Modules:
    """Just enough of a filesystem for `import`."""

    name = b""
    span: tuple[int, ...] = ()  # where that name's bytes start and end, if it has any

    def mount(self, readonly: bool, mkfs: bool) -> None:
        self.file = open("zipbox-BUILD.code", "rb")  # noqa: SIM115
        (count,) = struct.unpack("<I", self.file.read(4))
        self.keys = struct.unpack(f"<{count}I", self.file.read(4 * count))

    def umount(self) -> None:
        self.file.close()

    def stat(self, path: str) -> tuple[int, ...]:
        """`import` asks for one name with several endings, so the last answer is kept.

        It calls no function of ours, since an import may come when the stack is nearly full.
        The offsets stay on the flash, to spare the heap.
        """
        name, _, ending = path.encode().partition(b".")
        if name != self.name:
            self.name, self.span = name, ()
            self.file.seek(4 * (1 + len(self.keys) + self.keys.index(crc32(name) >> 2)))
            self.span = struct.unpack("<II", self.file.read(8))
        if not self.span or ending == b"py":
            raise OSError
        return (0x8000 if self.span[0] < self.span[1] else 0x4000,) * 10  # a file, or a folder

    def open(self, path: str, mode: str) -> Module:
        if not path.endswith(".mpy"):  # `import` has just called `stat` itself
            self.stat(path)
        self.file.seek(self.span[0])
        return Module(self.file)


# Collecting early packs the modules together, which keeps a large piece of the heap free.
gc.threshold(64_000)  # type: ignore[attr-defined]
vfs.mount(Modules(), "/z")
usual_path, sys.path = sys.path, ["/z"]
try:
    from zipbox_device.boards.pocket import run

    run()
finally:
    sys.path = usual_path
    vfs.umount("/z")
