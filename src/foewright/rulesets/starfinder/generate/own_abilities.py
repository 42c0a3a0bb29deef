"""A trick that the game has no rule for, as an ability of the creature's own and its action."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from foewright.concepts.catalogues import Trick
from foewright.concepts.profiles import SHOT_RANGE, action_of
from foewright.core.combat.actions import Action, Effect
from foewright.core.content import Content
from foewright.core.conversion.meanings import ENERGIES, PHYSICAL
from foewright.core.dice import Dice
from foewright.core.shapes import Pick, dump, load
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.combat.attacks import ranged_target
from foewright.rulesets.starfinder.convert.terms import DIALECT
from foewright.rulesets.starfinder.generate.paragraphs import paragraph
from foewright.rulesets.starfinder.recipe import StarfinderRecipe

DAMAGE_TYPES = (*ENERGIES, *PHYSICAL)


class OwnAbility(NamedTuple):
    pick: Pick
    action: Action


def of_trick(trick: Trick, attack: str, dice: Dice, content: Content) -> OwnAbility | None:
    """`attack` is the one that it follows, if any. None if the trick does nothing to write out."""
    if not (plain := action_of(trick, "move")):
        return None
    action = replace(DIALECT.own_action(plain, lambda _: dice, content), name=trick.name)
    kinds = (_dealt(each)[:1] for each in action.effects)
    save = next((each.save for each in action.effects if each.save), None)
    line = "defensive" if action.trigger or action.target.who == "self" else "offensive"
    text = paragraph(action, attack)
    given = {
        "text": f"{trick.summary} {text}".lstrip(),
        "line": "none" if attack else "aura" if action.trigger == "enemy turn" else line,
        "nature": "Su" if trick.magical else None,
        "save": save and save.title(),
        "damage": next((each for each in kinds if each and each[0] in DAMAGE_TYPES), None),
        "dice": "{damage}" in text and dice,
        "follows": (attack,) if attack else None,
        "in_fights": "played",
        "own": trick.name in content[ABILITIES],
    }
    return OwnAbility(Pick(trick.name, {key: each for key, each in given.items() if each}), action)


def _dealt(effect: Effect) -> tuple[str, ...]:
    """The tags of the damage that it deals, at once or each turn."""
    if effect.ongoing and effect.condition:
        return effect.condition.damage_tags
    return effect.tags if effect.damage else ()


def of_range(attack: str, is_magical: bool, content: Content) -> OwnAbility:
    """A natural ranged attack is in no weapon table, so a paragraph gives its range."""
    given = {
        "text": f"This attack has a range increment of {SHOT_RANGE} feet.",
        "line": "none",
        "nature": is_magical and "Su",
        "follows": (attack,),
        "in_fights": "played",
        "free": True,
        "own": attack in content[ABILITIES],
    }
    pick = Pick(attack, {key: each for key, each in given.items() if each})
    return OwnAbility(pick, Action(name=attack, target=ranged_target(SHOT_RANGE)))


def as_loaded(actions: Iterable[Action], content: Content) -> tuple[Action, ...]:
    """Loading gives each condition the game's own spelling."""
    data = {"name": "own", "cr": 1, "actions": list(map(dump, actions))}
    return load(StarfinderRecipe, data, content).actions
