"""Ability modifiers that suit the chassis, and skills that follow from them."""

from dataclasses import replace
from random import Random

from foewright.core.chance import one_of, shuffled
from foewright.rulesets.starfinder.build import Outline
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.skills import NATURAL_SKILLS, chosen_skills, suited_skills
from foewright.rulesets.starfinder.build.statistics import lacking, top_modifiers
from foewright.rulesets.starfinder.generate.chassis import Chassis
from foewright.rulesets.starfinder.options import GeneratorOptions
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import MENTAL, PHYSICAL, SCORES, SIZES, SKILLS

_MACHINE_SKILLS = ("Computers", "Engineering")
_NIMBLE_SPEED = 30
#: The skill that a way of moving calls for, which even a mindless creature has.
_MOVING_SKILLS = {"fly": "Acrobatics", "climb": "Athletics", "swim": "Athletics"}


def roll_modifiers(
    outlined: Outline, options: GeneratorOptions, chassis: Chassis, rng: Random
) -> StarfinderRecipe:
    draft, type_ = outlined.draft, chassis.type
    absent, third = lacking(draft), draft.row().third
    low_int = type_.intelligence or _dull_mind(chassis)
    templated = chassis.array == "combatant" and any(t.top_modifiers for t in chassis.templates)
    order = (
        top_modifiers(draft, outlined.focus)
        if chassis.class_ or templated
        else _order(outlined, chassis, rng)
    )
    closed = {*absent, *options.modifiers, *(["int"] if low_int else [])}
    open_ = [score for score in order if score not in closed]
    top = tuple(dict.fromkeys((*(options.top_modifiers or ()), *open_)))[:3]
    minor = {}
    for score in (s for s in SCORES if s not in top and s not in absent):
        choices = tuple(range(third // 4, max(min(third, 3), third - 2) + 1))
        if score == "int" and low_int:
            choices = low_int
        elif score == "cha" and (low_int or "int" in absent):
            choices = (-3, -2, -1, 0)
        elif score in MENTAL and type_.name == "dragon":
            choices = tuple(range(third // 2, third + 1))
        minor[score] = one_of(rng, choices)
    modifiers = {score: value for score, value in minor.items() if value} | dict(options.modifiers)
    return replace(draft.recipe, top_modifiers=top, modifiers=modifiers)


def _dull_mind(chassis: Chassis) -> tuple[int, ...]:
    """The Intelligence modifier of a body that is duller than a person, as from a score."""
    mind = chassis.concept.body.mind
    is_dull = chassis.body and mind < 10 and chassis.array == "combatant" and not chassis.class_
    return (max(-4, (mind - 10) // 2),) if is_dull else ()


def _order(outlined: Outline, chassis: Chassis, rng: Random) -> list[str]:
    """The abilities, best first: a caster starts with a mental one, a fighter with Str or Dex."""
    small = SIZES[outlined.draft.grafts.size][0] < SIZES["Small"][0]
    nimble = outlined.focus == "ranged" or small or "incorporeal" in chassis.subtypes
    lead = "dex" if nimble else "str"
    mental = shuffled(rng, MENTAL)
    if "technological" in chassis.subtypes:
        mental = ["int", "wis", "cha"]
    elif not chassis.learned:
        mental = ["wis", "cha", "int"]
    if chassis.array == "spellcaster":
        return [mental[0], *shuffled(rng, ("dex", mental[1])), mental[2], "con"]
    if chassis.array == "combatant":
        return [lead, *shuffled(rng, (s for s in PHYSICAL if s != lead)), "wis", "cha"]
    first = shuffled(rng, ("dex", mental[0])) if chassis.learned else ["dex", mental[0]]
    return [*first, *mental[1:], "str"] if nimble else [*first, "str", *mental[1:]]


def roll_skills(draft: Draft, chassis: Chassis, rng: Random) -> dict[str, list[str]]:
    """Its master and its good skills."""
    skills = list(SKILLS)
    if not chassis.learned:
        made = _MACHINE_SKILLS if "technological" in chassis.subtypes else ()
        skills = [*NATURAL_SKILLS, "Sense Motive", *made]
    is_huge = SIZES[draft.grafts.size] > SIZES["Large"]
    lurks = "ambush" in chassis.concept.role.marks
    is_slow = draft.recipe.speed is not None and draft.recipe.speed < _NIMBLE_SPEED
    if (is_huge or is_slow) and "fly" not in draft.recipe.speeds:
        skills.remove("Acrobatics")
    if is_huge:
        skills.remove("Stealth")
    suited = suited_skills(draft, shuffled(rng, skills))
    if draft.modifiers["int"] is None:
        suited = [skill for mode, skill in _MOVING_SKILLS.items() if mode in draft.recipe.speeds]
        lurks = lurks or (chassis.type.name in ("ooze", "plant", "vermin") and not is_huge)
    if lurks:
        suited = ["Stealth", *suited]
    return chosen_skills(draft, suited)[1]
