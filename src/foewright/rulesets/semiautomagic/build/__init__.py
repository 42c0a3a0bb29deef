"""Builds a monster from its recipe: ranks first, then scores, then the numbers that use them."""

from collections.abc import Collection
from dataclasses import replace

from foewright.core.content import Content
from foewright.core.creature import Attack
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step, total
from foewright.core.words import format_number
from foewright.rulesets.semiautomagic import RULESET, tables
from foewright.rulesets.semiautomagic.build.attacks import enter_weapons
from foewright.rulesets.semiautomagic.build.defenses import enter_defenses
from foewright.rulesets.semiautomagic.build.findings import budgets_of, findings_of
from foewright.rulesets.semiautomagic.build.ranks import enter_ranks
from foewright.rulesets.semiautomagic.build.skills import enter_skills
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature, Strike
from foewright.rulesets.semiautomagic.creature.purchases import (
    Purchase,
    purchases_of,
    steps_for,
    with_rule,
)
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe


def build(
    recipe: SemiautomagicRecipe,
    content: Content,
    countered: Collection[str] = (),
) -> SemiautomagicCreature:
    """Build the monster. Abilities named in `countered` are paid for but have no effect."""
    purchases = purchases_of(recipe, content, countered)
    ledger = Ledger(recipe.adjust, recipe.set_)
    enter_ranks(ledger, recipe, purchases)
    scale = ledger.whole("scale", "Scale", Step("Chosen by the GM", recipe.scale))
    if scale not in tables.SQUARE_METRES:
        limits = f"{tables.SMALLEST_SCALE} to {tables.LARGEST_SCALE}"
        raise InputError.at("scale", f"scale runs from {limits}, not to {scale}")
    scores = _enter_scores(ledger, recipe, purchases)
    skills = enter_skills(ledger, recipe, purchases, scale, content)
    enter_defenses(ledger, recipe, purchases, scale, scores, skills)
    weapons = tuple(enter_weapons(ledger, recipe, purchases, scale, skills["weapon skill"].bonus))
    speeds = _enter_speeds(ledger, recipe, purchases)
    _enter_carrying(ledger, purchases, scale)
    if possession := with_rule(purchases, "possession"):
        bought = (Step(p.label, p.arguments["bonus"], "Possession") for p in possession)
        ledger.whole("possess", "Possess", *bought, bonus=True)
    if with_rule(purchases, "dominate"):
        charisma = Step("Charisma", skills["charisma"].bonus, "Dominate")
        ledger.whole("dominate", "Dominate", charisma, bonus=True)

    stats = ledger.close()
    working = [each for each in purchases if each.working]
    monster = SemiautomagicCreature(
        ruleset=RULESET,
        content=content,
        recipe=recipe,
        rating=stats["level"].text,
        rank=stats["level"].value or 0,
        stats=stats,
        attacks=tuple(map(_attack, weapons)),
        purchases=purchases,
        weapons=weapons,
        skills={each.name: each.key for each in skills.values()},
        speeds=speeds,
        conditions=tuple(each.condition for each in working if each.condition),
        immunities=tuple(each.subject for each in with_rule(working, "immune")),
        vulnerabilities=tuple(each.vulnerability for each in working if each.vulnerability),
        regeneration=int(total(steps_for(purchases, "regeneration"))),
    )
    return replace(monster, findings=findings_of(monster, content), budgets=budgets_of(monster))


def _enter_scores(
    ledger: Ledger, recipe: SemiautomagicRecipe, purchases: tuple[Purchase, ...]
) -> dict[str, int]:
    scores = {}
    for short, base in recipe.base_scores.items():
        name = tables.SCORES[short]
        steps = steps_for(purchases, "score", name)
        scores[short] = ledger.whole(short, name, Step("Base score", base, "Scores"), *steps)
        if scores[short] < 0 and all(step.applied for step in steps):
            raise InputError.at("drawbacks", f"{name} would be {scores[short]}; the least is 0")
    return scores


def _enter_speeds(
    ledger: Ledger, recipe: SemiautomagicRecipe, purchases: tuple[Purchase, ...]
) -> dict[str, float]:
    speeds = {}
    for mode, squares in recipe.base_speeds.items():
        label = "Base speed" if recipe.speeds else "Default base speed"
        base = Step(label, squares, "Speed", house_ruling=True)
        steps = steps_for(purchases, "speed", mode)
        speeds[mode] = ledger.measure(f"{mode}_speed", f"{mode.capitalize()} speed", base, *steps)
        if speeds[mode] < 0 and all(step.applied for step in steps):
            cause = f"its {mode} speed would be {format_number(speeds[mode])}; the least is 0"
            raise InputError.at("drawbacks", cause)
    return speeds


def _enter_carrying(ledger: Ledger, purchases: tuple[Purchase, ...], scale: int) -> None:
    """Each step of scale multiplies carrying capacity by 4; Large and Small then multiply that."""
    steps = [Step(f"Size multiplier of scale {scale}", 4**scale, "Scale", house_ruling=True)]
    for each in purchases:
        if (factor := each.feature.carrying) != 1:
            gain = each.step(total(steps) * (factor - 1))
            steps.append(gain._replace(label=f"{each.label}, ×{format_number(factor)}"))
    ledger.measure("carrying", "Carrying multiplier", *steps)


def _attack(weapon: Strike) -> Attack:
    details = {
        "type": weapon.blow.damage_type,
        "reach": weapon.reach,
        "defence_dc": weapon.defence_dc,
        "poison": weapon.poison is not None,
    }
    return Attack(weapon.name, weapon.bonus, str(weapon.damage), details)
