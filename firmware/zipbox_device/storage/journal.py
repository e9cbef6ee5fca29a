"""The state, kept safe: the latest snapshot, plus the records since."""

from shared_rules import games
from shared_rules.core.history import History
from shared_rules.core.record import Record, decode_record
from shared_rules.format.pieces import Pieces
from zipbox_device.drivers.files import Files
from zipbox_device.runtime.once import once
from zipbox_device.storage import snapshot
from zipbox_device.storage.log import SEGMENT_SIZE, Log
from zipbox_device.storage.settings import Settings
from zipbox_device.storage.stored import CORRUPT, NO_SPACE, Stored, is_unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SNAPSHOT_EVERY = 32  # records, which is the most that starting up has to replay
_SLOTS = ("snapshot0", "snapshot1")  # written in turn, so that a damaged one has a stand-in


class Journal:
    def __init__(self, files: Files, settings: Settings, quota: int) -> None:
        self._files = files
        self._settings = settings
        self._quota = quota
        self.log = Log(files)
        self.history = History()
        self.state = self.history.state
        self.lost = 0  # records that starting up needed and could not read
        self.fullness = 0
        self._slot = self._snapshot_at = 0
        self._slots_to_mend = 0
        self._overwritten: snapshot.Overwritten | None = None  # while a snapshot is being sent

    @once
    def load(self) -> None:
        log, settings = self.log, self._settings
        log.damaged = self._files.damaged
        self._restore()
        self._snapshot_at = replayed = log.head
        for seq, encoded in log.recover():
            self.lost += seq - replayed - 1
            replayed = seq
            record = decode_record(encoded)
            if self.lost:
                from shared_rules.core.repair import vacate

                vacate(self.state, record)
                if record.kind == "repair":
                    self.lost = max(0, self.lost - record.facts["lost"])
            self._apply(seq, record, encoded)
        self.lost += log.head - replayed
        if log.damaged or self.lost:
            settings.damage_to_tell = True
            self._slots_to_mend = len(_SLOTS)
        journal, confirmed = settings.confirmed
        # A number past the end will be used again, for a record that no laptop has.
        settings.confirmed = (
            log.journal,
            min(confirmed, log.head) if journal == log.journal else 0,
        )
        self.measure()

    def commit(self, record: Record) -> None:
        self._settings.save_format()
        if record.kind == "edit":  # which is no step to undo, so is never needed in one piece
            from shared_rules.core.edits import in_parts

            encoded = b""
            self.log.append(*in_parts(record))
        else:
            encoded = record.encode()
            self.log.append(encoded)
        if self._overwritten is not None:
            for handle, field, old, _ in record.changes:
                self._overwritten.setdefault((handle, field), old)
        self._apply(self.log.head, record, encoded)

    def measure(self) -> None:
        """Works out `fullness`: the percentage of the quota that only a sync can free."""
        self.fullness = self.log.size_after(self._settings.confirmed[1]) * 100 // self._quota

    def tidy(self) -> bool:
        """Does one piece of slow work, if there is any."""
        log = self.log
        if not log.should_fold():
            if log.head - self._snapshot_at < _SNAPSHOT_EVERY and not self._slots_to_mend:
                return log.prepare()
            self._write_snapshot()
        elif log.size_after(0) >= self._quota and self._may_free():
            log.free(log.segments[0])
        else:
            log.fold()
            self.measure()
        return True

    def free_excess(self) -> None:
        """Format 1 let the log take more of the flash. It gives that back once it is synced."""
        while self.log.size_after(0) > self._quota + SEGMENT_SIZE and self._may_free():
            self.log.free(self.log.segments[0])

    def make_room(self, error: OSError) -> bool:
        """After a write has failed: removes a file that is of no more use, if there is one."""
        log = self.log
        if error.errno == NO_SPACE and self._may_free():
            log.free(log.segments[0])
            return True
        if error.errno != CORRUPT:
            return False
        # littlefs finds no free block for as long as it holds a corrupt file.
        segments = log.unreadable()
        slots = [name for name in _SLOTS if is_unreadable(self._files, name)]
        for segment in segments:
            log.free(segment)
        for name in slots:
            self._files.remove(name)
        return bool(segments or slots)

    def snapshot(self) -> Pieces:
        """The state as it is now, however play goes on until `release_snapshot`."""
        # A sync begins here, and reports `damaged`. Its confirmation saves the settings.
        self.log.damaged += self._settings.damage_to_tell
        self._settings.damage_to_tell = False
        facts = self._facts()
        size = sum(map(len, snapshot.record_pieces(self.state, facts, None, {})))
        self._overwritten = {}
        return Pieces(size, snapshot.record_pieces(self.state, facts, None, self._overwritten))

    def release_snapshot(self) -> None:
        self._overwritten = None

    def _apply(self, seq: int, record: Record, encoded: bytes) -> None:
        long_fact = games.BY_NAME[self.state.world.game].long_fact
        if long_fact in record.facts:
            facts = dict(record.facts)
            del facts[long_fact]
            encoded = Record(facts, record.changes).encode()
        self.history.add(seq, record, encoded)

    def _facts(self) -> "dict[str, Any]":
        return {
            "kind": "snapshot",
            "journal": self.log.journal,
            "seq": self.log.head,
            "chain": self.log.chain,
        }

    def _may_free(self) -> bool:
        segments = self.log.segments
        needless = min(self._settings.confirmed[1], self._snapshot_at)
        return len(segments) > 1 and segments[1] - 1 <= needless

    def _write_snapshot(self) -> None:
        self._settings.save_format()
        record = snapshot.record_pieces(self.state, self._facts(), tuple(self.history.steps), {})
        self._files.write_pieces(_SLOTS[self._slot], snapshot.file_pieces(self.log.head, record))
        self._slot ^= 1
        self._snapshot_at = self.log.head
        self._slots_to_mend = max(0, self._slots_to_mend - 1)

    @once
    def _restore(self) -> None:
        log = self.log
        newest, newest_seq = None, -1
        for slot, name in enumerate(_SLOTS):
            file = Stored(self._files, name)
            if not len(file):
                continue
            from zipbox_device.storage.restoring import check, restore  # a home screen unloads it

            seq, damaged = check(file)
            log.damaged += damaged
            if seq > newest_seq:
                newest, newest_seq, self._slot = file, seq, slot ^ 1
        if newest:
            facts = restore(newest, self.state)
            log.journal, log.head, log.chain = facts["journal"], facts["seq"], facts["chain"]
            self.history.steps = list(facts["steps"])
