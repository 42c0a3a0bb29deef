"""Random monsters. Every choice comes from one kind, such as undead, so the parts fit together."""

from dataclasses import fields, replace
from math import ceil
from random import Random

from foewright.core import limits
from foewright.core.chance import chance, one_of, shuffled
from foewright.core.content import Content
from foewright.core.dice import die
from foewright.core.errors import InputError
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.semiautomagic.build.ranks import apportion
from foewright.rulesets.semiautomagic.catalogues import ABILITIES, SKILLS
from foewright.rulesets.semiautomagic.generate.draft import MonsterDraft
from foewright.rulesets.semiautomagic.options import KINDS, GeneratorOptions, MonsterKind
from foewright.rulesets.semiautomagic.recipe import NaturalWeapon, SemiautomagicRecipe
from foewright.rulesets.semiautomagic.tables import (
    AVERAGE_SCORE,
    DEFAULT_SPEEDS,
    SCORES,
    USUAL_SCORE_SUM,
    USUAL_SCORES,
)

_HIGHEST_ROLLED_LEVEL = 8
_MAX_DRAWS = 12
#: With a lower Possess bonus than this, a d6 cannot reach the average Will of 9.
_USEFUL_POSSESSION = 3
_COMMON_SKILLS = ("Weapon Skill", "Reflex", "Perception", "Discipline", "Fortitude")
_FILLER_ABILITIES = (
    Pick("Damage Increase"),
    Pick("Tough"),
    *(Pick("Ability Boost", {"score": (score,)}) for score in ("str", "end", "spi")),
)


def generate(options: GeneratorOptions, rng: Random, content: Content) -> SemiautomagicRecipe:
    if options.cr and options.level and options.cr < options.level:
        raise InputError.at("cr", f"CR is never below level, which is {options.level}")
    kinds = content[KINDS]
    kind = kinds[options.kind] if options.kind else one_of(rng, kinds.entries)
    draft = MonsterDraft(_base_recipe(kind, options, rng, content), content, options.cr or 0)
    if options.abilities is None:
        _buy_abilities(draft, kind, rng)
    if options.drawbacks is None:
        for pick in shuffled(rng, kind.drawbacks)[: one_of(rng, (1, 1, 2))]:
            draft.offer("drawbacks", pick)
    if options.cr:
        _reach_cr(draft, options, options.cr)
    return draft.finished(
        _skills(draft, kind, content) if options.skills is None else options.skills
    )


def _base_recipe(
    kind: MonsterKind, options: GeneratorOptions, rng: Random, content: Content
) -> SemiautomagicRecipe:
    """The recipe before random abilities, drawbacks and skills are added.

    It has whatever the options rely on. For example, `fast: {mode: fly}` gives it a fly speed.
    """
    picks = (*(options.abilities or ()), *(options.drawbacks or ()))
    bonuses = (pick.given.get("bonus", 1) for pick in picks if pick.name == "Possession")
    skills = options.skills or {}
    least = max([1, *bonuses])
    if skills:  # enough levels to pay for the skills, and one more for abilities
        least = max(least, ceil(sum(skills.values()) / USUAL_SCORE_SUM) + 1)
    rolled = min(limits.LEVEL, max(least, die(rng, _HIGHEST_ROLLED_LEVEL)))
    level = options.level or options.cr or rolled
    growth = min(0.999, (level - 1 + 2 * rng.random()) / (_HIGHEST_ROLLED_LEVEL + 1))
    words = (one_of(rng, kind.epithets or ("",)), one_of(rng, kind.nouns or (kind.name.title(),)))

    extra = [each for each in kind.attacks[1:] if chance(rng, level / (level + 3))]
    attacks = {normalize(each.name): each for each in (*kind.attacks[:1], *extra)}
    speeds = dict(kind.speeds or DEFAULT_SPEEDS)
    for pick in picks:
        if isinstance(weapon := pick.given.get("weapon"), str):
            attacks.setdefault(normalize(weapon), NaturalWeapon(name=weapon))
        if mode := pick.given.get("mode"):
            speeds.setdefault(mode, 2)
    recipe = SemiautomagicRecipe(
        name=" ".join(words).strip(),
        level=level,
        scale=kind.scales[int(growth * len(kind.scales))] if kind.scales else 0,
        scores=_scores(kind, rng),
        speeds=speeds,
        attacks=tuple(attacks.values()),
        abilities=_countered(options.drawbacks, kind, content) if options.drawbacks else (),
        description=kind.summary and f"{kind.summary}.",
        tactics=kind.tactics,
        tags=(kind.name,),
    )
    told = {
        each.name: value
        for each in fields(options)
        if hasattr(recipe, each.name) and (value := getattr(options, each.name)) is not None
    }
    return replace(recipe, **told) if told else recipe


def _scores(kind: MonsterKind, rng: Random) -> dict[str, int]:
    """The kind's scores, with one point moved at random if both scores stay within 2 to 4."""
    scores = dict.fromkeys(SCORES, AVERAGE_SCORE) | dict(kind.scores)
    giver, taker = shuffled(rng, SCORES)[:2]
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


def _buy_abilities(draft: MonsterDraft, kind: MonsterKind, rng: Random) -> None:
    level = draft.level
    draws = min(_MAX_DRAWS, level + die(rng, 2)) if kind.abilities else 0
    signature = shuffled(rng, kind.signature)[:1]
    # Damage does not rise with level, so a higher-level monster buys Damage Increase.
    fiercer = [Pick("Damage Increase", {"times": min(level // 2, 6)})] if level > 1 else []
    drawn = [one_of(rng, kind.abilities) for _ in range(draws)]
    for pick in (*signature, *fiercer, *drawn):
        if pick.name == "Possession":
            if level < _USEFUL_POSSESSION:
                continue
            pick = Pick(pick.name, {"bonus": min(level, one_of(rng, range(_USEFUL_POSSESSION, 7)))})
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
    """Spend every remaining rank. Ranks go in pairs, because most skills give +1 for two."""
    dominates = any(each.feature.rule == "dominate" for each in draft.purchases)
    best = ["Weapon Skill"]
    if dominates:
        best.append("Charisma")
    best += kind.skills
    weights: dict[str, int] = {}
    for names, weight in ((best, 3), (_COMMON_SKILLS, 2), (kind.lesser_skills, 2)):
        for name in names:
            skill = content[SKILLS].get(name)
            weights.setdefault(skill.name if skill else name, weight)
    pairs, odd = divmod(max(0, draft.ranks_left), 2)
    ranks = {name: 2 * share for name, share in apportion(pairs, weights).items()}
    ordinary = (
        n for n in ranks if (skill := content[SKILLS].get(n)) and skill.ranks_per_bonus == 1
    )
    ranks[next(ordinary, "Weapon Skill")] += odd
    return {name: count for name, count in ranks.items() if count}
