"""The steps of a turn in words. They come in parts, which the box shows one by one."""

from collections.abc import Callable, Iterator

from shared_rules.clash import events
from shared_rules.clash.events import Kind, PartCode
from shared_rules.clash.fields import DUEL, Duel
from shared_rules.clash.stored import has_changed, pairs_in
from shared_rules.core.record import Record
from shared_rules.text import t, t_count
from shared_rules.text.clash.terms import forces, in_brief, stat_name, why_out
from shared_rules.text.words import Names, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    Parts = Iterator[tuple[PartCode, str]]  # what each is about, and its clause


def _duel(record: Record, names: Names) -> "Parts":
    event: events.DuelStart = record.facts
    heroes, foes = event["sides"]
    text = t_count(
        "{heroes} faced {foes}, and all powered up",
        "{heroes} faced {foes}, and all powered up",
        len(heroes),
        heroes=names.listed(heroes),
        foes=names.listed(foes),
    )
    yield "fight_begins", text


def all_quiet() -> str:
    return t("nobody attacked or raised a field")


def _reveal(record: Record, names: Names) -> "Parts":
    event: events.Reveal = record.facts
    if not event["allocations"]:
        yield "all_quiet", all_quiet()
    for handle, damage, speed, penetration, field, target, special in event["allocations"]:
        who = names[handle]
        means = listed(forces((damage, speed, penetration)) + ([special] if special else []))
        if target and field:
            text = t(
                "{who} attacked {target} with {means}, and put {energy} into a field",
                who=who,
                target=names[target],
                means=means,
                energy=field,
            )
        elif target:
            text = t(
                "{who} attacked {target} with {means}", who=who, target=names[target], means=means
            )
        else:
            text = t("{who} put {energy} into a field", who=who, energy=field)
        yield "allocation", text


def in_a_table(bid: events.AllocationRow, names: Names) -> str:
    """Such as "Kai>Vex D5 S2 Comet"."""
    who, damage, speed, penetration, field, target, special = bid
    points = in_brief((damage, speed, penetration, field))
    if target:
        return f"{names[who]:s}>{names[target]:s} {points:s} {special:s}"
    return f"{names[who]:s} {points:s}"


def _wave(record: Record, names: Names) -> "Parts":
    event: events.Wave = record.facts
    damages = {who: damage for who, _, damage, _, _, _, _ in event["attacks"]}
    for who, target, damage, met, _, _, _ in event["attacks"]:
        if met and who < target:  # a Meet is in both rows, and is told once
            yield "attacks_meet", _meet(names[who], damage, names[target], damages[target])
    for row in event["attacks"]:
        part = _attack(row, names)
        if part:
            yield part


def _meet(who: str, damage: int, other: str, theirs: int) -> str:
    if damage == theirs:
        return t(
            "{who}'s {damage} Damage met {other}'s {damage}, and nothing went on",
            who=who,
            damage=damage,
            other=other,
        )
    return t(
        "{who}'s {damage} Damage met {other}'s {theirs}, and {left} went on",
        who=who,
        damage=damage,
        other=other,
        theirs=theirs,
        left=abs(damage - theirs),
    )


def _attack(row: events.AttackRow, names: Names) -> tuple[PartCode, str] | None:
    """None if a Meet left nothing of it."""
    attacker, defender, damage, met, penetration, field, outcome = row
    who, target, left = names[attacker], names[defender], damage - met
    if outcome == "wasted":
        return "wasted", t("{who}'s attack was wasted, as {target} was out", who=who, target=target)
    if outcome == "spent":
        if met:
            return None
        return "attack", t("{who}'s attack had no Damage, and did nothing", who=who)
    if not field:
        return "attack", t(
            "{who}'s attack came at {target} with {damage} Damage",
            who=who,
            target=target,
            damage=left,
        )
    force = ", ".join(forces((left, 0, penetration)))
    if outcome == "passed":
        return "pierced", t(
            "{who}'s attack ({force}) pierced {target}'s field of {field}",
            who=who,
            force=force,
            target=target,
            field=field,
        )
    if outcome == "stopped":
        return "stopped", t(
            "{who}'s attack ({force}) was stopped by {target}'s field of {field}",
            who=who,
            force=force,
            target=target,
            field=field,
        )
    return "shattered", t(
        "{who}'s attack ({force}) was stopped, but destroyed {target}'s field of {field}",
        who=who,
        force=force,
        target=target,
        field=field,
    )


def _damage(record: Record, names: Names) -> "Parts":
    event: events.Damage = record.facts
    told = []
    for handle, dodged, taken in event["hits"]:
        who = names[handle]
        if not taken:
            yield "dodged", t("{who} dodged all {damage}", who=who, damage=dodged)
            continue
        told.append(handle)
        losses = _losses(event, handle)
        if dodged:
            text = t(
                "{who} dodged {dodged} and took {taken}: {losses}",
                who=who,
                dodged=dodged,
                taken=taken,
                losses=losses,
            )
        else:
            text = t("{who} took {taken}: {losses}", who=who, taken=taken, losses=losses)
        yield "struck", text
    for handle, _, _ in event.get("stats") or ():
        if handle not in told:
            told.append(handle)
            losses = _losses(event, handle)
            yield "backlash", t("{who} shared the blow: {losses}", who=names[handle], losses=losses)
    for handle, stat in event.get("out") or ():
        text = t(
            "{who} was out, {why}, with no {stat} left",
            who=names[handle],
            why=why_out(stat),
            stat=stat_name(stat),
        )
        yield "out", text


def _losses(event: events.Damage, who: int) -> str:
    told: list[str] = []
    for handle, stat, value in event.get("stats") or ():
        if handle == who and told:
            # Translators: it follows "Power fell to 3", in a list.
            told.append(t("{stat} to {value}", stat=stat_name(stat), value=value))
        elif handle == who:
            told.append(t("{stat} fell to {value}", stat=stat_name(stat), value=value))
    return listed(told)


def _turn(record: Record, names: Names) -> "Parts":
    event: events.TurnEnd = record.facts
    for who, field in pairs_in(event.get("fields") or ()):
        yield "field_rises", t("{who}'s field rose to {field}", who=names[who], field=field)
    told: list[str] = []
    for who, pool in pairs_in(event.get("pools") or ()):
        if told:
            # Translators: it follows "Kai powered up to 12", in a list.
            told.append(t("{who} to {pool}", who=names[who], pool=pool))
        else:
            told.append(t("{who} powered up to {pool}", who=names[who], pool=pool))
    if told:
        yield "power_up", listed(told)
    if event.get("stalled"):
        yield "stalled", t("everyone was out of Energy")


def _duel_end(record: Record, names: Names) -> "Parts":
    event: events.DuelEnd = record.facts
    was = Duel(DUEL)
    for handle, field, old, _ in record.changes:
        if handle == DUEL:
            setattr(was, field, old)
    # Format 1 gives the turn before, even if someone came or went in this one.
    if (was.turn == event["turn"] or has_changed(was)) and not was.revealed:
        when = t("in turn {turn}", turn=was.turn)
    else:
        when = t("after turn {turn}", turn=event["turn"])
    if event["outcome"] == "draw":
        yield "draw", t("Nobody was left standing {when}", when=when)
    elif event["outcome"] == "standoff":
        yield "standoff", t("The fight came to a standoff {when}", when=when)
    elif event["outcome"] == "ended":
        yield "ended", t("The GM ended the fight {when}", when=when)
    else:
        winners = event.get("winners") or ()
        who, count = names.listed(winners), len(winners)
        yield "victory", t_count("{who} won {when}", "{who} won {when}", count, who=who, when=when)


PARTS: "dict[Kind, Callable[[Record, Names], Parts]]" = {
    "duel": _duel,
    "reveal": _reveal,
    "wave": _wave,
    "damage": _damage,
    "turn": _turn,
    "duel_end": _duel_end,
}
