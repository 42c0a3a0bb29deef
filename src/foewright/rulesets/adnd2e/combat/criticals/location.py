"""Where a critical hit lands."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.words import normalize, unknown
from foewright.rulesets.adnd2e.catalogues import Relocation
from foewright.rulesets.adnd2e.combat.criticals.blow import AttackHeight, BlowProfile
from foewright.rulesets.adnd2e.creature import Anatomy
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, Chart, Facing, Location, Rows

LOCATION_DICE = {
    AttackHeight.NORMAL: Dice.of(1, 10),
    AttackHeight.LOW: Dice.of(1, 6),
    AttackHeight.HIGH: Dice.of(1, 6, 4),
}
_UPRIGHT = (
    *[("right", Location.LEG)] * 2,
    *[("left", Location.LEG)] * 2,
    ("", Location.ABDOMEN),
    *[("", Location.TORSO)] * 2,
    ("right", Location.ARM),
    ("left", Location.ARM),
    ("", Location.HEAD),
)
_ON_ALL_FOURS = (
    ("right", Location.FORELEG),
    ("left", Location.FORELEG),
    ("right", Location.HIND_LEG),
    ("left", Location.HIND_LEG),
    ("", Location.TAIL),
    *[("", Location.ABDOMEN)] * 2,
    *[("", Location.TORSO)] * 2,
    ("", Location.HEAD),
)
_BY_NAME = {location.value: location for location in Location}
_LIMBS = (Rows.LEGS, Rows.ARMS)
_D6 = range(1, 7)

#: The words for a whole part of the body, as opposed to a piece of one.
WHOLE_PARTS = ("leg", "limb", "arm", "tail", "abdomen", "torso", "head")


class HitPart(NamedTuple):
    """The part that is hit, and the rows of the chart that say what happens to it.

    `wing` is `None` for a forelimb that may or may not be one.
    """

    part: str
    side: str
    chart: Chart
    rows: Rows
    wing: bool | None = False

    @property
    def name(self) -> str:
        return f"{self.side} {self.part}".strip()


class LocationChart(NamedTuple):
    """The chart for a target attacked from one side, with the relocations that apply there."""

    chart: Chart
    relocations: tuple[Relocation, ...]
    arms_are_wings: bool

    def spots(self, face: int) -> tuple[HitPart, ...]:
        """The parts that this roll of the location die can hit.

        There is one part, or six if a d6 chooses between them, or none if the die is rolled again.
        """
        side, location = (_UPRIGHT if self.chart is Chart.HUMANOID else _ON_ALL_FOURS)[face - 1]
        rules = [rule for rule in self.relocations if location in rule.from_]
        chosen = [next((r for r in rules if not r.d6 or d6 in r.d6), None) for d6 in _D6]
        if any(rule and not rule.to for rule in chosen):
            return ()
        if all(rule is chosen[0] for rule in chosen):
            chosen = chosen[:1]
        return tuple(self._spot(side, location, rule) for rule in chosen)

    def _spot(self, side: str, location: Location, rule: Relocation | None) -> HitPart:
        part = rule.to if rule else location.value
        rows = (rule and rule.rows) or _BY_NAME.get(normalize(part), location).rows
        chart = (rule and rule.chart) or self.chart
        if rows is Rows.ARMS:
            chart = Chart.HUMANOID
        elif rows is Rows.TAIL and chart is Chart.HUMANOID:
            chart = Chart.MONSTER
        wing: bool | None = "wing" in normalize(part).split() or (
            part == "arm" and self.arms_are_wings
        )
        if not wing and location is Location.FORELEG and part in ("foreleg", "fighting limb"):
            wing = None
        return HitPart(part, side if rows in _LIMBS else "", chart, rows, wing)


def location_chart(
    target: Anatomy, facing: Facing, against_equal: bool = False
) -> LocationChart | None:
    """The target's chart from this side, or `None` if its body has no chart."""
    body, features = target.body, target.features
    chart, relocations = body.chart(facing), body.relocations
    if against_equal and body.against_equals:
        chart, relocations = Chart.MONSTER, body.against_equals
    if chart is None:
        return None
    holding = tuple(
        rule
        for rule in (*target.relocations, *relocations)
        if facing in rule.facings
        and (rule.when is None or rule.when in features)
        and rule.unless not in features
    )
    return LocationChart(chart, holding, BodyFeature.ARMS_ARE_WINGS in features)


def location_chart_for(blow: BlowProfile, target: Anatomy) -> LocationChart:
    """The chart that this blow rolls on. Call it only if `why_no_chart` is empty."""
    equal = (blow.attacker_size or blow.size).step >= target.size.step
    locations = location_chart(target, blow.facing, equal and blow.equals_use_monster_chart)
    assert locations is not None
    return locations


def parts_by_face(locations: LocationChart, dice: Dice) -> dict[int, tuple[HitPart, ...]]:
    """The faces of the location die that are not rolled again, and what each hits."""
    faces = range(dice.lowest, dice.highest + 1)
    found = {face: spots for face in faces if (spots := locations.spots(face))}
    if not found:
        raise InputError.at("target", f"its relocations have every face of {dice} rolled again")
    return found


def called_spot(locations: LocationChart, called: str) -> HitPart:
    """The part that a called shot names, such as `left wing` or `eyestalks`."""
    named: dict[str, HitPart] = {}
    everywhere = parts_by_face(locations, LOCATION_DICE[AttackHeight.NORMAL]).values()
    for spot in (spot for spots in everywhere for spot in spots):
        for name in (spot.name, spot.part, f"{spot.part}s"):
            named.setdefault(normalize(name), spot)
    if normalize(called) not in named:
        parts = dict.fromkeys(spot.part for spot in named.values())
        raise InputError.at("called", unknown("part of the target", called, parts))
    return named[normalize(called)]


def spot_chances(blow: BlowProfile, target: Anatomy) -> Iterator[tuple[HitPart, Fraction]]:
    locations = location_chart_for(blow, target)
    if blow.called:
        yield called_spot(locations, blow.called), Fraction(1)
        return
    faces = parts_by_face(locations, LOCATION_DICE[blow.height_against(target)])
    for spots in faces.values():
        yield from ((spot, Fraction(1, len(faces) * len(spots))) for spot in spots)
