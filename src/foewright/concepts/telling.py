"""The words of a random creature: its name, description and loot.

A sentence that claims a power is a trick's `tell`, and is used only if the creature has the trick.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any, TypeVar

from foewright.concepts.catalogues import Lines, Trick
from foewright.concepts.rolling import Concept
from foewright.concepts.tactics import tactics_of
from foewright.concepts.tricks import carrier_of, is_weakness
from foewright.core.chance import chance, one_of
from foewright.core.combat.actions import Action
from foewright.core.content import Index
from foewright.core.conversion.meanings import BodySize
from foewright.core.conversion.usual import without_meaning
from foewright.core.creature import Creature
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.recipe import Recipe
from foewright.core.words import normalize

R = TypeVar("R", bound=Recipe)

#: For each size, how big a creature is and how tall an upright one is.
_COMPARISONS: dict[BodySize, tuple[str, str]] = {
    "tiny": ("no bigger than a boot", "a hand high"),
    "small": ("the size of a sheep", "as tall as a child"),
    "medium": ("as heavy as a grown man", "as tall as a man"),
    "large": ("the size of a cart", "half again as tall as a man"),
    "huge": ("the size of a cottage", "as tall as a house"),
    "gargantuan": ("the size of a ship", "as tall as a tower"),
}
_IN_SPACE = {"sheep": "footlocker", "cart": "rover", "cottage": "cargo hauler", "ship": "shuttle"}
_MOST_TELLS = 2


@dataclass(frozen=True, kw_only=True, repr=False)
class _Phrases(CatalogueEntry):
    lines: Lines


@cache
def _phrases() -> Index[_Phrases]:
    return Index("phrases", data_file(__file__, "phrases.yaml")(_Phrases))


def told(
    concept: Concept,
    creature: Creature[R],
    name: str | None,
    rng: Random,
    *,
    names_weapons: bool = True,
    has_manner: bool = False,
    has_notes: bool = False,
) -> R:
    """The creature's recipe with its words, priorities and tags. A `name` is kept as it is.

    A person who `has_manner` has one from the game's own tables, and is given no second. A recipe
    that `has_notes` already says what the table sees of each trick.
    """
    recipe = creature.recipe
    tactics = tactics_of(concept, creature.all_actions(), rng, names_weapons=names_weapons)
    weaknesses = [each.tell for each in concept.tricks if is_weakness(each)]
    parts = (concept.theme, concept.habitat, concept.role, concept.body)
    tags = {normalize(tag): tag for tag in (*(each.name for each in parts), *concept.wishes.tags)}
    is_person = concept.body.person
    description = _person(concept, has_manner, rng) if is_person else _monster(concept, rng)
    # Players are shown the description, so what a person is after goes with the tactics.
    motive = _habit(concept, rng) if is_person else ""
    motive = motive and f"Hook: {motive[0].lower()}{motive[1:]}"
    changes: dict[str, Any] = {
        "name": name or name_of(concept, rng),
        "description": description,
        "tactics": " ".join(filter(None, (tactics.text, *weaknesses, motive))),
        "priorities": tactics.priorities,
        "loot": _loot(concept, rng),
        "tags": tuple(tags.values()),
    }
    if not has_notes:
        changes["actions"] = tuple(_with_note(each, concept) for each in recipe.actions)
    return replace(recipe, **changes)


def _with_note(action: Action, concept: Concept) -> Action:
    """An action of its own, with what the table sees of it."""
    trick = next(
        (each for each in concept.tricks if each.name == without_meaning(action.name)), None
    )
    return replace(action, note=trick.summary) if trick and not action.note else action


def name_of(concept: Concept, rng: Random) -> str:
    if concept.body.person:
        return f"{_phrase('given names', rng)} {_phrase('bynames', rng)}"
    epithets = concept.theme.epithets if concept.is_marked else concept.habitat.epithets
    epithets = tuple(each for each in epithets if normalize(each) not in concept.noun)
    asked = concept.wishes.epithet if concept.is_marked else ""
    words = [asked or _any(epithets, rng), concept.noun.title(), _any(concept.role.titles, rng)]
    return " ".join(filter(None, words))


def _phrase(table: str, rng: Random) -> str:
    return one_of(rng, _phrases()[table].lines)


def _any(lines: Sequence[str], rng: Random) -> str:
    """One of the lines. A homebrew entry may have none."""
    return one_of(rng, lines) if lines else ""


def _with_article(noun: str) -> str:
    return f"An {noun}" if noun[0] in "aeiou" else f"A {noun}"


def _look(concept: Concept, rng: Random) -> str:
    return _any(concept.in_setting(concept.body.looks, concept.body.space_looks), rng)


def _habit(concept: Concept, rng: Random) -> str:
    return _any(concept.in_setting(concept.body.habits, concept.body.space_habits), rng)


def _monster(concept: Concept, rng: Random) -> str:
    body, theme = concept.body, concept.theme
    bulk, height = _COMPARISONS[concept.size]
    size = height if body.upright else bulk
    if concept.setting == "space":
        size = " ".join(_IN_SPACE.get(word, word) for word in size.split())
    if "swarm" in body.always or (body.upright and concept.size == "medium"):
        size = ""
    # An alien's own name would not tell the table what it is like.
    is_alien = body.kind == "animal" and concept.noun in {*body.space_nouns} - {*body.nouns}
    noun = f"{body.name}-like creature" if is_alien else concept.noun
    lines = [_sentence(noun, _look(concept, rng), size)]
    if concept.is_marked:
        lines.append(_any(theme.looks, rng).replace("{hide}", body.hide))
    shown = [each for each in concept.tricks if each.tell and not is_weakness(each)]
    shown.sort(key=lambda each: (each.name not in theme.greater, each.name in concept.role.marks))
    shown.sort(key=lambda each: each.name not in (*theme.marks, theme.breath))
    lines += [_tell(each, concept) for each in shown[:_MOST_TELLS]]
    lines.append(_habit(concept, rng))
    signs = concept.in_setting(concept.habitat.signs, concept.habitat.space_signs)
    signs = theme.signs if concept.is_marked and chance(rng, 0.5) else signs
    lines += [f"The first sign of it is {one_of(rng, signs)}."] if signs else []
    return " ".join(filter(None, lines))


def _tell(trick: Trick, concept: Concept) -> str:
    attack = carrier_of(trick, concept)
    return trick.tell.replace("{attack}", attack.name if attack else "touch")


def _person(concept: Concept, has_manner: bool, rng: Random) -> str:
    emblem = _any(concept.theme.emblems, rng)
    lines = [
        _sentence(concept.noun, _look(concept, rng)),
        f"Known by {emblem}." if emblem else "",
        _phrase("features", rng),
        "" if has_manner else _phrase("manners", rng),
    ]
    return " ".join(filter(None, lines))


def _sentence(noun: str, look: str, size: str = "") -> str:
    """`A wolf, the size of a cart, with ...`, or with no size `A goblin with ...`."""
    joint = " " if look.startswith(("with", "in ", "of ", "that ", "who")) and not size else ", "
    return joint.join(filter(None, (_with_article(noun), size, look))) + "."


def _loot(concept: Concept, rng: Random) -> str:
    in_space, habitat = concept.setting == "space", concept.habitat
    if concept.body.person:
        return f"Carries {_phrase('space pockets' if in_space else 'pockets', rng)}."
    find = _phrase("space finds", rng) if in_space else _any(habitat.finds, rng)
    lair = _any(concept.in_setting(habitat.lairs, habitat.space_lairs), rng)
    lines = [f"Its lair is {lair}."] if lair else []
    lines += [f"A search there turns up {find}."] if lines and find else []
    virtue = concept.theme.virtue if concept.is_marked else ""
    lines.append(f"Its {concept.body.trophy} {virtue or _phrase('buyers', rng)}.")
    return " ".join(lines)
