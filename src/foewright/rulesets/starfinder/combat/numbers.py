"""A member given by its numbers, and the switches of a fight."""

from dataclasses import replace
from typing import Annotated, Literal, Self

from foewright.core.combat.actions import Actions
from foewright.core.combat.gear import CarriedWeapon
from foewright.core.combat.members import (
    WEAPONS_INFO,
    Attack,
    ClassedNumbers,
    Damage,
    FightOptions,
    Modifier,
    Points,
    weapons_shape,
)
from foewright.core.combat.shapes import OwnActions
from foewright.core.shapes import (
    Choice,
    FieldInfo,
    Integer,
    ListOf,
    Named,
    Text,
    advanced,
    record_of,
)
from foewright.rulesets.starfinder.catalogues.conditions import ACTION
from foewright.rulesets.starfinder.catalogues.equipment import WEAPONS, Category
from foewright.rulesets.starfinder.catalogues.spells import SpellChoice
from foewright.rulesets.starfinder.combat.classes import BUILDS
from foewright.rulesets.starfinder.tables.terms import CR, DamageTypes, cr_number

WEAPON_PROPERTIES = ("automatic", "blast", "line", "nonlethal", "operative", "reach", "unwieldy")


class StarfinderWeapon(CarriedWeapon):
    """What is left out comes from the catalogue's weapon of that name, if there is one."""

    name: Annotated[str, Named(WEAPONS, open=True), FieldInfo("A weapon, or your own")]
    range: Annotated[Points | None, FieldInfo("Its range increment, or a reach of 5 or 10")] = None
    type: Annotated[DamageTypes, FieldInfo("Its damage type")] = ()
    critical: Annotated[str, advanced("As in burn 1d4")] = ""
    category: Annotated[Category | None, advanced("For class features that need one")] = None
    properties: Annotated[
        tuple[str, ...], ListOf(Choice(WEAPON_PROPERTIES)), advanced("Those that fights play")
    ] = ()
    against: Annotated[Literal["EAC", "KAC"] | None, advanced("If not by its damage type")] = None
    radius: Annotated[Points, advanced("In feet, if it explodes")] = 0
    dc: Annotated[int | None, Integer(1, 100), advanced("Of its blast or critical", "DC")] = None
    count: Annotated[Points, advanced("How many it carries, if it is a grenade")] = 1


class StarfinderNumbers(ClassedNumbers):
    stats = ("level", "hp", "stamina", "rp", "eac", "kac", "fort", "ref", "will", "init")
    bonuses = ("fort", "ref", "will", "init", "attack")
    grows = ("hp", "stamina", "rp", "fort", "ref", "will", "attack", "spell_attack")
    needed = ("hp", "eac", "kac", "attack", "damage")
    usual_party = ("soldier", "operative", "mystic", "envoy")

    class_: Annotated[
        str | None, Choice(BUILDS), FieldInfo("With a level, it fills in what is left out")
    ] = None
    cr: Annotated[str | None, CR, FieldInfo("A foe's Challenge Rating", label="CR")] = None
    hp: Annotated[int | None, Integer(1, 1_000_000), FieldInfo("Hit Points", label="HP")] = None
    stamina: Annotated[Points | None, FieldInfo("Stamina Points", aliases=("sp",))] = None
    eac: Annotated[Modifier | None, FieldInfo("Energy Armor Class", label="EAC")] = None
    kac: Annotated[Modifier | None, FieldInfo("Kinetic Armor Class", label="KAC")] = None
    ref: Annotated[Modifier | None, FieldInfo("Its Reflex save", aliases=("reflex",))] = None
    init: Annotated[Modifier | None, FieldInfo("Its initiative", aliases=("initiative",))] = None
    attack: Attack = None
    damage: Damage = None
    type: Annotated[DamageTypes, FieldInfo("Its damage type; kinetic if left out")] = ()
    unwieldy: Annotated[bool, FieldInfo("Its weapon allows no full attack", advanced=True)] = False
    bypasses: Annotated[
        tuple[str, ...], FieldInfo("What its weapon counts as: magic, silver, good", advanced=True)
    ] = ()
    dr: Annotated[
        Points, FieldInfo("Damage reduction that nothing bypasses", "DR", advanced=True)
    ] = 0
    fort: Annotated[Modifier | None, FieldInfo("Its Fortitude save", aliases=("fortitude",))] = None
    will: Annotated[Modifier | None, FieldInfo("Its Will save")] = None
    rp: Annotated[
        Points | None,
        FieldInfo("Resolve Points, spent when it is dying", "RP", aliases=("resolve",)),
    ] = None
    range: Annotated[
        Points | None,
        FieldInfo("Its weapon's range increment, or a reach of 5 or 10; any distance if left out"),
    ] = None
    speed: Annotated[Points | None, advanced("In feet; 30 if left out")] = None
    flies: Annotated[bool, advanced("That speed is a fly speed")] = False
    sr: Annotated[Points, advanced("Spell resistance", "SR")] = 0
    traits: Annotated[
        tuple[str, ...], advanced("Its type, size and the like, if not a living Medium humanoid")
    ] = ()
    spells: Annotated[
        tuple[SpellChoice, ...],
        ListOf(record_of(SpellChoice), most=200),
        FieldInfo("The spells it knows, cast with a character's slots"),
    ] = ()
    features: Annotated[
        tuple[str, ...] | None,
        ListOf(Text(), most=200),
        FieldInfo("Its specialty and the options it chose, in place of the typical ones"),
    ] = None
    class_level: Annotated[
        int | None, Integer(1, 100), advanced("Its levels in its class, if it has others too")
    ] = None
    caster_level: Annotated[
        int | None, Integer(1, 100), advanced("If it differs from its level")
    ] = None
    spell_dc: Annotated[
        int | None,
        Integer(0, 100),
        advanced("10 + its casting modifier; each spell adds its own level", "Spell DC"),
    ] = None
    spell_attack: Annotated[
        Modifier | None, advanced("Its bonus to hit with a spell, if not its 'attack'")
    ] = None
    slots: Annotated[
        tuple[int, ...],
        ListOf(Integer(0, 100), most=9),
        advanced("Its spells a day from 1st level up, if not its class's"),
    ] = ()
    weapons: Annotated[
        tuple[StarfinderWeapon, ...], weapons_shape(StarfinderWeapon), WEAPONS_INFO
    ] = ()
    actions: Annotated[Actions, OwnActions(ACTION)] = ()

    def one_level_up(self) -> Self:
        """The level is taken in its class, whose table then gives its slots."""
        is_caster = bool(self.class_ and BUILDS[self.class_].spells)
        return replace(
            super().one_level_up(),
            class_level=self.class_level and self.class_level + 1,
            caster_level=self.caster_level and self.caster_level + int(is_caster),
            slots=() if is_caster and not self.class_level else self.slots,
        )

    def rating(self) -> float | None:
        return cr_number(self.cr) if self.cr else self.level


class StarfinderFightOptions(FightOptions):
    criticals: Annotated[bool, FieldInfo("A natural 20 rolls damage twice")] = True
    full_attacks: Annotated[
        bool, FieldInfo("Full attacks and multiattack are used if they pay")
    ] = True
    opportunity: Annotated[
        bool, FieldInfo("A shot or a spell within an enemy's reach provokes an attack")
    ] = True
    resolve: Annotated[bool, FieldInfo("A dying character spends Resolve Points")] = True
