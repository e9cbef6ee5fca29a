"""Whole syncs over a bad cable."""

import random
from collections import Counter

from tests.host.laptops import link_to
from zipbox.errors import Problem
from zipbox.sim.port import BoxPort

FAULTS = ("pulled", "power cut", "flipped", "dropped", "repeated", "frame lost", "frame repeated")


class BadCable(BoxPort):
    """Frames are counted in both directions, and `faults` names what befalls some of them."""

    def __init__(self, box, faults=(), chance=None, watch=lambda: None):
        super().__init__(box)
        self.frames = 0
        self.struck = Counter()
        self._faults, self._chance, self._watch = dict(faults), chance, watch

    def write(self, data):
        arrived = self.box.cable.to_laptop
        unread = len(arrived)
        self._pass(data, super().write)
        self._watch()
        reply = bytes(arrived[unread:])
        del arrived[unread:]
        if reply:
            self._pass(reply, arrived.extend)
        return len(data)

    def _pass(self, frame, deliver):
        fault, chance = self._faults.get(self.frames), self._chance
        self.frames += 1
        if not fault:
            deliver(frame)
            return
        self.struck[fault] += 1
        at = chance.randrange(len(frame))
        if fault in ("pulled", "power cut"):
            deliver(frame[: chance.choice([0, at, len(frame)])])
            self._watch()
            if fault == "power cut":
                self.box.reboot()
            raise OSError(fault)
        end = at + chance.choice([1, 1, 2, 64])
        deliver(
            {
                "flipped": frame[:at] + bytes([frame[at] ^ 1 << at % 8]) + frame[at + 1 :],
                "dropped": frame[:at] + frame[end:],
                "repeated": frame[:end] + frame[at:],
                "frame lost": b"",
                "frame repeated": frame * 2,
            }[fault]
        )


def sync_over_a_bad_cable(scene, faults=(), seed=0):
    """One sync with these faults, and one without. Returns the cable."""
    with scene.fresh() as (box, laptop):
        cable = BadCable(box, faults, random.Random(seed), lambda: scene.check_held(box))
        try:
            scene.sync(link_to(box, cable), laptop.campaign).run()
        except Problem as problem:
            assert "Nothing is lost" in str(problem)
            assert cable.struck["pulled"] or cable.struck["power cut"]
        scene.check_recovers(box, laptop)
        cable.freed = box.referee.journal.log.segments[0] > 1
    return cable
