"""One button script, played on CPython or on MicroPython's WebAssembly build."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

import zipbox.sim
from tests.wasm.trace import Trace
from zipbox.install import bundle
from zipbox.web import runtime

HERE = Path(__file__).parent
SIM = Path(zipbox.sim.__file__).parent
HARDWARE = ("hardware", "panel", "script", "strip")
# The build drops whatever no code names, and renames what no text does.
CALLED_FROM_JAVASCRIPT = "from trace import Trace\nTrace, 'Trace step collect heap_in_use close'"


@dataclass
class Played:
    frames: list  # for each word: the word, the text, the LEDs, a checksum of the display's pixels
    files: dict[str, bytes]
    heap: list[int]  # bytes in use after a collection, at intervals; on WebAssembly only


def on_cpython(words, folder, seed=1):
    trace = Trace(str(folder), seed)
    frames = [json.loads(trace.step(word)) for word in words]
    trace.close()
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return Played(frames, {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths}, [])


@cache
def built():
    """The firmware as the build rewrites it for a Pico, with the simulator's hardware."""
    extra = {f"zipbox/sim/{name}.py": (SIM / f"{name}.py").read_text("utf-8") for name in HARDWARE}
    extra["trace.py"] = (HERE / "trace.py").read_text("utf-8")
    extra["caller.py"] = CALLED_FROM_JAVASCRIPT
    sources, texts = bundle.sources(extra)
    sources, _ = bundle.with_borrowed_names(sources)
    return sources | {"texts.py": f"TEXTS = {texts!r}"}


def in_node(script, job):
    """The script gets the interpreter's address as its argument. JSON goes in, and comes out."""
    folder = runtime.find()
    if not (folder and shutil.which("node")):
        give_up = pytest.fail if os.environ.get("ZIPBOX_REQUIRE_WASM") else pytest.skip
        give_up("needs Node.js with npm: install them, then run `make runtimes`")
    command = ["node", script, (folder / "micropython.mjs").as_uri()]
    node = subprocess.run(command, input=json.dumps(job).encode(), capture_output=True)
    assert node.returncode == 0, node.stderr.decode()[-2000:]
    return json.loads(node.stdout)


def on_wasm(words, seed=1, weigh_every=100):
    job = {"sources": built(), "words": words, "seed": seed, "weighEvery": weigh_every}
    result = in_node(HERE / "run.js", job)
    files = {name: bytes.fromhex(data) for name, data in result["files"].items()}
    return Played(result["frames"], files, result["heap"])


def assert_same_on_both(words, folder, seed=1):
    """Frame for frame, and byte for byte. Returns the WebAssembly run."""
    micropython, cpython = on_wasm(words, seed), on_cpython(words, folder, seed)
    assert "faults" not in micropython.files, micropython.files["faults"]
    for at, (got, expected) in enumerate(zip(micropython.frames, cpython.frames, strict=True)):
        assert got == expected, f"word {at + 1}"
    assert micropython.files == cpython.files
    return micropython
