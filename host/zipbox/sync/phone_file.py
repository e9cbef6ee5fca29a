"""The file that a phone gave, which answers as a box would, and the reply that goes back."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from shared_rules.format.letter import (
    FROM_PHONE,
    REPLY,
    SHELF_VERBS,
    Unreadable,
    has_types,
    read_letter,
    write_letter,
)
from zipbox.atomic import replacing
from zipbox.errors import Problem
from zipbox.link import Device, Status
from zipbox.store.snapshots import state_of
from zipbox.sync.pull import read_segment
from zipbox.typed_files import start_of

LARGEST_FILE = 8 << 20  # bytes. A full log takes a sixth of that.
_AGAIN = "Tap Send to laptop on the phone, and bring that file as an attachment."
_FLAWS = {
    "unmarked": f"is not a file from the phone app. {_AGAIN}",
    "cut_short": f"has been cut short. {_AGAIN}",
    "damaged": f"has been damaged or altered. {_AGAIN}",
    "newer_version": "is from a newer Zipbox than this laptop's. Upgrade zipbox here.",
    "too_large": f"is over {LARGEST_FILE >> 20} MB, so it is not from the phone app. {_AGAIN}",
    "reply": f"is a reply, for Open reply on the phone. For a new sync: {_AGAIN}",
    "no_log": "says that the phone could not read its log. Reopen the app, and send it again.",
}


class PhoneFile(Device):
    """Both paths are checked as it is made, before any campaign is opened."""

    noun = "phone"

    def __init__(self, path: Path, reply: Path | None = None) -> None:
        self.path = path
        self._answers: dict[tuple[Any, ...], Any] = {}
        self._home = ""  # the campaign that has adopted it in this sync
        self._confirms = False
        self._shelving: list[tuple[str, tuple[Any, ...]]] = []
        try:
            self._take(start_of(path, LARGEST_FILE))
        except Unreadable as unreadable:
            raise self._refusal(unreadable.flaw) from None
        name = f"{path.stem}.reply.txt"
        reply = reply or path.parent
        self.reply_path = reply / name if reply.is_dir() else reply
        self._check_reply_path()

    def status(self) -> Status:
        status = super().status()
        return status._replace(home=self._home, confirmed=0) if self._home else status

    def ask(self, verb: str, *arguments: Any) -> Any:
        """What would change the phone is kept for the reply."""
        if verb == "adopt":
            (self._home,) = arguments
        elif verb == "confirm":
            self._confirms = True
        elif verb in SHELF_VERBS:
            self._shelving.append((verb, arguments))
        else:
            return self._answers[verb, *arguments]
        return None

    def write_reply(self, campaign: str, number: int, edits: list[tuple[Any, ...]]) -> None:
        sent = super().status()
        takes_over_from = (sent.home,) if self._home else ()
        answered = (sent.box, sent.head, sent.chain)
        changes = (tuple(edits), tuple(self._shelving))
        reply = (*answered, campaign, number, takes_over_from, self._confirms, *changes)
        self._check_reply_path()  # The sync may have made a file of that name.
        with replacing(self.reply_path) as file:
            file.write(write_letter(REPLY, reply).decode())

    def _take(self, data: bytes) -> None:
        if len(data) > LARGEST_FILE:
            raise self._refusal("too_large")
        if _phone_answered_by(data):
            raise self._refusal("reply")
        value = read_letter(FROM_PHONE, data)
        if not has_types(value, (int, tuple)):
            raise Unreadable("damaged")
        self.opened: int = value[0]  # the head that its last opened reply answered
        try:
            for verb, arguments, error, answer in value[1]:
                if error:
                    raise self._refusal("no_log")
                self._answers[verb, *arguments] = answer
            is_whole = self._has_status() and self._has_state() and self._has_log()
            is_whole &= all(has_types(one, (str, int, int)) for one in self.ask("adventures"))
        except (ValueError, TypeError, LookupError, AttributeError):
            is_whole = False
        if not is_whole:
            raise Unreadable("damaged")

    def _has_status(self) -> bool:
        status, fullness = self.status(), dict(self.ask("health"))["fullness"]
        if not has_types((*status, fullness), (*Status.__annotations__.values(), int)):
            return False
        return all(0 <= one < 1 << 32 for one in (self.opened, *status) if type(one) is int)

    def _has_state(self) -> bool:
        status, snapshot = self.status(), self.snapshot()
        subjects = state_of(snapshot).subjects
        place = tuple(snapshot.facts[name] for name in ("journal", "seq", "chain"))
        return place == (status.journal, status.head, status.chain) and all(
            type(new) is type(getattr(type(subjects[handle]), field))
            for handle, field, _, new in snapshot.changes
        )

    def _has_log(self) -> bool:
        """It raises unless every read that a sync may ask for is there, and gives bytes."""
        segments = self.ask("segments")
        for segment in segments:
            read_segment(self, segment)
        return has_types(segments, (int,) * len(segments))

    def _check_reply_path(self) -> None:
        """Only an earlier reply to this phone is replaced."""
        path = self.reply_path
        if path.exists():
            is_empty = path.is_file() and not path.stat().st_size
            answered = _phone_answered_by(start_of(path, LARGEST_FILE)) if path.is_file() else None
            if not is_empty and answered != self.status().box:
                raise Problem(
                    f"The reply would replace {path}, which is no reply to this phone."
                    " Name another with --reply FILE."
                )
        folder = path.resolve().parent
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise Problem(f"The reply cannot be written in {folder}. Give --reply FILE.")

    def _refusal(self, flaw: str) -> Problem:
        return Problem(f"{self.path} {_FLAWS[flaw]} Nothing was changed.")


def _phone_answered_by(data: bytes) -> Any:
    """The id of the phone that a reply is for, or None if it is no reply."""
    with suppress(Unreadable):
        reply = read_letter(REPLY, data)
        return reply[0] if isinstance(reply, tuple) and reply else None
    return None
