"""The ways out that the rules have, once everyone is out of Energy."""

from collections.abc import Callable

from shared_rules.clash import duel, fighters
from shared_rules.clash.declaring import augments_left
from shared_rules.clash.fields import ClashCharacter
from shared_rules.text import t, t_in
from zipbox_device.clash import declaring, steps
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime import games
from zipbox_device.ui.lists import menu
from zipbox_device.ui.playing import play
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Item
    from zipbox_device.ui.screen import Next

    Act = Callable[[ClashReferee, ClashCharacter], Next]


def ways_out(referee: ClashReferee) -> Screen:
    state = referee.state
    up = fighters.standing(state)
    people = [one for one in up if not one.temper]
    helpers = [one for one in people if fighters.can_give(one) and fighters.allies(state, one)]
    latecomers = [one for one in state.roster("clash") if not (one.seat or fighters.out_by(one))]
    items: list[Item] = [(t("Call a standoff"), lambda: play(referee, duel.end, steps.show))]

    def offer(label: str, able: list[ClashCharacter], act: "Act") -> None:
        if able:
            items.append(
                (
                    label,
                    lambda: declaring.choose(referee, label, able, lambda who: act(referee, who)),
                )
            )

    offer(t("Augment"), [one for one in people if augments_left(one)], declaring.augment)  # C8
    offer(t_in("verb", "Assist"), helpers, declaring.assist)  # C9
    offer(t("Flee"), up, lambda _, who: declaring.leave(referee, who, "fled"))  # C20
    offer(t("Yield"), up, lambda _, who: declaring.leave(referee, who, "yielded"))
    offer(
        t("Latecomer"),
        latecomers,
        lambda _, who: games.load("clash.menus.actions").join(referee, who),
    )
    return menu(referee, t("All out of Energy"), items)
