"""The link's verbs for the GM's own adventures. Each is safe to repeat, and to cut short."""

from binascii import crc32

from shared_rules.format import shelf as limits
from shared_rules.format.seal import PIECE
from shared_rules.format.wire import Refused
from zipbox_device.drivers.files import Files
from zipbox_device.storage.shelf import Shelf, path
from zipbox_device.storage.stored import read_or_damaged


class Adventures:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._shelf = Shelf(files)
        self._free = self._shelf.slots.index("")

    def adventures(self) -> tuple[tuple[str, int, int], ...]:
        """Each name, size and CRC-32. They are read afresh, so that a sync mends any damage."""
        return tuple([(name,) + self._measure(name) for name in self._shelf.names()])

    def adventure_part(self, start: int, data: bytes) -> None:
        file = path(self._free)
        if not 0 <= start <= limits.LARGEST_ADVENTURE - len(data):
            raise Refused(f"An adventure may take {limits.LARGEST_ADVENTURE} bytes. Split it.")
        if not start:
            self._clear_free_slots()
            self._files.write(file, data)
        elif start == self._files.size(file):  # anything else is a repeat, or fails the CRC
            self._files.append(file, data)

    def keep_adventure(self, name: str, size: int, crc: int) -> None:
        """Gives a name to the parts that have come, in place of any adventure that had it."""
        slots = self._shelf.slots
        if not 0 < len(name) <= limits.LONGEST_NAME:
            raise Refused(f"An adventure's name may have {limits.LONGEST_NAME} characters.")
        if name not in slots or self._measure(name) != (size, crc):
            if not size or self._measure("") != (size, crc):
                raise Refused("The adventure did not arrive whole. Sync again.")
            others = [slot for slot, one in enumerate(slots) if one and one != name]
            held = sum([self._files.size(path(slot)) for slot in others])
            if len(others) >= limits.MOST_ADVENTURES or held + size > limits.MOST_BYTES:
                raise Refused(
                    f"The box holds {limits.MOST_ADVENTURES} adventures, of {limits.MOST_BYTES}"
                    " bytes in all. Take one off."
                )
            slots[:] = ["" if one == name else one for one in slots]
            slots[self._free] = name
            self._shelf.save_index()
        self._clear_free_slots()

    def drop_adventure(self, name: str) -> None:
        slots = self._shelf.slots
        if name and name in slots:
            slots[slots.index(name)] = ""
            self._shelf.save_index()
        self._clear_free_slots()

    def _measure(self, name: str) -> tuple[int, int]:
        """Size and CRC-32. With no name, those of the parts that have come."""
        file, crc = path(self._shelf.slots.index(name)), 0
        size = self._files.size(file)
        for start in range(0, size, PIECE):
            crc = crc32(read_or_damaged(self._files, file, start, PIECE), crc)
        return size, crc

    def _clear_free_slots(self) -> None:
        for slot, name in enumerate(self._shelf.slots):
            if not name and self._files.size(path(slot)):
                self._files.remove(path(slot))
