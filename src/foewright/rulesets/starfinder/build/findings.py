"""Step 9: the final check. Each finding says what is off and how to mend it."""

from collections.abc import Iterable, Mapping
from typing import Any

from foewright.core.content import Index
from foewright.core.errors import InputError
from foewright.core.explained import Stat
from foewright.core.words import listed, normalize, quoted, signed, unknown
from foewright.rulesets.starfinder.build.draft import GROUPS, Draft, did_you_mean
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.grafts import RACES, SUBTYPES
from foewright.rulesets.starfinder.creature import Strike
from foewright.rulesets.starfinder.tables.terms import (
    MENTAL,
    MODES,
    PHYSICAL,
    SAVES,
    SIZES,
    cr_number,
    stat_key,
)

#: How far a number may be from its array's without a warning. These are house rulings.
_LEEWAY = {"eac": 3, "kac": 3, "ability_dc": 3, "spell_dc": 3} | dict.fromkeys(SAVES, 7)
_HP_LEEWAY, _ATTACK_LEEWAY = 0.4, 3
_MOST_TEMPLATES, _MANY_SPEEDS, _VERY_FAST = 3, 3, 80


def final_check(draft: Draft, stats: Mapping[str, Stat], strikes: Iterable[Strike]) -> None:
    _check_type(draft)
    _check_class(draft)
    _check_templates(draft)
    _check_modifiers(draft)
    _check_distance(draft, stats, strikes)
    _check_advantages(draft)
    _check_printed(draft)
    for graft in draft.grafts.all:
        if graft.advice:
            draft.note("", graft.advice)
    for name, steps in draft.bonuses.items():
        if name not in stats and name not in GROUPS:
            message = unknown("statistic", name, (*stats, *sorted(GROUPS)))
            draft.warn("abilities", f"{steps[0].label} adds to nothing: {message}")
    for stat in (stats[name] for name in ("speed", *MODES, "space", "reach") if name in stats):
        if (stat.value or 0) < 0:
            draft.warn("adjust", f"{stat.label} is {stat.text} feet. Raise it to 0 at least.")
    for name in draft.recipe.remarks:
        if stat_key(name) not in stats:
            raise InputError.at(("remarks", name), unknown("statistic", name, stats))


def _check_type(draft: Draft) -> None:
    grafts = draft.grafts
    type_, names = grafts.type, [each.name for each in grafts.subtypes]
    if type_.needs_subtype == ("any",) and not names:
        draft.warn(
            "subtypes", f"A {type_.name} must have its race's subtype. Add one, such as human."
        )
    elif "any" not in (needed := type_.needs_subtype) and needed and not {*needed} & {*names}:
        draft.warn(
            "subtypes", f"A {type_.name} must have the subtype {listed(needed, 'or')}. Add one."
        )
    if type_.intelligence and draft.modifiers["int"] not in (*type_.intelligence, None):
        allowed = listed([signed(each) for each in type_.intelligence], "or")
        draft.warn(
            "modifiers",
            f"The {type_.name} type sets Int to {allowed}. Lower it, or change the type.",
        )
    if type_.needs_language and not draft.bestial and draft.recipe.languages == ():
        draft.note(
            "languages",
            f"A {type_.name} with Int above -4 knows a language, even if it cannot speak. Add one.",
        )
    _check_labels(draft, "subtypes", names, draft.content[SUBTYPES])
    _check_labels(draft, "race", [grafts.race.name] if grafts.race else [], draft.content[RACES])
    if "swarm" in names and SIZES[grafts.size][0] > SIZES["Tiny"][0]:
        draft.warn("size", "A swarm is made of Fine, Diminutive or Tiny creatures. Lower its size.")


def _check_labels(draft: Draft, field: str, names: list[str], known: Index[Any]) -> None:
    for name in (name for name in names if name not in known):
        if hint := did_you_mean(name, (each.name for each in known), cutoff=0.75):
            draft.note(field, f"{quoted(name)} is only a label.{hint}")


def _check_class(draft: Draft) -> None:
    class_ = draft.grafts.class_
    if class_ and class_.array != draft.grafts.array:
        draft.warn(
            "array", f"The {class_.name} class uses the {class_.array} array. Leave out 'array'."
        )
    if class_ and draft.has("mindless"):
        draft.note("class", "It is mindless, and has a class. Add 'without: mindless' to wake it.")
    mastered = draft.recipe.master_skills
    if class_ and class_.one_master_of and mastered and not {*mastered} & {*class_.one_master_of}:
        skills = listed(class_.one_master_of, "or")
        draft.note("master_skills", f"The {class_.name} class masters {skills}. Add one of them.")
    if len(draft.recipe.specialty) > len(draft.grafts.specialties):
        draft.note("specialty", "Its CR is too low for a second specialty, so that one is unused.")


def _check_templates(draft: Draft) -> None:
    grafts = draft.grafts
    for each in grafts.templates:
        needs = []
        if cr_number(draft.recipe.cr) < cr_number(each.min_cr):
            needs.append(f"CR {each.min_cr} or higher")
        if each.needs_type and normalize(each.needs_type) != normalize(grafts.type.name):
            needs.append(f"the {each.needs_type} type")
        if each.needs_array and each.needs_array != grafts.array:
            needs.append(f"the {each.needs_array} array")
        if needs:
            advice = "Change that, or drop the template."
            draft.warn("templates", f"The {each.name} template needs {listed(needs)}. {advice}")
    if len(grafts.templates) > _MOST_TEMPLATES:
        draft.warn("templates", f"More than {_MOST_TEMPLATES} templates are too many. Drop some.")


def _check_modifiers(draft: Draft) -> None:
    present = {score: value for score, value in draft.modifiers.items() if value is not None}
    ranked = sorted(present.values(), reverse=True)
    for score in draft.recipe.top_modifiers:
        if score not in present:
            draft.note("top_modifiers", f"It has no {score.title()}, so another ability moved up.")
    for held in draft.held:
        for score in (each for each in held.ability.lacks if each in present):
            draft.warn(
                "modifiers" if score in draft.recipe.modifiers else "set",
                f"It is {held.name}, so its {score.title()} should be a dash, not "
                f"{signed(present[score])}. Leave that out, or add 'without: {held.name}'.",
            )
    if len(ranked) < 2:
        return
    physical = sum(present.get(score, -9) >= ranked[1] for score in PHYSICAL)
    if draft.grafts.array == "combatant" and physical < 2:
        draft.note("top_modifiers", "A combatant's two best are usually of Str, Dex and Con.")
    if draft.grafts.array == "spellcaster" and all(present.get(s) != ranked[0] for s in MENTAL):
        draft.note("top_modifiers", "A spellcaster's best is usually the ability it casts with.")
    row = draft.row()
    if ranked[0] > row.first + 2:
        draft.warn(
            "modifiers",
            f"Its best modifier is {signed(ranked[0])}, and its array's is {signed(row.first)}. "
            "Lower it, or raise the CR.",
        )


def _check_distance(draft: Draft, stats: Mapping[str, Stat], strikes: Iterable[Strike]) -> None:
    leeway = {**_LEEWAY, "hp": max(stats["hp"].steps[0].value * _HP_LEEWAY, 3)}
    # Brute lowers an attack bonus by up to 3 on purpose.
    attack_leeway = _ATTACK_LEEWAY + 3 if draft.has("brute") else _ATTACK_LEEWAY
    leeway |= {each.bonus_key: attack_leeway for each in strikes}
    for name, most in leeway.items():
        if (stat := stats.get(name)) is None:
            continue
        baseline = int(stat.steps[0].value)
        by_templates = sum(step.value for step in stat.steps if step.rule.endswith(" template"))
        distance = int(stat.value or 0) - baseline
        if min(abs(distance), abs(distance - by_templates)) > most:
            rules = [step.rule for step in stat.steps if step.rule in ("adjust", "set")]
            side = "above" if distance > 0 else "below"
            draft.warn(
                rules[-1] if rules else "abilities",
                f"{stat.label} {stat.text} is {abs(distance)} {side} its array's {baseline} at CR "
                f"{draft.recipe.cr}. Bring it closer, offset it elsewhere, or change the CR.",
            )


def _check_advantages(draft: Draft) -> None:
    """Note advantages that cost nothing by the rules, but that the rules advise offsetting."""
    recipe = draft.recipe
    if len(recipe.speeds) >= _MANY_SPEEDS or (recipe.speed or 0) >= _VERY_FAST:
        draft.note("speeds", "Movement this good is worth a special ability. Leave one unused.")
    for attack in (each for each in recipe.attacks or () if each.deadly):
        draft.note(
            "attacks",
            f"{quoted(attack.name)} is deadly. Make up for it with a lower attack bonus or AC.",
        )


def _check_printed(draft: Draft) -> None:
    """Note an ability with numbers that is under a key such as `feats`, which only prints it."""
    for field in ("feats", "auras", "defensive_abilities", "offensive_abilities"):
        for name in getattr(draft.recipe, field):
            known = draft.content[ABILITIES].get(name)
            numbered = known and (known.changes_numbers or "{" in known.shows)
            if known and numbered and not draft.has(known.name):
                advice = "To have its numbers worked out, move it to 'abilities'."
                draft.note(field, f"{quoted(name)} is only printed. {advice}")
