"""How a GM steers a random creature: by options, or by a few words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Annotated, Any, NamedTuple

from foewright.concepts.catalogues import (
    BODIES,
    HABITATS,
    ROLES,
    THEMES,
    TRICKS,
    ConceptBody,
    ConceptHabitat,
    ConceptRole,
    Theme,
    Trick,
)
from foewright.core import limits
from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.conversion.meanings import KINDS, SIZES, BodySize, CreatureKind
from foewright.core.errors import InputError, Problem
from foewright.core.frozen import Frozen
from foewright.core.recipe import Words
from foewright.core.shapes import FieldInfo, Named
from foewright.core.words import PLAIN_DASHES, normalize, plain_fractions, quoted, unknown

_FILLERS = frozenset(("a", "an", "the", "of", "from", "in", "with", "and", "that"))
_OTHER_KINDS: dict[str, CreatureKind] = {"beast": "animal", "faerie": "fey", "machine": "construct"}
_OTHER_SIZES: dict[str, BodySize] = {"giant": "large", "dire": "large", "big": "large"}
_OTHER_SIZES |= {"little": "small"}
_ENDINGS = (("", ""), ("s", ""), ("ves", "f"), ("es", ""), ("ies", "y"))
_RANGE_MARK = re.compile(r"-|\.\.|\bto\b")


class Steering(Frozen):
    """The options that every game's generator has."""

    words: Annotated[str | None, FieldInfo("Such as frost spider ambusher", "In a few words")] = (
        None
    )
    ratings: Annotated[str | None, FieldInfo("A CR, level or Hit Dice, or a range such as 3-5")] = (
        None
    )
    theme: Annotated[str | None, Named(THEMES), FieldInfo("Such as frost or plague")] = None
    habitat: Annotated[str | None, Named(HABITATS), FieldInfo("Such as marsh or ruins")] = None
    role: Annotated[
        str | None, FieldInfo("Such as ambusher, shooter or leader", suggested_from=(ROLES,))
    ] = None
    body: Annotated[
        str | None, FieldInfo("Such as spider, undead or soldier", suggested_from=(BODIES,))
    ] = None
    tags: Annotated[
        tuple[Words, ...],
        FieldInfo("Words to find it by. A theme or the like steers too", aliases=("tag",)),
    ] = ()


class Wishes(NamedTuple):
    """What was asked for. `noun` and `epithet` are the GM's own words for its name."""

    theme: Theme | None = None
    habitat: ConceptHabitat | None = None
    role: ConceptRole | None = None
    body: ConceptBody | None = None
    kind: CreatureKind | None = None
    person: bool = False
    #: Anything but a person, of whatever kind.
    monster: bool = False
    size: BodySize | None = None
    noun: str = ""
    epithet: str = ""
    tricks: tuple[Trick, ...] = ()
    tags: tuple[str, ...] = ()
    #: The role of a calling that was named with a monster's body, if no other is asked for.
    calling: str = ""

    @property
    def is_for_a_person(self) -> bool:
        return self.body.person if self.body else self.person

    @property
    def is_for_a_monster(self) -> bool:
        """Whether it asks for something that a game's ordinary people could not give."""
        wanted = (self.body, self.kind, self.theme, self.habitat, self.size, self.tricks)
        return (self.monster or any(wanted)) and not self.is_for_a_person


#: The fields of `Wishes` that a word fills in.
_Meaning = dict[str, Any]


def read_wishes(steering: Steering, name: str | None, content: Content) -> Wishes:
    """Options outrank the words, which outrank what the tags and the given name suggest."""
    hints = " ".join((name or "", *steering.tags))[: limits.STEERING_TEXT]
    found = _read(hints, content)[0] if hints.strip() else {}
    found.pop("tricks", None)
    found |= _understood("words", steering.words, content)
    if steering.body:
        asked = _understood("body", steering.body, content)
        if not {"body", "kind", "person", "monster"} & asked.keys():
            raise InputError.at("body", unknown("body", steering.body, _body_names(content)))
        found |= {"body": None, "noun": ""} | asked
    if steering.theme and found.get("theme") is not content[THEMES][steering.theme]:
        found |= {"theme": content[THEMES][steering.theme], "epithet": ""}
    if steering.habitat:
        found["habitat"] = content[HABITATS][steering.habitat]
    if steering.role:
        if steering.role not in content[ROLES]:
            roles = (each.name for each in content[ROLES])
            raise InputError.at("role", unknown("role", steering.role, roles))
        found["role"] = content[ROLES][steering.role]
    return Wishes(**found, tags=steering.tags)


def hinted(text: str, content: Content) -> Wishes:
    """What the known words of a text ask for. Other words are passed over."""
    return Wishes(**_read(text[: limits.STEERING_TEXT], content)[0])


def rating_among(steering: Steering, ratings: Sequence[str], rng: Random) -> str | None:
    """One of a game's `ratings` in the range that was asked for, or None if none was."""
    if not steering.ratings:
        return None
    typed = plain_fractions(steering.ratings[: limits.STEERING_TEXT]).translate(PLAIN_DASHES)
    # AD&D's `1-1` has a dash of its own, so each dash is tried as the middle of the range.
    halves = [(typed[: m.start()], typed[m.end() :]) for m in _RANGE_MARK.finditer(typed.lower())]
    for ends in ((typed, typed), *halves):
        if all(end.strip() in ratings for end in ends):
            low, high = sorted(ratings.index(end.strip()) for end in ends)
            return one_of(rng, ratings[low : high + 1])
    cause = f"{quoted(steering.ratings)} is not a range of ratings, such as 3-5"
    raise InputError.at("ratings", f"{cause}; they go from {ratings[0]} to {ratings[-1]}")


def _understood(key: str, text: str | None, content: Content) -> _Meaning:
    if not text:
        return {}
    if len(text) > limits.STEERING_TEXT:
        raise InputError.at(key, f"this is limited to {limits.STEERING_TEXT} characters")
    found, strange = _read(text, content)
    if strange:
        noun, known = ("word", _vocabulary(content)) if key == "words" else (key, None)
        causes = (unknown(noun, word, known or _body_names(content)) for word in strange)
        raise InputError(*(Problem(cause, (key,)) for cause in causes))
    return found


def _body_names(content: Content) -> list[str]:
    return [*(name for body in content[BODIES] for name in body.names), *KINDS]


def _read(text: str, content: Content) -> tuple[_Meaning, list[str]]:
    """What the words ask for, and those that mean nothing.

    The last word that can be a body is the body, so a giant spider is a big spider and a frost
    giant is a giant. Of two other words for one thing, the later counts.
    """
    found: _Meaning = {}
    strange, tricks = list[str](), list[Trick]()
    for phrase, meanings in reversed(list(_phrases(text, _vocabulary(content)))):
        meaning = next((each for each in meanings if not each.keys() & found.keys()), {})
        if meanings and not meaning and "body" in meanings[0]:
            meaning = _crossed(meanings[0], found)
        if "trick" in meaning:
            tricks.insert(0, meaning["trick"])
        else:
            found |= meaning
        if not meanings:
            strange.insert(0, phrase)
    return found | ({"tricks": tuple(tricks)} if tricks else {}), list(dict.fromkeys(strange))


def _crossed(earlier: _Meaning, found: _Meaning) -> _Meaning:
    """What a body adds to a later one: a skeleton archer shoots, and a zombie wolf is undead."""
    first, last = earlier["body"], found.get("body")
    if last and last.person and not first.person:
        roles = {"calling": last.roles[0]} if last.roles else {}
        return earlier | roles
    return {"kind": first.kind} if first.kind in ("undead", "construct") else {}


def _phrases(
    text: str, vocabulary: dict[str, list[_Meaning]]
) -> Iterator[tuple[str, list[_Meaning]]]:
    """The text cut into the longest phrases that are known, each with what it may mean."""
    words = re.findall(r"[\w']+", normalize(text))
    while words:
        for length in (4, 3, 2, 1):
            phrase = " ".join(words[:length])
            singulars = (re.sub(f"{plural}$", one, phrase) for plural, one in _ENDINGS)
            if meanings := next(filter(None, map(vocabulary.get, singulars)), []):
                break
        if phrase not in _FILLERS:
            yield phrase, meanings
        del words[:length]


@lru_cache(maxsize=4)
def _vocabulary(content: Content) -> dict[str, list[_Meaning]]:
    """Each known word's meanings, the likeliest first."""
    vocabulary: dict[str, list[_Meaning]] = {}
    for word, meaning in _meanings(content):
        vocabulary.setdefault(normalize(word), []).append(meaning)
    return vocabulary


def _meanings(content: Content) -> Iterator[tuple[str, _Meaning]]:
    for body in content[BODIES]:
        yield body.name, {"body": body, "noun": body.name if body.name in body.nouns else ""}
        yield from ((word, {"body": body, "noun": word}) for word in body.aliases)
    for body in content[BODIES]:
        for word in (*body.nouns, *body.space_nouns):
            yield word, {"body": body, "noun": word}
    for role in content[ROLES]:
        yield from ((word, {"role": role}) for word in (role.name, *role.aliases, *role.titles))
    for theme in content[THEMES]:
        for word in (*theme.epithets, theme.name, *theme.aliases):
            yield word, {"theme": theme, "epithet": word.title() if theme.marks else ""}
    for habitat in content[HABITATS]:
        for word in (habitat.name, *habitat.aliases, *habitat.epithets):
            yield word, {"habitat": habitat}
    for trick in content[TRICKS]:
        yield from ((word, {"trick": trick}) for word in (trick.name, *trick.aliases))
    for word, size in (dict(zip(SIZES, SIZES, strict=True)) | _OTHER_SIZES).items():
        yield word, {"size": size}
    for word, kind in (dict(zip(KINDS, KINDS, strict=True)) | _OTHER_KINDS).items():
        yield word, {"monster": True} if word == "monster" else {"kind": kind}
    yield from ((word, {"person": True}) for word in ("person", "people", "human", "npc"))
