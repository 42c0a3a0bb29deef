"""Reads the parts of one block into a recipe's fields and the numbers that it printed."""

import re
from typing import Any

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.brackets import split_items
from foewright.core.reading.lines import PastedLine
from foewright.core.shapes import Json
from foewright.core.words import listed, normalize, one_line
from foewright.rulesets.unbound.catalogues import RANKS, TRAITS, VARIANTS
from foewright.rulesets.unbound.reader.actions import (
    PrintedAction,
    read_action,
    read_attack,
    trait_arguments,
)
from foewright.rulesets.unbound.reader.blocks import (
    BlockPart,
    BlockText,
    match_fixed_form,
)
from foewright.rulesets.unbound.reader.cuts import NOTES
from foewright.rulesets.unbound.reader.labels import NUMBER, PROTECTION, SPEED, pattern
from foewright.rulesets.unbound.tables import DEFENSE_COST, DEFENSE_DIE, ROLE_DIE, Attribute

_NUMBERS = pattern(NUMBER)
_LETTERS = re.compile(r"[^\W\d]+")
_BETWEEN_ITEMS = re.compile(r";|,(?![0-9]{3})")
_SPEEDS = pattern(SPEED)
_TERMS = re.compile(r"[-+0-9, ]*")
_VITALITY_DICE = re.compile(r"[1-9][0-9]{0,2}d[1-9][0-9]?(?:[+-][0-9]{1,6})?", re.IGNORECASE)
_RANK = pattern(r"rank ([0-9]{1,3}) \(\+?([0-9]{1,3})\)")
_SKILL_GROUP = pattern(
    r"(?P<names>[^;]{1,2000}?)(?: -~|-\s| —~)"
    r"(?P<rank>rank [0-9]+ \([^()]{1,9}\)|[^,;]{1,40})[,;]?~"
)
_PAID = rf"{DEFENSE_COST} (?:action points|ap)[:.]?~"
_DEFENSES = {
    "dodge": pattern(
        rf"{_PAID}1d{DEFENSE_DIE}(?:~(?P<dodge>[+-]~(?![+-]){NUMBER})|(?![0-9+-]))"
        r"(?: dodge attempt)?\.?"
    ),
    "block": pattern(
        rf"{_PAID}(?P<block>{NUMBER})(?!d)(?: \(shield (?P<shield>{NUMBER})\))?"
        r"(?: block attempt)?\.?"
    ),
}
_ROLE_NOTE = pattern(rf"~\((?:({'|'.join(ROLE_DIE)})(?:, |(?=\))))?(spellcaster)?\)$")
_PROTECTION_NUMBERS = {"takes": "% damage", "less": " less", "save": " to saves"}


def _protection(printed: re.Match[str]) -> Json:
    against, unless = (re.split(", | or ", tags) if tags else [] for tags in printed.groups())
    numbers = {
        key: found[1]
        for key, words in _PROTECTION_NUMBERS.items()
        if (found := re.search(f"([+-]?[0-9]+){words}", printed[0]))
    }
    return {"against": against, "unless": unless, **numbers}


def parse_integer(text: str) -> int:
    return int("".join(text.split()).replace(",", ""))


class PrintedBlock:
    """What one block says. `fields` are recipe keys, and `numbers` are keyed by statistic."""

    def __init__(self, found: BlockText, level: int | None, content: Content) -> None:
        self.content = content
        self.fields: Json = {"skills": {}, "senses": [], "resistances": [], "immunities": []}
        self.numbers: dict[str, int] = {}
        self.vitality_dice: Dice | None = None
        self.entries: dict[str, list[PrintedAction]] = {
            "attacks": [],
            "actions": [],
            "reactions": [],
        }
        self.unread: list[PastedLine] = []
        self.guesses: list[str] = []
        self._traits: list[BlockPart] = []
        for part in found.parts:
            self._read(part)
        if missing := [each.upper() for each in Attribute if each not in self.numbers]:
            cause = f"all eight attributes are needed, and no {listed(missing, 'or')} was found"
            raise InputError.at("attributes", cause)
        self._header(found, level)
        attacks = [each.fields["name"] for each in self.entries["attacks"]]
        self.fields["traits"] = [self._trait(part, attacks) for part in self._traits]
        self.fields["unread"] = [each.text for each in self.unread] + self.fields.get("unread", [])

    def _header(self, found: BlockText, hinted: int | None) -> None:
        kind = found.type
        if note := _ROLE_NOTE.search(kind):
            kind = kind[: note.start()]
            self.fields |= {"role": note[1], "caster": True if note[2] else None}
        level = hinted if found.level is None else found.level
        if level is None:
            level = self.vitality_dice.pools[0].count if self.vitality_dice else 1
            basis = "from its Vitality dice" if self.vitality_dice else "for want of Vitality dice"
            self.guesses.append(f"no level is printed; took level {level}, {basis}")
        if not found.name:
            self.guesses.append("no name is printed; named it by its size and type")
        if "\n" in found.name:
            self.guesses.append("its name is taken to run over more than one line")
        if not found.size:
            self.guesses.append("no size and type stand above its Armor; took Medium Monster")
        size = found.size or "medium"
        name = one_line(found.name) or f"{size.capitalize()} {kind or 'Monster'}"
        self.fields |= {"name": name, "level": level, "size": size, "type": kind}

    def _read(self, part: BlockPart) -> None:
        value = one_line(part.value).rstrip(" /•·")
        items = split_items(value, _BETWEEN_ITEMS)
        if match := match_fixed_form(part):
            self._statistic(part, match)
        elif part.kind in ("sense", "senses"):
            self.fields["senses"] += items
        elif part.kind in ("resistances", "immunities"):
            self.fields[part.kind] += items
        elif part.kind == "protections":
            self.fields["protections"] = list(map(_protection, PROTECTION.finditer(value.lower())))
        elif part.kind == "skills":
            self._skills(part, value)
        elif part.kind == "variants" and all(item in self.content[VARIANTS] for item in items):
            self.fields.setdefault("variants", []).extend(items)
        elif part.kind == "unread":
            self.fields.setdefault("unread", []).extend(part.value.splitlines())
        elif part.kind in NOTES and part.kind not in self.fields:
            self.fields[part.kind] = part.value
        elif part.kind == "entry":
            self._entry(part, value)
        else:
            self.unread.append(part.whole)

    def _statistic(self, part: BlockPart, match: re.Match[str]) -> None:
        if part.kind == "attributes":
            names = [name.lower() for name in _LETTERS.findall(match[0])]
            values = map(parse_integer, _NUMBERS.findall(match[0]))
            self.numbers.update(zip(names, values, strict=True))
            return
        self.numbers[part.kind] = parse_integer(match["number"])
        if part.kind == "movement":
            self.numbers |= {
                mode.lower(): parse_integer(n) for mode, n in _SPEEDS.findall(match[0])
            }
            return
        remark = "".join((match["remark"] or "").split())
        if part.kind == "vitality" and _VITALITY_DICE.fullmatch(remark):
            self.vitality_dice = Dice.parse(remark)
        elif remark and not (part.kind == "health" and _TERMS.fullmatch(remark)):
            self.unread.append(part.whole)

    def _skills(self, part: BlockPart, value: str) -> None:
        """`Mobility, Unarmored - Trained; Body - Rank 2 (+4)`."""
        at = 0
        while group := _SKILL_GROUP.match(value, at):
            training: Any = group["rank"].strip()
            if numbered := _RANK.fullmatch(training):
                training = {"rank": numbered[1], "bonus": numbered[2]}
            if numbered or training in self.content[RANKS]:
                names = [normalize(name) for name in group["names"].split(",") if normalize(name)]
                self.fields["skills"] |= dict.fromkeys(names, training)
            else:
                self._keep_unread(part, f"Skills: {group[0].strip(' ,;')}")
            at = group.end()
        if value[at:]:
            self._keep_unread(part, f"Skills: {value[at:]}")

    def _entry(self, part: BlockPart, value: str) -> None:
        name = normalize(part.name)
        defense = _DEFENSES.get("block" if name == "defend" else name)
        if defense and (roll := defense.match(value)) and name not in self.numbers:
            numbers = {stat: n for stat, n in roll.groupdict().items() if n or stat == "dodge"}
            self.numbers |= {stat: parse_integer(n or "0") for stat, n in numbers.items()}
            self._keep_unread(part, value[roll.end() :].strip())
        elif attack := read_attack(part.name, value):
            self.entries["attacks"].append(attack)
            self.guesses += attack.remarks
        elif " to hit" in value.lower() and "attack:" in value.lower():
            self.unread.append(part.whole)  # an attack without its numbers
        elif part.section != "traits":
            self.entries[part.section].append(read_action(part.name, value))
        elif " " in value or part.name in self.content[TRAITS]:
            self._traits.append(part)
        else:
            self.unread.append(part.whole)

    def _trait(self, part: BlockPart, attacks: list[str]) -> Json:
        name, text = part.name, one_line(part.value)
        traits, given = self.content[TRAITS], dict[str, Any]()
        if name not in traits and normalize(name).startswith("keen "):
            name, given = "Keen", {"sense": name[len("keen ") :].lower()}
        if trait := traits.get(name):
            given = trait_arguments(trait, text, attacks) | given
        if " " not in text:
            self._keep_unread(part, text)
        return {name: given | ({"text": text} if " " in text else {})}

    def _keep_unread(self, part: BlockPart, text: str) -> None:
        if text:
            self.unread.append(PastedLine(part.whole.number, text))
