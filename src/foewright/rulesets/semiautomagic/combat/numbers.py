"""A member given by its numbers, and the rulings that a fight rests on."""

from dataclasses import replace
from typing import Annotated

from foewright.core.combat.actions import Actions
from foewright.core.combat.gear import CarriedWeapon
from foewright.core.combat.members import (
    MOST_ATTACKS,
    WEAPONS_INFO,
    Attack,
    ClasslessNumbers,
    Damage,
    FightOptions,
    Modifier,
    or_default,
    weapons_shape,
)
from foewright.core.combat.shapes import OwnActions
from foewright.core.dice import Dice
from foewright.core.shapes import FieldInfo, Integer, Text
from foewright.rulesets.semiautomagic.catalogues import ACTION
from foewright.rulesets.semiautomagic.recipe import DamageType, Material
from foewright.rulesets.semiautomagic.tables import LOCATIONS


class SemiautomagicWeapon(CarriedWeapon):
    type: Annotated[str | None, FieldInfo("Its damage type")] = None
    material: Annotated[str | None, FieldInfo("What it is made of")] = None
    magic: Annotated[bool | None, FieldInfo("It is a spell or a magic weapon")] = None


class SemiautomagicNumbers(ClasslessNumbers):
    stats = ("level", "toughness", "target", "defence", "will", "attack")
    bonuses = ("defence", "attack")
    grows = ("defence", "will", "attack")
    needed = ("toughness", "attack", "damage")

    toughness: Annotated[Modifier | None, FieldInfo("Damage that reaches it is a Kill")] = None
    target: Annotated[Modifier, FieldInfo("The number to hit it")] = 4
    defence: Annotated[
        Modifier | None, FieldInfo("Its best of block, dodge and parry", aliases=("defense",))
    ] = None
    will: Annotated[Modifier | None, FieldInfo("What Possession and Dominate must reach")] = None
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
    weapons: Annotated[
        tuple[SemiautomagicWeapon, ...], weapons_shape(SemiautomagicWeapon), WEAPONS_INFO
    ] = ()
    actions: Annotated[Actions, OwnActions(ACTION)] = ()

    @property
    def usual_will(self) -> int:
        """House ruling: average Spirit, and one rank of Discipline for each level."""
        return 9 + (self.level or 0) // 2

    def filled_in(self) -> "SemiautomagicNumbers":
        """House ruling: a typical character has average scores, +2 armour and a d8 weapon.

        Each level gives it two ranks of Weapon Skill, and each second level a point of damage.
        """
        if self.level is None or not self.missing():
            return self
        return replace(
            self,
            toughness=or_default(self.toughness, 11),
            defence=or_default(self.defence, self.level),
            attack=or_default(self.attack, self.level),
            damage=or_default(self.damage, Dice.of(1, 8, self.level // 2)),
        )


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
    exposed: Annotated[
        tuple[str, ...] | None,
        FieldInfo("Sources of Vulnerability that are present; by default the Extremely Common"),
    ] = None
