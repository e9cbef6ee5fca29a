"""An install from start to finish, with what it asks and tells the user."""

import time
from pathlib import Path

import typer
from rich.progress import Progress

from shared_rules import VERSION
from zipbox import ports
from zipbox.cli.terminal import can_ask, say
from zipbox.errors import Problem
from zipbox.install import boards, bootsel, builds, bundle, remote

RESTART_WAIT = 30  # seconds


def to_pico(port: str | None, drive: Path | None, yes: bool, board: str | None = None) -> None:
    if board is not None:
        builds.check(board)
    drive = drive or (None if port else bootsel.find_drive())
    if drive and bootsel.is_pico(drive) and bootsel.was_copied_to(drive) and _running(port):
        say(f"Passing over {drive}, which is left from an earlier copy of MicroPython.")
    elif drive:
        port = _add_micropython(drive, port, yes)
    elif not port and not ports.pico_ports():
        raise Problem(
            "No Pico is plugged in. If it is new, hold its BOOTSEL button while you plug it in,"
            " and wait for the drive RPI-RP2 to open. Use a USB cable that carries data."
        )
    port = port or ports.find_pico()
    ports.open_port(port).close()  # mpremote would not say why it cannot
    with remote.stopped(port) as pico:
        model = pico.board()
        if pico.has_foreign_main():
            _confirm("The Pico has another program as its main.py. Set that aside?", yes)
        build = bundle.build(_choose(board, pico.built_as(), yes))
        with Progress(transient=True, disable=not can_ask()) as progress:
            task = progress.add_task("Installing", total=sum(map(len, build.files.values())))
            kept = pico.install(build, lambda size: progress.advance(task, size))
    if kept:
        say(f"The other program is still on the Pico, as {kept}.")
    say(f"Zipbox {VERSION} is on the {model.name} at {port}. Press AVG for a test.")
    if model is not boards.PICO:
        say(f"Zipbox is untested on the {model.name}.")


def to_folder(folder: Path, yes: bool, board: str | None = None) -> None:
    main = folder / "main.py"
    ours = main.exists() and bundle.code_named_by(main.read_bytes())
    build = bundle.build(
        _choose(board, builds.started_by(main.read_bytes()) if ours else None, yes)
    )
    if main.exists() and not ours:
        _confirm(f"{main} is another program. Set it aside?", yes)
        kept = main.rename(folder / bundle.spare_name([path.name for path in folder.iterdir()]))
        say(f"The other program is now {kept}.")
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in build.files.items():
        (folder / name).write_bytes(data)
    for path in folder.iterdir():
        if bundle.CODE_NAME.fullmatch(path.name) and path.name != build.code_name:
            path.unlink()
    say(f"Wrote Zipbox {VERSION} to {folder}.")
    say(f"Copy {build.code_name} and then main.py to the Pico, and switch it off and on.")


def _choose(given: str | None, installed: str | None, yes: bool) -> str:
    """The board given, else the one installed, else the user's answer, else the pocket box."""
    board = installed if given is None else given
    if board is None and can_ask() and not yes:
        board = _ask_board()
    chosen = builds.POCKET if board is None else board
    builds.check(chosen)
    say(f"Board: {chosen}. {builds.described()[chosen]}")
    if board is None:
        others = " or ".join(name for name in builds.described() if name != chosen)
        say(f"If yours is another, install again with --board {others}.")
    return chosen


def _ask_board() -> str:
    described = builds.described()
    for name, description in described.items():
        say(f"{name:8}{description}")
    while True:
        answer = str(
            typer.prompt(f"Which is this box ({', '.join(described)})?", prompt_suffix=" ")
        )
        if answer.strip().lower() in described:
            return answer.strip().lower()


def _add_micropython(drive: Path, port: str | None, yes: bool) -> str:
    """Returns the port on which the Pico comes back."""
    bootsel.check(drive)
    # A Pico W looks the same in this mode, and the plain Pico's image would reformat its files.
    say(f"{drive} is a Pico in BOOTSEL mode. For a Pico W, answer no. {boards.PICO_W.by_hand}")
    _confirm("Is it a plain Pico, whose program MicroPython may replace?", yes)
    others = set() if port else _running(None)
    begun, error = bootsel.flash(drive)
    # The drive vanishes as the last block arrives, which some systems report as an error.
    if begun:
        say("Waiting for the Pico to restart.")
        if arrived := _wait_for_port(port, others):
            return arrived
    if len(others) == 1 and bootsel.is_pico(drive):
        # This may be a dead mount, of the very Pico that is running.
        (running,) = others
        _confirm(f"Nothing came of the copy to {drive}. Install on the Pico at {running}?", yes)
        return running
    if error:
        raise Problem(
            f"Could not copy MicroPython to {drive}: {error.strerror}. Eject that drive, and"
            f" unplug the Pico. {boards.WITH_BOOTSEL}"
        )
    where = f" on {port}" if port else ""
    raise Problem(f"The Pico did not restart{where}. Plug it in again, and run `zipbox install`.")


def _wait_for_port(port: str | None, others: set[str]) -> str | None:
    """Only the port shows that the Pico has restarted, since its mount may linger."""
    deadline = time.monotonic() + RESTART_WAIT
    while time.monotonic() < deadline:
        arrived = _running(port) - others
        time.sleep(1)  # a new port gets its permissions a moment after it appears
        if arrived:
            return min(arrived)
    return None


def _running(port: str | None) -> set[str]:
    """The ports that have MicroPython behind them, or just `port` if it is one."""
    found = set(ports.pico_ports())
    if not port:
        return found
    if port not in found:  # a URL, or another name of the device
        try:
            ports.open_port(port).close()
        except Problem:
            return set()
    return {port}


def _confirm(question: str, yes: bool) -> None:
    if not yes and not can_ask():
        raise Problem(f"{question} Give --yes to agree. Nothing was changed.")
    if not yes and not typer.confirm(question):
        raise Problem("Nothing was changed.")
