"""Suggests why an audited number differs from the rules."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.ruleset import AuditNotes
from foewright.core.shapes import Pick
from foewright.rulesets.unbound.build import build
from foewright.rulesets.unbound.catalogues import TRAITS
from foewright.rulesets.unbound.creature import UnboundCreature
from foewright.rulesets.unbound.recipe import TRAINED, UnboundRecipe
from foewright.rulesets.unbound.tables import Gait, Role


def audit(creature: UnboundCreature, content: Content) -> AuditNotes:
    """For each number that differs from the rules, find one recipe change that would give it."""
    stats = creature.stats
    off = {name: stat.value for name, stat in stats.items() if stat.value != stat.by_rules}
    reasons: dict[str, str] = {}
    for change, recipe in _similar_recipes(creature.recipe, content) if off else ():
        try:
            other = build(recipe, content).stats
        except InputError:
            continue  # the change removes a number that the recipe overrides
        for name, value in off.items():
            if name in other and other[name].by_rules == value:
                reasons.setdefault(
                    name, f"{stats[name].label} {stats[name].text} is what it has {change}"
                )
        if len(reasons) == len(off):
            break
    guessed = any(step.house_ruling for step in stats["action_points"].steps)
    remark = "Its Action Points rest on a house ruling: one die at every level."
    return AuditNotes(reasons, (remark,) if guessed else ())


def _similar_recipes(
    recipe: UnboundRecipe, content: Content
) -> Iterator[tuple[str, UnboundRecipe]]:
    """Recipes that differ in one choice, the most likely mistakes first."""
    for boost in range(4):
        yield f"with health_boost {boost}", replace(recipe, health_boost=boost)
    yield "with Vitality counted as Health", replace(recipe, vitality_in_health=True)
    yield "without the size penalty to speeds", replace(recipe, size_affects_speeds=False)
    for skill in ("mobility", "body"):
        if skill not in map(str.lower, recipe.skills):
            skills = {**recipe.skills, skill: TRAINED}
            yield f"with {skill.capitalize()} Trained", replace(recipe, skills=skills)
    for gait in Gait:
        yield f"with gait {gait}", replace(recipe, gait=gait)
    for role in Role:
        yield f"in the role of {role}", replace(recipe, role=role)
    for trait in content[TRAITS]:
        if trait.adds:
            others = tuple(pick for pick in recipe.traits if pick.name != trait.name)
            if others == recipe.traits:
                yield f"with {trait.name}", replace(recipe, traits=(*others, Pick(trait.name)))
            else:
                yield f"without {trait.name}", replace(recipe, traits=others)
    for dice in range(1, 7):
        yield f"with ap_dice {dice}", replace(recipe, ap_dice=dice)
    for level in range(max(0, recipe.level - 4), min(limits.LEVEL, recipe.level + 4) + 1):
        yield f"at level {level}", replace(recipe, level=level)
