"""Attacks and gear that suit the body or the class."""

from dataclasses import replace
from random import Random

from foewright.core.chance import chance, one_of, shuffled
from foewright.core.content import Content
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
from foewright.rulesets.starfinder.generate.concept import Concept
from foewright.rulesets.starfinder.options import GeneratorOptions
from foewright.rulesets.starfinder.recipe import AttackChoice, StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import AttackKind


def roll_attacks(
    recipe: StarfinderRecipe,
    options: GeneratorOptions,
    concept: Concept,
    rng: Random,
    content: Content,
) -> StarfinderRecipe:
    if options.attacks is not None:
        return replace(recipe, attacks=options.attacks, focus=options.focus)
    draft, body = Draft(recipe, content), concept.body
    fighter = concept.array == "combatant"
    kinds: list[AttackKind] = ["melee", "ranged"] if fighter else ["ranged"]
    if concept.class_ and concept.class_.kits:
        kinds = list(concept.class_.kits)
    styled = next((each.focus for each in draft.grafts.specialties[:1]), None)
    focus = options.focus or styled or one_of(rng, kinds)
    kit = kit_of(draft, focus)
    if kit is None and body and body.armed and (not fighter or chance(rng, 0.6)):
        kit = FIGHTER_KIT if fighter else CIVILIAN_KIT
    if kit is None or "swarm" in concept.subtypes:
        return replace(recipe, attacks=_natural(concept, options.focus, rng, content))
    own_melee = draft.grafts.own_melee
    melee: list[AttackChoice] = []
    ranged: list[AttackChoice] = []
    for category, offset in kit.weapons.items():
        if category.endswith("melee") and own_melee:
            melee.append(AttackChoice(name=own_melee))
        elif item := _item(weapons_like(category, content), draft.level, offset, rng):
            (melee if category.endswith("melee") else ranged).append(AttackChoice(name=item.name))
        elif category.endswith("melee"):
            melee.append(AttackChoice(name=category))
    if body and not concept.class_ and body.attacks and (not fighter or focus == "ranged"):
        melee = [AttackChoice(name=body.attacks[0])]
    weight = "heavy" if fighter and not concept.class_ and chance(rng, 0.4) else kit.armor
    armor = _item(armor_like(weight, content), draft.level, 0, rng)
    attacks = (*melee, *ranged) if focus == "melee" else (*ranged, *melee)
    return replace(recipe, attacks=attacks, armor=armor.name if armor else weight)


def _item(items: list[ItemT], level: int, offset: int, rng: Random) -> ItemT | None:
    """A random item of the wanted level or one below, or else the nearest that suits the CR."""
    suitable = shuffled(rng, (each for each in items if each.level in suitable_levels(level)))
    near = [each for each in suitable if -1 <= each.level - min(level + offset, TOP_LEVEL) <= 0]
    return near[0] if near else closest(suitable, level, offset)


def _natural(
    concept: Concept, focus: AttackKind | None, rng: Random, content: Content
) -> tuple[AttackChoice, ...] | None:
    body = concept.body
    if body is None or "swarm" in concept.subtypes:
        return None
    melee = [AttackChoice(name=name) for name in body.attacks]
    shoots, focus = body.shoots, focus or body.focus
    if focus == "ranged" or (concept.array == "spellcaster" and chance(rng, 0.7)):
        shoots = shoots or "energy"
    if shoots == "energy":
        energy = "acid" if concept.type.name in ("animal", "vermin") else concept.energy
        rays = (a for a in content[NATURAL_ATTACKS] if a.kind == "ranged" and a.type == (energy,))
        shoots = next((each.name for each in rays), "")
    ranged = [AttackChoice(name=shoots)] if shoots else []
    if focus is None:
        focus = "ranged" if concept.array != "combatant" or chance(rng, 0.2) else "melee"
    return (*melee, *ranged) if focus == "melee" else (*ranged, *melee)
