"""A serial port wired straight to a simulated box, for `--box DIR`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from serial import SerialBase

from zipbox.sim.folder import switched_on
from zipbox.sim.hardware import SimulatedBox

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class BoxPort(SerialBase):
    """The firmware runs inside these calls. A read that times out does so in simulated time."""

    def __init__(self, box: SimulatedBox, timeout: float = 1.0) -> None:
        super().__init__(timeout=timeout)
        self.box = box

    @property
    def in_waiting(self) -> int:
        self.box.wait(0)
        return len(self.box.cable.to_laptop)

    def read(self, size: int = 1) -> bytes:
        if len(self.box.cable.to_laptop) < size and self.in_waiting < size:
            self.box.wait(round(1000 * (self.timeout or 0)))
        arrived = self.box.cable.to_laptop
        data = bytes(arrived[:size])
        del arrived[:size]
        return data

    def write(self, data: "ReadableBuffer", /) -> int:
        sent = bytes(data)
        self.box.cable.to_box.extend(sent)
        self.box.wait(0)
        return len(sent)


@contextmanager
def open_box(folder: Path | str) -> Iterator[BoxPort]:
    with switched_on(folder) as box:
        yield BoxPort(box)
