"""Attack bonuses, and each weapon's damage and reach."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step, total
from foewright.core.words import normalize, quoted, slug
from foewright.rulesets.semiautomagic.creature import Strike
from foewright.rulesets.semiautomagic.creature.protection import AttackProperties
from foewright.rulesets.semiautomagic.creature.purchases import Purchase, steps_for, with_rule
from foewright.rulesets.semiautomagic.recipe import (
    NaturalWeapon,
    SemiautomagicRecipe,
    WieldedWeapon,
)
from foewright.rulesets.semiautomagic.tables import (
    BASE_DEFENSE_DC,
    PER_SCALE,
    damage_dice,
    reach_name,
)


def enter_weapons(
    ledger: Ledger,
    recipe: SemiautomagicRecipe,
    purchases: tuple[Purchase, ...],
    scale: int,
    skill: int,
) -> Iterator[Strike]:
    """Enter each weapon's attack and damage, wielded weapons first.

    `skill` is the monster's Weapon Skill bonus.
    """
    attack = ledger.whole(
        "attack",
        "Attack",
        Step("Weapon Skill", skill, "Attacking"),
        Step(f"Scale {scale}", -scale, "Scale"),
        *steps_for(purchases, "attack"),
        bonus=True,
    )
    dc = ledger.whole(
        "defence_dc",
        "DC to defend",
        Step("Base", BASE_DEFENSE_DC, "Attacking"),
        Step("Attack, leaving scale out", attack + scale, "Attacking"),
    )
    upgrades = defaultdict[str, list[Purchase]](list)
    for each in purchases:
        upgrades[normalize(each.subject)].append(each)
    natural = _natural_weapons(recipe, purchases)
    seen: set[str] = set()
    for weapon in (*recipe.wielded, *natural):
        name, stem, own = weapon.name, slug(weapon.name), upgrades[normalize(weapon.name)]
        if stem in seen:
            raise InputError.at("attacks", f"two weapons are called {quoted(name)}; rename one")
        seen.add(stem)
        if isinstance(weapon, WieldedWeapon):
            dice, reach = weapon.damage, weapon.reach
            flat = Step("The weapon's own", dice.bonus)
        else:
            dice, flat = _natural_damage(own, is_first=weapon is natural[0])
            reach = reach_name(int(total(steps_for(own, "reach_steps"))))
        bonus = ledger.whole(f"{stem}_attack", f"{name} attack", Step("Attack", attack), bonus=True)
        flat_steps = [flat] if flat.value else []
        damage = ledger.whole(
            f"{stem}_damage",
            f"{name} damage bonus",
            Step(f"Scale {scale}", PER_SCALE * scale, "Attacking"),
            *flat_steps,
            Step("Strength adds nothing", 0, "Attacking", house_ruling=True),
            bonus=True,
        )
        poison = next((p.arguments["effect"] or "" for p in with_rule(own, "poison")), None)
        blow = AttackProperties(weapon.type, weapon.material, magic=weapon.magic)
        dealt = Dice(dice.pools, damage)
        yield Strike(name, stem, bonus, dc + bonus - attack, dealt, reach, blow, poison)


def _natural_weapons(
    recipe: SemiautomagicRecipe, purchases: tuple[Purchase, ...]
) -> list[NaturalWeapon]:
    """The weapons under `attacks`, then any that only an Additional Natural Weapon names."""
    bought = {normalize(each.subject): each for each in with_rule(purchases, "weapon")}
    weapons = []
    for weapon in recipe.natural_weapons:
        purchase = bought.pop(normalize(weapon.name), None)
        bought_type = purchase.arguments.get("type") if purchase else None
        weapons.append(
            replace(weapon, type=bought_type) if bought_type and not weapon.type else weapon
        )
    return weapons + [
        NaturalWeapon(name=each.subject, type=each.arguments["type"] or "")
        for each in bought.values()
    ]


def _natural_damage(upgrades: list[Purchase], is_first: bool) -> tuple[Dice, Step]:
    """The first weapon starts at d4 and the others at d6."""
    steps = int(total(steps_for(upgrades, "damage_steps"))) + (0 if is_first else 1)
    dice = damage_dice(steps)
    return dice, Step("Damage Increase past d12", dice.bonus, "Damage Increase")
