"""Reads the name, CR, alignment, size, type, subtypes, race and class."""

import re

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.prose import GM_WORDS
from foewright.core.words import format_number, normalize, quoted
from foewright.rulesets.starfinder.audit.estimate_cr import defense_rating
from foewright.rulesets.starfinder.catalogues.classes import CLASSES
from foewright.rulesets.starfinder.catalogues.grafts import RACES, SUBTYPES, TYPES
from foewright.rulesets.starfinder.reader.phrases import items, trimmed
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.arrays import XP
from foewright.rulesets.starfinder.tables.terms import ALIGNMENTS, CRS, SIZES, cr_number, parse_cr

_SIZES = "|".join(SIZES)
_ALIGNMENTS = "|".join([*ALIGNMENTS, *ALIGNMENTS.values()])
_REST = r"(?P<type>[a-z][a-z -]{0,60}?)(?: ?\((?P<subtypes>[^()]*)\)?|$|(?=[^a-z -]))"
#: The forms of the line `CE Large aberration (aquatic)`, from the most complete to the least.
_TYPE_LINES = [
    re.compile(rf"(?<![\w'-]){start}{_REST}", re.IGNORECASE)
    for start in (
        rf"(?P<alignment>{_ALIGNMENTS}),? (?P<size>{_SIZES}) ",
        rf"(?P<size>{_SIZES}) ",
        rf"(?P<alignment>{_ALIGNMENTS}) ",
    )
]
_LONGEST_IDENTITY = 400
_MOST_SPECIES_WORDS = 8
_SENTENCE_END = re.compile(r"(?<=[a-z]{3})[.!?][)\"']?(?: |$)")
_BY_XP = {xp: cr for cr, xp in XP.items()}


def identified(block: PrintedBlock, content: Content) -> StarfinderRecipe:
    at, text = block.places["head"], block.identity
    block.keep_unread(at, text[_LONGEST_IDENTITY:])
    text = text[:_LONGEST_IDENTITY]
    kind = next(filter(None, (pattern.search(text) for pattern in _TYPE_LINES)), None)
    said = kind.groupdict() if kind else {}
    prose, species = _prose_and_species(trimmed(text[: kind.start()] if kind else text))
    block.keep_unread(at, prose)
    type_, subtypes, rest = _type(said.get("type", ""), content)
    block.keep_unread(at, f"{rest} {text[kind.end() :] if kind else ''}")
    subtypes += items(said.get("subtypes") or "")
    subtypes = [known.name if (known := content[SUBTYPES].get(n)) else n for n in subtypes]
    alignment = _alignment(said.get("alignment") or "")
    for name, value, usual in (
        ("name", block.header.name, "'Unnamed'"),
        ("alignment", alignment, "the usual one"),
        ("size", said.get("size"), "the usual one"),
        ("known creature type", type_, "humanoid"),
    ):
        if not value:
            block.guesses.append(f"It gives no {name}, so {usual} is used.")
    race, class_ = _race(species, subtypes, block, content), _class(species, block, content)
    return StarfinderRecipe(
        name=block.header.name or "Unnamed",
        cr=_cr(block),
        type=type_ or "humanoid",
        subtypes=tuple(subtypes),
        race=race or ("none" if any(name in content[RACES] for name in subtypes) else None),
        class_=class_,
        alignment=alignment,
        size=said["size"].title() if "size" in said else None,
        species=_species(species, race, class_, content),
    )


def _prose_and_species(text: str) -> tuple[str, str]:
    """The words above the type line name a species, as `Ysoki envoy` does, or else are prose."""
    start = max((end.end() for end in _SENTENCE_END.finditer(text)), default=0)
    species = text[start:]
    if len(species.split()) > _MOST_SPECIES_WORDS or GM_WORDS.search(species):
        return text, ""
    return text[:start], species


def _alignment(typed: str) -> str | None:
    return next(
        (
            short
            for short, long in ALIGNMENTS.items()
            if normalize(typed) in (normalize(short), long)
        ),
        None,
    )


def _type(words: str, content: Content) -> tuple[str | None, list[str], str]:
    """The type, the words before it (`reptilian humanoid`) as subtypes, and those after it."""
    for each in sorted(content[TYPES], key=lambda type_: -len(type_.name)):
        before, found, after = words.lower().partition(each.name.lower())
        if found:
            return each.name, before.split(), after
    return None, [], words


def _cr(block: PrintedBlock) -> str:
    typed, xp = block.header.cr, block.header.xp
    if typed:
        try:
            cr = parse_cr(typed)
        except InputError:
            top, _, bottom = typed.partition("/")
            rank = float(top) / int(bottom or 1)
            cr = min(CRS, key=lambda each: abs(cr_number(each) - rank))
            if abs(cr_number(cr) - rank) > 0.01:
                block.guesses.append(f"The arrays have no CR {typed}, so it is built as CR {cr}.")
        if xp is not None and xp != XP[cr]:
            block.guesses.append(
                f"CR {cr} is worth {format_number(XP[cr])} XP, not {format_number(xp)}. "
                "Both are kept as printed."
            )
        return cr
    if xp in _BY_XP:
        return _BY_XP[xp]
    cr = defense_rating(block.numbers, "expert" if _is_lightly_armored(block) else "combatant")
    why = (
        "no CR or XP" if xp is None else f"no CR, and no CR is worth {quoted(format_number(xp))} XP"
    )
    block.guesses.append(f"It gives {why}; its defense is most like CR {cr}.")
    return cr


def _is_lightly_armored(block: PrintedBlock) -> bool:
    return block.numbers.get("kac", 2) - block.numbers.get("eac", 0) < 2


def _mentions(block: PrintedBlock) -> str:
    phrases = [phrase for each in block.phrases.values() for phrase in each]
    titles = [each.title for each in block.spell_lists]
    return normalize(" ".join([*phrases, *titles, block.texts.get("languages", "")]))


def _race(species: str, subtypes: list[str], block: PrintedBlock, content: Content) -> str | None:
    """The race that its subtypes and name suggest, if it has half of that race's traits."""
    called, has = (
        f" {normalize(species)} {normalize(block.header.name)} ",
        {normalize(name) for name in subtypes},
    )
    races = [each for each in content[RACES] if normalize(each.subtype or each.name) in has]
    named = [each for each in races if f" {normalize(each.name)} " in called]
    mentions = _mentions(block)
    for race in sorted(named, key=lambda each: -len(each.name))[:1] or races:
        shown = sum(normalize(pick.name) in mentions for pick in race.abilities)
        if (named or normalize(race.name) in has) and 2 * shown >= len(race.abilities):
            return race.name
    return None


def _class(species: str, block: PrintedBlock, content: Content) -> str | None:
    """The class that its header names, or else one whose options or spells it lists."""
    classes = content[CLASSES]
    called = [classes[word].name for word in re.findall(r"\w+", species) if word in classes]
    if called:
        return called[0]
    mentions = _mentions(block)
    for each in classes:
        signs = [table.heading for table in each.picks] + [f"{each.name} spells known"]
        if any(normalize(sign) in mentions for sign in signs):
            return each.name
    return None


def _species(printed: str, race: str | None, class_: str | None, content: Content) -> str:
    """The printed species line, or nothing if the race and class would print the same."""
    shown = race if race and (class_ or content[RACES][race].subtype) else None
    usual = " ".join(filter(None, (shown, class_)))
    return "" if normalize(printed) == normalize(usual) else printed or "none"
