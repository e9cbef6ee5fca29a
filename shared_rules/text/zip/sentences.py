"""Each of ZIP's records as a sentence.

mypy lets `get` take any key, so what it returns is always given a type, which a misspelt key fails.
"""

from shared_rules.core.record import Record
from shared_rules.text import phrase, t, t_count, t_in, translate
from shared_rules.text.words import Names, capital
from shared_rules.text.zip.terms import (
    condition_name,
    down,
    game_time,
    level_name,
    shown,
    spell_name,
    weapon_name,
)
from shared_rules.zip.events import (
    Attack,
    Condition,
    Conjuring,
    FirstAid,
    Join,
    Leave,
    Level,
    SpellCast,
    Test,
    TimePassing,
    ZipEvent,
)
from shared_rules.zip.fields import DAY, HOUR, SHIFTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase


def sentence(record: Record, names: Names) -> str:
    event: ZipEvent = record.facts
    if event["kind"] == "test":
        return _test(event, record, names)
    if event["kind"] == "attack":
        return _attack(event, record, names)
    if event["kind"] == "spell":
        return _spell(event, record, names)
    if event["kind"] == "conjuration":
        return _conjuration(event, names)
    if event["kind"] == "first_aid":
        return _first_aid(event, record, names)
    if event["kind"] == "time":
        return _time(event, record, names)
    if (
        event["kind"] == "party"
        or event["kind"] == "retreat"
        or (event["kind"] == "leave" and "how" in event)
    ):
        from shared_rules.text.zip.partings import parting

        return parting(event, names)
    if event["kind"] == "join" or event["kind"] == "leave":
        return _join_or_leave(event, names)
    if event["kind"] == "bandage":
        helper, target = event.get("who"), names[event["target"]]
        if helper:
            return t("{who} bandaged {target}", who=names[helper], target=target)
        return t("{who} was bandaged", who=target)
    if event["kind"] == "harm":
        who = names[event["target"]]
        text = t("{who} took {damage} damage", who=who, damage=event["damage"])
        return text + _fate(event["target"], event.get("condition"), names)
    if event["kind"] == "heal":
        text = t("{who} healed {healed}", who=names[event["target"]], healed=event["healed"])
        return text + _fate(event["target"], event.get("condition"), names)
    if event["kind"] == "death":
        return t_count("{who} died", "{who} died", 1, who=names[event["target"]])
    if event["kind"] == "wake":
        return t("{who} woke", who=names[event["target"]])
    if event["kind"] == "scene":
        number, gone = event["number"], names.listed(names.removed)
        if gone:
            return t("Scene {number} began, without {who}", number=number, who=gone)
        return t("Scene {number} began", number=number)
    if event["kind"] == "fight":
        who, coins = names[event["who"]], event.get("coins")
        if coins:
            roll = names.roll(f"({_faces(coins)})")
            return t("A fight began, with {who} first by a coin {roll}", who=who, roll=roll)
        return t("A fight began, with {who} first", who=who)
    if event["kind"] == "fight_end":
        return t("The fight ended in round {round}", round=event["rounds"])
    return t("{who} spent a turn on something else", who=names[event["who"]])


def _fate(handle: int | None, condition: Condition | None, names: Names) -> str:
    """A clause to add, if someone is left down."""
    if not (handle and condition):
        return ""
    told = down(names[handle], shown(condition, names.is_foe(handle)), names.short)
    return "; " + told if told else ""


def _faces(coins: str) -> str:
    # Translators: a coin that fell heads, or tails. One letter.
    return "".join([t_in("coin", "H") if coin == "H" else t_in("coin", "T") for coin in coins])


def _roll(record: Record, who: int | None, level: Level, coins: str, advantage: bool | None) -> str:
    """Such as "Average, with advantage, blessed: H"."""
    parts = [level_name(level)]
    if advantage:
        parts.append(t("with advantage"))
    for handle, field, old, _ in record.changes:
        if old and handle == who and field in SHIFTS:
            parts.append(condition_name(field))
    return ", ".join(parts) + ": " + _faces(coins)


def _test(event: Test, record: Record, names: Names) -> str:
    level, who = event["level"], event.get("who")
    tests: dict[Level, tuple[Phrase, Phrase]] = {
        "low": (phrase("a Low test"), phrase("a Low test with advantage")),
        "average": (phrase("an Average test"), phrase("an Average test with advantage")),
        "high": (phrase("a High test"), phrase("a High test with advantage")),
    }
    plain, eased = tests[level]
    test = translate(eased if event["advantage"] else plain)
    if event["rolled"] == level and not record.changes:
        roll = _faces(event["coins"])
    else:
        roll = _roll(record, who, event["rolled"], event["coins"], False)
    roll = names.roll(f"({roll})")
    if who and event["success"]:
        return t("{who} passed {test} {roll}", who=names[who], test=test, roll=roll)
    if who:
        return t("{who} failed {test} {roll}", who=names[who], test=test, roll=roll)
    told = phrase("{test} succeeded {roll}") if event["success"] else phrase("{test} failed {roll}")
    return capital(translate(told, test=test, roll=roll))


def _attack(event: Attack, record: Record, names: Names) -> str:
    level, coins, shield = event.get("level"), event.get("coins"), event.get("shield")
    if level and coins:
        roll = _roll(record, event["who"], level, coins, event.get("advantage"))
    else:
        roll = t_in("ZIP attack", "helpless")
    if shield:
        roll += ", " + t("shield {coins}", coins=_faces(shield))
    damage: int | None = event.get("damage")
    if event["outcome"] == "miss":
        armed = phrase("{who} missed {target} with {weapon} {roll}")
        unarmed = phrase("{who} missed {target} unarmed {roll}")
    elif event["outcome"] == "blocked":
        armed = phrase("{who} hit the shield of {target} with {weapon} {roll}")
        unarmed = phrase("{who} hit the shield of {target} unarmed {roll}")
    elif damage:
        armed = phrase("{who} hit {target} with {weapon} {roll} for {damage} damage")
        unarmed = phrase("{who} hit {target} unarmed {roll} for {damage} damage")
    else:
        armed = phrase("{who} hit {target} with {weapon} {roll} for no damage")
        unarmed = phrase("{who} hit {target} unarmed {roll} for no damage")
    text = translate(
        unarmed if event["weapon"] == "unarmed" else armed,
        who=names[event["who"]],
        target=names[event["target"]],
        weapon=weapon_name(event["weapon"]),
        roll=names.roll(f"({roll})"),
        damage=damage,
    )
    return text + _fate(event["target"], event.get("condition"), names) if damage else text


def _spell(event: SpellCast, record: Record, names: Names) -> str:
    who, target = event["who"], event.get("target")
    damage: int | None = event.get("damage")
    strain: int | None = event.get("strain")
    coins: str | None = event.get("coins")
    roll = ""
    if coins:
        roll = _roll(record, who, event["level"], coins, event.get("advantage"))
        roll = names.roll(f"({roll})")
    if roll and not event["success"]:
        aimed = phrase("{who} cast {spell} on {target}, and it failed {roll}")
        unaimed = phrase("{who} cast {spell}, and it failed {roll}")
    elif roll and damage is not None:
        aimed = phrase("{who} cast {spell} on {target}, and it worked {roll} for {damage} damage")
        unaimed = phrase("{who} cast {spell}, and it worked {roll} for {damage} damage")
    elif roll:
        aimed = phrase("{who} cast {spell} on {target}, and it worked {roll}")
        unaimed = phrase("{who} cast {spell}, and it worked {roll}")
    elif damage is not None:
        aimed = phrase("{who} cast {spell} on {target} for {damage} damage")
        unaimed = phrase("{who} cast {spell} for {damage} damage")
    else:
        aimed, unaimed = phrase("{who} cast {spell} on {target}"), phrase("{who} cast {spell}")
    text = translate(
        aimed if target else unaimed,
        who=names[who],
        spell=spell_name(event["spell"]),
        target=target and names[target],
        roll=roll,
        damage=damage,
    )
    text += _fate(target, event.get("condition"), names)
    if strain:
        text += "; " + t("it cost {who} {damage} damage", who=names[who], damage=strain)
        text += _fate(who, event.get("caster"), names)
    return text


def _conjuration(event: Conjuring, names: Names) -> str:
    who, spell, target = names[event["who"]], spell_name(event["spell"]), event.get("target")
    if not event["answered"]:
        return t("{who} called for {spell}, and had no answer", who=who, spell=spell)
    repelled: int | None = event.get("repelled")
    if repelled:
        return t_count(
            "{who} conjured {spell}, and {count} fled",
            "{who} conjured {spell}, and {count} fled",
            repelled,
            who=who,
            spell=spell,
        )
    if not target:
        return t("{who} conjured {spell}", who=who, spell=spell)
    healed: int | None = event.get("healed")
    if healed:
        told = phrase("{who} conjured {spell} on {target}, healing {healed}")
    else:
        told = phrase("{who} conjured {spell} on {target}")
    text = translate(told, who=who, spell=spell, target=names[target], healed=healed)
    return text + _fate(target, event.get("condition"), names)


def _first_aid(event: FirstAid, record: Record, names: Names) -> str:
    who, target = event["who"], event["target"]
    roll = _roll(record, who, event["level"], event["coins"], event.get("advantage"))
    if event["success"]:
        told = phrase("{who} healed {target} by 1 {roll}")
    else:
        told = phrase("{who} failed to heal {target} {roll}")
    text = translate(told, who=names[who], target=names[target], roll=names.roll(f"({roll})"))
    return text + _fate(target, event.get("condition"), names)


def _time(event: TimePassing, record: Record, names: Names) -> str:
    spans = {
        10: phrase("Ten minutes passed, to {time}"),
        HOUR: phrase("An hour passed, to {time}"),
        DAY: phrase("A day passed, to {time}"),
    }
    night: bool | None = event.get("night")
    span = None if night else spans.get(event["minutes"])
    now = game_time(event["now"], names.short)
    clauses = [translate(span or phrase("A night passed, to {time}"), time=now)]
    died = event.get("died")
    rest: int | None = event.get("rest")
    if died:
        clauses.append(t_count("{who} died", "{who} died", len(died), who=names.listed(died)))
    for handle, field, _, new in record.changes:
        if field == "bandaged" and new:
            clauses.append(t("{who} was bandaged", who=names[handle]))
    if rest:
        clauses.append(t("rest healed {healed} each", healed=rest))
    return "; ".join(clauses)


def _join_or_leave(event: Join | Leave, names: Names) -> str:
    who = names[event["who"]]
    number: int | None = event.get("round")
    if event["kind"] == "join":
        if number == 0:
            return t("{who} will be in fights again", who=who)
        return t("{who} joined the fighting", who=who)
    if number is None:  # format 1 does not say whether a fight was on
        return t("{who} withdrew from the fighting", who=who)
    if number:
        return t("{who} left the fight", who=who)
    return t("{who} kept out of the fighting", who=who)
