"""Reading a file that a person chose or typed, which may be of any size or encoding."""

from pathlib import Path

from zipbox.errors import Mistake


def start_of(path: Path, limit: int) -> bytes:
    """One byte more than the limit, if the file is over it."""
    with open(path, "rb") as file:
        return file.read(limit + 1)


def as_text(stored: bytes, limit: int) -> str:
    """With plain line ends, and no byte order mark."""
    if len(stored) > limit:
        raise Mistake(f"it is over {limit:,} bytes. Move the long parts elsewhere.")
    try:
        text = stored.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:  # as in UTF-16 that has no mark
        raise Mistake("it is not UTF-8 text. Save it again, with UTF-8 as encoding.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
