"""A simulated box's folder, which is its flash. One process at a time may have it open."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from zipbox.errors import Problem
from zipbox.folders import BOX_LOCK_FILE, is_box, is_campaign
from zipbox.sim.hardware import SimulatedBox

URL_FILE = "sim.url"  # where the holder of the lock serves the box's serial port
_BOX_FILES = ["settings", "log", "snapshot0", "snapshot1", "secrets", "faults"]
_BOX_FILES += ["tail", "adventures", "adventure[0-9]", "ideas-*"]


@contextmanager
def switched_on(folder: Path | str, display: bool = True) -> Iterator[SimulatedBox]:
    """The box in `folder`, which is made on first use."""
    folder = Path(folder).expanduser()
    _must_be_free(folder)
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / BOX_LOCK_FILE, timeout=0))
            (folder / URL_FILE).unlink(missing_ok=True)
            box = stack.enter_context(closing(SimulatedBox(str(folder), display)))
        except Timeout:
            raise Problem(_in_use(folder)) from None
        except OSError as error:
            cause = "it is a file" if folder.is_file() else error.strerror
            raise Problem(
                f"Cannot keep a simulated box in {folder}: {cause}. "
                "Give --box a folder that you can write to."
            ) from error
        yield box


@contextmanager
def announced(folder: Path, url: str) -> Iterator[None]:
    """Tells whoever finds the folder locked how to reach its box."""
    note = folder / URL_FILE
    note.write_text(url, encoding="utf-8")
    try:
        yield
    finally:
        note.unlink(missing_ok=True)


def _must_be_free(folder: Path) -> None:
    if is_box(folder):
        return
    if is_campaign(folder):
        raise Problem(f"{folder} is a campaign. Give it as --campaign, not as --box.")
    for name in _BOX_FILES:
        if found := next(folder.glob(name), None):
            raise Problem(f"A box would write over {found}. Give --box a folder of its own.")


def _in_use(folder: Path) -> str:
    cause = f"The simulated box in {folder} is open in another zipbox."
    try:
        url = (folder / URL_FILE).read_text(encoding="utf-8")
    except OSError:
        return f"{cause} Close that one first, or start `zipbox sim` with --serve to share its box."
    return f"{cause} To talk to it there, use --port {url} in place of --box."
