"""What Clash keeps, and the numbers under which it is stored.

Class attributes are the fields and their defaults, which are part of the stored format. The rules
read the packed ones (bits, tuples and -1) through stored.py.
"""

from typing import Literal

from shared_rules.clash.events import Role, Stat, StoredSpecial, Temper
from shared_rules.core.game import Game
from shared_rules.core.subjects import Character, Subject, World
from shared_rules.format.codes import add_fields, add_kind, add_words


class ClashWorld(World):
    meet = True  # C13
    stat_cap = 17  # C1: for a new hero. 17 is no limit, since the other stats take 3 of the 20.


class Duel(Subject):
    """A Clash fight."""

    turn = 0  # 0 while there is no fight
    locked = 0  # while the box goes round: the number of the record that closed the declarations
    taken_back: tuple[int, ...] = ()  # whose allocations were, since then
    revealed = False
    busy = 0  # a bit for each seat that has allocated or dodged this turn
    quiet = 0  # turns in a row in which nothing changed; -1 once someone comes or goes
    gone: tuple[str, ...] = ()  # names given up in this fight


class ClashCharacter(Character):
    # The sheet
    role: Role | Literal[""] = ""
    brave = 0
    compassion = 0
    power = 0
    inventiveness = 0
    specials: tuple[StoredSpecial, ...] = ()
    temper: Temper | Literal[""] = ""  # if the box plays them

    # Until a rest
    lost_brave = 0
    lost_compassion = 0
    lost_power = 0
    lost_inventiveness = 0
    used = 0

    # Until a new session
    augmented: tuple[Stat, ...] = ()  # with these stats
    assisted = 0  # points spent

    # In a fight
    seat = 0  # from 1; 0 while not in the fight
    side = 0  # 1 or 2
    pool = 0
    field = 0
    fired = 0  # a bit for each special that has been used
    charging = False  # keeps powering up, and is passed over

    # In one turn of it
    late = False  # has just joined
    boost = 0
    stakes: tuple[tuple[int, Stat], ...] = ()  # whose stats gave the boost, and which
    announced = 0  # the strength of a field; -1 for a field of no stated strength
    locked = 0  # the number of their `allocation` record, until the reveal
    attack: tuple[int, int, int, int, int] | tuple[()] = ()  # waiting for its wave
    rising = 0  # energy in the field about to rise
    incoming = 0  # Damage that has passed their field in this wave
    dodged = -1  # how much of it; -1 until they say
    given: tuple[int, ...] = (0, 0, 0, 0)  # in assists, through each of the four stats


class Clash(Game):
    name, title, kinds = "clash", "Clash", range(64, 112)
    character, world = ClashCharacter, ClashWorld
    fight, fight_name, fight_handle = Duel, "duel", 2
    rules = "shared_rules.clash.interface"
    text = "shared_rules.text.clash"
    screens = "zipbox_device.clash.home"
    laptop = "zipbox.clash"
    special_undos = ("allocating", "allocation", "reveal")  # these never put a secret back
    session_fields = ("augmented", "assisted")  # C8, C9, C11


GAME = Clash()
DUEL = GAME.fight_handle

add_words(116, "clash")
add_words(180, "support brave compassion power inventiveness")
add_words(185, "passed stopped destroyed spent wasted fled yielded won draw standoff ended")
add_words(196, "pool used field boost assist augments specials")
add_words(240, "reckless patient cunning")

add_fields(22, "meet stat_cap")
add_fields(128, "role brave compassion power inventiveness specials temper")
add_fields(144, "turn seat locked taken_back revealed busy quiet")
add_fields(160, "lost_brave lost_compassion lost_power lost_inventiveness used augmented assisted")
add_fields(176, "side pool field fired charging")
add_fields(192, "late boost stakes announced attack rising incoming dodged given")

# events.py says what each fact holds.
add_kind(64, "duel", "turn sides power")
add_kind(65, "latecomer", "who side")
add_kind(66, "departure", "who how")
add_kind(67, "augment", "who stat energy")
add_kind(68, "assist", "who target stat energy")
add_kind(69, "announcement", "who strength")
add_kind(70, "charging", "who charging")
add_kind(71, "allocating", "turn sealed")
add_kind(72, "allocation", "who")
add_kind(73, "reveal", "turn allocations")
add_kind(74, "wave", "speed attacks")
add_kind(75, "dodge", "who energy paid")
add_kind(76, "damage", "hits stats out")
add_kind(77, "turn", "turn fields pools power stalled")
add_kind(78, "duel_end", "turn outcome winners power")
add_kind(79, "rest", "who up")
add_kind(80, "advance", "who stat value up")
add_kind(81, "correction", "who what value condition up")
