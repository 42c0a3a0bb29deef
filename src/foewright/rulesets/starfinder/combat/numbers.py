"""A member given by its numbers, and the switches of a fight."""

from dataclasses import dataclass
from typing import Annotated

from foewright.core.combat.actions import Actions
from foewright.core.combat.members import Attack, Damage, FightOptions, Modifier, Numbers, Points
from foewright.core.combat.shapes import OwnActions
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, advanced, record_of
from foewright.rulesets.starfinder.catalogues.conditions import ACTION
from foewright.rulesets.starfinder.catalogues.spells import SpellChoice
from foewright.rulesets.starfinder.combat.classes import BUILDS
from foewright.rulesets.starfinder.tables.terms import CR, DamageTypes, cr_number


@dataclass(frozen=True, kw_only=True)
class StarfinderNumbers(Numbers):
    needed = ("hp", "eac", "kac", "attack", "damage")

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
    actions: Annotated[Actions, OwnActions(ACTION)] = ()

    def missing(self) -> list[str]:
        return [] if self.class_ and self.level else super().missing()

    def title(self) -> str:
        return (self.class_ or "unnamed").title()

    def rating(self) -> float | None:
        return cr_number(self.cr) if self.cr else self.level


@dataclass(frozen=True, kw_only=True)
class StarfinderFightOptions(FightOptions):
    criticals: Annotated[bool, FieldInfo("A natural 20 rolls damage twice")] = True
    full_attacks: Annotated[
        bool, FieldInfo("Full attacks and multiattack are used if they pay")
    ] = True
    opportunity: Annotated[
        bool, FieldInfo("A shot or a spell within an enemy's reach provokes an attack")
    ] = True
    resolve: Annotated[bool, FieldInfo("A dying character spends Resolve Points")] = True
