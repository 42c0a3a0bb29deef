"""The words that a profile uses, which belong to no one game."""

from typing import Annotated, Literal, get_args

from foewright.core.shapes import FieldInfo

BodySize = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
SIZES: tuple[BodySize, ...] = get_args(BodySize)
#: An `animal` is a natural one, and an owlbear is a `monster`. An `outsider` is of another plane.
CreatureKind = Literal[
    "aberration",
    "animal",
    "construct",
    "dragon",
    "elemental",
    "fey",
    "giant",
    "humanoid",
    "monster",
    "ooze",
    "outsider",
    "plant",
    "undead",
    "vermin",
]
KINDS: tuple[CreatureKind, ...] = get_args(CreatureKind)
CombatRole = Literal["fighter", "expert", "caster"]
ProfileClass = Literal["fighter", "paladin", "ranger", "thief", "bard", "wizard", "cleric", "druid"]
CLASSES: tuple[ProfileClass, ...] = get_args(ProfileClass)
MovementMode = Literal["walk", "fly", "swim", "climb", "burrow"]
MODES: tuple[MovementMode, ...] = get_args(MovementMode)
#: What a point of AC or of attack bonus multiplies a profile's `defense` or `accuracy` by.
POINT_OF_A_D20 = 1.1

Meaning = Literal[
    # What follows a hit. Without an `attack`, it follows the likeliest one.
    "poison",
    "disease",
    "paralysis",
    "petrification",
    "energy drain",
    "weakness",
    "blood drain",
    "death",
    "stun",
    "slow",
    "grab",
    "constrict",
    "swallow",
    "knockdown",
    "rend",
    "extra damage",
    # What it does in place of attacking, or besides.
    "breath weapon",
    "petrifying gaze",
    "death gaze",
    "fear",
    "charm",
    "confusion",
    "possession",
    "stench",
    "web",
    "charge",
    "pounce",
    "trample",
    "explosion",
    "summoning",
    "spells",
    # How it fights.
    "pack tactics",
    "frenzy",
    "ambush",
    "flyby",
    "many heads",
    # What protects it, and what hurts it. The first three need `tags`.
    "immunity",
    "resistance",
    "vulnerability",
    "magic to hit",
    "silver to hit",
    "magic resistance",
    "regeneration",
    "invisibility",
    "displacement",
    "incorporeal",
    "spikes",
    "fearless",
    "mindless",
    "light sensitivity",
    "swarm",
    # What matters mostly outside a fight.
    "camouflage",
    "keen senses",
    "amphibious",
    "water breathing",
    "hold breath",
    "spider climb",
    "shapechange",
    "mimicry",
    "telepathy",
]
MEANINGS: tuple[Meaning, ...] = get_args(Meaning)
#: The meanings that need `tags`, to say what they are against.
DEFENSES: tuple[Meaning, ...] = ("immunity", "resistance", "vulnerability")
#: What gets past each of these in the old-school games, where magic does all that silver does.
WAYS_PAST: dict[Meaning | None, tuple[str, ...]] = {
    "magic to hit": ("magic",),
    "silver to hit": ("silver", "magic"),
}
#: The field by which a catalogue entry, built in or homebrewed, says what it is in other games.
Means = Annotated[Meaning | None, FieldInfo("What it is in other games, for converting")]

PHYSICAL = ("bludgeoning", "piercing", "slashing")
ENERGIES = ("acid", "cold", "electricity", "fire", "sonic")
#: The saves of a profile's actions: of the body, by dodging, and of the mind.
SAVES = ("fortitude", "reflex", "will")
