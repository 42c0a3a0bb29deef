"""An OED fighter's numbers, and the tags and conditions that the rules know by number."""

from foewright.core.combat.fighter import NONE, Fighter
from foewright.core.dice import Dice
from foewright.engine.codes import game_tags

TARGET = 20
#: Marks an action that a simplified fight allows in its first round only.
OPENER_TAG = "opener"
#: The tags of effects, of actions, of fighters and of conditions that the rules ask about.
TAGS = (
    *("axe", "club", "past shields", "missile", "fire", "cold", "acid", "lightning"),
    *("breath", "droning", "backstab", "magic"),
    *("unseen", "detects", "giant", "dodges giants", "eats metal", "slime", "alert"),
    *("conjured", "phantasm", "character"),
    *("hidden", "blinded", "attached", "concentrating", "webbed", "pinned", "poisoned"),
    OPENER_TAG,
)
_BITS = game_tags(len(TAGS))
AXE, CLUB, PAST_SHIELDS, MISSILE = _BITS[:4]
BREATH, DRONING, BACKSTAB, MAGIC = _BITS[8:12]
UNSEEN, DETECTS, GIANT, DODGES_GIANTS, EATS_METAL, SLIME, ALERT = _BITS[12:19]
CONJURED, PHANTASM, CHARACTER = _BITS[19:22]
IS_HIDDEN, IS_BLINDED, IS_ATTACHED, IS_CONCENTRATING = _BITS[22:26]
IS_WEBBED, IS_PINNED, IS_POISONED, OPENER = _BITS[26:]
#: The bit of each kind of energy, by its tag.
ENERGIES = dict(zip(TAGS[4:8], _BITS[4:8], strict=True))

RULE_CONDITIONS = (
    *("drained", "weakened", "armor ruined", "pinned", "asleep"),
    *("stunned", "confused", "berserk", "uncontrolled"),
)
DRAINED, WEAKENED, ARMOR_RUINED, PINNED, ASLEEP = range(5)
STUNNED, CONFUSED, BERSERK, UNCONTROLLED = range(5, len(RULE_CONDITIONS))

#: An attack's `details`: which metal weapon makes it, that weapon's plus, and which head bites.
DETAILS = ("metal", "plus", "head")
METAL, PLUS, HEAD = range(len(DETAILS))
#: The bits of `ruined`. Metal weapons are numbered from `FIRST_WEAPON` up to `LAST_WEAPON`.
SHIELD, ARMOR, FIRST_WEAPON, LAST_WEAPON = 0, 1, 2, 30


class OedFighter(Fighter):
    hit_dice: Dice
    ac: int
    #: The AC that it has from armor or hide alone, which axes and clubs ask about.
    armor: int
    helmet: bool
    #: Whether it saves against death at 0 hp, as a character does.
    saves_at_zero: bool
    save_spells: int
    save_breath: int
    save_stone: int
    save_wands: int
    save_death: int
    morale: int
    criticals: bool
    #: The undead have no vitals, and take no double damage.
    has_vitals: bool = True
    #: Whether it has an ability that the attacks-only engine would leave out.
    is_special: bool = False
    #: Whether the fight has the option `simplified`.
    is_simplified: bool = False
    strength: int = 10
    intelligence: int = 10
    #: What its shield and its metal armor are worth in AC, and the armor's plus.
    shield: int = 0
    metal_armor: int = 0
    armor_plus: int = 0
    metal_weapons: int = 0
    #: For a dragon: the hit points that its listed attack bonus and saves come from.
    dragon_hp: int = 0
    breathes: bool = False
    has_melee: bool = True
    regeneration: int = 0
    #: Chances in 6: more to surprise its foes, and to strike from behind.
    stealth: int = 0
    from_behind: int = 0
    #: The bits of the energies that do it no harm if it saves.
    resists: int = 0

    # What has happened to it in this fight.
    max_hp: int = 0
    hp: int = 0
    levels_lost: int = 0
    strength_lost: int = 0
    ruined: int = 0
    breath_roll: int = 0
    #: The round in which its poison kills it.
    dies_in: int = 0
    #: Whom it has fastened on, and its chance in 12 of killing that one each turn.
    victim: int = NONE
    grip_kills: int = 0
    #: The Strength modifier of whoever has pinned it.
    pinned_by: int = 0
