"""The catalogues of abilities, drawbacks, Vulnerability effects and skills."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from foewright.core import limits
from foewright.core.combat.actions import Action
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.combat.shapes import action_shape
from foewright.core.content import Catalogue
from foewright.core.conversion.meanings import Means
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.errors import InputError
from foewright.core.shapes import (
    Choice,
    FieldInfo,
    Integer,
    ListOf,
    MapOf,
    Named,
    Number,
    Parameter,
    Text,
)
from foewright.core.words import slug
from foewright.rulesets.semiautomagic.tables import (
    DAMAGE_TYPES,
    LOCATIONS,
    MATERIALS,
    MODES,
    SAVES,
    SCORES,
    SPECIALS,
)

Ranks = Annotated[int, Integer(0, 1000)]
Change = Annotated[int, Integer(-100, 100)]
Steps = Annotated[int, Integer(0, 100)]
Factor = Annotated[float, Number(0, 100)]
#: The abilities and drawbacks that need code of their own, rather than just changing a number.
Rule = Literal[
    "invulnerable", "immune", "vulnerability", "possession", "dominate", "weapon", "poison"
]

CONDITIONS = Catalogue(
    "conditions",
    "condition",
    Condition,
    data_file(__file__, "conditions.yaml"),
    help="What a creature can be under in a fight",
)
ACTION = action_shape(CONDITIONS, Choice(SAVES), SPECIALS)

MAX_TIMES = 100
COST = Parameter(name="cost", kind="whole", low=0, high=1000, help="Ranks it costs")
REWARD = Parameter(name="reward", kind="whole", low=0, high=1000, help="Ranks it pays off")
TEXT = Parameter(name="text", kind="prose", help="What it does")
_TIMES = Parameter(
    name="times", kind="whole", low=1, high=MAX_TIMES, default="1", help="Times taken"
)
_WEAPON = Parameter(name="weapon", help="Which natural weapon; the first if left out")
_MODE = Parameter(name="mode", kind="choice", choices=MODES, help="The first mode if left out")
_SCORE_NAMES = (*SCORES, *(name.lower() for name in SCORES.values()))
_SCORE = Parameter(name="score", kind="choice", choices=_SCORE_NAMES, many=True, required=True)

_RULE_PARAMETERS: Mapping[Rule | None, tuple[Parameter, ...]] = {
    "invulnerable": (
        Parameter(name="except", many=True, help="magic, artifact, or a common word such as wood"),
        Parameter(name="damage type", choices=DAMAGE_TYPES, help="The type that harms it"),
        Parameter(name="material", choices=MATERIALS, help="The material that harms it"),
        Parameter(name="location", choices=LOCATIONS, help="Where it must be struck"),
        Parameter(name="specific", help="A rare requirement"),
        Parameter(name="magic", kind="flag", help="Spells and magic weapons harm it"),
        Parameter(name="unique", help="The one thing in the world that harms it; costs double"),
        Parameter(name="artifact", kind="flag", help="Artifact weapons harm it"),
    ),
    "immune": (Parameter(name="damage type", choices=DAMAGE_TYPES, many=True, required=True),),
    "vulnerability": (
        Parameter(name="source", choices=("holy", "sunlight", *MATERIALS), required=True),
        Parameter(name="effects", many=True, required=True, help="Such as pain or death"),
        Parameter(name="extremely common", kind="flag", help="It is everywhere: 2 more ranks"),
        Parameter(name="counters", help="The ability that Ability Countered stops"),
        Parameter(name="score", kind="choice", choices=_SCORE_NAMES, help="The score drained"),
        Parameter(name="disease", help="The disease that it catches"),
    ),
    "possession": (
        Parameter(
            name="bonus",
            kind="whole",
            low=1,
            high=limits.LEVEL,
            default="1",
            help="Its Possess bonus, at most its level",
        ),
    ),
    "dominate": (
        COST,
        Parameter(name="trigger", default="gaze", help="What sets it off"),
        Parameter(name="until", default="sunrise", help="When control ends"),
    ),
    "weapon": (
        Parameter(name="weapon", required=True, help="What it is called"),
        Parameter(name="type", choices=DAMAGE_TYPES, help="Its damage type"),
    ),
    "poison": (
        _WEAPON,
        Parameter(name="effect", kind="prose", help="What the poison does, in your words"),
        Parameter(name="condition", help="What it does in a fight; by default poisoned"),
        Parameter(name="rounds", kind="whole", low=1, high=1000, help="How long that lasts"),
    ),
}


class MonsterFeature(CatalogueEntry):
    """An ability or a drawback. Its changes to numbers apply once for each time it is taken.

    It gains the parameters that its effects need. For example, one that changes `speed` gains
    `mode`, and a repeatable one gains `times`.
    """

    means: Means = None
    repeatable: Annotated[bool, FieldInfo("It may be taken several times")] = False
    excludes: Annotated[tuple[str, ...], FieldInfo("What it cannot be taken with")] = ()
    rule: Annotated[Rule | None, FieldInfo("The built-in rule that it follows")] = None
    natural_armour: Annotated[Change, FieldInfo("Natural armour; no stacking with worn")] = 0
    toughness: Annotated[Change, FieldInfo("Added to Toughness")] = 0
    will: Annotated[Change, FieldInfo("Added to Will")] = 0
    target: Annotated[Change, FieldInfo("Added to Target")] = 0
    attack: Annotated[Change, FieldInfo("Added to attack rolls")] = 0
    score: Annotated[Change, FieldInfo("Added to the score that the recipe names")] = 0
    speed: Annotated[float, Number(-100, 100), FieldInfo("Squares added to one speed")] = 0
    damage_steps: Annotated[Steps, FieldInfo("Damage steps added to one natural weapon")] = 0
    reach_steps: Annotated[Steps, FieldInfo("Reach steps added to one natural weapon")] = 0
    regeneration: Annotated[Steps, FieldInfo("Wounds healed each round")] = 0
    carrying: Annotated[Factor, FieldInfo("Multiplies what it can carry")] = 1
    skills: Annotated[
        Mapping[str, int], MapOf(Text(), Integer(-100, 100)), FieldInfo("Added to skills")
    ] = field(default_factory=dict)
    actions: Annotated[tuple[Action, ...], ListOf(ACTION), FieldInfo("What it can do with it")] = ()
    protections: Annotated[tuple[Protection, ...], FieldInfo("Immunities and the like")] = ()
    not_for_fights: Annotated[bool, FieldInfo("A fight has nothing to play for it")] = False

    def __post_init__(self) -> None:
        for_weapon = self.damage_steps or self.reach_steps
        subjects = [each for each in (self.rule, self.score, self.speed, for_weapon) if each]
        if len(subjects) > 1:
            raise InputError("give only one of rule, score, speed, and damage or reach steps")
        if self.repeatable and (self.rule or self.carrying != 1):
            raise InputError.at("repeatable", "one with a rule or with carrying cannot repeat")
        needs = (
            (_SCORE, self.score),
            (_TIMES, self.repeatable),
            (_MODE, self.speed),
            (_WEAPON, for_weapon),
        )
        needed = (*_RULE_PARAMETERS.get(self.rule, ()), *(each for each, need in needs if need))
        taken = {slug(each.name) for each in needed}
        own = (each for each in self.parameters if slug(each.name) not in taken)
        object.__setattr__(self, "parameters", (*needed, *own))


class Ability(MonsterFeature):
    cost: Annotated[Ranks, FieldInfo("Ranks it costs each time")]


class Drawback(MonsterFeature):
    reward: Annotated[Ranks, FieldInfo("Ranks of abilities it pays off each time")]


class VulnerabilityEffect(CatalogueEntry):
    """What a Vulnerability does to a creature that is exposed to its source."""

    reward: Annotated[Ranks, FieldInfo("Ranks of abilities it pays off")] = 2
    kills: Annotated[bool, FieldInfo("Exposure kills")] = False
    stops_healing: Annotated[bool, FieldInfo("No wound heals during exposure")] = False
    counters: Annotated[bool, FieldInfo("It stops one ability, which the recipe names")] = False
    drains: Annotated[bool, FieldInfo("It damages a score, which the recipe may name")] = False
    infects: Annotated[bool, FieldInfo("It gives a disease, which the recipe may name")] = False
    on_hit: Annotated[str, FieldInfo("What a blow with the source does")] = ""
    staggers: Annotated[bool, FieldInfo("In a fight, such a blow Staggers it for a round")] = False
    condition: Annotated[str, Named(CONDITIONS), FieldInfo("What it is during exposure")] = ""
    not_for_fights: Annotated[bool, FieldInfo("It is too slow to change a fight")] = False
    excludes: Annotated[tuple[str, ...], FieldInfo("Effects that one source cannot also have")] = ()


class Skill(CatalogueEntry):
    """A skill. `house_ruling` means that the rules do not give its `ranks_per_bonus`."""

    ranks_per_bonus: Annotated[int, Integer(1, 10), FieldInfo("1 if ordinary, 2 if staggered")] = 1
    per_scale: Annotated[Change, FieldInfo("Added for each step of scale")] = 0


SKILLS = Catalogue(
    "skills",
    "skill",
    Skill,
    data_file(__file__, "skills.csv"),
    help="What the ranks that are left can buy",
    columns=("ranks_per_bonus",),
)
EFFECTS = Catalogue(
    "effects",
    "effect",
    VulnerabilityEffect,
    data_file(__file__, "effects.yaml"),
    help="What a Vulnerability does",
    columns=("reward",),
)
ABILITIES = Catalogue(
    "abilities",
    "ability",
    Ability,
    data_file(__file__, "abilities.yaml"),
    help="Monster abilities, bought with skill ranks",
    columns=("cost",),
)
DRAWBACKS = Catalogue(
    "drawbacks",
    "drawback",
    Drawback,
    data_file(__file__, "drawbacks.yaml"),
    help="Drawbacks, which pay off abilities",
    columns=("reward",),
)
