"""The state, and the steps that can still be undone. Undoing is one more record."""

from shared_rules import games
from shared_rules.core.record import Record, decode_record
from shared_rules.core.state import State
from shared_rules.core.subjects import backwards

UNDO_DEPTH = 32


class History:
    def __init__(self) -> None:
        self.state = State()
        self.steps: list[tuple[int, bytes]] = []  # sequence number and record, oldest first

    def add(self, seq: int, record: Record, encoded: bytes) -> None:
        self.state.apply(record.changes)
        steps = self.steps
        if record.kind == "undo":
            self.steps = [step for step in steps if step[0] not in record.facts["undoes"]]
        elif record.kind in ("edit", "repair"):
            steps.clear()  # the steps before it may rest on values that it replaced
        else:
            steps.append((seq, encoded))
            if len(steps) > UNDO_DEPTH:
                steps.pop(0)

    def last(self) -> Record | None:
        """The step that `undo` would take back."""
        return decode_record(self.steps[-1][1]) if self.steps else None

    def undo(self) -> Record:
        seq, encoded = self.steps[-1]
        step = decode_record(encoded)
        game = games.of_kind(step.kind)
        if game and step.kind in game.special_undos:
            special: Record = games.rules(game.name).undo(self.state, seq, step)
            return special
        return Record(
            {"kind": "undo", "undoes": (seq,), "what": step.kind}, backwards(step.changes)
        )
