"""Turns a random monster's damage, armour and skill until it is as dangerous as its level."""

from dataclasses import replace

from foewright.concepts.rolling import Concept
from foewright.concepts.threats import Threat, threat_of
from foewright.core.shapes import Pick
from foewright.rulesets.semiautomagic.catalogues import CONDITIONS
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.generate.actions import LEAST_STEPS
from foewright.rulesets.semiautomagic.generate.body import WIELDED
from foewright.rulesets.semiautomagic.generate.draft import MonsterDraft
from foewright.rulesets.semiautomagic.tables import damage_steps

# The levels that each part is worth. A hit is weighed against Toughness, so the parts add up.
_WORTH = Threat(bleeding=1.8, hindrance=0.42, regeneration=0.36)
_STATISTICS = {"toughness": 0.46, "defence": 0.19, "attack": 0.31, "level": 0.07}
_A_POINT_OF_DAMAGE, _INVULNERABLE = 0.42, 0.78
#: Damage to several foes only wounds at first. It is worth this for each level past that one.
_BLAST, _BLAST_FROM = 0.135, 6
_WITH_NOTHING = -5.38
#: What one step of damage, of armour or of Weapon Skill is worth.
_A_STEP = 0.44
#: A carried weapon keeps its die. It may deal 1 more, and another 1 for each so many levels.
_LEVELS_A_STEP = 4


def balance(draft: MonsterDraft, monster: SemiautomagicCreature, concept: Concept) -> bool:
    """`monster` is the draft as it stands. Says whether the draft changed."""
    steps = round((draft.cr - _danger(monster, concept)) / _A_STEP)
    dials = (turn_damage, turn_armour)
    for step in range(abs(steps)):
        in_turn = (*(dials[::-1] if step % 2 else dials), _turn_skill)
        any(turn(draft, 1 if steps > 0 else -1) for turn in in_turn)
    return bool(steps)


def turn_damage(draft: MonsterDraft, step: int) -> bool:
    """Move its main weapon one step up or down, if that still suits the weapon."""
    if not draft.recipe.wielded:
        return _turn_ability(draft, "Damage Increase", step, LEAST_STEPS)
    weapon, *others = draft.recipe.wielded
    steps, usual = damage_steps(weapon.damage) + step, WIELDED[weapon.name]
    if has_room := usual <= steps <= usual + 1 + draft.level // _LEVELS_A_STEP:
        wielded = (replace(weapon, damage=weapon.damage.plus(step)), *others)
        draft.recipe = replace(draft.recipe, wielded=wielded)
    return has_room


def turn_armour(draft: MonsterDraft, step: int) -> bool:
    """One that carries a weapon wears its armour, and any other is Tough."""
    if not draft.recipe.wielded:
        return _turn_ability(draft, "Tough", step, 0)
    if has_room := draft.recipe.armour + step >= 0:
        draft.recipe = replace(draft.recipe, armour=draft.recipe.armour + step)
    return has_room


def _turn_ability(draft: MonsterDraft, name: str, step: int, least: int) -> bool:
    return draft.offer("abilities", Pick(name)) if step > 0 else draft.withdraw(name, least)


def _turn_skill(draft: MonsterDraft, step: int) -> bool:
    if has_room := abs(draft.accuracy + step) <= draft.cr // 2:
        draft.accuracy += step
    return has_room


def _danger(monster: SemiautomagicCreature, concept: Concept) -> float:
    damage = max((each.damage.mean for each in monster.weapons if each.damage), default=0)
    is_invulnerable = any(each.feature.name == "Invulnerable" for each in monster.purchases)
    harmful = [a for a in monster.recipe.actions if any(each.damage for each in a.effects)]
    has_a_blast = any(each.target.is_many and each.timing == "standard" for each in harmful)
    return (
        _WITH_NOTHING
        + sum(worth * monster[key] for key, worth in _STATISTICS.items())
        + _A_POINT_OF_DAMAGE * damage
        + _BLAST * (monster["level"] - _BLAST_FROM) * has_a_blast
        + _INVULNERABLE * is_invulnerable
        + threat_of(monster, concept.tricks, CONDITIONS).times(_WORTH)
    )
