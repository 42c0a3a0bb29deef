"""A class's specialty and picks, from `fighting styles (blitz)` or `magic hacks (quick scan)`."""

from dataclasses import replace
from typing import Any

from foewright.core.content import Content
from foewright.core.reading.brackets import name_and_detail
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build.grafts import specialties_of
from foewright.rulesets.starfinder.catalogues.classes import (
    CLASS_OPTIONS,
    CLASSES,
    SPECIALTIES,
    ClassGraft,
    PickTable,
)
from foewright.rulesets.starfinder.reader.phrases import items
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import whole_cr

_LINES = ("offensive", "other", "defensive")


def with_training(
    recipe: StarfinderRecipe, block: PrintedBlock, content: Content
) -> StarfinderRecipe:
    """Add the class's specialty and options, and remove their phrases from the block."""
    class_ = content[CLASSES][recipe.class_] if recipe.class_ else None
    specialty = _specialty(class_, whole_cr(recipe.cr), block, content) if class_ else []
    if "connection" in block.texts:
        block.phrases["offensive"].append(f"connection ({block.texts['connection']})")
    if class_ is None:
        return recipe
    second = class_.second_specialty is not None and whole_cr(recipe.cr) >= class_.second_specialty
    unnamed = class_.specialty and len(specialty) < 1 + second
    carried = filter(None, (content[SPECIALTIES][name].carries for name in specialty))
    return replace(
        recipe,
        specialty=tuple(specialty),
        picks=tuple([p for table in class_.picks for p in _picks(class_, table, block, content)]),
        without=(*([class_.specialty_shows] if unnamed else []), *carried),
    )


def _is_headed(name: str, heading: str) -> bool:
    """Whether the name is that heading, in the singular or plural, with or without the class."""
    name, heading = normalize(name).removesuffix("s"), normalize(heading).removesuffix("s")
    return name.endswith(heading) or heading.endswith(f" {name}")


def _specialty(class_: ClassGraft, level: int, block: PrintedBlock, content: Content) -> list[str]:
    known = {normalize(each.name): each.name for each in specialties_of(class_, content)}
    if name := known.get(normalize(block.texts.get("connection", ""))):
        del block.texts["connection"]
        return [name]
    most = 1 + (class_.second_specialty is not None and level >= class_.second_specialty)
    for line in _LINES if class_.specialty_shows else ():
        for phrase in block.phrases[line]:
            heading, detail = name_and_detail(phrase)
            names = [normalize(each) for each in items(detail)]
            fitting = 0 < len(names) <= most and {*names} <= {*known}
            if fitting and _is_headed(heading, class_.specialty_shows):
                block.phrases[line].remove(phrase)
                return [known[name] for name in names]
    return []


def _picks(
    class_: ClassGraft, table: PickTable, block: PrintedBlock, content: Content
) -> list[Pick]:
    picks, granted = list[Pick](), {normalize(pick.name) for pick in class_.abilities}
    for line in _LINES:
        kept = []
        for phrase in block.phrases[line]:
            heading, detail = name_and_detail(phrase)
            alone = content[CLASS_OPTIONS].get(heading)  # as `dark matter` among the defenses
            if detail and _is_headed(heading, table.heading):
                members = items(detail)
            elif alone and alone.kind == table.kind and alone.name not in (p.name for p in picks):
                members = [phrase]
            else:
                kept.append(phrase)
                continue
            for member in members:
                name, words = name_and_detail(member)
                option = content[CLASS_OPTIONS].get(name)
                # An option that the catalogue lacks can only go in the class's first table.
                fits = option.kind == table.kind if option else table is class_.picks[0]
                if normalize(name) in granted or not fits:
                    kept.append(f"{name} ({words})" if words else name)
                    continue
                given: dict[str, Any] = {"detail": words} if words else {}
                if line != table.line or not option:
                    given["line"] = line
                picks.append(Pick(option.name if option else name, given))
        block.phrases[line] = kept
    return picks
