"""The labels of a one-line NPC, and how to cut its text into fields at them.

Fields may come in any order and letter case, and with any separator or none:
`AC 5, hp 9`, `hp: 9 | AC: 5` and `AC 5 HP 9` all give the same two fields.
"""

import re
from collections.abc import Iterator

from foewright.core.reading.brackets import bracket_balance, outside_brackets


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.ASCII)


CLASS_WORDS = {
    **dict.fromkeys(("fighter", "fighting-man", "ftr", "f"), "fighter"),
    **dict.fromkeys(("thief", "thf", "t"), "thief"),
    **dict.fromkeys(("wizard", "wiz", "magic-user", "mage", "mu", "w"), "wizard"),
}
RACE = r"human|dwarf|elf|halfling|hobbit"
CLASS = "|".join(CLASS_WORDS)
CLASS_NAME = "|".join(word for word in CLASS_WORDS if len(word) > 3)
_CLASS_LEVEL = rf"(?:{CLASS})\s?[0-9]{{1,3}}"
LEVEL = r"(?:level|lvl)[\s:=]{0,3}[0-9]{1,3}|[0-9]{1,3}(?:st|nd|rd|th)[\s-]level"
#: `Ftr3/Wiz5`, `Fighter 3` or `normal man`.
CLASS_LEVELS = rf"{_CLASS_LEVEL}(?:\s?/\s?{_CLASS_LEVEL}){{0,2}}|normal\s(?:man|woman|folk)"
ALIGNMENT = r"lawful|neutral|chaotic"

#: Each field that holds a number or an attack, and the labels that it is written with.
STAT_LABELS = {
    "ac": r"ac|armou?r\sclass",
    "move": r"mv|move(?:ment)?",
    "hd": r"hd|hit\sdice",
    "hp": r"hps?|hit\spoints",
    "attack": r"attack\sbonus|ab",
    "thac0": r"thac[0o]",
    "attacks": r"\#\s?att?|no\.\sof\sattacks|atk|att|attacks?",
    "damage": r"dmg|dam|damage|d(?=[\s:]{1,2}[0-9])",
    "morale": r"morale|ml",
    "xp": r"xp",
    "alignment": r"al|alignment",
    "str": r"str|strength",
    "int": r"int|intelligence",
    "wis": r"wis|wisdom",
    "dex": r"dex|dexterity",
    "con": r"con|constitution",
    "cha": r"cha|charisma",
}
#: Labels of other games, and of monsters. They end the field before them.
_FOREIGN_LABELS = r"ehd|save|sv|cl/xp|hde/xp|sa|sd|mr|sz|na|tt"
_ANY_STAT = "|".join(STAT_LABELS.values())
_AFTER_LABEL = r"(?![a-z'])\.?[\s:=]{0,3}"
STAT_FIELD = pattern(
    "(?:" + "|".join(f"(?P<{k}>{v})" for k, v in STAT_LABELS.items()) + ")" + _AFTER_LABEL
)
#: The label of a list or of free text, such as `Gear: ` or `Spellbook, 2nd: `.
TEXT_LABEL = pattern(r"([a-z][a-z ]{1,18})(?:, [1-6][a-z]{2})? ?: ?")
_KNOWN_TEXT = (
    r"gear|equipment|pack|magic|feats|spells|memorized|spellbook|saves|trade|personality"
    r"|next\sof\skin|secret|description|tactics|loot|treasure|special|notes?|race|class|kind"
)
_NUMBERED = rf"(?:{_ANY_STAT}|{_FOREIGN_LABELS}){_AFTER_LABEL}(?=[-+]?[0-9])"
_WORDED = rf"(?:atk|att|attacks?|al|alignment|int|{_FOREIGN_LABELS})[\s:=]{{1,3}}(?=[a-z])"
_HP_LAST = r"[0-9]{1,4}\s?hp\b(?![ :=]{0,3}[0-9])"
#: `Save F2` and `SV D12 W13 P14` look like classes and levels, so they are matched first.
FOREIGN_SAVES = (
    r"(?:saves?|sv|saving\sthrows?)(?:\sas)?[\s:=]{1,3}"
    rf"(?:(?:[dwpbs][0-9]{{1,2}}[\s,]{{0,2}}){{2,5}}|{_CLASS_LEVEL})"
)
#: Where a field starts. `text` is free text or a list, and `number` is a label with a number.
FIELD_START = pattern(
    rf"(?<![\w#/'-])(?:(?P<number>{FOREIGN_SAVES}|{_NUMBERED})"
    rf"|(?P<text>(?:{_KNOWN_TEXT})\s?:)|{_WORDED}"
    rf"|(?P<bare>{_HP_LAST}|(?:{ALIGNMENT})\b|(?:(?:{RACE})\s)?(?:{CLASS_LEVELS}|{LEVEL})\b))"
)
#: Any word before a colon, so that `Gear: rope, Motive: revenge` does not pack the motive.
_OTHER_LABEL = pattern(r"(?<=[,.] )[a-z]{2,19}: ")
_NOT_TEXT = pattern(rf"(?:{_ANY_STAT}|level|race|class) ?:|(?:{RACE}|{CLASS_NAME}|normal)\b")
_PUBLIC_TEXT = pattern(r"gear|equipment|pack|magic|feats|spells|memorized|personality|trade")
_HP_IN_BRACKETS = pattern(r"[(\[](hp[\s:=]{0,3}[0-9][^][()]{0,40}|[0-9]{1,4} ?hp(?: each)?)[)\]]")
SEPARATORS = " ,;:|.-—"


def split_fields(clause: str) -> list[str]:
    """`HD 6 (hp 41), Atk sword` gives `HD 6`, `hp 41` and `Atk sword`."""
    clause = _HP_IN_BRACKETS.sub(r", \1,", clause)
    starts = sorted({0, *_field_starts(clause)})
    fields = (clause[a:b] for a, b in zip(starts, [*starts[1:], len(clause)], strict=True))
    return [field for field in map(trimmed, fields) if field]


def trimmed(text: str) -> str:
    """The text without separators at its ends, or a bracket that belongs to its neighbour."""
    text = text.lstrip(" ,;:|.").rstrip(SEPARATORS + "(")
    if bracket_balance(text) < 0:
        text = text.removesuffix(")").rstrip(SEPARATORS)
    return text


def _field_starts(clause: str) -> Iterator[int]:
    outside = outside_brackets(clause)
    yield from (label.start() for label in _OTHER_LABEL.finditer(outside))
    opening = TEXT_LABEL.match(clause)
    text_label = opening[1] if opening and not _NOT_TEXT.match(clause) else ""
    for start in FIELD_START.finditer(outside):
        before = clause[max(0, start.start() - 3) : start.start()].rstrip()
        if start["text"]:
            text_label = "" if _NOT_TEXT.match(start["text"]) else start["text"]
        elif not text_label:
            if not _follows_field(start, before):
                continue
        elif not (before.endswith((",", ".")) and _ends_text(start, text_label)):
            continue
        else:
            text_label = ""
        yield start.start()


def _follows_field(start: re.Match[str], before: str) -> bool:
    """Whether a label starts a field, rather than being part of `gains ac 2 in water`."""
    if before.endswith(tuple(",.|—")):
        return True
    if start["bare"]:  # after a word it is that word's value, as in `AL lawful` or `Class: F2`
        return before.removesuffix(":").endswith(tuple("0123456789)]"))
    return not before[-1:].isalpha() or start[0][:2].isupper()


def _ends_text(start: re.Match[str], text_label: str) -> bool:
    """A number ends any free text. An alignment ends only text that players may see."""
    return bool(start["number"] or _PUBLIC_TEXT.match(text_label))
