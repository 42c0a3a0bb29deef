"""What each clause of a pasted NPC says."""

import re
from collections.abc import Callable
from typing import Any

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.brackets import split_items
from foewright.core.reading.lines import PastedLine
from foewright.core.words import normalize, slug
from foewright.rulesets.oed.catalogues import ARMOR, FEATS, GEAR, SPELLS, WEAPONS
from foewright.rulesets.oed.combat.shares import HALVES
from foewright.rulesets.oed.reader.blocks import LABEL, NpcText
from foewright.rulesets.oed.recipe import name_and_plus
from foewright.rulesets.oed.tables import ABILITIES, SAVES


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.ASCII)


_NUMBER = r"[+-]?[0-9]{1,3}(?:,[0-9]{3}){1,3}|[+-]?[0-9]{1,10}"
_STATS = {"ac": "ac", "mv": "move", "move": "move", "hp": "hp", "morale": "morale", "xp": "xp"}
_STATS |= {"attack bonus": "attack", "atk": "attack", "hd": "hd"} | {a: a for a in ABILITIES}
# A number may be followed by a mark of inches, a score's modifier, or the AC counted upward.
_STAT = _pattern(
    rf"({'|'.join(_STATS)}):? ?({_NUMBER})(?:/({_NUMBER}))?(?:\"| \([+-][0-9]+\)| ?\[[0-9]+\])?"
)
_STRIKE = _pattern(
    r"(?:atk|melee|missile):? ([a-z][^+(]{0,60}?)(?: ([+-][0-9]{1,3}))??"
    r" ([+-][0-9]{1,9}) ?\(([^)]*)\)"
)
_ALIGNMENT = _pattern(r"(lawful|neutral|chaotic)(?: \(passes for (lawful|neutral|chaotic)\))?")
_SAVE = _pattern(rf"({'|'.join(SAVES)}|mental) ({_NUMBER})")
_THIEF = _pattern(
    r"([+-][0-9]{1,9}) to hide\D+×(-?[0-9]{1,9}), climbs and listens (-?[0-9]{1,9})\b.*"
)
_PURSE = _pattern(r"([0-9,]{1,13}) sp(?:; load: [0-9/ ]+ stone)?")
_ITEM = _pattern(r"([^(]{0,100}?[^( ])(?: ?([+-][0-9]{1,3}))?(?: \((.*)\))?")
_AMOUNT = _pattern(r"([0-9]{1,4}) (dose|charge)s?")
_MAGIC = _pattern(r"(wand|ring|potion|scroll) of ")
_WORDS = ("trade", "personality", "next of kin", "secret", "description", "tactics", "loot")


def _whole(text: str) -> int:
    return int(text.replace(",", ""))


class PrintedBlock:
    """An entry as `fields` of a recipe, the numbers it has `printed`, and what is `unread`."""

    def __init__(self, entry: NpcText, content: Content) -> None:
        self.entry = entry
        self.content = content
        self.fields: dict[str, Any] = {}
        self.printed: dict[str, int] = {}
        self.wielded: dict[str, int] = {}
        self.unread: list[PastedLine] = []
        self.guesses: list[str] = []
        for clause in entry.clauses:
            if rest := self._read(clause.text):
                self.unread.append(PastedLine(clause.number, rest))

    def add(self, field: str, value: Any) -> None:
        self.fields.setdefault(field, []).append(value)

    def _read(self, text: str) -> str:
        """Note what the clause says, and return the part that is not understood."""
        found = LABEL.match(text)
        label, rest = (normalize(found[1]), text[found.end() :]) if found else ("", text)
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
        if label in lists:
            left = [item for item in split_items(rest) if not lists[label](item)]
            return text.removesuffix(rest) + ", ".join(left) if left else ""
        if label in _WORDS:
            self.add(slug(label), rest)
        elif label == "unread":
            return rest
        elif label == "treasure share" and rest.lower() in HALVES:
            self.fields["share"] = rest
        elif label == "purse" and (purse := _PURSE.fullmatch(rest)):
            self.fields["silver"] = purse[1]
        elif label == "thief skills" and (skills := _THIEF.fullmatch(rest)):
            names = ("thief_skills", "backstab", "climb")
            self.printed.update(zip(names, map(int, skills.groups()), strict=True))
            return text
        elif label in ("melee", "missile"):
            self._strike(_STRIKE.match(text))
            return text  # its remarks may not be ours
        else:
            return self._unlabelled(text)
        return ""

    def _unlabelled(self, text: str) -> str:
        items = split_items(text)
        if items and "alignment" not in self.fields and (found := _ALIGNMENT.fullmatch(items[0])):
            self.fields |= {"alignment": found[1], "public_alignment": found[2]}
            if items[1:]:  # the published style follows the alignment with traits
                self.add("personality", ", ".join(items[1:]))
            return ""
        left = [
            item
            for item in items
            if not (self._stat(item) or self._strike(_STRIKE.fullmatch(item)))
        ]
        return text if len(left) == len(items) else ", ".join(left)

    def _stat(self, item: str) -> bool:
        if not (found := _STAT.fullmatch(item)):
            return False
        stat = _STATS[found[1].lower()]
        if stat in self.printed or (found[3] and stat != "xp"):
            return False
        self.printed[stat] = _whole(found[2])
        if found[3]:
            self.printed["second_xp"] = _whole(found[3])
        return True

    def _save(self, item: str) -> bool:
        if found := _SAVE.fullmatch(item):
            self.printed[f"save_{found[1].lower()}"] = _whole(found[2])
        return found is not None

    def _strike(self, found: re.Match[str] | None) -> bool:
        if found is None or not (weapon := self.content[WEAPONS].get(found[1])):
            return False
        if weapon.name in self.wielded:
            return False
        self.wielded[weapon.name] = int(found[2] or 0)
        self.printed[f"{slug(weapon.name)}_attack"] = int(found[3])
        try:
            damage = Dice.parse(found[4])
        except InputError:
            return False
        if damage.pools == weapon.damage.pools:
            self.printed[f"{slug(weapon.name)}_damage"] = damage.bonus - weapon.damage.bonus
        return damage.pools == weapon.damage.pools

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
            self.add("gear", item)
        if plus:
            self.add("magic_items", {"name": name.lower(), "plus": plus})
        return True

    def _packed(self, item: str) -> bool:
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
