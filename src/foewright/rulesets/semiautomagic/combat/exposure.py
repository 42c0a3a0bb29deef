"""Exposure to the source of a Vulnerability, as a condition."""

from dataclasses import replace

from foewright.core.combat.conditions import Condition
from foewright.core.shapes import dump
from foewright.core.words import normalize
from foewright.rulesets.semiautomagic.catalogues import VulnerabilityEffect
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.creature.protection import Vulnerability
from foewright.rulesets.semiautomagic.sheet import exposure_text
from foewright.rulesets.semiautomagic.tables import COUNTERED, SPECIALS, canonical_term

_NOT_NUMBERS = ("name", "summary", "aliases", "house_ruling", "tags")


def exposures(
    monster: SemiautomagicCreature, sources: tuple[str, ...] | None
) -> list[Vulnerability]:
    """Those of its Vulnerabilities that are to these sources, or else the Extremely Common ones."""
    if sources is None:
        return [each for each in monster.vulnerabilities if each.extremely_common]
    present = set(map(canonical_term, sources))
    return [each for each in monster.vulnerabilities if canonical_term(each.source) in present]


def exposure(weakness: Vulnerability) -> Condition:
    """All its effects in one condition, which the GM can end in one step."""
    tags = [tag for each in weakness.conditions for tag in (each.name, *each.tags)]
    if any(each.stops_healing for each in weakness.effects):
        tags.append("no healing")
    if countered := COUNTERED.get(normalize(weakness.counters)):
        tags.append(countered)
    exposed = Condition(
        name=f"exposed to {weakness.source}",
        summary=exposure_text(weakness),
        tags=tuple(tags),
        kills=any(each.kills for each in weakness.effects),
        special=_drain(weakness),
    )
    for each in weakness.conditions:
        numbers = {name: getattr(each, name) for name in dump(each) if name not in _NOT_NUMBERS}
        exposed = replace(exposed, **numbers)
    return exposed


def _drain(weakness: Vulnerability) -> str:
    """House ruling: a drain that names no score takes Endurance."""
    if not any(each.drains and not each.not_for_fights for each in weakness.effects):
        return ""
    rule = f"drain {normalize(weakness.score or 'endurance')}"
    return rule if rule in SPECIALS else "drain another score"


def is_played(effect: VulnerabilityEffect) -> bool:
    acts = effect.kills or effect.stops_healing or effect.counters or effect.drains
    return bool(acts or effect.condition or effect.staggers)
