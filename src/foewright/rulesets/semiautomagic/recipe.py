"""A GM's choices for a Semiautomagic monster."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, ClassVar

from foewright.core import limits
from foewright.core.combat.actions import Actions
from foewright.core.combat.shapes import OwnActions
from foewright.core.dice import Dice
from foewright.core.frozen import Frozen
from foewright.core.recipe import Recipe
from foewright.core.shapes import (
    Choice,
    FieldInfo,
    Integer,
    ListOf,
    MapOf,
    Named,
    Number,
    Pick,
    PickOf,
    Text,
    record_of,
)
from foewright.rulesets.semiautomagic import tables
from foewright.rulesets.semiautomagic.catalogues import (
    ABILITIES,
    ACTION,
    COST,
    DRAWBACKS,
    REWARD,
    SKILLS,
    TEXT,
)

DamageType = Annotated[str, Text(suggestions=tables.DAMAGE_TYPES), FieldInfo("Its damage type")]
Material = Annotated[str, Text(suggestions=tables.MATERIALS), FieldInfo("What it is made of")]


class NaturalWeapon(Frozen):
    """A natural weapon. Its damage and reach come from Damage Increase and Reach Increase."""

    shorthand: ClassVar[str] = "name"

    name: Annotated[str, FieldInfo("What it is called")]
    type: DamageType = ""
    material: Material = ""
    magic: Annotated[bool, FieldInfo("It counts as a magic weapon")] = False


class WieldedWeapon(NaturalWeapon):
    damage: Annotated[Dice, FieldInfo("Its dice, before scale")]
    reach: Annotated[str, Choice(tables.REACHES), FieldInfo("How far it reaches")] = "Standard"


MAX_SKILL_RANKS = 100_000
_MOST_WEAPONS = 100
_SCORE = Choice(tables.SCORES, {name: short for short, name in tables.SCORES.items()})

Level = Annotated[int, Integer(1, limits.LEVEL)]
Scale = Annotated[
    int,
    Integer(tables.SMALLEST_SCALE, tables.LARGEST_SCALE),
    FieldInfo("-1 is a cat, 0 a human, 1 a horse, 2 a giant", group="Body", aliases=("size",)),
]
Scores = Annotated[
    Mapping[str, int],
    MapOf(_SCORE, Integer(0, 30)),
    FieldInfo(
        "Base scores, before boosts and drains; 3 if left out",
        group="Body",
        aliases=("attributes",),
    ),
]
Speeds = Annotated[
    Mapping[str, float],
    MapOf(Choice(tables.MODES), Number(0, 100)),
    FieldInfo(
        "Base speeds in its own squares; walk 2 if left out", group="Body", aliases=("speed",)
    ),
]
Attacks = Annotated[
    tuple[NaturalWeapon, ...],
    ListOf(record_of(NaturalWeapon), most=_MOST_WEAPONS),
    FieldInfo(
        "Natural weapons: the first is free, each other costs 1 rank",
        group="Body",
        aliases=("weapons",),
    ),
]
Abilities = Annotated[
    tuple[Pick, ...],
    ListOf(PickOf(ABILITIES, own=(COST, TEXT))),
    FieldInfo("Bought with skill ranks", group="Ranks"),
]
Drawbacks = Annotated[
    tuple[Pick, ...],
    ListOf(PickOf(DRAWBACKS, own=(REWARD, TEXT))),
    FieldInfo("These pay off abilities, and nothing else", group="Ranks"),
]
Skills = Annotated[
    Mapping[str, int],
    MapOf(Named(SKILLS, open=True), Integer(0, MAX_SKILL_RANKS)),
    FieldInfo("Ranks in each skill, from those that abilities leave", group="Ranks"),
]


class OriginalLevel(Frozen):
    """The level that a rescaled monster was written for, and what it had at that level."""

    level: Annotated[Level, FieldInfo("The level before any rescaling")]
    skills: Skills = field(default_factory=dict)
    possession: Annotated[
        Mapping[str, int],
        MapOf(Text(), Integer(1, limits.LEVEL)),
        FieldInfo("Its Possess bonus, by the name of the ability"),
    ] = field(default_factory=dict)


class SemiautomagicRecipe(Recipe):
    level: Annotated[
        Level, FieldInfo("Each gives ranks equal to its base scores", required=True)
    ] = 1
    scale: Scale = 0
    scores: Scores = field(default_factory=dict)
    speeds: Speeds = field(default_factory=dict)
    attacks: Attacks = ()
    abilities: Abilities = ()
    drawbacks: Drawbacks = ()
    skills: Skills = field(default_factory=dict)
    cr_increase: Annotated[
        bool,
        FieldInfo("Take +1 CR in place of each level's worth of abilities", "CR increase", "Ranks"),
    ] = True
    armour: Annotated[
        int, Integer(-10, 100), FieldInfo("Bonus of worn armour", group="Gear", aliases=("armor",))
    ] = 0
    wielded: Annotated[
        tuple[WieldedWeapon, ...],
        ListOf(record_of(WieldedWeapon), most=_MOST_WEAPONS),
        FieldInfo("Melee weapons that it carries, which cost no ranks", group="Gear"),
    ] = ()
    origin: Annotated[
        OriginalLevel | None,
        FieldInfo(
            "Written by rescaling, so that going back is exact", group="Notes", advanced=True
        ),
    ] = None
    actions: Annotated[Actions, OwnActions(ACTION)] = ()

    @property
    def base_scores(self) -> dict[str, int]:
        return {score: self.scores.get(score, tables.AVERAGE_SCORE) for score in tables.SCORES}

    @property
    def base_speeds(self) -> Mapping[str, float]:
        return self.speeds or tables.DEFAULT_SPEEDS

    @property
    def natural_weapons(self) -> tuple[NaturalWeapon, ...]:
        return self.attacks or (NaturalWeapon(name="strike"),)
