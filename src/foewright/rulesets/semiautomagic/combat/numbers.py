"""A member given by its numbers, and the rulings that a fight rests on."""

from dataclasses import dataclass
from typing import Annotated

from foewright.core.combat.members import (
    MOST_ATTACKS,
    Attack,
    Damage,
    FightOptions,
    Modifier,
    Numbers,
)
from foewright.core.shapes import FieldInfo, Integer, Text
from foewright.rulesets.semiautomagic.recipe import DamageType, Material
from foewright.rulesets.semiautomagic.tables import LOCATIONS


@dataclass(frozen=True, kw_only=True)
class SemiautomagicNumbers(Numbers):
    needed = ("toughness", "attack", "damage")

    toughness: Annotated[Modifier | None, FieldInfo("Damage that reaches it is a Kill")] = None
    target: Annotated[Modifier, FieldInfo("The number to hit it")] = 4
    defence: Annotated[
        Modifier, FieldInfo("Its best of block, dodge and parry", aliases=("defense",))
    ] = 0
    attack: Attack = None
    damage: Damage = None
    type: DamageType = ""
    material: Material = ""
    magic: Annotated[bool, FieldInfo("It attacks with spells or a magic weapon")] = False
    location: Annotated[
        str, Text(suggestions=LOCATIONS), FieldInfo("Where it aims every blow", advanced=True)
    ] = ""
    artifact: Annotated[bool, FieldInfo("Its weapon is an artifact", advanced=True)] = False
    specific: Annotated[bool, FieldInfo("It meets Specific conditions", advanced=True)] = False
    unique: Annotated[bool, FieldInfo("It meets Unique conditions", advanced=True)] = False
    min_toughness: Annotated[
        Modifier | None, FieldInfo("If not 6 below its Toughness", advanced=True)
    ] = None
    dex: Annotated[
        Modifier,
        FieldInfo("Added to initiative", "Dexterity", aliases=("dexterity",), advanced=True),
    ] = 3


@dataclass(frozen=True, kw_only=True)
class SemiautomagicFightOptions(FightOptions):
    attacks: Annotated[
        int, Integer(1, MOST_ATTACKS), FieldInfo("Each creature's attacks a round")
    ] = 1
    defences: Annotated[
        int, Integer(0, 100), FieldInfo("Each creature's defence rolls a round")
    ] = 1
    wound_penalty: Annotated[
        int, Integer(0, 100), FieldInfo("What a wound takes off Toughness")
    ] = 1
