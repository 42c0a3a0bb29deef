"""Cuts a block into labelled entries. Lines may break anywhere, so breaks are only hints."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from foewright.rulesets.starfinder.reader.paragraphs import NATURE, title_start
from foewright.rulesets.starfinder.reader.phrases import SIGNED
from foewright.rulesets.starfinder.tables.terms import SAVES, SCORES


class BlockSection(IntEnum):
    HEAD = 0
    DEFENSE = 1
    OFFENSE = 2
    STATISTICS = 3
    ECOLOGY = 4
    NOTES = 5


class KnownLabel(NamedTuple):
    """A label or heading. `follows` matches the start of the text that should come after it."""

    name: str
    section: BlockSection
    follows: re.Pattern[str]
    numeric: bool = False
    heading: bool = False


class LabelledEntry(NamedTuple):
    """One entry. `typed` is its label as pasted, at offset `at`. Its value begins at `start`."""

    label: str
    typed: str
    at: int
    start: int
    misspelled: bool = False


#: The headings whose sections are prose, not labelled entries.
PROSE = ("tactics", "special abilities", "description", "loot", "unread")
_SPELLINGS: dict[str, KnownLabel] = {}
#: What may stand between a label and its value. After `.`, `;` or `=` it must be a number.
_GAP = r"[:\s|]{0,6}|(?:[.;=]|\s=|\ssave)\s?(?=[-+]?[0-9])"


def _declare(section: BlockSection, follows: str, *names: str, **kind: bool) -> None:
    """Add labels. Each of the `names` lists one label's spellings, separated by `|`."""
    pattern = re.compile(rf"(?:{_GAP})(?:{follows})", re.IGNORECASE)
    for spellings in (each.split("|") for each in names):
        label = KnownLabel(spellings[0], section, pattern, **kind)
        _SPELLINGS.update((each.replace(" ", ""), label) for each in spellings)


_declare(
    BlockSection.HEAD, SIGNED + "|[0-9]", "init|initiative|ini|inti", "perception", numeric=True
)
_declare(BlockSection.HEAD, "", "senses", "aura|auras")
_declare(
    BlockSection.DEFENSE, r"\+?[0-9]", "hp|hit points", "rp|resolve|resolve points", numeric=True
)
_declare(BlockSection.DEFENSE, r"\+?[0-9]", "eac", "kac", "sp|stamina|stamina points", numeric=True)
_declare(BlockSection.DEFENSE, "[0-9]", "dr|damage reduction", "sr|spell resistance", numeric=True)
_declare(
    BlockSection.DEFENSE,
    SIGNED + "|[0-9]",
    "fort|fortitude",
    "ref|refl|reflex",
    "will|wil",
    numeric=True,
)
_declare(
    BlockSection.DEFENSE,
    "",
    "defensive|defensive abilities|defensive ability|defense abilities",
    "immunities|immunity|immune",
    "resistances|resistance|resist",
    "weaknesses|weakness|vulnerabilities",
)
_declare(BlockSection.OFFENSE, r"(?:[a-z]+\s)?[0-9]", "speed|speeds|spd", "space|size", "reach")
_declare(
    BlockSection.OFFENSE,
    rf"[^;]{{0,100}}?(?:{SIGNED}|\()",
    "melee|melee attack|melee attacks|attack|attacks",
    "ranged|ranged attack|ranged attacks|range",
    "multiattack|full attack",
)
_declare(
    BlockSection.OFFENSE,
    "",
    "offensive|offensive abilities|offensive ability|offense abilities|special attacks",
    "connection",
)
_declare(
    BlockSection.OFFENSE,
    r"\(|[0-9]|at\swill|constant",
    "spells|spells known|spell like abilities|spell like ability|spells prepared",
)
_declare(
    BlockSection.STATISTICS,
    r"[-+—]|[0-9]|n/a|none",
    *("str|strength", "dex|dexterity", "con|constitution"),
    *("int|intelligence", "wis|wisdom", "cha|charisma"),
    numeric=True,
)
_declare(
    BlockSection.STATISTICS, rf"(?!focus|synergy)[^;.]{{0,60}}?{SIGNED}|none|—", "skills|skill"
)
_declare(
    BlockSection.STATISTICS,
    r"(?!boost)",
    "feats|feat",
    "languages|language",
    "other|other abilities|other ability|noncombat abilities|sq",
    "gear|equipment|other gear|combat gear",
    "augmentations|augmentation",
)
_declare(BlockSection.ECOLOGY, "", "environment", "organization|organisation")
_declare(BlockSection.DEFENSE, "HP|EAC|SP", "defense|defence|defenses", heading=True)
_declare(BlockSection.OFFENSE, "Speed|Melee", "offense|offence", heading=True)
_declare(BlockSection.OFFENSE, r"(?:Before|During)\sCombat|Morale", "tactics", heading=True)
_declare(BlockSection.STATISTICS, r"Str\b", "statistics|stats", heading=True)
_declare(BlockSection.ECOLOGY, "Environment", "ecology", heading=True)
_declare(BlockSection.NOTES, r"[^.]{1,60}\((?:Ex|Su|Sp)\)", "special abilities", heading=True)
_declare(BlockSection.NOTES, "(?!)", "description|about", "loot", "unread", heading=True)
del _SPELLINGS["other"], _SPELLINGS["defensive"], _SPELLINGS["offensive"], _SPELLINGS["spells"]

_SECOND_WORD = r"(?i:\s{1,2}(?:a[bl][a-z]{4,8}|known|prepared|points|attacks?|gear|reduction))"
_FIRST_WORD = r"(?i:spell[-\s]{1,2}like|spell\sresistance|[a-z]{2,14}(?:-\n?[a-z]{2,9})?)"
_WORD = rf"{_FIRST_WORD}{_SECOND_WORD}?"
_UNHEADED = rf"(?P<tactics>(?:Before|During)\sCombat)|(?P<nature>{NATURE})"
_ANY_WORD = re.compile(rf"{_UNHEADED}|(?<![A-Za-z'-])(?:{_WORD})(?![A-Za-z'])")
_CAPITAL_WORD = re.compile(rf"(?=[A-Z(]|[hr]p\b|[ek]ac\b|(?<=\n)[a-z])(?:{_ANY_WORD.pattern})")
_AFTER_PROSE = r"""
      (?: special\s+ab[a-z]{4,8} | statistics | stats | ecology | tactics ) \b
    | (?: description | about | loot | unread ) \b
    | str (?= [:\s]{0,3} [-+—0-9] .{0,12} \s{0,2} dex )
    | environment (?= [^.]{0,160} \borganization )"""
_OFFENSE = r"""
      offen[sc]e (?= [:\s]{1,3} speed )
    | (?<=\n) (?: melee | ranged ) (?= [^.;()]{1,60} \+[0-9]{1,2} \s? \( [0-9]{1,2} d )"""
#: The labels that end a section of prose. Before the statistics, the offense can end it too.
_END_OF_PROSE, _END_OF_EARLY_PROSE = (
    re.compile(rf"(?=[A-Z]|statistics|special|(?<=\n)[a-z]) \b (?i: {labels} )", re.VERBOSE)
    for labels in (_AFTER_PROSE, f"{_AFTER_PROSE} | {_OFFENSE}")
)
#: The defenses usually come in one order, so a garbled label can be recognised by its place.
#: Each label maps to the label due next, and to what must follow that one.
_BY_PLACE = {
    "head": ("init", rf"\s?{SIGNED};\s(?:senses|perception)"),
    "hp": ("eac", r"\s?[0-9]{1,2}[;,]?\sKAC"),
    "rp": ("eac", r"\s?[0-9]{1,2}[;,]?\sKAC"),
    "eac": ("kac", r"\s?[0-9]{1,2}[;,]?\s{1,2}Fort"),
    "kac": ("fort", rf"\s?{SIGNED}[;,]?\sRef"),
    "fort": ("ref", rf"\s?{SIGNED}[;,]?\sWill"),
    "ref": ("will", rf"\s?{SIGNED}(?=[;\n]|\Z)"),
}
#: Everyday words, which are labels only where an entry can start.
_EVERYDAY = ("attack", "attacks", "range", "size", "feat", "skill")
_LIST_OWNER = re.compile(r"(?:\b[A-Z][a-z][\w'-]*[ \n]){1,3}\Z|(?<=\n)[\w'-]+ \Z")
_SCORE_HEADER = re.compile(
    r"[\s|]{1,5}".join(SCORES) + r"[\s|]*(?:(?::?-+:? ?\| ?){6})?", re.IGNORECASE
)
_BRACKET = re.compile(r"[][()]")
_SHORTEST_WITH_TYPO = 5
_LONGEST_DEFENSE = 80


def _near_spellings(word: str) -> set[str]:
    """The word with each letter left out in turn. Words one typo apart share one of these."""
    return {word, *(word[:n] + word[n + 1 :] for n in range(1, len(word)))}


_TYPOS = {
    near: label
    for spelling, label in _SPELLINGS.items()
    if len(spelling) >= _SHORTEST_WITH_TYPO and spelling not in ("range", "about", "stats")
    for near in _near_spellings(spelling)
}


@lru_cache(maxsize=4096)
def _label_of(word: str) -> tuple[KnownLabel | None, bool]:
    """The label that a word spells, and whether it has a typo."""
    letters = re.sub("[^a-z]", "", word.lower())
    if letters in _SPELLINGS or len(letters) < _SHORTEST_WITH_TYPO - 1:
        return _SPELLINGS.get(letters), False
    return next((_TYPOS[n] for n in sorted(_near_spellings(letters)) if n in _TYPOS), None), True


def entries(text: str, start: int, end: int, mixed_case: bool) -> list[tuple[LabelledEntry, int]]:
    """Each entry and where it ends. Together they cover the text; the first has no label."""
    found = [
        LabelledEntry("head", "", start, start),
        *_LabelScanner(text, end, mixed_case).scan(start),
    ]
    return list(zip(found, [*(each.at for each in found[1:]), end], strict=True))


class _LabelScanner:
    """Decides which words are labels, by what stands around them and by what came before."""

    def __init__(self, text: str, end: int, mixed_case: bool) -> None:
        self.text = text
        self.end = end
        self.mixed_case = mixed_case
        self.section = BlockSection.HEAD
        self.seen: set[str] = set()
        self.last = "head"

    def scan(self, position: int) -> Iterator[LabelledEntry]:
        words = pattern = _CAPITAL_WORD if self.mixed_case else _ANY_WORD
        earliest = position
        while word := pattern.search(self.text, position, self.end):
            position = word.start() + len(word[0].split()[0])  # its second word may be a label
            entry = (
                self._without_heading(word, earliest)
                if word.lastgroup
                else self._labelled(word, earliest)
            )
            if entry:
                self.seen.add(entry.label)
                self.last = entry.label
                earliest, position = entry.start, max(entry.start, word.start() + 1)
                pattern = self._end_of_prose() if entry.label in PROSE else words
                yield entry

    def _end_of_prose(self) -> re.Pattern[str]:
        return _END_OF_PROSE if "str" in self.seen else _END_OF_EARLY_PROSE

    def _by_place(self, at: int, start: int) -> KnownLabel | None:
        """The label that usually comes next, if a garbled word is in its place: `For +7; Ref`."""
        name, rest = _BY_PLACE.get(self.last, ("", ""))
        if (
            not name
            or name in self.seen
            or self.text[max(at - 2, 0) : at].rstrip(" ")[-1:] not in ";\n"
        ):
            return None
        ahead = self.text[start : min(start + _LONGEST_DEFENSE, self.end)]
        due = re.match(rest, ahead, re.IGNORECASE) and not re.search(
            rf"(?i)\b{name}\W{{1,3}}\d", ahead
        )
        return _SPELLINGS[name] if due else None

    def _without_heading(self, word: re.Match[str], earliest: int) -> LabelledEntry | None:
        """Recognise tactics and special abilities by their form when the heading is missing."""
        if word["tactics"] and self.section >= BlockSection.DEFENSE:
            return LabelledEntry("tactics", "", word.start(), word.start())
        if self.section >= BlockSection.OFFENSE and (
            at := title_start(self.text, word, earliest, self.mixed_case)
        ):
            return LabelledEntry("special abilities", "", at, at)
        return None

    def _labelled(self, word: re.Match[str], earliest: int) -> LabelledEntry | None:
        typed, (at, start) = word[0], word.span()
        label, misspelled = _label_of(typed)
        if (label is None or misspelled) and not (first := _label_of(typed.split()[0]))[1]:
            (label, misspelled), typed = first, typed.split()[0]
            start = at + len(typed)
        if (due := self._by_place(at, start)) and not (label and label.name == due.name):
            label, misspelled = due, True
        if label is None or (label.name in SAVES and self._is_victims_save(start)):
            return None
        if label.name == "str" and (header := _SCORE_HEADER.match(self.text, at, self.end)):
            return LabelledEntry("modifiers", "Modifiers", at, header.end())
        if label.name == "int" and not self.seen:
            label, misspelled = _SPELLINGS["init"], True
        if label.section > BlockSection.DEFENSE and self.seen.isdisjoint(("eac", "kac")):
            return None
        again = label.name in ("melee", "ranged") and self.text[at - 1] == "\n" and typed.istitle()
        if label.name in self.seen and label.name != "spells" and not again:
            # A second defense belongs to a companion such as a drone, as do the entries after it.
            second = label.name in ("hp", "eac") and self.section >= BlockSection.STATISTICS
            fits = second and self._fits(label, typed, at, start, misspelled)
            return LabelledEntry("unread", "", at, at) if fits else None
        if not self._fits(label, typed, at, start, misspelled):
            return None
        self.section = label.section if label.heading else max(self.section, label.section)
        if label.name == "spells" and (
            owner := _LIST_OWNER.search(self.text, max(earliest, at - 60), at)
        ):
            at, typed = owner.start(), self.text[owner.start() : start]
        return LabelledEntry(label.name, typed, at, start, misspelled)

    def _is_victims_save(self, start: int) -> bool:
        """Whether a save is one that its victims roll, as in an aura's `Will 15 negates`."""
        return (
            self.section == BlockSection.HEAD and self.text[start : start + 2].strip().isdecimal()
        )

    def _fits(self, label: KnownLabel, typed: str, at: int, start: int, misspelled: bool) -> bool:
        """Whether a word that spells a label is used as one here."""
        text = self.text
        gap = text[max(at - 4, 0) : at]
        before = gap.rstrip()[-1:]
        opens_line = at == 0 or gap.endswith("\n")
        opens = before != "," and (opens_line or before in ";|")
        followed = label.follows.match(text, start, self.end) is not None
        capital = self.mixed_case and typed[0].isupper()
        if label.heading:
            alone = opens_line and text[start : start + 2].lstrip(":")[:1] in ("\n", "")
            shouted = self.mixed_case and typed.isupper() and not misspelled
            in_place = (
                label.section >= self.section
                or label.section > BlockSection.OFFENSE
                or label.name in PROSE
            )
            in_place |= followed and self.last in PROSE
            lone = alone and before != "," and (capital or not self.mixed_case or followed)
            return in_place and (
                lone or shouted or (followed and (capital or opens or not self.mixed_case))
            )
        if not followed or (misspelled and not opens) or self._in_brackets(at):
            return False
        if label.numeric:
            return (
                label.section >= self.section
                or opens
                or label.section == BlockSection.DEFENSE == self.section - 1
            )
        if label.section < self.section:
            return opens and not misspelled and (capital or not self.mixed_case)
        if typed.lower() in _EVERYDAY:
            return (capital or not self.mixed_case) and (opens or before in ".)")
        if self.mixed_case:
            return capital or (opens and text.startswith(":", start))
        # With no capitals to go by, a label within a line must be spelled in full.
        in_full = typed.lower().startswith(label.name) and before != ","
        return opens or in_full or label.name == "spells" or _follows_heading(text, at)

    def _in_brackets(self, at: int) -> bool:
        after = _BRACKET.search(self.text, at, min(at + 120, self.end))
        if after is None or after[0] in "([":
            return False
        before = _BRACKET.findall(self.text, max(at - 120, 0), at)
        return bool(before) and before[-1] in "(["


def _follows_heading(text: str, at: int) -> bool:
    words = text[max(at - 12, 0) : at].split()
    label = _label_of(words[-1])[0] if words else None
    return label is not None and label.heading
