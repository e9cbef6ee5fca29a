"""Seeded play of both games, made by the real rules on a real box, without pressing buttons."""

import random
from contextlib import suppress

from shared_rules.clash import allocating, declaring, duel, fighters, resolution
from shared_rules.clash import creation as clash_creation
from shared_rules.clash import downtime as clash_downtime
from shared_rules.core import campaign
from shared_rules.core.table import Impossible, Refusal
from shared_rules.zip import bestiary, clock, combat, creation, difficulty, fights, magic, wounds

PARTY = (
    ("Bron", "warrior", "strength"),
    ("Isa", "ranger", "agility"),
    ("Tam", "wizard", "charisma"),
    ("Wren", "cleric", "vitality"),
)
_FOES = bestiary.FOES["fantasy"][:-1]  # the dragon would end the campaign


class Players:
    """`box` is a Driver. `do` is also the short way for a test to make one record."""

    def __init__(self, box, seed=1):
        self.box = box
        self.random = random.Random(seed)

    @property
    def state(self):
        return self.box.state

    @property
    def head(self):
        return self.box.referee.journal.log.head

    def do(self, rule, *choices, coins="", overrule=False, **named):
        """`coins` fall as if by chance, where the box's own way to fix them marks the record."""

        def play(table):
            if coins:
                table.flip = iter(coins).__next__
            return rule(table, *choices, **named)

        record = self.box.referee.play(play, overrule)
        while self.box.referee.tidy():
            pass
        return record

    def undo(self):
        self.box.referee.commit(self.box.referee.journal.history.undo())

    def attack(self, who, target, **options):
        return self.do(combat.attack, combat.AttackPlan(self.state.world, who, target), **options)

    def gather(self):
        for hero in PARTY:
            self.do(creation.add_character, *hero)
        return self.state.roster("zip")

    def evening(self, records):
        """A session of at least that many records."""
        if self.head:
            self.do(campaign.new_session)
        else:
            self.gather()
            for name, (_, *sheet) in zip(("Kai", "Oda"), clash_creation.PRESETS[::5], strict=True):
                self.do(clash_creation.add_character, name, *sheet)
            self.do(clash_creation.add_villain, "Vex", 9)
        end = self.head + records
        while self.head < end:
            self.clash() if self.random.random() < 0.2 else self.scene()

    def scene(self):
        pick, chance = self.random.choice, self.random.random
        heroes = self.state.roster("zip")
        for hero in heroes:
            if not wounds.is_up(hero):
                self.do(wounds.heal, hero, hero.damage, overrule=True)
        for _ in range(self.random.randint(1, 8)):
            level, who = pick(difficulty.LEVELS), pick([None, *heroes])
            self.do(difficulty.take_test, level, int(chance() < 0.3), who)
            if chance() < 0.05:
                self.undo()
        if chance() < 0.2:
            self.do(campaign.bookmark, pick(["a clue", "a great moment"]), pick([None, *heroes]))
        if chance() < 0.7:
            self.fight()
        self.do(clock.advance, pick([10, 60, 600]), rest=pick([0, 1]))
        self.do(clock.end_scene)

    def fight(self):
        self.do(creation.add_foes, self.random.choice(_FOES), self.random.randint(1, 4))
        self.do(fights.start)
        while (turn := fights.next_attack(self.state)) and turn[0] <= 12:
            _, who, target = turn
            if who.specialization == "wizard" and not who.spells:
                self.do(magic.cast, who, self.random.choice(magic.SPELLS[:2]), target)
            else:
                self.attack(who, target)
            if self.random.random() < 0.03:
                self.undo()
        self.do(fights.end)

    def clash(self):
        self.do(campaign.switch_game, "clash")
        self.do(duel.start, [(who, 1 + who.npc) for who in self.state.roster("clash")])
        while 0 < self.state.duel.turn < 15:
            self._turn()
        if self.state.duel.turn:
            self.do(duel.end)
        self.do(clash_downtime.rest)
        self.do(campaign.switch_game, "zip")

    def _turn(self):
        state, pick, upto = self.state, self.random.choice, self.random.randint
        with suppress(Refusal, Impossible):
            one, other = self.random.sample(fighters.standing(state), 2)
            if self.random.random() < 0.15:
                self.do(declaring.augment, one, pick(declaring.AUGMENT_STATS))
            elif one.side == other.side:
                self.do(declaring.assist, one, other, "compassion", 2)
        self.do(allocating.begin, self.head + 1)
        secrets = {}
        for who in allocating.holders(state):
            energy = who.pool + who.boost
            damage, rest = upto(0, energy // 2), [upto(0, energy // 6) for _ in range(3)]
            target = pick(fighters.foes(state, who)).handle
            secrets[self.head + 1] = (damage, *rest, target, 0) if damage else (0,) * 6
            self.do(allocating.lock, who, self.head + 1)
        self.do(allocating.reveal, secrets)
        while state.duel.revealed:
            if who := resolution.dodger(state):
                self.do(
                    resolution.dodge, who, upto(0, min(who.incoming, sum(resolution.reserves(who))))
                )
            else:
                self.do(resolution.resolve)
