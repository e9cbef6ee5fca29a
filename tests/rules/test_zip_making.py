"""Made-up adventures, and the tables and starters that ship with the box."""

import re
import tomllib
from functools import cache
from itertools import combinations_with_replacement
from random import Random
from string import Formatter

import pytest

from shared_rules.text import LANGUAGES
from shared_rules.text.alphabet import showable
from shared_rules.zip import bestiary, limits, tables
from shared_rules.zip.outlook import Matchup
from shared_rules.zip.story import cards, making, making_foes
from tests.zip_lineups import stock_hero, world_of
from zipbox import content
from zipbox.languages import speaking
from zipbox.zip.content import FOLDER
from zipbox.zip.content import tables as tables_of

CODES = [code for code, _ in LANGUAGES]
SETTINGS = ("fantasy", "cyberpunk")
COLUMNS = 21
IDEAS = ("name", "look", "want", "place", "trap", "twist", "find")
RULE_KEYS = ("dl", "suits", "foe", "foes", "boss", "helper", "setting")
each_setting = pytest.mark.parametrize("setting", SETTINGS)
each_language = pytest.mark.parametrize("language", CODES)


def stock(setting):
    return tables.offered_specializations(world_of(setting))


def party_for(seed, setting):
    return tuple(Random(seed).choices([*stock(setting), "sky_pirate"], k=1 + seed % 6))


def made(seed, setting, party):
    count = making.length(seed, setting, party)
    return tuple(making.card(seed, setting, party, number) for number in range(count))


@cache
def file(language, name):
    return tomllib.loads((FOLDER / language / name).read_text("utf-8"))


def plots_of(language, setting):
    return {plot["title"]: plot for plot in file(language, "plots.toml")[setting]}


def texts_in(value):
    if isinstance(value, str):
        return [value]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [text for one in value for text in texts_in(one)]
    return []


def assert_fits(card, setting):
    texts = [card.title, card.aloud, card.secret, card.find]
    assert 0 < len(card.title) <= COLUMNS, card
    assert card.aloud and max(len(card.aloud), len(card.secret)) <= cards.LONGEST_TEXT, card
    assert len(card.find) <= cards.LONGEST_THING and len(card.tests) <= cards.MOST_TESTS, card
    for test in card.tests:
        assert 0 < len(test.about) <= cards.LONGEST_TITLE, test
        assert test.level in ("low", "average", "high"), test
        assert all(0 < len(one) <= cards.LONGEST_OUTCOME for one in test[3:]), test
        texts += [test.about, test.success, test.failure]
    for kind, count in card.foes:
        assert kind in [foe.kind for foe in bestiary.FOES[setting]], card
        assert 1 <= count <= cards.MOST_OF_A_KIND, card
    assert len(dict(card.foes)) == len(card.foes), card
    for text in texts:
        assert_readable(text)


@cache
def assert_readable(text):
    words = text.split()
    assert " ".join(words) == text and "{" not in text and "}" not in text, text
    assert max(map(len, words), default=0) <= COLUMNS, text
    assert all(map(showable, set(text))), text


@each_language
@each_setting
def test_a_thousand_adventures_are_whole_fit_the_display_and_differ(setting, language):
    seen = set()
    with speaking(language):
        for seed in range(1000):
            adventure = made(seed, setting, party_for(seed, setting))
            for card in adventure:
                assert_fits(card, setting)
            # Only what every party hears, so that another party does not count as another story.
            seen.add(tuple(card.aloud for card in adventure[:3] + adventure[-3:]))
    assert len(seen) == 1000


@each_language
@each_setting
def test_the_villain_and_the_goal_hold_from_first_card_to_last_whatever_is_drawn(setting, language):
    plots = plots_of(language, setting)
    met = set()
    with speaking(language):
        for seed in range(60):
            party, plot = party_for(seed, setting), plots[making.title(seed, setting)]
            met.add(plot["title"])
            last = making.length(seed, setting, party) - 1
            for number in (0, last - 1, last):
                aloud = making.card(seed, setting, party, number, seed % 5).aloud
                assert plot["villain"] in aloud, aloud
                assert plot["goal"].split(" ", 1)[1] in aloud, aloud  # its article may contract
    assert met == set(plots)


@each_language
@each_setting
def test_the_longest_outcome_has_room_for_the_longest_lead_into_a_moment(setting, language):
    scenes, moments = file(language, "scenes.toml")[setting], file(language, "moments.toml")
    (then,) = file(language, "frames.toml")["then"]
    name = max(file(language, "ideas.toml")[setting]["name"], key=len)
    early = [row for rows in moments.values() for row in rows[:-1]]
    late = [rows[-1] for rows in moments.values()]
    for plot in plots_of(language, setting).values():
        blanks = plot | {"name": name, "talent": "x" * limits.LONGEST_KEY}
        for firsts, seconds in (
            (scenes["call"] + scenes["place"] + early, early),
            (scenes["twist"], late),
        ):
            outcomes = [row[key] for row in firsts for key in ("success", "failure")]
            outcome = max((text.format(**blanks) for text in outcomes), key=len)
            lead = max((row["read"].format(**blanks) for row in seconds), key=len)
            assert len(f"{outcome} {then} {lead}") <= cards.LONGEST_OUTCOME, (outcome, lead)


@each_setting
def test_another_draw_is_another_card(setting):
    with speaking("en"):
        for seed in range(24):
            party = party_for(seed, setting)
            for number in range(making.length(seed, setting, party)):
                drawn = [making.card(seed, setting, party, number, draw) for draw in range(3)]
                assert drawn[0].aloud != drawn[1].aloud != drawn[2].aloud
                for card in drawn:
                    assert_fits(card, setting)


@each_setting
def test_every_hero_has_a_moment_and_none_comes_twice(setting):
    plots = plots_of("en", setting)
    with speaking("en"):
        for seed in range(120):
            party = party_for(seed, setting)
            adventure = made(seed, setting, party)
            moments = [test for card in adventure for test in card.tests if test.suits]
            assert {test.suits for test in moments} == set(party)
            assert len(set(moments)) == len(moments)
            why = plots[making.title(seed, setting)]["why"]
            told = [card for card in adventure if why in " ".join(texts_in(card.tests))]
            assert told == [adventure[-3]]  # the twist, which comes after the clue
            assert len(adventure) == 6 if len(party) <= 3 else len(adventure) <= 8


@each_setting
def test_no_party_and_the_largest_both_get_an_adventure(setting):
    with speaking("en"):
        for party in ((), tuple(stock(setting)), ("{odd} trade",), ("wizard", "hacker")):
            assert all(card.aloud for card in made(999_999, setting, party))


@each_setting
def test_a_seed_is_the_same_adventure_in_each_language(setting):
    def rules(seed, language):
        with speaking(language):
            adventure = made(seed, setting, party_for(seed, setting))
        return [(card.foes, [test[1:3] for test in card.tests]) for card in adventure]

    for seed in range(30):
        assert all(rules(seed, code) == rules(seed, "en") for code in CODES[1:])


@pytest.mark.parametrize("language", CODES[1:])
def test_each_language_has_the_same_rows_keys_blanks_and_rules(language):
    def shape(value, key=""):
        if key in RULE_KEYS:
            return value
        if isinstance(value, dict):
            return [(name, shape(one, name)) for name, one in value.items()]
        if isinstance(value, list):
            return [shape(one) for one in value]
        # A test's name has no room for a long blank in some languages.
        return key == "for" or {blank for _, blank, _, _ in Formatter().parse(value) if blank}

    def names(code):
        return sorted(path.relative_to(FOLDER / code) for path in (FOLDER / code).rglob("*.toml"))

    assert names(language) == names("en")
    for name in names("en"):
        assert shape(file(language, name)) == shape(file("en", name)), name


def test_portuguese_needs_no_contraction_before_a_goal():
    for name in ("scenes.toml", "moments.toml", "frames.toml"):
        for text in texts_in(file("pt", name)):
            assert not re.search(r"(^|[.!?] |\b(de|em|a|por) )\{goal\}", text), text


@each_language
@each_setting
def test_the_idea_tables_are_long_and_their_rows_fit_a_screen(setting, language):
    ideas = file(language, "ideas.toml")[setting]
    things = file(language, "things.toml")[setting]
    longest = {"name": 12, "look": 45, "want": 45, "find": cards.LONGEST_THING}
    assert tuple(ideas) == IDEAS
    for name, rows in ideas.items():
        assert len(set(rows)) == len(rows) >= 40, name
        assert [row for row in rows if len(row) > longest.get(name, 100)] == []
    assert max(map(len, things)) <= COLUMNS - 2
    for text in texts_in(ideas) + things:
        assert_readable(text)


def test_each_specialization_has_three_moments_and_only_the_last_tells_the_secret():
    moments = file("en", "moments.toml")
    assert set(moments) == {row.name for row in tables.SPECIALIZATIONS} | {"own"}
    for rows in moments.values():
        assert ["{why}" in row["success"] for row in rows] == [False, False, True]


@each_language
@each_setting
def test_a_starter_fits_the_display(setting, language):
    _, *stored = tables_of(language)[f"starter.{setting}"]
    assert 8 <= len(stored) <= 10
    for one in stored:
        assert_fits(cards.from_stored(one), setting)


@each_language
def test_a_language_keeps_to_its_share_of_the_flash(language):
    assert len(content.packed(language)) <= 67_000


@cache
def looks(setting, party, foes):
    """For heroes with an attribute that is no help in a fight."""
    world = world_of(setting)
    heroes = [stock_hero(one, "charisma", "pistol" if one == "cop" else "") for one in party]
    kinds = [bestiary.foe_of(world, kind) for kind, count in foes for _ in range(count)]
    return Matchup(world, heroes, [bestiary.sample(kind) for kind in kinds]).outlook()


@each_setting
@pytest.mark.parametrize("step", [23, pytest.param(1, marks=pytest.mark.soak)])
def test_no_fight_is_deadly_for_two_to_six_stock_heroes(setting, step):
    sides = {(plot["boss"], plot["helper"]) for plot in file("en", "plots.toml")[setting]}
    guards = {row["foe"] for row in file("en", "scenes.toml")[setting]["obstacle"]} - {""}
    for size in range(2, 7):
        for party in list(combinations_with_replacement(stock(setting), size))[::-step]:
            fights = [making_foes.showdown_foes(party, setting, *side) for side in sides]
            fights += [making_foes.sentries(party, kind) for kind in guards]
            deadly = [foes for foes in fights if foes and looks(setting, party, foes) == "deadly"]
            assert deadly == [], party
