"""A member given by its numbers, and the switches of a fight."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from foewright.core.combat.actions import Actions
from foewright.core.combat.gear import CarriedWeapon
from foewright.core.combat.members import (
    MOST_ATTACKS,
    WEAPONS_INFO,
    ClassedNumbers,
    Damage,
    FightOptions,
    HitPoints,
    Modifier,
    Points,
    weapons_shape,
)
from foewright.core.combat.shapes import OwnActions
from foewright.core.errors import InputError
from foewright.core.shapes import Choice, FieldInfo, Integer, MapOf, Parsed, advanced
from foewright.core.words import quoted
from foewright.rulesets.adnd2e.catalogues import ACTION, SPELL_LIST
from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES
from foewright.rulesets.adnd2e.tables.classes import CLASS
from foewright.rulesets.adnd2e.tables.effects import ENERGY_TYPES, ENERGY_WORDS
from foewright.rulesets.adnd2e.tables.terms import DAMAGE_TYPE, SIZE, DamageType, Size


@dataclass(frozen=True)
class Rate:
    """Attacks in two rounds, so that a warrior's 3/2 is whole."""

    halves: int

    @staticmethod
    def parse(text: str) -> "Rate":
        attacks, _, rounds = text.replace(" ", "").partition("/")
        if attacks[:3].isdecimal() and len(attacks) <= 3 and rounds in ("", "1", "2"):
            halves = int(attacks) * (1 if rounds == "2" else 2)
            if 0 < halves <= 2 * MOST_ATTACKS:
                return Rate(halves)
        raise InputError(f"{quoted(text)} is not a rate of 1 to {MOST_ATTACKS} attacks, or 3/2")

    def __str__(self) -> str:
        return f"{self.halves}/2" if self.halves % 2 else str(self.halves // 2)


_ONE_A_ROUND = Rate(2)
_TYPE = Choice((*DamageType, *ENERGY_TYPES), DAMAGE_TYPE.aliases | ENERGY_WORDS)


class Adnd2eWeapon(CarriedWeapon):
    type: Annotated[str | None, _TYPE, FieldInfo("Its type, or an energy")] = None
    attacks: Annotated[
        Rate | None, Parsed(Rate.parse, ("1", "3/2", "2")), FieldInfo("Attacks a round with it")
    ] = None
    plus: Annotated[int | None, Integer(0, 100), advanced("Its magic, for what it can hurt")] = None
    silver: Annotated[bool | None, advanced("It is silver")] = None


class Adnd2eNumbers(ClassedNumbers):
    stats = ("level", "hp", "ac", "thac0", "save_death")
    grows = ("hp", "thac0", "save_death")
    needed = ("ac", "hp", "thac0", "damage")
    usual_party = ("fighter", "cleric", "mage", "thief")

    class_: Annotated[
        str | None, CLASS, FieldInfo("With a level, it fills in what is left out")
    ] = None
    ac: Annotated[Modifier | None, FieldInfo("Armor Class", label="AC")] = None
    hp: HitPoints = None
    thac0: Annotated[Modifier | None, FieldInfo("To hit Armor Class 0", label="THAC0")] = None
    attack: Annotated[Modifier, FieldInfo("A bonus to hit that THAC0 leaves out")] = 0
    damage: Damage = None
    type: Annotated[str, _TYPE, FieldInfo("Its weapon's type, or an energy")] = DamageType.SLASHING
    attacks: Annotated[
        Rate, Parsed(Rate.parse, ("1", "3/2", "2")), FieldInfo("Its attacks a round")
    ] = _ONE_A_ROUND
    plus: Annotated[int, Integer(0, 100), FieldInfo("Its weapon's magic, for what it can hurt")] = 0
    silver: Annotated[bool, FieldInfo("Its weapon is silver", advanced=True)] = False
    size: Annotated[Size, SIZE, FieldInfo("Its own size", advanced=True)] = Size.MEDIUM
    weapon_size: Annotated[
        Size | None, SIZE, FieldInfo("For a critical's severity, if not its own", advanced=True)
    ] = None
    morale: Annotated[int, Integer(0, 100), FieldInfo("Its morale rating", advanced=True)] = 12
    save_death: Annotated[
        Modifier | None, FieldInfo("Its save against death, if not a warrior's", advanced=True)
    ] = None
    saves: Annotated[
        Mapping[str, int],
        MapOf(Choice(SAVES), Integer(-100, 100)),
        FieldInfo("The saving throws that differ from its class's"),
    ] = field(default_factory=dict)
    xp: Annotated[Points | None, FieldInfo("Its worth as a foe", label="XP", advanced=True)] = None
    spells: Annotated[
        tuple[str, ...] | None, SPELL_LIST, FieldInfo("Each one that it has ready", advanced=True)
    ] = None
    weapons: Annotated[tuple[Adnd2eWeapon, ...], weapons_shape(Adnd2eWeapon), WEAPONS_INFO] = ()
    actions: Annotated[Actions, OwnActions(ACTION)] = ()


class Adnd2eFightOptions(FightOptions):
    criticals: Annotated[bool, FieldInfo("Critical hits multiply the damage dice")] = True
    injuries: Annotated[bool, FieldInfo("Critical hits injure, as their charts say")] = True
    massive_damage: Annotated[
        bool, FieldInfo("50 damage at once kills, unless a save is made", advanced=True)
    ] = True
    casting_times: Annotated[
        bool, FieldInfo("Casting times and weapon speeds add to initiative", advanced=True)
    ] = False
    morale: Annotated[bool, FieldInfo("The foes check morale")] = True
    roll_hp: Annotated[
        bool, FieldInfo("Monsters roll their Hit Dice, and are not all average", label="Roll HP")
    ] = True
