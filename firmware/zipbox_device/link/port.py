"""The box's end of the serial link. It works in short steps, and never writes unasked."""

from binascii import a2b_base64

from shared_rules.format.seal import PIECE
from shared_rules.format.wire import (
    LONGEST_REQUEST,
    OtherVersion,
    frame_pieces,
    message_in,
    unframe,
)
from zipbox_device.runtime.hardware import Hardware
from zipbox_device.runtime.ticks import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_SILENCE_MS = 250  # after which half a frame, or noise, is forgotten
_PATIENCE_MS = 2000  # with a laptop that has stopped reading
_LONG = 2  # a request of this many pieces is long
_PART = PIECE // 4 * 3  # the bytes in a piece of base64
_READ_PER_STEP, _SENT_PER_STEP = 256, 16_384  # bytes, before the loop has its turn


class _Body:
    """A long line less its base64, indexed like bytes. The heap may have no room for it whole."""

    def __init__(self, line: list[bytes]) -> None:
        """It empties `line` as it goes."""
        while len(line) > 1 and any(b"#" in piece for piece in line[1:]):
            line.pop(0)
        text = line.pop(0)
        text = text[text.rindex(b"#") + 1 :]
        self._parts = []
        while text or line:
            while line and len(text.lstrip()) < PIECE:
                text += line.pop(0)
            text = text.lstrip()
            self._parts.append(a2b_base64(text[:PIECE]))
            text = text[PIECE:]

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __getitem__(self, at: "Any") -> "Any":
        if isinstance(at, int):
            return self._parts[at // _PART][at % _PART]
        first, last = at.start // _PART, at.stop // _PART
        parts = self._parts[first : last + 1] + [b""]
        parts[last - first] = parts[last - first][: at.stop % _PART]
        parts[0] = parts[0][at.start % _PART :]
        return b"".join(parts)


class Link:
    """A request is (number, verb, arguments), and its reply (number, error, answer).

    A reply is made as it is sent. `replied` is called once it is over, or given up. `first` is the
    byte whose arrival showed that a link is needed.
    """

    def __init__(
        self,
        hardware: Hardware,
        answer: "Callable[[Any, Any], tuple[str, Any]]",
        replied: "Callable[[], None]",
        first: bytes,
    ) -> None:
        self._port = hardware.port
        self._buttons = hardware.buttons
        self._answer = answer
        self._replied = replied
        self._first = first
        self._line = bytearray()  # its last piece. One long buffer would be copied as it grew.
        self._earlier: list[bytes] = []
        self._noisy = False
        self._heard_at = self._sent_at = 0
        self._reply: Iterator[bytes] | None = None
        self._piece = b""  # of the reply
        self._sent = 0  # of the piece
        self.stop_asked = False

    def serve(self, now: int) -> bool:
        """Whether there was anything to do."""
        return self._listen(now) or self._speak(now)

    def replying(self) -> bool:
        return self._reply is not None

    def is_long(self) -> bool:
        """Whether the request that is coming in needs a large piece of the heap."""
        return len(self._earlier) >= _LONG and self._earlier[0].startswith(b" #")

    def _listen(self, now: int) -> bool:
        byte, self._first = self._first or self._port.read(), b""
        if not byte:
            if (self._line or self._noisy) and elapsed(now, self._heard_at) > _SILENCE_MS:
                self._line, self._earlier, self._noisy = bytearray(), [], False
            return False
        self._heard_at = now
        left = _READ_PER_STEP
        while byte:
            if byte == b"\x03" and not self._line and not self._noisy:
                # Ctrl-C on a quiet line is mpremote or Thonny. What follows is for the prompt.
                self.stop_asked = True
                break
            if byte not in b"\r\n":
                if len(self._line) == PIECE:
                    self._earlier.append(bytes(self._line))
                    self._line = bytearray()
                    if len(self._earlier) * PIECE >= LONGEST_REQUEST:
                        self._earlier = []
                self._line.extend(byte)
            elif self._line:
                self._take_line(now)
                break
            left -= 1
            byte = self._port.read() if left and not self._buttons.waiting() else b""
        return True

    def _message(self) -> "Any":
        pieces = self._earlier + [bytes(self._line)]
        self._line, self._earlier = bytearray(), []
        return message_in(_Body(pieces)) if len(pieces) > _LONG else unframe(b"".join(pieces))

    def _take_line(self, now: int) -> None:
        try:
            number, verb, arguments = self._message()
        except OtherVersion:
            reply = (0, "version", None)  # the frame itself carries ours
        except (ValueError, TypeError):
            self._noisy = True
            return
        else:
            self._end_reply()
            reply = (number,) + self._answer(verb, arguments)
        self._noisy = False
        self._reply, self._piece, self._sent, self._sent_at = frame_pieces(reply), b"", 0, now

    def _speak(self, now: int) -> bool:
        if not self._reply:
            return False
        write, waiting = self._port.write, self._buttons.waiting
        total = 0
        while total < _SENT_PER_STEP and not waiting():
            start = self._sent
            if start == len(self._piece):
                self._piece, self._sent, start = b"", 0, 0
                try:
                    self._piece = next(self._reply)
                except StopIteration:
                    self._end_reply()
                    return True
            self._sent = write(self._piece, start)
            if self._sent == start:
                break
            total += self._sent - start
        if total:
            self._sent_at = now
        elif elapsed(now, self._sent_at) > _PATIENCE_MS:
            self._end_reply()
        return total > 0

    def _end_reply(self) -> None:
        self._reply, self._piece = None, b""
        self._replied()
