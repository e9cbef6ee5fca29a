"""Damage, and what it does to people (Z18 to Z20, Z23)."""

from shared_rules.core.conditions import new_condition, up_again
from shared_rules.core.record import Record
from shared_rules.zip.conditions import condition, is_up, severity, threshold, why_down
from shared_rules.zip.events import Condition
from shared_rules.zip.fields import ZipCharacter, ZipWorld
from shared_rules.zip.rounds import keep_order
from shared_rules.zip.views import ZipTable


def falls_to_any(world: ZipWorld, who: ZipCharacter) -> bool:
    """Z23: under a house option, any damage fells a foe who came in a group."""
    return world.one_hit_foes and who.group > 1


def total_after(world: ZipWorld, who: ZipCharacter, damage: int, by_hit: bool = True) -> int:
    """Z23: someone's total once they take `damage`, under the house options."""
    if damage and severity(who, who.damage) == "conscious":
        if falls_to_any(world, who):
            return threshold(who)
        if world.heroes_survive and by_hit and not who.npc:
            return min(who.damage + damage, threshold(who))
    return who.damage + damage


def set_damage(draft: ZipCharacter, total: int) -> None:
    """New damage undoes a bandage (Z20), lets a Medic try again (Z21) and wakes a sleeper (Z26)."""
    if total > draft.damage:
        draft.treated = False
        draft.asleep = 0
    if total != draft.damage:
        draft.bandaged = False
    draft.damage = total


def hurt(table: ZipTable, who: ZipCharacter, damage: int, by_hit: bool = True) -> Condition:
    """Returns the condition that it leaves them in."""
    draft = table.edit(who)
    set_damage(draft, total_after(table.state.world, draft, damage, by_hit))
    return condition(draft)


def mend(table: ZipTable, who: ZipCharacter, most: int) -> int:
    """Returns how much came off."""
    draft = table.edit(who)
    healed = min(most, draft.damage)
    set_damage(draft, draft.damage - healed)
    return healed


def kill(table: ZipTable, who: ZipCharacter) -> None:
    set_damage(table.edit(who), threshold(who) + 1)


def newly_down(table: ZipTable, who: ZipCharacter) -> Condition | None:
    """The condition that the rule leaves them down in, if that is news."""
    return condition(table.latest(who)) if new_condition(table, why_down, who) else None


def must_be_up(table: ZipTable, who: ZipCharacter) -> None:
    if not is_up(who):
        table.refuse("dead" if condition(who) == "dead" else "down", who.handle)


def must_be_alive(table: ZipTable, who: ZipCharacter) -> None:
    if condition(who) == "dead":
        table.refuse("dead", who.handle)


def harm(table: ZipTable, who: ZipCharacter, damage: int) -> Record:
    """Z18: fire, falls and the like. No armor helps."""
    keep_order(table)
    left = hurt(table, who, damage, by_hit=False)
    up = up_again(table, why_down, who)
    return table.record(
        {"kind": "harm", "target": who.handle, "damage": damage, "condition": left, "up": up}
    )


def heal(table: ZipTable, who: ZipCharacter, most: int) -> Record:
    must_be_alive(table, who)
    keep_order(table)
    healed = mend(table, who, most)
    left, up = condition(table.latest(who)), up_again(table, why_down, who)
    return table.record(
        {"kind": "heal", "target": who.handle, "healed": healed, "condition": left, "up": up}
    )


def die(table: ZipTable, who: ZipCharacter) -> Record:
    """Z20: the GM decides when the dying die."""
    kill(table, who)
    return table.record({"kind": "death", "target": who.handle})


def wake(table: ZipTable, who: ZipCharacter) -> Record:
    if not who.asleep:
        table.forbid("not_asleep", who.handle)
    keep_order(table)
    table.reset(who, "asleep")
    return table.record({"kind": "wake", "target": who.handle})
