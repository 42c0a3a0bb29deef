"""Experience points: Hit Dice, raised for each thing that makes a monster more dangerous."""

from collections import Counter
from collections.abc import Iterable

from foewright.core.explained import Step, total
from foewright.core.words import normalize
from foewright.rulesets.adnd2e.build.specials import SpecialAbility
from foewright.rulesets.adnd2e.creature import Strike
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice
from foewright.rulesets.adnd2e.notation.text import NOTHING

NEXT_ROW = "Bonus hit points reach the next row"
_RULE = "Experience points"
#: The XP for 0, 1, 2... adjusted Hit Dice. Each die past the last adds 1,000.
_XP = (7, 15, 35, 65, 120, 175, 270, 420, 650, 975, 1400, 2000, 2000, 3000)
_LAST = len(_XP) - 1


def xp_for(dice: int) -> int:
    return _XP[max(dice, 0)] if dice <= _LAST else _XP[_LAST] + 1000 * (dice - _LAST)


def dice_worth(xp: int) -> int:
    """The most adjusted Hit Dice that are worth no more than `xp`."""
    if xp >= _XP[_LAST]:
        return _LAST + (xp - _XP[_LAST]) // 1000
    return max((dice for dice, worth in enumerate(_XP) if worth <= xp), default=0)


def xp_steps(dice: int, extra_dice: int) -> list[Step]:
    steps = [Step(f"{dice} adjusted Hit Dice", xp_for(dice), _RULE)]
    if extra_dice:
        label = f"{extra_dice:+} Hit Dice for abilities that are not listed"
        steps.append(Step(label, xp_for(dice + extra_dice) - xp_for(dice), house_ruling=True))
    return steps


def adjusted_dice(hit_dice: HitDice, bonuses: Iterable[Step]) -> list[Step]:
    label = f"{hit_dice.label} Hit Dice"
    steps = [Step(label, hit_dice.count, _RULE, house_ruling=hit_dice.is_estimate), *bonuses]
    # The rows run from "1+1 to 2" up to "9+1 to 10+"; past those, a bonus changes nothing.
    if hit_dice.bonus > 0 and total(steps) < 10:
        steps.append(Step(NEXT_ROW, 1, _RULE))
    return steps


def bonus_dice_for_numbers(
    ac: int, flies: bool, intelligence: int | None, resistance: str, strikes: tuple[Strike, ...]
) -> list[Step]:
    """The Hit Dice that a monster's statistics add for XP, such as 1 for AC 0 or better."""
    attacks, damage = Counter[int](), Counter[int]()
    for strike in strikes:
        attacks[strike.routine] += strike.count
        damage[strike.routine] += strike.count * strike.damage.highest
    resists = resistance.lower().strip("%") not in NOTHING | {"standard"}
    bonuses = (
        ("AC 0 or better", 1, ac <= 0),
        ("Flight", 1, flies),
        ("Four or more attacks", 1, max(attacks.values(), default=0) >= 4),
        ("High intelligence", 1, (intelligence or 0) >= 13),
        ("Magic resistance", 2, resists),
        (
            "Several attacks that can total 30 damage",
            2,
            any(most >= 30 and attacks[routine] > 1 for routine, most in damage.items()),
        ),
        ("One attack that can do 20 damage", 2, any(s.damage.highest >= 20 for s in strikes)),
    )
    return [Step(label, dice, _RULE) for label, dice, earned in bonuses if earned]


def bonus_dice_for_specials(specials: list[SpecialAbility]) -> list[Step]:
    """The Hit Dice that special abilities add for XP. Each kind of ability counts once."""
    counted = {normalize(each.ability.replaces) for each in specials}
    steps = []
    for phrase, ability, recognized in specials:
        kind = normalize(ability.name)
        label = phrase if kind in normalize(phrase) else f"{phrase} ({ability.name})"
        house_ruling = ability.house_ruling or not recognized
        steps.append(Step(label, ability.xp_dice, _RULE, kind not in counted, house_ruling))
        counted.add(kind)
    return steps
