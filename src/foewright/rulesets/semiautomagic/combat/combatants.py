"""Members and monsters as the combat rules see them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from foewright.core.combat.members import given, or_default
from foewright.core.combat.protocol import Combatant, CombatWeapon, Routine, Track
from foewright.core.words import signed
from foewright.rulesets.semiautomagic.combat.numbers import (
    SemiautomagicFightOptions,
    SemiautomagicNumbers,
)
from foewright.rulesets.semiautomagic.combat.rules import Fighter
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.creature.protection import AttackProperties
from foewright.rulesets.semiautomagic.creature.purchases import Purchase
from foewright.rulesets.semiautomagic.tables import BASE_DEFENSE_DC, MINIMUM_BELOW

_MODELLED_RULES = ("invulnerable", "immune", "weapon")
_MODELLED_EFFECTS = (
    "natural_armour",
    "toughness",
    "target",
    "attack",
    "score",
    "damage_steps",
    "regeneration",
)


@dataclass(frozen=True, kw_only=True)
class SemiautomagicWeapon(CombatWeapon):
    defence_dc: int
    brings: AttackProperties


@dataclass(frozen=True, kw_only=True)
class SemiautomagicCombatant(Combatant[Fighter, SemiautomagicWeapon]):
    """Only a built `monster` can be Invulnerable or Immune."""

    monster: SemiautomagicCreature | None = None


def from_numbers(
    n: SemiautomagicNumbers, options: SemiautomagicFightOptions
) -> SemiautomagicCombatant:
    weapon = SemiautomagicWeapon(
        name=" ".join(filter(None, ("magic" * n.magic, n.material, n.type, "attack"))),
        bonus=given(n.attack),
        damage=given(n.damage),
        defence_dc=BASE_DEFENSE_DC + given(n.attack),
        brings=AttackProperties(
            n.type, n.material, n.location, n.specific, n.magic, n.unique, n.artifact
        ),
    )
    called = (f"the penalty for aiming at the {n.location}",) if n.location else ()
    return replace(_combatant(n, [weapon], options), unmodelled=called)


def from_monster(
    monster: SemiautomagicCreature, options: SemiautomagicFightOptions
) -> SemiautomagicCombatant:
    numbers = SemiautomagicNumbers(
        level=monster["level"],
        toughness=monster["toughness"],
        min_toughness=monster["min_toughness"],
        target=monster["target"],
        defence=monster["defence"],
        dex=monster["dex"],
    )
    weapons = [
        SemiautomagicWeapon(
            name=w.name, bonus=w.bonus, damage=w.damage, defence_dc=w.defence_dc, brings=w.blow
        )
        for w in monster.weapons
    ]
    return replace(
        _combatant(numbers, weapons, options, monster.regeneration),
        monster=monster,
        unmodelled=tuple(each.label for each in monster.purchases if not _is_modelled(each)),
    )


def _combatant(
    numbers: SemiautomagicNumbers,
    weapons: Sequence[SemiautomagicWeapon],
    options: SemiautomagicFightOptions,
    regeneration: int = 0,
) -> SemiautomagicCombatant:
    toughness = given(numbers.toughness)
    body = Fighter(
        toughness=toughness,
        min_toughness=or_default(numbers.min_toughness, toughness - MINIMUM_BELOW),
        target=numbers.target,
        defence=numbers.defence,
        max_defences=options.defences,
        regeneration=regeneration,
        wound_penalty=options.wound_penalty,
    )
    facts = [
        f"Toughness {toughness}/{body.min_toughness}",
        f"Target {body.target}, defence {signed(body.defence)}",
        *(f"{each.name} {signed(each.bonus)} ({each.damage})" for each in weapons),
    ]
    return SemiautomagicCombatant(
        body=body,
        routines=tuple(Routine(each.name, (each,) * options.attacks) for each in weapons),
        summary=", ".join(facts),
        tracks=(Track("Wounds", "wounds", None),),
        rank=numbers.level or 0,
        initiative=numbers.dex,
    )


def _is_modelled(purchase: Purchase) -> bool:
    feature = purchase.feature
    if feature.rule:
        return feature.rule in _MODELLED_RULES
    return any(getattr(feature, name) for name in _MODELLED_EFFECTS)
