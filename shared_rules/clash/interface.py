"""Clash's say in what all games share. It loads little, since a laptop can edit during any game."""

from shared_rules.clash.events import ResetField
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.fighters import out_by
from shared_rules.clash.sheets import (
    HIGHEST,
    LONGEST_SPECIAL_NAME,
    LOWEST,
    MOST_ENERGY,
    MOST_SPECIALS,
    ROLES,
    SPECIAL_POINTS,
    STAT_CAPS,
    STATS,
    TEMPERS,
)
from shared_rules.clash.stored import forget_special
from shared_rules.clash.views import ClashState, ClashTable
from shared_rules.core import checks, names
from shared_rules.core.game import Rules
from shared_rules.core.record import Record

_POINTS = checks.number(0, SPECIAL_POINTS)
_SPECIAL_NAME = checks.text(LONGEST_SPECIAL_NAME)


class ClashRules(Rules):
    options = (("meet", (False, True)), ("stat_cap", STAT_CAPS))
    limits = (
        ("role", checks.one_of(*ROLES)),
        ("temper", checks.one_of("", *TEMPERS)),
        ("brave compassion power inventiveness", checks.number(LOWEST, HIGHEST)),
        ("specials", checks.rows(MOST_SPECIALS, _SPECIAL_NAME, _POINTS, _POINTS, _POINTS)),
        ("lost_brave lost_compassion lost_power lost_inventiveness", checks.number(0, HIGHEST)),
        ("used", checks.number(0, MOST_ENERGY)),
        ("assisted", checks.number()),  # the GM can allow an assist past the points
        ("augmented", checks.several(40, checks.one_of(*STATS))),
    )
    required = ("role",) + STATS
    fight_fields: tuple[ResetField, ...] = ("seat", "side", "pool", "field", "fired", "charging")
    fight_fields += ("late", "boost", "stakes", "announced", "locked")
    fight_fields += ("attack", "rising", "incoming", "dodged", "given")

    def why_down(self, who: ClashCharacter) -> str:
        return out_by(who)

    def is_busy(self, who: ClashCharacter) -> bool:
        return who.seat > 0

    def after_change(self, table: ClashTable, who: ClashCharacter) -> None:
        state, sheet = table.state, table.edit(who)
        if not who.id:
            return
        if sheet.name != who.name and state.duel.turn:
            duel = table.edit(state.duel)
            duel.gone = names.given_up(duel.gone, who)
        if not sheet.id:  # the next to have this place is someone else
            for one in state.present("clash"):
                if one.stakes:
                    kept = [(giver, stat) for giver, stat in one.stakes if giver != who.handle]
                    table.edit(one).stakes = tuple(kept)
        elif len(sheet.specials) < len(who.specials):  # C3: the other stays as used as it was
            first_stays = sheet.specials == who.specials[:1]
            forget_special(sheet, 2 if first_stays else 1)
            if not sheet.specials:
                sheet.fired = 0

    def undo(self, state: ClashState, seq: int, step: Record) -> Record:
        from shared_rules.clash.allocating import undo  # a laptop's edit has no need of it

        return undo(state, seq, step)


RULES = ClashRules()
