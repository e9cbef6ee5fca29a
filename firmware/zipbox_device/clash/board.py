"""The public state of a fight. It is home while the table declares."""

from typing import Any, Literal

from shared_rules.clash import allocating, duel, fighters, stored
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import FOES, HEROES, can_power_up, current, out_by
from shared_rules.clash.views import ClashState
from shared_rules.core.record import Record
from shared_rules.text import t, t_in
from shared_rules.text.clash.terms import why_out
from zipbox_device.clash import memory, steps
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.frame import COLUMNS, Frame
from zipbox_device.ui.layout import justified
from zipbox_device.ui.lists import Listing
from zipbox_device.ui.playing import play
from zipbox_device.ui.screen import BACK, HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Label, SoftKeys
    from zipbox_device.ui.screen import Next

    # A row is a fighter, or something to do next.
    Choice = ClashCharacter | Literal["return", "allocate", "go_on", "end", "standoff", "stall"]


def out_label(who: ClashCharacter) -> "Label | None":
    """None while they are up. The reason is left to the sheet, if it would cut the name."""
    stat = out_by(who)
    if not stat:
        return None
    name, why = who.short_name(), why_out(stat)
    return name, why if len(name) + len(why) < COLUMNS - 1 else t_in("Clash fighter", "out")


def open_menu(referee: ClashReferee) -> "Next":
    memory.for_menus(referee)
    screen: Next = games.load("clash.menus.main").main_menu(referee)
    return screen


class Board(Listing):
    """One side, then the other. The top row acts for whoever is under the cursor, or asks who."""

    referee: ClashReferee
    state: ClashState

    def __init__(self, referee: ClashReferee, visiting: bool = False) -> None:
        state = referee.state
        everyone = fighters.seated(state)
        choices: list[Choice]
        if visiting:
            choices = ["return"]
        elif state.duel.revealed:
            choices = ["go_on"]
        elif fighters.is_decided(state):
            choices = ["end"]
        elif fighters.is_stalled(everyone):
            choices = ["stall", "allocate"]
        else:
            choices = ["standoff", "allocate"] if duel.is_standoff(state) else ["allocate"]
        for side in (HEROES, FOES):
            choices += [one for one in everyone if one.side == side]
        super().__init__(referee, choices)
        self.help_rows = int(len(choices) < 6)

    def frame(self) -> Frame:
        # Here, since BACK from a menu finds this screen still open.
        memory.for_a_turn(self.referee, not isinstance(self.chosen(), str))
        return super().frame()

    def title(self) -> "Label":
        turn = t("Turn {turn}", turn=self.state.duel.turn)
        # Translators: over the columns for Power, pool and field. 12 letters at most.
        return self.referee.warning() or (turn, t("Pow Pool Fld"))

    def whose_turn(self) -> str:
        if "allocate" not in self.choices:
            return ""
        return t("Turn {turn}. Everyone may declare.", turn=self.state.duel.turn)

    def label(self, choice: "Choice") -> "Label":
        if not isinstance(choice, str):
            return out_label(choice) or _numbers(choice)
        if choice == "allocate":
            return t("OK: allocate")
        if choice == "return":
            return t("OK: go back")
        if choice == "go_on":
            return t("OK: go on")
        if choice == "stall":
            return t("No Energy: ways out")
        return t("OK: end the fight") if choice == "end" else t("OK: call a standoff")

    def help(self, choice: "Choice") -> list[str]:
        if isinstance(choice, str) or not self.help_rows:
            return []
        attack = stored.attack_of(choice)  # revealed, and still to come
        if attack:
            target = self.state.character(attack.target).short_name()
            points = t(
                "D{damage} S{speed} P{penetration}",
                damage=attack.damage,
                speed=attack.speed,
                penetration=attack.penetration,
            )
            aimed = t("At {target}", target=target)
            return [justified(aimed if len(aimed) + len(points) < COLUMNS else target, points)]
        stats = t(
            "B{brave} C{compassion} I{inventiveness} used {used}",
            brave=current(choice, "brave"),
            compassion=current(choice, "compassion"),
            inventiveness=current(choice, "inventiveness"),
            used=choice.used,
        )
        return [stats]

    def soft(self) -> "SoftKeys":
        referee, fight = self.referee, self.state.duel
        menu = (t_in("soft key", "Menu"), lambda: open_menu(referee))
        if fight.locked or fight.revealed:
            return [None, None, None, menu]
        return [
            (t_in("soft key", "Aug"), lambda: _declaring().ask_augment(referee, self.chosen())),
            (t_in("soft key", "Asst"), lambda: _declaring().ask_assist(referee, self.chosen())),
            (t_in("soft key", "Field"), lambda: _declaring().ask_announce(referee, self.chosen())),
            menu,
        ]

    def pick(self, choice: "Choice") -> "Next":
        referee = self.referee
        if not isinstance(choice, str):
            screen: Next = games.load("clash.menus.actions").actions(referee, choice)
            return screen
        if choice == "return":
            return BACK
        if choice == "go_on":
            return steps.go_on(referee)
        if choice == "stall":
            ways: Next = games.load("clash.menus.stall").ways_out(referee)
            return ways
        if choice == "allocate" and memory.box_plays(self.state):
            closed: Next = games.load("clash.opponent").close_declarations(
                referee, _after_declaring
            )
            return closed
        if choice == "allocate":
            seq = referee.journal.log.head + 1
            return play(referee, lambda table: allocating.begin(table, seq), _after_declaring)
        return play(referee, duel.end, steps.show)


def _declaring() -> Any:
    return games.load("clash.declaring")


def _numbers(who: ClashCharacter) -> "Label":
    """Power, pool and field, with the marks that docs/clash.md explains."""
    name = "^" + who.short_name() if who.charging or who.late else who.short_name()
    pool = unmarked = f"{who.pool:d}+{who.boost:d}" if who.boost else str(who.pool)
    if not can_power_up(who):
        pool = t("{pool}max", pool=pool) if who.pool or who.boost else t_in("pool", "spent")
    field = f"{stored.named_strength(who) or '?'}!" if who.announced else str(who.field)
    power = who.power - who.lost_power
    numbers, room = f"{power:d} {pool:>4} {field:>3}", COLUMNS - 2 - len(name)
    if len(numbers) > room:  # it gives up the columns, and then the marks, to keep the name
        for shorter in (pool, unmarked, fighters.energy_at_hand(who)):
            numbers = f"{power} {shorter} {field}"
            if len(numbers) <= room:
                break
    return name, numbers


def _after_declaring(referee: ClashReferee, record: Record) -> "Next":
    """With nobody to enter a bid, the reveal follows at once."""
    if allocating.holders(referee.state):
        return HOME
    return steps.reveal(referee).take()
