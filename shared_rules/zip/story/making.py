"""Makes up an adventure, a card at a time, from the tables in content/.

The seed alone picks the plot and who asks for help. No card mentions another card's scene, so any
one can be drawn again and the story holds.
"""

from binascii import crc32

from shared_rules.text.content import Rows
from shared_rules.zip.events import Setting
from shared_rules.zip.story.cards import Card, Check
from shared_rules.zip.story.making_foes import sentries, showdown_foes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCENES = 6  # a call for help, a place, an obstacle, a twist, a showdown and a reward
# A moment is a test that suits one hero. The call, the place and the twist have room for one each.
# A larger party gets more cards, the detours, which hold two each.
_BUILT_IN = 3
_FIRST_DETOUR = 3
_TWIST = -1  # its moment is the last
_ALIKE = 2  # the moments that a specialization has, besides one that gives the secret away
_PLOT = "title villain goal plea why clue sight offer peace refusal ending boss helper"


def title(seed: int, setting: Setting) -> str:
    return _Story(seed, setting, (), 0).blanks["title"]


def length(seed: int, setting: Setting, party: tuple[str, ...]) -> int:
    return _SCENES + (len(_spotlight(seed, party)) - _BUILT_IN + 1) // 2


def card(seed: int, setting: Setting, party: tuple[str, ...], number: int, draw: int = 0) -> Card:
    """`number` counts from 0. Each `draw` gives another scene for that place in the story."""
    story = _Story(seed, setting, party, draw)
    detours = length(seed, setting, party) - _SCENES
    if number < _FIRST_DETOUR:
        return (story.call, story.place, story.obstacle)[number]()
    if number < _FIRST_DETOUR + detours:
        return story.detour(number - _FIRST_DETOUR)
    return (story.twist, story.showdown, story.reward)[number - _FIRST_DETOUR - detours]()


def _number(seed: int, what: str) -> int:
    # A CRC is linear, so its low bits would tie one table's pick to another's. A prime undoes that.
    return crc32(f"{seed} {what}".encode()) % 65521


def _spotlight(seed: int, party: tuple[str, ...]) -> list[str]:
    """The specialization that each moment suits, in order, or "" for a moment that is left out.

    Two heroes of one specialization come in a row, which gives them different rows of its table.
    """
    kinds = sorted(set(party), key=lambda kind: (_number(seed, kind), kind))
    if len(kinds) == 1:
        return kinds * _BUILT_IN
    turns = [kind for kind in kinds for _ in range(min(party.count(kind), _ALIKE))]
    return [""] * (_BUILT_IN - len(turns)) + turns


class _Story:
    def __init__(self, seed: int, setting: Setting, party: tuple[str, ...], draw: int) -> None:
        self.seed, self.setting, self.party, self.draw = seed, setting, party, draw
        self.spotlight = _spotlight(seed, party)
        plot = self.pick(Rows("plots." + setting), "plot")
        self.blanks: dict[str, str] = {key: plot[at] for at, key in enumerate(_PLOT.split())}
        self.blanks["name"], self.blanks["look"] = self.idea("name"), self.idea("look")

    def pick(self, rows: "Any", what: str, step: int = 0) -> "Any":
        return rows[(_number(self.seed, what) + step) % len(rows)]

    def idea(self, what: str, step: int = 0) -> str:
        """Each step gives another row."""
        row: str = self.pick(Rows(f"ideas.{self.setting}.{what}"), what, step)
        return row

    def scene(self, what: str) -> "Any":
        return self.pick(Rows(f"scenes.{self.setting}.{what}"), what, self.draw)

    def filled(self, *texts: str) -> str:
        return " ".join(texts).format(**self.blanks)

    def check(self, test: "Any", suits: str = "") -> Check:
        about, level, success, failure = test
        return Check(self.filled(about), level, suits, self.filled(success), self.filled(failure))

    def moment(self, turn: int, step: int = 0) -> tuple[str, Check]:
        """What leads up to a hero's moment, and its test."""
        suits = self.spotlight[turn]
        self.blanks["talent"] = suits.replace("_", " ")
        rows = Rows("moments." + suits)
        rows = rows if len(rows) else Rows("moments.own")
        row = _ALIKE if turn == _TWIST else (_number(self.seed, "moment") + turn + step) % _ALIKE
        lead, about, success, failure = rows[row]
        return lead, self.check((about, "average", success, failure), suits)

    def with_moment(self, first: Check, turn: int, step: int = 0) -> tuple[Check, ...]:
        """However the first test goes, its outcome leads up to the hero's moment."""
        if not self.spotlight[turn]:
            return (first,)
        lead, moment = self.moment(turn, step)
        lead = " " + self.filled(_frame("then"), lead)
        about, level, suits, success, failure = first
        return Check(about, level, suits, success + lead, failure + lead), moment

    def simple_card(self, what: str, turn: int, plea: str = "") -> Card:
        row = self.scene(what)
        tests = self.with_moment(self.check(row[2:]), turn)
        return Card(row[0], self.filled(row[1]) + plea, self.filled(_frame(what)), tests, (), "")

    def call(self) -> Card:
        return self.simple_card("call", 0, " " + self.filled(_frame("plea")))

    def place(self) -> Card:
        for what in ("name", "look", "want"):
            self.blanks["local_" + what] = self.idea(what, 7)  # anyone but who asked for help
        return self.simple_card("place", 1)

    def obstacle(self) -> Card:
        table = Rows(f"scenes.{self.setting}.obstacle")
        rows = [table[at] for at in range(len(table))]
        # A row ends with the kind of foe on guard, if any. Leave out those that are too strong.
        rows = [row for row in rows if not row[-1] or sentries(self.party, row[-1])]
        row = self.pick(rows, "obstacle", self.draw)
        name, sight, test, guard = row[0], row[1], row[2:-1], row[-1]
        self.blanks["trap"] = self.idea("trap", self.draw)
        return Card(
            name,
            self.filled("{clue}", _frame("then"), sight),
            self.filled(_frame("obstacle")),
            (self.check(test),),
            sentries(self.party, guard) if guard else (),
            self.idea("find", -1 - self.draw),  # counts down, to differ from the reward's
        )

    def detour(self, number: int) -> Card:
        turn = 2 + 2 * number  # after the call's and the place's, two to a card
        lead, first = self.moment(turn, self.draw)
        alone = turn + 2 == len(self.spotlight)
        tests = (first,) if alone else self.with_moment(first, turn + 1, self.draw)
        return Card(_frame("detour", number), self.filled(lead), _frame("spotlight"), tests, (), "")

    def twist(self) -> Card:
        return self.simple_card("twist", _TWIST)

    def showdown(self) -> Card:
        row, boss = self.scene("showdown"), self.blanks["boss"]
        foes = showdown_foes(self.party, self.setting, boss, self.blanks["helper"])
        part = _frame("fighting" if foes[0][0] == boss else "watching")
        kindly = self.check(("{offer}", "average", "{peace}", _frame("refusal")))
        return Card(
            self.filled("{villain}!"),
            self.filled("{sight}", row[0]),
            self.filled(_frame("showdown"), part, _frame("rescue")),
            (kindly, self.check(row[1:])),
            foes,
            "",
        )

    def reward(self) -> Card:
        name, gift = self.scene("reward")
        find = self.idea("find", self.draw)
        aloud = self.filled(_frame("homecoming"), "{ending}", gift) + f" {find}!"
        return Card(name, aloud, self.filled(_frame("reward")), (), (), find)


def _frame(name: str, number: int = 0) -> str:
    row: str = Rows("frames." + name)[number]
    return row
