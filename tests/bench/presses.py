"""Times each press of a rehearsal on the emulated Pico, until the display shows its result."""

from collections.abc import Sequence
from typing import NamedTuple

from tests.bench.report import Figure, percentile
from tests.pico.flash_cache import FlashCache
from tests.pico.script import check, perform
from zipbox_device.runtime.controls import _HOLD_MS as HOLD_MS


class Press(NamedTuple):
    ms: float
    saves: bool
    name: str = ""
    kinds: Sequence[str] = ()  # of the records that it made


def timed(rehearsal, with_cache=False):
    """Each press comes to a box at rest. Those that change nothing on the display are left out.

    The model of the cache is slow, so with it only the presses that save are timed. Each finds it
    empty, which costs 0.9 ms at most.
    """
    pico, presses, erases = rehearsal.pico(), [], []
    pico.flash.on_erase = lambda: erases.append(pico.now)
    rows = pico.rows
    for step in rehearsal.steps:
        start = pico.now + HOLD_MS * step.word.startswith("hold:")
        cache = with_cache and step.saved and FlashCache(pico.chip)
        perform(pico, step.word)
        if cache:
            cache.remove()
        check(pico, step)
        drawn = pico.display.drawn_at
        if drawn > start and (cache or not with_cache):
            outcome = "saves " + step.saved[0] if step.saved else "shows " + _title(step.rows)
            erase = ", erases" * any(start <= at < drawn for at in erases)
            name = f"{step.word} at {_title(rows)} {outcome}{erase}"
            presses.append(Press(drawn - start, bool(step.saved), name, step.saved))
        rows = step.rows
    return presses


def figures(what, presses, saving=(None, None), other=(None, None), with_cache=()):
    """The median and the worst of the presses that save, and of the rest, with those targets."""
    for saves, verb, targets in ((True, "save", saving), (False, "do not", other)):
        times, cached = (
            [press.ms for press in sample if press.saves == saves]
            for sample in (presses, with_cache)
        )
        if not times:
            continue
        labels = (f"{what}: {len(times)} that {verb}, median", "  worst")
        for label, percent, target in zip(labels, (50, 100), targets, strict=True):
            modelled = percentile(cached, percent) if cached else None
            yield Figure(label, percentile(times, percent), "ms", None, target, None, modelled)


def slowest(presses, count=3):
    for press in sorted(presses, reverse=True)[:count]:
        yield Figure(f"    {press.name}", press.ms, "ms")


def _title(rows):
    return "'" + " ".join(rows[0].split())[:14].strip() + "'"
