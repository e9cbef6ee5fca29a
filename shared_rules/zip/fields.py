"""What ZIP keeps, and the numbers under which it is stored.

Class attributes are the fields and their defaults, which are part of the stored format.
"""

from typing import Any

from shared_rules.core.game import Game
from shared_rules.core.subjects import Character, Subject, World
from shared_rules.format.codes import add_fields, add_kind, add_words
from shared_rules.zip.events import Armor, Attribute, FoeRow, Level, MaybeAttribute, Setting, Shift

HOUR, DAY = 60, 24 * 60  # game time is in minutes
SHIFTS: tuple[Shift, ...] = ("blessed", "cursed")


class ZipWorld(World):
    setting: Setting = "fantasy"
    minutes = 8 * HOUR  # from the midnight that starts day 1
    scene = 1

    # The adventure in play, and the place in it. story/progress.py says what they hold.
    adventure: tuple[Any, ...] = ()
    card: tuple[int, ...] = ()

    # The table's own definitions (Z4)
    specializations: tuple[tuple[str, str, tuple[str, ...]], ...] = ()  # name, skills, trains
    weapons: tuple[tuple[str, int, bool], ...] = ()  # name, damage, ranged
    races: tuple[tuple[str, Attribute], ...] = ()  # name, attribute
    foes: tuple[FoeRow, ...] = ()

    stack_advantages = False
    minimum_damage = 0
    blows_per_point = 3
    heroes_survive = False
    one_hit_foes = False


class Fight(Subject):
    """A ZIP fight."""

    round = 0  # 0 while there is no fight
    starter = 0
    lead = 0  # the side that goes first: rounds.py's HEROES or FOES. Format 1 has 0: the starter's


class ZipCharacter(Character):
    # A ZIP sheet
    attribute: MaybeAttribute = ""
    specialization = "none"
    focus = ""
    race = ""
    weapon = "unarmed"
    spare = ""
    armor: Armor = "none"
    shield = False
    toughness = 0
    group = 0  # how many foes they came with, themselves included. Such foes go with the scene.
    undead = False
    put_away = 0  # the number of their party, while that is put away

    # ZIP in play
    damage = 0
    bandaged = False
    treated = False  # a Medic has tried since the last hurt
    blows = 0  # harmless punches taken
    blessed = False
    cursed = False
    asleep = 0  # the game time of waking; 0 while awake
    spells: tuple[tuple[str, int], ...] = ()  # the last day's spells, each with its game time
    conjured = False
    things: tuple[str, ...] = ()  # what they carry, by name
    paused: tuple[Any, ...] = ()  # the world's adventure and card, while their party is put away

    # In a ZIP fight
    away = False  # keeps out of this fight, and of those to come
    left = False  # with `away`: is back once this fight ends
    acted = 0  # the last round in which they took their turn
    target = 0
    wielded = ""  # the weapon of their last attack, if it was not `weapon`
    shot_level: Level = "average"  # the DL that the GM named for their last shot


class Zip(Game):
    name, title, kinds = "zip", "ZIP", range(16, 64)
    character, world = ZipCharacter, ZipWorld
    fight, fight_name, fight_handle = Fight, "fight", 1
    rules = "shared_rules.zip.interface"
    text = "shared_rules.text.zip"
    screens = "zipbox_device.zip.home"
    rolling = "zipbox_device.zip.rolling"
    laptop = "zipbox.zip"
    unsaved_kinds = ("test",)
    long_fact = "aloud"


GAME = Zip()
FIGHT = GAME.fight_handle

add_words(110, "low average high")
add_words(115, "zip")
add_words(117, "fantasy cyberpunk")
add_words(120, "strength agility charisma vitality none leather mail vest")
add_words(128, "warrior thief ranger wizard cleric cop corporate mercenary criminal hacker")
add_words(138, "medic unarmed_fighter")
add_words(140, "unarmed knife club bow crossbow thrown sword axe pistol smg")
add_words(150, "greatsword greataxe rifle shotgun")
add_words(154, "detect_magic read_languages create_fire magic_missile sleep levitate illusion")
add_words(161, "cure_wounds globe_of_light turn_undead bless curse")
add_words(166, "hit miss blocked well wounded asleep dying bandaged dead")

add_fields(2, "setting minutes scene")
add_fields(6, "specializations weapons races")
add_fields(10, "adventure card")
add_fields(16, "stack_advantages")
add_fields(18, "minimum_damage blows_per_point heroes_survive one_hit_foes")
add_fields(32, "round starter lead")
add_fields(64, "attribute specialization focus race weapon spare armor shield toughness group")
add_fields(74, "undead put_away foes")
add_fields(80, "damage bandaged treated blows blessed cursed asleep spells conjured things")
add_fields(90, "paused")
add_fields(96, "away acted target wielded shot_level left")

add_kind(16, "test", "level advantage coins success rolled who about aloud")
add_kind(
    17,
    "attack",
    "who target weapon level coins outcome shield power armor damage condition advantage up",
)
add_kind(
    18, "spell", "who spell target level coins success damage condition strain caster advantage up"
)
add_kind(19, "conjuration", "who spell target answered healed condition up repelled")
add_kind(20, "first_aid", "who target level coins success advantage condition up")
add_kind(21, "bandage", "who target")
add_kind(22, "harm", "target damage condition up")
add_kind(23, "heal", "target healed condition up")
add_kind(24, "death", "target")
add_kind(25, "time", "minutes now rest died night up")
add_kind(26, "scene", "number")
add_kind(27, "fight", "who coins")
add_kind(28, "fight_end", "rounds")
add_kind(29, "join", "who round")
add_kind(30, "leave", "who round how")
add_kind(31, "pass", "who")
add_kind(32, "wake", "target")
add_kind(33, "retreat", "side how")
add_kind(34, "party", "who target")

# story/events.py says what these hold.
FIRST_STORY_KIND = 40
add_kind(40, "card", "adventure number title aloud replaces scene")
add_kind(41, "ending", "title finished scene")
add_kind(42, "idea", "about text")
add_kind(43, "answer", "level coins yes rider")
add_kind(44, "thing", "who thing how target")
