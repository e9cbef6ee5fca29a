"""`zipbox odds --against`: how a party fares in many fights with the same foes."""

import re
from collections.abc import Sequence
from copy import copy
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

from shared_rules.core.subjects import MOST_CHARACTERS
from shared_rules.text.words import listed
from shared_rules.text.zip.foes import foe_name
from shared_rules.zip import bestiary
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from shared_rules.zip.outlook import Matchup
from zipbox.errors import Problem
from zipbox.languages import CODES, speaking
from zipbox.toml.forms import nearest, plain, quoted
from zipbox.zip.trials import MOST_ROUNDS, Trial, fight_out

_MOST_FIGHTS = 2000
_MOST_TURNS = 60_000  # in all, which keeps the longest fights to a few seconds


def party_odds(
    world: ZipWorld,
    party: Sequence[ZipCharacter],
    others: Sequence[ZipCharacter],
    wanted: list[str],
) -> dict[str, Any]:
    """Each of `wanted` is a kind of foe or one of the `others`, perhaps with a count."""
    heroes = [fresh(one, npc=False) for one in party]
    groups = [_group(world, others, text) for text in wanted]
    foes = [one for group in groups for one in group]
    if (size := len(heroes) + len(foes)) > MOST_CHARACTERS:
        raise Problem(f"A box holds {MOST_CHARACTERS} characters, and that fight has {size}.")
    matchup, trials = Matchup(world, heroes, foes), _trials(world, heroes + foes)
    return {
        "heroes": [one.name for one in heroes],
        "foes": [{"name": group[0].name, "count": len(group)} for group in groups],
        "looks": matchup.outlook(),
        "cannot_be_hurt": list(
            dict.fromkeys(one.name for one in matchup.foes.safe + matchup.heroes.safe)
        ),
        "fights": len(trials),
        "won": fmean(one.won for one in trials),
        "lost": fmean(one.lost for one in trials),
        "undecided": fmean(not (one.won or one.lost) for one in trials),
        "a_hero_falls": fmean(one.heroes_down > 0 for one in trials),
        "a_hero_dies": fmean(one.heroes_dead > 0 for one in trials),
        "rounds": fmean(one.rounds for one in trials),
    }


def in_words(odds: dict[str, Any]) -> list[str]:
    foes = [one["name"] + f" x{one['count']}" * (one["count"] > 1) for one in odds["foes"]]
    margin = max(1, round(100 / sqrt(odds["fights"])))  # two standard errors, at their widest
    lines = [
        f"{listed(odds['heroes'])} against {listed(foes)}",
        f"The party wins {odds['won']:.0%}. The box calls it {odds['looks']}.",
        f"A hero ends it down in {odds['a_hero_falls']:.0%}, and dead in {odds['a_hero_dies']:.0%}."
        f" It takes {odds['rounds']:.1f} rounds on average.",
    ]
    if odds["cannot_be_hurt"]:
        lines.append(f"Nobody on the other side can hurt {listed(odds['cannot_be_hurt'])}.")
    if odds["undecided"]:
        lines.append(f"{odds['undecided']:.0%} had no winner after {MOST_ROUNDS} rounds.")
    return [
        *lines,
        f"From {odds['fights']:,} fights by the box's proposals, all unhurt at the start and nobody"
        f" fleeing. Give or take {margin} points.",
    ]


def fresh(who: ZipCharacter, npc: bool) -> ZipCharacter:
    """On that side, and without what passes: wounds, sleep, Bless, Curse and spent magic."""
    who = copy(who)
    who.npc, who.spells = npc, ()
    who.damage = who.asleep = who.blows = who.put_away = 0
    who.blessed = who.cursed = who.conjured = who.away = False
    return who


def _group(world: ZipWorld, others: Sequence[ZipCharacter], text: str) -> list[ZipCharacter]:
    known = _known_foes(world, others)
    name, colon, number = text.rpartition(":")
    if plain(text) in known or not colon:  # a sheet's name may have a colon in it
        name, number = text, "1"
    if plain(name) not in known:
        hint = nearest(name, dict.fromkeys(one.name for one in known.values()))
        raise Problem(f"--against: {quoted(name)} is no kind of foe, and has no sheet. {hint}")
    if not re.fullmatch(r"\s*[0-9]{1,2}\s*", number) or not 0 < int(number) < MOST_CHARACTERS:
        raise Problem(
            f"--against: {quoted(number)} is no count from 1 to {MOST_CHARACTERS - 1}."
            " Write it like Goblin:3."
        )
    foe = fresh(known[plain(name)], npc=True)
    if not foe.id:
        foe.group = int(number)
    return [copy(foe) for _ in range(int(number))]


def _known_foes(world: ZipWorld, others: Sequence[ZipCharacter]) -> dict[str, ZipCharacter]:
    """A sheet comes before a kind of the same name. A kind goes by its name in any language."""
    known = {plain(one.name): one for one in others}
    for foe in (*bestiary.offered_foes(world), *sum(bestiary.FOES.values(), ())):
        one = bestiary.sample(foe)
        one.name = foe_name(foe.kind)
        known.setdefault(plain(foe.kind), one)
        for code in CODES:
            with speaking(code):
                known.setdefault(plain(foe_name(foe.kind)), one)
    return known


def _trials(world: ZipWorld, people: list[ZipCharacter]) -> list[Trial]:
    chance = Random(0)  # so that asking twice gives one answer
    trials: list[Trial] = []
    turns = 0
    while len(trials) < _MOST_FIGHTS and turns < _MOST_TURNS:
        trials.append(fight_out(world, people, chance))
        turns += trials[-1].turns
    return trials
