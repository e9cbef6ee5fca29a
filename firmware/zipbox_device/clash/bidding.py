"""The holder's own screens, behind the cover: entering a bid, and reviewing it."""

from shared_rules.clash import allocating, fighters, stored
from shared_rules.clash.declaring import least_field
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.stored import Allocation
from shared_rules.clash.views import ClashState
from shared_rules.text import t, t_in
from shared_rules.text.clash.terms import forces
from zipbox_device.clash import bounce, vault
from zipbox_device.clash.drafts import FIELD, SPECIAL, TARGET, as_bid, cycle, draft_of, drop_drafts
from zipbox_device.clash.points import NUMBERS, PointsEditor
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.frame import COLUMNS, SPACES, Frame
from zipbox_device.ui.layout import justified, wrapped
from zipbox_device.ui.playing import play
from zipbox_device.ui.screen import BACK, HOME, TOP_ROW, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

_SPECIAL_ROW = NUMBERS  # the cursor's row after those of the numbers
_CROWD = 5  # with more foes than this, ADV skips three
_LABEL, _CELL = 6, 9  # columns for a label, and for it with its number


def _cell(label: str, number: int, mark: str = "", rule: str = "", beside: str = "") -> str:
    """A number of four digits takes a letter's place."""
    room = _LABEL - (number > 999)
    if len(label) > room:
        label = label[:room]
    return f"{mark:s}{label:s}{SPACES[room - len(label)]:s}{number:3}{rule:s}{beside:s}"


def labels() -> tuple[str, ...]:
    """For the numbers of a draft."""
    return (
        t_in("six letters", "Damage"),
        t_in("six letters", "Speed"),
        t_in("six letters", "Pen"),
        t_in("six letters", "Field"),
    )


class Allocate(PointsEditor):
    """The holder's numbers on the left, and their target's on the right."""

    secret = True

    def __init__(self, referee: ClashReferee, who: ClashCharacter, fresh: bool = False) -> None:
        self.foes = [one.handle for one in fighters.foes(referee.state, who)]
        draft = draft_of(referee, who)
        super().__init__(referee, draft, fighters.energy_at_hand(who))
        self.who = who
        self.untouched = not any(draft[:FIELD])  # while it is, DOWN opens the ready bids
        self.is_result = fresh  # closes the screens of the GM's last fighter
        self._specials = [0] + stored.unused_specials(who)
        self._labels = labels()
        self.describe_target()

    def least(self) -> int:
        return least_field(self.who) if self.at == FIELD else 0

    def heading(self) -> str:
        return t("{who} only", who=self.who.short_name())

    def hint(self) -> str:
        return t("DOWN: ready  OK: next") if self.untouched else t("UP/DOWN: 1   OK: next")

    def title(self) -> str:
        title, left = self.heading(), t("left {points}", points=self.left())
        return justified(title if len(title) + len(left) < COLUMNS else self.who.short_name(), left)

    def frame(self) -> Frame:
        rows = [self.title()]
        for at, label in enumerate(self._labels):
            rows.append(_cell(label, self.values[at], self.mark(at), " |", self._target[at]))
        rows.append(self.mark(_SPECIAL_ROW) + self._special() if len(self._specials) > 1 else "")
        keys = self.soft_keys() + [t_in("soft key, target", "Foe") if len(self.foes) > 1 else ""]
        if self.at == _SPECIAL_ROW:
            return Frame(rows + [t("UP/DOWN: which")], ["", ""] + keys[2:], bar=0)
        return Frame(rows + [self.hint()], keys, bar=0)

    def describe_target(self) -> None:
        foe = self.state.character(self.values[TARGET])
        aimed = t("at {target}", target=foe.short_name())
        self._target = (
            aimed if len(aimed) <= _CELL else foe.short_name(),
            _cell(t_in("six letters", "Power"), fighters.current(foe, "power")),
            _cell(t_in("six letters", "Energy"), fighters.energy_at_hand(foe)),
            _cell(self._labels[FIELD], foe.field),
        )

    def _special(self) -> str:
        if not self.values[SPECIAL]:
            return t("Special: none")
        special = stored.special_of(self.who, self.values[SPECIAL])
        points = (
            special.damage and t("Dmg+{points}", points=special.damage),
            special.speed and t("Spd+{points}", points=special.speed),
            special.penetration and t("Pen+{points}", points=special.penetration),
        )
        return justified(special.name, " ".join([one for one in points if one]), COLUMNS - 1)

    def next_target(self, step: int) -> None:
        cycle(self.values, TARGET, self.foes, step)
        self.describe_target()

    def press(self, key: str) -> "Next":
        if key == "adv":
            self.next_target(1)
            return None
        untouched, self.untouched = self.untouched, False
        if key == "down" and untouched:
            review = Review(self.referee, self, with_ready_bids=True)
            review.press("low")  # it opens on All
            return review
        if key == "high":
            self.at = (self.at + 1) % (NUMBERS + (len(self._specials) > 1))
            if self.at == FIELD and stored.named_strength(self.who):  # C19: it is as they said
                self.press(key)
        elif self.at == _SPECIAL_ROW and key not in ("ok", "back"):
            cycle(self.values, SPECIAL, self._specials, -1 if key == "up" else 1)
        else:
            return super().press(key)
        return None

    def done(self) -> "Next":
        return Review(self.referee, self)


class Review(Screen):
    """The bid in words, before it is locked in. The top row can offer the ready bids."""

    secret = True
    referee: ClashReferee
    state: ClashState

    def __init__(
        self, referee: ClashReferee, editor: Allocate, with_ready_bids: bool = False
    ) -> None:
        super().__init__(referee)
        self._editor = editor
        self._ready = games.load("clash.ready").ReadyBids(referee) if with_ready_bids else None

    def frame(self) -> Frame:
        editor, chosen = self._editor, as_bid(self._editor.values)
        who = editor.who
        rows = self._attack(who, chosen) if chosen.target else []
        if chosen.field:
            rows.append(t("Put {energy} in a field", energy=chosen.field))
        if not rows and fighters.can_power_up(who):
            after = fighters.powered_up(who)
            gain = t("Pool {pool} to {after}, unless you dodge", pool=who.pool, after=after)
            rows = [t("Power up")] + wrapped(gain)
        elif not rows:
            rows = [t("Do nothing")] + wrapped(t("You cannot power up until you rest"))
        hint = ""
        if chosen.target and len(editor.foes) > 1:
            crowd = len(editor.foes) > _CROWD
            hint = t("UP/DOWN: foe  ADV: +3") if crowd else t("UP/DOWN: other foe")
        foot = t("OK: lock  BACK: alter")
        if self._ready:
            rows = [editor.title()] + rows + [""] * (4 - len(rows)) + [hint]
            return Frame(rows[:6] + [foot], self._ready.labels([who]), bar=0)
        rows = [editor.title()] + rows + [""] * (5 - len(rows)) + [hint]
        return Frame(rows[:7], foot, bar=0)

    def press(self, key: str) -> "Next":
        referee, editor, chosen = self.referee, self._editor, as_bid(self._editor.values)
        if key == "ok":
            return play(
                referee,
                lambda table: vault.lock(referee, table, editor.who, chosen),
                lambda *_: self._after_lock(),
            )
        if key in ("up", "down") and chosen.target:
            editor.next_target(-1 if key == "up" else 1)
        elif key == "adv" and chosen.target and len(editor.foes) > _CROWD:
            editor.next_target(3)
        elif self._ready and key in TOP_ROW[:3]:
            self._ready.fill([editor.who], key)
            editor.describe_target()
        return BACK if key == "back" else None

    def _attack(self, who: ClashCharacter, chosen: Allocation) -> list[str]:
        special = stored.special_of(who, chosen.special)
        harmless = [] if chosen.damage or special.damage else [t("NO DAMAGE")]
        first = harmless + forces((chosen.damage, chosen.speed, 0))
        row = ", ".join(first)
        rows = [t("Attack {target}", target=self.state.character(chosen.target).short_name())]
        rows += (first if len(row) > COLUMNS else [row]) + forces((0, 0, chosen.penetration))
        if special.name:
            rows.append(justified(t("With {special}", special=special.name), ""))
        return [row for row in rows if row]

    def _after_lock(self) -> "Next":
        drop_drafts(self.referee)
        bounce.note_lock(self.referee)
        if self._editor.who.npc:  # the GM keeps the box for the next of theirs
            for who in allocating.holders(self.state):
                if who.npc and not who.locked:
                    return Allocate(self.referee, who, fresh=True)
        return HOME
