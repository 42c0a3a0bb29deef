"""Builds a creature from its recipe. Each formula comes after those that it depends on."""

from collections.abc import Iterator

from foewright.core.content import Content
from foewright.core.creature import Attack, Finding, note, warning
from foewright.core.words import nearest, quoted, signed
from foewright.rulesets.unbound import RULESET
from foewright.rulesets.unbound.build.attacks import action, strike, target_steps
from foewright.rulesets.unbound.build.defenses import (
    enter_action_points,
    enter_defenses,
    enter_health_and_vitality,
    vitality_dice,
)
from foewright.rulesets.unbound.build.draft import Draft
from foewright.rulesets.unbound.build.movement import enter_speeds
from foewright.rulesets.unbound.build.skills import SkillSet
from foewright.rulesets.unbound.build.traits import feature, take_traits
from foewright.rulesets.unbound.catalogues import TYPES
from foewright.rulesets.unbound.creature import Strike, UnboundCreature, average
from foewright.rulesets.unbound.recipe import UnboundRecipe
from foewright.rulesets.unbound.tables import CASTING_ROLES, GAIT_NEEDS, USUAL_ATTRIBUTES

_SKILLS_IN_FORMULAS: tuple[str, ...] = ("Body", "Combat", "Mobility", "Unarmored")


def build(recipe: UnboundRecipe, content: Content) -> UnboundCreature:
    draft = Draft(recipe, content)
    traits = take_traits(draft)
    skills = SkillSet(draft)
    dice = vitality_dice(draft)
    enter_defenses(draft, skills)
    enter_health_and_vitality(draft, dice)
    enter_action_points(draft, dice)
    enter_speeds(draft)
    draft.ledger.whole("target_number", "Target Number", *target_steps(draft, skills, None))
    strikes = tuple(strike(draft, skills, each) for each in recipe.attacks)
    actions = tuple(action(draft, skills, each) for each in recipe.actions)
    reactions = tuple(action(draft, skills, each) for each in recipe.reactions)
    features = tuple(feature(draft, skills, each, strikes) for each in traits)
    stats = draft.ledger.close()

    numbers = {name: int(stat.value or 0) for name, stat in stats.items()}
    costs = [(each.name, each.cost, "attacks") for each in strikes]
    costs += [(each.name, each.cost or 0, "actions") for each in actions]
    costs += [(each.name, each.cost or 0, "reactions") for each in reactions]
    facts = {"size": draft.size.value, "type": recipe.type, "vitality_dice": str(dice)}
    return UnboundCreature(
        ruleset=RULESET,
        content=content,
        recipe=recipe,
        rating=str(draft.level),
        rank=draft.level,
        stats=stats,
        facts=facts | ({"role": draft.role.value} if draft.role else {}),
        attacks=tuple(map(_as_attack, strikes)),
        findings=(*_misspellings(draft), *draft.findings, *_rule_findings(draft, numbers, costs)),
        size=draft.size,
        role=draft.role,
        caster=draft.caster,
        vitality_dice=dice,
        skills=skills.listed,
        features=features,
        strikes=strikes,
        actions=actions,
        reactions=reactions,
    )


def _as_attack(attack: Strike) -> Attack:
    details = {
        "type": attack.type,
        "kind": "ranged" if attack.range else "melee",
        "average": average(attack.damage) if attack.damage else 0,
        "cost": attack.cost,
        "frenzy_cost": attack.frenzy_cost,
    }
    return Attack(attack.name, attack.bonus, str(attack.damage or ""), details)


def _misspellings(draft: Draft) -> Iterator[Finding]:
    """Warn of a type or skill that looks like a misspelling of one that a formula uses.

    Any name is allowed for these, so "Mobilty" is a warning and not an error.
    """
    recipe, types = draft.recipe, draft.content[TYPES]
    named = [(name, _SKILLS_IN_FORMULAS, "skills") for name in recipe.skills]
    if recipe.type not in types:
        named.append((recipe.type.partition("(")[0].strip(), tuple(t.name for t in types), "type"))
    for name, known, field in named:
        alike = [each for each in known if each[0].lower() == name[:1].lower()]
        if alike and name.capitalize() not in known and (close := nearest(name, alike, 0.75)):
            yield warning(f"{quoted(name)} changes no number; did you mean {close[0]}?", field)


def _rule_findings(
    draft: Draft, numbers: dict[str, int], costs: list[tuple[str, int, str]]
) -> Iterator[Finding]:
    recipe = draft.recipe
    for attribute, value in draft.attributes.items():
        if value not in USUAL_ATTRIBUTES:
            cause = f"{attribute.label} {signed(value)} is outside the usual -5 to +5"
            yield warning(cause, "attributes")
    if recipe.role and not draft.role:
        casts = ", though it still casts" if recipe.role in CASTING_ROLES and draft.caster else ""
        yield warning(f"only a humanoid's Vitality goes by role{casts}; set the type", "role")
    if recipe.health_boost and not draft.level:
        yield note("the first Health Boost comes at level 1", "health_boost")
    if (speed := GAIT_NEEDS.get(draft.gait)) and speed not in numbers:
        yield warning(f"a {draft.gait} needs {speed} among its modes", "modes")
    if numbers["health"] < 1:
        yield warning("with no Health it is down before the fight starts", "adjust")
    points = numbers["action_points"]
    for name, cost, field in costs:
        if cost > points:
            yield warning(f"{name} costs {cost} Action Points, and it has only {points}", field)
