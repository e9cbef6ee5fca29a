"""The box's own folder. On littlefs each call here happens whole or not at all."""

import os
from errno import ENOENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

_ROOM_FOR_A_PRESS = 1024  # bytes in a folder's block: two commits, of two pages each
_MOST_TRIES = 7


class Files:
    """On littlefs, `room` gives the bytes left in the block of an open file's folder."""

    damaged = 0  # places in littlefs's own records, as the start found them

    def __init__(self, root: str, room: "Callable[[Any], int] | None" = None) -> None:
        self._root = root + "/"
        self._room = room
        self._replaced: set[str] = set()  # since the last `prepare`
        self._name = self._mode = ""
        self._open: Any = None  # kept open, since finding a file takes longer than using it
        # Opening a file takes over 1 kB of heap in one piece. The last one holds that room.
        self._closed: Any = None

    def names(self, folder: str = "") -> list[str]:
        """What a folder holds. It is made if it is not there."""
        path = (self._root + folder).rstrip("/")
        try:
            return os.listdir(path)
        except OSError:
            os.mkdir(path)
            return []

    def size(self, name: str) -> int:
        """0 for a file that is not there."""
        file = self._reading(name)
        return int(file.seek(0, 2)) if file else 0

    def read(self, name: str, start: int = 0, size: int = -1) -> bytes:
        """A file that is not there reads as empty."""
        file = self._reading(name)
        if not file:
            return b""
        try:
            file.seek(start)
            data: bytes = file.read(size)
        except OSError:
            self.close()
            raise
        return data

    def write(self, name: str, data: bytes) -> None:
        self.write_pieces(name, (data,))

    def write_pieces(self, name: str, pieces: "Iterable[bytes | bytearray]") -> None:
        """If the pieces run out of memory, there is no such file afterwards."""
        file = self._file(name, "wb")
        self._replaced.add(name)
        try:
            for piece in pieces:
                file.write(piece)
        except MemoryError:
            self.remove(name)
            raise
        finally:
            self.close()

    def append(self, name: str, *parts: bytes) -> None:
        file = self._file(name, "ab")
        try:
            for part in parts:
                file.write(part)
            file.flush()
        except OSError:
            self.close()
            raise

    def prepare(self, name: str) -> bool:
        """After writing: sees that neither an append to `name` nor replacing the same files again
        will have to erase. Returns whether that took any work."""
        if self._room and self._replaced:
            while self._replaced:
                self._make_room(self._replaced.pop(), "rb")
            self._make_room(name, "ab")
            return True
        return self._name == name and self._mode == "ab" and self._make_room(name, "ab")

    def remove(self, name: str) -> None:
        self.close()
        self._replaced.discard(name)
        os.remove(self._root + name)

    def close(self) -> None:
        file, self._open = self._open, None
        if file:
            self._closed = file
            file.close()

    def _make_room(self, name: str, mode: str) -> bool:
        """littlefs adds a commit to a folder's block for each change, and erases when one does not
        fit. Opening a file to append and closing it is such a change: it stores the time."""
        for tries in range(_MOST_TRIES):
            if not self._room or self._room(self._file(name, mode)) >= _ROOM_FOR_A_PRESS:
                return tries > 0
            self.close()
            mode = "ab"
        self._room = None  # this littlefs works another way, and more tries would only wear it
        return True

    def _file(self, name: str, mode: str) -> "Any":
        if not self._open or name != self._name or mode != self._mode:
            self.close()
            path, self._closed = self._root + name, None
            self._open = open(path, mode)  # noqa: SIM115
            self._name, self._mode = name, mode
        return self._open

    def _reading(self, name: str) -> "Any":
        try:
            return self._file(name, "rb")
        except OSError as error:
            if error.errno != ENOENT:
                raise
            return None
