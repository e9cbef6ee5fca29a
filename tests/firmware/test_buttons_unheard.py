"""While the flash erases, edges are latched: the handler runs once, late, and sees one level."""

import random

import pytest

from zipbox.sim.hardware import Contact
from zipbox_device.drivers.buttons import KEYS, Buttons


def presses_counted(starts, hold, erase, seed):
    """Each edge chatters for 20 ms. The loop looks at the keys every millisecond that it can."""
    chance, levels = random.Random(seed), {}
    for start in starts:
        for at, closed in ((start, True), (start + hold, False)):
            levels |= {at + ms: chance.random() < 0.5 for ms in range(1, 20)}
            levels |= {at: closed, at + 20: closed}
    now, count, latched = 0, 0, False
    contact = Contact()
    buttons = Buttons([contact] + [Contact() for _ in KEYS[1:]], lambda: now, lambda: 0)
    handler, contact._handler = contact._handler, None
    for now in range(1500):
        if now in levels:
            latched |= levels[now] == contact.value()  # closed reads 0
            contact.set(levels[now])
        if now not in erase:
            if latched:
                handler(contact)
            latched = False
            count += bool(buttons.take())
    return count


@pytest.mark.parametrize("hold", [30, 80, 110, 130, 140])
@pytest.mark.parametrize("length", [45, 48])
def test_a_usual_erase_at_any_moment_leaves_five_presses_as_five(hold, length):
    for start in range(150, 500, 3):
        erase = range(start, start + length)
        assert presses_counted(range(100, 1100, 200), hold, erase, seed=start) == 5, start


@pytest.mark.parametrize("hold", [80, 130])
@pytest.mark.parametrize("length", [100, 400])
def test_a_slow_erase_never_makes_one_press_into_two(hold, length):
    for start in range(101, 150 + hold):
        erase = range(start, start + length)
        assert presses_counted([100], hold, erase, seed=start) == 1, start
