"""The catalogue entries that a block names in plain phrases, such as `peer into the future 1/day`.

A published block often names a class option on a creature that has no class, or gives it a
bracket of its own. It is played as the option of that name.
"""

import re
from collections.abc import Iterator

from foewright.core.content import Content
from foewright.core.reading.brackets import name_and_detail, split_items
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES, Ability
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS, CLASSES
from foewright.rulesets.starfinder.creature import Feature

_COMMA = re.compile(",")
#: What may follow a name: its uses, its rank, or the superscript initials of its book.
_AFTER_A_NAME = re.compile(r" [0-9]{1,2}(?:/day)?$|(?<=[a-z])[A-Z]{2,4}[0-9]?$")
#: `soldier's onslaught` is the catalogue's `onslaught`.
_OWNER = re.compile(r"^(\w+)['’]s ")


def features_named(phrase: str, content: Content) -> Iterator[Feature]:
    """The phrase as a feature, or each member of a list such as `magic hacks (countertech)`."""
    name, detail = name_and_detail(phrase)
    if not detail:
        name, _, detail = phrase.partition(" - ")
    members = split_items(detail, _COMMA) if detail and _is_heading(name, content) else [phrase]
    for member in map(str.strip, members):
        yield with_entry(Feature(member, "", "other", member, {}), content)


def with_entry(feature: Feature, content: Content) -> Feature:
    """With the entry of its name, unless that needs numbers which a name does not give."""
    entry = _entry(feature.name, content)
    if entry is None:
        return feature
    needs_numbers = entry.deals or (entry.parameters and not entry.changes_numbers)
    if needs_numbers and entry.in_fights != "no effect":
        return feature
    name = feature.name if normalize(feature.name) == normalize(entry.name) else entry.name
    return feature._replace(name=name, entry=entry, line=entry.line)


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
