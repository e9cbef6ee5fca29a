"""What a record amounts to, going by the state around it."""

from collections.abc import Iterable

from shared_rules import games
from shared_rules.core.subjects import Character
from shared_rules.recap.finding import all_recaps, recap_for, recap_of
from shared_rules.recap.views import Step

PREPARATION = ("edit", "create", "change", "remove", "option", "game", "session", "undo", "repair")
_always_play: set[str] = set()  # kinds of record, as they come up


def is_play(kind: str) -> bool:
    return kind not in PREPARATION


def holds_play(kinds: Iterable[str]) -> bool:
    """Whether records of these kinds make a session more than begun."""
    doubtful = [kind for recap in all_recaps() for kind in recap.preparing_kinds]
    return any(is_play(kind) and kind not in doubtful for kind in kinds)


def told_by_headings() -> list[str]:
    """Kinds of record."""
    return ["session", "game"] + [kind for recap in all_recaps() for kind in recap.scene_kinds]


def why_is_down(who: Character) -> str:
    return games.rules(who.game).why_down(who)


def copy_of(who: Character, game: str = "") -> Character:
    """Of the class of that game, if one is given."""
    twin = games.BY_NAME[game or who.game].character(who.handle)
    for field, value in who.__dict__.items():
        setattr(twin, field, value)
    return twin


def just_before(step: Step, handle: int) -> Character:
    """A copy of whoever had that place just before the record."""
    old = {field: was for subject, field, was, _ in step.record.changes if subject == handle}
    who = copy_of(step.state.character(handle), old.get("game", ""))
    for field, value in old.items():
        setattr(who, field, value)
    return who


def knocks_down(step: Step) -> bool:
    """Whether it is a change on the box that took someone off their feet, or killed them."""
    if step.entry.kind != "change":
        return False
    who = step.state.character(step.record.facts["who"])
    was, now = why_is_down(just_before(step, who.handle)), why_is_down(who)
    return now != was and (not was or recap_of(who.game).is_final(now))


def only_prepares(step: Step) -> bool:
    kind = step.entry.kind
    if kind in _always_play:  # nearly every record, and each is asked about several times
        return False
    recap = recap_for(step.entry)
    if kind in recap.preparing_kinds:
        return recap.is_preparation(step)
    if holds_play((kind,)):
        _always_play.add(kind)
    return kind in PREPARATION and not knocks_down(step)


def is_fighting(step: Step) -> bool:
    """In the game that is being played."""
    return bool(recap_of(step.entry.game).fights.current_round(step.state))
