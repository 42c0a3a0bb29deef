"""Random monsters: a concept, paid for in ranks by the list of its kind."""

from dataclasses import replace
from functools import partial
from math import ceil
from random import Random

from foewright.concepts.rolling import Concept
from foewright.concepts.steering import rating_among
from foewright.concepts.telling import told
from foewright.concepts.tricks import is_weakness, with_tricks
from foewright.core import limits
from foewright.core.chance import one_of, shuffled
from foewright.core.content import Content
from foewright.core.conversion.drafting import between
from foewright.core.dice import die
from foewright.core.errors import InputError
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.semiautomagic import RULESET
from foewright.rulesets.semiautomagic.build import build
from foewright.rulesets.semiautomagic.build.ranks import apportion
from foewright.rulesets.semiautomagic.catalogues import ABILITIES, SKILLS
from foewright.rulesets.semiautomagic.convert import SCALES
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.generate.actions import with_weapon_dice
from foewright.rulesets.semiautomagic.generate.body import (
    BULK_A_LEVEL,
    HIGHEST_ROLLED_LEVEL,
    concept_and_kind,
    speeds_of,
    weapons_of,
)
from foewright.rulesets.semiautomagic.generate.danger import balance
from foewright.rulesets.semiautomagic.generate.draft import MonsterDraft
from foewright.rulesets.semiautomagic.generate.purchases import (
    buy_concept,
    plays,
    take_drawbacks,
)
from foewright.rulesets.semiautomagic.options import KINDS, GeneratorOptions, MonsterKind
from foewright.rulesets.semiautomagic.recipe import NaturalWeapon, SemiautomagicRecipe
from foewright.rulesets.semiautomagic.tables import (
    AVERAGE_SCORE,
    SCORES,
    USUAL_SCORE_SUM,
    USUAL_SCORES,
)

_MAX_DRAWS = 3
#: With a lower Possess bonus than this, a d6 cannot reach the Will of a character of its level.
_USEFUL_POSSESSION = 5
_SLIGHT = ("tiny", "small")
_COMMON_SKILLS = ("Perception", "Discipline", "Fortitude")
_IN_WOUNDS = {
    "Falling below half health": "A wound",
    "Below half health": "Once wounded",
    "below half health": "wounded",
    "at half health": "at the second wound",
    "once it has lost three quarters of its health": "at the third wound",
    "at a quarter of full health": "at the third wound",
}
_FILLER_ABILITIES = (
    Pick("Damage Increase"),
    Pick("Tough"),
    *(Pick("Ability Boost", {"score": (score,)}) for score in ("str", "end", "spi")),
)


def generate(options: GeneratorOptions, rng: Random, content: Content) -> SemiautomagicRecipe:
    if options.cr and options.level and options.cr < options.level:
        raise InputError.at("cr", f"CR is never below level, which is {options.level}")
    level = _level(options, rng)
    concept, kind = concept_and_kind(options, level, rng, content)
    level = level or between(1, concept.power / BULK_A_LEVEL, limits.LEVEL)
    concept = concept._replace(power=level)
    if options.abilities is None:
        concept = with_tricks(concept, rng, content, partial(plays, concept), most_riders=1)
    recipe = _base_recipe(concept, kind, level, options, rng, content)
    draft = MonsterDraft(recipe, content, options.cr or 0)
    if options.abilities is None:
        concept = buy_concept(draft, concept, kind, rng)
        _buy_abilities(draft, kind, concept, rng)
    if options.drawbacks is None:
        concept = take_drawbacks(draft, concept, kind, rng)
    else:
        concept = concept._replace(tricks=tuple(t for t in concept.tricks if not is_weakness(t)))
    if options.cr:
        _reach_cr(draft, options, options.cr)
    monster = _built(draft, kind, options)
    if options.abilities is None and draft.cr == draft.level and balance(draft, monster, concept):
        monster = _built(draft, kind, options)
    name = options.name or (None if kind.concepts else _name(kind, concept, rng))
    recipe = told(concept, monster, name, rng, has_notes=True)
    return replace(recipe, tactics=kind.tactics or _in_wounds(recipe.tactics))


def _in_wounds(tactics: str) -> str:
    """The other games measure harm as a share of health."""
    for in_health, in_wounds in _IN_WOUNDS.items():
        tactics = tactics.replace(in_health, in_wounds)
    return tactics


def _built(
    draft: MonsterDraft, kind: MonsterKind, options: GeneratorOptions
) -> SemiautomagicCreature:
    skills = _skills(draft, kind, draft.content) if options.skills is None else options.skills
    monster = build(draft.finished(skills), draft.content)
    actions = tuple(with_weapon_dice(each, monster) for each in monster.recipe.actions)
    return replace(monster, recipe=replace(monster.recipe, actions=actions))


def _name(kind: MonsterKind, concept: Concept, rng: Random) -> str:
    return f"{one_of(rng, kind.epithets or ('',))} {concept.noun.title()}".strip()


def _level(options: GeneratorOptions, rng: Random) -> int | None:
    """The level that the options ask for or need, or None if it is left to the concept."""
    if asked := options.level or options.cr or rating_among(options, RULESET.ratings, rng):
        return int(asked)
    picks = (*(options.abilities or ()), *(options.drawbacks or ()))
    needs = [pick.given.get("bonus", 1) for pick in picks if pick.name == "Possession"]
    if options.skills:  # enough levels to pay for the skills, and one more for abilities
        needs.append(ceil(sum(options.skills.values()) / USUAL_SCORE_SUM) + 1)
    return min(limits.LEVEL, max(*needs, die(rng, HIGHEST_ROLLED_LEVEL))) if needs else None


def _base_recipe(
    concept: Concept,
    kind: MonsterKind,
    level: int,
    options: GeneratorOptions,
    rng: Random,
    content: Content,
) -> SemiautomagicRecipe:
    """The recipe before random abilities, drawbacks and skills are added.

    It has whatever the options rely on. For example, `fast: {mode: fly}` gives it a fly speed.
    """
    scale = SCALES[concept.size][0] if options.scale is None else options.scale
    natural, wielded = weapons_of(concept, kind)
    attacks = {normalize(each.name): each for each in natural}
    speeds = dict(kind.speeds or speeds_of(concept))
    for pick in (*(options.abilities or ()), *(options.drawbacks or ())):
        if isinstance(weapon := pick.given.get("weapon"), str):
            attacks.setdefault(normalize(weapon), NaturalWeapon(name=weapon))
        if mode := pick.given.get("mode"):
            speeds.setdefault(mode, 2)
    recipe = SemiautomagicRecipe(
        level=level,
        scale=scale,
        scores=_scores(kind, concept, rng),
        speeds=speeds,
        attacks=tuple(attacks.values()),
        wielded=wielded if options.attacks is None else (),
        abilities=_countered(options.drawbacks, kind, content) if options.drawbacks else (),
    )
    keys = ("scores", "speeds", "attacks", "abilities", "drawbacks", "skills")
    return replace(recipe, **{k: v for k in keys if (v := getattr(options, k)) is not None})


def _scores(kind: MonsterKind, concept: Concept, rng: Random) -> dict[str, int]:
    """The kind's scores, with one point moved if both stay within 2 to 4.

    It goes to a thinker's mind, or else from a small one's Strength or to a large one's.
    """
    scores = dict.fromkeys(SCORES, AVERAGE_SCORE) | dict(kind.scores)
    giver, taker = shuffled(rng, (each for each in SCORES if each != "int"))[:2]
    if concept.size in _SLIGHT:
        giver, taker = "str", min(("dex", "spi", "end"), key=scores.__getitem__)
    elif scores["str"] < AVERAGE_SCORE and SCALES[concept.size][0] > 0:
        giver, taker = "dex", "str"
    if concept.body.thinks and scores["int"] < AVERAGE_SCORE:
        giver, taker = max(scores, key=scores.__getitem__), "int"
    if scores[giver] - 1 in USUAL_SCORES and scores[taker] + 1 in USUAL_SCORES:
        scores[giver] -= 1
        scores[taker] += 1
    return scores


def _countered(
    drawbacks: tuple[Pick, ...], kind: MonsterKind, content: Content
) -> tuple[Pick, ...]:
    """The abilities that the drawbacks counter, with the arguments that a kind gives them."""
    forms = {p.name: p for k in (*content[KINDS], kind) for p in (*k.abilities, *k.signature)}
    named = (content[ABILITIES].get(str(pick.given.get("counters", ""))) for pick in drawbacks)
    names = dict.fromkeys(ability.name for ability in named if ability)
    return tuple(forms.get(name, Pick(name)) for name in names)


def _buy_abilities(draft: MonsterDraft, kind: MonsterKind, concept: Concept, rng: Random) -> None:
    level = draft.level
    draws = min(_MAX_DRAWS, level // 2 + die(rng, 2) - 1)
    for pick in shuffled(rng, kind.abilities)[:draws]:
        if concept.size in _SLIGHT and "str" in pick.given.get("score", ()):
            continue
        if pick.name == "Reach Increase" and draft.recipe.wielded:
            continue
        if pick.name == "Possession":
            if level < _USEFUL_POSSESSION:
                continue
            pick = Pick(pick.name, {"bonus": min(level, _USEFUL_POSSESSION + level // 3)})
        draft.offer("abilities", pick)


def _reach_cr(draft: MonsterDraft, options: GeneratorOptions, cr: int) -> None:
    """Buy filler abilities until the CR is reached. If it is passed, lower the level instead."""
    if options.abilities is None:
        # A drawback may rule some fillers out, so offer the whole list for each rank needed.
        for pick in _FILLER_ABILITIES * (cr - draft.level + 1) * draft.per_level:
            if draft.cr >= cr:
                break
            draft.offer("abilities", pick)
    if options.level is None and (over := draft.cr - cr) in range(1, cr):
        draft.level -= over
    if draft.cr != cr:
        raise InputError.at("cr", f"the other choices make it CR {draft.cr}, not {cr}")


def _skills(draft: MonsterDraft, kind: MonsterKind, content: Content) -> dict[str, int]:
    """Spend every remaining rank. Ranks go in pairs, because most skills give +1 for two.

    Each level buys two ranks of Weapon Skill and one of Reflex, as it does for a plain monster.
    """
    dominates = any(each.feature.rule == "dominate" for each in draft.purchases)
    best = [*(["Charisma"] if dominates else []), *kind.skills]
    weights: dict[str, int] = {}
    for names, weight in ((best, 3), (_COMMON_SKILLS, 2), (kind.lesser_skills, 2)):
        for name in names:
            skill = content[SKILLS].get(name)
            weights.setdefault(skill.name if skill else name, weight)
    left = max(0, draft.ranks_left)
    fighting = {"Weapon Skill": min(left, 2 * (draft.cr + draft.accuracy))}
    fighting["Reflex"] = min(left - fighting["Weapon Skill"], draft.cr) // 2 * 2
    weights = {name: weight for name, weight in weights.items() if name not in fighting}
    pairs, odd = divmod(left - sum(fighting.values()), 2)
    ranks = fighting | {name: 2 * share for name, share in apportion(pairs, weights).items()}
    ordinary = (
        n for n in ranks if (skill := content[SKILLS].get(n)) and skill.ranks_per_bonus == 1
    )
    ranks[next(ordinary, "Weapon Skill")] += odd
    return {name: count for name, count in ranks.items() if count}
