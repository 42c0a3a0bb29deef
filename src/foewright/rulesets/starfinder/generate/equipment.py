"""Attacks and gear that suit the body or the class."""

from dataclasses import replace
from random import Random

from foewright.concepts.profiles import shot_of
from foewright.core.chance import chance, one_of, shuffled
from foewright.core.content import Content
from foewright.core.conversion.usual import damage_type_of
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.equipment import CIVILIAN_KIT, FIGHTER_KIT, kit_of
from foewright.rulesets.starfinder.catalogues.equipment import (
    NATURAL_ATTACKS,
    TOP_LEVEL,
    ItemT,
    armor_like,
    closest,
    suitable_levels,
    weapons_like,
)
from foewright.rulesets.starfinder.generate.chassis import Chassis
from foewright.rulesets.starfinder.options import GeneratorOptions
from foewright.rulesets.starfinder.recipe import AttackChoice, StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import AttackKind

_LONGARM_FROM = 6


def roll_attacks(
    recipe: StarfinderRecipe,
    options: GeneratorOptions,
    chassis: Chassis,
    rng: Random,
    content: Content,
) -> StarfinderRecipe:
    if options.attacks is not None:
        return replace(recipe, attacks=options.attacks, focus=options.focus)
    draft, body = Draft(recipe, content), chassis.body
    fighter = chassis.array == "combatant"
    kinds: list[AttackKind] = ["melee", "ranged"] if fighter else ["ranged"]
    if chassis.class_ and chassis.class_.kits:
        kinds = list(chassis.class_.kits)
    styled = next((each.focus for each in draft.grafts.specialties[:1]), None)
    by_role = chassis.focus if chassis.focus in kinds else None
    focus = options.focus or styled or by_role or one_of(rng, kinds)
    kit = kit_of(draft, focus)
    if kit is None and body and body.armed and chance(rng, 0.3):
        kit = FIGHTER_KIT if fighter else CIVILIAN_KIT
    if kit is None or "swarm" in chassis.subtypes:
        return replace(recipe, attacks=_natural(chassis, options.focus, content))
    own_melee = draft.grafts.own_melee
    melee: list[AttackChoice] = []
    ranged: list[AttackChoice] = []
    for category, offset in kit.weapons.items():
        if category == "small arm" and _outgrows_a_pistol(draft):
            category = "longarm"
        if category.endswith("melee") and own_melee:
            melee.append(AttackChoice(name=own_melee))
        elif item := _item(weapons_like(category, content), draft.level, offset, rng):
            (melee if category.endswith("melee") else ranged).append(AttackChoice(name=item.name))
        elif category.endswith("melee"):
            melee.append(AttackChoice(name=category))
    if body and not chassis.class_ and body.attacks and (not fighter or focus == "ranged"):
        melee = [AttackChoice(name=body.attacks[0])]
    weight = "heavy" if fighter and not chassis.class_ and chance(rng, 0.4) else kit.armor
    armor = _item(armor_like(weight, content), draft.level, 0, rng)
    attacks = (*melee, *ranged) if focus == "melee" else (*ranged, *melee)
    # A biohack reaches a foe only through an injection weapon.
    gear = ("needler pistol",) if recipe.class_ == "biohacker" else ()
    return replace(recipe, attacks=attacks, armor=armor.name if armor else weight, gear=gear)


def _outgrows_a_pistol(draft: Draft) -> bool:
    """Small arms fall ever further behind the array's damage, but a trick attack needs one."""
    is_an_expert = draft.grafts.array == "expert" and draft.recipe.class_ != "operative"
    return is_an_expert and draft.level >= _LONGARM_FROM


def _item(items: list[ItemT], level: int, offset: int, rng: Random) -> ItemT | None:
    """A random item of the wanted level or one below, or else the nearest that suits the CR."""
    suitable = shuffled(rng, (each for each in items if each.level in suitable_levels(level)))
    near = [each for each in suitable if -1 <= each.level - min(level + offset, TOP_LEVEL) <= 0]
    return near[0] if near else closest(suitable, level, offset)


def _natural(
    chassis: Chassis, focus: AttackKind | None, content: Content
) -> tuple[AttackChoice, ...] | None:
    body = chassis.body
    if body is None or "swarm" in chassis.subtypes:
        return None
    melee = [_melee(name, content) for name in body.attacks]
    concept = chassis.concept
    if focus == "ranged":
        concept = concept._replace(role=replace(concept.role, shoots=True))
    ranged = []
    if body.shoots not in ("", "energy"):
        ranged = [AttackChoice(name=body.shoots)]
    elif shot := shot_of(concept._replace(body=replace(concept.body, armed=False))):
        ranged = [AttackChoice(name=shot.name, kind="ranged", type=(shot.type,), weapon="none")]
    focus = focus or body.focus or ("ranged" if concept.role.shoots else "melee")
    return (*melee, *ranged) if focus == "melee" else (*ranged, *melee)


def _melee(name: str, content: Content) -> AttackChoice:
    if name in content[NATURAL_ATTACKS]:
        return AttackChoice(name=name)
    return AttackChoice(name=name, kind="melee", type=(damage_type_of(name),), weapon="none")
