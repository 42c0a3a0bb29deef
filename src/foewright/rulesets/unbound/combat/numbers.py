"""A member given by its numbers, and the inputs that the game's published pages leave open."""

from dataclasses import dataclass
from typing import Annotated, Literal

from foewright.core.combat.members import Attack, Damage, Modifier, Numbers, Options, Points
from foewright.core.shapes import About, Number, Whole
from foewright.rulesets.unbound.combat.budget import Equipment
from foewright.rulesets.unbound.tables import ATTACK_COST, DEFENSE_COST, DEFENSE_DIE, Size

Cost = Annotated[int, Whole(1, 100)]


@dataclass(frozen=True, kw_only=True)
class UnboundNumbers(Numbers):
    needed = ("health", "passive_armor", "action_points", "attack", "damage")
    beside = (*Numbers.beside, "equipment")

    health: Annotated[int | None, Whole(1, 1_000_000), About("It is down at 0")] = None
    vitality: Annotated[Points, About("Lost before Health")] = 0
    passive_armor: Annotated[Modifier | None, About("The number to hit it")] = None
    armored_defense: Annotated[Points, About("Taken off all damage")] = 0
    dodge: Annotated[Modifier | None, About("Added to its Dodge die")] = None
    block: Annotated[Modifier | None, About("Added to its Block die")] = None
    action_points: Annotated[int | None, Whole(1, 1_000), About("A turn's worth")] = None
    attack: Attack = None
    damage: Damage = None
    cost: Annotated[Cost | None, About("Action Points an attack", advanced=True)] = None
    agl: Annotated[
        Modifier, About("Added to initiative", "Agility", aliases=("agility",), advanced=True)
    ] = 0
    size: Annotated[Size, About("For the budget", advanced=True)] = Size.MEDIUM
    equipment: Annotated[Equipment, About("For the budget: against its kind's", advanced=True)] = (
        Equipment.USUAL
    )


@dataclass(frozen=True, kw_only=True)
class UnboundOptions(Options):
    attack_cost: Annotated[Cost, About("Action Points for an attack of no stated cost")] = (
        ATTACK_COST
    )
    defense_cost: Annotated[Cost, About("Action Points for a Dodge or Block")] = DEFENSE_COST
    reserve: Annotated[
        int, Whole(0, 100), About("The most that is kept for defense, in percent of Action Points")
    ] = 50
    defense_die: Annotated[
        int, Whole(1, 100), About("The sides of the Dodge and Block die", advanced=True)
    ] = DEFENSE_DIE
    least_damage: Annotated[
        int, Whole(0, 100), About("What a hit deals however good the armor", advanced=True)
    ] = 0
    vitality_first: Annotated[
        bool, About("Vitality takes damage before Health; if not, it takes none", advanced=True)
    ] = True
    rule: Annotated[
        Literal["size and numbers", "level gap"],
        About("Which of the two encounter rules gives the verdict", group="Budget"),
    ] = "size and numbers"
    gear: Annotated[
        float, Number(0, 2), About("Levels for a well equipped party: 0.5 to 2", group="Budget")
    ] = 0
    teamwork: Annotated[
        int, Whole(-1, 1), About("A level for or against its coordination", group="Budget")
    ] = 0
    extra_per_ten: Annotated[
        bool, About("One more level of foes for each 10 of the party", group="Budget")
    ] = True
