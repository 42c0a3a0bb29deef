"""A member given by its numbers, and the inputs that the game's published pages leave open."""

from dataclasses import field
from typing import Annotated, Literal

from foewright.core.combat.actions import Actions
from foewright.core.combat.gear import CarriedWeapon
from foewright.core.combat.members import (
    WEAPONS_INFO,
    Attack,
    ClasslessNumbers,
    Damage,
    FightOptions,
    Modifier,
    Points,
    weapons_shape,
)
from foewright.core.combat.shapes import OwnActions
from foewright.core.shapes import FieldInfo, Integer, Number
from foewright.rulesets.unbound.catalogues import ACTION
from foewright.rulesets.unbound.combat.budget import EquipmentQuality
from foewright.rulesets.unbound.tables import (
    ATTACK_COST,
    DEFENSE_COST,
    DEFENSE_DIE,
    Attributes,
    Size,
)

Cost = Annotated[int, Integer(1, 100)]


class UnboundWeapon(CarriedWeapon):
    damage_type: Annotated[str | None, FieldInfo("Such as fire")] = None
    cost: Annotated[Cost | None, FieldInfo("Action Points an attack")] = None


class UnboundNumbers(ClasslessNumbers):
    stats = (
        "level",
        "health",
        "vitality",
        "passive_armor",
        "armored_defense",
        "dodge",
        "block",
        "action_points",
        "attack",
    )
    bonuses = ("dodge", "block", "attack", "agl")
    grows = ("health", "dodge", "block", "action_points", "attack")
    needed = ("health", "passive_armor", "action_points", "attack", "damage")
    with_creature = (*ClasslessNumbers.with_creature, "equipment")

    health: Annotated[int | None, Integer(1, 1_000_000), FieldInfo("It is down at 0")] = None
    vitality: Annotated[Points, FieldInfo("Lost before Health")] = 0
    passive_armor: Annotated[Modifier | None, FieldInfo("The number to hit it")] = None
    armored_defense: Annotated[Points, FieldInfo("Taken off all damage")] = 0
    dodge: Annotated[Modifier | None, FieldInfo("Added to its Dodge die")] = None
    block: Annotated[Modifier | None, FieldInfo("Added to its Block die")] = None
    action_points: Annotated[int | None, Integer(1, 1_000), FieldInfo("A turn's worth")] = None
    attack: Attack = None
    damage: Damage = None
    damage_type: Annotated[str, FieldInfo("Such as fire", advanced=True)] = ""
    cost: Annotated[Cost | None, FieldInfo("Action Points an attack", advanced=True)] = None
    agl: Annotated[
        Modifier, FieldInfo("Added to initiative", "Agility", aliases=("agility",), advanced=True)
    ] = 0
    size: Annotated[Size, FieldInfo("For the budget", advanced=True)] = Size.MEDIUM
    equipment: Annotated[
        EquipmentQuality, FieldInfo("For the budget: against its kind's", advanced=True)
    ] = EquipmentQuality.USUAL
    saves: Annotated[
        Attributes, FieldInfo("Added to its defense rolls, by attribute", advanced=True)
    ] = field(default_factory=dict)
    weapons: Annotated[tuple[UnboundWeapon, ...], weapons_shape(UnboundWeapon), WEAPONS_INFO] = ()
    actions: Annotated[Actions, OwnActions(ACTION)] = ()


class UnboundFightOptions(FightOptions):
    attack_cost: Annotated[Cost, FieldInfo("Action Points for an attack of no stated cost")] = (
        ATTACK_COST
    )
    defense_cost: Annotated[Cost, FieldInfo("Action Points for a Dodge or Block")] = DEFENSE_COST
    reserve: Annotated[
        int,
        Integer(0, 100),
        FieldInfo("The most that is kept for defense, in percent of Action Points"),
    ] = 50
    defense_die: Annotated[
        int, Integer(1, 100), FieldInfo("The sides of the Dodge and Block die", advanced=True)
    ] = DEFENSE_DIE
    least_damage: Annotated[
        int, Integer(0, 100), FieldInfo("What a hit deals however good the armor", advanced=True)
    ] = 0
    vitality_first: Annotated[
        bool, FieldInfo("Vitality takes damage before Health; if not, it takes none", advanced=True)
    ] = True
    feet_a_move: Annotated[
        int, Integer(0, 100), FieldInfo("Feet in a turn for each point of Movement", advanced=True)
    ] = 10
    rule: Annotated[
        Literal["size and numbers", "level gap"],
        FieldInfo("Which of the two encounter rules gives the verdict", group="Budget"),
    ] = "size and numbers"
    gear: Annotated[
        float, Number(0, 2), FieldInfo("Levels for a well equipped party: 0.5 to 2", group="Budget")
    ] = 0
    teamwork: Annotated[
        int, Integer(-1, 1), FieldInfo("A level for or against its coordination", group="Budget")
    ] = 0
    extra_per_ten: Annotated[
        bool, FieldInfo("One more level of foes for each 10 of the party", group="Budget")
    ] = True
