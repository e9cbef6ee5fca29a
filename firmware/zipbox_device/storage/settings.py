"""This box's settings. They are not part of the story, so they are neither logged nor undone."""

from shared_rules.format.codes import FORMAT
from shared_rules.format.seal import seal, unseal
from shared_rules.format.values import decode, encode
from zipbox_device.drivers.files import Files
from zipbox_device.runtime.once import once

_FILE = "settings"
_SAVED = (
    "format",
    "boots",
    "light",
    "sh1106",
    "home",
    "confirmed",
    "language",
    "volume",
    "damage_to_tell",
)


class Settings:
    format = FORMAT  # of everything in the folder. It comes first, in every version.
    boots = 0
    light = "day"
    sh1106 = False
    language = "en"
    volume = "quiet"
    home = ""  # the id of the campaign that may confirm records
    confirmed = (b"", 0)  # a journal, and how far that campaign holds it
    damage_to_tell = False  # whether a start has found any that no sync has reported yet

    @once
    def __init__(self, files: Files) -> None:
        self._files = files
        try:
            bodies, self.damaged = unseal(files.read(_FILE))
        except OSError:
            bodies, self.damaged = [], 1
        if bodies:
            values = decode(bodies[0])
            for name, value in zip(_SAVED, values if values[0] <= FORMAT else values[:1]):
                setattr(self, name, value)
        self._format_saved = bool(bodies) and self.format == FORMAT

    def save(self) -> None:
        self.format = FORMAT
        self._files.write(_FILE, seal(encode(tuple(getattr(self, name) for name in _SAVED))))
        self._format_saved = True

    def save_format(self) -> None:
        """Call it before writing anything that an older firmware must refuse."""
        if not self._format_saved:
            self.save()
