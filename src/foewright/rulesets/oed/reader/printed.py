"""Reads the fields of one pasted NPC into recipe keys and the numbers that it printed."""

from collections.abc import Callable
from typing import Any

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.reading.brackets import split_items
from foewright.core.reading.lines import PastedLine
from foewright.core.words import normalize, slug
from foewright.rulesets.oed.catalogues import ARMOR, FEATS, GEAR, SPELLS, WEAPONS
from foewright.rulesets.oed.combat.shares import HALVES
from foewright.rulesets.oed.notation import HitDice
from foewright.rulesets.oed.reader import labels
from foewright.rulesets.oed.reader.attacks import PrintedAttack, read_attacks, read_damage
from foewright.rulesets.oed.reader.labels import STAT_FIELD, TEXT_LABEL, pattern, trimmed
from foewright.rulesets.oed.reader.numbers import (
    NUMBER,
    read_hit_dice,
    read_numbers,
    whole,
)
from foewright.rulesets.oed.reader.one_line import NpcText
from foewright.rulesets.oed.recipe import name_and_plus
from foewright.rulesets.oed.tables import ALIGNMENTS, SAVES

_ALIGNMENT = pattern(rf"({labels.ALIGNMENT})(?: \(passes for ({labels.ALIGNMENT})\))?")
_ALIGNMENT_WORDS = {word: each for each in ALIGNMENTS for word in (each, each[0])}
_ALIGNMENT_WORDS |= {"law": "lawful", "chaos": "chaotic"}
_TWO_AXES = pattern(r"([lnc])[gne]|(lawful|neutral|chaotic) (?:good|neutral|evil)")
#: One word or phrase that says who an NPC is: its race, a class, its level, or both of those.
_WHO = pattern(
    rf"[ ,/:()]*(?:(?P<race>{labels.RACE})|(?P<level>{labels.LEVEL})|normal (?:man|woman|folk)"
    rf"|(?P<class>{labels.CLASS}) ?(?P<class_level>[0-9]{{1,3}})|(?P<name>{labels.CLASS_NAME}))\b"
)
_HP_LAST = pattern(r"([0-9]{1,4}) ?hp\b")
_NUMBER_APPEARING = pattern(r"\(([0-9]{1,4})\)")
_WORD = pattern(r"[ '-]?[a-z]")
_BONUS_ONLY = pattern(r"[+-][0-9]{1,9}")
_SAVE = pattern(rf"({'|'.join(SAVES)}|mental) ({NUMBER})")
_THIEF = pattern(
    r"([+-][0-9]{1,9}) to hide\D+×(-?[0-9]{1,9}), climbs and listens (-?[0-9]{1,9})\b.*"
)
_PURSE = pattern(r"([0-9,]{1,13}) sp(?:; load: [0-9/ ]+ stone)?")
_ITEM = pattern(r"([^(]{0,100}?[^( ])(?: ?([+-][0-9]{1,3}))?(?: \((.*)\))?")
_AMOUNT = pattern(r"([0-9]{1,4}) (dose|charge)s?")
_MAGIC = pattern(r"(wand|ring|potion|scroll) of ")
_FREE_TEXT = ("trade", "personality", "next of kin", "secret", "description", "tactics", "loot")
_OF_NPCS = (
    *("gear", "equipment", "pack", "magic", "feats", "spellbook", "trade", "next of kin"),
    *("race", "purse", "treasure share"),
)
#: Unlisted gear with more words than this may be the GM's prose, which players must not see.
_MOST_GEAR_WORDS = 4


class PrintedBlock:
    """What one NPC's text says. `fields` are recipe keys, and `numbers` are keyed by statistic.

    `classes` has the level in each class, or None where only the class was named.
    """

    def __init__(self, text: NpcText, content: Content, for_monster: bool = False) -> None:
        self.for_monster = for_monster
        self.text = text
        self.content = content
        self.fields: dict[str, Any] = {}
        self.numbers: dict[str, int] = {}
        self.classes: dict[str, int | None] = {}
        self.level: int | None = None
        self.hit_dice: HitDice | None = None
        self.attacks: list[PrintedAttack] = []
        self.damage: list[Dice] = []
        self.unread: list[PastedLine] = []
        self.guesses: list[str] = []
        #: The field that each number came from, to keep as text if the number finds no place.
        self.sources: dict[str, PastedLine] = {}
        for field in text.fields:
            if rest := self._read(field):
                self.unread.append(PastedLine(field.number, rest))

    def add(self, key: str, value: Any) -> None:
        self.fields.setdefault(key, []).append(value)

    def _read(self, field: PastedLine) -> str:
        """Record what the field says, and return the text that was not understood."""
        text = field.text
        if found := STAT_FIELD.match(text):
            return "" if self._stat(str(found.lastgroup), text[found.end() :], field) else text
        if found := _HP_LAST.match(text):
            return "" if self._stat("hp", found[1] + text[found.end() :], field) else text
        if found := _NUMBER_APPEARING.fullmatch(text):
            return f"Number appearing: {found[1]}"
        if found := TEXT_LABEL.match(text):
            return self._labelled(normalize(found[1]), text[found.end() :], text)
        return self._unlabelled(text)

    def _stat(self, stat: str, value: str, field: PastedLine) -> bool:
        """Whether the whole of the value was understood."""
        if stat == "attacks" and _BONUS_ONLY.fullmatch(value):
            stat = "attack"
        if stat == "attacks":
            attacks, complete = read_attacks(value, self.for_monster)
            self.attacks += attacks
            self.sources |= {f"attack {attack.name}": field for attack in attacks}
            return complete
        if stat in self.sources:
            return False
        self.sources[stat] = field
        if stat == "alignment":
            return self._labelled_alignment(value)
        if stat == "damage":
            self.damage, complete = read_damage(value)
            return complete
        if stat == "hd":
            self.hit_dice, rest = read_hit_dice(value)
        else:
            stats, rest, guess = read_numbers(stat, value)
            self.numbers |= stats
            if guess:
                self.guesses.append(guess)
        return bool(value) and not self._who(trimmed(rest))

    def _labelled_alignment(self, value: str) -> bool:
        if "alignment" in self.fields:
            return False
        if found := _TWO_AXES.fullmatch(value):  # OED has no good or evil, so that stays as text
            self.fields["alignment"] = _ALIGNMENT_WORDS[(found[1] or found[2]).lower()]
            return False
        word, comma, traits = value.partition(",")
        return not self._unlabelled(_ALIGNMENT_WORDS.get(word.lower(), word) + comma + traits)

    def _labelled(self, label: str, value: str, text: str) -> str:
        lists: dict[str, Callable[[str], bool]] = {
            "gear": self._gear,
            "equipment": self._gear,
            "pack": self._packed,
            "magic": self._magic,
            "feats": self._feat,
            "spells": lambda name: self._spell("memorized", name),
            "memorized": lambda name: self._spell("memorized", name),
            "spellbook": lambda name: self._spell("spellbook", name),
            "saves": self._save,
        }
        if self.for_monster and label in _OF_NPCS:
            return text
        if label in lists:
            left = [item for item in split_items(value) if not lists[label](item)]
            return text.removesuffix(value) + ", ".join(left) if left else ""
        if label in _FREE_TEXT:
            self.add(slug(label), value)
        elif label == "treasure":
            self.add("loot", value)
        elif label in ("race", "class"):
            return text if self._who(value) else ""
        elif label == "level":
            return self._who(text)
        elif label == "unread":
            return value
        elif label == "treasure share" and value.lower() in HALVES:
            self.fields["share"] = value
        elif label == "purse" and (purse := _PURSE.fullmatch(value)):
            self.fields["silver"] = purse[1]
        elif label == "thief skills" and (skills := _THIEF.fullmatch(value)):
            names = ("thief_skills", "backstab", "climb")
            self.numbers.update(zip(names, map(int, skills.groups()), strict=True))
            return text
        elif label in ("melee", "missile"):
            # Only the first item is the attack. The line is dropped later if our sheet prints it.
            self.attacks += read_attacks(next(iter(split_items(value)), ""))[0]
            return text
        else:
            return text
        return ""

    def _unlabelled(self, text: str) -> str:
        first, *traits = split_items(text) or [""]
        if "alignment" in self.fields or not (found := _ALIGNMENT.fullmatch(first)):
            return self._who(text)
        self.fields |= {"alignment": found[1], "public_alignment": found[2]}
        # The published style follows the alignment with one-word traits. Longer ones may be secret.
        left = [trait for trait in traits if self._who(trait)]
        if words := [trait for trait in left if " " not in trait]:
            self.add("personality", ", ".join(words))
        return ", ".join(trait for trait in left if " " in trait)

    def _who(self, text: str) -> str:
        """Read a leading race, classes and level, as in `6th-level elf thief`. Return the rest."""
        said, position = [], 0
        while found := _WHO.match(text, position):
            said.append(found)
            position = found.end()
        # `wizard hunter` and `elf-friend` name no class or race.
        while said and not said[-1][0][-1].isdigit() and _WORD.match(text, said[-1].end()):
            said.pop()
        position = 0
        for each in said:
            if not self._record_who(each.groupdict()):
                break
            position = each.end()
        return trimmed(text[position:].lstrip(" )")) if position else text

    def _record_who(self, said: dict[str, Any]) -> bool:
        if said["race"]:
            return bool(self.fields.setdefault("race", said["race"]) == said["race"])
        if word := said["class"] or said["name"]:
            level = int(said["class_level"]) if said["class_level"] else None
            return self.classes.setdefault(labels.CLASS_WORDS[word.lower()], level) == level
        if self.level is not None:
            return False
        self.level = int("".join(filter(str.isdigit, said["level"] or "0")))
        return True

    def _save(self, item: str) -> bool:
        if found := _SAVE.fullmatch(item):
            self.numbers[f"save_{found[1].lower()}"] = whole(found[2])
        return found is not None

    def _gear(self, item: str) -> bool:
        name, plus = name_and_plus(item)
        if weapon := self.content[WEAPONS].get(name):
            self.add("weapons", name := weapon.name)
        elif (suit := self.content[ARMOR].get(name)) and "armor" not in self.fields:
            self.fields["armor"], name = suit.name, "armor"
        elif normalize(name) in ("shield", "helmet") and not (plus and normalize(name) == "helmet"):
            self.fields[normalize(name)] = True
        elif plus or (name not in self.content[GEAR] and _MAGIC.match(name)):
            return self._magic(item)
        else:
            return self._packed(item)
        if plus:
            self.add("magic_items", {"name": name.lower(), "plus": plus})
        return True

    def _packed(self, item: str) -> bool:
        if item not in self.content[GEAR] and len(item.split()) > _MOST_GEAR_WORDS:
            return False
        self.add("gear", item)
        return True

    def _magic(self, item: str) -> bool:
        if not (found := _ITEM.fullmatch(item)):
            return False
        magic: dict[str, Any] = {"name": found[1], "plus": found[2], "powers": []}
        for detail in split_items(found[3] or ""):
            if amount := _AMOUNT.fullmatch(detail):
                magic[amount[2].lower() + "s"] = amount[1]
            else:
                magic["powers"].append(detail)
        self.add("magic_items", magic)
        return True

    def _feat(self, item: str) -> bool:
        found = _ITEM.fullmatch(item)
        if not found or found[2] or not (feat := self.content[FEATS].get(found[1])):
            return False
        if found[3] and not feat.weapon_bonus:
            return False
        self.add("feats", {feat.name: {"weapon": found[3]}} if found[3] else feat.name)
        return True

    def _spell(self, field: str, name: str) -> bool:
        if spell := self.content[SPELLS].get(name):
            self.add(field, spell.name)
        return spell is not None
