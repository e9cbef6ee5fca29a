"""ZIP's say in what all games share. It imports little, since a laptop can edit during any game."""

from shared_rules.core import checks, names
from shared_rules.core.game import Rules
from shared_rules.zip import limits
from shared_rules.zip.conditions import condition, why_down
from shared_rules.zip.fields import ZipCharacter
from shared_rules.zip.rounds import keep_order
from shared_rules.zip.story.cards import LONGEST_THING, MOST_THINGS
from shared_rules.zip.tables import ARMORS, ATTRIBUTES, SETTINGS
from shared_rules.zip.views import ZipTable

_KEY, _MOST = checks.text(limits.LONGEST_KEY), limits.MOST_DEFINITIONS
_SKILLS = checks.text(limits.LONGEST_SKILLS)
_TRAININGS = checks.several(limits.MOST_TRAININGS, _KEY)
_ATTRIBUTE, _ARMOR = checks.one_of("", *ATTRIBUTES), checks.one_of(*ARMORS)
_TOUGHNESS = checks.number(*limits.TOUGHNESS)
_FOE = (_KEY, _KEY, _ATTRIBUTE, _KEY, _KEY, _ARMOR, checks.flag, _TOUGHNESS, checks.flag)


class ZipRules(Rules):
    options = (
        ("setting", SETTINGS),
        ("own_coins", (False, True)),
        ("stack_advantages", (False, True)),
        ("minimum_damage", (0, 1)),
        ("blows_per_point", (0, 1, 2, 3, 4, 5, 6, 7, 8, 9)),
        ("heroes_survive", (False, True)),
        ("one_hit_foes", (False, True)),
    )
    limits = (
        ("minutes scene blows asleep put_away", checks.number()),
        ("damage", checks.number(*limits.DAMAGE)),
        ("specializations", checks.rows(_MOST, _KEY, _SKILLS, _TRAININGS)),
        ("weapons", checks.rows(_MOST, _KEY, checks.number(*limits.WEAPON_DAMAGE), checks.flag)),
        ("races", checks.rows(_MOST, _KEY, checks.one_of(*ATTRIBUTES))),
        ("foes", checks.rows(_MOST, *_FOE)),
        ("focus", checks.text(limits.LONGEST_FOCUS)),
        ("shield bandaged treated blessed cursed conjured away undead", checks.flag),
        ("attribute", _ATTRIBUTE),
        ("specialization race weapon spare", _KEY),
        ("armor", _ARMOR),
        ("toughness", _TOUGHNESS),
        ("spells", checks.rows(_MOST, _KEY, checks.number())),
        ("things", checks.several(MOST_THINGS, checks.text(LONGEST_THING))),
    )
    fight_fields = ("away", "left", "acted", "target")

    def why_down(self, who: ZipCharacter) -> str:
        return why_down(who)

    def after_change(self, table: ZipTable, who: ZipCharacter) -> None:
        state, sheet = table.state, table.edit(who)
        keep_order(table)
        if not who.id:
            return
        if sheet.name != who.name and (who.npc or state.fight.round):
            world = table.edit(state.world)
            world.gone = names.given_up(world.gone, who)
        if not sheet.id:  # the next to have this place is someone else
            if state.fight.starter == who.handle:
                table.reset(state.fight, "starter")
            for one in state.present("zip"):
                if one.target == who.handle:
                    table.reset(one, "target")
            return
        if (sheet.weapon, sheet.spare) != (who.weapon, who.spare):
            table.reset(who, "wielded", "shot_level")
        if sheet.away != who.away:
            table.reset(who, "left")
        if condition(sheet) != condition(who) and condition(sheet) != "bandaged":
            table.reset(who, "bandaged")


RULES = ZipRules()
