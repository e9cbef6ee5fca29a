"""What MicroPython's `deflate` would save in flash and cost in time, on the emulated Pico."""

import zlib

from tests.bench.report import Figure
from tests.pico.board import Pico
from tests.pico.flash import make_image
from zipbox.install import bundle

WINDOW_BITS = 9  # 512 bytes, the most that a fragmented heap surely has in one piece
WINDOW = 1 << WINDOW_BITS
SAMPLE = 8  # pieces
TIME_IT = f"""
import deflate, gc, io, machine, time
pieces = [open(str(at), "rb").read() for at in range({SAMPLE})]
gc.collect()
free, start = gc.mem_free(), time.ticks_us()
for piece in pieces:
    deflate.DeflateIO(io.BytesIO(piece), deflate.RAW, {WINDOW_BITS}).read({WINDOW})
machine.mem32[0x4005800C] = time.ticks_diff(time.ticks_us(), start)
machine.mem32[0x40058010] = free - gc.mem_free()
""".encode()


def packed(data):
    return zlib.compress(data, 9, -WINDOW_BITS)


def measure():
    sources, texts = bundle.sources()
    modules = [bundle.compile_module(name, source) for name, source in sources.items()]
    text = b"".join(texts.values())
    pieces = [text[at : at + WINDOW] for at in range(0, len(text), WINDOW)]
    for what, parts in (("Code, by module", modules), ("Text, in pieces of 512 bytes", pieces)):
        size = sum(len(packed(part)) for part in parts)
        yield Figure(f"{what}: flash saved", 100 - 100 * size / sum(map(len, parts)), "%")
    sample = {str(at): packed(piece) for at, piece in enumerate(pieces[-SAMPLE - 1 : -1])}
    pico = Pico(make_image(sample | {"main.py": TIME_IT})).start()
    micros, heap = pico.chip.mcu.watchdog.scratch_data[:2]
    yield Figure("To unpack one piece of text", micros / SAMPLE / 1000, "ms")
    yield Figure("Heap for that", heap / SAMPLE / 1000, "kB")
    yield Figure("Each kB of code, at that rate", micros / SAMPLE / WINDOW, "ms")
