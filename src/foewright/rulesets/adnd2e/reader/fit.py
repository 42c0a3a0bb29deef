"""From an entry's values to a recipe that builds to the same numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Annotated, Any

from foewright.core.content import Content
from foewright.core.errors import InputError, Problem
from foewright.core.reading.reader import PastedBlock
from foewright.core.shapes import FieldInfo, ListOf, Named, Validation, record_of
from foewright.core.words import counted, listed
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS
from foewright.rulesets.adnd2e.generate import usual_size
from foewright.rulesets.adnd2e.notation import figures
from foewright.rulesets.adnd2e.notation.figures import ListedSize
from foewright.rulesets.adnd2e.notation.text import NOTHING
from foewright.rulesets.adnd2e.reader import guesses, own_output
from foewright.rulesets.adnd2e.reader.blocks import Entry, Value, entries
from foewright.rulesets.adnd2e.reader.damage import damage_line
from foewright.rulesets.adnd2e.reader.tables import creatures
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, AttackRecipe, Guess
from foewright.rulesets.adnd2e.tables.terms import Nature

_NEEDED = {"ac": "Armor Class", "hit_dice": "Hit Dice"}
_NIL_IS_EMPTY = ("special_attacks", "special_defenses", "magic_resistance")
_TITLE_BADGE = re.compile(r" HD [0-9][0-9d/+-]*(?: hp)?$")
_COUNT = re.compile(r"[0-9]{1,2}(?: or [0-9]{1,2})*")


@dataclass(frozen=True, kw_only=True)
class Hints:
    body: Annotated[str | None, Named(BODIES), FieldInfo("Its body type, which entries omit")] = (
        None
    )
    forms: Annotated[
        tuple[str, ...],
        ListOf(Named(FORMS), most=100),
        FieldInfo(
            "What each damage figure strikes with, such as claw,claw,bite", aliases=("attacks",)
        ),
    ] = ()
    nature: Annotated[Nature | None, FieldInfo("If undead or a golem")] = None
    size: Annotated[
        ListedSize | None, figures.LISTED_SIZE, FieldInfo("In place of the entry's size")
    ] = None


def count(lines: list[str]) -> int:
    """Other games have an AC and a move too, but no THAC0, and no Hit Dice beside a morale."""
    return sum(
        "thac0" in entry.values or entry.values.keys() >= {"hit_dice", "ac", "damage"}
        for entry in entries(lines)
    )


def read(lines: list[str], hints: Hints, content: Content) -> Iterator[PastedBlock]:
    for entry, following in pairwise(chain(creatures(lines), [Entry(len(lines) + 1, 0)])):
        try:
            yield _Draft(entry, content).block(hints, lines[entry.last : following.first - 1])
        except InputError as error:
            yield PastedBlock(entry.first, entry.last, problems=error.problems)


class _Draft:
    """One entry on its way to a recipe. Each value is taken out of `values` as it is used."""

    def __init__(self, entry: Entry, content: Content) -> None:
        self.entry = entry
        self.content = content
        self.values = dict(entry.values)
        self.unread = list(entry.strays)
        self.guessed: list[tuple[Guess, str]] = []

    def block(self, hints: Hints, after: list[str]) -> PastedBlock:
        marks = {k: self.values.pop(k) for k in own_output.KEYS if k in self.values}
        damage, number = self.values.pop("damage", None), self.values.pop("count", None)
        fields = self.fields()
        fields.setdefault("name", _TITLE_BADGE.sub("", self.entry.name) or Adnd2eRecipe.name)
        recipe = self.completed(fields, hints)
        recipe = replace(recipe, attacks=self.attacks(damage, number, recipe, hints))
        recipe = own_output.with_anatomy(recipe, marks, self.unread, self.content)
        recipe = self.with_body(recipe, hints, known="body" in marks and recipe.body != "")
        recipe = self.with_forms(recipe)
        guessed = dict.fromkeys((*recipe.guessed, *(guess for guess, _ in self.guessed)))
        recipe, taken = own_output.with_card(
            replace(recipe, guessed=tuple(guessed)),
            marks,
            after,
            self.entry.last,
            self.unread,
            self.content,
        )
        unread = tuple(sorted(self.unread))
        return PastedBlock(
            self.entry.first,
            self.entry.last + taken,
            replace(recipe, unread=(*recipe.unread, *(each.text for each in unread))),
            unread,
            (*self.entry.guesses, *(text for _, text in self.guessed)),
        )

    def fields(self) -> dict[str, Any]:
        """The values that a recipe takes as they are spelled."""
        record, fields = record_of(Adnd2eRecipe), {}
        unplaced = ", or does not line up with its table" if self.entry.strays else ""
        problems = [
            Problem(f"{label} is missing{unplaced}", (key,))
            for key, label in _NEEDED.items()
            if key not in self.values
        ]
        for key, value in self.values.items():
            if (key in _NIL_IS_EMPTY and value.text.lower() in NOTHING) or (
                not value.text and key not in _NEEDED
            ):
                continue
            field, validation = record.field(key), Validation(self.content)
            assert field is not None
            read = validation.value(field.shape, value.text, (key,))
            if not validation.problems:
                fields[key] = read
            elif key in _NEEDED:
                problems += (p._replace(line=value.line) for p in validation.problems)
            else:
                self.unread.append(value.pasted)
        if problems:
            whose = f"{self.entry.name}: " if self.entry.name else ""
            raise InputError(*(p._replace(message=whose + p.message) for p in problems))
        return fields

    def completed(self, fields: dict[str, Any], hints: Hints) -> Adnd2eRecipe:
        if hints.size:
            fields["size"] = hints.size
        elif "size" not in fields:
            fields["size"] = figures.listed_size(usual_size(fields["hit_dice"]))
            self.guessed.append((Guess.SIZE, f"size {fields['size']}, from its Hit Dice"))
        if "movement" not in fields:
            fields["movement"] = figures.movement("Nil")
            self.guessed.append((Guess.MOVEMENT, "no movement rate, as none could be read"))
        return Adnd2eRecipe(**fields, body="")

    def attacks(
        self, damage: Value | None, number: Value | None, recipe: Adnd2eRecipe, hints: Hints
    ) -> tuple[AttackRecipe, ...]:
        attacks: tuple[AttackRecipe, ...] = ()
        if damage:
            try:
                attacks, whole = damage_line(damage.text, recipe.hit_dice.count, self.content)
            except InputError:
                whole = False
            self.unread += [] if whole else [damage.pasted]
        made = number.text.lower() if number else ""
        if (
            len(attacks) == 1
            and attacks[0].count == 1
            and made.isdecimal()
            and _COUNT.fullmatch(made)
        ):
            attacks = (replace(attacks[0], count=max(1, int(made))),)
        totals = {sum(a.count for a in attacks if a.routine == b.routine) for b in attacks} or {0}
        if number and not (
            (made in NOTHING and not attacks)
            or (_COUNT.fullmatch(made) and set(map(int, made.split(" or "))) <= totals)
        ):
            self.unread.append(number.pasted)
        attacks = _hinted(attacks, hints.forms) if hints.forms else attacks
        if any(attack.damage is None for attack in attacks):
            self.guessed.append((Guess.ATTACKS, "1d8 for a weapon whose damage is not given"))
        return guesses.merged(attacks)[:100]

    def with_body(self, recipe: Adnd2eRecipe, hints: Hints, known: bool) -> Adnd2eRecipe:
        nature = hints.nature or recipe.nature
        if not (nature or known) and (nature := guesses.guess_nature(recipe.name)):
            self.guessed.append((Guess.BODY, f"nature {nature}, from its name"))
        if hints.body or known:
            return replace(recipe, body=hints.body or recipe.body, nature=nature)
        body, sign = guesses.guess_body(recipe, self.content)
        self.guessed.append((Guess.BODY, f"body type {body.name}, {sign} (or give the body)"))
        return replace(recipe, body=body.name, nature=nature)

    def with_forms(self, recipe: Adnd2eRecipe) -> Adnd2eRecipe:
        attacks = guesses.guess_forms(recipe, self.content[BODIES][recipe.body], self.content)
        pairs = zip(recipe.attacks, attacks, strict=True)
        if named := [f"{new.damage} is a {new.form}" for old, new in pairs if not old.form]:
            self.guessed.append((Guess.ATTACKS, f"{listed(named)} (or give the forms)"))
        return replace(recipe, attacks=attacks)


def _hinted(attacks: tuple[AttackRecipe, ...], forms: tuple[str, ...]) -> tuple[AttackRecipe, ...]:
    """A form for each figure, attack made, or run of like figures; named ones may be left out."""
    singly = tuple(replace(a, count=1) for a in attacks for _ in range(a.count))
    for listing in (attacks, singly, guesses.merged(attacks)):
        for takes in ([True] * len(listing), [not attack.form for attack in listing]):
            if sum(takes) == len(forms):
                given = iter(forms)
                pairs = zip(listing, takes, strict=True)
                return tuple(replace(a, form=next(given)) if take else a for a, take in pairs)
    figures_ = "/".join(str(attack.damage or attack.form) for attack in attacks) or "none"
    cause = f"{counted(len(forms), 'form')} cannot be matched to the entry's damage ({figures_})"
    raise InputError.at("forms", cause)
