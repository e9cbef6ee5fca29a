"""Eight buttons on interrupts. One push is one press, however the contact bounces.

A press counts from its first edge, so nothing waits for the contact to settle. While the flash
erases, edges are latched and arrive late and merged. So a contact that seems to have been quiet
may only have gone unheard, unless the loop was seen to run in the meantime. A release
that is heard late can make the next press pass for its bounce. That press counts when it ends.
"""

from zipbox_device.runtime.once import once
from zipbox_device.runtime.ticks import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

KEYS = ("low", "avg", "high", "adv", "up", "down", "back", "ok")  # the top row, then the bottom

_BOUNCE_MS = 25  # a contact has settled after this long without an edge
_UNHEARD_MS = 450  # the same, when the slowest of erases may have delayed the edge
_REPEAT_MS = 90  # nobody presses one key twice in less
_QUEUE = 16


class Buttons:
    """`pins` are in the order of KEYS, with `value` and `irq` as machine.Pin has them."""

    @once
    def __init__(
        self, pins: "list[Any]", now: "Callable[[], int]", micros: "Callable[[], int]"
    ) -> None:
        self._pins = pins
        self._now = now
        self._micros = micros
        self.last_micros = 0  # of the latest press: people's timing is good noise
        long_ago = elapsed(now(), 1000)
        self._closed = [not pin.value() for pin in pins]
        self._edge_at = [long_ago] * len(pins)
        self._pressed_at = [long_ago] * len(pins)
        self._released_at = [long_ago] * len(pins)  # the first edge heard after a steady hold
        self._looked_at = long_ago  # when the loop last asked for a press
        self._queue = bytearray(_QUEUE)
        self._written = self._read = 0
        for index, pin in enumerate(pins):
            pin.irq(self._handler(index), hard=True)  # on both edges

    def _handler(self, index: int) -> "Callable[[Any], None]":
        return lambda pin: self._edge(index, not pin.value())

    def _edge(self, index: int, closed: bool) -> None:
        """Runs in a hard interrupt, so it must not allocate."""
        now = self._now()
        edge_at, pressed_at = self._edge_at[index], self._pressed_at[index]
        quiet = elapsed(now, edge_at)
        if not self._closed[index]:
            # Once it has surely settled, any edge is a press, even one that is over by now.
            if quiet >= _UNHEARD_MS or _BOUNCE_MS <= elapsed(self._looked_at, edge_at) <= quiet:
                pressed = True
            elif closed:  # a press, unless the last edge was that of a press still bouncing
                pressed = quiet >= _BOUNCE_MS and elapsed(edge_at, pressed_at) >= _BOUNCE_MS
            else:
                return  # the end of a release
            if pressed and elapsed(now, pressed_at) >= _REPEAT_MS:
                self._pressed_at[index] = now
                self._add(index)
        elif not closed and quiet >= _REPEAT_MS:
            # Did this hold begin well after the last release, with no press counted since?
            if (
                _BOUNCE_MS
                <= elapsed(edge_at, self._released_at[index])
                < elapsed(edge_at, pressed_at)
            ):
                self._add(index)
            self._released_at[index] = now
        self._closed[index] = closed
        self._edge_at[index] = now

    def _add(self, index: int) -> None:
        self.last_micros = self._micros()
        after = (self._written + 1) % _QUEUE
        if after != self._read:
            self._queue[self._written] = index
            self._written = after

    def waiting(self) -> bool:
        return self._read != self._written

    def take(self) -> str:
        """The oldest press that is waiting, or ""."""
        self._looked_at = self._now()
        if self._read == self._written:
            return ""
        key = KEYS[self._queue[self._read]]
        self._read = (self._read + 1) % _QUEUE
        return key

    def is_down(self, key: str) -> bool:
        return not self._pins[KEYS.index(key)].value()
