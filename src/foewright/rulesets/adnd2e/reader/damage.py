"""The Damage/Attack line: `1-4x2/2-12 (bite) or by weapon +3`."""

import re
from dataclasses import replace
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.brackets import closing_bracket
from foewright.rulesets.adnd2e.catalogues import FORMS
from foewright.rulesets.adnd2e.notation.damage import leading_damage
from foewright.rulesets.adnd2e.notation.printed import row_for, table_rows
from foewright.rulesets.adnd2e.notation.text import NOTHING, clean_text, split_list
from foewright.rulesets.adnd2e.recipe import MOST_ROUTINES, AttackRecipe
from foewright.rulesets.adnd2e.tables.terms import DamageType, Size

_OR = re.compile(r",? or |[,;]", re.IGNORECASE)
_AND = re.compile(r"/(?!round|rd\b)| and |\+ ?(?=(?:by )?weapon)", re.IGNORECASE)
_OR_IN_BRACKETS = re.compile(r"\((or [^()]*)\)", re.IGNORECASE)
_TIMES_BEFORE = re.compile(r"([1-9][0-9]?)(?: ?x ?(?=[0-9a-z])| (?=(?:by )?weapon))", re.IGNORECASE)
_TIMES_AFTER = re.compile(r" ?\(? ?x ?([1-9][0-9]?)(?![0-9]) ?\)?", re.IGNORECASE)
_BY_WEAPON = re.compile(r"(?:(?:by|per|as) )?weapons?(?: type)?\b", re.IGNORECASE)
_BONUS = re.compile(r" ?\+ ?([0-9]{1,2})(?![0-9d]| ?- ?[0-9])(?: ?\(str[a-z. ]*\))?", re.IGNORECASE)
_BRACKET = re.compile(r" ?\(")
_TO_HIT = re.compile(r"([+-](?:1?[0-9]|20)) to (?:hit|attack rolls?)")
_SIZE = re.compile(r"size ([tsmlhg])")
_FORMS_LISTED = re.compile(r"\(([^()]+/[^()]+)\)$")
_RIDER = re.compile(r"[^0-9]*")


class DamageLine(NamedTuple):
    """The attacks on the line. `form` is empty where the line names none.

    `whole` says whether all of the line was understood.
    """

    attacks: tuple[AttackRecipe, ...]
    whole: bool


def damage_line(typed: str, hit_dice: int, content: Content) -> DamageLine:
    text = clean_text(typed)
    if text.lower() in NOTHING:
        return DamageLine((), True)
    rows = table_rows(text)
    text = _OR_IN_BRACKETS.sub(r"\1", row_for(rows, hit_dice).text)
    attacks: list[AttackRecipe] = []
    whole = len(rows) == 1
    for alternative in split_list(text, _OR):
        routine = attacks[-1].routine + 1 if attacks else 1
        for piece in _strikes(alternative, content):
            attack, understood = _attack(piece, content)
            whole &= understood and routine <= MOST_ROUTINES
            if attack and routine <= MOST_ROUTINES:
                attacks.append(replace(attack, routine=routine))
    return DamageLine(tuple(attacks), whole)


def _strikes(routine: str, content: Content) -> list[str]:
    """A routine's attacks. `1-2/1 (claws/bite)` gives `1-2 (claws)` and `1 (bite)`."""
    if listed := _FORMS_LISTED.search(routine):
        figures, forms = split_list(routine[: listed.start()], _AND), listed[1].split("/")
        if len(figures) == len(forms) and all(form in content[FORMS] for form in forms):
            return [f"{figure} ({form})" for figure, form in zip(figures, forms, strict=True)]
    return split_list(routine, _AND)


def _attack(piece: str, content: Content) -> tuple[AttackRecipe | None, bool]:
    attack = AttackRecipe(form="")
    if times := _TIMES_BEFORE.match(piece):
        attack, piece = replace(attack, count=int(times[1])), piece[times.end() :]
    if weapon := _BY_WEAPON.match(piece):
        attack, rest = replace(attack, form="weapon"), piece[weapon.end() :]
    elif read := _damage(piece):
        attack, rest = replace(attack, damage=read[0]), read[1]
    else:
        return None, False
    while rest.strip():
        if times := _TIMES_AFTER.match(rest):
            attack, rest = replace(attack, count=int(times[1])), rest[times.end() :]
        elif (bonus := _BONUS.match(rest)) and (dice := _dice_of(attack, content)):
            attack, rest = replace(attack, damage=dice.plus(int(bonus[1]))), rest[bonus.end() :]
        elif described := _bracket(attack, rest, content):
            attack, rest = described
        else:
            break
    rest = rest.strip(" .")
    if form := content[FORMS].get(rest):
        return replace(attack, form=form.name), True
    note = " ".join(filter(None, (attack.note, rest.removeprefix("+").strip())))
    return replace(attack, note=note), bool(_RIDER.fullmatch(rest))


def _damage(text: str) -> tuple[Dice, str] | None:
    try:
        return leading_damage(text)
    except InputError:
        return None


def _dice_of(attack: AttackRecipe, content: Content) -> Dice | None:
    return attack.damage or content[FORMS][attack.form].damage


def _bracket(attack: AttackRecipe, text: str, content: Content) -> tuple[AttackRecipe, str] | None:
    """Read the bracket after a damage figure: `(bite)`, `(2-12+7)` or `(claw, size L)`.

    Return the attack with those details and the text after the bracket, or `None` if it is not
    understood.
    """
    if not (opening := _BRACKET.match(text)):
        return None
    end = closing_bracket(text, opening.end() - 1) or len(text)
    details, _, note = text[opening.end() : end].partition(";")
    attack = replace(attack, note=note.strip() or attack.note)
    name, _, details = details.rpartition(":")
    for detail in (each.strip().lower() for each in details.split(",")):
        if form := content[FORMS].get(detail):
            attack = replace(attack, form=form.name, name=name.strip())
        elif size := _SIZE.fullmatch(detail):
            attack = replace(attack, size=Size(size[1].upper()))
        elif detail in tuple(DamageType):
            attack = replace(attack, type=DamageType(detail))
        elif to_hit := _TO_HIT.fullmatch(detail):
            attack = replace(attack, bonus=int(to_hit[1]))
        elif attack.damage is None and (read := _damage(detail)) and not read[1]:
            attack = replace(attack, damage=read[0])
        else:
            return None
    return attack, text[end + 1 :]
