"""Cuts a block into labelled entries. Lines may break anywhere, so breaks are only hints."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.reading.prose import is_full_line
from foewright.rulesets.starfinder.reader.labels import (
    PROSE,
    SPELLINGS,
    TYPE_LINE,
    WORD,
    BlockSection,
    KnownLabel,
    label_of,
)
from foewright.rulesets.starfinder.reader.paragraphs import NATURE, title_start
from foewright.rulesets.starfinder.reader.phrases import SIGNED
from foewright.rulesets.starfinder.tables.terms import SAVES, SCORES

_UNHEADED = (
    rf"(?P<tactics>(?:Before|During)\sCombat)|(?P<nature>{NATURE})"
    rf"|(?<=\n)(?P<type>(?i:[LNC][GNE]|N)\ (?={TYPE_LINE}))"
)
_ANY_WORD = re.compile(rf"{_UNHEADED}|(?<![A-Za-z'-])(?:{WORD})(?![A-Za-z'])")
#: A block with capitals is read faster: a word in lower case is tried only where entries start.
_LIKELY_WORD = re.compile(
    rf"(?=[A-Z(]|[hr]p\b|[ek]ac\b|(?:(?<=\n)|(?<=[;,|.)0-9] ))[a-z])(?:{_ANY_WORD.pattern})"
)
_AFTER_PROSE = r"""
      (?: special\s+ab[a-z]{4,8} | statistics | stats | ecology | tactics ) \b
    | (?: description | about | loot | unread ) \b
    | (?: str | dex | con | int | wis | cha )
      (?= [:\s]{0,3} [-+—0-9] [^a-z]{0,12} (?: str | dex | con | int | wis | cha ) [:\s] )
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
#: These are labels even in lower case after a comma, since no item of a list starts with one.
_UNMISTAKABLE = {"immunities", "resistances", "weaknesses", "languages", "skills", "senses"}
_UNMISTAKABLE |= {"defensive abilities", "offensive abilities", "other abilities"}
_UNMISTAKABLE |= {"speed", "melee", "ranged", "gear"}
_OPTIONAL_NUMBERS = ("rp", "sp", "dr", "sr")
#: The entries that a block may have more than once.
_REPEATABLE = ("melee", "ranged", "immunities", "resistances", "weaknesses")
#: The entries that list free text, where a word like `HP` is more likely part of an item.
_WORDY = ("gear", "augmentations", "organization", "spells", "other", "offensive", "feats")
_LIST_OWNER = re.compile(r"(?:\b[A-Z][a-z][\w'-]*[ \n]){1,3}\Z|(?<=\n)[\w'-]+ \Z")
_SCORE_HEADER = re.compile(
    r"[\s|]{1,5}".join([f"({'|'.join(SCORES)})"] * len(SCORES)) + r"[\s|]*(?:(?::?-+:? ?\| ?){6})?",
    re.IGNORECASE,
)
_BRACKET = re.compile(r"[][()]")
_INIT = re.compile(r"\binit(?:iative)?\W{1,3}[0-9]", re.IGNORECASE)
_LONGEST_DEFENSE, _LONGEST_STATISTICS = 80, 2000


class LabelledEntry(NamedTuple):
    """One entry. `typed` is its label as pasted, at offset `at`. Its value begins at `start`."""

    label: str
    typed: str
    at: int
    start: int
    misspelled: bool = False


def entries(
    text: str, start: int, end: int, mixed_case: bool, width: int | None
) -> list[tuple[LabelledEntry, int]]:
    """Each entry and where it ends. Together they cover the text; the first has no label."""
    found = [
        LabelledEntry("head", "", start, start),
        *_LabelScanner(text, end, mixed_case, width).scan(start),
    ]
    return list(zip(found, [*(each.at for each in found[1:]), end], strict=True))


class _LabelScanner:
    """Decides which words are labels, by what stands around them and by what came before."""

    def __init__(self, text: str, end: int, mixed_case: bool, width: int | None) -> None:
        self.width = width
        self.text = text
        self.end = end
        self.mixed_case = mixed_case
        self.section = BlockSection.HEAD
        self.seen: set[str] = set()
        self.last = "head"

    def scan(self, position: int) -> Iterator[LabelledEntry]:
        words = pattern = _LIKELY_WORD if self.mixed_case else _ANY_WORD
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
        return SPELLINGS[name] if due else None

    def _is_out_of_place(self, label: KnownLabel | None, misspelled: bool, start: int) -> bool:
        """Whether a word is no label, or one that the block has twice, as in `EAC 17; EAC 19`."""
        if label is None or misspelled or label.name in self.seen:
            return True
        ahead = self.text[start : min(start + _LONGEST_STATISTICS, self.end)]
        return re.search(rf"(?i)\b{label.name}\W{{1,3}}\d", ahead) is not None

    def _without_heading(self, word: re.Match[str], earliest: int) -> LabelledEntry | None:
        """Recognise tactics and special abilities by their form when the heading is missing."""
        if word["type"]:
            out_of_place = bool(self.seen) and "type" not in self.seen
            return LabelledEntry("type", "", word.start(), word.start()) if out_of_place else None
        if word["tactics"] and self.section >= BlockSection.DEFENSE:
            return LabelledEntry("tactics", "", word.start(), word.start())
        if self.section >= BlockSection.OFFENSE and (
            at := title_start(self.text, word, earliest, self.mixed_case)
        ):
            return LabelledEntry("special abilities", "", at, at)
        return None

    def _labelled(self, word: re.Match[str], earliest: int) -> LabelledEntry | None:
        typed, (at, start) = word[0], word.span()
        label, misspelled = label_of(typed)
        if (label is None or misspelled) and not (first := label_of(typed.split()[0]))[1]:
            (label, misspelled), typed = first, typed.split()[0]
            start = at + len(typed)
        due = self._by_place(at, start)
        if (
            due
            and not (label and label.name == due.name)
            and self._is_out_of_place(label, misspelled, start)
        ):
            label, misspelled = due, True
        if label is None or (label.name in SAVES and self._is_victims_save(start)):
            return None
        if label.name in SCORES and (header := _SCORE_HEADER.match(self.text, at, self.end)):
            return LabelledEntry("modifiers", " ".join(header.groups()), at, header.end())
        if label.name == "int" and not self.seen and not _INIT.search(self.text, start, self.end):
            label, misspelled = SPELLINGS["init"], True
        # Above the defense, a word like `Speed` may be part of the header's text.
        early = label.section > BlockSection.DEFENSE and self.seen.isdisjoint(("eac", "kac"))
        after_entry = bool(self.seen) and self.text.endswith(", ", 0, at)
        if (
            early
            and self.section < BlockSection.OFFENSE
            and not (self._starts_field(at) or after_entry)
        ):
            return None
        again = label.name in _REPEATABLE and not misspelled and self._starts_field(at)
        again = again and self.section <= max(label.section, BlockSection.STATISTICS)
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

    def _starts_field(self, at: int) -> bool:
        """Whether this is the start of a line, or comes after a semicolon or a bar."""
        return self.text[max(at - 2, 0) : at].rstrip(" ")[-1:] in ("\n", ";", "|")

    def _is_wrapped_line(self, at: int) -> bool:
        """Whether a line starts here only because the line above was full."""
        return self.text[at - 1] == "\n" and is_full_line(self.text, at - 1, self.width)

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
        after_value = before in ",.)" or before.isdecimal()
        if label.name in ("cr", "xp"):
            return opens and not self._is_wrapped_line(at)
        if label.numeric:
            in_order = label.section >= self.section
            just_after = label.section == BlockSection.DEFENSE == self.section - 1
            in_item = self.last in _WORDY and (before != "," or label.name in _OPTIONAL_NUMBERS)
            return in_order or opens or just_after or (after_value and not in_item)
        if typed.lower() in _EVERYDAY:
            in_order = label.section >= self.section
            return (capital or not self.mixed_case) and (opens or (in_order and before in ".)"))
        # `aura` at the start of a wrapped line may be the end of `frightful aura`.
        plainly_opens = opens and not (self._is_wrapped_line(at) and before != ";")
        unmistakable = after_value and (
            typed.lower() in _UNMISTAKABLE or text.startswith(":", start)
        )
        if not misspelled and (plainly_opens or unmistakable):
            return True
        if label.section < self.section:
            after_comma = before == "," and capital and self.last not in _WORDY
            return not misspelled and (after_comma or (opens and (capital or not self.mixed_case)))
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
    label = label_of(words[-1])[0] if words else None
    return label is not None and label.heading
