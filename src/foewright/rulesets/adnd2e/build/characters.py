"""What a class, ability scores, armor and weapons make of a creature's numbers."""

from collections.abc import Iterator
from dataclasses import replace
from math import floor

from foewright.core.content import Content
from foewright.core.creature import Finding, warning
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step, at_least
from foewright.core.words import format_number, slug
from foewright.rulesets.adnd2e.catalogues import FORMS, WEAPONS, Weapon
from foewright.rulesets.adnd2e.creature import Strike
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice
from foewright.rulesets.adnd2e.recipe import MOST_ROUTINES, Adnd2eRecipe
from foewright.rulesets.adnd2e.recipe.parts import WeaponRecipe
from foewright.rulesets.adnd2e.tables import scores
from foewright.rulesets.adnd2e.tables.classes import (
    ARMOR,
    CLASSES,
    GROUP_DICE,
    attacks_in_two_rounds,
    class_saves,
    class_thac0,
)
from foewright.rulesets.adnd2e.tables.effects import SAVE_NAMES
from foewright.rulesets.adnd2e.tables.terms import DamageType, Size

_ORDINARY = 10
_PALADIN_SAVES = 2
#: A ranger in this armor or less has no penalty for two weapons.
_LIGHT_ARMOR = ARMOR["studded leather"]


def group_of(recipe: Adnd2eRecipe) -> str:
    return CLASSES[recipe.class_].group if recipe.class_ else ""


def with_class_dice(recipe: Adnd2eRecipe, hit_dice: HitDice) -> HitDice:
    """The Hit Dice of a level, which roll the class's own die."""
    if not hit_dice.in_dice or hit_dice.bonus:
        raise InputError.at("hit_dice", "with a class, give a level, such as 5")
    sides, last, later = GROUP_DICE[group_of(recipe)]
    dice = min(hit_dice.count, last)
    bonus = dice * _constitution(recipe) + (hit_dice.count - dice) * later
    return replace(hit_dice, points=Dice.of(dice, sides, bonus))


def _constitution(recipe: Adnd2eRecipe) -> int:
    return scores.hit_points_a_die(recipe.constitution or _ORDINARY, group_of(recipe) == "warrior")


def hit_points(recipe: Adnd2eRecipe, level: int) -> list[Step]:
    sides, last, later = GROUP_DICE[group_of(recipe)]
    dice, rule = min(level, last), "Classes"
    each = (sides + 1) / 2 if recipe.hp_per_die is None else recipe.hp_per_die
    steps = [Step(f"{dice}d{sides} at {format_number(each)}", floor(dice * each + 0.1), rule)]
    if bonus := _constitution(recipe):
        steps.append(Step(f"Constitution {recipe.constitution}", dice * bonus, rule))
    if level > dice:
        steps.append(Step(f"{later} a level past level {last}", (level - dice) * later, rule))
    return list(at_least(1, *steps, rule=rule))


def thac0(recipe: Adnd2eRecipe, level: int) -> list[Step]:
    group = group_of(recipe)
    return [Step(f"{group.capitalize()} of level {level}", class_thac0(group, level), "Classes")]


def saving_throw(recipe: Adnd2eRecipe, level: int, against: str) -> list[Step]:
    group = group_of(recipe)
    number = class_saves(group, level)[SAVE_NAMES.index(against)]
    steps = [Step(f"{group.capitalize()} of level {level}", number, "Saving throws")]
    if recipe.class_ == "paladin":
        steps.append(Step("Paladin", -_PALADIN_SAVES, "Classes"))
    return steps


def armor_of(recipe: Adnd2eRecipe) -> tuple[str, bool]:
    """Its armor, and whether it has a shield. Given no armor or AC, it has its class's usual."""
    if recipe.armor or not recipe.class_ or not recipe.ac.is_default:
        return recipe.armor or "", bool(recipe.shield)
    usual = CLASSES[recipe.class_]
    has_hand = usual.shield and not recipe.weapons
    armor = usual.armors[1] if recipe.hit_dice.count > 2 else usual.armors[0]
    return armor, has_hand if recipe.shield is None else recipe.shield


def armor_steps(recipe: Adnd2eRecipe) -> list[Step]:
    """Empty if the recipe's `ac` is what counts."""
    armor, shield = armor_of(recipe)
    if not armor or not recipe.ac.is_default:
        return []
    label = "No armor" if armor == "none" else armor.capitalize()
    steps = [Step(label, ARMOR[armor], "Armor", house_ruling=not recipe.armor)]
    if shield:
        steps.append(Step("Shield", -1, "Armor"))
    return steps + [step for step in dexterity_steps(recipe) if step.value]


def dexterity_steps(recipe: Adnd2eRecipe) -> list[Step]:
    """Empty for a monster, whose speed stands in for a score."""
    if not (recipe.class_ or recipe.dexterity):
        return []
    score = recipe.dexterity or _ORDINARY
    return [Step(f"Dexterity {score}", scores.dexterity_bonuses(score)[1], "Ability scores")]


def weapons_of(recipe: Adnd2eRecipe) -> tuple[WeaponRecipe, ...]:
    """With no weapons and no attacks given, a character has its class's usual weapons."""
    if recipe.weapons or recipe.attacks or not recipe.class_:
        return recipe.weapons
    usual = CLASSES[recipe.class_]
    second = [WeaponRecipe(name=usual.off_hand, off_hand=True)] if usual.off_hand else []
    return (*(WeaponRecipe(name=name) for name in usual.weapons), *second)


def weapon_keys(recipe: Adnd2eRecipe) -> list[str]:
    keys = [slug(f"off hand {w.name}" if w.off_hand else w.name) for w in weapons_of(recipe)]
    return [f"{key}_no_{n}" if key in keys[: n - 1] else key for n, key in enumerate(keys, 1)]


def add_weapons(ledger: Ledger, recipe: Adnd2eRecipe, content: Content) -> Iterator[Strike]:
    """Each weapon is a routine, but for one in the off hand, which joins the first for melee."""
    carried = [(each, content[WEAPONS][each.name]) for each in weapons_of(recipe)]
    melee = [n for n, (each, weapon) in enumerate(carried) if not (weapon.rate or each.off_hand)]
    main = melee[0] if melee and any(each.off_hand for each, _ in carried) else None
    for place, ((each, weapon), key) in enumerate(zip(carried, weapon_keys(recipe), strict=True)):
        is_paired = main is not None and (each.off_hand or place == main)
        to_hit, to_damage = _bonuses(recipe, each, weapon, is_paired)
        bonus = ledger.whole(f"{key}_attack", f"Attack bonus ({each.name})", *to_hit, bonus=True)
        plus = ledger.whole(f"{key}_damage", f"Damage bonus ({each.name})", *to_damage, bonus=True)
        halves, form = _rate(recipe, each, weapon), content[FORMS][weapon.form]
        yield Strike(
            name=weapon.name,
            key=key,
            form=form.name,
            count=max(1, halves // 2),
            damage=Dice(weapon.damage.pools, plus),
            bonus=bonus,
            size=form.size or Size.MEDIUM,
            type=form.type,
            other_type=form.other_type,
            routine=MOST_ROUTINES + 1 + (main if main is not None and is_paired else place),
            note="",
            halves=halves,
            weapon=weapon,
            plus=each.plus,
            silver=each.silver,
            off_hand=each.off_hand,
        )


def _bonuses(
    recipe: Adnd2eRecipe, carried: WeaponRecipe, weapon: Weapon, is_paired: bool
) -> tuple[list[Step], list[Step]]:
    reaction = scores.dexterity_bonuses(recipe.dexterity or _ORDINARY)[0]
    terms = [(f"Magic +{carried.plus}", carried.plus, carried.plus)]
    if weapon.rate:
        terms.append((f"Dexterity {recipe.dexterity}", reaction, 0))
    else:
        exceptional = recipe.exceptional_strength if group_of(recipe) == "warrior" else None
        bonuses = scores.strength_bonuses(recipe.strength or _ORDINARY, exceptional)
        terms.append((f"Strength {recipe.strength}", *bonuses))
    if recipe.specialty == weapon.name and not weapon.rate:
        terms.append(("Specialist", 1, 2))
    is_light = ARMOR.get(armor_of(recipe)[0], 10) >= _LIGHT_ARMOR
    if is_paired and not (recipe.class_ == "ranger" and is_light):
        terms.append(("Two weapons", min(0, reaction - (4 if carried.off_hand else 2)), 0))
    return (
        [Step("The weapon's own", 0), *(Step(label, hit) for label, hit, _ in terms if hit)],
        [
            Step(f"The weapon's own: {weapon.damage}", weapon.damage.bonus, "Weapons"),
            *(Step(label, damage) for label, _, damage in terms if damage),
        ],
    )


def _rate(recipe: Adnd2eRecipe, carried: WeaponRecipe, weapon: Weapon) -> int:
    """Its attacks in two rounds."""
    if carried.off_hand:
        return 2
    is_specialist = recipe.specialty == weapon.name
    if not weapon.rate:
        return attacks_in_two_rounds(group_of(recipe), recipe.hit_dice.count) + is_specialist
    if is_specialist and weapon.specialist_rates:
        band = attacks_in_two_rounds("warrior", recipe.hit_dice.count) - 2
        return weapon.specialist_rates[min(band, len(weapon.specialist_rates) - 1)]
    return weapon.rate


def check(recipe: Adnd2eRecipe, strikes: tuple[Strike, ...]) -> Iterator[Finding]:
    if not recipe.class_:
        return
    name, usual = recipe.class_, CLASSES[recipe.class_]
    if recipe.specialty and name != "fighter":
        yield warning("only a fighter specializes; remove specialty", "specialty")
    if recipe.armor and ARMOR[recipe.armor] < usual.best_armor:
        yield warning(f"a {name} wears no armor better than AC {usual.best_armor}", "armor")
    for strike in (each for each in strikes if each.weapon):
        is_edged = name == "cleric" and strike.type is not DamageType.BLUDGEONING
        if is_edged or (usual.only_weapons and strike.name not in usual.only_weapons):
            yield warning(f"a {name} does not use a {strike.name}", "weapons")
        if strike.off_hand and usual.group not in ("warrior", "rogue"):
            yield warning("only warriors and rogues fight with two weapons", "weapons")
