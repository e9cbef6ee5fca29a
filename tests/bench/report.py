"""What a benchmark hands back, and how it is printed."""

import math
import os
import random
from dataclasses import dataclass

HEADING = f"{'':60}{'Zipbox':>15}{'with cache':>12}{'baseline':>12}{'target':>19}"


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    baseline: float | None = None
    at_most: float | None = None
    at_least: float | None = None
    with_cache: float | None = None  # the same, with the model of the flash's cache

    @property
    def missed(self):
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self):
        target = self._show(self.at_most, "<= ") or self._show(self.at_least, ">= ")
        columns = f"{self._show(self.value):>15}{self._show(self.with_cache):>12}"
        columns += f"{self._show(self.baseline):>12}{target:>19}"
        return f"{self.what:60}{columns}{'  MISSED' if self.missed else ''}".rstrip()

    def _show(self, number, prefix=""):
        if number is None:
            return ""
        digits = f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
        return f"{prefix}{digits} {self.unit}".rstrip()


def fresh_seed():
    """New in each run, unless ZIPBOX_SEED is set."""
    seed = int(os.environ.get("ZIPBOX_SEED") or random.randrange(10**6, 10**9))
    print(f"ZIPBOX_SEED={seed}")
    return seed


def percentile(samples, percent):
    """By nearest rank, so it is always a value that was really measured."""
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]
