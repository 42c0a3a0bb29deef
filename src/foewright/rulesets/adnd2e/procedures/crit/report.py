"""The `crit` procedure: rolls one attack, and reports its damage, injury and healing."""

from collections.abc import Iterator

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Json, dump
from foewright.core.sheet import Line, Paragraph, line, section, sheet
from foewright.core.words import signed
from foewright.rulesets.adnd2e.combat import hits
from foewright.rulesets.adnd2e.combat.criticals.blow import AttackHeight
from foewright.rulesets.adnd2e.combat.criticals.effects import CriticalEffect
from foewright.rulesets.adnd2e.combat.criticals.resolve import (
    CriticalHit,
    CriticalRolls,
    multiplied,
    resolve,
)
from foewright.rulesets.adnd2e.combat.criticals.words import aftercare, sentence, sentences
from foewright.rulesets.adnd2e.procedures.crit.inputs import CritInput
from foewright.rulesets.adnd2e.procedures.crit.odds import odds_report
from foewright.rulesets.adnd2e.procedures.crit.situation import Situation, ToHit, situation_of
from foewright.rulesets.adnd2e.tables.terms import Nature

_OUTCOMES = ("miss", "hit", "critical")
_BADGES = ("(miss)", "(hit)", "(critical hit)")
_AIMS = {
    AttackHeight.NORMAL: "",
    AttackHeight.LOW: "a low blow; ",
    AttackHeight.HIGH: "a high blow; ",
}
_SEVERITIES = {"1d6": "minor", "2d4": "major", "2d6": "severe", "2d8": "mortal"}


def crit(inputs: CritInput, roller: Roller, content: Content) -> Report:
    situation = situation_of(inputs, content)
    blow, to_hit = situation.blow, situation.to_hit
    if inputs.odds:
        if typed := [name for name in dump(inputs) if name.endswith("_roll")]:
            raise InputError.at(typed[0], "the odds cover every roll, so they take none")
        return odds_report(situation, _opening(situation))

    outcome, verdict = hits.CRITICAL, "taken as critical"
    if to_hit:
        d20 = roller.roll("Attack", "1d20", inputs.attack_roll, "attack_roll")
        outcome, verdict = to_hit.outcome(d20), _verdict(to_hit, d20)
    result = CriticalHit(hits.damage_multiplier(outcome, 0, blow.multiplier))
    if outcome == hits.CRITICAL:
        real = CriticalRolls(
            inputs.location_roll,
            inputs.limb_roll,
            inputs.severity_roll,
            inputs.save_roll,
            inputs.duration_roll,
        )
        result = resolve(blow, situation.target, situation.save, roller, real)

    dice = multiplied(situation.damage, result.multiplier) if situation.damage and outcome else None
    damage = dice and max(0, roller.roll("Damage", dice, inputs.damage_roll, "damage_roll"))
    harm = f"dice x{result.multiplier}, flat bonuses once" if result.multiplier > 1 else "normal"
    facts = {"Attack roll": verdict}
    if result.spot:
        facts |= _chart_facts(situation, result)
    if outcome != hits.MISS:
        facts["Damage"] = f"{damage} on {dice} ({harm})" if dice else harm
    facts["Save vs. death"] = _save_text(situation, result)
    care = aftercare(result.effects, result.spot, situation.target_hp) if result.spot else ()
    page = sheet(
        situation.title,
        _BADGES[outcome],
        section("", Paragraph(_opening(situation)), *_lines(facts)),
        section("Effect", *(_effect_paragraphs(result) if outcome == hits.CRITICAL else ())),
        section("Afterwards", *(Paragraph(text, lead) for lead, text in dict(care).items())),
    )
    data = _data(situation, outcome, result)
    return Report(page, data | {"damage_dice": dice and str(dice), "damage": damage})


def _lines(facts: dict[str, str]) -> Iterator[Line]:
    return (line(fact, after_label=": ") for fact in facts.items())


def _opening(situation: Situation) -> str:
    blow, target = situation.blow, situation.target
    nature = "" if target.nature in (Nature.LIVING, target.body.nature) else f"{target.nature} "
    return (
        f"A size {blow.size} {blow.type_against(target)} attack on a size {target.size} "
        f"{nature}{target.body.name}, from the {blow.facing}."
    )


def _verdict(to_hit: ToHit, d20: int) -> str:
    needed = to_hit.thac0 - to_hit.ac
    margin = d20 + to_hit.bonus - needed
    terms = "".join(f" {signed(value)} ({why})" for why, value in to_hit.modifiers.items())
    if to_hit.outcome(d20) == hits.MISS:
        result = "a natural 1 always misses" if margin >= 0 else f"misses by {-margin}"
    else:
        result = "a natural 20 always hits" if margin < 0 else f"hits by {margin}"
    if to_hit.outcome(d20) == hits.HIT:
        result += "; a critical takes a natural 18 or more that hits by 5"
    return f"{d20}{terms}, needing {needed} (THAC0 {to_hit.thac0}, AC {to_hit.ac}): {result}"


def _chart_facts(situation: Situation, result: CriticalHit) -> dict[str, str]:
    blow, target, spot = situation.blow, situation.target, result.spot
    assert spot is not None
    aim = "called shot; " if blow.called else _AIMS[blow.height_against(target)]
    dice = str(blow.severity_dice(target))
    less = ", less 2 for a golem" if target.nature is Nature.GOLEM else ""
    return {
        "Location": f"{spot.name} ({aim}{spot.chart} chart, {spot.rows})",
        "Severity": f"{result.severity} ({_SEVERITIES[dice]}: {dice}{less})",
    }


def _save_text(situation: Situation, result: CriticalHit) -> str:
    if result.saved is not None:
        return f"{'made' if result.saved else 'failed'}, needing {situation.save}"
    return "not rolled; a success cancels the effect, not the damage" if result.allows_save else ""


def _effect_paragraphs(result: CriticalHit) -> Iterator[Paragraph]:
    yield from map(Paragraph, sentences(result.effects, result.spot))
    if result.saved:
        yield Paragraph("Extra damage only, thanks to the save.")
        yield Paragraph(" ".join(sentences(result.avoided, result.spot)), "Avoided:")
    elif not result.effects:
        reason = f": {result.no_chart}" if result.no_chart else ""
        yield Paragraph(f"Extra damage only{reason}.")


def _data(situation: Situation, outcome: int, result: CriticalHit) -> Json:
    blow, spot = situation.blow, result.spot
    return {
        "outcome": _OUTCOMES[outcome],
        "critical": outcome == hits.CRITICAL,
        "attack_size": blow.size.value,
        "type": blow.type_against(situation.target).value,
        "multiplier": result.multiplier,
        "chart": spot and spot.chart.value,
        "location": spot and spot.name,
        "severity_dice": spot and str(blow.severity_dice(situation.target)),
        "severity": result.severity,
        "saved": result.saved,
        "no_chart": result.no_chart or None,
        "effects": [_effect_data(effect, result) for effect in result.effects],
        "avoided": [_effect_data(effect, result) for effect in result.avoided],
    }


def _effect_data(effect: CriticalEffect, result: CriticalHit) -> Json:
    lasting = effect.duration
    details = {
        "grade": effect.grade,
        "part": effect.part,
        "amount": effect.amount,
        "share": "" if effect.share is None else str(effect.share),
        "duration": lasting
        and {"dice": str(lasting.dice), "unit": lasting.unit, "rolled": lasting.rolled},
        "condition": effect.condition,
    }
    given = {name: value for name, value in details.items() if value}
    return {"kind": effect.kind.value, **given, "text": sentence(effect, result.spot)}


CRIT = Procedure(
    "crit", "Resolve an attack and its critical hit, or give its odds", CritInput, crit
)
