"""Warnings about a monster that bends the rules, and its budgets of points and ranks."""

from collections.abc import Iterator, Mapping

from foewright.core.content import Content
from foewright.core.creature import Budget, Finding, note, warning
from foewright.core.words import counted, listed, nearest, quoted
from foewright.rulesets.semiautomagic import tables
from foewright.rulesets.semiautomagic.catalogues import SKILLS
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.creature.protection import AttackProperties
from foewright.rulesets.semiautomagic.creature.purchases import with_rule


def findings_of(monster: SemiautomagicCreature, content: Content) -> tuple[Finding, ...]:
    return (
        *_scores(monster.recipe.base_scores),
        *_ranks(monster),
        *_invulnerable(monster),
        *_waste(monster),
        *_own_skills(monster, content),
    )


def budgets_of(monster: SemiautomagicCreature) -> tuple[Budget, ...]:
    points, usual = sum(monster.recipe.base_scores.values()), tables.USUAL_SCORE_SUM
    paid, pool = monster["ranks_paid"], monster["rank_pool"]
    spent, left = sum(monster.recipe.skills.values()), monster["ranks_left"]
    reward, cost = monster["drawback_reward"], monster["ability_cost"]
    return (
        Budget("scores", f"{points} of {usual} points", points, usual),
        Budget("abilities", f"{paid} of {pool} ranks on abilities", paid, pool),
        Budget("drawbacks", f"{reward} of {cost} ranks paid off", reward, cost),
        Budget("skills", f"{spent} of {left} ranks on skills", spent, left),
    )


def _scores(base: Mapping[str, int]) -> Iterator[Finding]:
    if (points := sum(base.values())) != tables.USUAL_SCORE_SUM:
        yield warning(f"Base scores add up to {points}; the usual sum is 15.", "scores")
    if odd := [f"{tables.SCORES[s]} {n}" for s, n in base.items() if n not in tables.USUAL_SCORES]:
        advice = "Ability Boost and Ability Drain go beyond that"
        yield warning(f"Base scores are usually 2 to 4, not {listed(odd)}; {advice}.", "scores")


def _ranks(monster: SemiautomagicCreature) -> Iterator[Finding]:
    left, unspent, level = monster["ranks_left"], monster["ranks_unspent"], monster["level"]
    if left < 0:
        advice = "add drawbacks, raise its level or allow the CR increase"
        yield warning(f"Abilities overspend by {counted(-left, 'rank')}; {advice}.", "abilities")
    elif unspent < 0:
        over = counted(-unspent, "rank")
        yield warning(f"Skills overspend by {over}: abilities leave {left} for them.", "skills")
    if (lost := monster["drawback_reward"] - monster["ability_cost"]) > 0:
        cause = "drawbacks only pay off abilities"
        yield note(f"Its drawbacks give {counted(lost, 'rank')} too many: {cause}.", "drawbacks")
    for each in with_rule(monster.purchases, "possession"):
        if (bonus := each.arguments["bonus"]) > level:
            cap = f"at level {level} the most is +{level}"
            yield warning(f"{each.feature.name} +{bonus} is over its cap: {cap}.", "abilities")


def _invulnerable(monster: SemiautomagicCreature) -> Iterator[Finding]:
    for kind in ("damage_type", "material", "location"):
        asked = [each.what for each in monster.conditions if each.kind == kind]
        if len(asked) > 1:
            cause = f"one blow can seldom have more than one {kind.replace('_', ' ')}"
            message = f"Invulnerable is contradictory: it asks for {listed(asked)}, and {cause}."
            yield warning(message, "abilities")
        if kind == "damage_type" and asked and monster.is_immune(AttackProperties(asked[0])):
            message = f"It is Immune to {asked[0]}, which Invulnerable asks for: no blow can Kill."
            yield warning(message, "abilities")


def _waste(monster: SemiautomagicCreature) -> Iterator[Finding]:
    """Purchases that do nothing, such as Fast with Slow, or Tough under better armour."""
    faster = {each.subject for each in monster.purchases if each.feature.speed > 0}
    slower = {each.subject for each in monster.purchases if each.feature.speed < 0}
    for mode in sorted(faster & slower):
        yield warning(f"Fast and Slow cancel out on its {mode} speed.", "drawbacks")
    natural, *others = monster.stats["armour"].steps
    better = next((step for step in others if step.applied and step.rule != "adjust"), None)
    if natural.value > 0 and not natural.applied and better:
        yield note(f"{natural.label} does not add to {better.label.lower()}.", "abilities")


def _own_skills(monster: SemiautomagicCreature, content: Content) -> Iterator[Finding]:
    """Point out each skill that is not in the catalogue, since it may be a typing mistake."""
    known = content[SKILLS]
    for name in monster.recipe.skills:
        if name in known:
            continue
        message = f"{quoted(name)} is taken as a skill of your own, at +1 a rank"
        if close := nearest(name, (each.name for each in known), cutoff=0.8):
            yield warning(f"{message}; did you mean {quoted(close[0])}?", "skills")
        else:
            yield note(f"{message}.", "skills")
