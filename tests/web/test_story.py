"""The story that a phone shares: one session as plain text, with no more than the recap tells."""

import re
from contextlib import suppress

import pytest

from shared_rules import text
from shared_rules.clash import allocating, duel
from shared_rules.clash import corrections as clash_care
from shared_rules.clash import creation as clash_creation
from shared_rules.clash import downtime as clash_downtime
from shared_rules.core import campaign
from shared_rules.core.table import Impossible, Refusal
from shared_rules.zip import clock, creation, difficulty, fights, wounds
from tests.host.laptops import Laptop, image_of, new_box
from tests.host.reading import Reader
from tests.host.test_recap_secrets import GOON, ROUTES, SECRETS, STRANGER, next_session, roll
from tests.web.story_on_wasm import shared_on_wasm
from zipbox.install import bundle
from zipbox.web.phone import story as phone

CUT = "The start of this session is left out."
ENGLISH = """\
Our story: session 1
Starring Bron.

Scene 1 · Day 1, 08:00
• Bron entered the story.
• Bron passed an Average test (H).
★ Bookmark: a clue, with Bron.

Scene 2 · Day 1, 08:00
• Goon entered the story.

• A fight began, with Bron first.
• Bron hit Goon with sword (Low: HH) for 3 damage.
• The fight ended in round 1.

• An hour passed, to Day 1, 09:00.

Refereed by Zipbox."""
PORTUGUESE = """\
Nossa história: sessão 1
Estrelando Bron.

Cena 1 · Dia 1, 08:00
• Bron entrou na história.
• Bron passou em um teste Médio (K).
★ Marcador: uma pista, com Bron.

Cena 2 · Dia 1, 08:00
• Goon entrou na história.

• Começou uma luta, e Bron age primeiro.
• Bron acertou Goon com espada (Baixo: KK): 3 de dano.
• A luta acabou na rodada 1.

• Uma hora depois: Dia 1, 09:00.

Com arbitragem do Zipbox."""


@pytest.fixture
def laptop(tmp_path):
    laptop = Laptop(tmp_path / "campaign")
    yield laptop
    laptop.campaign.close()


@pytest.fixture
def table(laptop):
    table = Reader(laptop.folder)
    table.do(creation.add_character, "Bron", "warrior", "strength")
    table.bron = table.box.named("Bron")
    return table


@pytest.fixture
def stranger(table, laptop):
    roll(table)
    laptop.write("stranger", STRANGER)
    laptop.sync(table.box)
    return table.box.named("Hooded stranger")


def story(table):
    return phone.story(table.box.referee)


def shown(table, words):
    told = story(table)
    return [word for word in words if word in told]


def short_evening(table):
    roll(table, table.bron)
    table.do(campaign.bookmark, "clue", table.bron)
    table.do(clock.end_scene)
    table.do(creation.add_foes, GOON, 1)
    table.do(fights.start, table.bron)
    table.attack(table.bron, table.box.named("Goon"), coins="TT")
    table.undo()
    table.attack(table.bron, table.box.named("Goon"), coins="HH")
    table.do(fights.end)
    table.do(clock.advance, 60)


def start_clash(table):
    table.do(campaign.switch_game, "clash")
    table.do(clash_creation.add_character, "Kai", *clash_creation.PRESETS[0][1:])
    table.do(clash_creation.add_character, "Vex", *clash_creation.PRESETS[2][1:], npc=True)
    kai, vex = table.state.roster("clash")
    table.do(duel.start, [(kai, 1), (vex, 2)])
    return kai, vex


def test_a_short_evening_reads_so(table):
    short_evening(table)
    assert story(table) == ENGLISH


def test_it_is_in_the_language_of_the_box_and_leaves_the_callers_alone(table):
    short_evening(table)
    table.box.set_language("pt")
    assert story(table) == PORTUGUESE
    assert text.t("a foe") == "a foe"


def test_there_is_none_until_something_is_played(table, box):
    assert phone.story(box.referee) == ""
    assert story(table) == ""
    roll(table)
    table.undo()
    assert story(table) == ""


def test_it_changes_nothing_on_the_box(table):
    short_evening(table)
    before = table.state.as_changes(), image_of(table.box)
    story(table)
    assert (table.state.as_changes(), image_of(table.box)) == before


def test_it_is_of_the_last_session_with_play_that_the_table_saw(table, stranger):
    roll(table, table.bron)
    first = story(table)
    table.do(creation.add_character, "Pia", "thief", "agility")
    for _ in range(2):
        table.do(campaign.new_session)
        table.do(wounds.harm, stranger, 1)
        assert story(table) == first
    roll(table, table.box.named("Pia"))
    assert shown(table, ["session 3", "Bron and Pia", "Pia passed", "Bron passed"]) == [
        "session 3",
        "Bron and Pia",
        "Pia passed",
    ]


def test_a_new_session_that_was_undone_divides_nothing(table):
    roll(table, table.bron)
    table.do(campaign.new_session)
    table.undo()
    roll(table, table.bron)
    assert story(table).count("Bron passed") == 2
    assert "session 1" in story(table)


def test_names_are_whole_and_as_they_were_at_the_time(table):
    table.do(campaign.change, table.bron, name="Bronwyn of the Marsh")
    roll(table, table.bron)
    table.do(campaign.change, table.bron, name="Queen\nBronwyn")
    roll(table, table.bron)
    words = ["Starring Queen Bronwyn.", "Bronwyn of the Marsh passed", "Queen Bronwyn passed"]
    assert shown(table, words) == words


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_nothing_done_on_the_box_names_someone_unmet(table, stranger, route):
    route(table, stranger)
    table.do(campaign.bookmark, "a clue")
    assert shown(table, ["a clue", "Hooded", "someone"]) == ["a clue"]
    next_session(table)
    assert shown(table, ["session 2", "Hooded", "someone"]) == ["session 2"]


def test_what_the_gm_makes_of_someone_met_waits_until_they_are_met_again(table, laptop, stranger):
    table.attack(table.bron, stranger, coins="HH")
    laptop.sync(table.box)
    laptop.edit("stranger", name="Prince Aldric", focus="Orcus", toughness=9)
    laptop.sync(table.box)
    table.do(campaign.change, stranger, armor="mail")
    table.do(campaign.bookmark, "twist", stranger)
    assert shown(table, ["twist, with Hooded stranger", "mail", *SECRETS]) == [
        "twist, with Hooded stranger"
    ]
    next_session(table)
    roll(table, stranger)
    assert shown(table, ["Hooded", *SECRETS]) == ["Aldric"]


def test_a_hero_made_to_be_the_gms_is_not_met(table):
    table.do(creation.add_character, "Orin", "wizard", "charisma")
    orin = table.box.named("Orin")
    table.do(campaign.change, orin, name="Lich")
    table.do(campaign.change, orin, npc=True)
    roll(table)
    assert shown(table, ["Starring Bron.", "Orin", "Lich"]) == ["Starring Bron."]


def test_someone_met_sessions_ago_stays_met_while_that_is_read(table, stranger, monkeypatch):
    roll(table, stranger)
    for _ in range(4):
        next_session(table)
    table.do(wounds.harm, stranger, 1)
    assert "Hooded stranger took 1 damage" in story(table)
    monkeypatch.setattr(phone, "MOST_READ", 6)
    assert shown(table, ["session 5", "Hooded", CUT]) == ["session 5"]


def test_a_clash_names_only_those_with_a_seat(table):
    start_clash(table)
    table.do(duel.end)
    table.do(clash_creation.add_villain, "Morrow", 9)
    kai, _, morrow = table.state.roster("clash")
    table.do(clash_downtime.advance, morrow, "power")
    table.do(clash_care.correct, morrow, "brave", 1)
    table.do(clash_downtime.rest, morrow)
    table.do(duel.start, [(kai, 1), (morrow, 2)])
    table.undo()
    table.do(clash_downtime.rest)
    words = ["Starring Kai.", "\nClash\n", "Vex", "Morrow"]
    assert shown(table, words) == words[:3]


def test_a_bid_is_told_only_once_it_is_revealed(table):
    kai, vex = start_clash(table)
    before = story(table)
    table.do(allocating.begin, table.head + 1)
    secrets = {}
    for who, foe in ((kai, vex), (vex, kai)):
        secrets[table.head + 1] = (3, 0, 0, 0, foe.handle, 0)
        table.do(allocating.lock, who, table.head + 1)
    assert story(table) == before
    table.do(allocating.reveal, secrets)
    assert "was revealed: Kai attacked Vex with Damage 3" in story(table)


def test_a_long_session_keeps_its_end(table):
    table.do(campaign.bookmark, "clue")
    for _ in range(phone.MOST_TOLD - 2):
        roll(table)
    assert shown(table, ["clue", CUT]) == ["clue"]
    roll(table)
    table.do(campaign.bookmark, "twist")
    assert shown(table, ["twist", CUT, "clue"]) == ["twist", CUT]


def test_a_log_whose_start_was_freed_tells_the_rest_and_no_secret(table, stranger):
    log = table.box.referee.journal.log
    while len(log.segments) < 2:
        table.do(campaign.bookmark, "x" * 100, stranger)
    roll(table, table.bron)
    log.free(log.segments[0])
    assert shown(table, [CUT, "Starring Bron.", "Bron passed", "Hooded", "entered"]) == [
        CUT,
        "Starring Bron.",
        "Bron passed",
    ]


def test_wherever_the_reading_stops_a_future_villain_is_no_hero(table, monkeypatch):
    roll(table)
    table.do(creation.add_character, "Orin", "wizard", "charisma")
    table.do(campaign.new_session)
    table.do(campaign.change, table.box.named("Orin"), npc=True)
    table.do(campaign.bookmark, "twist", table.box.named("Orin"))
    for most in range(1, table.head + 1):
        monkeypatch.setattr(phone, "MOST_READ", most)
        assert shown(table, ["twist", "Orin"]) == ["twist"]


def scheming(table, actions):
    """Play in which the GM makes, renames, hurts and sometimes shows characters of their own."""
    pick, names = table.random.choice, (f"Zed{n}x" for n in range(table.head, 10**6))

    def make():
        name = next(names)
        table.do(creation.add_character, name, "thief", "agility")
        table.do(campaign.change, table.box.named(name), npc=True)

    moves = [
        lambda who: make(),
        lambda who: table.do(campaign.change, who, name=next(names)),
        lambda who: table.do(wounds.harm, who, 1),
        lambda who: table.do(wounds.heal, who, 1),
        lambda who: table.do(campaign.bookmark, pick(["twist", "clue", "face"]), who),
        lambda who: table.do(difficulty.take_test, "low", who=pick([None, None, who])),
        lambda who: table.do(pick([fights.leave, fights.join, campaign.remove]), who),
        lambda who: table.do(fights.end if table.state.fight.round else fights.start),
        lambda who: table.state.fight.round or table.do(clock.end_scene),
        lambda who: table.box.referee.journal.history.last().kind == "session" or table.undo(),
    ]
    roll(table)
    for _ in range(actions):
        theirs = [who for who in table.state.roster("zip") if who.npc]
        with suppress(Refusal, Impossible):
            pick(moves)(pick(theirs)) if theirs else make()
    roll(table)


def lines_of_recap(table):
    """The sentences of its last session, less those undone."""
    recap = table.export("md", "--session", "last").replace("\\", "")
    story_part = re.split("### Open threads|## Sheets", recap)[0]
    story_part = re.sub(r"### Bookmarks\n\n(- .*\n)*", "", story_part)
    found = re.findall(r"^ *- (?:\*\*)?(.*?\.)(?:\*\*)?$", story_part, re.M)
    return [line for line in found if not line.startswith("~~")]


def lines_of(told):
    return re.findall("^[•★] (.*)$", told, re.M)


@pytest.mark.parametrize("seed", range(6))
def test_it_names_whom_the_players_recap_names(tmp_path, seed):
    table = Reader(tmp_path, seed)
    table.gather()
    named = set()
    for _ in range(4):
        scheming(table, 40)
        assert lines_of(story(table)) == lines_of_recap(table)
        named |= set(re.findall(r"Zed\d+x", story(table)))
        table.do(campaign.new_session)
    made = set(re.findall(r"Zed\d+x", table.export("jsonl")))
    assert set() < named < made


def test_it_has_the_recaps_sentences_in_both_games(tmp_path):
    table = Reader(tmp_path, 3)
    for _ in range(2):
        table.evening(300)
        assert lines_of(story(table)) == lines_of_recap(table)
    assert shown(table, ["was revealed", "A fight began"]) == ["was revealed", "A fight began"]


def test_webassembly_gives_the_same_text(tmp_path):
    table, images = Reader(tmp_path, 3), []
    table.evening(300)
    images.append(image_of(table.box))
    table.box.set_language("pt")
    table.evening(300)
    images.append(image_of(table.box))
    for _ in range(4):
        table.do(campaign.new_session)
        scheming(table, 60)
        images.append(image_of(table.box))
    expected = [phone.story(new_box(1, image).referee) for image in images]
    assert all(expected) and "Nossa história" in expected[1]
    assert [one["text"] for one in shared_on_wasm(images)] == expected


def test_none_of_it_goes_on_a_pico():
    modules, _ = bundle.sources()
    assert modules and not [path for path in modules if "/recap/" in path]
