"""Skill ranks and bonuses."""

from string import capwords

from foewright.core.errors import InputError
from foewright.core.explained import Step
from foewright.core.words import normalize, quoted, slug
from foewright.rulesets.unbound.build.draft import Draft
from foewright.rulesets.unbound.catalogues import RANKS
from foewright.rulesets.unbound.creature import CreatureSkill
from foewright.rulesets.unbound.recipe import TRAINED, UNTRAINED, Training

COMBAT = "Combat"


def is_armor_skill(name: str) -> bool:
    """Whether it is a skill at wearing armor, such as Heavy Armor."""
    return normalize(name).rpartition(" ")[2] in ("armor", "armored", "armour")


class SkillSet:
    """A creature's skills: those in its recipe, and any other that a formula asks for."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._skills: dict[str, CreatureSkill] = {}
        for name, training in draft.recipe.skills.items():
            if normalize(name) in self._skills:
                raise InputError.at(("skills", name), f"{quoted(name)} is given twice")
            if normalize(name).rpartition(" ")[2] in draft.content[RANKS]:
                cause = f"{quoted(name)} has its rank in its name; write {{mobility: trained}}"
                raise InputError.at(("skills", name), cause)
            self._enter(name, training)
        worn = next(filter(is_armor_skill, self._skills), "Armor")
        self.armor = self.get(worn if draft.recipe.armor else "Unarmored", TRAINED)
        #: The skills that the stat block prints.
        self.listed = tuple(each for each in self._skills.values() if each.rank or each.bonus)

    def get(self, name: str, otherwise: Training = UNTRAINED) -> CreatureSkill:
        return self._skills.get(normalize(name)) or self._enter(name, otherwise)

    def step(self, name: str, rule: str, otherwise: Training = UNTRAINED) -> Step:
        skill = self.get(name, otherwise)
        label = f"{skill.name} skill bonus ({skill.training or f'rank {skill.rank}'})"
        return Step(label, skill.bonus, rule, house_ruling=skill.house_ruling)

    def _enter(self, typed: str, training: Training) -> CreatureSkill:
        named = self._draft.content[RANKS][training.name or TRAINED.name]
        rank = named.rank if training.rank is None else training.rank
        usual = named.bonus if training.rank is None else 2 * rank
        bonus = usual if training.bonus is None else training.bonus
        as_named = (rank, bonus) == (named.rank, named.bonus)
        house = bool(rank or bonus) and (named.house_ruling or not as_named)
        name, rank_name = capwords(normalize(typed)), named.name if as_named else ""
        step = Step(rank_name or f"Rank {rank}", bonus, "Skills", house_ruling=house)
        stat = f"{slug(name)}_bonus"
        bonus = self._draft.ledger.whole(stat, f"{name} bonus", step, bonus=True)
        skill = CreatureSkill(
            name, stat, rank_name if bonus == step.value else "", rank, bonus, house
        )
        self._skills[normalize(name)] = skill
        return skill
