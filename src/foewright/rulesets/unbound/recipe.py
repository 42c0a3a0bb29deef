"""The GM's choices for an Unbound Legends creature."""

import re
from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Any, ClassVar

from foewright.core import limits
from foewright.core.combat.actions import Action
from foewright.core.dice import Dice
from foewright.core.errors import InputError, Path
from foewright.core.frozen import Frozen
from foewright.core.recipe import Prose, Recipe
from foewright.core.shapes import (
    FieldInfo,
    Integer,
    ListOf,
    MapOf,
    Named,
    Record,
    Text,
    Validation,
    record_of,
)
from foewright.rulesets.unbound.catalogues import (
    RANKS,
    TYPES,
    VARIANTS,
    WEAPONS,
    Effects,
    TraitPick,
)
from foewright.rulesets.unbound.tables import (
    ATTRIBUTE,
    GAIT,
    ROLE,
    Attribute,
    Attributes,
    Gait,
    Mode,
    Role,
    Size,
)

_NAME_AND_DICE = re.compile(r"(.{1,200}?) ([0-9]*d[0-9][-+0-9d]*)", re.IGNORECASE)


class _RankName(Named):
    def load(self, raw: Any, validation: Validation, path: Path) -> str:
        try:
            return super().load(raw, validation, path)
        except InputError as error:
            raise InputError(f"{error} (any other is written as {{rank: 2, bonus: 4}})") from None


class Training(Frozen):
    """How good a creature is at a skill: a named rank, or the numbers of one."""

    shorthand: ClassVar[str] = "name"
    name: Annotated[str, _RankName(RANKS), FieldInfo("The rank, by name")] = ""
    rank: Annotated[int | None, Integer(0, 100), FieldInfo("The rank as a number")] = None
    bonus: Annotated[
        int | None, Integer(0, 100), FieldInfo("Its bonus; by default twice the rank")
    ] = None


TRAINED = Training(name="Trained")
UNTRAINED = Training(name="Untrained")


class EntryRecipe(Frozen):
    """What attacks, actions and reactions all have. Each may call for a defense roll."""

    name: Annotated[str, FieldInfo("What it is called")]
    cost: Annotated[int | None, Integer(0, 100), FieldInfo("Its Action Points")] = None
    text: Annotated[
        Prose, FieldInfo("Its wording, if not made from its effects", aliases=("effect",))
    ] = ""
    defense: Annotated[
        str, FieldInfo("The defense roll that resists it, such as Body (Endurance)")
    ] = ""
    target_attribute: Annotated[
        Attribute | None, ATTRIBUTE, FieldInfo("The attribute in the target number of that roll")
    ] = None
    effects: Annotated[Effects, FieldInfo("What it does in a fight; for an attack, on a hit")] = ()


class ActionRecipe(Action, EntryRecipe):
    """An action or a reaction, with the keys that actions have in every game."""

    name: Annotated[str, FieldInfo("What it is called", required=True)] = ""
    effects: Annotated[Effects, FieldInfo("What it does in a fight, in order")] = ()

    def __post_init__(self) -> None:
        if self.timing == "repeatable":  # as any action is that Action Points pay for
            object.__setattr__(self, "timing", "standard")
        super().__post_init__()


class AttackRecipe(EntryRecipe):
    """An attack. Keys that are left out come from the weapon of the same name, if there is one."""

    weapon: Annotated[str | None, Named(WEAPONS), FieldInfo("The weapon, if named otherwise")] = (
        None
    )
    damage: Annotated[
        Dice | None, FieldInfo("Dice before Strength; 0 for no damage", aliases=("dice",))
    ] = None
    type: Annotated[
        str,
        Text(suggestions=("bludgeoning", "piercing", "slashing")),
        FieldInfo("The kind of damage"),
    ] = ""
    attribute: Annotated[
        Attribute | None,
        ATTRIBUTE,
        FieldInfo("What it hits with; by default Dexterity", aliases=("with",)),
    ] = None
    skill: Annotated[str, FieldInfo("The skill it uses; by default Combat, Trained")] = ""
    reach: Annotated[int | None, Integer(0, 1000), FieldInfo("Reach in feet; by default 5")] = None
    range: Annotated[int | None, Integer(1, 10_000), FieldInfo("Range in feet, if ranged")] = None


class _AttackOf(Record):
    """The shape of an attack, which also accepts the short form `bite 1d6`."""

    comma_separated = True

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, str) and (found := _NAME_AND_DICE.fullmatch(raw.strip())):
            raw = {"name": found[1], "damage": found[2]}
        return super().load(raw, validation, path)


_ATTACK = _AttackOf(AttackRecipe, record_of(AttackRecipe).fields, "name")

Level = Annotated[int, Integer(0, limits.LEVEL)]
TypeName = Annotated[str, Named(TYPES, open=True)]
Variants = Annotated[tuple[str, ...], ListOf(Named(VARIANTS), most=20)]
Skills = Annotated[Mapping[str, Training], MapOf(Text(), record_of(Training), bare="Trained")]
Attacks = Annotated[tuple[AttackRecipe, ...], ListOf(_ATTACK, most=100)]
Actions = Annotated[tuple[ActionRecipe, ...], ListOf(record_of(ActionRecipe), most=100)]
Armor = Annotated[int, Integer(0, 100)]
HealthBoost = Annotated[int, Integer(0, 3)]


class UnboundRecipe(Recipe):
    """An Unbound Legends recipe. Its size and attributes are those before any variant."""

    misplaced: ClassVar[Mapping[str, str]] = {
        **{each: f"write 'attributes: {{{each}: 2}}'" for each in Attribute},
        **{each: f"write 'modes: [{each}]'" for each in Mode},
        **dict.fromkeys(("hp", "health"), "the rules give it; write 'adjust: {health: +5}'"),
        "speed": "choose its 'gait', or write 'adjust: {movement: +1}'",
    }

    level: Annotated[
        Level, FieldInfo("A match for one character of that level", group="Creature", required=True)
    ] = 1
    size: Annotated[Size, FieldInfo("Sets Health, Vitality and more", group="Creature")] = (
        Size.MEDIUM
    )
    type: Annotated[TypeName, FieldInfo("Humanoid, Beast, or any other", group="Creature")] = (
        "Monster"
    )
    role: Annotated[
        Role | None,
        ROLE,
        FieldInfo("A humanoid's Vitality die; by default martial", group="Creature"),
    ] = None
    caster: Annotated[
        bool | None,
        FieldInfo(
            "Cunning replaces Dexterity in Action Points; by default as its role", group="Creature"
        ),
    ] = None
    variants: Annotated[
        Variants, FieldInfo("Templates laid over it", group="Creature", aliases=("variant",))
    ] = ()
    attributes: Annotated[
        Attributes, FieldInfo("Before variants; those left out are 0", group="Attributes")
    ] = field(default_factory=dict)
    skills: Annotated[
        Skills,
        FieldInfo("Its armor skill and Combat are Trained unless listed", group="Attributes"),
    ] = field(default_factory=dict)
    armor: Annotated[Armor, FieldInfo("The armor it wears, before traits", group="Defenses")] = 0
    shield: Annotated[Armor, FieldInfo("Its Shield value, for Block", group="Defenses")] = 0
    health_boost: Annotated[
        HealthBoost,
        FieldInfo("Health gained at levels 1, 5, 9...", group="Defenses", aliases=("hb",)),
    ] = 0
    resistances: Annotated[
        tuple[str, ...],
        FieldInfo("Damage it resists", group="Defenses", aliases=("damage resistances",)),
    ] = ()
    immunities: Annotated[
        tuple[str, ...],
        FieldInfo("Statuses it ignores", group="Defenses", aliases=("status immunities",)),
    ] = ()
    health_pool: Annotated[
        int, Integer(0, 10_000), FieldInfo("Printed as given", group="Defenses", advanced=True)
    ] = 0
    vitality_in_health: Annotated[
        bool,
        FieldInfo(
            "Count Vitality as Health, as the bestiary does", group="Defenses", advanced=True
        ),
    ] = False
    gait: Annotated[
        Gait | None,
        GAIT,
        FieldInfo(
            "Its base movement; by default as its type", group="Movement", aliases=("ground",)
        ),
    ] = None
    modes: Annotated[
        tuple[Mode, ...],
        FieldInfo("Its other ways of moving", group="Movement", aliases=("movement", "speeds")),
    ] = ()
    size_affects_speeds: Annotated[
        bool,
        FieldInfo(
            "Add the size penalty to other speeds, which the bestiary omits",
            group="Movement",
            advanced=True,
        ),
    ] = True
    senses: Annotated[tuple[str, ...], FieldInfo("Such as blindsight 30 ft.", group="Traits")] = ()
    traits: Annotated[
        tuple[TraitPick, ...],
        FieldInfo(
            "Its traits; one of your own needs a text", group="Traits", aliases=("abilities",)
        ),
    ] = ()
    attacks: Annotated[
        Attacks, FieldInfo("Weapons and natural attacks", group="Actions", aliases=("weapons",))
    ] = ()
    actions: Annotated[Actions, FieldInfo("Other things it does on its turn", group="Actions")] = ()
    reactions: Annotated[Actions, FieldInfo("Besides Dodge and Block", group="Actions")] = ()
    target_attribute: Annotated[
        Attribute | None,
        ATTRIBUTE,
        FieldInfo(
            "In its target number; by default Strength, or a caster's Cunning",
            group="Actions",
            advanced=True,
        ),
    ] = None
    ap_dice: Annotated[
        int | None,
        Integer(1, 100),
        FieldInfo(
            "Action Point dice; by default from the advancement table",
            group="Actions",
            advanced=True,
        ),
    ] = None
