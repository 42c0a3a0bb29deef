"""The public functions. Pass `bestiary` to use its homebrew and its saved creatures."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from foewright import formats, rulesets
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.procedure import Report, procedures_of
from foewright.core.shapes import load as load_inputs
from foewright.core.words import normalize, quoted, unknown
from foewright.files.bases import FileBases
from foewright.files.bestiary import Bestiary, bases_of
from foewright.files.disk import SUFFIXES, read_text
from foewright.files.recipes import creature_from, creatures_in

if TYPE_CHECKING:
    from foewright.combat.converting import Conversion
    from foewright.combat.groups import GroupEncounter
    from foewright.combat.tuning import Tuning
    from foewright.operations.auditing import Audit
    from foewright.operations.importing import Paste
    from foewright.operations.rescaling import Rescaling

Seed = int | str | None
Source = str | os.PathLike[str] | Mapping[str, Any]


def build_all(source: Source, *, bestiary: Bestiary | None = None) -> list[Creature[Any]]:
    """Build the recipes in a file (a `Path`), in YAML or JSON text (a `str`), or in a mapping.

    Only a recipe in a file can extend another file.
    """
    content, find = _content(bestiary), bases_of(bestiary)
    if isinstance(source, Mapping):
        return [creature_from(source, content, find)]
    if isinstance(source, str):
        if "\n" not in source and source.lower().endswith(SUFFIXES):
            raise InputError(f"a str is read as a recipe; for a file, give Path({quoted(source)})")
        return creatures_in(source, "", content, find)
    with Path(source).open("rb") as file:
        text = read_text(file, str(source))
    return FileBases(content, find).creatures_in(text, str(source), os.fspath(source))


def build(source: Source, *, bestiary: Bestiary | None = None) -> Creature[Any]:
    """Build the one recipe in a file, a text or a mapping."""
    first, *others = build_all(source, bestiary=bestiary)
    if others:
        raise InputError(f"there are {len(others) + 1} recipes here; build_all builds several")
    return first


def generate(
    ruleset: str, /, *, seed: Seed = None, bestiary: Bestiary | None = None, **options: Any
) -> Creature[Any]:
    """Roll a creature. The options are the flags of `foewright new`; write `class_` for class."""
    from foewright.operations.rerolling import generated

    return next(generated(rulesets.ruleset(ruleset), options, Random(seed), _content(bestiary)))


def group(
    ruleset: str,
    words: str | None = None,
    /,
    *,
    party: Source | None = None,
    difficulty: str | None = None,
    seed: Seed = None,
    bestiary: Bestiary | None = None,
    **options: Any,
) -> "GroupEncounter":
    """Roll a faction, a pack, a lair or rivals. The options are the flags of `foewright group`."""
    from foewright.combat import groups, load_encounter
    from foewright.operations.groups.options import GroupOptions

    content = _content(bestiary)
    given = load_inputs(GroupOptions, {"words": words, **options}, content)
    against = None if party is None else load_encounter(party, bestiary)
    game = rulesets.ruleset(ruleset)
    return groups.group_encounter(game, given, Random(seed), content, against, difficulty)


def read(
    text: str,
    ruleset: str | None = None,
    *,
    to: str | None = None,
    confirm: bool = False,
    bestiary: Bestiary | None = None,
    **hints: Any,
) -> "Paste":
    """Read pasted stat blocks. The keywords are the flags of `foewright import`."""
    from foewright.operations import importing

    paste = importing.read(text, ruleset, hints, _content(bestiary), to=to)
    if to:
        from foewright.combat.converting import convert_paste

        paste, _ = convert_paste(paste, to, _content(bestiary))
    return paste.confirmed(_content(bestiary)) if confirm else paste


def audit(creature: Creature[Any], *, bestiary: Bestiary | None = None) -> "Audit":
    """How far each number is from the rules, and why."""
    from foewright.operations import auditing

    return auditing.audit(creature, _content(bestiary))


def rescale(
    creature: Creature[Any], to: int | str, *, seed: Seed = None, bestiary: Bestiary | None = None
) -> "Rescaling":
    """The same creature at another CR, level or Hit Dice."""
    from foewright.operations import rescaling

    return rescaling.rescale(creature, to, Random(seed), _content(bestiary))


def convert(creature: Creature[Any], to: str, *, bestiary: Bestiary | None = None) -> "Conversion":
    """The same creature in another game, fitted to be as dangerous there."""
    from foewright.combat import converting

    return converting.convert(creature, to, _content(bestiary))


def export(
    creatures: Creature[Any] | Iterable[Creature[Any]],
    format: str,
    *,
    paper: str = "a4",
    cards: bool = False,
    players: bool = False,
    glossary: bool = False,
    bestiary: Bestiary | None = None,
) -> formats.Exported:
    """Creatures in a format: the file's `data`, and `notes` on what the format could not hold.

    With `players` it is a handout, without the GM's secrets. With `glossary` each stat block ends
    with a line for each of its spells, abilities and conditions.
    """
    several = [creatures] if isinstance(creatures, Creature) else creatures
    if players:
        content = _content(bestiary)
        several = (each.for_players(content) for each in several)
    if glossary:
        from foewright.core.glossary import with_glossary

        several = map(with_glossary, several)
    return formats.render(several, format, paper=paper, cards=cards)


def run(
    ruleset: str,
    procedure: str,
    /,
    *,
    seed: Seed = None,
    bestiary: Bestiary | None = None,
    **inputs: Any,
) -> Report:
    """Run one of a game's procedures. The inputs are its command's flags."""
    known = {normalize(each.name): each for each in procedures_of(rulesets.ruleset(ruleset))}
    if (found := known.get(normalize(procedure))) is None:
        raise InputError(unknown("procedure", procedure, known))
    from foewright.combat.lookup import find_without_bestiary
    from foewright.files.stock import stock_creatures

    content = _content(bestiary)
    find = bestiary.find_creature if bestiary else find_without_bestiary
    given: Any = load_inputs(found.inputs, inputs, content, find)
    game = rulesets.ruleset(ruleset).id
    creatures_of = bestiary.creatures_of if bestiary else stock_creatures
    return found.run(given, Random(seed), content, lambda: creatures_of(game))


def budget(encounter: Source, *, bestiary: Bestiary | None = None) -> Report:
    """How hard an encounter is by its game's own rules, with the calculation."""
    from foewright import combat

    return combat.budget(combat.load_encounter(encounter, bestiary), _content(bestiary))


def simulate(
    encounter: Source,
    fights: int | None = None,
    *,
    seed: Seed = None,
    threads: int | None = None,
    bestiary: Bestiary | None = None,
) -> Report:
    """Play an encounter many times. The report's `data` has `party_wins` and its `interval`."""
    from foewright.combat import load_encounter, odds

    return odds.simulate(
        load_encounter(encounter, bestiary),
        odds.FIGHTS if fights is None else fights,
        seed=seed,
        threads=threads,
        content=_content(bestiary),
    )


def rate(
    creature: Creature[Any],
    fights: int | None = None,
    *,
    why: bool = False,
    seed: Seed = None,
    bestiary: Bestiary | None = None,
) -> Report:
    """Measure how dangerous it is. The report's `data` has `printed`, `measured`, `low` and `high`,
    and with `why` the `reasons` for them."""
    from foewright.combat import ratings

    (rated,) = ratings.rate([creature], fights, why=why, seed=seed, content=_content(bestiary))
    return rated.report()


def tune(
    creature: Creature[Any], to: int | str | None = None, *, bestiary: Bestiary | None = None
) -> "Tuning":
    """The `creature` with the fewest `changes` that make it measure `to`, or as printed."""
    from foewright.combat import tuning

    return tuning.tune(creature, to, _content(bestiary))


def _content(bestiary: Bestiary | None) -> Content:
    return bestiary.content if bestiary else BUILT_IN
