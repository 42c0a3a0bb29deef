"""The catalogue entries that a block names in plain phrases, such as `peer into the future 1/day`.

A published block often names a class option on a creature that has no class, or gives it a
bracket of its own. It is played as the option of that name.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.brackets import name_and_detail, split_items
from foewright.core.shapes import Pick
from foewright.core.sheet import plain
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build import build
from foewright.rulesets.starfinder.build.phrases.riders import stated_dc
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES, Ability
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS, CLASSES, ClassOption
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature

_COMMA = re.compile(",")
_WORD, _DC = re.compile(r"[\w+]+"), re.compile(r"\bdc [0-9]+")
#: What may follow a name: its uses, its rank, or the superscript initials of its book.
_AFTER_A_NAME = re.compile(r" [0-9]{1,2}(?:/day)?$|(?<=[a-z])[A-Z]{2,4}[0-9]?$")
#: `soldier's onslaught` is the catalogue's `onslaught`.
_OWNER = re.compile(r"^(\w+)['’]s ")


def all_features(creature: StarfinderCreature, riders: Iterable[str]) -> Iterator[Feature]:
    """Its features, and the phrases of its recipe, each with its catalogue entry if any."""
    recipe, content = creature.recipe, creature.content
    for feature in creature.features:
        if feature.entry.kind != "own" or feature.text or feature.entry.has_fight_data:
            yield feature
        elif _members_of(plain(feature.shown), content):
            yield from _features_named(plain(feature.shown), creature)
        else:
            yield _with_entry(feature, creature)
    # `plus ghoul fever` is enough for a rider that a template would give.
    listed = {normalize(each.name) for each in creature.features}
    for phrase in riders:
        entry = content[ABILITIES].get(phrase)
        if entry and entry.kind == "trait" and normalize(phrase) not in listed:
            yield _with_entry(Feature(phrase, "", "other", phrase, {}), creature)
    typed = (*recipe.auras, *recipe.defensive_abilities, *recipe.weaknesses, *recipe.feats)
    for phrase in (*typed, *recipe.offensive_abilities, *recipe.other_abilities):
        is_read = any(each.name == phrase for each in creature.written)
        if not (is_read or normalize(phrase).startswith("vulnerable to ")):
            yield from _features_named(phrase, creature)


def _features_named(phrase: str, creature: StarfinderCreature) -> Iterator[Feature]:
    """The phrase as a feature, or each member of a list such as `magic hacks (countertech)`."""
    for member in _members_of(phrase, creature.content) or [phrase]:
        yield _with_entry(Feature(member, "", "other", member, {}), creature)


def _members_of(phrase: str, content: Content) -> list[str]:
    """The options that a phrase lists under their heading, if it is such a list."""
    name, detail = name_and_detail(phrase)
    members = split_items(detail, _COMMA) if detail and _is_heading(name, content) else []
    return [each.strip().replace("[", "(").replace("]", ")") for each in members]


def _with_entry(feature: Feature, creature: StarfinderCreature) -> Feature:
    """With the entry of its name, and its brackets as its `detail` and its DC."""
    if not feature.arguments.get("detail"):
        detail = name_and_detail(plain(feature.shown))[1]
        feature = feature._replace(arguments={**feature.arguments, "detail": detail})
    trait = creature.species_traits.get(plain(feature.shown))
    entry = trait or _entry(feature.name, creature.content)
    if entry is None:
        return feature
    dc = feature.dc or stated_dc(plain(feature.shown))
    needs_numbers = entry.deals or (entry.parameters and not entry.changes_numbers)
    if needs_numbers and entry.in_fights != "no effect":
        built = _by_the_rules(entry, feature, creature)
        return built._replace(dc=dc or built.dc) if built else feature
    name = feature.name if normalize(feature.name) == normalize(entry.name) else entry.name
    return feature._replace(name=name, entry=entry, line=entry.line, dc=dc)


def _by_the_rules(entry: Ability, feature: Feature, creature: StarfinderCreature) -> Feature | None:
    """The ability with the numbers of its CR, unless the phrase has other numbers or words.

    One that has a choice to make, such as a breath weapon's energy, is not guessed at.
    """
    is_chosen = entry.repeatable or any(each.required for each in entry.parameters)
    is_for_a_class = entry.kind == "class feature" and not creature.class_
    is_in_numbers = entry.changes_numbers or entry.moves or entry.in_fights
    if isinstance(entry, ClassOption) or is_chosen or is_for_a_class or is_in_numbers:
        return None
    if creature.feature(entry.name):
        return None
    recipe = creature.recipe
    without = tuple(each for each in recipe.without if normalize(each) != normalize(entry.name))
    recipe = replace(recipe, abilities=(*recipe.abilities, Pick(entry.name)), without=without)
    try:
        built = build(recipe, creature.content).feature(entry.name)
    except InputError:
        return None
    return built if built and _words(feature) <= _words(built) else None


def _words(feature: Feature) -> set[str]:
    """The words and numbers that it prints, but for a DC."""
    return set(_WORD.findall(_DC.sub("", plain(feature.shown).lower())))


def _entry(phrase: str, content: Content) -> Ability | None:
    name = _AFTER_A_NAME.sub("", name_and_detail(phrase)[0])
    names = [phrase, name, name.replace("-", "")]
    if (owner := _OWNER.match(name)) and owner[1] in content[CLASSES]:
        names.append(name[owner.end() :])
    found = (content[ABILITIES].get(n) or content[CLASS_OPTIONS].get(n) for n in names)
    return next(filter(None, found), None)


def _is_heading(name: str, content: Content) -> bool:
    headings = ["artificial intelligence"]
    headings += [table.heading for each in content[CLASSES] for table in each.picks]
    singular = normalize(name).removesuffix("s")
    return any(singular.endswith(normalize(each).removesuffix("s")) for each in headings)
