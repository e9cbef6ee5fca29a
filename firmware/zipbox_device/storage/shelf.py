"""The GM's own adventures on the flash.

Each is in a numbered file, and an index says whose name has which number. A new version is written
under a free number, and counts only once the index has been replaced, which happens whole or not
at all.
"""

from shared_rules.format.seal import OVERHEAD, seal, unseal
from shared_rules.format.shelf import MOST_ADVENTURES
from shared_rules.format.values import decode, encode
from zipbox_device.drivers.files import Files
from zipbox_device.storage.stored import read_or_damaged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_INDEX = "adventures"


def path(slot: int) -> str:
    return f"adventure{slot}"


class Shelf:
    def __init__(self, files: Files) -> None:
        self._files = files
        bodies = unseal(read_or_damaged(files, _INDEX))[0]
        # By number, with "" for a free one. There is always one more than may be taken.
        self.slots: list[str] = list(decode(bodies[0])) if bodies else [""] * (MOST_ADVENTURES + 1)

    def names(self) -> list[str]:
        return sorted([name for name in self.slots if name])

    def value(self, name: str, number: int) -> "Any":
        """What one of an adventure's blocks holds. None if it is not there, or is damaged."""
        if name not in self.slots:
            return None
        file, start, size = path(self.slots.index(name)), 0, 0
        for _ in range(number + 1):
            start += size
            size = int.from_bytes(read_or_damaged(self._files, file, start, 2), "little") + OVERHEAD
        if size > 4096:  # no card is that long, and the heap may have no such piece
            return None
        bodies = unseal(read_or_damaged(self._files, file, start, size))[0]
        return decode(bodies[0]) if bodies else None

    def save_index(self) -> None:
        self._files.write(_INDEX, seal(encode(tuple(self.slots))))
