"""Clash against the box, through the buttons: its secrets, and how few presses a turn takes."""

import itertools

import pytest

from shared_rules.clash.player import turn
from shared_rules.clash.stored import Allocation
from tests.driver import Driver
from tests.examples import EXAMPLES
from tests.firmware.clash_party import ALL_IN, POWER_UP, fight, finish_turn, party
from tests.firmware.test_clash_secrets import CutFiles, seen_from_outside
from tests.memory_files import MemoryFiles
from zipbox import languages
from zipbox.web.phone import exchange

THREE = ("Kai", "Mira", "Oda")


def solo(heroes=("Kai",), foes=("Vex",), temper="cunning", **options):
    return fight(heroes, foes, temper=temper, **options)


def seal(box):
    while not box.state.duel.locked:
        box.run("ok")
    return dict(box.referee.memory["secrets"][box.state.duel.locked])


def revealed(box):
    last = [one for one in box.records() if one.kind == "reveal"][-1]
    return {row[0]: row[1:6] for row in last.facts["allocations"]}


@pytest.fixture
def bids(monkeypatch):
    """Makes the box bid Damage, Speed, Penetration and field for Vex, after using its own coins."""

    def fix(*points):
        def plan(state, flip):
            flip()
            kai, vex = state.roster("clash")[0], state.roster("clash")[-1]
            return {vex.handle: Allocation(*points, kai.handle * any(points[:3]), 0)}

        monkeypatch.setattr(turn, "plan", plan)

    return fix


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("gm", [False, True])
def test_its_bids_are_the_same_whatever_people_lock_in(seed, gm):
    seen = set()
    for called, locked in (("", POWER_UP), ("low", ALL_IN), ("high", "hold:ok down high ok ")):
        box = solo(foes=("Vex", "Nyx"), seed=seed)
        box.named("Nyx").temper *= not gm
        vex = box.named("Vex").handle
        sealed = seal(box)[vex]
        box.run(f"{locked * 2} ok" if gm else f"{called} ok")
        assert revealed(box).get(vex, (0,) * 5) == sealed[:5]
        seen.add(sealed)
    assert len(seen) == 1


@pytest.mark.parametrize("gm", [False, True])
def test_no_output_depends_on_a_sealed_bid(bids, gm):
    def trace(points):
        bids(*points)
        box, seen = solo(foes=("Nyx", "Vex")), []
        box.named("Nyx").temper *= not gm
        box.named("Nyx").charging = not gm
        box.signal = seen.append
        script = "ok hold:ok up ok ok low" if gm else "ok low down ok up ok up ok"
        for word in f"{script} down down down ok high back back back wait:20000 back back".split():
            box.run(word)
            top = box.box.navigator.top()
            seen += [seen_from_outside(box), top.speech(), top.whose_turn()]
            seen.append(exchange.outgoing(box.referee))
        assert box.state.duel.locked
        return seen, box.files.contents["secrets"]

    traces, files = zip(*map(trace, [(0, 0, 0, 0), (5, 2, 1, 0), (0, 0, 0, 9)]), strict=True)
    assert len(set(files)) == 3 and traces[0] == traces[1] == traces[2]


def test_a_power_cut_at_any_write_leaves_the_seal_whole_or_absent(bids):
    outcomes = set()
    for writes in itertools.count():
        bids(3, 0, 0, 0)
        box = solo(files=CutFiles())
        box.files.writes_left = writes
        try:
            box.run("ok")
            break
        except KeyboardInterrupt:
            pass
        finally:
            bids(7, 0, 0, 0)
            after = Driver(MemoryFiles(box.files.contents))
            kept = bool(after.state.duel.locked)
            outcomes.add(kept)
            after.run("ok" if kept else "ok ok")
            assert revealed(after)[after.named("Vex").handle][0] == (3 if kept else 7)
    assert outcomes == {False, True}


def test_an_undo_past_the_reveal_throws_away_the_bid_that_was_seen(bids):
    bids(3, 0, 0, 0)
    box = solo()
    before = box.state.as_changes()
    box.run("ok low ok back ok")
    assert box.state.as_changes() == before
    bids(7, 0, 0, 0)
    assert "powers up" in box.run("ok ok")
    assert "Damage 7" in box.run("ok")


def test_a_lost_seal_restarts_the_turn():
    box = solo()
    seal(box)
    box.files.contents["secrets"] = b""
    assert "Sealed bids lost" in box.run("reboot")
    box.run("ok ok")
    assert seal(box) and "Call bids" in box.text


def test_it_never_asks_for_the_tables_coins():
    box = solo()
    box.state.world.own_coins = True
    assert "Flip" not in box.run("ok")


def test_a_person_is_asked_whether_to_assist_one_of_the_boxs():
    box = fight(("Kai", "Oda"), power=30)
    box.named("Kai").temper, box.named("Kai").charging = "cunning", True
    box.named("Kai").pool, box.named("Kai").augmented = 0, ("brave", "compassion", "inventiveness")
    assert "Oda assists" in box.run("ok " + POWER_UP + "hold:ok low low ok ok  ok ok ok")
    assert "Kai took 10" in box.run("ok")


def test_a_solo_turn_takes_12_presses_at_most_on_average():
    presses = turns = 0
    for seed in range(16):
        box = solo(power=6, seed=seed)
        while 0 < box.state.duel.turn < 10 and "ways out" not in box.text:
            start = box.presses
            seal(box)
            box.run(("low", "", "down ok low high up ok", "high")[(turns + seed) % 4])
            finish_turn(box)
            presses, turns = presses + box.presses - start, turns + 1
    print(f"{presses / turns:.1f} presses in each of {turns} turns")
    assert presses <= 12 * turns


def test_a_quiet_turn_of_three_heroes_takes_3_presses_and_one_screen(bids):
    bids(0, 0, 0, 2)
    box = solo(THREE)
    told = " ".join(box.run("ok ok").split())
    assert "Vex's field rose to 2. Kai powered up to 12, Mira to 12 and Oda to 4." in told
    assert "Turn 3" in box.run("ok")


@pytest.mark.parametrize("cast", [(THREE, ("Vex",)), (("Kai", "Mira"), ("Vex", "Nyx"))])
def test_four_seats_all_attack_in_28_presses_at_most(cast):
    box = fight(*cast)
    start = box.presses
    box.run("ok")
    while "reveal" not in box.text:
        box.run("hold:ok" if "Hold OK" in box.text else "down ok")
    finish_turn(box)
    print(box.presses - start, "presses")
    assert len(revealed(box)) == 4 and box.presses - start <= 28


def test_last_repeats_a_bid_even_after_a_power_cut():
    box = fight(power=30)
    box.run("ok hold:ok up up high up ok ok " + POWER_UP)
    finish_turn(box)
    assert "Damage 2, Speed 1" in box.run("reboot ok hold:ok down avg")
    assert "Put 27 in a field" in box.run("high")


def test_a_stall_is_told_at_once_with_its_ways_out():
    box = fight()
    for who in box.state.roster("clash"):
        who.pool, who.used = 1, 5 * who.power - 1
    box.run("ok " + ALL_IN * 2)
    assert any("out of Energy" in text for text in finish_turn(box))
    assert "ways out" in box.text
    ways = box.run("ok")
    assert all(way in ways for way in ("standoff", "Augment", "Flee", "Yield"))
    assert "STANDOFF" in box.run("ok")


@pytest.mark.parametrize("code", languages.CODES)
def test_a_spent_friend_is_offered_a_villain_with_one_augment_left(code):
    box = party(("Oda",), ())
    box.set_language(code)
    oda = box.named("Oda")
    assert box.run("avg " + "low " * 2).split("\n")[1] == "1"
    oda.augmented, oda.assisted = ("brave", "compassion", "inventiveness"), 20
    assert box.run("back avg").split("\n")[1] == {"en": "1, tired", "pt": "1, com fadiga"}[code]
    box.run("up down ok ok")
    villain = box.state.roster("clash")[-1]
    assert (villain.npc, villain.power, len(villain.augmented)) == (True, 1, 2)


def test_a_bid_changed_after_the_reveal_was_worked_out_is_the_one_revealed():
    box = solo()
    seal(box)
    box.run("low wait:500 down ok down ok wait:500 ok")
    assert revealed(box)[box.named("Kai").handle][0] == box.named("Kai").used == 5


def test_a_reveal_that_was_worked_out_follows_a_change_of_language(monkeypatch):
    box = fight()
    box.run("ok " + ALL_IN + POWER_UP + "wait:500")
    cover = box.box.navigator.top()
    monkeypatch.setattr(box.box.navigator, "go_home", lambda: None)  # which would make a new cover
    box.set_language("pt")
    assert box.box.navigator.top() is cover and "Dano 6" in " ".join(box.run("ok").split())


def test_point_by_point_warns_and_keeps_to_the_cap():
    box = party((), ())
    assert "Breaks the game" in box.run("low low ok high high avg")
    box.home()
    box.state.world.stat_cap = 8
    assert "cap 8" in box.run("low low ok high high avg") and "left 9" in box.text


@pytest.mark.parametrize("code", languages.CODES)
def test_the_box_can_play_everyone_to_the_end(code):
    box = party(THREE)
    box.set_language(code)
    for at in range(4):
        box.run("down " * at + "ok adv low " + "down " * (1 + at % 3) + "ok")
        box.run("reboot")
    assert all(one.temper for one in box.state.roster("clash"))
    box.run("high ok")
    for _ in range(300):
        box.run("ok" * bool(box.state.duel.turn))
    assert box.records()[-1].kind == "duel_end"


@pytest.mark.parametrize("seed", range(12))
def test_the_solo_example_ends_however_the_coins_fall(seed):
    box = Driver(MemoryFiles(), seed)
    box.run(" ".join(EXAMPLES["clash-solo"]))
    assert box.named("Vex").temper and box.records()[-1].kind == "duel_end"
    assert box.records()[-1].facts["winners"] == (box.named("Kai").handle,)
