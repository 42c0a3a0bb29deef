"""Ratings as reports, with what makes a creature stronger or weaker than printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from foewright.combat.rating import Rating, foe_of, measure_all, usual_fights
from foewright.combat.trial import Seed, Trial
from foewright.core import limits
from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import Fighter
from foewright.core.combat.yardstick import LevelScale, PlainScale, yardstick_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Sheet, Table, line, section, sheet
from foewright.core.words import DASH, listed
from foewright.simulation.tally import UNWATCHED, Watch

#: No more of a creature's abilities than this are taken away in turn.
_MOST_PARTS = 20
#: A part that moves the rating by less than this is not worth telling.
_NOTICEABLE = 0.2
_OFFENSE = "All its actions, in place of the plain creature's"
_DEFENSE = "Its defenses and speed, in place of the plain creature's"


class Rated(NamedTuple):
    """`reasons` are what each part of the creature adds to its rating, the greatest first."""

    creature: Creature[Any]
    rating: Rating
    unmodelled: tuple[str, ...]
    reasons: tuple[tuple[str, float], ...] | None = None

    @property
    def printed(self) -> float | None:
        return printed_rating(self.creature)

    @property
    def verdict(self) -> str:
        printed, measured = self.printed, self.rating.measured
        if printed is None:
            return ""
        if abs(measured - printed) <= leeway(printed):
            return "as printed"
        return "stronger than printed" if measured > printed else "weaker than printed"

    def data(self) -> Json:
        numbers = {name: round(each, 2) for name, each in self.rating._asdict().items()}
        data = {"name": self.creature.name, "printed": self.printed, **numbers}
        if self.reasons is not None:
            data["reasons"] = [{"part": part, "adds": round(n, 2)} for part, n in self.reasons]
        return data

    def report(self) -> Report:
        name, (measured, low, high) = scale_name(self.creature), map(figure, self.rating)
        rows = tuple((part, f"{adds:+.1f}") for part, adds in self.reasons or ())
        page = sheet(
            self.creature.name,
            f"Measures {name} {measured}",
            section(
                "",
                line(("Printed", _printed_text(self.creature)), ("Verdict", self.verdict)),
                line(("Measured", f"{measured} (95% interval {low} to {high})")),
                Paragraph(_at_the_end(self.creature, self.rating)),
                Paragraph(listed(self.unmodelled), "Left out:") if self.unmodelled else None,
            ),
            section("What moves it", Table(("Part", name), rows, "lr") if rows else None),
        )
        return Report(page._replace(accent=self.creature.ruleset.accent), self.data())


def rate(
    creatures: Sequence[Creature[Any]],
    fights: int | None = None,
    *,
    why: bool = False,
    seed: Seed = None,
    threads: int | None = None,
    watch: Watch = UNWATCHED,
    content: Content = BUILT_IN,
) -> list[Rated]:
    """Creatures of any games. With no seed they get seed 0, so that a rating can be repeated."""
    rated: dict[int, Rated] = {}
    for game in dict.fromkeys(each.ruleset for each in creatures):
        places = [n for n, each in enumerate(creatures) if each.ruleset is game]
        each_step = usual_fights(creatures[places[0]]) if fights is None else fights
        if each_step > limits.RATING_FIGHTS:
            cause = f"{each_step:,} is outside the limits of 1 to {limits.RATING_FIGHTS:,}"
            raise InputError.at("fights", cause)
        trial = Trial.of(each_step, seed or 0, threads, watch.quiet())
        ratings = measure_all(game, [creatures[place] for place in places], trial, content)
        for place, rating in zip(places, ratings, strict=True):
            creature = creatures[place]
            reasons = _reasons(creature, rating, trial, content) if why else None
            rated[place] = Rated(creature, rating, foe_of(creature, content).unmodelled, reasons)
            watch.progress(len(rated), len(creatures))
    return [rated[place] for place in range(len(creatures))]


def table_of(rated: Sequence[Rated]) -> Sheet:
    rows = tuple(
        (
            each.creature.name,
            _printed_text(each.creature) or DASH,
            f"{scale_name(each.creature)} {figure(each.rating.measured)}",
            f"{figure(each.rating.low)} to {figure(each.rating.high)}",
            each.verdict,
        )
        for each in rated
    )
    table = Table(("Name", "Printed", "Measured", "95% interval", ""), rows, "lrrrl")
    return sheet("Ratings", "", section("", table))


def with_rating(rated: Rated, content: Content) -> Creature[Any]:
    """The creature with its measured rating in its recipe, if that has a place for one and none."""
    creature, scale = rated.creature, yardstick_of(rated.creature.ruleset)
    if not (isinstance(scale, LevelScale) and scale.takes_key(creature) and rated.printed is None):
        return creature
    recipe = replace(creature.recipe, **{scale.key: max(1, round(rated.rating.measured))})
    built: Creature[Any] = creature.ruleset.build(recipe, content)
    return built


def printed_rating(creature: Creature[Any]) -> float | None:
    scale = yardstick_of(creature.ruleset)
    return scale.stated(creature) if isinstance(scale, LevelScale) else creature.rank


def scale_name(creature: Creature[Any]) -> str:
    scale = yardstick_of(creature.ruleset)
    return scale.name if isinstance(scale, LevelScale) else creature.rating_name


def leeway(rating: float) -> float:
    """How far from a rating a creature can measure, and still be said to have it."""
    return max(min(0.5, rating / 2), 0.05 * rating, 0.1)


def figure(rating: float) -> str:
    return f"{rating:.2f}" if rating < 1 else f"{rating:.1f}"


def _printed_text(creature: Creature[Any]) -> str:
    if isinstance(yardstick_of(creature.ruleset), PlainScale):
        return f"{creature.rating_name} {creature.rating}"
    printed = printed_rating(creature)
    return "" if printed is None else f"{scale_name(creature)} {printed:g}"


def _at_the_end(creature: Creature[Any], rating: Rating) -> str:
    scale = yardstick_of(creature.ruleset)
    if isinstance(scale, PlainScale) and rating.measured in (scale.ratings[0], scale.ratings[-1]):
        return "The scale ends there, and the creature may lie beyond it."
    return ""


def _reasons(
    creature: Creature[Any], rating: Rating, trial: Trial, content: Content
) -> tuple[tuple[str, float], ...]:
    """Each part is taken away in turn, and the creature is measured again."""
    game, scale = creature.ruleset, yardstick_of(creature.ruleset)
    variants = dict(_without_each_part(creature, content))
    measured = measure_all(game, list(variants.values()), trial, content)
    found = [
        (part, rating.measured - other.measured)
        for part, other in zip(variants, measured, strict=True)
        if other.high < rating.low or other.low > rating.high
    ]
    if isinstance(scale, PlainScale):
        from foewright.combat.ladder import plain_rating

        nearest = min(scale.ratings, key=lambda each: abs(each - creature.rank))
        plain = foe_of(game.build(scale.plain(nearest), BUILT_IN), BUILT_IN)
        disarmed = _with_actions_of(foe_of(creature, content), plain)
        other = plain_rating(game, scale, disarmed, trial, content).measured
        found += [(_OFFENSE, rating.measured - other), (_DEFENSE, other - creature.rank)]
    noticeable = (each for each in found if abs(each[1]) >= _NOTICEABLE)
    return tuple(sorted(noticeable, key=lambda each: -abs(each[1])))


def _with_actions_of(foe: Combatant[Fighter], plain: Combatant[Fighter]) -> Combatant[Fighter]:
    own = {each.name for each in foe.resources}
    resources = (*foe.resources, *(each for each in plain.resources if each.name not in own))
    return replace(foe, actions=plain.actions, resources=resources, priorities=(), summons=())


def _without_each_part(
    creature: Creature[Any], content: Content
) -> Iterator[tuple[str, Creature[Any]]]:
    recipe, parts = creature.recipe, yardstick_of(creature.ruleset).parts
    changes: list[tuple[str, str, tuple[Any, ...]]] = [
        (label, key, ()) for key, label in parts.items() if label and getattr(recipe, key)
    ]
    for key in (*(key for key, label in parts.items() if not label), "actions"):
        items = getattr(recipe, key)
        for place, item in enumerate(items):
            label = item.name[:1].upper() + item.name[1:]
            changes.append((label, key, (*items[:place], *items[place + 1 :])))
    whole = foe_of(creature, content)
    for label, key, rest in changes[:_MOST_PARTS]:
        try:
            without = creature.ruleset.build(replace(recipe, **{key: rest}), content)
            foe = foe_of(without, content)
        except InputError:  # something else in the recipe needs that part
            continue
        if foe != whole:
            yield label, without
