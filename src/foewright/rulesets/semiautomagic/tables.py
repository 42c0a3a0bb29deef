"""The game's fixed numbers and words."""

from foewright.core.dice import Dice
from foewright.core.words import normalize

SCORES = {
    "str": "Strength",
    "dex": "Dexterity",
    "end": "Endurance",
    "int": "Intelligence",
    "spi": "Spirit",
}
AVERAGE_SCORE = 3
USUAL_SCORES = range(2, 5)
USUAL_SCORE_SUM = 15

#: The side of a creature's square in metres, by scale.
SQUARE_METRES = dict(enumerate((0.5, 1, 2, 4, 8, 16, 32, 64, 125, 250, 500, 1000), start=-1))
SMALLEST_SCALE, LARGEST_SCALE = min(SQUARE_METRES), max(SQUARE_METRES)
#: What each step of scale adds to Toughness and to melee damage.
PER_SCALE = 3
#: How far Minimum Toughness and Minimum Will lie below the full numbers.
MINIMUM_BELOW = 6
CHECK_DIE = Dice.of(1, 6)
BASE_DEFENSE_DC = 4
FEET_A_METRE = 3.28
#: The rolls that an action of a GM's own can call for.
SAVES = ("reflex", "fortitude", "will")
#: The rules that an effect or a condition can name as its `special`.
SPECIALS = ("possess", "drain endurance", "drain spirit", "drain another score")
#: The abilities that exposure can switch off in mid-fight, and the tag that does it.
COUNTERED = {name: f"{name} countered" for name in ("regeneration", "invulnerable", "immune")}

MODES = ("walk", "fly", "swim", "climb", "burrow")
#: House ruling: the rules give no base speed.
DEFAULT_SPEEDS: dict[str, float] = {"walk": 2}

DAMAGE_DICE = (4, 6, 8, 10, 12)
REACHES = ("Close", "Standard", "Long")

# Suggestions only: a GM may name any other.
DAMAGE_TYPES = ("bludgeoning", "slashing", "piercing", "heat", "cold", "electric", "acid")
MATERIALS = ("iron", "cold iron", "silver", "wood", "bronze", "salt")
LOCATIONS = ("head", "heart", "eye", "heel")
_SYNONYMS = {"fire": "heat", "lightning": "electric", "electricity": "electric", "headshot": "head"}


def canonical_term(word: str) -> str:
    """Normalize a damage type, material, location or source for comparing: "Fire" is "heat"."""
    return _SYNONYMS.get(normalize(word), normalize(word))


def damage_dice(steps: int) -> Dice:
    """A d4 after so many Damage Increases: each is the next larger die, or past d12 adds 1."""
    on_dice = min(steps, len(DAMAGE_DICE) - 1)
    return Dice.of(1, DAMAGE_DICE[on_dice], steps - on_dice)


def damage_steps(damage: Dice) -> int:
    """The steps from a d4 to the same average. Each adds 1."""
    return round(damage.mean - damage_dice(0).mean)


def reach_name(steps: int) -> str:
    """Close, Standard, Long, Long 2, Long 3 and so on."""
    return REACHES[steps] if steps < len(REACHES) else f"Long {steps - 1}"


def reach_squares(name: str) -> int:
    """The steps of a `reach_name`, which are also the squares that it reaches."""
    return REACHES.index(name) if name in REACHES else int(name.split()[-1]) + 1
