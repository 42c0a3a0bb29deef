"""The game's fixed terms: sizes, damage types, charts and body features."""

from enum import StrEnum
from typing import Annotated

from foewright.core.shapes import Choice


class Size(StrEnum):
    TINY = "T"
    SMALL = "S"
    MEDIUM = "M"
    LARGE = "L"
    HUGE = "H"
    GARGANTUAN = "G"

    @property
    def step(self) -> int:
        return SIZES.index(self)

    def plus(self, steps: int) -> "Size":
        """The size that is `steps` larger (or smaller), but never past Tiny or Gargantuan."""
        return SIZES[max(0, min(self.step + steps, len(SIZES) - 1))]


SIZES = tuple(Size)
SIZE_WORDS = {size.name.lower(): size for size in Size} | {"man-sized": Size.MEDIUM}


class DamageType(StrEnum):
    BLUDGEONING = "bludgeoning"
    PIERCING = "piercing"
    SLASHING = "slashing"
    UNTYPED = "untyped"

    @property
    def letter(self) -> str:
        return "none" if self is DamageType.UNTYPED else self.name[0]


_TYPE_WORDS = {
    "B": "bludgeoning",
    "blunt": "bludgeoning",
    "P": "piercing",
    "piecing": "piercing",
    "S": "slashing",
    "none": "untyped",
}
SIZE = Choice(Size, SIZE_WORDS)
DAMAGE_TYPE = Choice(DamageType, _TYPE_WORDS)
SizeName = Annotated[Size, SIZE]
TypeName = Annotated[DamageType, DAMAGE_TYPE]


class Facing(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


class Chart(StrEnum):
    HUMANOID = "humanoid"
    ANIMAL = "animal"
    MONSTER = "monster"


class Rows(StrEnum):
    """The sections of a critical hit chart. The humanoid chart has arms in place of a tail."""

    LEGS = "legs"
    TAIL = "tail"
    ABDOMEN = "abdomen"
    TORSO = "torso"
    ARMS = "arms"
    HEAD = "head"


class Location(StrEnum):
    """What the location die can show. Leg and arm are on the humanoid chart only."""

    LEG = "leg"
    FORELEG = "foreleg"
    HIND_LEG = "hind leg"
    TAIL = "tail"
    ABDOMEN = "abdomen"
    TORSO = "torso"
    ARM = "arm"
    HEAD = "head"

    @property
    def rows(self) -> Rows:
        if self.endswith("leg"):
            return Rows.LEGS
        return Rows.ARMS if self is Location.ARM else Rows(self.value)


class Nature(StrEnum):
    """Whether a creature is alive. Undead and golems still use the charts of a body type."""

    LIVING = "living"
    UNDEAD = "undead"
    INCORPOREAL = "incorporeal"
    GOLEM = "golem"


class BodyFeature(StrEnum):
    """Something about a body that changes a critical hit."""

    TAILLESS = "tailless"
    TAILED = "tailed"
    PREHENSILE_TAIL = "prehensile tail"
    MOVES_BY_TAIL = "moves by tail"
    ARMS_ARE_WINGS = "arms are wings"
    LEFT_HANDED = "left-handed"
    EXTRA_LIMBS = "extra limbs"
    FIGHTING_LIMBS = "fighting limbs"
    NO_IDLE_LIMBS = "no idle limbs"
    TWO_LEGGED = "two-legged"
    MANY_LEGGED = "many-legged"
    WALKS_ON_ARMS = "walks on arms"
    JOINTLESS = "jointless"
    HEADLESS = "headless"
    EXPOSED_ROOTS = "exposed roots"
    ALL_ROUND_SENSES = "all-round senses"
    FANGS = "fangs"
    SWALLOWS = "swallows"
    NORMAL_ANIMAL = "normal animal"
    REGENERATES = "regenerates"
    BLEEDS_LESS = "bleeds less"
    UNCRUSHABLE = "uncrushable"
    IMMUNE_TO_SLASHING = "immune to slashing"
