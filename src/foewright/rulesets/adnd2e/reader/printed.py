"""What one stat block says, as the fields of a recipe."""

import re
from dataclasses import replace
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError, Problem
from foewright.core.shapes import Validation, record_of
from foewright.rulesets.adnd2e.notation.hit_dice import AVERAGE_DIE
from foewright.rulesets.adnd2e.notation.text import NOTHING
from foewright.rulesets.adnd2e.reader import old_school, own_output, title
from foewright.rulesets.adnd2e.reader.blocks.text import BlockText, LabelledValue
from foewright.rulesets.adnd2e.reader.damage import damage_line
from foewright.rulesets.adnd2e.reader.named_attacks import named_attacks
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, AttackRecipe, Guess
from foewright.rulesets.adnd2e.tables.classes import class_saves, class_thac0

_NEEDED = {"ac": "Armor Class", "hit_dice": "Hit Dice"}
_NIL_IS_EMPTY = ("special_attacks", "special_defenses", "magic_resistance")
_COUNT = re.compile(r"[0-9]{1,2}(?: or [0-9]{1,2})*")
_IN_TWO_ROUNDS = re.compile(r"([3579]) ?(?:/|per|in|every) ?2(?: rounds| rds\.?)?")
_HIT_POINTS = re.compile(
    r"([0-9]{1,5})(?![0-9d]|,[0-9]{3}| ?- ?[0-9])(?: ?hp)?(?: each| ea)?", re.I
)
_HP_LABEL_IN_BRACKETS = re.compile(r"\((?:hp|hit points):? ?([0-9]+)(?: each)?\)", re.IGNORECASE)
_ON_2D6 = re.compile(r" ?\((?:on )?2d6\)", re.IGNORECASE)
_WORST_AC = 10


class PrintedBlock:
    """What one block says. Raises `InputError` if it has no Armor Class or no Hit Dice.

    `fields` are values for the recipe, and `own_lines` those that only our own stat blocks have.
    An attack whose form is not named has an empty `form`. `unread` is the text that was not
    understood, and `guesses` say what was assumed.
    """

    def __init__(self, block: BlockText, content: Content) -> None:
        self._content = content
        self._values = dict(block.values)  # each is removed once it has been used
        self._typed = block.values
        self.unread = list(block.strays)
        self.guesses: list[tuple[Guess, str]] = []
        self.has_class = False
        self.saves: tuple[int, ...] | None = None
        self.own_lines = {k: self._values.pop(k) for k in own_output.KEYS if k in self._values}
        damage, count = self._values.pop("damage", None), self._values.pop("count", None)
        self.spells = self._values.pop("spells", None)
        self._read_hit_points()
        self._read_title(block)
        self._read_old_school()
        self.fields = self._fields(block)
        self.attacks = self._attacks(damage, count)

    def _text(self, key: str) -> str:
        return self._values[key].text if key in self._values else ""

    def _put(self, key: str, text: object) -> None:
        old = self._values.get(key, LabelledValue(key, "", 0))
        if text or key in self._values:
            self._values[key] = old._replace(text=str(text))

    def _read_hit_points(self) -> None:
        """Of `hp 7, 5, 4` the first number is used, and the whole is kept as text."""
        self._put("hit_dice", _HP_LABEL_IN_BRACKETS.sub(r"(\1 hp)", self._text("hit_dice")))
        if match := _HIT_POINTS.match(self._text("hp")):
            if match.end() < len(match.string):
                self.unread.append(self._values["hp"].pasted)
            self._put("hp", match[1])

    def _read_title(self, block: BlockText) -> None:
        name = self._text("name") or title.without_badge(block.name)
        if "appearing" not in self._values:
            name, how_many = title.split_count(name)
            self._put("appearing", how_many)
        level = self._values.pop("level", None)
        if "hit_dice" not in self._values:
            name = self._hit_dice_from_level(name, level)
        elif level and not self._is_class_of_hit_dice(level.text):
            self.unread.append(level.pasted)
        self._put("name", name or Adnd2eRecipe.name)

    def _is_class_of_hit_dice(self, text: str) -> bool:
        """Take the class of `Class/Level: mage 5`, if the Hit Dice are that level."""
        classes = title.class_levels(text)
        dice = self._text("hit_dice").partition(" ")[0]
        if len(classes) == 1 and classes[0].name and str(classes[0].level) == dice != "0":
            self.has_class = True
            self._put("class", classes[0].name)
        return self.has_class

    def _hit_dice_from_level(self, name: str, level: LabelledValue | None) -> str:
        """Use a level, or else the hit points, for Hit Dice. Return the name without its class."""
        classes = title.class_levels(f"{name} level {level.text}" if level else name)
        if level:
            classes = title.class_levels(level.text) or classes
            if not level.text.isdecimal():
                self.unread.append(level.pasted)
        if classes:
            self.has_class = True
            highest = max(each.level for each in classes)
            self._put("hit_dice", highest or "1-6 hp")
            self.guesses.append((Guess.HIT_DICE, f"Hit Dice from its level, {highest}"))
            self._use_class_tables([each for each in classes if each.group])
            name, class_text = title.split_class(name)
            self._put("description", class_text)
        elif self._text("hp").isdecimal():
            dice = max(1, round(int(self._text("hp")) / AVERAGE_DIE))
            self._put("hit_dice", dice)
            self.guesses.append((Guess.HIT_DICE, f"Hit Dice {dice}, from its hit points"))
        return name

    def _use_class_tables(self, classes: list[title.ClassLevel]) -> None:
        """A character with several classes uses the best THAC0 and the best of each save."""
        if not classes:
            return
        highest = max(classes, key=lambda each: each.level)
        if highest.level:
            self._put("class", highest.name)
        if len(classes) == 1 and highest.level:
            return
        saves = (class_saves(each.group, each.level) for each in classes)
        self.saves = tuple(map(min, zip(*saves, strict=True)))
        if "thac0" not in self._values:
            self._put("thac0", min(class_thac0(each.group, each.level) for each in classes))
            self.guesses.append((Guess.THAC0, f"THAC0 {self._text('thac0')}, from its class"))

    def _read_old_school(self) -> None:
        morale = self._text("morale")
        basic = old_school.is_basic_dnd(self._text("movement"), self._text("saves"))
        if _ON_2D6.search(morale) or (basic and morale in map(str, range(2, 13))):
            self._put("morale", _ON_2D6.sub("", morale))
            self._put("morale_dice", "2d6")
        self._put("ac", old_school.descending_ac(self._text("ac")))
        self._put("thac0", old_school.without_attack_bonus(self._text("thac0")))
        self._put("movement", old_school.movement_in_tens_of_feet(self._text("movement")))
        if (xp := self._values.get("xp")) and "/" in xp.label:  # `CL/XP 4/120`
            self.unread.append(xp.pasted)
            self._put("xp", xp.text.rpartition("/")[2].strip())
        if saves := self._values.pop("saves", None):
            if numbers := old_school.saving_throws(saves.text):
                self.saves = numbers
            else:
                self.unread.append(saves.pasted)

    def _fields(self, block: BlockText) -> dict[str, Any]:
        record, fields = record_of(Adnd2eRecipe), {}
        in_table = any("|" in stray.text for stray in block.strays) or block.guesses
        unplaced = ", or does not line up with its table" if in_table else ""
        problems = [
            Problem(f"{label} is missing{unplaced}", (key,))
            for key, label in _NEEDED.items()
            if key not in self._values
        ]
        for key, value in self._values.items():
            empty = value.text.lower() in NOTHING if key in _NIL_IS_EMPTY else not value.text
            if empty and key not in _NEEDED:
                continue
            field, validation = record.field(key), Validation(self._content)
            assert field is not None
            read = validation.value(field.shape, value.text, (key,))
            if not validation.problems:
                fields[field.attribute] = read
            elif key in _NEEDED:
                problems += (p._replace(line=value.line) for p in validation.problems)
            else:
                self.unread.append(self._typed.get(key, value).pasted)
        if (
            "ac" in fields
            and "thac0" not in self._typed
            and fields["ac"].figures[0].value > _WORST_AC
        ):
            cause = f"AC {fields['ac']} is on an ascending scale; AD&D's goes down from {_WORST_AC}"
            problems.append(Problem(cause, ("ac",)))
        if problems:
            whose = f"{block.name}: " if block.name else ""
            raise InputError(*(p._replace(message=whose + p.message) for p in problems))
        return fields

    def _attacks(
        self, damage: LabelledValue | None, count: LabelledValue | None
    ) -> tuple[AttackRecipe, ...]:
        named = self._named(count)
        if damage is None and named:
            return named
        attacks = self._from_damage(damage) if damage else ()
        if count is None:
            return attacks
        if named and (paired := _with_names(attacks, named)):
            return paired
        made = count.text.lower()
        one_figure = len(attacks) == 1 and attacks[0].count == 1
        if one_figure and made.isdecimal() and _COUNT.fullmatch(made):
            attacks = (replace(attacks[0], count=max(1, int(made))),)
        if len(attacks) == 1 and (rate := _IN_TWO_ROUNDS.fullmatch(made)):
            return (replace(attacks[0], count=int(rate[1]) // 2, and_a_half=True),)
        totals = {sum(a.count for a in attacks if a.routine == b.routine) for b in attacks} or {0}
        agrees = _COUNT.fullmatch(made) and set(map(int, made.split(" or "))) <= totals
        if not agrees and (attacks or made not in NOTHING):
            self.unread.append(count.pasted)
        return attacks

    def _named(self, value: LabelledValue | None) -> tuple[AttackRecipe, ...] | None:
        try:
            return named_attacks(value.text, self._content) if value else None
        except InputError:
            return None

    def _from_damage(self, damage: LabelledValue) -> tuple[AttackRecipe, ...]:
        text = damage.text
        if "ac_ignoring_armor" in self.own_lines:
            text = own_output.with_forms_named(text, self._content)
        try:
            attacks, whole = damage_line(text, self.fields["hit_dice"].count, self._content)
        except InputError:
            attacks, whole = (), False
        if not whole and (named := self._named(damage)) and all(each.form for each in named):
            return named
        if not whole:
            self.unread.append(damage.pasted)
        return attacks


def _with_names(
    figures: tuple[AttackRecipe, ...], named: tuple[AttackRecipe, ...]
) -> tuple[AttackRecipe, ...]:
    """Pair `2 claws, 1 bite` with `1d4/1d6` or `1d4/1d4/1d6`. Empty if they do not pair up."""
    singly = tuple(replace(attack, count=1) for attack in named for _ in range(attack.count))
    for listing in (named, singly):
        if len(listing) == len(figures) and all(each.damage is None for each in listing):
            pairs = zip(listing, figures, strict=True)
            return tuple(replace(a, damage=f.damage, note=a.note or f.note) for a, f in pairs)
    return ()
