"""A member given by its numbers or by class and level, and the switches of a fight."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated

from foewright.core.combat.actions import Actions
from foewright.core.combat.gear import CarriedWeapon
from foewright.core.combat.members import (
    WEAPONS_INFO,
    Attack,
    Attacks,
    ClassedNumbers,
    Damage,
    FightOptions,
    HitPoints,
    Modifier,
    Numbers,
    or_default,
    weapons_shape,
)
from foewright.core.combat.shapes import OwnActions
from foewright.core.dice import Dice
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, MapOf, Named, Number, advanced
from foewright.rulesets.oed.catalogues import ACTION, KIND, SPELLS
from foewright.rulesets.oed.recipe import CLASS, Specials
from foewright.rulesets.oed.tables import CLASSES, FOLK_DIE, SAVES

# House ruling: a typical character has +1 in its prime ability, and these armor classes (at
# level 1 and after) and this weapon die: chain then plate, with a shield; leather; nothing.
_TYPICAL = {"fighter": (4, 2, 8), "thief": (6, 6, 8), "wizard": (9, 9, 4)}


class OedWeapon(CarriedWeapon):
    attacks: Annotated[int | None, Integer(1, 100), advanced("Attacks a round with it")] = None
    plus: Annotated[int | None, Integer(0, 20), advanced("Its plus, for what it can hurt")] = None


class OedNumbers(ClassedNumbers):
    stats = ("level", "hp", "ac", "attack")
    bonuses = ("attack",)
    grows = ("hp", "attack")
    needed = ("ac", "hp", "attack", "damage")
    usual_party = ("fighter", "fighter", "thief", "wizard")
    first_level = 0

    class_: Annotated[
        str | None, CLASS, FieldInfo("With a level, it fills in what is left out")
    ] = None
    ac: Annotated[Modifier | None, FieldInfo("Descending armor class", label="AC")] = None
    hp: HitPoints = None
    attack: Attack = None
    damage: Damage = None
    attacks: Attacks = 1
    helmet: Annotated[
        bool | None, FieldInfo("Stops a critical hit 3 times in 6", advanced=True)
    ] = None
    sweep: Annotated[
        bool | None, FieldInfo("An attack a level on 1 HD foes, as a fighter", advanced=True)
    ] = None
    morale: Annotated[
        Modifier | None, FieldInfo("Added to morale checks, if not its level", advanced=True)
    ] = None
    fearless: Annotated[bool, FieldInfo("It never checks morale", advanced=True)] = False
    ehd: Annotated[
        float | None,
        Number(0, 1_000),
        FieldInfo("Equivalent Hit Dice, for XP", label="EHD", advanced=True),
    ] = None
    spells: Annotated[
        tuple[str, ...] | None,
        ListOf(Named(SPELLS), most=1_000),
        FieldInfo("The day's spells; a wizard has the usual ones if left out"),
    ] = None
    saves: Annotated[
        Mapping[str, int],
        MapOf(Choice(SAVES), Integer(-100, 100)),
        FieldInfo("Its bonus to the saves that differ from its level's"),
    ] = field(default_factory=dict)
    special: Annotated[Specials, FieldInfo("A monster's special abilities")] = ()
    kind: Annotated[str | None, KIND, FieldInfo("For a monster", advanced=True)] = None
    move: Annotated[int, Integer(0, 1_000), FieldInfo("In inches", advanced=True)] = 12
    plus: Annotated[
        int | None,
        Integer(0, 20),
        FieldInfo("Its weapon's plus, for what it can hurt; 1 for every 4 levels", advanced=True),
    ] = None
    weapons: Annotated[tuple[OedWeapon, ...], weapons_shape(OedWeapon), WEAPONS_INFO] = ()
    actions: Annotated[Actions, OwnActions(ACTION)] = ()

    def rating(self) -> int | None:
        """Its level, or else the number of its hit dice."""
        dice = self.hp.pools[0].count if self.hp and self.hp.pools else None
        return or_default(self.level, dice)

    def filled_in(self) -> "OedNumbers":
        """With a typical character's numbers for those that were left out."""
        if not Numbers.missing(self) or self.class_ is None or self.level is None:
            return self
        at_first, later, weapon = _TYPICAL[self.class_]
        strength = int(self.class_ == "fighter")
        return replace(
            self,
            ac=or_default(self.ac, later if self.level > 1 else at_first),
            hp=or_default(self.hp, _hit_dice(self.class_, self.level)),
            attack=or_default(self.attack, CLASSES[self.class_].attack(self.level) + strength),
            damage=or_default(self.damage, Dice.of(1, weapon, strength)),
            helmet=or_default(self.helmet, self.class_ == "fighter"),
        )


def _hit_dice(class_name: str, level: int) -> Dice:
    """Starting hit dice re-roll 1s and 2s, which makes a d8 the same as d6+2."""
    class_ = CLASSES[class_name]
    dice = min(level, class_.name_level)
    later = (level - dice) * class_.hp_after
    return Dice.of(dice, class_.hit_die - 2, 2 * dice + later) if dice else Dice.of(1, FOLK_DIE)


class OedFightOptions(FightOptions):
    # Each spell says how many it can catch.
    area_share: Annotated[
        int, Integer(0, 100), advanced("The most of one side that an area catches, in percent")
    ] = 100
    surprise: Annotated[bool, FieldInfo("Each side is surprised 2 times in 6")] = True
    criticals: Annotated[bool, FieldInfo("A natural 20 rolls damage twice, and a 1 misses")] = True
    morale: Annotated[bool, FieldInfo("The foes check morale")] = True
    sweep: Annotated[bool, FieldInfo("Fighters attack 1 HD foes once for each level")] = True
    death_saves: Annotated[bool, FieldInfo("A character at 0 hp saves against death")] = True
    avert_eyes: Annotated[
        bool, FieldInfo("After one save against a gaze, a creature looks away", advanced=True)
    ] = True
    simplified: Annotated[
        bool, FieldInfo("The plainer rules that EHD are measured by", advanced=True)
    ] = False
    daylight: Annotated[
        bool, FieldInfo("Those with light sensitivity attack at -4", advanced=True)
    ] = False
