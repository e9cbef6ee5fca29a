"""A stick that wobbles, on simulated contacts. The emulated Pico has the same with real edges."""

import random
from functools import partial

import pytest

from zipbox_device.drivers.buttons import Buttons
from zipbox_device.drivers.stick import Stick

CONTACTS = {"up": "up", "down": "down", "left": "back", "in": "ok", "right": "ok"}


class Pin:
    closed = False

    def value(self):
        return int(not self.closed)

    def irq(self, handler, hard=False):
        self.handler = handler


class Bench:
    """Also the stick's timer."""

    def __init__(self, held=""):
        self.now, self.callback = 5000, None
        self.pins = {name: Pin() for name in CONTACTS}
        if held:
            self.pins[held].closed = True
        up, down, left, *ok = self.pins.values()
        stick = Stick([[up], [down], [left], ok], self, lambda: self.now)
        self.buttons = Buttons([Pin() for _ in range(4)] + stick.keys, lambda: self.now, int)

    def init(self, period, callback):
        self.period, self.callback, self.started = period, callback, self.now

    def play(self, *closings, length=None, erase=()):
        """Each closing is a contact, and from when until when. Returns the keys pressed.

        In the milliseconds of an `erase` nothing runs, and all that is due arrives after it.
        """
        keys, due = [], []
        for ms in range(length or max(*(end for *_, end in closings), *erase, 0) + 100):
            for name, pin in self.pins.items():
                closed = any(name == one and start <= ms < end for one, start, end in closings)
                if closed != pin.closed:
                    pin.closed = closed
                    due.append(partial(pin.handler, pin))
            self.now += 1
            if (self.now - self.started) % self.period == 0:
                due.append(partial(self.callback, self))
            if ms in erase:
                continue
            while due:
                due.pop(0)()
            keys += filter(None, [self.buttons.take()])
        return keys


@pytest.mark.parametrize("contact", CONTACTS)
@pytest.mark.parametrize("hold", [50, 3000])
def test_a_push_is_one_key_and_then_the_timer_slows(contact, hold):
    bench = Bench()
    assert bench.play((contact, 0, hold)) == [CONTACTS[contact]]
    assert bench.period > 5


@pytest.mark.parametrize(
    ("closings", "keys"),
    [
        ([("left", 0, 25), ("in", 15, 120)], ["ok"]),  # it tilts on the way in
        ([("in", 0, 100), ("down", 90, 160)], ["ok"]),  # and on the way out
        ([("up", 0, 100), ("down", 115, 170)], ["up"]),  # it springs through the middle
        ([("up", 0, 300), ("in", 60, 280)], ["up"]),  # pushed too hard
        ([("down", 0, 70), ("left", 60, 400)], ["down"]),  # the thumb slides
        ([("up", 0, 200), ("right", 10, 215)], []),  # a diagonal could be either
        ([("left", 0, 30)], []),  # a pothole
        ([("in", 0, 100), ("right", 5, 100)], ["ok"]),
        ([("up", 0, 60), ("up", 80, 200)], ["up"]),  # the contact breaks for a moment
        ([("up", 0, 70), ("up", 140, 210), ("in", 280, 350)], ["up", "up", "ok"]),
    ],
)
def test_a_wobble_gives_the_key_that_was_meant_or_none(closings, keys):
    assert Bench().play(*closings) == keys


def test_random_brushes_of_other_contacts_never_change_the_key():
    chance, bench = random.Random(1), Bench()
    for _ in range(200):
        meant, hold = chance.choice(list(CONTACTS)), chance.randint(90, 200)
        starts = [chance.randint(0, 40), chance.randint(hold, hold + 50)]
        brushes = [(chance.choice(list(CONTACTS)), at, at + chance.randint(1, 30)) for at in starts]
        assert bench.play((meant, 20, 20 + hold), *brushes) == [CONTACTS[meant]]


def test_a_hold_lasts_through_a_wobble():
    bench = Bench()
    assert bench.play(("in", 0, 680), ("up", 670, 720), length=700) == ["ok"]
    assert bench.buttons.is_down("ok") and not bench.buttons.is_down("up")
    bench.play(length=60)
    assert not bench.buttons.is_down("ok")


def test_a_stick_held_at_the_start_is_down_but_no_press():
    bench = Bench(held="in")
    assert bench.buttons.is_down("ok")
    assert bench.play(("in", 0, 200), ("in", 400, 480)) == ["ok"]


@pytest.mark.parametrize("lasts", [45, 400])
@pytest.mark.parametrize("hold", [50, 80, 130])
def test_a_push_counts_once_wherever_an_erase_falls(lasts, hold):
    for start in range(500 - lasts - 20, 500 + hold + 20):
        assert Bench().play(("down", 500, 500 + hold), erase=range(start, start + lasts)) == [
            "down"
        ]


def test_an_erase_never_turns_a_wobble_into_the_wrong_key():
    for start in range(40, 240):
        closings = ("left", 100, 115), ("in", 110, 200), ("up", 215, 230)
        assert Bench().play(*closings, erase=range(start, start + 45)) in (["ok"], [])


def test_a_pothole_soon_after_an_erase_is_still_no_key():
    assert Bench().play(("left", 100, 130), erase=range(10, 55)) == []
