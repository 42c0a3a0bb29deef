"""How far each of a creature's numbers is from what its game's rules give."""

from dataclasses import replace
from typing import Any, NamedTuple

from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.explained import Stat
from foewright.core.procedure import Report
from foewright.core.sheet import Paragraph, Span, Table, section, sheet
from foewright.core.words import counted, signed


class Departure(NamedTuple):
    """A statistic, and the same statistic built with no `adjust` or `set`."""

    stat: Stat
    by_rules: Stat
    reason: str

    @property
    def distance(self) -> float:
        return (self.stat.value or 0) - (self.by_rules.value or 0)


class Audit(NamedTuple):
    """The result of an audit.

    `departures` differ from the rules. `accounted` are numbers that follow the rules but come with
    an explanation from the game.
    """

    creature: Creature[Any]
    departures: tuple[Departure, ...]
    accounted: tuple[Departure, ...]
    remarks: tuple[str, ...]

    def report(self) -> Report:
        creature, off = self.creature, self.departures
        verdict = f"{counted(len(off), 'number')} of {len(creature.stats)} off the rules."
        headers = ("Statistic", "Is", "By the rules", "Off by", "Likely reason")
        rows = tuple(
            (Span(d.stat.label), d.stat.span, d.by_rules.text, signed(d.distance), d.reason)
            for d in off
        )
        page = sheet(
            creature.name,
            f"{creature.rating_name} {creature.rating}",
            section(
                "",
                Paragraph(verdict if off else "Every number follows the rules."),
                Table(headers, rows, "lrrr") if off else None,
                *map(Paragraph, self.remarks),
            ),
            section("Within the rules", *(Paragraph(d.reason) for d in self.accounted)),
            section(
                "Findings",
                *(Paragraph(f.message, f"{f.level.capitalize()}:") for f in creature.findings),
            ),
        )
        data = {
            "ruleset": creature.ruleset.id,
            "name": creature.name,
            "departures": [_data(each) for each in off],
            "accounted": [_data(each) for each in self.accounted],
            "remarks": list(self.remarks),
            "findings": [finding._asdict() for finding in creature.findings],
        }
        return Report(page._replace(accent=creature.ruleset.accent), data)


def audit(creature: Creature[Any], content: Content = BUILT_IN) -> Audit:
    game = creature.ruleset
    by_rules = game.build(replace(creature.recipe, adjust={}, set_={}), content).stats
    reasons, remarks = game.audit(creature, content)
    departures, accounted = [], []
    for name, stat in creature.stats.items():
        expected = by_rules.get(name, stat)
        expected = expected._replace(value=expected.by_rules)
        if stat.value != expected.value:
            departures.append(
                Departure(stat, expected, reasons.get(name) or _cause(stat, expected))
            )
        elif name in reasons:
            accounted.append(Departure(stat, expected, reasons[name]))
    return Audit(creature, tuple(departures), tuple(accounted), remarks)


def _cause(stat: Stat, expected: Stat) -> str:
    if stat.value == stat.by_rules:
        moved = [step.label for step in stat.steps if step.applied and step not in expected.steps]
        return f"It follows another number that is off ({', '.join(moved) or 'see its steps'})."
    return f"Remove '{stat.key}' from '{stat.steps[-1].rule}' to follow the rules."


def _data(departure: Departure) -> dict[str, Any]:
    return {
        "stat": departure.stat.key,
        "value": departure.stat.value,
        "by_rules": departure.by_rules.value,
        "distance": departure.distance,
        "reason": departure.reason,
    }
