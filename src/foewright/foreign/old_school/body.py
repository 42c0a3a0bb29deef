"""An old-school monster's movement, size and kind. Most blocks leave the last two unsaid."""

import re

from foewright.core.conversion.meanings import SIZES, BodySize, CreatureKind, MovementMode
from foewright.foreign.vocabulary import first_found

_MODES: tuple[tuple[MovementMode, re.Pattern[str]], ...] = (
    ("fly", re.compile(r"\bfl|glid")),
    ("swim", re.compile(r"\bsw|water")),
    ("climb", re.compile(r"\bcl|web")),
    ("burrow", re.compile(r"burrow|\bbr\b|dig|tunnel")),
)
#: A speed, with the word before it and the bracket after it.
_SPEED = re.compile(
    r"(?P<slashes>/*) ?(?P<before>[a-z][a-z ]{0,12}?)?:? ?(?P<number>[0-9]{1,3})"
    r"(?P<unit>'| ?f(?:ee)?t\.?|\")?"
    r"(?: ?\((?P<bracket>[0-9]{1,3})'[^()]{0,30}\))?"
    r"(?P<after> ?\([a-z ]{1,20}\)| (?:when |while )?[a-z]{1,9}ing\b)?"
)
#: Words for each kind. The first kind that has a word of the name is taken.
_KIND_WORDS: tuple[tuple[CreatureKind, str], ...] = (
    ("undead", "undead|skeleton|zombie|ghoul|ghast|wight|wraith|mummy"
     "|spect(?:re|er)|vampire|ghost|lich"),
    ("construct", "construct|golem|statue|automaton|animated"),
    ("elemental", "elemental|djinni?|efreeti?"),
    ("outsider", "extraplanar|outsider|demon|devil|angel"),
    ("ooze", "ooze|slime|jelly|pudding|gelatinous"),
    ("plant", "plant|fungus|mou?ld|vine|tree"),
    ("fey", "fey|fairy|faerie|sprite|pixie|dryad|nymph"),
    ("humanoid", "humanoid|human|man|men|folk"),
    ("vermin", "vermin|insect|spider|beetle|ant|bee|wasp|fly|centipede|scorpion|leech|crab"),
    ("animal", "animal|ape|bat|bear|boar|cat|dog|wolf|horse|rat|snake|lizard|fish|shark|whale"
     "|dinosaur|crocodile|frog|toad|hawk|eagle|lion|tiger|elephant|octopus|squid"),
    ("dragon", "dragon|drake|wyrm"),
    ("giant", "giant$|^giant,"),
    ("monster", "monster"),
)  # fmt: skip
_KINDS = tuple((kind, re.compile(rf"\b(?:{words})(?![a-z])")) for kind, words in _KIND_WORDS)
#: The most Hit Dice of each size, for a block that gives none.
_SIZE_BY_HIT_DICE: tuple[tuple[float, BodySize], ...] = (
    (0.9, "small"),
    (3.9, "medium"),
    (10.9, "large"),
    (20, "huge"),
)


def speeds_of(text: str, turning: bool, long_rounds: bool = False) -> dict[MovementMode, int]:
    """Feet a round where a human has 30: that is a move of 12, of 120' (40') or of 40'.

    A bracket holds the feet a round, or with `turning` the room that it needs to turn. With
    `long_rounds`, which last a minute, a human has 120 ft.
    """
    speeds: dict[MovementMode, int] = {}
    for speed in _SPEED.finditer(text.lower()):
        mode = first_found(_MODES, f"{speed['before'] or ''} {speed['after'] or ''}")
        if mode is None and speeds and speed["slashes"] and speed["unit"] in (None, '"'):
            mode = "fly" if speed["slashes"] == "/" else "swim"  # as in 9"/24" and 6"//12"
        number = int(speed["number"])
        if speed["unit"] in (None, '"'):
            feet = number * 2.5 if number < 60 else number / 4
        elif long_rounds:
            feet = number / 4
        elif speed["bracket"] and not turning:
            feet = int(speed["bracket"]) * 0.75
        else:
            feet = number * 0.75
        speeds.setdefault(mode or "walk", max(5, int(feet / 5 + 0.5) * 5) if number else 0)
    return speeds


def kind_of(words: str) -> CreatureKind | None:
    return first_found(_KINDS, words.lower())


def printed_size(text: str) -> BodySize | None:
    """`Large` or `L (8' tall)`."""
    return next((size for size in SIZES if size[0] == text[:1].lower()), None)


def likely_size(hit_dice: float, kind: CreatureKind) -> BodySize:
    size: BodySize = next(
        (size for most, size in _SIZE_BY_HIT_DICE if hit_dice <= most), "gargantuan"
    )
    if kind == "undead" and size != "small":
        return "medium"
    return size
