"""A five-way stick as keys. One push is one key, however the stick wobbles.

A push often touches a neighbouring contact too, and a stick that is let go springs through the
middle. So the contacts are sampled from the first touch. A key is pressed once it has been closed
for 40 ms longer than any other, and nothing more is until the stick has come to rest.

Nothing is sampled while the flash erases. A push that meets such a gap needs less of a lead, and
counts when it ends. The timer also runs between pushes, more slowly, to notice the gaps.
"""

from zipbox_device.runtime.ticks import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_SAMPLE_MS = 5
_LEAD = 8  # samples
_LEAD_AFTER_A_GAP = 4
_REST = 8  # samples in a row with no contact
_WATCH_MS = 15
_GAP_MS = 25


class Key:
    """What Buttons takes for a pin."""

    def __init__(self, pins: "list[Any]") -> None:
        self.pins = pins
        self.pressed = False
        self.samples = 0  # in which it was closed in this push, and one more if it was touched

    def value(self) -> int:
        return not self.pressed

    def irq(self, handler: "Callable[[Key], None]", hard: bool) -> None:
        self.handler = handler

    def is_touched(self) -> bool:
        return 0 in [pin.value() for pin in self.pins]


class Stick:
    """`pins` has each key's contacts, and `timer` is a machine.Timer."""

    def __init__(self, pins: "Sequence[list[Any]]", timer: "Any", now: "Callable[[], int]") -> None:
        self.keys = [Key(contacts) for contacts in pins]
        self._timer = timer
        self._now = now
        self._sampling = self._met_a_gap = False
        self._sampled_at = now()
        self._untouched = 0
        self._chosen: Key | None = None
        for key in self.keys:
            if not self._chosen and key.is_touched():  # held at the start: down, but not a press
                self._chosen, key.pressed = key, True
            for pin in key.pins:
                pin.irq(lambda pin, key=key: self._wake(key))
        timer.init(period=_WATCH_MS, callback=self._sample)

    def _wake(self, key: Key) -> None:
        key.samples = key.samples or 1  # for the edge, since it may open before the next sample
        if not self._sampling:
            self._sampling, self._untouched = True, 0
            self._timer.init(period=_SAMPLE_MS, callback=self._sample)

    def _sample(self, timer: object) -> None:
        now = self._now()
        since = elapsed(now, self._sampled_at)
        if since < _SAMPLE_MS // 2:
            return  # the calls that a flash erase held up arrive together
        self._sampled_at = now
        self._met_a_gap = since >= _GAP_MS or (self._met_a_gap and self._sampling)
        if not self._sampling:
            return
        touched = [key for key in self.keys if key.is_touched()]
        self._untouched = 0 if touched else self._untouched + 1
        if self._untouched >= _REST:
            self._rest()
        elif not self._chosen:
            for key in touched:
                key.samples += 1
            for key in touched:
                if key.samples - max(1, self._best_but(key)) >= _LEAD:
                    self._press(key)

    def _best_but(self, key: Key) -> int:
        return max([one.samples for one in self.keys if one is not key])

    def _press(self, key: Key) -> None:
        self._chosen, key.pressed = key, True
        key.handler(key)

    def _rest(self) -> None:
        self._timer.init(period=_WATCH_MS, callback=self._sample)
        self._sampling = False
        for key in self.keys:
            if self._met_a_gap and not self._chosen:
                others = self._best_but(key)
                if key.samples - others >= (_LEAD_AFTER_A_GAP if others else 1):
                    self._press(key)
        for key in self.keys:
            key.samples = 0
        chosen, self._chosen = self._chosen, None
        if chosen:
            chosen.pressed = False
            chosen.handler(chosen)
