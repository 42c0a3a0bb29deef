"""The words that actions use in this game: its saves, energy types and rules of its own."""

from foewright.core.shapes import Choice

SAVE_NAMES = ("death", "wand", "petrification", "breath", "spell")
SAVE = Choice(
    SAVE_NAMES,
    {
        **dict.fromkeys(("poison", "paralysis", "paralyzation", "death magic"), "death"),
        **dict.fromkeys(("rod", "staff", "wands"), "wand"),
        "polymorph": "petrification",
        "breath weapon": "breath",
        "spells": "spell",
    },
)
ENERGY_TYPES = ("fire", "cold", "lightning", "acid", "gas", "magic")
ENERGY_WORDS = {"electricity": "lightning", "frost": "cold", "flame": "fire", "force": "magic"}
ENERGY_TYPE = Choice(ENERGY_TYPES, ENERGY_WORDS)
#: What an injury can keep a creature from attacking with.
LIMBS = ("right limb", "left limb", "tail", "jaw")

#: The rules that an effect or a condition can name as its `special`. `combat/specials.py` has them.
OWN_RULES = (
    *("minor bleeding", "major bleeding", "severe bleeding"),
    *("damage onset", "death onset", "paralysis onset", "escape"),
    *("critical", "drain", "rend", "turn undead", "ward", "images", "skins"),
    *("color spray", "death spell", "vampiric touch", "harm"),
)
