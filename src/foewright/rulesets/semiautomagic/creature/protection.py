"""Invulnerable, Immune and Vulnerability, and the properties of an attack that they test."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from foewright.core.combat.conditions import Condition
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.words import normalize, quoted
from foewright.rulesets.semiautomagic.catalogues import (
    ABILITIES,
    CONDITIONS,
    EFFECTS,
    VulnerabilityEffect,
)
from foewright.rulesets.semiautomagic.tables import (
    DAMAGE_TYPES,
    LOCATIONS,
    MATERIALS,
    SCORES,
    canonical_term,
)

#: The seven kinds of Invulnerable, and how a stat block words each.
INVULNERABILITY_WORDS = {
    "damage_type": "{} damage",
    "material": "{}",
    "location": "a blow to the {}",
    "specific": "{}",
    "magic": "magic",
    "unique": "{}",
    "artifact": "an artifact",
}
_KIND_OF = {
    **dict.fromkeys(DAMAGE_TYPES, "damage_type"),
    **dict.fromkeys(MATERIALS, "material"),
    **dict.fromkeys(LOCATIONS, "location"),
    "magic": "magic",
    "artifact": "artifact",
}
EXTREMELY_COMMON_REWARD = 2


class AttackProperties(NamedTuple):
    """What Immune and Invulnerable test in an attack. The GM decides `specific` and `unique`."""

    damage_type: str = ""
    material: str = ""
    location: str = ""
    specific: bool = False
    magic: bool = False
    unique: bool = False
    artifact: bool = False

    @property
    def tags(self) -> tuple[str, ...]:
        flags = (
            name for name in ("specific", "magic", "unique", "artifact") if getattr(self, name)
        )
        return tags_of(self.damage_type, self.material, self.location, *flags)


def tags_of(*words: str) -> tuple[str, ...]:
    """Each word in the game's terms, and its endings: cold iron also counts as iron."""
    tags: list[str] = []
    for word in filter(None, words):
        parts = canonical_term(word).split()
        tags += (" ".join(parts[first:]) for first in range(len(parts)))
    return tuple(dict.fromkeys(tags))


class Invulnerability(NamedTuple):
    """One condition of Invulnerable, such as the material silver.

    `kind` names the field of `AttackProperties` that must match `what`.
    """

    kind: str
    what: str

    @property
    def tag(self) -> str:
        """What an attack's tags must have. Whether it is Specific or Unique is the GM's call."""
        return self.kind if self.kind in ("specific", "unique") else canonical_term(self.what)

    def is_met(self, blow: AttackProperties) -> bool:
        return self.tag in blow.tags

    def __str__(self) -> str:
        return INVULNERABILITY_WORDS[self.kind].format(self.what)


class Vulnerability(NamedTuple):
    """A source, such as sunlight, and its effects on the monster.

    `counters`, `score` and `disease` name the ability, score and disease that the effects act on.
    """

    source: str
    effects: tuple[VulnerabilityEffect, ...]
    extremely_common: bool = False
    counters: str = ""
    score: str = ""
    disease: str = ""
    #: What the effects put it under during exposure.
    conditions: tuple[Condition, ...] = ()

    @property
    def reward(self) -> int:
        common = EXTREMELY_COMMON_REWARD if self.extremely_common else 0
        return common + sum(effect.reward for effect in self.effects)

    def comes_with(self, blow: AttackProperties) -> bool:
        """Whether the attack is made of the source, or deals it as its damage type."""
        return canonical_term(self.source) in blow.tags

    def subject_of(self, effect: VulnerabilityEffect) -> str:
        """The ability, score or disease that this effect acts on, or "" if there is none."""
        if effect.counters:
            return self.counters
        if effect.drains:
            return self.score
        return self.disease if effect.infects else ""


def invulnerabilities_in(arguments: Mapping[str, Any]) -> Iterator[Invulnerability]:
    words = arguments["except"]
    if not words and not any(arguments[kind] for kind in INVULNERABILITY_WORDS):
        raise InputError(
            "say what harms it, as in 'invulnerable: {material: silver}'; the kinds are "
            "damage type, material, location, specific, magic, unique and artifact"
        )
    for word in words:
        if canonical_term(word) not in _KIND_OF:
            raise InputError(
                f"say what kind of thing {quoted(word)} is: give it as a damage type, material, "
                "location, specific or unique, as in {material: obsidian}"
            )
        yield Invulnerability(_KIND_OF[canonical_term(word)], canonical_term(word))
    for kind in INVULNERABILITY_WORDS:
        if what := arguments[kind]:
            yield Invulnerability(kind, kind if what is True else what)


def is_extremely_common(source: str) -> bool:
    """Whether the source is one of the rules' own examples: the air, or a plane of existence."""
    words = normalize(source).removeprefix("the ").split()
    return "plane" in words or words in (["oxygen"], ["air"], ["open", "air"])


def vulnerability_in(arguments: Mapping[str, Any], content: Content) -> Vulnerability:
    effects: dict[str, VulnerabilityEffect] = {}
    for name in arguments["effects"]:
        effect = content[EFFECTS][name]
        if effect.name in effects:
            raise InputError.at("effects", f"{effect.name} is given twice")
        if rival := next((each for each in effect.excludes if each in effects), None):
            raise InputError.at("effects", f"choose one of {rival} and {effect.name}")
        effects[effect.name] = effect
    if not effects:
        raise InputError.at("effects", "a Vulnerability needs at least one effect")
    for parameter, flag, needs in (
        ("counters", "counters", "Ability Countered"),
        ("score", "drains", "Ability Drain or Slow Ability Drain"),
        ("disease", "infects", "Disease"),
    ):
        if arguments[parameter] and not any(getattr(effect, flag) for effect in effects.values()):
            raise InputError.at(parameter, f"this needs {needs} among the effects")
    counters = arguments["counters"] or ""
    if not counters and any(effect.counters for effect in effects.values()):
        raise InputError("name the ability that is countered, as in 'counters: regeneration'")
    countered = content[ABILITIES].get(counters)
    common = arguments["extremely_common"]
    if common is None:
        common = is_extremely_common(arguments["source"])
    return Vulnerability(
        arguments["source"],
        tuple(effects.values()),
        common,
        countered.name if countered else counters,
        SCORES[arguments["score"][:3]] if arguments["score"] else "",
        arguments["disease"] or "",
        tuple(content[CONDITIONS][each.condition] for each in effects.values() if each.condition),
    )
