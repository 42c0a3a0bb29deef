"""Inputs that several tests share, with numbers worked out by hand from each game's rules."""

from typing import NamedTuple


class Sample(NamedTuple):
    """`stat` is `value`; typing `typed` into `field` makes it `changed`; `step` is in its steps."""

    recipe: dict
    stat: str
    value: int
    step: str
    field: str
    typed: str
    changed: int


SAMPLES = {
    # The combatant array has 70 HP at CR 5, and 90 at CR 6.
    "starfinder": Sample(
        {"name": "Vent Stalker", "cr": 5, "array": "combatant", "type": "aberration"},
        *("hp", 70, "array", "cr", "6", 90),
    ),
    # Con 13 adds 1 to each hit die.
    "oed": Sample(
        {
            "name": "Maud Tanner",
            "race": "human",
            "class": "fighter",
            "level": 2,
            "scores": {"con": 13},
            "hit_rolls": [6, 4],
        },
        *("hp", 12, "Con", "hit_rolls", "8, 5", 15),
    ),
    "unbound": Sample(
        {"name": "Ridge Wolf", "level": 1, "size": "medium", "type": "beast", "armor": 2},
        *("armor", 2, "armor", "armor", "4", 4),
    ),
    # Each level gives as many ranks as the five scores add up to, which is 15.
    "semiautomagic": Sample(
        {"name": "Barrow Wight", "level": 2}, *("ranks_left", 30, "rank", "level", "4", 60)
    ),
    # THAC0 is 13 at 7 Hit Dice, and 11 at 9.
    "adnd2e": Sample(
        {
            "name": "Tunnel Shark",
            "size": "L",
            "body": "quadruped",
            "hit_dice": 7,
            "ac": -1,
            "attacks": [{"form": "bite", "damage": "3d8"}],
        },
        *("thac0", 13, "7", "hit_dice", "9", 11),
    ),
}


def recipe_of(game):
    return {"ruleset": game, **SAMPLES[game].recipe}


PASTE = """Some words about the ruins.

Duct Crawler CR 2
XP 600
N Small vermin
Init +4; Senses darkvision 60 ft.; Perception +7
DEFENSE HP 31
EAC 13; KAC 15
Fort +6; Ref +4; Will +1
OFFENSE
Speed 30 ft.
Melee bite +10 (1d6+4 P)
STATISTICS
Str +2; Dex +4; Con +1; Int —; Wis +0; Cha -3
Skills Stealth +12, plus a knack for ducts
"""

#: One blow each, which always fells, so the side that a coin picks has the edge and no more.
DUEL = {
    "ruleset": "oed",
    "party": [{"name": "Left", "level": 1, "ac": 9, "hp": 1, "attack": 0, "damage": "1d6"}],
    "foes": [{"name": "Right", "level": 1, "ac": 9, "hp": 1, "attack": 0, "damage": "1d6"}],
    "options": {
        "initiative": "coin",
        **dict.fromkeys(("surprise", "criticals", "morale", "sweep", "death_saves"), False),
    },
}


def adnd_entry(name, hit_dice):
    return f"""{name}
Climate/Terrain: Any land
Frequency: Rare
Intelligence: Low (5-7)
Alignment: Chaotic evil
No. Appearing: 1-4
Armor Class: 4
Movement: 12
Hit Dice: {hit_dice}
THAC0: 13
No. of Attacks: 3
Damage/Attack: 1-4/1-4/1-8
Size: L (9' tall)
Morale: Elite (14)
XP Value: 650
"""


TROLL = adnd_entry("Bog Troll", 7)
TROLL_AND_WYVERN = f"{TROLL}\n{adnd_entry('Crag Wyvern', 8)}"
