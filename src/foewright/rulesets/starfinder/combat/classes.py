"""What a typical character of each class is made from."""

from collections.abc import Mapping
from typing import NamedTuple


class ClassProfile(NamedTuple):
    """A typical character of one class.

    `points` is both its HP and its Stamina for each level. The rest after `good_saves` are house
    rulings: its key ability, its `weapon` (a category, or an attack that the class gives), and its
    choices. It has each of its `picks` from the level given, and each spell once it can cast it.
    """

    points: int
    full_attack_bonus: bool
    good_saves: tuple[str, ...]
    key: str
    weapon: str = "small arm"
    armor: str = "light"
    specialty: str = ""
    picks: Mapping[str, int] = {}
    spells: tuple[str, ...] = ()


_FORT, _REF, _WILL = "fort", "ref", "will"
BUILDS = {
    "envoy": ClassProfile(
        6, False, (_REF, _WILL), "cha",
        picks={
            "get 'em": 1, "inspiring boost": 2, "clever attack": 4, "improved get 'em": 6,
            "quick inspiring boost": 8,
        },
    ),
    "mechanic": ClassProfile(
        6, False, (_FORT, _REF), "int", "longarm", "heavy", "exocortex",
        {"overcharge": 2, "energy shield": 4, "improved overcharge": 8, "superior overcharge": 14},
    ),
    "mystic": ClassProfile(
        6, False, (_WILL,), "wis", specialty="healer",
        spells=("mystic cure", "mind thrust", "hold person", "slow", "mass mystic cure"),
    ),
    "operative": ClassProfile(
        6, False, (_REF, _WILL), "dex", specialty="spy",
        picks={
            "uncanny mobility": 2, "uncanny shooter": 6, "bleeding shot": 8, "stunning shot": 10,
        },
    ),
    "solarian": ClassProfile(
        7, True, (_FORT, _WILL), "str", "solar weapon", specialty="solar weapon",
        picks={
            "stellar rush": 2, "dark matter": 4, "plasma sheath": 6, "glow of life": 8,
            "starquake": 9,
        },
    ),
    "soldier": ClassProfile(
        7, True, (_FORT, _WILL), "dex", "longarm", "heavy", "sharpshoot",
        {"laser accuracy": 3, "bullet barrage": 3, "plasma immolation": 7, "electric arc": 11},
    ),
    "technomancer": ClassProfile(
        5, False, (_WILL,), "int",
        picks={"harmful spells": 2, "selective targeting": 5, "spell countermeasures": 8},
        spells=(
            "magic missile", "jolting surge", "overheat", "caustic conversion", "explosive blast",
            "arcing surge", "corrosive haze", "heat leech", "chain surge", "disintegrate",
        ),
    ),
    "biohacker": ClassProfile(
        6, False, (_FORT,), "int", specialty="toxicology",
        picks={"field dressing": 2, "painful injection": 4, "treat condition": 6},
    ),
    "vanguard": ClassProfile(7, True, (_FORT, _REF), "con", "entropic strike", "heavy"),
    "witchwarper": ClassProfile(
        5, False, (_REF,), "cha",
        picks={"disrupt attack": 2},
        spells=(
            "jolting surge", "overheat", "caustic conversion", "hold person", "explosive blast",
            "slow", "hold monster", "crush skull", "disintegrate",
        ),
    ),
    "nanocyte": ClassProfile(6, True, (_FORT,), "con", "longarm"),
    "precog": ClassProfile(
        5, False, (_REF,), "dex", "longarm",
        spells=(
            "overheat", "hold person", "explosive blast", "slow", "hold monster", "heat leech",
            "disintegrate",
        ),
    ),
    "evolutionist": ClassProfile(6, True, (_FORT, _REF), "str", "adaptive strike"),
}  # fmt: skip

#: The classes that are trained with grenades.
GRENADIERS = ("biohacker", "envoy", "evolutionist", "mechanic", "soldier", "witchwarper")

_SOLAR_DICE = {6: "2d6", 9: "3d6", **{level: f"{level - 8}d6" for level in range(12, 21)}}
#: The dice of the melee attacks that classes give, from each level on.
CLASS_WEAPONS = {
    "solar weapon": {1: "1d6", **_SOLAR_DICE},
    "entropic strike": {1: "1d3", 3: "1d4", 5: "1d6", **_SOLAR_DICE},
    "adaptive strike": {
        1: "1d6", 6: "1d10", 9: "2d8", 11: "2d10", 13: "3d10", 15: "4d10",
        17: "5d10", 18: "6d10", 19: "7d10", 20: "8d10",
    },
}  # fmt: skip
