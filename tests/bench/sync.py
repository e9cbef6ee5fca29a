"""The real `zipbox sync` of a full log, in the emulated Pico's time, beside `mpremote cp`."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.report import Figure
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from tests.pico.board import Pico, zipbox_image
from tests.pico.flash import make_image
from tests.pico.laptop import sync, zipbox
from tests.pico.players import played_until

SAMPLE = 300


def device_time(pico, action):
    """Seconds: the chip's work and the cable's, as if the two never overlapped."""
    before = pico.chip.worked + pico.usb.cable_time
    action()
    return (pico.chip.worked + pico.usb.cable_time - before) / 1000


def copy_as_json(records, folder):
    events = [
        {"seq": seq, "kind": record.kind, **record.facts, "changes": record.changes}
        for seq, record in enumerate(records)
    ]
    lines = "".join(json.dumps(event, default=bytes.hex) + "\n" for event in events).encode()
    pico = Pico(make_image({"log.jsonl": lines}), usb=True).start()

    def mpremote(*words):
        with pico.usb.serve() as port:
            zipbox("connect", port, *words, command=[sys.executable, "-m", "mpremote"])

    connecting = device_time(pico, lambda: mpremote("exec", "pass"))  # not to be scaled up
    copying = device_time(pico, lambda: mpremote("cp", ":log.jsonl", folder / "log.jsonl"))
    assert (folder / "log.jsonl").read_bytes() == lines
    return copying - connecting


def measure():
    full = played_until(95)
    records = Driver(MemoryFiles(full)).records()
    with TemporaryDirectory() as name:
        folder = Path(name)
        sample = records[:: len(records) // SAMPLE]
        usual = copy_as_json(sample, folder) * len(records) / len(sample)
        pico = Pico(zipbox_image(full), usb=True).start()
        seconds = device_time(pico, lambda: sync(pico, folder / "campaign"))
        yield Figure(f"{len(records):,} records", seconds, "s", usual, at_most=usual / 25)
        seconds = device_time(pico, lambda: sync(pico, folder / "campaign"))
        yield Figure("Nothing new", seconds, "s")
