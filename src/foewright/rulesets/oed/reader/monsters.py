"""Reads a monster's fields: a pasted line's or sheet's, or a row's of a table."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.brackets import split_items
from foewright.core.reading.fit import with_printed_numbers
from foewright.core.reading.lines import PastedLine
from foewright.core.shapes import Validation, load, record_of
from foewright.core.words import normalize, quoted
from foewright.rulesets.oed.build import build
from foewright.rulesets.oed.catalogues import KIND, SPECIAL_ABILITIES, WEAPONS
from foewright.rulesets.oed.reader.labels import pattern
from foewright.rulesets.oed.reader.one_line import NpcText
from foewright.rulesets.oed.reader.printed import PrintedBlock
from foewright.rulesets.oed.recipe import OedRecipe, ability_and_number

#: The recipe's key for each field that only a monster has, and the labels of that field.
_LABELS = {
    "special": r"sa|sd|special(?: abilities| attacks?| defen[cs]es?)?",
    "ehd": r"ehd",
    "kind": r"kind|type",
    "number_appearing": r"na|n(?:umber|o\.) appearing",
    "lair": r"in lair",
    "treasure": r"tt|treasure type",
    "environment": r"environment",
    "source": r"source",
}
_OWN_FIELD = pattern(
    "(?:" + "|".join(f"(?P<{k}>{v})" for k, v in _LABELS.items()) + r")(?![a-z])[\s:=]{0,3}"
)
_COUNT = pattern(r"(?:#\s?att?|no\. of attacks|atk|att|attacks?)[\s:=]{0,3}([0-9]{1,2})")
_APPEARING = re.compile(r"\(([0-9]{1,4})\)")
NOTHING = ("", "-", "—", "none", "nil", "n/a")
_DRAGON_AGES = {"very young": 1, "young": 2, "sub adult": 3, "adult": 4, "very old": 6, "old": 5}
_TEXT_KEYS = ("alignment", "memorized", "personality", "secret", "description", "tactics", "loot")


def is_monster(printed: PrintedBlock) -> bool:
    return printed.hit_dice is not None and not printed.classes and printed.level is None


class MonsterBlock:
    """What a monster's text says. Fields that NPCs have too are left to `PrintedBlock`."""

    def __init__(self, text: NpcText, content: Content) -> None:
        self.content = content
        self.fields: dict[str, Any] = {"name": text.name or "Unnamed", "special": []}
        self.count: int | None = None
        self.guesses = [] if text.name else ["No name is given."]
        if text.name_is_guess:
            self.guesses.append("The name is taken from an earlier line.")
        rest = [field for field in text.fields if not self._read(field.text)]
        self.printed = PrintedBlock(text._replace(fields=rest), content, for_monster=True)

    def _read(self, text: str) -> bool:
        if (found := _COUNT.fullmatch(text)) and self.count is None:
            self.count = int(found[1])
            return True
        if found := _APPEARING.fullmatch(text):
            return self._set("number_appearing", found[1])
        if not (found := _OWN_FIELD.match(text)):
            return " " not in text and not text.isdigit() and self._set("kind", text)
        key, value = str(found.lastgroup), text[found.end() :]
        if value.lower() in NOTHING:
            return True
        if key != "special":
            return self._set(key, value.removesuffix("%"))
        self.fields["special"] += abilities_in(value, self.content, self.guesses.append)
        return True

    def _set(self, key: str, value: str) -> bool:
        """Whether the value is one that the recipe's key can take."""
        field, trial = record_of(OedRecipe).field(key), Validation(self.content)
        if field is None or key in self.fields:
            return False
        trial.value(field.shape, value, ())
        if not trial.problems:
            self.fields[key] = value
        return not trial.problems

    def recipe(self) -> OedRecipe:
        """Also adds to `guesses` and to `printed.unread`."""
        printed, numbers = self.printed, dict(self.printed.numbers)
        fields: dict[str, Any] = self.fields | {
            "hit_dice": str(printed.hit_dice),
            "attacks": self._attacks(numbers),
        }
        fields |= {key: numbers.pop(key) for key in ("ac", "move", "hp") if key in numbers}
        for key in (key for key in _TEXT_KEYS if key in printed.fields):
            value = printed.fields[key]
            fields[key] = value if key in ("alignment", "memorized") else "\n".join(value)
        fields |= implied_by_name(fields["name"], fields.get("kind"), self.guesses.append)
        self.guesses += printed.guesses
        for key, label, usual in _STAND_INS:
            if key not in fields:
                self.guesses.append(f"No {label} was read: {usual}.")
        recipe = self._simplest(load(OedRecipe, fields, self.content))
        stats = build(recipe, self.content).stats
        if "xp" in numbers and numbers["xp"] != stats["xp"].value:  # another game's award
            del numbers["xp"]
            printed.unread.append(printed.sources["xp"])
        for key in [key for key in numbers if key not in stats]:
            printed.unread.append(PastedLine(printed.text.first, f"{key} {numbers.pop(key)}"))
        recipe = with_printed_numbers(recipe, numbers, lambda each: build(each, self.content))
        # A line that its own sheet prints word for word, such as an ability's, is not lost.
        implied = set(str(build(recipe, self.content)).splitlines())
        printed.unread = [
            each for each in dict.fromkeys(printed.unread) if each.text not in implied
        ]
        return replace(recipe, unread=tuple(line.text for line in printed.unread))

    def _simplest(self, recipe: OedRecipe) -> OedRecipe:
        """Hit points that are only the average of its dice are left to be rolled.

        Spells that are only the usual ones are left out too.
        """
        usual = build(replace(recipe, hp=None, memorized=()), self.content)
        if recipe.memorized == tuple(spell.name for spell in usual.memorized):
            recipe = replace(recipe, memorized=())
        return replace(recipe, hp=None) if usual["hp"] == recipe.hp else recipe

    def _attacks(self, numbers: dict[str, int]) -> list[dict[str, Any]]:
        """Named attacks take the dice of a Damage field in order, and so do unnamed ones."""
        printed, damage = self.printed, iter(self.printed.damage)
        attacks: list[dict[str, Any]] = []
        for each in printed.attacks:
            weapon = self.content[WEAPONS].get(each.name)
            dice = each.damage or next(damage, None) or (weapon.damage if weapon else None)
            if each.is_other_choice or dice is None:
                printed.unread.append(printed.sources[f"attack {each.name}"])
                continue
            attacks.append({"name": each.name, "count": each.times, "damage": str(dice)})
            if each.bonus is not None and numbers.setdefault("attack", each.bonus) != each.bonus:
                printed.unread.append(printed.sources[f"attack {each.name}"])
        rest = [str(dice) for dice in damage]
        if attacks or len(rest) > 1:
            if attacks and rest:
                printed.unread.append(printed.sources["damage"])
            return attacks or [{"damage": dice} for dice in rest]
        if not rest:
            self.guesses.append("No damage was read: the usual die stands in.")
        return [
            {"count": 1 if self.count is None else self.count, "damage": next(iter(rest), None)}
        ]


_STAND_INS = (
    ("ac", "AC", "9 stands in"),
    ("move", "MV", "12 stands in"),
    ("alignment", "alignment", "neutral stands in"),
)


def abilities_in(text: str, content: Content, guess: Callable[[str], None]) -> list[Any]:
    """`Flight (24), FireBreath` as a recipe lists it. An unknown ability is kept as it is."""
    picks: list[Any] = []
    for item in split_items(text.rstrip(".")):
        name, number = ability_and_number(item)
        squeezed = name.replace(" ", "").lower()
        index = content[SPECIAL_ABILITIES]
        entry = index.get(name) or next(
            (each for each in index if each.name.replace(" ", "").lower() == squeezed), None
        )
        if entry and abs(int(number or 0)) <= 100:
            picks.append({entry.name: number})
        else:
            picks.append({"name": f"{item[:80]} (unlisted)" if entry else item[:80], "text": item})
            guess(f"{quoted(item)} is not a listed ability, so fights do not play it.")
    return picks


def implied_by_name(name: str, kind: str | None, guess: Callable[[str], None]) -> dict[str, Any]:
    """The rules have more to say of a Red Dragon, a Hill Giant and a Stone Golem."""
    words = re.findall(r"[a-z]+", normalize(name.partition(",")[0].partition("(")[0]))
    noun = words[-1].removesuffix("s") if words else ""
    validation = Validation()
    said = validation.value(KIND, kind, ()) if kind else None
    if validation.problems:
        raise InputError(*validation.problems).under("kind")
    implied: dict[str, Any] = {}
    if noun in ("dragon", "giant", "golem") and said in (None, "beast", "humanoid"):
        implied["kind"] = said = noun
        guess(f"Its name makes it a {noun}.")
    elif said is None:
        guess("No kind was read: beast stands in.")
    spaced = f" {' '.join(re.findall(r'[a-z]+', normalize(name)))} "
    ages = [age for words, age in _DRAGON_AGES.items() if f" {words} " in spaced]
    if said == "dragon" and ages:
        implied["age"] = ages[0]
    return implied
