"""An AD&D creature in a fight, and the numbers by which the compiled rules name things."""

from foewright.core.combat.fighter import Fighter
from foewright.core.dice import Dice
from foewright.engine.codes import game_tags
from foewright.engine.rows import NO_DICE
from foewright.rulesets.adnd2e.tables.effects import LIMBS, SAVE_NAMES

DEATH, WAND, PETRIFICATION, BREATH, SPELL = range(len(SAVE_NAMES))

TAGS = ("bludgeoning", "piercing", "slashing", "fire", "acid", "ward")
BLUDGEONING, PIERCING, SLASHING, FIRE, ACID, WARD = game_tags(len(TAGS))

#: An effect's `details`. A size is its step, from 0 for Tiny. `flat` is the part of the damage
#: that is never multiplied, and `extra_dice` how many more times the dice count, as in a charge.
#: `limb` is a place in `LIMBS` plus 1. The `large` three are the damage against size L and up.
DETAILS = (
    *("thac0", "size", "attacker_size", "flat", "extra_dice", "limb", "swallows"),
    *("large_dice", "large_sides", "large_bonus", "level", "time"),
)
THAC0, SIZE, ATTACKER_SIZE, FLAT, EXTRA_DICE, LIMB, SWALLOWS = range(7)
LARGE_DICE, LARGE_SIDES, LARGE_BONUS, LEVEL, CASTING_TIME = range(7, len(DETAILS))

WOUNDS = ("grazed", "struck", "injured", "broken", "crushed", "shattered", "destroyed", "severed")
#: The conditions that the rules impose themselves. Those before `stunned` last the whole fight.
RULE_CONDITIONS = (
    *("minor bleeding", "major bleeding", "severe bleeding"),
    *("three-quarters move", "two-thirds move", "half move", "one-third move"),
    *("one-quarter move", "crawling", "hampered", "badly hampered", "disabled"),
    *("unconscious", "crippled", "grounded", "shieldless"),
    *(f"hurt {limb}" for limb in LIMBS),
    *(f"useless {limb}" for limb in LIMBS),
    *WOUNDS,
    *("stunned", "blinded", "disarmed", "prone", "retreating"),
    *("paralyzed", "swallowed", "drained", "turned", "asleep"),
    *("armored by magic", "mirrored", "stoneskin"),
)
MINOR, MAJOR, SEVERE = range(3)
GROUNDED = RULE_CONDITIONS.index("grounded")
HURT_LIMB = RULE_CONDITIONS.index("hurt right limb")
USELESS_LIMB = RULE_CONDITIONS.index("useless right limb")
FIRST_WOUND = RULE_CONDITIONS.index("grazed")
STUNNED = RULE_CONDITIONS.index("stunned")
BLINDED, DISARMED, PRONE, RETREATING = range(STUNNED + 1, STUNNED + 5)
PARALYZED, SWALLOWED, DRAINED, TURNED, ASLEEP, MAGIC_ARMOR, MIRRORED, STONESKIN = range(
    RETREATING + 1, len(RULE_CONDITIONS)
)

#: The codes of the notes that the rules tell, which `tracker.py` words.
(
    LANDS,
    INJURY,
    SAVES_AGAINST_INJURY,
    NO_INJURY,
    NO_CHART,
    THIRD_ROLL,
    CANNOT_USE_LIMB,
    HITS_AN_IMAGE,
    UNMOVED,
    SHOCK,
) = range(10)
#: The one rule that waits for a player's die.
MASSIVE_DAMAGE = 0
_2D4, _2D6, _2D8, _D6_PLUS_4 = Dice.of(2, 4), Dice.of(2, 6), Dice.of(2, 8), Dice.of(1, 6, 4)


class Adnd2eFighter(Fighter):
    hit_dice: Dice
    ac: int
    size: int
    morale: int
    save_death: int
    save_wand: int
    save_petrification: int
    save_breath: int
    save_spell: int
    #: What its usual attack adds to initiative.
    weapon_speed: int = 0
    #: Its row of the table for turning undead.
    turning_rank: int = 0
    #: The hit points that it regains each round, from so many rounds after its first wound.
    regeneration: int = 0
    regeneration_delay: int = 0
    #: Whether critical hits can injure it, the largest attack too small to, and what it takes off
    #: their severity.
    has_chart: bool = True
    shrugs_off: int = -1
    resilience: int = 0
    immune_to_slashing: bool = False
    # The fight's options.
    criticals: bool = True
    injuries: bool = True
    massive_damage: bool = True
    #: Compiled rules can roll dice only from a field, and a real roll is typed as one total.
    no_dice: Dice = NO_DICE
    two_d4: Dice = _2D4
    two_d6: Dice = _2D6
    two_d8: Dice = _2D8
    d6_plus_4: Dice = _D6_PLUS_4

    max_hp: int = 0
    hp: int = 0
    #: The damage from fire and acid, which does not regenerate.
    lasting: int = 0
    #: Points regenerated that have not yet added up to a cure for its bleeding.
    regained: int = 0
    #: The round of its first wound, and the last in which it acted, bled, or was hit or failed a
    #: save, either of which spoils a spell.
    wounded_in: int = 0
    acted_in: int = 0
    bled_in: int = 0
    jolted_in: int = 0
    #: The AC that a spell gives it, and the damage that the spell Armor can still take.
    ward_ac: int = 10
    ward_points: int = 0
    images: int = 0
    skins: int = 0
    #: Whom it last clawed, and in which round.
    clawed: int = 0
    clawed_in: int = 0
    #: For an action that rolls once for all its targets: the round, its d20, and what is left.
    rolled_in: int = 0
    rolled: int = 0
    pool: int = 0
