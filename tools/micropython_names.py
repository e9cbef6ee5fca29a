"""Lists the names in the Pico's MicroPython, for the build: python -m tools.micropython_names"""

import struct
import textwrap
from pathlib import Path

from zipbox.install import borrow, image

_FLASH = 0x1000_0000
_POOL = struct.Struct("<6I")  # the pool before, three counts, and where hashes and lengths lie


def names_in(uf2: bytes) -> set[str]:
    """MicroPython keeps its names in a chain of pools, each of which counts those before it."""
    flash = b"".join(uf2[at + 32 : at + 288] for at in range(0, len(uf2), 512))
    names: list[bytes] = []
    pool = 0
    while found := _pool_after(flash, pool, len(names)):
        pool = _FLASH + found
        *_, count, _, lengths = _POOL.unpack_from(flash, found)
        starts = struct.unpack_from(f"<{count}I", flash, found + _POOL.size)
        for start, length in zip(starts, flash[lengths - _FLASH :], strict=False):
            names.append(flash[start - _FLASH : start - _FLASH + length])
    return {name.decode() for name in names if name.isascii() and name.decode().isidentifier()}


def _pool_after(flash: bytes, pool: int, names_before: int) -> int | None:
    for at in range(0, len(flash) - _POOL.size, 4):
        before, total, _, count, *tables = _POOL.unpack_from(flash, at)
        in_flash = all(0 < table - _FLASH < len(flash) for table in tables)
        if (before, total & 0x7FFF_FFFF) == (pool, names_before) and in_flash and 50 < count < 5000:
            return at
    return None


if __name__ == "__main__":
    names = " ".join(sorted(names_in(image.fetch().read_bytes())))
    file = Path(borrow.__file__).with_name("micropython_names.txt")
    file.write_text(textwrap.fill(names, 100) + "\n", "ascii")
