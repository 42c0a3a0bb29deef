"""Turns an entry's Special Attacks, Special Defenses and spells into data."""

import re
from dataclasses import replace
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.words import quoted, unknown
from foewright.rulesets.adnd2e.build.specials import readings_of
from foewright.rulesets.adnd2e.catalogues import SPECIALS, SPELLS
from foewright.rulesets.adnd2e.notation.specials import read_special, written
from foewright.rulesets.adnd2e.reader.hints import ReaderHints
from foewright.rulesets.adnd2e.reader.printed import PrintedBlock
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, Guess
from foewright.rulesets.adnd2e.recipe.parts import SpecialRecipe

_SPELL_LEVEL = re.compile(r"(?:level ?[1-9]|[1-9](?:st|nd|rd|th)(?:[ -]level)?) ?[:—–)-]*", re.I)
_COUNTED = re.compile(r"(?:([1-9]) ?[x×]? )?(.+?)(?: ?\(?[x×]?([1-9])\)?)?")
_MOST_LISTED = 100


def with_spells(recipe: Adnd2eRecipe, printed: PrintedBlock, content: Content) -> Adnd2eRecipe:
    """The spells that fights play. If there are others too, the whole line is kept as text."""
    if printed.spells is None:
        return recipe
    names: list[str] = []
    is_whole = True
    for item in re.split(r"[,;]", _SPELL_LEVEL.sub(",", printed.spells.text)):
        match = _COUNTED.fullmatch(item.strip(" .*_"))
        if match and (spell := content[SPELLS].get(match[2])):
            names += [spell.name] * int(match[1] or match[3] or 1)
        elif match:
            is_whole = False
    if not is_whole:
        printed.unread.append(printed.spells.pasted)
    return replace(recipe, spells=tuple(names[:_MOST_LISTED])) if names else recipe


def with_specials(
    recipe: Adnd2eRecipe, printed: PrintedBlock, hints: ReaderHints, content: Content
) -> Adnd2eRecipe:
    """Each special is a guess, and says which hint would settle what the entry leaves out."""
    readings, told = readings_of(recipe, content), _told(recipe, hints, content)
    # Our own stat blocks spell their specials out, so those words need no guess.
    if "ac_ignoring_armor" in printed.own_lines and not told:
        return recipe
    specials = []
    for phrase, special in readings.read:
        answer = next((each for each in told if each.name == special.name), None)
        if answer:
            told.remove(answer)
            special = replace(special, **_given(answer))
        specials.append(special)
        guess = f"{quoted(phrase)} is played as {written(special)}{_question(special)}"
        printed.guesses.append((Guess.SPECIALS, guess))
    for phrase in readings.unread if not hints.specials else ():
        printed.guesses.append(
            (Guess.SPECIALS, f"{quoted(phrase)} is not played (or give the specials)")
        )
    return replace(recipe, specials=(*specials, *told)[:_MOST_LISTED])


def _given(special: SpecialRecipe) -> dict[str, Any]:
    return {key: value for key, value in vars(special).items() if value}


def _told(recipe: Adnd2eRecipe, hints: ReaderHints, content: Content) -> list[SpecialRecipe]:
    """The specials that the GM's hints give."""
    told = []
    names = [name for attack in recipe.attacks for name in (attack.name, attack.form) if name]
    for phrase in hints.specials:
        if not (special := read_special(phrase, False, names, content)):
            kinds = (each.name for each in content[SPECIALS])
            raise InputError.at("specials", unknown("special", phrase, kinds))
        told.append(special)
    if hints.breath or hints.energy:
        told.append(SpecialRecipe(name="breath weapon", damage=hints.breath, type=hints.energy))
    if hints.poison:
        told.append(SpecialRecipe(name="poison", class_=hints.poison))
    if hints.regeneration:
        told.append(SpecialRecipe(name="regeneration", amount=hints.regeneration))
    return told


def _question(special: SpecialRecipe) -> str:
    if special.name == "breath weapon" and not special.damage:
        return ", for 1d6 each 2 Hit Dice (or give the breath and its energy)"
    if special.name == "poison" and not (special.class_ or special.damage):
        return ", which kills (or give the poison)"
    if special.name == "regeneration" and not special.amount:
        return " of 1 hp a round (or give the regeneration)"
    return ""
