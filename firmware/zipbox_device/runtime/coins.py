"""Fair coins and fresh ids, even if the chip's noise source is stuck.

Everything is drawn from a SHA-256 pool. It starts from the chip's id and a count of boots, which
never repeats, and each press mixes in its own timing and some noise.
"""

import struct
from binascii import hexlify
from hashlib import sha256

from zipbox_device.runtime.hardware import Hardware
from zipbox_device.runtime.once import once


class Coins:
    @once
    def __init__(self, hardware: Hardware, boots: int, chain: int) -> None:
        self._hardware = hardware
        self._pool = hardware.chip_id + struct.pack("<II", boots, chain) + hardware.noise(32)
        self._used = 32
        self.fixed: list[str] = []  # results to give first, for scripts

    def mix_in_noise(self) -> None:
        hardware = self._hardware
        timing = struct.pack("<I", hardware.buttons.last_micros)
        self._pool = sha256(self._pool + timing + hardware.noise(4)).digest()
        self._used = 0

    def take(self, size: int) -> bytes:
        if self._used + size > 32:
            self.mix_in_noise()
        self._used += size
        return self._pool[self._used - size : self._used]

    def flip(self) -> str:
        if self.fixed:
            return self.fixed.pop(0)
        return "H" if self.take(1)[0] & 1 else "T"

    def new_id(self) -> str:
        return hexlify(self.take(6)).decode()

    def noise_is_healthy(self) -> bool:
        """Looks at the raw bytes, since hashed ones look fair whatever went in."""
        first, second = self._hardware.noise(32), self._hardware.noise(32)
        return first != second and len(set(first + second)) >= 24
