"""Toughness, Will, Target, and the roll that cancels an attack."""

from collections.abc import Mapping

from foewright.core.explained import Ledger, Step, total
from foewright.rulesets.semiautomagic.build.skills import Trained
from foewright.rulesets.semiautomagic.creature.purchases import Purchase, changes
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe
from foewright.rulesets.semiautomagic.tables import MINIMUM_BELOW, PER_SCALE

#: The ranks at which Unarmoured gives its techniques, each of which needs the one before.
_COMBAT, _TRAINING, _EXPERT, _MASTER = 1, 3, 5, 7
DEFENCE_SKILLS = {"Dodge": "reflex", "Parry": "weapon skill", "Block": "shield use"}


def enter_defences(
    ledger: Ledger,
    recipe: SemiautomagicRecipe,
    purchases: tuple[Purchase, ...],
    scale: int,
    scores: Mapping[str, int],
    skills: Mapping[str, Trained],
) -> None:
    unarmoured = skills.get("unarmoured")
    # All but the first technique are lost in armour.
    mastery = unarmoured.ranks if unarmoured and not recipe.armour else 0

    body = [Step("Endurance", scores["end"], "Toughness")]
    if mastery >= _EXPERT:
        body.append(Step("Dexterity, by Unarmoured Expert", scores["dex"], "Unarmoured"))
    armour = ledger.whole("armour", "Armour", *_armour(recipe, purchases, unarmoured), bonus=True)
    _with_minimum(
        ledger,
        "Toughness",
        Step(f"Scale {scale}", 6 + PER_SCALE * scale, "Scale"),
        *_best(body),
        Step("Armour", armour, "Defence"),
        *changes(purchases, "toughness"),
    )
    _with_minimum(
        ledger,
        "Will",
        Step("Base", 6, "Morale"),
        Step("Spirit", scores["spi"], "Morale"),
        Step("Discipline", skills["discipline"].bonus, "Morale"),
        *changes(purchases, "will"),
    )
    techniques = (
        Step(f"Unarmoured {name}", 1, "Unarmoured")
        for name, ranks in (("Training", _TRAINING), ("Master", _MASTER))
        if mastery >= ranks
    )
    by_scale = Step(f"Scale {scale}", 4 - scale, "Scale")
    ledger.whole("target", "Target", by_scale, *techniques, *changes(purchases, "target"))
    rolls = [
        Step(f"{way}, with {skills[name].name}", skills[name].bonus, "Attacking")
        for way, name in DEFENCE_SKILLS.items()
        if name in skills
    ]
    ledger.whole("defence", "Defence roll", *_best(rolls), bonus=True)


def _armour(
    recipe: SemiautomagicRecipe, purchases: tuple[Purchase, ...], unarmoured: Trained | None
) -> list[Step]:
    """Natural armour, worn armour and Unarmoured never add together."""
    hide = changes(purchases, "natural_armour")
    label = " and ".join(step.label for step in hide if step.applied) or "No natural armour"
    sources = [Step(label, total(hide), "Defence")]
    if recipe.armour:
        sources.append(Step("Worn armour", recipe.armour, "Defence"))
    if unarmoured and unarmoured.ranks >= _COMBAT:
        sources.append(Step("Unarmoured Combat", 1 + unarmoured.bonus, "Unarmoured"))
    return _best(sources)


def _best(rivals: list[Step]) -> list[Step]:
    best = max(rivals, key=lambda step: step.value)
    return [step._replace(applied=step is best) for step in rivals]


def _with_minimum(ledger: Ledger, label: str, *steps: Step) -> None:
    full = ledger.whole(label.lower(), label, *steps)
    below = Step("The minimum is lower", -MINIMUM_BELOW, label)
    ledger.whole(f"min_{label.lower()}", f"Minimum {label}", Step(label, full, label), below)
