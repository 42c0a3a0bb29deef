"""Defenses merged from all their sources, and the stat block lines that list abilities."""

from collections import defaultdict

from foewright.core.explained import Step, at_least, total
from foewright.core.sheet import Rich, joined, plain
from foewright.core.words import DASH, normalize
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.features import MERGED, amount_step
from foewright.rulesets.starfinder.build.grafts import source_of
from foewright.rulesets.starfinder.creature import Defenses, Feature
from foewright.rulesets.starfinder.tables.tags import bypass_of
from foewright.rulesets.starfinder.tables.terms import stat_key

Lines = dict[str, list[Rich]]
#: The steps of each source of one defense, with what bypasses it.
_Sources = list[tuple[tuple[Step, ...], str]]
_VULNERABLE = "vulnerable to "


def defenses(draft: Draft, features: tuple[Feature, ...]) -> tuple[Defenses, Lines]:
    lines = _lines(draft, features)
    reductions, resisted = _sources(draft)
    dr, bypass, sr = 0, "", 0
    if reductions:
        steps, bypass = _best(reductions)
        bypass = DASH if bypass in ("-", "–") else bypass
        number = draft.number("dr", "DR", *steps)
        dr = number.value
        lines["dr"].insert(0, (number.span, f"/{bypass}"))
    resistances = {}
    for energy, sources in sorted(resisted.items()):
        label = f"{energy.capitalize()} resistance"
        number = draft.number(stat_key(label), label, *_best(sources)[0])
        resistances[energy] = number.value
        lines["resistances"].append((f"{energy} ", number.span))
    if held := draft.has("spell resistance"):
        number = draft.number("sr", "SR", amount_step(held))
        sr = number.value
        lines["sr"].insert(0, number.span)
    bundled = {name for held in draft.held for name in held.ability.immunities}
    weaknesses = [plain(each).lower() for each in lines["weaknesses"]]
    healing = {each.name: each.arguments for each in features}
    regeneration = healing.get("regeneration", {})
    return Defenses(
        dr,
        "" if bypass == DASH else bypass,
        bypass_of(bypass),
        resistances,
        frozenset(bundled | {plain(each).lower() for each in lines["immunities"]}),
        frozenset(w.removeprefix(_VULNERABLE) for w in weaknesses if w.startswith(_VULNERABLE)),
        sr,
        healing.get("fast healing", {}).get("amount", 0),
        regeneration.get("amount", 0),
        regeneration.get("stopped_by", ()),
    ), lines


def _best(sources: _Sources) -> tuple[list[Step], str]:
    """The best source of a defense. The others do not stack, and show as steps not applied."""
    best, *rest = sorted(sources, key=lambda source: -total(source[0]))
    lost = [step._replace(applied=False) for steps, _ in rest for step in steps]
    return [*best[0], *lost], best[1]


def _sources(draft: Draft) -> tuple[_Sources, dict[str, _Sources]]:
    reductions: _Sources = []
    resisted: dict[str, _Sources] = defaultdict(list)
    for held in draft.held:
        if held.name == "damage reduction":
            reductions.append(((amount_step(held),), held.arguments["bypass"]))
        elif held.name == "resistance":
            for energy in held.arguments["energy"]:
                resisted[energy].append(((amount_step(held),), ""))
    for energy, amount in draft.recipe.resistances.items():
        resisted[energy.lower()].append(((Step("Chosen by the GM", amount, "Resistance"),), ""))
    for template in (each for each in draft.grafts.templates if each.planar_dr):
        instead = template.planar_energy if reductions else None
        less, rule = 5 if instead else 10, "Step 5: template graft"
        step = Step(f"{source_of(template)}: CR - {less}", draft.level - less, rule)
        steps = at_least(1, step, rule=rule, house=template.planar_dr != DASH)
        (resisted[instead] if instead else reductions).append((steps, template.planar_dr))
    return reductions, resisted


def _lines(draft: Draft, features: tuple[Feature, ...]) -> Lines:
    recipe, class_ = draft.recipe, draft.grafts.class_
    lines: Lines = defaultdict(list)
    groups: dict[tuple[str, str], list[Rich]] = defaultdict(list)
    for held, feature in zip(draft.held, features, strict=True):
        if held.name == "immunity":
            lines["immunities"] += held.arguments["to"]
        elif feature.line == "none":
            lines["immunities"] += held.ability.immunities
        elif feature.group:
            groups[feature.line, feature.group].append(feature.shown)
        elif held.name not in MERGED:
            lines[feature.line].append(feature.shown)
    if class_ and draft.grafts.specialties and class_.specialty_line != "none":
        names = [each.name for each in draft.grafts.specialties]
        groups[class_.specialty_line, class_.specialty_shows] += names
    for (line, heading), members in groups.items():
        lines[line].append((f"{heading} (", joined(members), ")"))
    typed = {
        "senses": recipe.senses,
        "aura": recipe.auras,
        "defensive": recipe.defensive_abilities,
        "immunities": recipe.immunities,
        "weaknesses": recipe.weaknesses,
        "offensive": recipe.offensive_abilities,
        "feats": recipe.feats,
        "other": recipe.other_abilities,
    }
    for line, phrases in typed.items():
        lines[line][:0] = phrases
        if len(lines[line]) > 1:
            by_words = {normalize(plain(each)): each for each in lines[line]}
            lines[line] = [by_words[words] for words in sorted(by_words)]
    notes = (*(held.ability.save_note for held in draft.held), *recipe.save_notes)
    lines["saves"] = list(dict.fromkeys(filter(None, notes)))
    return lines
