"""The numbers that stand for words in the engine's records, since compiled code has no strings."""

from enum import IntEnum
from typing import get_args

from foewright.core.combat.actions import Situation, Timing, Trigger

#: A number of rounds, or of feet, that no fight reaches.
ENDLESS = 1 << 30

# The words of an action's record as numbers, in the order in which their types list them.
TIMINGS, TRIGGERS, SITUATIONS = get_args(Timing), get_args(Trigger), get_args(Situation)
STANDARD, FULL, MOVE, EXTRA, REPEATABLE, REACTION, AUTOMATIC = range(len(TIMINGS))
TURN_START, TURN_END, ENEMY_TURN, IS_HIT, HIT_IN_MELEE, IS_MISSED, PROVOKED, FALLS = range(
    len(TRIGGERS)
)
(
    ALWAYS,
    NEVER,
    FIRST_ROUND,
    SELF_BELOW_HALF,
    ALLY_BELOW_HALF,
    ALLY_DOWN,
    ENEMY_IN_REACH,
    NO_ENEMY_IN_REACH,
    SEVERAL_ENEMIES,
) = range(len(SITUATIONS))
ENEMY, ALLY, SELF = range(3)
NO_AREA, BURST, CONE, LINE, AROUND = range(5)
NO_ATTACK, MELEE, RANGED, UNERRING = range(4)
ANYHOW, ON_HIT, ON_MISS, ON_CRITICAL, ON_WOUND, ON_SAVE = range(6)
LONGER, ADDS, STACKS = range(3)
RANDOM, FOCUS, WEAKEST = range(3)
#: The first number of an `Event.CHANGED` that comes with the start or the end of a turn.
AT_START, AT_END = 1, 2
#: Who acts first, besides `PARTY` and `FOES`.
BY_COIN, BY_RULES = 3, 4

#: The tags that the engine gives to effects itself. A game's own tags follow these.
ENGINE_TAGS = ("damage", "area", "melee", "ranged", "spell")
DAMAGE_TAG, AREA_TAG, MELEE_TAG, RANGED_TAG, SPELL_TAG = (1 << n for n in range(len(ENGINE_TAGS)))

#: The bits of a condition's `flags`, which are also summed into its bearer's.
(
    NO_ATTACKS,
    NO_SPELLS,
    NO_FULL_ACTIONS,
    NO_REACTIONS,
    NO_MOVING,
    HELPLESS,
    FLEES,
    DEFEATED,
    KILLS,
    ENDS_ON_DAMAGE,
    ENDS_ON_HEALING,
    ENDS_ON_ATTACKING,
    ENDS_ON_SAVE,
    ENDS_WITH_SOURCE,
    ENDS_WITH_LAST_ALLY,
    PROTECTS,
    MOBILE,
    INSIDE,
) = (1 << n for n in range(18))


def game_tags(count: int) -> list[int]:
    """The bits of the first `count` of a game's `Combat.tags`."""
    return [1 << (len(ENGINE_TAGS) + place) for place in range(count)]


class Outcome(IntEnum):
    """What came of an attack. `STOPPED` would have hit, but for a dodge, block or parry."""

    MISS = 0
    STOPPED = 1
    HIT = 2
    CRITICAL = 3


class RollPurpose(IntEnum):
    """What a roll decides. A real die is typed in under this name."""

    HIT_POINTS = 0
    SURPRISE = 1
    INITIATIVE = 2
    ATTACK = 3
    DEFENSE = 4
    DAMAGE = 5
    HELMET = 6
    SEVERITY = 7
    LOCATION = 8
    SAVE = 9
    RECHARGE = 10
    MORALE = 11
    HEALING = 12
    DURATION = 13
    CHANCE = 14
    RESISTANCE = 15
    LEVELS = 16


class Event(IntEnum):
    """What a step tells its driver, with the meaning of the two numbers after the fighter."""

    TURN = 0
    ROUND = 1
    USES = 2  # action
    AIMS = 3  # The dice that follow are for this fighter.
    ATTACKED = 4  # effect, outcome
    SAVED = 5  # effect, whether it succeeded
    DAMAGED = 6  # damage as rolled, its tags
    HEALED = 7  # amount
    GAINS = 8  # condition, its place among the bearer's
    LOSES = 9  # condition
    IMMUNE = 10  # effect
    RESISTED = 11  # action
    CONCEALED = 12  # effect
    MOVES = 13  # feet
    APPEARS = 14  # its summoner
    CHANGED = 15  # Its numbers have changed by a rule of the game's own, such as regeneration.
    LOSES_TURN = 16
    TURNS = 17  # It fights its own side.
    RECHARGED = 18  # resource
    BREAKS = 19  # the side, and the status in which it leaves
    SPOILED = 20  # action
    NOTE = 21  # a code and a number, which the game's `TrackerRules.note` words
    SUFFERS = 22  # condition, damage
    BEGINS = 23  # A whole fight is about to be played, and all are fresh.


class Due(IntEnum):
    """A step that the tracker holds back until the GM gives its dice, or skips it."""

    MORALE = 0
    ONGOING = 1
    SAVE = 2
    ACTION = 3
    RULE = 4
