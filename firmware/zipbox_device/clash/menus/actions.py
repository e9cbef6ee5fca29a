"""What one character can do, or have done to them."""

from shared_rules.clash import allocating, downtime, duel, fighters
from shared_rules.clash.declaring import keep_charging
from shared_rules.clash.events import Stat
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import FOES, HEROES
from shared_rules.clash.sheets import STATS
from shared_rules.text import t, t_in
from shared_rules.text.clash.terms import stat_name
from zipbox_device.clash import memory
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.lists import Pick, menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule
    from zipbox_device.ui.lists import Item
    from zipbox_device.ui.screen import Next


def actions(referee: ClashReferee, who: ClashCharacter) -> Screen:
    state = referee.state
    fight = state.duel
    memory.for_actions(referee)

    def run(rule: "Rule") -> "Next":
        return play(referee, rule, Result)

    def raising(stat: Stat) -> "Rule":
        return lambda table: downtime.advance(table, who, stat)

    def advance() -> Screen:
        from zipbox_device.clash.menus.warnings import warning

        return Pick(
            referee,
            t("Raise one stat"),
            STATS,
            lambda stat: (stat_name(stat), str(getattr(who, stat))),
            lambda stat: run(raising(stat)),
            explain=lambda stat: [warning(referee.state, raising(stat), who)],
        )

    items: list[Item] = []
    if who.locked:
        items.append((t("Take back"), lambda: run(lambda _: allocating.take_back(state, who))))
    elif who.seat and not (fight.locked or fight.revealed):
        from zipbox_device.clash import declaring  # only a fight needs it

        def charge() -> "Next":
            return declaring.declare(
                referee, lambda table: keep_charging(table, who, not who.charging)
            )

        if not fighters.out_by(who):
            items.append((t("Stop powering up") if who.charging else t("Keep powering up"), charge))
            items.append((t("Augment"), lambda: declaring.augment(referee, who)))
            if who.role == "support":
                items.append((t_in("verb", "Assist"), lambda: declaring.assist(referee, who)))
            items.append((t("Announce a field"), lambda: declaring.announce(referee, who)))
        items.append((t("Flee"), lambda: declaring.leave(referee, who, "fled")))
        items.append((t("Yield"), lambda: declaring.leave(referee, who, "yielded")))
    elif not who.seat:
        if fight.turn:
            items.append((t("Join the fight"), lambda: join(referee, who)))
        rest = (t("Rest"), t("and get up") if fighters.out_by(who) else "")
        items += [
            (t("Advance"), advance),
            (rest, lambda: run(lambda table: downtime.rest(table, who))),
        ]
    items.append((t("Bookmark"), lambda: games.load("ui.common").bookmark(referee, who)))
    if not who.seat:
        items.append((t("Remove"), lambda: games.load("ui.common").remove(referee, who)))
    soft = [
        (t_in("soft key", "Fix"), lambda: games.load("clash.menus.sheet").correct(referee, who)),
        None,
        (t_in("soft key", "Sheet"), lambda: games.load("clash.menus.sheet").read(referee, who)),
        (t_in("soft key", "Edit"), lambda: games.load("clash.menus.editing").edit(referee, who)),
    ]
    return menu(referee, who.short_name(), items, soft)


def join(referee: ClashReferee, who: ClashCharacter) -> Screen:
    return Pick(
        referee,
        t("{who} joins", who=who.short_name()),
        (HEROES, FOES),
        lambda side: t("the heroes") if side == HEROES else t("the foes"),
        lambda side: play(referee, lambda table: duel.join(table, who, side), Result),
        FOES if who.npc else HEROES,
    )
