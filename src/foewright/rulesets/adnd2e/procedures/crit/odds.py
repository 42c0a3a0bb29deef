"""The exact chance of each outcome of an attack, by the same rules that roll it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from foewright.core.odds import Odds
from foewright.core.procedure import Report
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import percent
from foewright.rulesets.adnd2e.combat import hits
from foewright.rulesets.adnd2e.combat.criticals.effects import CriticalEffect, EffectKind
from foewright.rulesets.adnd2e.combat.criticals.location import spot_chances
from foewright.rulesets.adnd2e.combat.criticals.resolve import (
    CriticalHit,
    after_save,
    on_chart,
    without_chart,
)
from foewright.rulesets.adnd2e.combat.criticals.words import sentences
from foewright.rulesets.adnd2e.procedures.crit.situation import Situation


class OutcomeChance(NamedTuple):
    critical: CriticalHit
    share: Fraction


def attack_chances(situation: Situation) -> list[Fraction]:
    """The chances of a miss, an ordinary hit and a critical hit."""
    outcomes = [
        situation.to_hit.outcome(d20) if situation.to_hit else hits.CRITICAL for d20 in range(1, 21)
    ]
    return [Fraction(outcomes.count(each), 20) for each in (hits.MISS, hits.HIT, hits.CRITICAL)]


def critical_chances(situation: Situation) -> Iterator[OutcomeChance]:
    """Every way that a critical hit can go, with shares that add up to 1."""
    for critical, share in _before_saves(situation):
        if situation.save is None or not critical.allows_save:
            yield OutcomeChance(critical, share)
            continue
        saves = Fraction(max(0, min(20, 21 - situation.save)), 20)
        for saved, chance in ((True, saves), (False, 1 - saves)):
            if chance:
                yield OutcomeChance(after_save(critical, saved), share * chance)


def _before_saves(situation: Situation) -> Iterator[OutcomeChance]:
    blow, target = situation.blow, situation.target
    if critical := without_chart(blow, target):
        yield OutcomeChance(critical, Fraction(1))
        return
    severities = list(Odds.of(blow.severity_dice(target)).chances())
    for spot, share in spot_chances(blow, target):
        for rolled, chance in severities:
            yield OutcomeChance(on_chart(blow, target, spot, rolled), share * chance)


def odds_report(situation: Situation, opening: str) -> Report:
    miss, hit, critical = attack_chances(situation)
    chances = list(critical_chances(situation))

    def share(holds: Callable[[CriticalHit], object]) -> Fraction:
        return sum((each.share for each in chances if holds(each.critical)), Fraction())

    given_critical = {
        "no_effect": share(lambda c: not c.effects and not c.saved),
        "saved": share(lambda c: c.saved),
        "injury": share(lambda c: c.effects),
        "death": share(lambda c: CriticalEffect(EffectKind.DEAD) in c.effects),
        "triple": share(lambda c: c.multiplier > situation.blow.multiplier + 1),
    }
    rows = []
    if situation.to_hit:
        rows += [("Miss", _percent(miss), ""), ("Ordinary hit", _percent(hit), "")]
    rows.append(("Critical hit", _percent(critical), "100%"))
    rows += (
        (_LABELS[k], _percent(p * critical), _percent(p)) for k, p in given_critical.items() if p
    )
    results = _results(chances)
    unsaved = "No save is counted, as the target's is not known." if situation.save is None else ""
    page = sheet(
        situation.title,
        "(odds)",
        section(
            "",
            Paragraph(f"{opening} {unsaved}".strip()),
            Table(("Outcome", "Of attacks", "Of criticals"), tuple(rows), "lrr"),
        ),
        section("Each result of a critical hit", _table(results)),
    )
    data = {
        "miss": _exact(miss),
        "hit": _exact(hit),
        "critical": _exact(critical),
        "given_critical": {name: _exact(chance) for name, chance in given_critical.items()},
        "outcomes": [
            {
                "location": part or None,
                "severities": sorted({c.critical.severity or 0 for c in alike}) if part else [],
                "multiplier": multiplier,
                "result": text,
                "given_critical": _exact(_sum(alike)),
                "of_attacks": _exact(_sum(alike) * critical),
            }
            for (part, multiplier, text), alike in results.items()
        ],
    }
    return Report(page, data)


_LABELS = {
    "no_effect": "- extra damage only",
    "saved": "- saved against",
    "injury": "- with an effect",
    "death": "- killing outright",
    "triple": "- with triple dice",
}
_Results = dict[tuple[str, int, str], list[OutcomeChance]]


def _results(chances: list[OutcomeChance]) -> _Results:
    """Group outcomes that read the same: left with right, and all those with no injury."""
    results: _Results = defaultdict(list)
    for chance in sorted(chances, key=lambda each: bool(each.critical.effects)):
        critical = chance.critical
        spot = critical.spot._replace(side="") if critical.spot and critical.effects else None
        text = " ".join(sentences(critical.effects, spot))
        text = text or ("Saved against." if critical.saved else "Extra damage only.")
        results[spot.part if spot else "", critical.multiplier, text].append(chance)
    return results


def _table(results: _Results) -> Table:
    rows = []
    for (part, multiplier, text), alike in results.items():
        severities = [each.critical.severity or 0 for each in alike]
        low, high = min(severities), max(severities)
        severity = ""
        if part:
            severity = str(low) if low == high else f"{low}-{high}"
        rows.append((_percent(_sum(alike)), part or "any", severity, f"x{multiplier}", text))
    return Table(("Chance", "Part", "Severity", "Dice", "Result"), tuple(rows), "rlr")


def _sum(chances: list[OutcomeChance]) -> Fraction:
    return sum((each.share for each in chances), Fraction())


def _exact(chance: Fraction) -> Json:
    return {"chance": float(chance), "exact": str(chance)}


def _percent(chance: Fraction) -> str:
    return percent(float(chance))
