"""What the words of other games mean in a profile."""

import re
from collections.abc import Iterable
from typing import TypeVar

from foewright.core.conversion.meanings import ENERGIES, PHYSICAL, Meaning

T = TypeVar("T")

#: The first pattern that is found in an ability's name gives its meaning.
_MEANINGS: tuple[tuple[Meaning, str], ...] = (
    ("hold breath", r"hold breath"),
    ("water breathing", r"water breathing"),
    ("breath weapon", r"breath(?:es?)?\b|(?:acid|poison|fire) spray"),
    ("petrifying gaze", r"(?:petrif\w+|stone) (?:gaze|glare)|gaze.{0,120}(?:petrif|stone)"),
    ("death gaze", r"death (?:gaze|glare)|gaze.{0,120}(?:death|\bdies?\b)"),
    (
        "magic resistance",
        r"(?:magic|spell) (?:resist|immun)|(?:immun|resist)\w* to (?:magic|spells)",
    ),
    ("silver to hit", r"silver"),
    (
        "magic to hit",
        r"mundane damage|(?:non[- ]?magic\w*|normal) (?:weapon|attack)|magic\w* weapons? to"
        r"|(?:only (?:be )?(?:harmed|hit|hurt)|(?:harmed|hit|hurt) only) by magic",
    ),
    ("immunity", r"immun"),
    ("petrification", r"petrif|turns? to stone"),
    ("fear", r"fright|fear\b|terror|terrif|horrif|dread"),
    ("paralysis", r"paraly"),
    ("blood drain", r"blood ?(?:drain|suck)|(?:drain|suck)s? blood"),
    ("energy drain", r"(?:energy|level|life) drain|drains? (?:[0-9] )?(?:level|life|energy)"),
    ("weakness", r"strength drain|drains? strength"),
    ("poison", r"poison|venom"),
    ("disease", r"disease|lycanthropy|rot\b"),
    ("swallow", r"swallow|engulf"),
    ("constrict", r"constrict|squeeze|hug\b"),
    ("grab", r"grab|hold$|grappl|adhesive"),
    ("knockdown", r"knock ?down|trip\b"),
    ("stun", r"stun"),
    ("slow", r"slow(?:ing|s)?$"),
    ("rend", r"rend\b|rake\b"),
    ("charm", r"charm|hypno|luring|enslave|dominate"),
    ("confusion", r"confus"),
    ("possession", r"possess"),
    ("stench", r"stench|nauseat"),
    ("web", r"webs?$"),
    ("charge", r"charge\b|swoop"),
    ("pounce", r"pounce"),
    ("trample", r"trampl"),
    ("explosion", r"death (?:burst|throes)|explo[ds]"),
    ("summoning", r"summon"),
    ("spells", r"spellcasting|spells?\b"),
    ("pack tactics", r"pack tactics"),
    ("frenzy", r"frenzy|rage\b|berserk|reckless|rampage|fury"),
    ("ambush", r"ambush|surprise|assassinate|sneak attack|backstab"),
    ("flyby", r"flyby"),
    ("many heads", r"(?:multiple|many) heads"),
    ("regeneration", r"regenerat"),
    ("invisibility", r"invisib"),
    ("displacement", r"displace"),
    ("incorporeal", r"incorporeal"),
    ("spikes", r"barbed hide|heated body|corrosive form"),
    ("fearless", r"fearless"),
    ("light sensitivity", r"(?:sun)?light (?:hyper)?(?:sensitiv|weakness)|hate the sun"),
    ("swarm", r"swarm$"),
    ("camouflage", r"camouflage|false appearance|blend\b|chameleon|transparent"),
    ("keen senses", r"keen |scent\b|sense of smell"),
    ("amphibious", r"amphibious"),
    ("spider climb", r"spider climb|cling"),
    ("shapechange", r"shape.?(?:chang|shift|steal)|change shape"),
    ("mimicry", r"mimicry"),
    ("telepathy", r"telepath"),
)
_MEANING_PATTERNS = tuple((means, re.compile(rf"\b(?:{words})")) for means, words in _MEANINGS)
#: Damage types and conditions, by the tag that a profile gives them.
_TAGS = (
    {name: name for name in (*PHYSICAL, *ENERGIES, "poison", "sleep", "charm", "fear", "disease")}
    | {name: name for name in ("necrotic", "radiant", "force", "psychic", "paralysis")}
    | {"lightning": "electricity", "thunder": "sonic", "flame": "fire", "frost": "cold"}
    | {"poisoned": "poison", "gas": "poison", "charmed": "charm", "frightened": "fear"}
    | {"paralyzed": "paralysis", "petrified": "petrification", "unconscious": "sleep"}
)
NONMAGICAL = re.compile(r"\bnon[- ]?magic|\b(?:mundane|normal) (?:weapon|attack|damage)")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNTS = {word: n for n, word in enumerate(_NUMBERS, 1)} | {"once": 1, "twice": 2}
_NOT_PLURAL = ("ss", "us", "is")


def meaning_of(name: str) -> Meaning | None:
    """`Keen Smell` means `keen senses`."""
    return first_found(_MEANING_PATTERNS, name.lower())


def first_found(patterns: Iterable[tuple[T, re.Pattern[str]]], text: str) -> T | None:
    """What stands beside the first of the patterns that is in the text."""
    return next((value for value, pattern in patterns if pattern.search(text)), None)


def tags_in(text: str) -> tuple[str, ...]:
    """`Lightning, Poison; Poisoned` gives `electricity` and `poison`."""
    words = re.findall(r"[a-z]+", text.lower())
    return tuple(dict.fromkeys(_TAGS[word] for word in words if word in _TAGS))


def singular(name: str) -> str:
    """`Claws` gives `claw`, and `Hooves` gives `hoof`."""
    name = name.lower()
    if name.endswith("hooves"):
        return name.removesuffix("ves") + "f"
    if name.endswith(("ches", "shes")):
        return name.removesuffix("es")
    return name if name.endswith(_NOT_PLURAL) else name.removesuffix("s")
