"""Step 1 of a turn: asking for an augment, an assist or a field, and leaving the fight."""

from collections.abc import Callable

from shared_rules.clash import declaring, duel, fighters
from shared_rules.clash.declaring import ANNOUNCED_BONUS, NAMED_BONUS
from shared_rules.clash.events import Leaving, Stat
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import assist_left, can_give, current, energy_at_hand, left_through
from shared_rules.clash.sheets import STATS
from shared_rules.text import t, t_in
from shared_rules.text.clash.terms import stat_name
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui.layout import wrapped
from zipbox_device.ui.lists import Pick, menu
from zipbox_device.ui.playing import play, then
from zipbox_device.ui.prompts import Ask, Number
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import HOME, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.core.table import Rule
    from zipbox_device.ui.lists import Item, Label
    from zipbox_device.ui.screen import Next


def declare(referee: ClashReferee, rule: "Rule") -> "Next":
    """Home shows what came of it."""
    return play(referee, rule, then(HOME))


def leave(referee: ClashReferee, who: ClashCharacter, how: Leaving) -> "Next":
    return play(referee, lambda table: duel.leave(table, who, how), Result)


def choose(
    referee: ClashReferee,
    title: str,
    people: list[ClashCharacter],
    pick: "Callable[[ClashCharacter], Next]",
) -> "Next":
    """Asks only if there is a choice."""
    if len(people) == 1:
        return pick(people[0])
    return Pick(referee, title, people, ClashCharacter.short_name, pick)


def ask_augment(referee: ClashReferee, pointed_at: object) -> "Next":
    return _ask(referee, t("Who augments?"), pointed_at, augment)


def ask_assist(referee: ClashReferee, pointed_at: object) -> "Next":
    return _ask(referee, t("Who assists?"), pointed_at, assist, supports_only=True)


def ask_announce(referee: ClashReferee, pointed_at: object) -> "Next":
    return _ask(referee, t("Who announces?"), pointed_at, announce)


def _ask(
    referee: ClashReferee,
    title: str,
    pointed_at: object,
    act: "Callable[[ClashReferee, ClashCharacter], Next]",
    supports_only: bool = False,
) -> "Next":
    """From the board: for whoever is under the cursor, or else one of those whom people play."""
    able = fighters.standing(referee.state)
    if supports_only:
        able = [one for one in able if one.role == "support"]
    if not able:
        return Ask(referee, t("No Support is up.") if supports_only else t("Everyone is out."))
    people = [one for one in able if one is pointed_at] or [one for one in able if not one.temper]
    return choose(referee, title, people or able, lambda who: act(referee, who))


def _offer(stat: Stat, energy: int, used: bool) -> "Label":
    return stat_name(stat), t_in("stat", "used") if used else f"+{energy}"


def augment(referee: ClashReferee, who: ClashCharacter) -> Screen:
    unused = declaring.augments_left(who)
    return Pick(
        referee,
        t("{who} augments", who=who.short_name()),
        declaring.AUGMENT_STATS,
        lambda stat: _offer(stat, current(who, stat), stat in who.augmented),
        lambda stat: declare(referee, lambda table: declaring.augment(table, who, stat)),
        unused[0] if unused else None,
        lambda stat: wrapped(t("A hit this turn hurts {stat} too", stat=stat_name(stat))),
    )


def assist(
    referee: ClashReferee, who: ClashCharacter, target: ClashCharacter | None = None
) -> "Next":
    name = who.short_name()
    if not target:
        allies = fighters.allies(referee.state, who)
        if not allies:
            return Ask(referee, t("{who} has nobody to assist.", who=name))
        return choose(referee, t("Assist whom?"), allies, lambda one: assist(referee, who, one))
    left = assist_left(who)
    offers = {stat: min(left, left_through(who, stat)) for stat in STATS}
    unused = [stat for stat in STATS if offers[stat]]

    def through(stat: Stat) -> Screen:
        most = max(1, offers[stat])
        missing = target.incoming - energy_at_hand(target)  # for a whole dodge
        return Number(
            referee,
            t("Energy for {who}", who=target.short_name()),
            min(most, missing) if missing > 0 else most,
            (1, most),
            lambda energy: declare(
                referee, lambda table: declaring.assist(table, who, target, stat, energy)
            ),
            lambda energy: t(
                "Leaves {who} {points} Assist", who=name, points=max(0, left - energy)
            ),
        )

    return Pick(
        referee,
        t("{who} assists by", who=name),
        STATS,
        lambda stat: _offer(stat, offers[stat], not offers[stat]),
        through,
        unused[0] if unused else None,
        lambda stat: wrapped(t("A hit on {who} hurts this stat too", who=target.short_name())),
    )


def last_moment(referee: ClashReferee, who: ClashCharacter) -> Screen:
    """C10: boost for someone about to dodge."""

    def offer(one: ClashCharacter) -> "Item":
        label = (t("{who} assists", who=one.short_name()), str(can_give(one)))
        return label, lambda: assist(referee, one, who)

    helpers = [offer(one) for one in declaring.supports(referee.state, who)]
    if not helpers:
        return augment(referee, who)
    items: list[Item] = [(t("Augment"), lambda: augment(referee, who))]
    return menu(referee, t("Boost {who}", who=who.short_name()), items + helpers)


def announce(referee: ClashReferee, who: ClashCharacter) -> Screen:
    def done(strength: int | None) -> "Next":
        return declare(referee, lambda table: declaring.announce(table, who, strength))

    def strength() -> Screen:
        return Number(
            referee,
            t("Energy in the field"),
            1,
            (1, max(1, energy_at_hand(who))),
            done,
            lambda energy: t("It will rise at {field}", field=energy + NAMED_BONUS),
        )

    items: list[Item] = [
        ((t("Name its strength"), f"+{NAMED_BONUS}"), strength),
        ((t("Just a field"), f"+{ANNOUNCED_BONUS}"), lambda: done(None)),
    ]
    return menu(referee, t("{who} announces", who=who.short_name()), items)
