"""Hit points, worked out for each class."""

from collections.abc import Mapping

from foewright.core.explained import Step, at_least, at_most, total
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import CLASSES, FOLK_DIE, CharacterClass

GRADUATE_HP = 3
_RULE = "Hit points"


def hit_point_steps(recipe: OedRecipe, levels: Mapping[str, int], con: int) -> tuple[Step, ...]:
    """The steps of hit points. With two classes only the higher total is applied."""
    if not levels:
        return _folk_die(recipe.hit_rolls, con)
    (name, level), *others = levels.items()
    by_class = [_class_steps(CLASSES[name], level, recipe.hit_rolls, con, recipe.graduated)]
    if not others:
        return by_class[0]
    ((name, level),) = others
    rolls = recipe.second_hit_rolls
    by_class.append(_class_steps(CLASSES[name], level, rolls, con, recipe.graduated))
    larger, smaller = sorted(by_class, key=total, reverse=True)
    return (*larger, *[step._replace(applied=False) for step in smaller])


def complete_hit_rolls(recipe: OedRecipe) -> list[tuple[int, ...]]:
    """The hit rolls of both classes, with an average roll in place of each missing one."""
    by_class = [recipe.hit_rolls, recipe.second_hit_rolls]
    first = (average_roll(FOLK_DIE),)
    if not recipe.level:
        by_class[0] = by_class[0] or first
    for place, (name, level) in enumerate(recipe.levels().items()):
        class_, rolls = CLASSES[name], by_class[place]
        if recipe.graduated and not rolls:
            rolls = first
        missing = min(level, class_.name_level) - len(rolls)
        by_class[place] = rolls + (average_roll(class_.hit_die),) * missing
    return by_class


def average_roll(sides: int) -> int:
    return sides // 2 + 1


def _folk_die(rolls: tuple[int, ...], con: int) -> tuple[Step, ...]:
    label, roll = ("Level 0 d6", rolls[0]) if rolls else ("Average d6", average_roll(FOLK_DIE))
    steps = at_most(FOLK_DIE, Step(label, roll, "Normal folk"), rule="Normal folk")
    if con:
        steps += (Step("Constitution", con, _RULE, house_ruling=True),)
    return at_least(1, *steps, rule=_RULE, house=True)


def _class_steps(
    class_: CharacterClass, level: int, rolls: tuple[int, ...], con: int, graduated: bool
) -> tuple[Step, ...]:
    title, dice = class_.name.title(), min(level, class_.name_level)
    steps: list[Step] = []
    if graduated:
        entry = Step(f"Became a {class_.name}", class_.entry_hp, "Graduation")
        steps += at_least(GRADUATE_HP, *_folk_die(rolls, con), entry, rule="Graduation")
        rolls, dice = rolls[1:], dice - 1
    if rolls := rolls[:dice]:
        steps.append(
            Step(f"{title} d{class_.hit_die}: {', '.join(map(str, rolls))}", sum(rolls), _RULE)
        )
    if unrolled := dice - len(rolls):
        average = average_roll(class_.hit_die)
        label = f"{title} {unrolled}d{class_.hit_die} not rolled, at {average} each"
        steps.append(Step(label, unrolled * average, _RULE, house_ruling=True))
        rolls += (average,) * unrolled
    if con and dice:
        steps.append(Step(f"Constitution {con:+} a die", con * dice, _RULE))
        if con < 0 and (short := sum([max(0, 1 - roll - con) for roll in rolls])):
            steps.append(Step("At least 1 a die", short, _RULE, house_ruling=True))
    if (beyond := level - class_.name_level) > 0:
        label = f"{title} levels after {class_.name_level}, at {class_.hp_after} each"
        steps.append(Step(label, beyond * class_.hp_after, _RULE))
    return tuple(steps)
