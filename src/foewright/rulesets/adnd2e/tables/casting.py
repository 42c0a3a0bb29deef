"""Spells a day, the spells that a typical caster has ready, and the ranks of the undead."""

#: From level 1 to 20: a digit for each spell level, from the first. A dash is no spells.
_SLOTS = {
    "mage": "1 2 21 32 421 422 4321 4332 43321 44322 44433 444441 555442 5554421 5555521 55555321 "
    "55555332 555553321 555553331 555554332",
    "priest": "1 2 21 32 331 332 3321 3332 44321 44332 544321 655322 666422 6665321 6666421 "
    "7776431 7777532 8888642 9988642 9998752",
    "bard": "- 1 2 21 31 32 321 331 332 3321 3331 3332 33321 33331 33332 433321 443331 444332 "
    "444432 444443",
    "paladin": "- - - - - - - - 1 2 21 22 221 321 3211 3321 3331 3331 3332 3333",
    "ranger": "- - - - - - - 1 2 21 22 221 321 322 332 333 333 333 333 333",
}
#: The casting time that stands for a whole round. Such a spell lands as the round ends.
WHOLE_ROUND = 10
#: House ruling: for each spell level, the spells that fill its slots, over and over.
USUAL_SPELLS = {
    "wizard": (
        ("sleep", "magic missile", "magic missile", "color spray", "shield"),
        ("web", "acid arrow", "mirror image", "stinking cloud"),
        ("fireball", "lightning bolt", "hold person", "haste", "slow"),
        ("ice storm", "stoneskin", "confusion", "polymorph other"),
        ("cone of cold", "hold monster", "cloudkill"),
        ("chain lightning", "disintegrate", "death spell"),
        ("finger of death",),
    ),
    "priest": (
        ("cure light wounds", "bless", "cure light wounds", "command"),
        ("hold person", "spiritual hammer", "silence"),
        ("prayer", "dispel magic"),
        ("cure serious wounds",),
        ("flame strike", "cure critical wounds", "slay living"),
        ("heal", "blade barrier"),
    ),
    "nature": (
        ("entangle", "cure light wounds", "cure light wounds"),
        ("barkskin",),
        ("dispel magic",),
        ("cure serious wounds",),
        ("cure critical wounds",),
        ("heal",),
    ),
}
#: The rows of the table for turning undead.
UNDEAD = (
    *("skeleton", "zombie", "ghoul", "shadow", "wight", "ghast", "wraith", "mummy", "spectre"),
    *("vampire", "ghost", "lich", "special"),
)
_RANK_BY_DICE = (1, 1, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12)
#: The d20 that turns undead, from a column 4 below their rank to one 2 above it.
_TURNING = (20, 19, 16, 13, 10, 7, 4)
#: A priest who leads the undead by so many columns destroys them, and then affects 2d4 more.
DESTROYS, DESTROYS_MORE = 5, 7
NEVER_TURNS = 21


def turning_lead(level: int, rank: int) -> int:
    """A priest's column of the table, less the rank of the undead."""
    return min(level, 9) + (level >= 10) + (level >= 12) + (level >= 14) - rank


def turning_roll(lead: int) -> int:
    """The least d20 that turns them."""
    if lead < -4:
        return NEVER_TURNS
    return _TURNING[lead + 4] if lead < 3 else 1


def spell_slots(table: str, level: int) -> list[int]:
    """Past level 20, a caster has the spells of level 20."""
    return [int(digit) for digit in _SLOTS[table].split()[min(level, 20) - 1].strip("-")]


def turning_rank(kind: str | None, name: str, hit_dice: int) -> int:
    """By the `kind` that the GM gave, or a kind in its name, or else by its Hit Dice."""
    words = [word.strip(",()").removesuffix("s") for word in name.lower().split()]
    kind = kind or next((word for word in words if word in UNDEAD), None)
    return UNDEAD.index(kind) + 1 if kind else _RANK_BY_DICE[min(hit_dice, len(_RANK_BY_DICE) - 1)]
