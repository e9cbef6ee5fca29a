"""A box and a campaign with news for each other, and what must hold however a sync of them ends."""

import shutil
import sqlite3
from contextlib import closing, contextmanager

from shared_rules.core.campaign import bookmark
from shared_rules.zip.story import things
from tests.faults import format_1
from tests.faults.witness import log_of, shelved
from tests.firmware.clash_party import fight
from tests.firmware.test_clash_box import seal
from tests.host.adventures import of_size, put, titles_on
from tests.host.laptops import BRON, Laptop, create, image_of, names_on, new_box, play, wound
from tests.pico.players import Players
from tests.web import phones
from zipbox.folders import LOG_FILE
from zipbox.sync.phone_file import PhoneFile
from zipbox.sync.phone_sync import PhoneSync
from zipbox.sync.run import Sync
from zipbox_device.clash import vault
from zipbox_device.storage.log import SEGMENT_SIZE

QUOTA = 2 * SEGMENT_SIZE


class Scene:
    """Each run starts afresh from what `_prepare` made. The laptop always has a new sheet, Ulf."""

    edits = 1  # how many the log holds once all is in step
    frees = False  # whether the box frees a segment as soon as it is told that it may
    keys = "avg avg"  # pressed between the sync that failed and the next

    def __init__(self, folder):
        self._start, self.folder = folder / "start", folder / "run"
        box, laptop = self._prepare()
        laptop.write("ulf", BRON.replace("Bron", "Ulf"))
        laptop.campaign.close()
        shutil.copytree(self.folder, self._start)  # each run restores it, and so is still the home
        self._files, self.log = image_of(box), log_of(box)
        self._names, self._secrets = names_on(box), vault.secrets(box.referee)

    def _prepare(self):
        """Returns the box and the laptop."""
        raise NotImplementedError

    def _check_news(self, box, laptop):
        """What this scene brought has arrived."""
        raise NotImplementedError

    def _switch_on(self):
        return new_box(33, self._files, log_quota=QUOTA)

    def _sync_again(self, box, laptop):
        return laptop.sync(box)

    def sync(self, link, campaign):
        """The one that meets with faults, ready to run."""
        return Sync(link, campaign)

    @contextmanager
    def fresh(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self._start, self.folder)
        box, laptop = self._switch_on(), Laptop(self.folder)
        with laptop.campaign:
            yield box, laptop

    def check_held(self, box):
        """Whatever the box has been told it may free is committed, as another process sees it."""
        with closing(sqlite3.connect(self.folder / LOG_FILE)) as database:
            (held,) = database.execute("SELECT count(*) FROM records").fetchone()
        confirmed = box.referee.settings.confirmed[1]
        assert confirmed <= held, f"{confirmed} records are confirmed, and {held} are stored"
        assert min(box.referee.journal.log.segments, default=1) <= held + 1

    def check_recovers(self, box, laptop):
        """Play goes on, and the next sync leaves all in step, with each thing there once."""
        made = dict(self.log) | dict(log_of(box))
        box.run(self.keys)
        if not box.referee.obstacle():
            play(box, bookmark, "Enough to fold the tail. " * 20)
        self.check_held(box)
        outcome = self._sync_again(box, laptop)
        assert not (outcome.conflicts or outcome.problems or outcome.gaps or outcome.parted)
        made |= dict(log_of(box))
        entries = laptop.entries()
        assert [(entry.seq, entry.raw) for entry in entries] == sorted(made.items())
        assert entries[-1].seq == len(entries) == box.referee.settings.confirmed[1]
        assert sum(entry.kind == "edit" for entry in entries) == self.edits
        assert names_on(box) == sorted([*self._names, "Ulf"])
        assert len(laptop.stems()) == len(self._names) + 1
        assert laptop.sheet("ulf")["id"] == box.named("Ulf").id
        assert vault.secrets(new_box(1, image_of(box)).referee) == self._secrets
        self._check_news(box, laptop)


class FirstSync(Scene):
    def _prepare(self):
        box = new_box(31, log_quota=QUOTA)
        create(box, "Isa")
        wound(box, "Isa", 2)
        Players(box, 31).tests(25)
        return box, Laptop(self.folder)

    def _check_news(self, box, laptop):
        assert laptop.sheet("isa")["damage"] == box.named("Isa").damage == 2


class FullBox(Scene):
    edits, frees = 2, True

    def _prepare(self):
        box, laptop = new_box(31, log_quota=QUOTA), Laptop(self.folder)
        create(box, "Isa")
        laptop.sync(box)
        laptop.edit("isa", note="Owes the ferryman")
        wound(box, "Isa", 2)
        Players(box, 31).tests(25)
        while box.referee.journal.fullness < 100:
            play(box, bookmark, "A long story. " * 25)
        return box, laptop

    def _check_news(self, box, laptop):
        assert laptop.sheet("isa")["damage"] == box.named("Isa").damage == 2
        assert box.named("Isa").note == "Owes the ferryman"


class Adventures(Scene):
    """One comes, one changes and one goes. Things go both ways, and the box has sealed a bid."""

    edits, keys = 2, "reboot"

    def _prepare(self):
        box, laptop = self._in_a_clash(), Laptop(self.folder)
        create(box, "Isa")
        create(box, "Tam")
        for name in ("goose", "hen"):
            put(laptop, name)
        self._sync_again(box, laptop)
        play(box, things.give, box.named("Isa"), "Brass key")
        assert seal(box)
        laptop.edit("tam", things=["Rope", "Rope"])
        put(laptop, "goose", of_size(2))
        put(laptop, "hen", "on_box = false")
        put(laptop, "owl", of_size(1, "Owl"))
        self._old = shelved(box)
        return box, laptop

    def _in_a_clash(self):
        return fight(temper="cunning")

    def check_recovers(self, box, laptop):
        after_the_fault = shelved(box)
        super().check_recovers(box, laptop)
        assert "goose" in after_the_fault
        assert after_the_fault.items() <= self._old.items() | shelved(box).items()

    def _check_news(self, box, laptop):
        assert titles_on(box) == {"goose": "Long", "owl": "Owl"}
        assert laptop.sheet("isa")["things"] == ["Brass key"]
        assert box.named("Tam").things == ("Rope", "Rope")


class Phone(Adventures):
    """The same by file. Whatever reply the laptop has left is opened."""

    def _in_a_clash(self):
        return phones.Phone(image=image_of(super()._in_a_clash()))

    def _switch_on(self):
        phone = phones.Phone(image=self._files)
        self._sent().write_bytes(phone.send())
        return phone

    def _sent(self):
        return self.folder / "zipbox-1.txt"

    def sync(self, link, campaign):
        return PhoneSync(PhoneFile(self._sent()), campaign)

    def _sync_again(self, box, laptop):
        outcome = phones.sync(laptop, box)
        assert not phones.sync(laptop, box).to_box  # this one brings back the edits' own records
        return outcome

    def check_recovers(self, box, laptop):
        reply = self._sent().with_suffix(".reply.txt")
        if reply.exists():
            assert box.open(reply.read_bytes())[0] == "taken"
        super().check_recovers(box, laptop)


class Upgraded(Scene):
    """Both are of format 1, and the log is twice what format 2 allows."""

    edits, frees, keys = 3, True, "reboot"

    def __init__(self, folder):
        super().__init__(folder)
        self._files = format_1.filled(4)  # a start has marked the other as format 2

    def _prepare(self):
        shutil.copytree(format_1.CAMPAIGN, self.folder)
        laptop = Laptop(self.folder)
        put(laptop, "goose")
        return new_box(31, format_1.filled(4), log_quota=QUOTA), laptop

    def _check_news(self, box, laptop):
        assert list(titles_on(box)) == ["goose"] and box.named("Kai").locked
        assert box.referee.journal.log.size_after(0) <= QUOTA + SEGMENT_SIZE


OVER_A_CABLE = (FirstSync, FullBox, Adventures, Upgraded)
