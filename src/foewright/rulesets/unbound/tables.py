"""The fixed tables of Unbound Legends: attributes, sizes, roles and ways of moving."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, NamedTuple

from foewright.core.shapes import Choice, Integer, MapOf


class Attribute(StrEnum):
    STR = "str"
    END = "end"
    DEX = "dex"
    AGL = "agl"
    INT = "int"
    CUN = "cun"
    ACU = "acu"
    WIL = "wil"

    @property
    def label(self) -> str:
        return _ATTRIBUTE_NAMES[self]


_ATTRIBUTE_NAMES = {
    Attribute.STR: "Strength",
    Attribute.END: "Endurance",
    Attribute.DEX: "Dexterity",
    Attribute.AGL: "Agility",
    Attribute.INT: "Intelligence",
    Attribute.CUN: "Cunning",
    Attribute.ACU: "Acuity",
    Attribute.WIL: "Will",
}
ATTRIBUTE = Choice(
    Attribute,
    {each.label: each for each in Attribute}
    | {"agi": Attribute.AGL, "con": Attribute.END, "willpower": Attribute.WIL},
)
Attributes = Annotated[Mapping[Attribute, int], MapOf(ATTRIBUTE, Integer(-50, 50))]
#: The skill that a defense roll adds to each attribute. Mind is a house ruling.
DEFENSE_SKILLS = {
    **dict.fromkeys((Attribute.STR, Attribute.END), "Body"),
    **dict.fromkeys((Attribute.DEX, Attribute.AGL), "Mobility"),
    **dict.fromkeys((Attribute.INT, Attribute.CUN), "Mind"),
    **dict.fromkeys((Attribute.ACU, Attribute.WIL), "Spirit"),
}
#: An effect names a defense roll by its attribute.
SAVES = {each.label.lower(): each for each in Attribute}
#: What a trait can give advantage against. These are the names and tags of conditions.
HAZARDS = ("blinded", "deafened", "prone", "entrancement", "fear", "sleep", "stun", "poisoned")
#: No limit is published; -5 is the lowest attribute printed.
USUAL_ATTRIBUTES = range(-5, 6)


class SizeRow(NamedTuple):
    """A row of the size table. `steps` is the distance from Medium: -1 for Small, 1 for Large."""

    modifier: int
    die: int
    steps: int


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"

    @property
    def label(self) -> str:
        return self.value.capitalize()

    @property
    def modifier(self) -> int:
        return _SIZES[self].modifier

    @property
    def die(self) -> int:
        return _SIZES[self].die

    @property
    def steps(self) -> int:
        return _SIZES[self].steps

    @property
    def penalty(self) -> int:
        """The size penalty: -1 for Large, and a bonus of +1 for Small."""
        return -self.steps

    def grown(self, steps: int) -> "Size":
        sizes = list(Size)
        return sizes[min(max(sizes.index(self) + steps, 0), len(sizes) - 1)]


_SIZES = {
    Size.TINY: SizeRow(1, 4, -2),
    Size.SMALL: SizeRow(3, 6, -1),
    Size.MEDIUM: SizeRow(5, 8, 0),
    Size.LARGE: SizeRow(7, 10, 1),
    Size.HUGE: SizeRow(10, 12, 2),
    Size.GARGANTUAN: SizeRow(15, 20, 3),
}


class Role(StrEnum):
    """A humanoid's role, which sets its Vitality die."""

    CASTER = "caster"
    SPECIALIST = "specialist"
    PACT_CASTER = "pact caster"
    MARTIAL = "martial"
    BRUTE = "brute"


ROLE = Choice(
    Role,
    dict.fromkeys(("mage", "wizard", "dedicated caster"), Role.CASTER)
    | dict.fromkeys(("specialized", "assassin", "priest"), Role.SPECIALIST)
    | {"tank": Role.BRUTE},
)
ROLE_DIE = {
    Role.CASTER: 4,
    Role.SPECIALIST: 6,
    Role.PACT_CASTER: 6,
    Role.MARTIAL: 8,
    Role.BRUTE: 10,
}
CASTING_ROLES = (Role.CASTER, Role.PACT_CASTER)


class SpeedFormula(NamedTuple):
    """A speed: a base, and the attribute added to it."""

    label: str
    base: int
    attribute: Attribute | None


class Gait(StrEnum):
    """How a creature gets about on the ground."""

    GENERAL = "general"
    BEAST = "beast"
    CRAWLER = "crawler"
    FLIER = "flier"
    SWIMMER = "swimmer"
    NONE = "none"


GAIT = Choice(
    Gait,
    {
        "four legs": Gait.BEAST,
        "quadruped": Gait.BEAST,
        "slither": Gait.CRAWLER,
        "flyer": Gait.FLIER,
    },
)
GAITS = {
    Gait.GENERAL: SpeedFormula("General", 3, Attribute.AGL),
    Gait.BEAST: SpeedFormula("Beast or four-legged", 4, Attribute.AGL),
    Gait.CRAWLER: SpeedFormula("Crawls or slithers", 2, Attribute.AGL),
    Gait.FLIER: SpeedFormula("A flier on land", 2, None),
    Gait.SWIMMER: SpeedFormula("A swimmer on land", 2, None),
    Gait.NONE: SpeedFormula("No base movement", 0, None),
}


class Mode(StrEnum):
    """A way of moving besides the base movement."""

    FLY = "fly"
    GLIDE = "glide"
    SWIM = "swim"
    CLIMB = "climb"
    BURROW = "burrow"

    @property
    def speed(self) -> str:
        """The key of the speed that this mode gives. Gliding gives a fly speed."""
        return "fly" if self is Mode.GLIDE else self.value


MODES = {
    Mode.FLY: SpeedFormula("Flier", 5, Attribute.AGL),
    Mode.GLIDE: SpeedFormula("Glider", 3, Attribute.AGL),
    Mode.SWIM: SpeedFormula("Swimmer", 2, Attribute.END),
    Mode.CLIMB: SpeedFormula("Climber", 1, Attribute.STR),
    Mode.BURROW: SpeedFormula("Burrower", 1, Attribute.STR),
}
NATURAL_SWIMMER = SpeedFormula("Amphibian, or no base movement", 5, Attribute.END)
GAIT_NEEDS = {Gait.FLIER: Mode.FLY, Gait.SWIMMER: Mode.SWIM}
SPEEDS = ("fly", "swim", "climb", "burrow")

#: What Dodge and Block cost, and the die that Dodge adds.
DEFENSE_COST = 2
DEFENSE_DIE = 6
#: A house ruling: no cost is published for an ordinary attack.
ATTACK_COST = 4

#: An attack that is cheaper in a frenzy, one that needs a run, and one made from past 5 feet.
FRENZY_TAG, RUN_TAG, LONG_TAG = "frenzy", "after a run", "long reach"
#: The run that Charge and Pounce need, in feet.
RUN_FEET = 20
