"""What the screens work with: it runs rules, and saves their records before anything is shown."""

from collections.abc import Sequence
from typing import Any

from shared_rules import games, text
from shared_rules.core.record import Record
from shared_rules.core.table import Impossible, Table, given
from shared_rules.text import phrase, translate
from zipbox_device.runtime.battery import Battery
from zipbox_device.runtime.coins import Coins
from zipbox_device.runtime.hardware import Hardware
from zipbox_device.runtime.once import once
from zipbox_device.storage.faults import DAMAGE, note_fault
from zipbox_device.storage.journal import Journal
from zipbox_device.storage.settings import Settings
from zipbox_device.storage.stored import NO_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule
    from shared_rules.text import Phrase

_STAMP_EVERY = 600  # seconds
_WARN_FROM = 90  # percent of the log
_FLASH_FULL = "The flash was full of other files. List them with mpremote ls, and remove some."


class Referee:
    @once
    def __init__(self, hardware: Hardware, settings: Settings) -> None:
        self.hardware = hardware
        self.settings = settings
        hardware.volume = settings.volume
        self.battery = Battery(hardware)
        self.advantages = 0  # latched by ADV for one roll
        self.saved = True  # whether the last record was
        self.has_news = False  # whether the press in hand has brought a cue that is new
        self.uptime = 0  # seconds
        self.flash_failed = False
        self._tidy_failed = False  # stays so until all the tidying is done
        self.loaded_game = ""
        self.to_preload: list[str] = []
        self.to_unload: Sequence[str] = ()  # modules, which need not be loaded
        self.spare: Sequence[str] = ()  # loaded ahead of need, so a menu or a sync may unload them
        self.memory: dict[str, Any] = {}  # what screens keep while their code is unloaded
        self._stamped = -_STAMP_EVERY
        self.loaded = self._load()  # without its log, the box still rolls tests
        self.state = self.journal.state
        settings.boots += 1
        self.save_settings()
        self.coins = Coins(hardware, settings.boots, self.journal.log.chain)
        self._repair()

    def play(self, rule: "Rule", overrule: bool = False, called: str = "") -> Record:
        """Runs a rule and commits its record. `called` are the players' own flips so far."""
        coins = self.coins
        own = self.state.world.own_coins and self.hardware.display.present
        fixed = len(coins.fixed)
        record = rule(
            Table(self.state, given(called) if own else coins.flip, coins.new_id, overrule)
        )
        if called or len(coins.fixed) < fixed:
            record.facts["source"] = "own" if called else "fixed"
        self.commit(record)
        return record

    def commit(self, record: Record) -> None:
        """Saves a record. When nothing can be saved, a plain test goes ahead all the same."""
        obstacle = self.obstacle() or self._save(record)
        if obstacle:
            game = games.of_kind(record.kind)
            if record.changes or not game or record.kind not in game.unsaved_kinds:
                raise Impossible(obstacle)
        self.saved = not obstacle
        self.has_news = True
        if record.facts.get("advantage") or not games.BY_NAME[self.state.world.game].rolling:
            self.advantages = 0  # it waits for a roll, if the game has any

    def now(self) -> tuple[int, str]:
        """What was worked out or put into words holds for as long as this stays the same."""
        return self.journal.log.head, self.settings.language

    def obstacle(self) -> str:
        """The code of the reason why nothing can be saved, or ""."""
        if not self.loaded:
            return "no_log"
        if self.battery.flat:
            return "battery_flat"
        if self.journal.fullness >= 100:
            return "log_full"
        return ""

    def concern(self) -> "Phrase | None":
        """What needs seeing to soon, if anything."""
        if self.battery.low:
            return phrase("Battery flat!") if self.battery.flat else phrase("Battery low")
        if not self.loaded:
            return phrase("No log: run doctor")
        if self.journal.fullness >= _WARN_FROM:
            return phrase("Log {percent}% full: sync")
        if self.settings.damage_to_tell:
            return phrase("Damaged data: sync")
        return phrase("Fault: run doctor") if self._tidy_failed else None

    def warning(self) -> str:
        """The concern in one row, or ""."""
        concern = self.concern()
        return translate(concern, percent=min(100, self.journal.fullness)) if concern else ""

    def tidy(self) -> bool:
        """Does one piece of slow work, if there is any and the flash can take it."""
        if self.battery.flat or self.flash_failed:
            return False
        try:
            busy = self.journal.tidy()
        except (OSError, MemoryError) as error:
            # It tries again after the next record, or a sync.
            self._tidy_failed = self.flash_failed = not self._made_room(error)
            return not self.flash_failed
        self._tidy_failed &= busy
        return busy

    def save_settings(self) -> None:
        if not self.battery.flat:
            try:
                self.settings.save()
            except OSError:
                self.flash_failed = True

    def apply_light(self) -> None:
        """With no display, the LEDs are all that shows a roll, and no menu leads back to them."""
        light = self.settings.light
        leds, display = self.hardware.leds, self.hardware.display
        leds.set_level("night" if light == "off" and not display.present else light)
        display.dim(light != "day")

    def set_language(self, language: str) -> None:
        self.settings.language = language
        text.use(self.hardware.catalogue(language))
        self.save_settings()

    def note(self, fault: str) -> None:
        if not self.battery.flat:
            try:
                note_fault(self.hardware.files, fault)
            except (OSError, MemoryError):
                self.flash_failed = True

    @once
    def _load(self) -> bool:
        hardware = self.hardware
        self.journal = Journal(hardware.files, self.settings, hardware.log_quota)
        try:
            hardware.files.names()
            self.journal.load()
        except Exception as error:
            self.journal = Journal(hardware.files, self.settings, hardware.log_quota)
            self.note("Could not read the log. " + hardware.explain(error))
            return False
        return True

    @once
    def _repair(self) -> None:
        journal = self.journal
        if self.settings.damaged:
            self.note(DAMAGE + "the settings.")
        if not journal.log.damaged and not journal.lost:
            return
        cost = f" Records lost before that: {journal.lost}." if journal.lost else ""
        self.note(f"{DAMAGE}the log or a snapshot. Went on from record {journal.log.head}.{cost}")
        if journal.lost:
            from shared_rules.core.repair import repair

            record = repair(self.state, journal.lost)
            if self.battery.flat or self._save(record):
                journal.history.add(journal.log.head, record, b"")  # the next start tries again

    def _made_room(self, error: Exception) -> bool:
        try:
            if isinstance(error, OSError) and self.journal.make_room(error):
                return True
        except OSError:
            pass
        full = isinstance(error, OSError) and error.errno == NO_SPACE
        self.note(_FLASH_FULL if full else f"Could not write to the flash: {error}")
        return False

    def _save(self, record: Record) -> str:
        log = self.journal.log
        if not log.journal:
            log.journal = self.coins.take(6)  # late, so that a press has added its noise
        stamp = self.uptime - self._stamped >= _STAMP_EVERY
        if stamp:
            # The random part tells this history from any other that grew from the same flash.
            record.facts["stamp"] = (self.settings.boots, self.uptime, self.coins.take(4))
        while True:
            try:
                self.journal.commit(record)
                break
            except OSError as error:
                if not self._made_room(error):
                    return "flash_failed"
        self.flash_failed = False
        if stamp:
            self._stamped = self.uptime
        return ""
