"""The fewest changes that make a creature as dangerous as a rating says."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from foewright.combat.rating import Rating, measure
from foewright.combat.ratings import figure, leeway, printed_rating, scale_name
from foewright.core.combat.yardstick import Dial, LevelScale, yardstick_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.sheet import Paragraph, section, sheet
from foewright.core.words import quoted, signed
from foewright.operations.rescaling import rescale
from foewright.simulation.tally import UNWATCHED, Watch

#: A dial is turned in this many equal steps, up to its `most`.
_STEPS = 16
_MOST_LEVELS = 200
#: A creature whose worth in levels is off by more than this factor gets other Hit Dice first.
_FAR_OFF = 1.3
OUT_OF_REACH = "Its numbers alone do not get there. See which of its abilities move its rating."


class Tuning(NamedTuple):
    """`changes` has a line for each change that made `creature` from the one that was given."""

    creature: Creature[Any]
    target: float
    before: Rating
    after: Rating
    changes: tuple[str, ...]

    @property
    def reached(self) -> bool:
        return abs(self.after.measured - self.target) <= leeway(self.target)

    def report(self) -> Report:
        name, before, after = scale_name(self.creature), self.before.measured, self.after.measured
        page = sheet(
            self.creature.name,
            f"Measured {name} {figure(before)}, and now {figure(after)}",
            section(
                "Changes",
                *map(Paragraph, self.changes or ("None.",)),
                Paragraph("" if self.reached else OUT_OF_REACH),
            ),
        )
        data = {
            "target": self.target,
            "before": round(before, 2),
            "measured": round(after, 2),
            "reached": self.reached,
            "changes": list(self.changes),
        }
        return Report(page._replace(accent=self.creature.ruleset.accent), data, (self.creature,))


def tune(
    creature: Creature[Any],
    to: object = None,
    content: Content = BUILT_IN,
    watch: Watch = UNWATCHED,
) -> Tuning:
    """With no `to`, the target is its printed rating. It is rescaled if need be, and then as few
    of its game's dials as will do are turned, each by as little as will do."""
    target, scale = _target(creature, to), yardstick_of(creature.ruleset)
    before = measure(creature, content, quick=True, watch=watch)
    base, changes = _rescaled(creature, target, before.measured, content)

    @cache
    def turned(dials: tuple[Dial, ...], step: int) -> tuple[Creature[Any], Rating]:
        made = _adjusted(base, [(each, _amount(base, each, step)) for each in dials], content)
        return made, measure(made, content, quick=True, watch=watch)

    def gap(dials: tuple[Dial, ...], step: int) -> float:
        return turned(dials, step)[1].measured - target

    def least_step(dials: tuple[Dial, ...]) -> int:
        """The step that comes nearest to the target."""
        short, far = 0, -_STEPS if gap((), 0) > 0 else _STEPS
        if gap(dials, far) * far < 0:
            return far
        while abs(far - short) > 1:
            middle = (short + far) // 2
            short, far = (middle, far) if gap(dials, middle) * far < 0 else (short, middle)
        return min((short, far), key=lambda step: abs(gap(dials if step else (), step)))

    usable = [each for each in scale.dials if _keys(base, each)]
    best: tuple[tuple[Dial, ...], int] = ((), 0)
    for dials in (each for n in range(len(usable)) for each in combinations(usable, n + 1)):
        if abs(gap(*best)) <= leeway(target):
            break
        best = min(best, (dials, least_step(dials)), key=lambda each: abs(gap(*each)))
    dials, step = best
    amounts = ((each.label, _amount(base, each, step)) for each in dials)
    changes += (f"{label} {signed(amount)}" for label, amount in amounts if amount)
    return Tuning(turned(*best)[0], target, before, turned(*best)[1], tuple(changes))


def _target(creature: Creature[Any], to: object) -> float:
    scale, name = yardstick_of(creature.ruleset), scale_name(creature)
    if to is None or (str(to).strip() == creature.rating and not isinstance(scale, LevelScale)):
        if (printed := printed_rating(creature)) is None:
            raise InputError.at("to", f"{creature.name} has no {name}, so give the one to tune to")
        return printed
    text = str(to).strip()
    try:
        target = float(Fraction(text)) if len(text) < 10 and "e" not in text.lower() else -1.0
    except (ValueError, ZeroDivisionError):
        target = -1.0
    ratings = range(1, _MOST_LEVELS + 1) if isinstance(scale, LevelScale) else scale.ratings
    if target not in ratings:
        low = Fraction(ratings[0]).limit_denominator(10)
        raise InputError.at("to", f"{quoted(text)} is no {name} from {low} to {ratings[-1]:g}")
    return target


def _rescaled(
    creature: Creature[Any], target: float, measured: float, content: Content
) -> tuple[Creature[Any], list[str]]:
    """The creature with the target as its printed rating."""
    scale, made, changes = yardstick_of(creature.ruleset), creature, []
    rank = target
    if isinstance(scale, LevelScale):
        is_near = 1 / _FAR_OFF <= target / measured <= _FAR_OFF
        wanted = min(
            max(1, round(max(1, creature.rank) * target / measured)),
            len(creature.ruleset.ratings) - 1,
        )
        rank = creature.rank if is_near else wanted
    if rank != creature.rank:
        made = rescale(creature, Fraction(rank).limit_denominator(10), Random(0), content).creature
        changes.append(f"{creature.rating_name} {creature.rating} to {made.rating}")
    if isinstance(scale, LevelScale) and scale.takes_key(made) and printed_rating(made) != target:
        made = made.ruleset.build(replace(made.recipe, **{scale.key: target}), content)
        if printed_rating(creature) != target:
            changes.append(f"{scale.name} {target:g}")
    return made, changes


def _keys(creature: Creature[Any], dial: Dial) -> list[str]:
    numbers = (key for key, stat in creature.stats.items() if stat.value is not None)
    return [key for key in numbers if any(fnmatchcase(key, each) for each in dial.stats)]


def _amount(creature: Creature[Any], dial: Dial, step: int) -> int:
    return round(dial.most(creature) * step / _STEPS)


def _adjusted(
    creature: Creature[Any], amounts: Sequence[tuple[Dial, int]], content: Content
) -> Creature[Any]:
    """A number that the GM has `set` is set anew, since an adjustment would not move it."""
    adjust, set_ = dict(creature.recipe.adjust), dict(creature.recipe.set_)
    for dial, amount in amounts:
        for key in _keys(creature, dial):
            overrides = set_ if key in set_ else adjust
            overrides[key] = overrides.get(key, 0) + amount
    adjust = {key: amount for key, amount in adjust.items() if amount}
    recipe = replace(creature.recipe, adjust=adjust, set_=set_)
    built: Creature[Any] = creature.ruleset.build(recipe, content)
    return built
