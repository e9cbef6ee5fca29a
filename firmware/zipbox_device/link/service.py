"""What the laptop may ask of the box. It names no file and sends no code."""

from shared_rules import VERSION
from shared_rules.core.table import Impossible
from shared_rules.format.codes import FORMAT
from shared_rules.format.pieces import Pieces
from shared_rules.format.seal import PIECE
from shared_rules.format.wire import LONGEST_CAMPAIGN_ID, Refused
from zipbox_device.runtime.referee import Referee
from zipbox_device.storage.faults import read_faults
from zipbox_device.storage.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# Each verb, with the types of its arguments. adventures.py answers those of the shelf.
_SHELF_VERBS: dict[str, tuple[type, ...]] = {
    "adventures": (),
    "adventure_part": (int, bytes),
    "keep_adventure": (str, int, int),
    "drop_adventure": (str,),
}
_VERBS: dict[str, tuple[type, ...]] = {
    "status": (),
    "segments": (),
    "read": (int, int),
    "state": (),
    "adopt": (str,),
    "confirm": (str, bytes, int),
    "edit": (tuple,),
    "health": (),
    "wiring": (),
}
_VERBS.update(_SHELF_VERBS)
# For the laptop's command line, which is in English.
_OBSTACLES = {
    "no_log": "The box could not read its log, and has left it as it is. Run zipbox doctor.",
    "battery_flat": "The battery is too weak to save. Change the cells or plug in USB.",
    "log_full": "The log is full. Run zipbox sync to make room.",
    "flash_failed": "The flash would not take it. Sync, then run zipbox doctor.",
}


def _stretch(log: Log, segment: int, start: int, end: int) -> "Iterator[bytes]":
    """The size has been promised, so what cannot be read goes as zeros, which fail any checksum."""
    for at in range(start, end, PIECE):
        size = PIECE if at + PIECE < end else end - at
        piece = log.read(segment, at, size)
        yield piece if len(piece) == size else bytes(size)


class Service:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._journal = referee.journal
        self._log = referee.journal.log
        self.wiring_asked = False

    def answer(self, verb: "Any", arguments: "Any") -> "tuple[str, Any]":
        """An error, or "" and the answer."""
        if type(arguments) is not tuple or _VERBS.get(verb) != tuple(map(type, arguments)):
            return "The box does not know that request.", None
        if not self._referee.loaded and verb not in ("status", "health", "wiring"):
            return _OBSTACLES["no_log"], None  # or the laptop would take it for a blank box
        try:
            if verb in _SHELF_VERBS:
                return "", self._about_adventures(verb, arguments)
            return "", getattr(self, verb)(*arguments)
        except Impossible as obstacle:
            return _OBSTACLES[obstacle.args[0]], None
        except Refused as refusal:
            return refusal.args[0], None

    def status(self) -> "tuple[tuple[str, Any], ...]":
        """With the tail, so that the newest records and `head` are from the same instant."""
        referee, log = self._referee, self._log
        return (
            ("version", VERSION),
            ("format", FORMAT),
            ("box", referee.hardware.chip_id),
            ("simulated", referee.hardware.simulated),
            ("home", referee.settings.home),
            ("confirmed", referee.settings.confirmed[1]),
            ("language", referee.settings.language),
            ("boots", referee.settings.boots),
            ("uptime", referee.uptime),
            ("journal", log.journal),
            ("head", log.head),
            ("chain", log.chain),
            ("tail", log.tail),
            ("damaged", log.damaged + referee.settings.damaged),
        )

    def segments(self) -> tuple[int, ...]:
        """The first sequence number of each, oldest first."""
        return tuple(self._log.segments)

    def read(self, segment: int, start: int) -> Pieces:
        """The rest of a segment as it is stored. It is read only as it is sent."""
        if segment not in self._log.segments or start < 0:
            return Pieces(0, ())
        end = len(self._log.file(segment))
        return Pieces(max(0, end - start), _stretch(self._log, segment, start, end))

    def state(self) -> Pieces:
        return self._journal.snapshot()

    def adopt(self, campaign: str) -> None:
        """Makes a campaign the box's home. It has confirmed nothing yet."""
        if len(campaign) > LONGEST_CAMPAIGN_ID:
            raise Refused("That is no campaign id.")
        self._referee.settings.home = campaign
        self._set_confirmed(0)

    def confirm(self, campaign: str, journal: bytes, seq: int) -> None:
        """The home campaign says how far it holds the log, which may be less than before."""
        if not campaign or campaign != self._referee.settings.home:
            raise Refused("This box belongs to another campaign.")
        if journal != self._log.journal or not 0 <= seq <= self._log.head:
            raise Refused("This box has no such record.")
        if (journal, seq) != self._referee.settings.confirmed or self._log.damaged:
            self._set_confirmed(seq)
        if not self._referee.battery.flat:
            self._journal.free_excess()

    def edit(self, changes: "tuple[Any, ...]") -> bool:
        """Commits changes if every old value still stands. False if one does not."""
        from shared_rules.core import edits  # most syncs need not spend heap on it

        try:
            record = edits.checked_edit(self._referee.state, changes)
        except edits.BadEdit as refusal:
            raise Refused(*refusal.args)
        if record and record.changes:
            self._referee.commit(record)
        return record is not None

    def health(self) -> "tuple[tuple[str, Any], ...]":
        referee = self._referee
        referee.battery.check()
        return (
            ("model", referee.hardware.model),
            ("millivolts", referee.battery.millivolts),
            ("battery_low", referee.battery.low),
            ("display", referee.hardware.display.present),
            ("noise", referee.coins.noise_is_healthy()),
            ("quota", referee.hardware.log_quota),
            ("fullness", self._journal.fullness),
            ("faults", tuple(read_faults(referee.hardware.files))),
        )

    def wiring(self) -> None:
        """Opens the wiring check on the box."""
        self.wiring_asked = True

    def _about_adventures(self, verb: str, arguments: "Any") -> "Any":
        from zipbox_device.link.adventures import Adventures

        if arguments and self._referee.battery.flat:  # all but the list write to the flash
            raise Impossible("battery_flat")
        try:
            return getattr(Adventures(self._referee.hardware.files), verb)(*arguments)
        except OSError:
            raise Impossible("flash_failed")

    def _set_confirmed(self, seq: int) -> None:
        self._referee.settings.confirmed = (self._log.journal, seq)
        self._referee.flash_failed = False  # there may be something to free now
        self._referee.save_settings()
        self._journal.measure()
