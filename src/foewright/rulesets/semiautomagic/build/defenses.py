"""Toughness, Will, Target and the defense roll."""

from collections.abc import Mapping

from foewright.core.explained import Ledger, Step, total
from foewright.rulesets.semiautomagic.build.skills import SkillBonus
from foewright.rulesets.semiautomagic.creature.purchases import Purchase, steps_for
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe
from foewright.rulesets.semiautomagic.tables import MINIMUM_BELOW, PER_SCALE

#: House ruling: the ranks of the Unarmoured skill at which it grants each of its four techniques.
_COMBAT, _TRAINING, _EXPERT, _MASTER = 1, 3, 5, 7
DEFENSE_SKILLS = {"Dodge": "reflex", "Parry": "weapon skill", "Block": "shield use"}


def enter_defenses(
    ledger: Ledger,
    recipe: SemiautomagicRecipe,
    purchases: tuple[Purchase, ...],
    scale: int,
    scores: Mapping[str, int],
    skills: Mapping[str, SkillBonus],
) -> None:
    unarmoured = skills.get("unarmoured")
    # A monster that wears armour keeps only the first technique, Unarmoured Combat.
    mastery = unarmoured.ranks if unarmoured and not recipe.armour else 0

    body = [Step("Endurance", scores["end"], "Toughness")]
    if mastery >= _EXPERT:
        body.append(_technique("Dexterity, by Unarmoured Expert", scores["dex"]))
    armour = ledger.whole("armour", "Armour", *_armour(recipe, purchases, unarmoured), bonus=True)
    _enter_with_minimum(
        ledger,
        "Toughness",
        Step(f"Scale {scale}", 6 + PER_SCALE * scale, "Scale"),
        *_highest_only(body),
        Step("Armour", armour, "Defence"),
        *steps_for(purchases, "toughness"),
    )
    _enter_with_minimum(
        ledger,
        "Will",
        Step("Base", 6, "Morale"),
        Step("Spirit", scores["spi"], "Morale"),
        Step("Discipline", skills["discipline"].bonus, "Morale"),
        *steps_for(purchases, "will"),
    )
    techniques = (
        _technique(f"Unarmoured {name}", 1)
        for name, ranks in (("Training", _TRAINING), ("Master", _MASTER))
        if mastery >= ranks
    )
    by_scale = Step(f"Scale {scale}", 4 - scale, "Scale")
    ledger.whole("target", "Target", by_scale, *techniques, *steps_for(purchases, "target"))
    rolls = [
        Step(f"{way}, with {skills[name].name}", skills[name].bonus, "Attacking")
        for way, name in DEFENSE_SKILLS.items()
        if name in skills
    ]
    ledger.whole("defence", "Defence roll", *_highest_only(rolls), bonus=True)


def _armour(
    recipe: SemiautomagicRecipe, purchases: tuple[Purchase, ...], unarmoured: SkillBonus | None
) -> list[Step]:
    """Natural armour, worn armour and Unarmoured Combat do not stack: the highest counts."""
    natural = steps_for(purchases, "natural_armour")
    label = " and ".join(step.label for step in natural if step.applied) or "No natural armour"
    sources = [Step(label, total(natural), "Defence")]
    if recipe.armour:
        sources.append(Step("Worn armour", recipe.armour, "Defence"))
    if unarmoured and unarmoured.ranks >= _COMBAT:
        sources.append(_technique("Unarmoured Combat", 1 + unarmoured.bonus))
    return _highest_only(sources)


def _technique(label: str, value: int) -> Step:
    return Step(label, value, "Unarmoured", house_ruling=True)


def _highest_only(steps: list[Step]) -> list[Step]:
    """Apply only the highest step. The others stay in the explanation, marked as not applied."""
    best = max(steps, key=lambda step: step.value)
    return [step._replace(applied=step is best) for step in steps]


def _enter_with_minimum(ledger: Ledger, label: str, *steps: Step) -> None:
    """Enter Toughness or Will, and then Minimum Toughness or Minimum Will."""
    full = ledger.whole(label.lower(), label, *steps)
    below = Step("The minimum is lower", -MINIMUM_BELOW, label)
    ledger.whole(f"min_{label.lower()}", f"Minimum {label}", Step(label, full, label), below)
