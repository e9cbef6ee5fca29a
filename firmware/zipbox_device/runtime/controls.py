"""Passes keys to the screens, and keeps the time: holds, animations, going dark, and the lock."""

from shared_rules.text import t
from zipbox_device.drivers.leds import DARK
from zipbox_device.runtime.navigator import Navigator
from zipbox_device.runtime.once import once
from zipbox_device.runtime.referee import Referee
from zipbox_device.runtime.ticks import WRAP, elapsed
from zipbox_device.ui.frame import ROWS, Frame
from zipbox_device.ui.lights import patterns
from zipbox_device.ui.screen import TOP_ROW, Screen

_HOLD_MS = 700
_PATTERN_MS = 70  # each step of an LED animation
_LOCK_NOTICE_MS = 1500

# The stages of an idle box, and when each ends.
_AWAKE, _UNLIT, _COVERED, _DARK, _LOCKED = range(5)
_ON_CELLS_MS = (5_000, 15_000, 30_000, 15 * 60_000)
_ON_A_SOCKET_MS = (5_000, 15_000, 30 * 60_000, WRAP)


class Controls:
    @once
    def __init__(self, referee: Referee, navigator: Navigator) -> None:
        self._referee = referee
        self._navigator = navigator
        self._hardware = hardware = referee.hardware
        self._leds, self._display = hardware.leds, hardware.display
        self._ends_at = _ON_CELLS_MS if hardware.has_battery else _ON_A_SOCKET_MS
        self._stage = _AWAKE
        self._touched_at = self._pattern_at = hardware.now()
        self._patterns: tuple[str, ...] = ()  # what is left of the animation
        self._stale = True  # whether the display waits to be drawn
        self._held = ""
        self._held_on: Screen | None = None
        self._stack_before: list[Screen] = []
        self._showing = True
        self._resent = ROWS  # rows, since the display may last have lost power unnoticed
        self._referee.apply_light()

    def press(self, key: str, now: int) -> None:
        self._touched_at = now
        self._held = key if key in ("back", "ok") else ""
        self._held_on = None
        if self._stage == _LOCKED:
            self._show_lock()
            return
        self._referee.battery.check()  # before the LEDs load the cells
        self._leds.warm()
        self._referee.has_news = False
        self._pass_on(key)
        self._light(now, self._referee.has_news)
        self._stale = True

    def _pass_on(self, key: str) -> None:
        """It must not hold on to a closed screen, or that screen's game could not be unloaded."""
        navigator, dark = self._navigator, self._stage == _DARK
        self._stage = _AWAKE
        screen = navigator.taking(key)
        if not screen.secret:  # or a record's stamp would vary with what was pressed there
            self._referee.coins.mix_in_noise()
        self._stack_before = list(navigator.stack) if key == "back" else []
        # From the dark a key only wakes the display, unless it is one that rolls.
        if not dark or (screen.rolls and key in TOP_ROW):
            navigator.press(key)
        if key == "ok" and not dark and navigator.is_open(screen):  # waking never opens a cover
            self._held_on = screen

    def tick(self, now: int) -> int:
        """Does what is due. Returns the milliseconds until there is more."""
        if self._stale:
            self._draw()
            return 0
        idle = elapsed(now, self._touched_at)
        if self._held and idle >= _HOLD_MS:
            self._end_hold(now)
            return 0
        if self._patterns and elapsed(now, self._pattern_at) >= _PATTERN_MS:
            self._next_pattern(now)
        if self._resent < ROWS:
            self._display.resend(self._resent)
            self._resent += 1
            return 0
        if self._stage != _LOCKED:
            left = self._ends_at[self._stage] - idle
        else:
            left = _LOCK_NOTICE_MS - idle if self._showing else WRAP
        if left <= 0:
            self._next_idle_stage()
            return 0
        if self._held:
            left = min(left, _HOLD_MS - idle)
        return min(left, _PATTERN_MS - elapsed(now, self._pattern_at)) if self._patterns else left

    def wake(self, is_news: bool = False) -> None:
        self._stage = _AWAKE
        self._touched_at = now = self._hardware.now()
        self._light(now, is_news)
        self._stale = True

    def refresh(self) -> None:
        """Draws the screen again, without waking anything."""
        self._stale = self._stage < _DARK

    def _light(self, now: int, is_news: bool) -> None:
        screen = self._navigator.top()
        cue = screen.cue()
        self._patterns = patterns(cue, screen.needs_attention())
        self._next_pattern(now)
        if cue and is_news and not screen.secret:
            self._hardware.signal(cue)

    def _next_pattern(self, now: int) -> None:
        pattern, self._patterns = self._patterns[0], self._patterns[1:]
        self._pattern_at = now
        pattern = pattern[:-1] + "B" if self._referee.advantages else pattern
        self._leds.show(pattern, more_follows=bool(self._patterns))

    def _draw(self) -> None:
        self._stale = False
        frame = self._navigator.top().frame() if self._reconnect() else None
        if frame and self._hardware.has_colour:
            frame.cue = self._navigator.top().cue()
        self._show(frame)

    def _reconnect(self) -> bool:
        display, settings = self._display, self._referee.settings
        if not display.present:
            display.connect(settings.sh1106)
            self._referee.apply_light()
        return display.present

    def _show(self, frame: Frame | None) -> None:
        if frame:
            self._display.show(frame)
            if not self._showing:
                self._resent = 0
        else:
            self._display.off()
        self._showing = frame is not None

    def _end_hold(self, now: int) -> None:
        key, self._held = self._held, ""
        navigator = self._navigator
        if not self._hardware.buttons.is_down(key):
            return
        if self._stage == _LOCKED:
            if key == "ok":
                self.wake()
        elif key == "back":
            navigator.stack = self._stack_before  # the press that began the hold was not a BACK
            self._lock()
            self._touched_at = now
            self._show_lock()
        elif navigator.top() is self._held_on:  # a hold never carries over to the next screen
            self._referee.has_news = False
            navigator.go(navigator.top().hold())
            self.wake(self._referee.has_news)

    def _next_idle_stage(self) -> None:
        if self._stage < _DARK:
            self._stage += 1
        elif self._stage == _DARK:
            self._lock()
        if self._stage == _UNLIT:
            self._resent = 0
            if self._hardware.has_battery:
                self._patterns = (DARK,)  # the ADV lamp stays for as long as the latch does
                self._next_pattern(self._touched_at)
        elif self._stage == _COVERED:
            self._stale = self._navigator.hide_secrets()
        else:
            self._show(None)

    def _lock(self) -> None:
        self._stage = _LOCKED
        self._referee.advantages = 0
        self._navigator.hide_secrets()
        self._patterns = ()
        self._leds.show(DARK)

    def _show_lock(self) -> None:
        self._show(Frame(["", "", t("LOCKED"), "", "", t("Hold OK to unlock")], big=2))
