"""A box that format 1 has filled, made from the one that tests/formats keeps."""

from binascii import crc32
from functools import cache

from shared_rules.core.record import Record
from shared_rules.format.chunk import count_of, pack
from shared_rules.format.seal import seal
from tests.formats.freeze import HERE, files_in
from tests.host.laptops import new_box
from zipbox_device.storage.log import SEGMENT_SIZE

CAMPAIGN = HERE / "v1/campaign"  # the box's home
SEGMENTS = 58  # format 1's quota of 232 blocks
_BOOKMARK = Record({"kind": "bookmark", "about": "A long story. " * 25}, []).encode()


@cache
def filled(segments=SEGMENTS):
    """Its folder, {name: bytes}: in a Clash, with Kai locked in and most of the log not synced."""
    files = files_in(HERE / "v1/box")
    log = new_box(1, files).referee.journal.log
    files["log/1"] += files["tail/new"]
    files["tail/new"] = b""
    name, seq, chain, count = "log/1", log.head, log.chain, count_of(_BOOKMARK)
    while segments:
        seq += 1
        chunk = b"".join(pack(log.journal, seq, chain, count, _BOOKMARK))
        chain = crc32(count + _BOOKMARK, chain)
        if len(files[name]) + len(chunk) > SEGMENT_SIZE:
            name, segments = f"log/{seq}", segments - 1
        files[name] = files.get(name, b"") + chunk
    replayed = new_box(1, files)
    replayed.wait(5000)
    for slot in ("snapshot0", "snapshot1"):  # format 1 sealed them like any other file
        files[slot] = seal(replayed.files.read(slot)[2:-4])
    return files
