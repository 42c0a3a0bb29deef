"""The words of a random creature: its name, description and loot.

A sentence that claims a power is a trick's `tell`, and is used only if the creature has the trick.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any, TypeVar

from foewright.concepts.catalogues import BODIES, ConceptBody, Lines, Trick
from foewright.concepts.dealing import any_line, dealt
from foewright.concepts.rolling import Concept
from foewright.concepts.tactics import Tactics, tactics_of
from foewright.concepts.tricks import carrier_of, is_weakness
from foewright.core.chance import chance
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
    "medium": ("the size of a person", "as tall as a person"),
    "large": ("the size of a cart", "as tall as a mounted rider"),
    "huge": ("the size of a cottage", "as tall as a house"),
    "gargantuan": ("the size of a ship", "as tall as a tower"),
}
_IN_SPACE = {
    "the size of a sheep": "the size of a footlocker",
    "the size of a cart": "the size of a rover",
    "the size of a cottage": "the size of a cargo hauler",
    "the size of a ship": "the size of a shuttle",
    "as tall as a mounted rider": "taller than an airlock",
}
_MOST_TELLS = 2
#: The least power of a leader with a title such as Elder.
_TITLED_FROM = 4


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
    unlisted: Container[str] = (),
    has_manner: bool = False,
    has_notes: bool = False,
    looks: Sequence[str] = (),
    habits: Mapping[str, str] | None = None,
    plan: Tactics | None = None,
) -> R:
    """The creature's recipe with its words, priorities and tags. A `name` is kept as it is.

    A person who `has_manner` has one from the game's own tables, and is given no second. A recipe
    that `has_notes` already says what the table sees of each trick. The tactics do not name the
    `unlisted` actions, for which the stat block has no line. `looks` and `habits` are the game's
    own sentences for the description and the tactics, and `plan` is its own use of the actions.
    """
    recipe = creature.recipe
    actions = [each for each in creature.all_actions() if each.name not in unlisted]
    tactics = tactics_of(
        concept, actions, rng, names_weapons=names_weapons, habits=habits, plan=plan
    )
    weaknesses = [each.tell for each in concept.tricks if is_weakness(each)]
    weaknesses[1:] = [each.replace("Its weak point", "Another") for each in weaknesses[1:]]
    parts = (concept.theme, concept.habitat, concept.role, concept.body)
    tags = {normalize(tag): tag for tag in (*(each.name for each in parts), *concept.wishes.tags)}
    is_person = concept.body.person
    first, *others = _person(concept, has_manner, rng) if is_person else _monster(concept, rng)
    # Players are shown the description, so what a person is after goes with the tactics.
    motive = _habit(concept, rng) if is_person else ""
    motive = motive and f"Hook: {motive[0].lower()}{motive[1:]}"
    changes: dict[str, Any] = {
        "name": name or name_of(concept, rng),
        "description": " ".join(filter(None, (first, *looks, *others))),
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
    is_titled = concept.power >= _TITLED_FROM and concept.body.kind != "construct"
    titles = concept.role.titles if is_titled else ()
    words = [asked or any_line(epithets, rng), concept.noun.title(), any_line(titles, rng)]
    return " ".join(filter(None, words))


def _phrase(table: str, rng: Random) -> str:
    return dealt(rng, _phrases()[table].lines)


def _with_article(noun: str) -> str:
    return f"An {noun}" if noun[0] in "aeiou" else f"A {noun}"


def _look(concept: Concept, rng: Random) -> str:
    looks = concept.in_setting(concept.body.looks, concept.body.space_looks)
    table = "space looks" if concept.setting == "space" else "looks"
    return any_line(_with_anyones(looks, table, concept), rng)


def _habit(concept: Concept, rng: Random) -> str:
    habits = concept.in_setting(concept.body.habits, concept.body.space_habits)
    return any_line(_with_anyones(habits, "hooks", concept), rng)


def _with_anyones(lines: Lines, table: str, concept: Concept) -> Lines:
    """A built-in calling has the lines that suit any person too. Homebrew keeps to its own."""
    is_shared = concept.body.person and concept.body is BODIES.built_in.get(concept.body.name)
    return lines + _phrases()[table].lines if is_shared else lines


def _monster(concept: Concept, rng: Random) -> list[str]:
    body, theme = concept.body, concept.theme
    bulk, height = _COMPARISONS[concept.size]
    size = height if body.upright else bulk
    if concept.setting == "space":
        size = _IN_SPACE.get(size, size)
    # A centaur's size goes without saying.
    is_like_a_person = body.upright and (body.thinks or body.kind == "undead")
    is_usual = body.sizes == (concept.size,) or (is_like_a_person and concept.size == "medium")
    if "swarm" in body.always or is_usual:
        size = ""
    # An alien's own name would not tell the table what it is like.
    is_alien = body.kind == "animal" and concept.noun in {*body.space_nouns} - {*body.nouns}
    noun = f"{body.name}-like creature" if is_alien else concept.noun
    lines = [_sentence(noun, _look(concept, rng), size)]
    if concept.is_marked:
        lines.append(any_line(concept.theme_looks, rng))
    shown = [each for each in concept.tricks if each.tell and not is_weakness(each)]
    # Every creature of a role has its mark, so that is told only if nothing else is.
    shown = [each for each in shown if each.name not in concept.role.marks] or shown
    shown.sort(key=lambda each: each.name not in theme.greater)
    shown.sort(key=lambda each: each.name not in (*theme.marks, theme.breath))
    tells = [_tell(each, concept) for each in shown[:_MOST_TELLS]]
    lines += _with_subject(tells, "creature" if is_alien else noun)
    lines.append(_habit(concept, rng))
    signs = concept.signs
    # A theme's signs are left on dry land.
    if concept.is_marked and not concept.habitat.wet and chance(rng, 0.5):
        signs = theme.signs
    lines += [f"{_phrase('warnings', rng)} {dealt(rng, signs)}."] if signs else []
    return lines


def _with_subject(tells: list[str], noun: str) -> list[str]:
    """The first that starts with `It` names the creature instead, so that not every line does."""
    for place, tell in enumerate(tells):
        if tell.startswith("It "):
            return [*tells[:place], f"The {noun}{tell.removeprefix('It')}", *tells[place + 1 :]]
    return tells


def _tell(trick: Trick, concept: Concept) -> str:
    attack = carrier_of(trick, concept)
    return trick.tell.replace("{attack}", attack.name if attack else "touch")


def _person(concept: Concept, has_manner: bool, rng: Random) -> list[str]:
    emblem = any_line(concept.theme.emblems, rng)
    return [
        _sentence(concept.noun, _look(concept, rng)),
        f"Known by {emblem}." if emblem else "",
        _phrase("space features" if concept.setting == "space" else "features", rng),
        "" if has_manner else _phrase("manners", rng),
    ]


def _sentence(noun: str, look: str, size: str = "") -> str:
    """`A wolf the size of a cart, with ...`, or with no size `A goblin with ...`."""
    joint = " " if look.startswith(("with", "in ", "of ", "that ", "who")) and not size else ", "
    return joint.join(filter(None, (f"{_with_article(noun)} {size}".strip(), look))) + "."


def _home(body: ConceptBody) -> tuple[str, str]:
    """What its place is called, and the phrases for a find there. Only what thinks keeps things."""
    if body.kind == "construct":
        return "post", "leavings"
    if body.is_mindless:
        return "haunt", "leavings"
    return "lair", "hoards" if body.thinks else "searches"


def _loot(concept: Concept, rng: Random) -> str:
    in_space, habitat = concept.setting == "space", concept.habitat
    if concept.body.person:
        return f"Carries {_phrase('space pockets' if in_space else 'pockets', rng)}."
    find = _phrase("space finds", rng) if in_space else any_line(habitat.finds, rng)
    home, searches = _home(concept.body)
    lair = any_line(concept.lairs, rng)
    lines = [f"Its {home} is {lair}."] if lair else []
    lines += [f"{_phrase(searches, rng)} {find}."] if lines and find else []
    virtue = concept.theme.virtue if concept.is_marked else ""
    lines.append(f"Its {concept.body.trophy} {virtue or _phrase('buyers', rng)}.")
    return " ".join(lines)
