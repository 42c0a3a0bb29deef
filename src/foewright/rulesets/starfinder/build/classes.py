"""Step 4: the options that a class graft picks, and the powers of its specialty."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from foewright.core.errors import InputError
from foewright.core.shapes import Pick
from foewright.core.words import counted, quoted
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.grafts import source_of
from foewright.rulesets.starfinder.catalogues.classes import (
    CLASS_OPTIONS,
    ClassGraft,
    ClassOption,
    PickTable,
)


class TakenOption(NamedTuple):
    option: ClassOption
    given: Mapping[str, Any]
    source: str
    group: str = ""


def fill_picks(class_: ClassGraft, level: int, options: Sequence[ClassOption]) -> list[Pick]:
    """Fill each of the class's picks with the first option of the highest level that fits."""
    picks: dict[str, Pick] = {}
    for table in class_.picks:
        for slot in table.slots(max(level, 1)):
            fitting = [
                each
                for each in options
                if each.kind == table.kind and each.level <= slot and each.name not in picks
            ]
            if fitting:
                best = max(fitting, key=lambda option: option.level)
                picks[best.name] = Pick(best.name)
    return list(picks.values())


def plain_options(options: Iterable[ClassOption]) -> list[ClassOption]:
    """The options that change no number. Default picks are taken from these."""
    return [each for each in options if not each.changes_numbers]


def class_options(draft: Draft) -> Iterator[TakenOption]:
    class_, picks = draft.grafts.class_, draft.recipe.picks
    if class_ is None:
        if picks:
            raise InputError.at("picks", "picks are a class's options; give it a class")
        return
    options = draft.content[CLASS_OPTIONS]
    level = max(draft.level, 1)
    # A second fighting style starts from its first technique.
    ranks = (level, level + 1 - (class_.second_specialty or 1))
    for specialty, rank in zip(draft.grafts.specialties, ranks, strict=False):
        if specialty.unlisted:
            missing = f"{quoted(specialty.name)} comes without its {specialty.unlisted}."
            draft.note("specialty", f"{missing} Add them to 'abilities', each with a text.")
        powers = (name for cr, name in specialty.powers.items() if cr <= rank)
        yield from (TakenOption(options[name], {}, source_of(specialty)) for name in powers)
    if picks is None:
        picks = tuple(fill_picks(class_, level, plain_options(options)))
    tables = {table.kind: table for table in class_.picks}
    own_kind = next(iter(tables), "")
    chosen = [options.get(p.name) or ClassOption(name=p.name, kind=own_kind) for p in picks]
    for option, pick in zip(chosen, picks, strict=True):
        if table := tables.get(option.kind):
            yield TakenOption(
                replace(option, line=table.line), pick.given, source_of(class_), table.heading
            )
        else:
            draft.warn("picks", f"The {class_.name} class does not pick {quoted(option.name)}.")
            yield TakenOption(option, pick.given, source_of(class_))
        if option.level > level:
            draft.warn("picks", f"{quoted(option.name)} needs CR {option.level}. Pick a lower one.")
    for table in class_.picks:
        _count(draft, table, sum(option.kind == table.kind for option in chosen))


def _count(draft: Draft, table: PickTable, used: int) -> None:
    allowed = len(table.slots(max(draft.level, 1)))
    if used or allowed:
        draft.budget("picks", table.heading, used, allowed)
    gives = f"It has {counted(used, table.kind)}, and its class gives {allowed} at this CR."
    if used > allowed:
        draft.warn("picks", f"{gives} Drop {used - allowed}.")
    elif used < allowed:
        draft.note("picks", f"{gives} Add to 'picks'; one of your own needs a text or a line.")
