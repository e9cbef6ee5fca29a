"""The USB serial port, used so that it never waits."""

import select
import sys

from shared_rules.format.wire import PACKET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, Protocol

    class Port(Protocol):
        def read(self) -> bytes:
            """One byte, or none."""

        def write(self, packets: bytes, start: int) -> int:
            """Sends whole packets from `start` on, while there is room. Returns where it got to."""


def _ready(stream: "Any", event: int) -> "Callable[[int], Iterable[object]]":
    """A function that yields something if the stream is ready, and allocates nothing."""
    poll: Any = select.poll()
    poll.register(stream, event)
    ready: Callable[[int], Iterable[object]] = poll.ipoll
    return ready


class UsbPort:
    def __init__(self) -> None:
        self._incoming = _ready(sys.stdin, select.POLLIN)
        self._room = _ready(sys.stdout, select.POLLOUT)
        self._read = sys.stdin.buffer.read
        self._write: Any = sys.stdout.buffer.write  # MicroPython's also takes a start and a size

    def read(self) -> bytes:
        for _ in self._incoming(0):
            return self._read(1)
        return b""

    def write(self, packets: bytes, start: int) -> int:
        # Polling promises room for one byte only. But the buffer fills and empties in whole
        # packets, so room for a byte is room for a packet.
        room, write = self._room, self._write
        for at in range(start, len(packets), PACKET):
            for _ in room(0):
                write(packets, at, PACKET)
                break
            else:
                return at
        return len(packets)
