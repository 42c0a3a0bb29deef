"""Skill modifiers, from ranks, scale and abilities."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step
from foewright.core.words import counted, normalize, quoted, slug
from foewright.rulesets.semiautomagic.catalogues import SKILLS, Skill
from foewright.rulesets.semiautomagic.creature.purchases import Purchase
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe

#: Every monster has a bonus in these skills, even with no ranks, because other rules use them.
_CORE_SKILLS = (
    "Charisma",
    "Discipline",
    "Fortitude",
    "Perception",
    "Reflex",
    "Stealth",
    "Weapon Skill",
    "Wrestle",
)


class SkillBonus(NamedTuple):
    name: str
    key: str
    ranks: int
    bonus: int


def enter_skills(
    ledger: Ledger,
    recipe: SemiautomagicRecipe,
    purchases: tuple[Purchase, ...],
    scale: int,
    content: Content,
) -> dict[str, SkillBonus]:
    """Enter the skill bonuses in alphabetical order, and return them by normalized name."""
    known = content[SKILLS]
    skills = {normalize(skill.name): skill for skill in map(known.__getitem__, _CORE_SKILLS)}

    def register(name: str) -> str:
        skill = known.get(name) or Skill(name=name, house_ruling=True)
        key = normalize(skill.name)
        skills[key] = skill
        return key

    ranks: dict[str, int] = {}
    for typed, count in recipe.skills.items():
        if (name := register(typed)) in ranks:
            raise InputError.at(("skills", typed), f"{quoted(typed)} is given twice")
        ranks[name] = count
    modifiers = defaultdict[str, list[Step]](list)
    for each in purchases:
        for typed, change in each.feature.skills.items():
            modifiers[register(typed)].append(each.step(change))

    trained = {}
    for name, skill in sorted(skills.items()):
        # The prefix keeps a homebrew skill called "Will" apart from the statistic Will.
        stat_key = slug(name if name in SKILLS.built_in else f"skill {name}")
        spent = ranks.get(name, 0)
        steps = [
            _from_ranks(spent, skill.ranks_per_bonus, skill.house_ruling),
            *modifiers.get(name, ()),
        ]
        if skill.per_scale and scale:
            steps.append(Step(f"Scale {scale}", skill.per_scale * scale, "Scale"))
        bonus = ledger.whole(stat_key, skill.name, *steps, bonus=True)
        trained[name] = SkillBonus(skill.name, stat_key, spent, bonus)
    return trained


@lru_cache(maxsize=1024)
def _from_ranks(ranks: int, per_bonus: int, house_ruling: bool) -> Step:
    if not ranks:
        return Step("No ranks", 0, "Skills")
    label = f"{counted(ranks, 'rank')}, at {per_bonus} for each +1"
    return Step(label, ranks // per_bonus, "Skills", house_ruling=house_ruling)
