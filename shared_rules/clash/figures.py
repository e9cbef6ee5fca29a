"""What Clash's records say in numbers, for the laptop's charts and totals."""

from shared_rules.clash.events import ClashEvent, Use
from shared_rules.clash.stored import Sources
from shared_rules.core.record import Record

USES: tuple[Use, ...] = ("damage", "speed", "penetration", "field", "dodge")


def spending(record: Record) -> list[tuple[int, Use, int]]:
    """(handle, use, energy). A dodge takes back, as negative energy, what it drew from other uses.

    So over the records that were not undone, the sums are what went to each of the USES.
    """
    event: ClashEvent = record.facts
    rows = []  # who, and the energy for each of the USES
    if event["kind"] == "reveal":
        for who, damage, speed, penetration, field, _, _ in event["allocations"]:
            rows.append((who, (damage, speed, penetration, field, 0)))
    elif event["kind"] == "dodge":
        paid = Sources(*event.get("paid") or (0, 0, 0, 0, 0, 0))
        drawn = (-paid.damage, -paid.speed, -paid.penetration, -paid.field, event["energy"])
        rows.append((event["who"], drawn))
    return [(who, use, energy) for who, row in rows for use, energy in zip(USES, row) if energy]
