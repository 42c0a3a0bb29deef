"""The facts about an attack that decide its critical hit."""

from enum import StrEnum

from foewright.core.dice import Dice
from foewright.core.frozen import Frozen
from foewright.rulesets.adnd2e.combat import hits
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, Anatomy, Strike
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, DamageType, Facing, Nature, Size


class AttackHeight(StrEnum):
    NORMAL = "normal"
    LOW = "low"
    HIGH = "high"


class Style(StrEnum):
    """Attacks whose critical hit has one fixed result, and no chart."""

    PUMMEL = "pummel"
    WRESTLE = "wrestle"
    SWALLOW = "swallow"


class BlowProfile(Frozen):
    """An attack as the critical hit rules see it.

    `size` is the weapon's size, which sets the severity dice. `attacker_size` decides whether the
    hit lands low or high. `called` is the part that a called shot aims at. `multiplier` is the
    damage multiplier of an ordinary hit: 2 in a charge. The last two fields switch on optional
    rules for dragons.
    """

    size: Size
    type: DamageType
    other_type: DamageType | None = None
    attacker_size: Size | None = None
    facing: Facing = Facing.FRONT
    height: AttackHeight | None = None
    called: str = ""
    style: Style | None = None
    multiplier: int = 1
    immunity_by_attacker: bool = False
    equals_use_monster_chart: bool = False

    def type_against(self, target: Anatomy) -> DamageType:
        immune = (
            self.type is DamageType.SLASHING and BodyFeature.IMMUNE_TO_SLASHING in target.features
        )
        return self.other_type if immune and self.other_type else self.type

    def severity_dice(self, target: Anatomy) -> Dice:
        return Dice.of(*hits.severity_dice(self.size.step, target.size.step))

    def height_against(self, target: Anatomy) -> AttackHeight:
        if self.height or self.attacker_size is None:
            return self.height or AttackHeight.NORMAL
        taller_by = self.attacker_size.step - target.size.step
        if taller_by >= 2:
            return AttackHeight.HIGH
        return AttackHeight.LOW if taller_by <= -2 else AttackHeight.NORMAL

    def why_no_chart(self, target: Anatomy) -> str:
        """The reason why this critical hit only does extra damage; empty if it can injure."""
        body = target.body
        measured = (self.immunity_by_attacker and self.attacker_size) or self.size
        if target.nature is Nature.INCORPOREAL:
            return "an incorporeal creature has no body to injure"
        if body.chart(self.facing) is None:
            return f"the {body.name} type has no parts to injure"
        if body.shrugs_off and target.size.step - measured.step >= body.shrugs_off:
            what = "attacker" if self.immunity_by_attacker else "attack"
            return (
                f"a size {measured} {what} is too small to injure a size {target.size} {body.name}"
            )
        if self.type is DamageType.UNTYPED and not self.style:
            return "the attack has no weapon type"
        if self.type_against(target) is DamageType.SLASHING and (
            BodyFeature.IMMUNE_TO_SLASHING in target.features
        ):
            return "the target is immune to slashing, and may take no damage at all"
        return ""


def swallows(attacker: Adnd2eCreature, strike: Strike) -> bool:
    least = attacker.anatomy.body.swallows_from
    large = least is not None and attacker.size.step >= least.step
    return strike.form == "bite" and (large or BodyFeature.SWALLOWS in attacker.anatomy.features)


def blow_of(attacker: Adnd2eCreature, strike: Strike, target: Anatomy) -> BlowProfile:
    """One of a monster's attacks, made from the front."""
    swallowed = swallows(attacker, strike) and target.size.step < attacker.size.step
    return BlowProfile(
        size=strike.size,
        type=strike.type,
        other_type=strike.other_type,
        attacker_size=attacker.size,
        style=Style.SWALLOW if swallowed else None,
    )
