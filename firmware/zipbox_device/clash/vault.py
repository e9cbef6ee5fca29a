"""Locked allocations, which wait for the reveal in a file that the link never serves.

A secret is filed under the number of its `allocation` record, and written before that record. So
a power cut between the two leaves an entry that no lock names, and an old file unlocks nothing.
The box's own bids go the same way, under the record that closes the declarations.
"""

from typing import Any

from shared_rules.clash import allocating
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.stored import Allocation
from shared_rules.clash.views import ClashTable
from shared_rules.core.record import Record
from shared_rules.core.table import Impossible
from shared_rules.format.seal import seal, unseal
from shared_rules.format.values import decode, encode
from zipbox_device.clash.views import ClashReferee
from zipbox_device.storage.faults import DAMAGE
from zipbox_device.storage.stored import read_or_damaged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.clash.allocating import Secrets

_FILE = "secrets"


def secrets(referee: ClashReferee) -> "Secrets":
    if "secrets" not in referee.memory:
        bodies, damaged = unseal(read_or_damaged(referee.hardware.files, _FILE))
        if damaged:
            referee.note(DAMAGE + "the locked allocations.")
        journal, entries = decode(bodies[0]) if bodies else (b"", ())
        referee.memory["secrets"] = dict(entries) if journal == referee.journal.log.journal else {}
    held: Secrets = referee.memory["secrets"]
    return held


def lock(
    referee: ClashReferee, table: ClashTable, who: ClashCharacter, allocation: Allocation
) -> Record:
    """The rule for locking in, which files the secret on the way."""
    return allocating.lock(table, who, keep(referee, table, allocation[:]))


def keep(referee: ClashReferee, table: ClashTable, secret: tuple[Any, ...]) -> int:
    """Files a secret under the next record's number, and returns that number."""
    if referee.obstacle():
        raise Impossible(referee.obstacle())
    log, held = referee.journal.log, secrets(referee)
    locks = [one.locked for one in referee.state.present("clash")] + [referee.state.duel.locked]
    kept = {seq: held[seq] for seq in locks if seq in held}
    kept[log.head + 1] = secret
    try:
        entries = tuple(sorted(kept.items()))  # MicroPython's dicts keep no order
        referee.hardware.files.write(_FILE, seal(encode((log.journal, entries))))
    except OSError:
        table.forbid("flash_failed")
    referee.memory["secrets"] = kept
    return log.head + 1
