"""For each game, one short evening that makes every kind of record, and opens the menus and Log.

The seed picks the coins, and with them the story, the blows and the box's bids.
"""

from shared_rules import games
from shared_rules.core import campaign
from shared_rules.format.codes import KINDS
from tests.driver import Driver
from tests.firmware import clash_party, zip_party
from tests.memory_files import MemoryFiles
from tests.pico.players import Players
from tests.pico.script import Rehearsal


class Guide(Players):
    def save(self, keys=""):
        """Those keys, and then OK until something is saved, and once more if that leads home."""
        log = self.box.referee.journal.log
        head = log.head
        self.box.run(keys)
        self._confirm_until(lambda: log.head > head)
        if "OK: home" in self.box.text:
            self.box.run("ok")

    def pick(self, *labels):
        """Those rows in turn, and then OK until something is saved."""
        for label in labels[:-1]:
            self.box.choose(label)
        self.box.point_at(labels[-1])
        self.save()

    def act(self, name, *labels, keys=""):
        self.box.home()
        if "attacks" in self.box.choose(name):
            self.box.run("adv ok")
        if labels:
            self.pick(*labels)
        else:
            self.save(keys)

    def through_menu(self, *labels, keys=""):
        self._open_menu()
        if labels:
            self.pick(*labels)
        else:
            self.save(keys)

    def what_both_games_have(self):
        self.through_menu("Bookmark")
        self.through_menu("New session")
        self.box.home()
        self.save("back")  # undoes it
        self.menu("Log")
        self.box.run("up up down low high back")

    def play_zip(self):
        box = self.box
        self.tests(3)
        self.act("Isa", "Wakes")
        self.act("Odo", "Dies")
        self.act("Odo", "Remove")
        self.act("Bron", "Bandage")
        self.act("Edda", "First aid")
        self.act("Bron", keys="avg up up")  # Heal
        self.act("Isa", keys="low")  # Hurt
        self.act("Wren", "Cast")
        self.act("Isa", "Keep out")
        self.act("Isa", "Join")
        self.act("Isa", keys="high back adv ok down")  # Sheet, then Edit
        self.through_menu("New hero")
        self.through_menu(keys="adv" + " down" * self.chance.randrange(3))  # Time
        self.through_menu(keys="low" + " down" * self.chance.randrange(3) + " high")  # Foes
        self.through_menu(keys="high")  # Fight
        self.act("Isa", "Pass the turn")
        self.act("Tam", "Cast")
        box.run("ok ok ok ok")
        box.home()
        box.point_at("Menu")
        self.save("adv low")  # the foes flee
        self.save()
        self.through_menu("End the scene")
        self._adventure()
        self.what_both_games_have()
        self.through_menu("Options")
        self.through_menu(keys="ok adv")  # a new party

    def _adventure(self):
        box = self.box
        self.through_menu("Adventure")
        box.run("down down low ok")  # the pages, and a test
        self.save("ok high high")  # an idea
        box.run("back back adv adv")
        self.save("avg")  # the find
        box.run("ok")
        self.save("ok avg high")  # a question
        box.run("back")
        self.pick("End the adventure")

    def play_clash(self):
        box = self.box
        self.save("low" + " down" * self.chance.randrange(3))  # a hero, who comes late
        self.act("Kai", "Advance")
        self.act("Kai", keys="high back low ok up")  # Sheet, then Fix
        self.act("Kai", keys="adv ok up")  # Edit
        box.home()
        self.save("high up up low low adv")  # Fight, without the newcomer
        self.act("Kai", "Augment")
        self.act("Oda", "Assist")
        self.act("Oda", "Keep powering")
        self.act("Vex", "Announce")
        self.through_menu("Latecomer")
        box.home()
        box.run("ok")
        for bid in ("low low high up", "low high up up high up"):
            box.run(f"hold:ok {bid} ok ok")
        clash_party.finish_turn(box)
        self.act("Mira", "Flee")
        self.through_menu("End the fight")
        self.through_menu("Everyone rests")
        self.act("Vex", "Remove")
        self._against_the_box()
        self.what_both_games_have()
        self.through_menu("Options")

    def _against_the_box(self):
        box = self.box
        self.save("avg" + " high" * self.chance.randint(1, 3))  # Foe, and Who
        self.save("high")
        box.home()
        for _ in range(2):
            turn = box.state.duel.turn
            while turn and box.state.duel.turn == turn:
                box.run("low ok" if " All " in f" {box.screen()[-1]} " else "ok")
            box.home()
        if box.state.duel.turn:
            self.through_menu("End the fight")


def _cleared(data, seed):
    box = Driver(MemoryFiles(data), seed)
    for who in [one for one in box.state.places if one.id]:
        box.referee.play(lambda table, who=who: campaign.remove(table, who), overrule=True)
    return box


def _zip_table(box):
    zip_party.arrive(box, "Isa", specialization="thief", asleep=box.state.world.minutes + 60)
    zip_party.arrive(box, "Bron", specialization="warrior", weapon="sword", damage=4)
    zip_party.arrive(box, "Tam", specialization="wizard")
    zip_party.arrive(box, "Edda", specialization="medic")
    zip_party.arrive(box, "Wren", specialization="cleric")
    zip_party.arrive(box, "Odo", damage=4)


def _clash_table(box):
    clash_party.party(("Kai", "Oda"), ("Vex",), power=20, files=box.files)


TOURS = {"zip": (_zip_table, Guide.play_zip), "clash": (_clash_table, Guide.play_clash)}


def kinds_of(game):
    """Those that a press can make there. Switching games is timed apart."""
    others = ("snapshot", "edit", "repair", "game")
    own = (None, games.BY_NAME[game])
    return {kind for kind in KINDS if games.of_kind(kind) in own and kind not in others}


def tour(game, seed, language="en", data=(), kind=Rehearsal):
    """The presses are worked out in English, since rows are picked by what they say."""
    set_table, play = TOURS[game]
    box = _cleared(data, seed)
    set_table(box)
    plan = kind(box.files.contents, seed)
    play(Guide(plan, seed))
    box = Driver(box.files)
    box.set_language(language)
    rehearsal = kind(box.files.contents, seed)
    rehearsal.run(" ".join(step.word for step in plan.steps))
    return rehearsal
