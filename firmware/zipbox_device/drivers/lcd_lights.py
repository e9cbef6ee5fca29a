"""The eight lights, drawn along the top of the colour screen."""

from zipbox_device.drivers.lcd import Lcd
from zipbox_device.drivers.lcd_layout import BLACK, LAMP_PITCH, LAMP_SIZE, LAMPS, SIZE, TOP
from zipbox_device.drivers.leds import DARK

_RADIUS = LAMP_SIZE // 2


class LcdLights:
    powered = False  # they have no supply of their own

    def __init__(self, lcd: Lcd) -> None:
        self._lcd = lcd
        self._hidden = False
        self._shown = ""  # unknown

    def set_level(self, level: str) -> None:
        """The backlight sets how bright they are. The first call clears their place."""
        self._hidden = level == "off"
        if not self._shown:
            self.show(DARK)

    def warm(self) -> None:
        pass

    def show(self, pattern: str, more_follows: bool = False) -> None:
        lcd, old = self._lcd, self._shown
        pattern = DARK if self._hidden else pattern
        if pattern == old or not lcd.begin():
            return
        if not old:
            lcd.canvas(SIZE, TOP // 2, BLACK)
            lcd.send(0, 0, SIZE, TOP // 2)
            lcd.send(0, TOP // 2, SIZE, TOP // 2)
        drawn, before = 0, old.encode()  # bytes are far quicker to walk through than text
        for at, code in enumerate(pattern.encode()):
            if not old or code != before[at]:
                if code != drawn:
                    canvas, drawn = lcd.canvas(LAMP_SIZE, LAMP_SIZE, BLACK), code
                    canvas.ellipse(_RADIUS, _RADIUS, _RADIUS, _RADIUS, LAMPS[chr(code)], True)
                lcd.send(at * LAMP_PITCH + (LAMP_PITCH - LAMP_SIZE) // 2, 1, LAMP_SIZE, LAMP_SIZE)
        lcd.end()
        self._shown = pattern
