"""Keeps a box and a campaign as this version stores them: python -m tests.formats.freeze NAME

Run it once for each new format, and never change what it made. Every later version must open it.
"""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from shared_rules.clash import duel
from shared_rules.clash.creation import add_character
from shared_rules.core.campaign import remove, switch_game
from shared_rules.format import codes
from shared_rules.zip import bestiary, creation, fights, parties
from shared_rules.zip.retreat import one_retreats, side_retreats
from shared_rules.zip.rounds import FOES
from tests.driver import Driver
from tests.examples import EXAMPLES
from tests.firmware.clash_party import ALL_IN
from tests.firmware.story_table import TO_ADVENTURES
from tests.firmware.test_clash_box import seal
from tests.host.adventures import GOOSE, put
from tests.host.laptops import KAI, Laptop, image_of, play
from tests.web.phones import Phone, reply_to
from zipbox_device.clash.vault import secrets

HERE = Path(__file__).parent

SHEET = """\
# Written by hand
name = "Брунгильда"
race = "elf"
specialization = "paladin"
weapon = "halberd"  # her mother's
note = "A map of the fens"
things = ["Rope", "Lantern"]
"""
DEFINITIONS = """
stat_cap = 12

[weapons.halberd]
damage = 3

[specializations.paladin]
skills = "riding"
trains = ["melee", "divine"]

[races.elf]
attribute = "agility"

[foes.wight]
weapon = "halberd"
undead = true
"""
WRITTEN = "The map was sewn into his hat."


def zipbox(*words):
    command = [sys.executable, "-c", "from zipbox.cli import main; main()", *map(str, words)]
    no_editor = os.environ | {"VISUAL": "true"}
    return subprocess.check_output(command, encoding="utf-8", env=no_editor)


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def plain(value):
    """As it reads back from JSON."""
    return json.loads(json.dumps(value, default=bytes.hex))


def numbers():
    kinds = {kind: [code, *codes.facts_of(kind)] for kind, (code, _) in codes.KINDS.items()}
    return plain({"words": codes.WORDS, "fields": codes.FIELDS, "kinds": kinds})


def on_box(box):
    journal = box.referee.journal
    return plain(
        {
            "records": [[one.facts.pop("kind"), one.facts, one.changes] for one in box.records()],
            "state": box.state.as_changes(),
            "steps": [seq for seq, _ in journal.history.steps],
            "secrets": secrets(box.referee),
            "settings": [getattr(box.referee.settings, name) for name in ("home", "confirmed")],
        }
    )


def in_campaign(folder):
    log = zipbox("export", "--format", "jsonl", "--campaign", folder)
    sheets = json.loads(zipbox("characters", "--json", "--campaign", folder))
    for sheet in sheets:
        del sheet["file"]
    return {"log": [json.loads(line) for line in log.splitlines()], "sheets": sheets}


def a_second_party(box):
    """It plays a made-up adventure and begins the GM's own, and the first party comes back."""
    play(box, switch_game, "zip")
    play(box, parties.change_party, [])
    box.run("reboot " + " ".join(EXAMPLES["zip-adventure"]))
    box.home()
    box.run(TO_ADVENTURES)
    box.choose("The Miller")
    box.run("ok ok")
    play(box, creation.add_foes, bestiary.foe_of(box.state.world, "wight"), 2)
    play(box, fights.start)
    play(box, one_retreats, box.named("Wight A"), "surrendered")
    play(box, fights.leave, next(one for one in box.state.roster("zip") if not one.npc))
    play(box, side_retreats, FOES, "fled")
    if box.state.fight.round:
        play(box, fights.end)
    play(box, parties.change_party, parties.put_away(box.state)[0])


def in_mid_turn(box):
    """A rest and a new Clash. The box has sealed its bid, and Kai has locked in."""
    play(box, switch_game, "clash")
    box.run("reboot adv")
    box.choose("Everyone rests")
    play(box, add_character, "Zhul", "warrior", (5, 5, 5, 5), (), True, "cunning")
    too_brave = "Mira", "warrior", (14, 2, 2, 2)
    box.referee.play(lambda table: add_character(table, *too_brave), overrule=True)
    play(box, remove, box.named("Mira"))
    sides = {"Kai": 1, "Oda": 1, "Vex": 2, "Zhul": 2}
    play(box, duel.start, [(box.named(name), side) for name, side in sides.items()])
    box.run("reboot")
    seal(box)
    box.run("reboot " + ALL_IN)
    assert box.named("Kai").locked


def freeze_a_phone(folder):
    """Its flash, the file that it sent, and a reply that it has yet to open."""
    phone = Phone()
    phone.set_language("pt")
    phone.run(" ".join(EXAMPLES["zip-adventure"]))
    files = {f"box/{name}": data for name, data in image_of(phone).items()}
    files["sent.txt"] = phone.send()
    with TemporaryDirectory() as scratch:
        laptop = Laptop(Path(scratch, "campaign"))
        with laptop.campaign:
            laptop.write("kai", KAI)
            put(laptop, "goose")
            files["reply.txt"] = reply_to(laptop, files["sent.txt"])
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return on_box(phone)


def freeze(folder):
    flash, campaign = folder / "box", folder / "campaign"
    folder.mkdir()

    def sync():
        zipbox("sync", "--box", flash, "--campaign", campaign)

    def write(name, text):
        (campaign / name).parent.mkdir(exist_ok=True)
        with (campaign / name).open("a", encoding="utf-8") as file:
            file.write(text)

    with closing(Driver(flash, seed=1)) as box:
        box.run(" ".join(EXAMPLES["zip-evening"] + EXAMPLES["clash-fight"]))
    sync()
    write("characters/brunhilde.toml", SHEET)
    write("campaign.toml", DEFINITIONS)
    write("adventures/goose.toml", GOOSE)
    sync()
    with closing(Driver(flash, seed=2)) as box:
        a_second_party(box)
    sync()
    zipbox("write", "--campaign", campaign)
    story = campaign / "story/1.md"
    text = story.read_text("utf-8").replace("## Scene 2", f"{WRITTEN}\n\n## Scene 2")
    story.write_text(text, "utf-8")
    box = Driver(flash, seed=3)
    in_mid_turn(box)  # which is not synced
    expected = {"numbers": numbers(), "box": on_box(box), "campaign": in_campaign(campaign)}
    box.close()
    expected["phone"] = freeze_a_phone(folder / "phone")
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in expected.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    with closing(sqlite3.connect(campaign / "log.sqlite", isolation_level=None)) as log:
        log.execute("UPDATE locations SET path = ?", (b"/campaign",))  # not whoever ran this
        log.execute("VACUUM")
    for lock in folder.rglob("*.lock"):
        lock.unlink()


if __name__ == "__main__":
    freeze(HERE / sys.argv[1])
