"""What follows from Hit Dice: THAC0, hit points, saving throws and morale."""

from math import ceil, floor

from foewright.core.explained import Step, at_least
from foewright.core.words import format_number
from foewright.rulesets.adnd2e.notation.hit_dice import AVERAGE_DIE, HitDice
from foewright.rulesets.adnd2e.tables.terms import Size

#: A warrior's saving throws at level 0, 1-2, 3-4 and so on to 17 and over.
SAVES = {
    "death": (16, 14, 13, 11, 10, 8, 7, 5, 4, 3),
    "wand": (18, 16, 15, 13, 12, 10, 9, 7, 6, 5),
    "petrification": (17, 15, 14, 12, 11, 9, 8, 6, 5, 4),
    "breath": (20, 17, 16, 13, 12, 9, 8, 5, 4, 4),
    "spell": (19, 17, 16, 14, 13, 11, 10, 8, 7, 6),
}
#: The Hit Dice that a dragon gains at each age category, from 1 to 12.
DICE_BY_AGE = (-6, -4, -2, 0, 1, 2, 3, 4, 5, 6, 7, 8)

#: The most Hit Dice that each size usually has.
_MOST_DICE = {Size.TINY: 0, Size.SMALL: 1, Size.MEDIUM: 4, Size.LARGE: 9, Size.HUGE: 14}


def usual_size(dice: HitDice) -> Size:
    if dice.points.highest in range(5, 9):  # one die or nearly, as most people have
        return Size.MEDIUM
    return next((size for size, most in _MOST_DICE.items() if dice.count <= most), Size.GARGANTUAN)


def dice_for_age(age: int | None) -> int:
    return DICE_BY_AGE[age - 1] if age else 0


def thac0(hit_dice: HitDice) -> list[Step]:
    def table(dice: int) -> int:
        return max(5, 21 - 2 * ceil(dice / 2))

    rule = "THAC0 by Hit Dice"
    if hit_dice.under_one:
        return [Step("Under 1 Hit Die", 20, rule)]
    dice = hit_dice.count
    steps = [Step(f"{dice} Hit Dice", table(dice), rule, house_ruling=hit_dice.is_estimate)]
    if hit_dice.bonus >= 3:
        steps.append(Step("+3 or more counts as a die", table(dice + 1) - table(dice), rule))
    return steps


def hit_points(hit_dice: HitDice, per_die: float | None) -> tuple[Step, ...]:
    rule = "Hit Dice"
    if not hit_dice.in_dice:
        points = hit_dice.points
        if per_die is None or not points.pools:
            return (Step(f"Average of {points}", int(points.mean), rule),)
        label = f"{points}, in proportion to {format_number(per_die)} on a d8"
        scaled = round(points.mean * per_die / AVERAGE_DIE)
        return (Step(label, max(points.lowest, min(scaled, points.highest)), rule),)
    each = AVERAGE_DIE if per_die is None else per_die
    # Adding 0.1 before rounding down makes 3 dice at 4.333 give 13 hit points and not 12.
    steps = [
        Step(
            f"{hit_dice.count}d8 at {format_number(each)}", floor(hit_dice.count * each + 0.1), rule
        )
    ]
    if hit_dice.bonus:
        steps.append(Step("Bonus, added once", hit_dice.bonus, rule))
    return at_least(1, *steps, rule=rule)


def points_per_die(hit_dice: HitDice, hp: int) -> float | None:
    """The `per_die` for which `hit_points` gives `hp`, if there is one."""
    points = hit_dice.points
    if hit_dice.in_dice:
        return round((hp - hit_dice.bonus) / hit_dice.count, 3)
    if points.pools and points.lowest <= hp <= points.highest:
        return round(hp / points.mean * AVERAGE_DIE, 6)
    return None


def saving_throw(against: str, hit_dice: HitDice, mindless: bool = False) -> Step:
    """A monster saves as a warrior whose level is its Hit Dice.

    Each 4 bonus hit points, rounded up, add a level: 5+6 Hit Dice save as level 7.
    """
    level = 0 if hit_dice.under_one else hit_dice.count + ceil(max(hit_dice.bonus, 0) / 4)
    halved = mindless and against != "death"
    level = ceil(level / 2) if halved else level
    label = f"Warrior of level {level}" + (", halved for no intelligence" if halved else "")
    number = SAVES[against][min(ceil(level / 2), 9)]
    house_ruling = hit_dice.under_one or hit_dice.is_estimate
    return Step(label, number, "Saving throws", house_ruling=house_ruling)


def morale(hit_dice: HitDice, intelligence: int | None, animal: bool, alignment: str) -> list[Step]:
    steps = [_base_morale(intelligence, animal)]
    if hit_dice.under_one:
        by_dice = -2 if hit_dice.points.highest <= 4 else -1
    else:
        by_dice = sum(hit_dice.count >= least for least in (4, 9, 15))
    if by_dice:
        label = f"{hit_dice.label} Hit Dice"
        steps.append(Step(label, by_dice, "Morale", house_ruling=hit_dice.is_estimate))
    lowered = alignment.lower()
    if lowered.startswith("lawful") or lowered in ("lg", "ln", "le"):
        steps.append(Step("Lawful", 1, "Morale"))
    elif lowered.startswith("chaotic") or lowered in ("cg", "cn", "ce"):
        steps.append(Step("Chaotic", -1, "Morale"))
    return steps


def _base_morale(intelligence: int | None, animal: bool) -> Step:
    if animal:
        return Step("A normal animal, as a predator", 7, "Morale", house_ruling=True)
    if intelligence is None or intelligence > 7:
        return Step("As regular soldiers", 12, "Morale", house_ruling=True)
    if intelligence <= 0:
        return Step("Mindless", 18, "Morale")
    if intelligence == 1:
        return Step("A monster of animal intelligence", 12, "Morale")
    if intelligence < 5:
        return Step("Semi-intelligent", 11, "Morale")
    return Step("Low intelligence", 10, "Morale")
