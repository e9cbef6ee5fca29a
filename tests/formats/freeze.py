"""Keeps a box and a campaign as this version stores them: python -m tests.formats.freeze NAME

Run it once for each new format, and never change what it made. Every later version must open it.
"""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from shared_rules.format import codes
from tests.driver import Driver
from zipbox_device.clash.vault import secrets

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "examples"

SHEET = """\
# Written by hand
name = "Брунгильда"
race = "elf"
specialization = "paladin"
weapon = "halberd"  # her mother's
note = "A map of the fens"
"""
DEFINITIONS = """
[weapons.halberd]
damage = 3

[specializations.paladin]
skills = "riding"
trains = ["melee", "divine"]

[races.elf]
attribute = "agility"
"""


def zipbox(*words):
    command = [sys.executable, "-c", "from zipbox.cli import main; main()", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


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


def freeze(folder):
    flash, campaign = folder / "box", folder / "campaign"
    folder.mkdir()

    def play(script):
        box = Driver(flash, seed=len(script))
        box.run(script)
        box.close()
        return box

    play((EXAMPLES / "zip-evening.keys").read_text() + (EXAMPLES / "clash-fight.keys").read_text())
    zipbox("sync", "--box", flash, "--campaign", campaign)
    (campaign / "characters" / "brunhilde.toml").write_text(SHEET, encoding="utf-8")
    with (campaign / "campaign.toml").open("a") as options:
        options.write(DEFINITIONS)
    zipbox("sync", "--box", flash, "--campaign", campaign)
    # Not yet synced: a rest, a new Clash, and one allocation locked in.
    box = Driver(flash, seed=2)
    box.run("adv")
    box.choose("Everyone rests")
    box.run("ok high ok ok ok hold:ok avg ok ok")
    assert box.named("Kai").locked
    expected = {"numbers": numbers(), "box": on_box(box), "campaign": in_campaign(campaign)}
    box.close()
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in expected.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    with closing(sqlite3.connect(campaign / "log.sqlite", isolation_level=None)) as log:
        log.execute("UPDATE locations SET path = ?", (b"/campaign",))  # not whoever ran this
        log.execute("VACUUM")
    for lock in folder.rglob("*.lock"):
        lock.unlink()


if __name__ == "__main__":
    freeze(HERE / sys.argv[1])
