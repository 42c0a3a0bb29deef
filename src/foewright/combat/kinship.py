"""Which creatures belong together, which of them shoot, and which are one named person."""

from functools import lru_cache
from typing import Any

from foewright.concepts.catalogues import BODIES, HABITATS, ROLES, THEMES
from foewright.core.content import Content
from foewright.core.conversion.meanings import KINDS
from foewright.core.creature import Creature
from foewright.core.words import normalize
from foewright.files.extending import ancestors
from foewright.files.stock import stock_names
from foewright.operations.groups.plans import COMMON, UNIQUE, plans
from foewright.operations.groups.ranks import can_shoot

#: Tags that say what a creature is or where it lives, and nothing of whose side it is on.
#: Roles, habitats and callings say no more. The undead do keep each other's company.
_PLAIN_TAGS = {*KINDS, COMMON, UNIQUE, "person", "npc", "villain", "caster", "brute"} - {"undead"}
_PLAIN_TAGS |= {"beast", "robot", "spirit", "demon", "wild", "wilderness", "wasteland"}
_PLAIN_TAGS |= {"town", "hills", "water", "space", "starship"}


def is_named(creature: Creature[Any], content: Content) -> bool:
    """Whether there is only one of it.

    Its tags may say. Otherwise that is so of The Last Astronomer, and of any person whose name
    does not end in a common noun: Orsk Vane, but not Cinder Raider.
    """
    tags, words = _tags(creature), normalize(creature.name).split()
    if UNIQUE in tags or COMMON in tags or creature.stock_id or not words:
        return UNIQUE in tags
    is_titled = "the" in words or "," in creature.name  # Grix the Goblin; Grix, Goblin Chief
    personality: str = getattr(creature.recipe, "personality", "")
    if is_titled or personality:
        return True
    last = next((word for word in reversed(words) if word.isalpha()), "")  # Guard #2 is a guard
    if last in _common_nouns(content):
        return False
    if getattr(creature.recipe, "class_", None) or tags & {"person", *_callings(content)}:
        return True
    return creature.ruleset.to_profile(creature, content).kind == "humanoid"


def _callings(content: Content) -> set[str]:
    return {body.name for body in content[BODIES] if body.person}


@lru_cache(maxsize=4)
def _common_nouns(content: Content) -> frozenset[str]:
    """The last words of all that foewright itself calls creatures."""
    names = [
        *(name for body in content[BODIES] for name in body.names),
        *(name for role in content[ROLES] for name in (role.name, *role.aliases, *role.titles)),
        *(rank.title for plan in plans() for rank in plan.ranks),
        *stock_names(),
    ]
    return frozenset(normalize(name).split()[-1] for name in names)


def identities(creature: Creature[Any], content: Content) -> set[str]:
    """The names of the person that it is. A villain's variant is the same villain."""
    if not is_named(creature, content):
        return set()
    line = (creature, *ancestors(creature))
    return {normalize(each.name) for each in line if is_named(each, content)}


def leads(creature: Creature[Any]) -> bool:
    """Whether it is a leader, of which an encounter wants only one."""
    return "leader" in _tags(creature)


def hangs_back(creature: Creature[Any]) -> bool:
    """Whether its role keeps it out of a front line, though it may have nothing to shoot."""
    return "controller" in _tags(creature)


def shoots(creature: Creature[Any]) -> bool:
    """Whether it belongs behind a front line: by its tags, or else by its first action."""
    tags, actions = _tags(creature), creature.all_actions()
    if "caster" in tags:
        return True
    if tags & {"bruiser", "brute", "guardian", "soldier", "minion"} and "shooter" not in tags:
        return False
    opens_at_range = any(
        each.attack == "ranged" for action in actions[:1] for each in action.effects
    )
    return ("shooter" in tags or opens_at_range) and can_shoot(creature)


def belong_together(one: Creature[Any], other: Creature[Any], content: Content) -> bool:
    """Whether they have a base in common, or a tag that is not a role, a habitat or a kind.

    A theme alone does not join rolled creatures whose habitats differ.
    """
    if _line(one) & _line(other):
        return True
    shared = _ties(one, content) & _ties(other, content)
    habitats = [{tag for tag in _tags(each) if tag in content[HABITATS]} for each in (one, other)]
    if all(habitats) and not habitats[0] & habitats[1] and not one.stock_id:
        return any(tag not in content[THEMES] for tag in shared)
    return bool(shared)


def _line(creature: Creature[Any]) -> set[str]:
    return {each.name for each in (creature, *ancestors(creature))}


def _tags(creature: Creature[Any]) -> set[str]:
    return set(map(normalize, creature.recipe.tags))


def _ties(creature: Creature[Any], content: Content) -> set[str]:
    plain = (_PLAIN_TAGS, _callings(content), content[ROLES], content[HABITATS])
    return {tag for tag in _tags(creature) if not any(tag in each for each in plain)}
