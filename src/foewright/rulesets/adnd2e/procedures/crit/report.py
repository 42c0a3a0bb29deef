"""`crit`: one attack, from the d20 to the bandages."""

from collections.abc import Iterator

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Json, dump
from foewright.core.sheet import Line, Paragraph, line, section, sheet
from foewright.core.words import signed
from foewright.rulesets.adnd2e.combat import hits
from foewright.rulesets.adnd2e.combat.criticals.blow import Height
from foewright.rulesets.adnd2e.combat.criticals.effects import Effect
from foewright.rulesets.adnd2e.combat.criticals.resolve import (
    Critical,
    RealDice,
    multiplied,
    resolve,
)
from foewright.rulesets.adnd2e.combat.criticals.words import aftercare, sentence, sentences
from foewright.rulesets.adnd2e.procedures.crit.inputs import CritInputs
from foewright.rulesets.adnd2e.procedures.crit.odds import odds_report
from foewright.rulesets.adnd2e.procedures.crit.situation import Situation, ToHit, situation
from foewright.rulesets.adnd2e.tables.terms import Nature

_OUTCOMES = ("miss", "hit", "critical")
_BADGES = ("(miss)", "(hit)", "(critical hit)")
_AIMS = {Height.NORMAL: "", Height.LOW: "a low blow; ", Height.HIGH: "a high blow; "}
_SEVERITIES = {"1d6": "minor", "2d4": "major", "2d6": "severe", "2d8": "mortal"}


def crit(inputs: CritInputs, roller: Roller, content: Content) -> Report:
    setting = situation(inputs, content)
    blow, to_hit = setting.blow, setting.to_hit
    if inputs.odds:
        if typed := [name for name in dump(inputs) if name.endswith("_roll")]:
            raise InputError.at(typed[0], "the odds cover every roll, so they take none")
        return odds_report(setting, _opening(setting))

    outcome, verdict = hits.CRITICAL, "taken as critical"
    if to_hit:
        d20 = roller.roll("Attack", "1d20", inputs.attack_roll, "attack_roll")
        outcome, verdict = to_hit.outcome(d20), _verdict(to_hit, d20)
    result = Critical(hits.damage_multiplier(outcome, 0, blow.multiplier))
    if outcome == hits.CRITICAL:
        real = RealDice(
            inputs.location_roll,
            inputs.limb_roll,
            inputs.severity_roll,
            inputs.save_roll,
            inputs.duration_roll,
        )
        result = resolve(blow, setting.target, setting.save, roller, real)

    dice = multiplied(setting.damage, result.multiplier) if setting.damage and outcome else None
    damage = dice and max(0, roller.roll("Damage", dice, inputs.damage_roll, "damage_roll"))
    harm = f"dice x{result.multiplier}, flat bonuses once" if result.multiplier > 1 else "normal"
    facts = {
        "Attack roll": verdict,
        **(_chart_facts(setting, result) if result.spot else {}),
        "Damage": "" if not outcome else f"{damage} on {dice} ({harm})" if dice else harm,
        "Save vs. death": _save_text(setting, result),
    }
    care = aftercare(result.effects, result.spot, setting.target_hp) if result.spot else ()
    page = sheet(
        setting.title,
        _BADGES[outcome],
        section("", Paragraph(_opening(setting)), *_lines(facts)),
        section("Effect", *(_effect_paragraphs(result) if outcome == hits.CRITICAL else ())),
        section("Afterwards", *(Paragraph(text, lead) for lead, text in dict(care).items())),
    )
    data = _data(setting, outcome, result)
    return Report(page, data | {"damage_dice": dice and str(dice), "damage": damage})


def _lines(facts: dict[str, str]) -> Iterator[Line]:
    return (line(fact, after_label=": ") for fact in facts.items())


def _opening(setting: Situation) -> str:
    blow, target = setting.blow, setting.target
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


def _chart_facts(setting: Situation, result: Critical) -> dict[str, str]:
    blow, target, spot = setting.blow, setting.target, result.spot
    assert spot is not None
    aim = "called shot; " if blow.called else _AIMS[blow.height_against(target)]
    dice = str(blow.severity_dice(target))
    less = ", less 2 for a golem" if target.nature is Nature.GOLEM else ""
    return {
        "Location": f"{spot.name} ({aim}{spot.chart} chart, {spot.rows})",
        "Severity": f"{result.severity} ({_SEVERITIES[dice]}: {dice}{less})",
    }


def _save_text(setting: Situation, result: Critical) -> str:
    if result.saved is not None:
        return f"{'made' if result.saved else 'failed'}, needing {setting.save}"
    return "not rolled; a success cancels the effect, not the damage" if result.allows_save else ""


def _effect_paragraphs(result: Critical) -> Iterator[Paragraph]:
    yield from map(Paragraph, sentences(result.effects, result.spot))
    if result.saved:
        yield Paragraph("Extra damage only, thanks to the save.")
        yield Paragraph(" ".join(sentences(result.avoided, result.spot)), "Avoided:")
    elif not result.effects:
        yield Paragraph(f"Extra damage only{result.no_chart and ': '}{result.no_chart}.")


def _data(setting: Situation, outcome: int, result: Critical) -> Json:
    blow, spot = setting.blow, result.spot
    return {
        "outcome": _OUTCOMES[outcome],
        "critical": outcome == hits.CRITICAL,
        "attack_size": blow.size.value,
        "type": blow.type_against(setting.target).value,
        "multiplier": result.multiplier,
        "chart": spot and spot.chart.value,
        "location": spot and spot.name,
        "severity_dice": spot and str(blow.severity_dice(setting.target)),
        "severity": result.severity,
        "saved": result.saved,
        "no_chart": result.no_chart or None,
        "effects": [_effect_data(effect, result) for effect in result.effects],
        "avoided": [_effect_data(effect, result) for effect in result.avoided],
    }


def _effect_data(effect: Effect, result: Critical) -> Json:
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
    "crit", "Resolve an attack and its critical hit, or give its odds", CritInputs, crit
)
