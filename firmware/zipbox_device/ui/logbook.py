"""The log on the box: one record to a screen, starting from the newest."""

from shared_rules import games
from shared_rules.core.record import Record, decode_record
from shared_rules.core.subjects import LABEL_WIDTH
from shared_rules.core.table import Table
from shared_rules.text import t, t_in
from shared_rules.text.sentences import sentence
from shared_rules.text.words import Names, words_of
from zipbox_device.runtime.referee import Referee
from zipbox_device.storage.reading_back import newest_first
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import justified, wrapped
from zipbox_device.ui.screen import BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

_MOST_PAGES = 200  # the laptop has the rest
_KEPT_PAGES = 16  # more would fragment the heap, so the newer ones are read again when wanted
_STEPS = {"up": 1, "down": -1, "low": 10, "avg": -10, "high": 1, "adv": -1}


class Logbook(Screen):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._page_counts = bytearray()  # of each record that has been read, newest first
        self._at = 0
        self._start_again()
        self._read_to(0)

    def frame(self) -> Frame:
        if not self._pages:
            return Frame([t("The log is empty.")], t("BACK: menu"))
        rows = self._pages[self._at - self._passed].split("\n")
        return Frame(
            rows, ["-10", "+10", t_in("soft key", "Older"), t_in("soft key", "Newer")], bar=0
        )

    def press(self, key: str) -> "Next":
        if key in ("back", "ok"):
            return BACK
        wanted = max(0, min(self._at + _STEPS[key], _MOST_PAGES))
        if wanted < self._passed - len(self._pages):
            self._start_again()
        self._read_to(wanted)
        self._at = min(wanted, self._passed - 1)
        return None

    def _start_again(self) -> None:
        log = self.referee.journal.log
        self._records = newest_first(log, brief=True)
        self._oldest = log.head + 1
        self._names = {one.handle: one.name for one in self.state.places if one.name}
        self._labels = {one.handle: one.label for one in self.state.places if one.label}
        self._foes = {one.handle: one.npc for one in self.state.places}
        table = Table(self.state, str, str)
        self._fights = {one.handle: table.edit(one) for one in self.state.fights}  # copies
        self._undone: set[int] = set()
        self._pages: list[str] = []  # the last of those passed, each as rows joined by line ends
        self._passed = self._records_read = 0

    def _read_to(self, page: int) -> None:
        if page < self._passed:
            return
        for seq, encoded in self._records:
            if seq < self._oldest:  # saving may have moved records, so one can come twice
                self._oldest = seq
                self._add(seq, decode_record(encoded), page)
            if page < self._passed:
                break

    def _add(self, seq: int, record: Record, wanted: int) -> None:
        self._undone.update(record.facts.get("undoes", ()))
        counts, number = self._page_counts, self._records_read
        self._records_read += 1
        if number < len(counts) and self._passed + counts[number] <= wanted - _KEPT_PAGES:
            self._passed += counts[number]  # too far from the wanted page to be worth wording
            self._pages.clear()
        else:
            del self._pages[: 1 - _KEPT_PAGES]
            pages = self._worded(seq, record)
            self._pages += pages
            self._passed += len(pages)
            if number == len(counts):
                counts.append(len(pages))
        for handle, field, old, _ in record.changes:  # going back in time
            if field in ("name", "label"):
                (self._names if field == "name" else self._labels)[handle] = old
            elif field == "npc":
                self._foes[handle] = old
            elif handle in self._fights:
                setattr(self._fights[handle], field, old)

    def _worded(self, seq: int, record: Record) -> list[str]:
        game, labels = games.of_kind(record.kind), self._labels
        if game and game.fight:
            words_of(game).add_missing_facts(record, self._fights[game.fight_handle])
        names = {key: labels.get(key) or name[:LABEL_WIDTH] for key, name in self._names.items()}
        rows = wrapped(
            sentence(record, Names(names, record, True, lambda handle: self._foes[handle]))
        )
        mark = t("UNDONE") if seq in self._undone else ""
        pages = []
        for at in range(0, len(rows), 6):
            title = t("#{number} continued", number=seq) if at else f"#{seq}"
            pages.append("\n".join([justified(title, mark)] + rows[at : at + 6]))
        return pages
