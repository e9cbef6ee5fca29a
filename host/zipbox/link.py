"""The laptop's end of the serial link. Every request is safe to repeat, so a lost one is."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from shared_rules.core.record import Record, decode_record
from shared_rules.format.codes import FORMAT
from shared_rules.format.wire import LINK_VERSION, PACKET, OtherVersion, frame, unframe
from zipbox.errors import Problem
from zipbox.ports import Port, find_pico, open_port

_SILENCES = (0.5, 1, 1, 2, 3)  # seconds to wait before asking again, try by try
_REMOTE_PATIENCE = 8  # times as long, for a port that is a URL: an emulator is slow
_LONGEST_REPLY = 1 << 18
_LEAVE_RAW_PROMPT, _RESTART = b"\x02\r", b"\x04"
_ECHO = object()
_NEWER = "The {} runs a newer Zipbox than this laptop. Upgrade zipbox here. Nothing was changed."


class Refused(Problem):
    """The box understood, and said no."""


class Status(NamedTuple):
    version: str
    format: int
    box: bytes
    simulated: bool
    home: str
    confirmed: int
    boots: int
    uptime: int
    journal: bytes
    head: int
    chain: int
    tail: bytes
    damaged: int  # places on its flash that it has found so since starting
    language: str = "en"  # a box of format 1 does not say


class Device:
    """What a sync talks to: a box at the end of a link, or the file that a phone gave."""

    noun = "box"  # what messages call it

    def ask(self, verb: str, *arguments: Any) -> Any:
        raise NotImplementedError

    def status(self) -> Status:
        told = dict(self.ask("status"))
        if told["format"] > FORMAT:
            raise Problem(_NEWER.format(self.noun))
        return Status(**{field: told[field] for field in Status._fields if field in told})

    def snapshot(self) -> Record:
        """The box's whole state, as of one record."""
        return decode_record(self.ask("state"))


class Link(Device):
    def __init__(
        self,
        port: Port,
        name: str = "the box",
        patience: float = 1,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.name = name
        self._port = port
        self._patience = patience
        self._clock = clock
        self._number = random.getrandbits(28) + 1  # so that an old reply is not taken for ours
        self._line = b""
        self._answered = False

    def ask(self, verb: str, *arguments: Any) -> Any:
        self._number += 1
        try:
            error, answer = self._exchange((self._number, verb, arguments))
        except OSError as failure:
            raise self._lost(f" ({failure})") from failure
        self._answered = True
        if error:
            raise Refused(error)
        return answer

    def _exchange(self, request: tuple[Any, ...]) -> tuple[str, Any]:
        line = frame(request).rstrip() + b"\r\n"  # the box would have to read the padding too
        restarted = False
        for attempt, silence in enumerate(_SILENCES):
            if attempt == 2 and not self._answered:
                self._port.write(_LEAVE_RAW_PROMPT)  # where a killed mpremote leaves a Pico
            self._port.write(line)
            reply = self._reply_to(request, silence * self._patience)
            if reply is _ECHO:
                if restarted:
                    raise Problem(f"Zipbox is not installed on {self.name}. Run `zipbox install`.")
                restarted = True
                self._port.write(_RESTART)  # only MicroPython's prompt echoes
                self._reply_to(request, 0.5 * self._patience)
            elif reply:
                return reply[1], reply[2]
        if self._answered:
            raise self._lost("")
        raise Problem(
            f"Nothing answers on {self.name}. If it runs some other program, `zipbox install` puts"
            " Zipbox on it. Otherwise unplug it, and plug it in again."
        )

    def _reply_to(self, request: tuple[Any, ...], silence: float) -> Any:
        """None once the line has been quiet for that long. Chatter does not count as a sign."""
        deadline = self._clock() + silence
        heard = 0
        while self._clock() < deadline and heard < _LONGEST_REPLY:
            data = self._port.read(PACKET)
            heard += len(data)
            *lines, self._line = (self._line + data).split(b"\n")
            for line in lines:
                message = _message_in(line)
                if message == request:
                    return _ECHO
                if isinstance(message, tuple) and len(message) == 3 and message[0] == request[0]:
                    return message
            if data and b" #" in self._line:
                deadline = self._clock() + silence
        self._line = b""
        return None

    def _lost(self, why: str) -> Problem:
        return Problem(
            f"Lost touch with {self.name}{why}. Nothing is lost. Check the cable, and try again."
        )


def _message_in(line: bytes) -> Any:
    try:
        return unframe(line)
    except OtherVersion as other:
        older = "The box runs an older Zipbox. `zipbox install` upgrades it, and keeps its log."
        raise Problem(_NEWER.format(Link.noun) if other.args[0] > LINK_VERSION else older) from None
    except ValueError:
        return None  # noise, or what an earlier program left unread


@contextmanager
def connect(port: str | None, box: Path | None) -> Iterator[Link]:
    """To the simulated box in a folder, or to a port, or else to the one Pico there is."""
    if port and box:
        raise Problem("Give --port or --box, not both.")
    if box:
        from zipbox.sim.port import open_box

        with open_box(box) as simulated:
            yield Link(simulated, "the simulated box")
    else:
        port = port or find_pico()
        with closing(open_port(port)) as opened:
            yield Link(opened, port, _REMOTE_PATIENCE if "://" in port else 1)
