"""A creature's special attacks and defenses: those given as data, and those read from its words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.reading.brackets import ROUND_BRACKETS, outside_brackets
from foewright.core.words import normalize
from foewright.rulesets.adnd2e.catalogues import ABILITIES, SPECIALS, Ability
from foewright.rulesets.adnd2e.notation.specials import NEEDS_MAGIC, read_special, tags_in, written
from foewright.rulesets.adnd2e.notation.text import NOTHING, split_list
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.recipe.parts import SpecialRecipe
from foewright.rulesets.adnd2e.tables.effects import ENERGY_TYPES

_BETWEEN = re.compile(r"[,;]")
_NEXT_DEFENSE = re.compile(r" (?:and|but) (?=half |immun|resist|vulnerab|regenerat)", re.IGNORECASE)
_NEXT_ATTACK = re.compile(r" and | & |(?<=[a-z]{3})/(?=[a-z]{3})(?!day|round|turn|fight)", re.I)
_SHORT_ITEM = re.compile(r"(?:and |or |& )?\w+(?: (?:and|or|&) \w+)?(?: spells| attacks)?")
_WEAKNESS = re.compile(r"vulnerab(?:le|ility) to ", re.IGNORECASE)
_WEAPON_TYPES = frozenset(("slashing", "piercing", "bludgeoning"))


class SpecialAbility(NamedTuple):
    """A phrase, and the kind of ability that it counts as for XP."""

    phrase: str
    ability: Ability
    #: False if the phrase names no known ability, and so counts as "other attack" or defense.
    recognized: bool


class Readings(NamedTuple):
    """The specials that its phrases give, each with its phrase, and the phrases that give none."""

    read: list[tuple[str, SpecialRecipe]]
    unread: list[str]


def _phrases(texts: tuple[str, ...]) -> list[str]:
    phrases = (phrase for text in texts for phrase in split_list(text, _BETWEEN))
    return [phrase for phrase in phrases if phrase.lower() not in NOTHING]


def _attack_phrases(recipe: Adnd2eRecipe, content: Content) -> Iterator[str]:
    """`Poison and paralysis` is two phrases, but `immune to fire and cold` is one."""
    for phrase in _phrases(recipe.special_attacks):
        parts = split_list(phrase, _NEXT_ATTACK)
        first = read_special(parts[0], False, (), content) if len(parts) > 1 else None
        yield from parts if first and not content[SPECIALS][first.name].is_defense else [phrase]


def readings_of(recipe: Adnd2eRecipe, content: Content) -> Readings:
    """Of its two lists of phrases, and of the notes on its attacks."""
    found = Readings([], [])
    names = [name for attack in recipe.attacks for name in (attack.name, attack.form) if name]
    # A phrase that names one of its own actions is played as that action.
    own = {normalize(each.name) for each in recipe.actions}
    for phrase in _attack_phrases(recipe, content):
        if normalize(phrase) not in own:
            _add(found, phrase, read_special(phrase, False, names, content))
    for attack in (each for each in recipe.attacks if each.note):
        name, special = attack.name or attack.form, read_special(attack.note, False, (), content)
        if special:  # the note says which attack the phrase of the same kind is for
            same = [each for each in found.read if each[1].name == special.name]
            bare = next((each for each in same if not each[1].with_), None)
            if bare:
                found.read.remove(bare)
                special = bare[1] if special == SpecialRecipe(name=special.name) else special
            special = replace(special, with_=name)
        _add(found, f"{name} ({attack.note})", special)
    last = None
    for whole in (e for e in _phrases(recipe.special_defenses) if normalize(e) not in own):
        for phrase in _NEXT_DEFENSE.split(whole):
            special = read_special(phrase, True, (), content)
            # `immune to sleep, charm and hold` was cut at its comma.
            if not special and last and _SHORT_ITEM.fullmatch(phrase) and tags_in(phrase):
                said, before = found.read.pop()
                phrase = f"{said}, {phrase}"
                special = replace(before, against=(*before.against, *tags_in(phrase)))
                special = replace(special, against=tuple(dict.fromkeys(special.against)))
            _add(found, phrase, special)
            last = special if special and special.against else None
    return found


def _add(found: Readings, phrase: str, special: SpecialRecipe | None) -> None:
    if special:
        found.read.append((phrase, special))
        if special.name == "immunity" and NEEDS_MAGIC.search(phrase):  # `fire and normal weapons`
            found.read.append((phrase, SpecialRecipe(name="magic to hit")))
    else:
        found.unread.append(phrase)


def listed_phrases(
    recipe: Adnd2eRecipe, readings: Readings, content: Content
) -> tuple[list[str], list[str]]:
    """Its special attacks and defenses as printed: the GM's words, then the data that has none.

    Words give way to data of the same kind that says something else.
    """
    attacks, defenses = list(recipe.special_attacks), list(recipe.special_defenses)
    given = {each.name for each in recipe.specials}
    read = readings.read
    if overruled := {text for text, s in read if s.name in given and s not in recipe.specials}:
        attacks = [each for each in _attack_phrases(recipe, content) if each not in overruled]
        defenses = [each for each in _phrases(recipe.special_defenses) if each not in overruled]
    for special in _unworded(recipe, readings):
        (defenses if content[SPECIALS][special.name].is_defense else attacks).append(
            written(special)
        )
    return attacks, defenses


def _unworded(recipe: Adnd2eRecipe, readings: Readings) -> list[SpecialRecipe]:
    """The specials that no phrase spells out."""
    worded = {special for _, special in readings.read}
    return [each for each in recipe.specials if each not in worded]


def abilities_named(recipe: Adnd2eRecipe, content: Content) -> Iterator[SpecialAbility]:
    """Each of its phrases, as the kind of ability that its words name."""
    for among, texts, otherwise in (
        ("attacks", recipe.special_attacks, "other attack"),
        ("defenses", recipe.special_defenses, "other defense"),
    ):
        for phrase in _phrases(texts):
            kind = _kind(phrase, among, content)
            yield SpecialAbility(phrase, kind or content[ABILITIES][otherwise], kind is not None)


def specials_of(recipe: Adnd2eRecipe, readings: Readings, content: Content) -> list[SpecialAbility]:
    """A phrase counts as its data would: a weakness for nothing, half damage from fire as minor."""
    specials, read = [], {part: s for phrase, s in readings.read for part in _phrases((phrase,))}
    for named in abilities_named(recipe, content):
        if all(_is_weakness(each, read.get(each)) for each in _NEXT_DEFENSE.split(named.phrase)):
            continue
        special = read.get(named.phrase)
        if named.ability.name == "weapon immunity" and special and _is_for_energy(special):
            named = named._replace(ability=content[ABILITIES]["other defense"])
        specials.append(named)
    return specials + list(_counted(recipe, readings, content))


def _is_weakness(phrase: str, special: SpecialRecipe | None) -> bool:
    return special.name == "vulnerability" if special else bool(_WEAKNESS.match(phrase))


def _is_for_energy(special: SpecialRecipe) -> bool:
    return bool(special.against) and {*special.against} <= {*ENERGY_TYPES}


def _counted(
    recipe: Adnd2eRecipe, readings: Readings, content: Content
) -> Iterator[SpecialAbility]:
    worded = {special.name for _, special in readings.read}
    for special in (each for each in recipe.specials if each.name not in worded):
        kind = content[SPECIALS][special.name].counts_as
        if kind == "other defense" and _WEAPON_TYPES.intersection(special.against):
            kind = "weapon immunity"
        if kind:
            yield SpecialAbility(written(special), content[ABILITIES][kind], recognized=True)


def _kind(phrase: str, among: str, content: Content) -> Ability | None:
    """The ability named exactly `phrase`, or else the first whose name begins a word in it."""
    words = normalize(outside_brackets(phrase, ROUND_BRACKETS).replace("\0", " "))
    named = (
        ability
        for ability in content[ABILITIES]
        if ability.only_among in (None, among)
        and any(f" {normalize(name)}" in f" {words}" for name in (ability.name, *ability.aliases))
    )
    return content[ABILITIES].get(words) or next(named, None)
