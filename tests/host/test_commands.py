"""The commands, as typed."""

import json
import subprocess
import sys
from pathlib import Path

from tests.host.laptops import BRON, change, wound
from zipbox.cli import sync, watch


def test_help_loads_nothing_heavy():
    code = "import sys, zipbox.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"rich", "textual", "tomlkit", "serial", "jinja2", "zipbox_device"} & set(loaded)


def test_a_simulated_box_syncs_to_the_practice_campaign(zipbox):
    Path("keys").write_text("adv high")
    zipbox("sim --box b --script keys --coins H")
    assert "1 new record." in zipbox("sync --box b")
    assert not Path("data/campaign").exists()
    assert "High test with advantage" in zipbox("log")
    line = json.loads(zipbox("export --format jsonl --practice"))
    wanted = {"seq": 1, "session": 1, "kind": "test", "undone": False, "level": "high"}
    assert line.items() >= (wanted | {"advantage": True, "coins": "H", "success": True}).items()


def test_add_edit_shelve_and_remove(zipbox):
    stats = "--brave 5 --compassion 8 --power 2 --inventiveness 5"
    zipbox(f"characters add Oda --role support {stats} --special Mist:speed=2 --campaign c")
    zipbox("characters --campaign c add '[red]Bron' --attribute Strength --shield")
    assert 'Did you mean "axe"' in zipbox(
        "characters edit red-bron --weapon ax --campaign c", "", 1
    )
    zipbox("characters edit red-bron --damage 4 --no-shield --campaign c")
    zipbox("characters shelve oda --campaign c")
    bron, oda = json.loads(zipbox("characters --json --campaign c"))
    assert (bron["condition"], bron["shield"]) == ("dying", False)
    assert (oda["energy"], oda["assist"], oda["on_box"]) == (4, 20, False)
    assert oda["specials"] == [{"name": "Mist", "speed": 2}]
    assert "[red]Bron: added" in zipbox("sync --box b --campaign c")
    assert "[red]Bron" in zipbox("characters --campaign c")
    assert 'Did you mean "Oda"' in zipbox("characters remove Ada --campaign c", status=1)
    zipbox("characters remove '[red]Bron' --campaign c")
    zipbox("characters send Oda --campaign c")
    assert "[red]Bron: taken off\n  Oda: added" in zipbox("sync --box b --campaign c")


def test_add_by_prompts_offers_a_kit_and_asks_again(zipbox):
    said = zipbox(
        "characters add --campaign c", "Jax\n\nn\nagilty\nagility\ncop\nshotgun\n\n\n\n\n"
    )
    assert 'Did you mean "agility"' in said
    zipbox(
        "characters add --campaign c", "Kai\nclash\nn\nwarrior\n9\n9\n9\n9\n6\n2\n6\n6\nComet\n\n"
    )
    jax, kai = json.loads(zipbox("characters --json --campaign c"))
    assert (jax["weapon"], jax["armor"], kai["energy"]) == ("shotgun", "leather", 30)


def test_a_conflict_fails_without_a_terminal_and_is_asked_with_one(zipbox, plugged_in, monkeypatch):
    sheet = Path("c/characters/bron.toml")
    sheet.parent.mkdir(parents=True)
    sheet.write_text(BRON)
    zipbox("sync --campaign c")
    change(plugged_in, "Bron", weapon="club")
    sheet.write_text(sheet.read_text().replace("sword", "axe"))
    said = zipbox("sync --campaign c", status=1)
    assert "Old:    sword\n  Box:    club\n  Laptop: axe" in said
    assert "--prefer" in said
    monkeypatch.setattr(sync, "can_ask", lambda: True)
    zipbox("sync --campaign c", "laptop\n")
    assert plugged_in.named("Bron").weapon == "axe"


def test_watch_shows_and_stores_what_happens(zipbox, plugged_in, monkeypatch):
    def meanwhile(_, steps=["low", "high"]):  # noqa: B006
        if not steps:
            raise KeyboardInterrupt
        plugged_in.run(steps.pop(0))

    plugged_in.run("avg")
    monkeypatch.setattr(watch.time, "sleep", meanwhile)
    said = zipbox("watch --campaign c").splitlines()[1:]
    assert [line.split()[2] for line in said] == ["Average", "Low", "High"]
    assert "0 new records" in zipbox("sync --campaign c")


def test_records_name_people_by_name_and_id(zipbox, plugged_in):
    zipbox("characters add Bron --campaign c")
    zipbox("sync --campaign c")
    wound(plugged_in, "Bron", 2)
    zipbox("sync --campaign c")
    line = json.loads(zipbox("export --format jsonl --campaign c").splitlines()[-1])
    assert (line["target"], line["target_id"]) == ("Bron", plugged_in.named("Bron").id)
    assert line["changes"][0].items() >= {"field": "damage", "old": 0, "new": 2}.items()


def test_doctor_names_what_is_wrong(zipbox, plugged_in):
    zipbox("sync --campaign c")
    assert "FAULT" not in zipbox("doctor --campaign c --wiring")
    assert plugged_in.text.startswith("Wiring check")
    plugged_in.battery = 3200
    plugged_in.referee.note("ValueError in home.py")
    Path("c/characters/x.toml").write_text('name = "\x1b[2J')
    said = zipbox("doctor --campaign c", status=1)
    assert all(part in said for part in ("3.20 V, which is low", "ValueError in home", "x.toml"))
    assert "\x1b" not in said


def test_failures_come_without_a_traceback(zipbox):
    assert "not both" in zipbox("sync --box b --port x", status=1)
    Path("c").mkdir()
    Path("c/log.sqlite").write_text("not a database, though long enough to be looked at")
    assert "is damaged" in zipbox("sync --box b --campaign c", status=1)


def test_a_folder_of_another_kind_is_refused_and_left_alone(zipbox):
    zipbox("sync --box b --campaign c")
    Path("mine").mkdir()
    Path("mine/settings").write_text("keep")
    before = sorted(Path().rglob("*"))
    assert "is a campaign" in zipbox("sync --box c --campaign b", status=1)
    assert "is a simulated box" in zipbox("log --campaign b", status=1)
    assert "part of a campaign" in zipbox("log --campaign c/characters", status=1)
    assert "would write over" in zipbox("sync --box mine --campaign c", status=1)
    assert sorted(Path().rglob("*")) == before


def test_a_new_box_writes_over_none_of_a_folders_files(zipbox):
    frozen = Path(__file__).parents[1] / "formats/v2/box"
    for name in sorted(path.name for path in frozen.iterdir()):
        Path(f"has-{name}").mkdir()
        Path(f"has-{name}", name).write_text("keep")
        assert "would write over" in zipbox(f"sync --box has-{name} --campaign c", status=1)


def test_a_tilde_that_the_shell_left_means_home(zipbox, monkeypatch):
    home = Path("home").resolve()
    monkeypatch.setenv("HOME", str(home))
    Path("keys").write_text("avg")
    zipbox("sim --box=~/b --script keys")
    assert "1 new record" in zipbox("sync --box=~/b --campaign=~/c --dry-run")
    zipbox("sync --box=~/b --campaign=~/c")
    zipbox("characters --campaign=~/c add Ada --specialization thief")
    zipbox("export --campaign=~/c --output=~/recap.html")
    assert (home / "c/characters/ada.toml").exists() and (home / "recap.html").exists()
    assert not Path("~").exists()


def test_someone_with_both_default_campaigns_is_told_of_the_other(zipbox):
    zipbox("characters add Bron --attribute strength")
    assert "--practice" in zipbox("sync --box b")
    assert "--practice" in zipbox("log")


def test_editing_specials_keeps_their_comments(zipbox):
    sheet = Path("c/characters/vex.toml")
    sheet.parent.mkdir(parents=True)
    stats = "brave = 4\ncompassion = 4\npower = 8\ninventiveness = 4\n"
    special = '[[specials]]\nname = "Zap" # loud\nDamage = 2 # hot\n'
    sheet.write_text(f'name = "Vex"\nrole = "warrior"\n{stats}{special}')
    zipbox("characters edit Vex --special Zap:speed=2 --special Pop:damage=2 --campaign c")
    (vex,) = json.loads(zipbox("characters --json --campaign c"))
    assert vex["specials"] == [{"name": "Zap", "speed": 2}, {"name": "Pop", "damage": 2}]
    assert "# loud" in sheet.read_text() and "# hot" in sheet.read_text()


def test_a_sum_is_offered_in_a_terminal_and_by_a_flag(zipbox, monkeypatch):
    zipbox("characters add Bron --shield --campaign c")
    Path("keys").write_text("down ok low up ok")  # Bron takes 2
    for box in ("red", "blue"):
        zipbox(f"sync --box {box} --campaign c")
        zipbox(f"sim --box {box} --script keys")
    zipbox("sync --box red --campaign c")
    said = zipbox("sync --box blue --campaign c", status=1)
    assert "This box: 2\n  Box red:  2\n  Sum:      4 (leaves them out)" in said
    assert "--prefer sum or --prefer box or --prefer other" in said
    assert "Bron: damage 2 -> 4" in zipbox("sync --box blue --campaign c --prefer sum --dry-run")
    monkeypatch.setattr(sync, "can_ask", lambda: True)
    assert "Bron: damage 2 -> 4" in zipbox("sync --box blue --campaign c", "sum\n")
    assert "Kept: sum" in Path("c/conflicts.txt").read_text()


def test_an_edit_says_what_it_does_to_who_is_up(zipbox):
    zipbox("characters add Bron --damage 3 --campaign c")
    assert "leaves Bron dead" in zipbox("characters edit Bron --toughness -2 --campaign c")
    assert "said that already" in zipbox("characters edit Bron --damage 3 --campaign c")
