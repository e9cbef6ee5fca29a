"""The gauge for three AAA cells."""

from zipbox_device.drivers.leds import DARK
from zipbox_device.runtime.hardware import Hardware
from zipbox_device.runtime.once import once

_FULL_MV = 4300
_LOW_MV = 3300
_FLAT_MV = 3000  # the flash needs 2.7 V, and nothing on the chip watches that rail
_RECOVERY_MV = 100  # resting cells recover a little, and then sag again
_SAMPLES = 7
_APART_US = 1000


class Battery:
    @once
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self.low = self.flat = False
        self.check()

    def check(self) -> None:
        """One sample can confirm `low` and `flat`. A change takes several, with the LEDs off."""
        millivolts = self._hardware.millivolts()
        low, flat = self._low_and_flat(millivolts)
        loaded = self._hardware.leds.powered
        if loaded and low and not flat and not self.flat:
            return  # the LEDs may explain it, and a warning can wait until they are off
        if low != self.low or flat != self.flat or (loaded and flat):
            millivolts = self._at_rest()
            self.low, self.flat = self._low_and_flat(millivolts)
        self.millivolts = millivolts

    def _low_and_flat(self, millivolts: int) -> tuple[bool, bool]:
        flat_below = _FLAT_MV + (_RECOVERY_MV if self.flat else 0)
        return 0 < millivolts < _LOW_MV, 0 < millivolts < flat_below

    def _at_rest(self) -> int:
        hardware, samples = self._hardware, []
        if hardware.leds.powered:
            hardware.leds.show(DARK)
        for _ in range(_SAMPLES):
            hardware.pause(_APART_US)
            samples.append(hardware.millivolts())
        return sorted(samples)[_SAMPLES // 2]

    def percent(self) -> int:
        return max(0, min(100, (self.millivolts - _FLAT_MV) * 100 // (_FULL_MV - _FLAT_MV)))
