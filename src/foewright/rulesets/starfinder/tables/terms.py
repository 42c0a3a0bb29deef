"""The game's fixed vocabulary, and how each term is typed."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar, get_args

from foewright.core.errors import InputError, Path
from foewright.core.shapes import Choice, Integer, ListOf, MapOf, Parsed, Text, Validation
from foewright.core.words import normalize, quoted, slug, unknown

T = TypeVar("T")

CRS = ("1/3", "1/2", *map(str, range(1, 26)))
_CR_SPELLINGS = {"0.5": "1/2", ".5": "1/2", "½": "1/2", "0.33": "1/3", "⅓": "1/3"}

ArrayName = Literal["combatant", "expert", "spellcaster"]
AttackKind = Literal["melee", "ranged"]
#: The entries of a stat block that an ability can be printed in.
LineName = Literal[
    "senses",
    "aura",
    "defensive",
    "dr",
    "immunities",
    "resistances",
    "sr",
    "weaknesses",
    "speed",
    "offensive",
    "spell-like",
    "feats",
    "languages",
    "other",
    "none",
]
LINES: tuple[LineName, ...] = get_args(LineName)

SCORES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
PHYSICAL, MENTAL = ("str", "dex", "con"), ("int", "wis", "cha")
SAVES = {"fort": "Fortitude", "ref": "Reflex", "will": "Will"}
MODES = ("burrow", "climb", "fly", "swim")

KINETIC = {"bludgeoning": "B", "piercing": "P", "slashing": "S"}
ENERGY = {"acid": "A", "cold": "C", "electricity": "E", "fire": "F", "sonic": "So"}
DAMAGE_LETTERS = KINETIC | ENERGY | {"force": "force"}
#: Each damage type by its name and by its letter, in lower case.
DAMAGE_BY_WORD = {
    w.lower(): name for name, letter in DAMAGE_LETTERS.items() for w in (name, letter)
}

ALIGNMENTS = {
    "LG": "lawful good",
    "NG": "neutral good",
    "CG": "chaotic good",
    "LN": "lawful neutral",
    "N": "neutral",
    "CN": "chaotic neutral",
    "LE": "lawful evil",
    "NE": "neutral evil",
    "CE": "chaotic evil",
}

#: In feet: the space, the reach of a tall creature, and that of a long one.
SIZES = {
    "Fine": (0.5, 0, 0),
    "Diminutive": (1, 0, 0),
    "Tiny": (2.5, 0, 0),
    "Small": (5, 5, 5),
    "Medium": (5, 5, 5),
    "Large": (10, 10, 5),
    "Huge": (15, 15, 10),
    "Gargantuan": (20, 20, 15),
    "Colossal": (30, 30, 20),
}

#: Each skill's ability. Those of one ability are in the order in which a creature takes them.
SKILLS = {
    "Athletics": "str",
    "Acrobatics": "dex",
    "Stealth": "dex",
    "Piloting": "dex",
    "Sleight of Hand": "dex",
    "Computers": "int",
    "Engineering": "int",
    "Culture": "int",
    "Life Science": "int",
    "Physical Science": "int",
    "Medicine": "int",
    "Sense Motive": "wis",
    "Survival": "wis",
    "Mysticism": "wis",
    "Perception": "wis",
    "Intimidate": "cha",
    "Bluff": "cha",
    "Diplomacy": "cha",
    "Disguise": "cha",
    "Profession": "wis",
}
_SKILL_NAMES = {normalize(name): name for name in SKILLS}


def parse_cr(text: str) -> str:
    plain = normalize(text).removeprefix("cr").replace(" ", "")
    cr = _CR_SPELLINGS.get(plain, plain)
    if cr not in CRS or "-" in text:
        raise InputError(f"there is no CR {quoted(text)}; choose 1/3, 1/2, or 1 to 25")
    return cr


def whole_cr(cr: str) -> int:
    """The CR as the rules add it to other numbers: 0 below CR 1."""
    return 0 if "/" in cr else int(cr)


def cr_number(cr: str) -> float:
    return 1 / int(cr[2:]) if "/" in cr else int(cr)


def at_cr(rows: Mapping[int, T], level: int) -> T | None:
    """The row for this CR or the next lower one."""
    reached = [start for start in rows if start <= level]
    return rows[max(reached)] if reached else None


def parse_skill(text: str) -> str:
    if name := _SKILL_NAMES.get(normalize(text)):
        return name
    if trade := re.fullmatch(r"profession ?\((.+)\)", text, re.IGNORECASE):
        return f"Profession ({trade[1]})"
    raise InputError(unknown("skill", text, SKILLS))


def stat_key(name: str) -> str:
    """`Profession (miner)` gives `profession_miner`."""
    return slug(re.sub(r"[^\w\s-]", "", name))


def damage_letters(types: tuple[str, ...], between: str = " & ") -> str:
    return between.join([DAMAGE_LETTERS.get(each, each) for each in types])


class Split(ListOf):
    """A list that may be typed as one piece of text. `item` is a regex for one value."""

    def __init__(self, shape: Any, item: str, most: int) -> None:
        super().__init__(shape, most=most)
        self.pattern = re.compile(item)

    def load(self, raw: Any, validation: Validation, path: Path) -> tuple[Any, ...]:
        if isinstance(raw, str):
            raw = [part for part in self.pattern.findall(self.uncut(raw)) if part.strip()]
        return super().load(raw, validation, path)


def _spelled_out(names: Mapping[str, str], **more: str) -> Choice:
    return Choice(names, {long: short for short, long in names.items()} | more)


# A comma inside brackets or inside a number does not end a phrase.
PHRASE = r"(?:\([^()]*\)|[^,]|,(?=[0-9]{3}))+"

CR = Parsed(parse_cr, CRS, complete=True)
SCORE = _spelled_out(SCORES)
SAVE = _spelled_out(SAVES)
ALIGNMENT = _spelled_out(ALIGNMENTS, true_neutral="N")
SIZE = Choice(SIZES)
SKILL = Parsed(parse_skill, sorted(SKILLS))
DAMAGE_TYPE = _spelled_out(DAMAGE_LETTERS, electric="electricity", lightning="electricity")
DAMAGE_TYPES = Split(DAMAGE_TYPE, r"\b(?!and\b)\w+", most=3)
PHRASES = Split(Text(), PHRASE, most=200)
SKILL_LIST = Split(SKILL, PHRASE, most=40)

Phrases = Annotated[tuple[str, ...], PHRASES]
#: Phrases that are only printed, so that a `#word` may be a part of one.
Names = Annotated[tuple[str, ...], Split(Text(hashtags=True), PHRASE, most=200)]
Skills = Annotated[tuple[str, ...], SKILL_LIST]
Scores = Annotated[tuple[str, ...], ListOf(SCORE, most=3)]
DamageTypes = Annotated[tuple[str, ...], DAMAGE_TYPES]
Speeds = Annotated[Mapping[str, int], MapOf(Choice(MODES), Integer(0, 10_000))]
Bonuses = Annotated[Mapping[str, int], MapOf(Text(), Integer(-1000, 1000))]
