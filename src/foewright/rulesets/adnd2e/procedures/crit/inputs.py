"""The inputs of `crit`. A value given here replaces the attacker's or the target's own."""

from typing import Annotated

from foewright.core.dice import Dice
from foewright.core.frozen import Frozen
from foewright.core.procedure import CreatureOf
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, Named
from foewright.rulesets.adnd2e.catalogues import BODIES
from foewright.rulesets.adnd2e.combat.criticals.blow import AttackHeight, Style
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation.damage import DAMAGE
from foewright.rulesets.adnd2e.tables.terms import (
    DAMAGE_TYPE,
    BodyFeature,
    DamageType,
    Facing,
    Nature,
    SizeName,
)

_MONSTER = CreatureOf("adnd2e")
#: A bite is listed as both, and rolls on the slashing chart.
_TYPE = Choice(DamageType, DAMAGE_TYPE.aliases | {"P/S": "slashing", "S/P": "slashing"})
_ROLLS = ListOf(Integer(1, 100), most=20)


def _attacker(help: str, label: str = "", *aliases: str) -> FieldInfo:
    return FieldInfo(help, label, "Attacker", aliases)


def _target(help: str, label: str = "", *aliases: str) -> FieldInfo:
    return FieldInfo(help, label, "Target", aliases)


def _attack(help: str, advanced: bool = False) -> FieldInfo:
    return FieldInfo(help, group="The attack", advanced=advanced)


def _die(help: str, *aliases: str) -> FieldInfo:
    return FieldInfo(help, group="Your own dice", aliases=aliases, advanced=True)


class CritInput(Frozen):
    attacker: Annotated[Adnd2eCreature | None, _MONSTER, _attacker("The monster that attacks")] = (
        None
    )
    attack: Annotated[
        str,
        _attacker("One of its attacks, or any form or weapon, such as long sword", "", "weapon"),
    ] = ""
    attack_size: Annotated[
        SizeName | None,
        _attacker("The size of the weapon, M if unknown", "", "size", "weapon_size"),
    ] = None
    type: Annotated[
        DamageType | None,
        _TYPE,
        _attacker("Its damage type, slashing if unknown", "", "damage_type"),
    ] = None
    attacker_size: Annotated[
        SizeName | None, _attacker("Two sizes from the target's makes the hit low or high")
    ] = None
    thac0: Annotated[int | None, Integer(-30, 30), _attacker("Its THAC0", "THAC0")] = None
    damage: Annotated[Dice | None, DAMAGE, _attacker("The damage of an ordinary hit")] = None

    target: Annotated[Adnd2eCreature | None, _MONSTER, _target("The monster that is attacked")] = (
        None
    )
    target_size: Annotated[SizeName | None, _target("Its size, M if unknown")] = None
    target_body: Annotated[
        str | None,
        Named(BODIES),
        _target("Its body type, humanoid if unknown", "", "body", "target_type"),
    ] = None
    nature: Annotated[Nature | None, _target("If undead or a golem")] = None
    features: Annotated[tuple[BodyFeature, ...], _target("What sets its body apart")] = ()
    ac: Annotated[int | None, Integer(-30, 20), _target("Its Armor Class", "AC", "target_ac")] = (
        None
    )
    target_save: Annotated[int | None, Integer(1, 21), _target("Its save vs. death")] = None
    target_level: Annotated[int | None, Integer(0, 100), _target("Saves as such a warrior")] = None
    armored: Annotated[bool | None, _target("It wears armor where it is hit")] = None
    helm: Annotated[bool | None, _target("It wears a helm")] = None
    shield: Annotated[bool | None, _target("It has a shield")] = None

    facing: Annotated[Facing, _attack("The side attacked: flank +1, rear +2")] = Facing.FRONT
    bonus: Annotated[int, Integer(-30, 30), _attack("Anything else added to the attack roll")] = 0
    height: Annotated[AttackHeight | None, _attack("From below or above, whatever the sizes")] = (
        None
    )
    called: Annotated[str, _attack("The part that a called shot aims at")] = ""
    called_penalty: Annotated[int, Integer(0, 20), _attack("6 or 8 for a tiny part", True)] = 4
    part: Annotated[str, _attack("The part whose Armor Class counts, if not the first", True)] = ""
    charge: Annotated[bool, _attack("A charge or a dive, which doubles the dice already")] = False
    ignores_armor: Annotated[bool, _attack("As overbearing or a close crossbow shot does")] = False
    style: Annotated[Style | None, _attack("An attack that uses no chart", True)] = None
    immunity_by_attacker: Annotated[
        bool, _attack("A dragon's immunity goes by the attacker's size, not the weapon's", True)
    ] = False
    equals_use_monster_chart: Annotated[
        bool, _attack("An attacker as large as a dragon always uses the monster chart", True)
    ] = False
    critical: Annotated[bool, _attack("The hit is critical: skip the attack roll")] = False
    odds: Annotated[bool, _attack("Give the exact chance of each outcome, and roll nothing")] = (
        False
    )

    attack_roll: Annotated[int | None, Integer(1, 20), _die("The natural d20", "d20", "roll")] = (
        None
    )
    location_roll: Annotated[
        tuple[int, ...], _ROLLS, _die("The location, from 1 to 10; then any rerolls", "location")
    ] = ()
    limb_roll: Annotated[int | None, Integer(1, 6), _die("The d6 between two limbs")] = None
    severity_roll: Annotated[int | None, Integer(1, 16), _die("The severity", "severity")] = None
    save_roll: Annotated[int | None, Integer(1, 20), _die("The target's d20 vs. death")] = None
    duration_roll: Annotated[tuple[int, ...], _ROLLS, _die("Each duration, in order")] = ()
    damage_roll: Annotated[int | None, Integer(0, 100_000), _die("All the damage")] = None
