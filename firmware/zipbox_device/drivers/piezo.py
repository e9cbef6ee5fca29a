"""A piezo between two pins of one PWM slice. A timer keeps the rhythm, so nothing waits for it."""

import utime
from machine import PWM, Pin, Timer

from zipbox_device.runtime.once import once
from zipbox_device.ui.cues import Cue
from zipbox_device.ui.rhythms import rhythm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.drivers.pico import Pico

_HERTZ = 4000  # where such a piezo is loudest
_LOUD_DUTY, _QUIET_DUTY = 32768, 8192  # of 65535


class Piezo:
    @once
    def __init__(self, hardware: "Pico", pins: tuple[int, int]) -> None:
        self._hardware = hardware
        self._first, self._second = Pin(pins[0]), Pin(pins[1])
        self._timer = Timer(-1)
        self._callback = self._step  # bound once, so that a full heap cannot leave a note on

    def play(self, cue: Cue) -> None:
        """A new rhythm cuts off the one before."""
        times = rhythm(cue)
        if times and self._hardware.volume != "off":
            self._timer.deinit()
            self._times, self._at = times, 0
            self._step(None)

    def _step(self, timer: object) -> None:
        at, hardware = self._at, self._hardware
        if at % 2:
            self._first.init(Pin.OUT, value=0)
            self._second.init(Pin.OUT, value=0)
            self._wave.deinit()
        else:
            loud = hardware.volume == "loud"
            duty = _LOUD_DUTY if loud else _QUIET_DUTY
            self._wave: PWM = PWM(self._first, freq=_HERTZ, duty_u16=duty)
            if loud:  # in antiphase, which doubles the swing
                PWM(self._second, duty_u16=duty, invert=True)  # type: ignore[call-arg]
            else:
                self._second.init(Pin.OUT, value=0)
        self._at = at + 1
        hardware.sounding = at < len(self._times)
        if hardware.sounding:
            hardware.beat_at = utime.ticks_add(utime.ticks_ms(), self._times[at])
            self._timer.init(mode=Timer.ONE_SHOT, period=self._times[at], callback=self._callback)
