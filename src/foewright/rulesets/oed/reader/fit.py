"""The simplest recipe that builds to a pasted NPC's numbers."""

from dataclasses import replace
from itertools import count
from typing import Any

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.fit import with_printed_numbers
from foewright.core.reading.lines import PastedLine
from foewright.core.shapes import load
from foewright.core.words import listed, slug
from foewright.rulesets.oed.build import build_npc
from foewright.rulesets.oed.catalogues import FEATS, WEAPONS
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.reader.attacks import PrintedAttack
from foewright.rulesets.oed.reader.printed import PrintedBlock
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import ABILITIES, AVERAGE_SCORE, CLASSES, FOLK_DIE, modifier

#: What joins the parts of a text field that was printed more than once.
_JOINERS = dict.fromkeys(("trade", "personality", "next_of_kin", "secret"), ", ") | dict.fromkeys(
    ("description", "tactics", "loot"), "\n"
)
_MAX_XP = 10**9


def fitted(printed: PrintedBlock, content: Content) -> OedRecipe:
    """Also adds to `printed.guesses` and `printed.unread`."""
    numbers = printed.numbers
    fields = _fields(printed) | _class_fields(printed)
    _add_attacks(printed, fields, content)
    recipe = _with_scores(load(OedRecipe, fields, content), printed, content)
    if "hp" in numbers:
        per_level = sum(content[FEATS][pick.name].hp_a_level for pick in recipe.feats)
        from_feats = per_level * recipe.levels().get("fighter", recipe.level)
        recipe = _with_hit_rolls(recipe, numbers["hp"] - from_feats)

    stats = build_npc(recipe, content).stats
    for stat in [stat for stat in numbers if stat not in stats]:
        printed.unread.append(PastedLine(printed.text.first, f"{stat} {numbers.pop(stat)}"))
    earned: dict[str, Any] = {
        stat: numbers[stat]
        for stat in ("xp", "second_xp")
        if stat in numbers and (stats[stat].value or 0) < numbers[stat] <= _MAX_XP
    }
    recipe = replace(recipe, **earned)
    recipe = with_printed_numbers(recipe, numbers, lambda each: build_npc(each, content))
    npc = build_npc(recipe, content)
    _mark_missing_numbers(printed, npc)
    if printed.unread:
        # A line that the NPC's own sheet prints word for word, such as racial traits, is not lost.
        implied = set(str(npc).splitlines())
        printed.unread = [
            line for line in dict.fromkeys(printed.unread) if line.text not in implied
        ]
    return replace(recipe, unread=tuple(line.text for line in printed.unread))


def _fields(printed: PrintedBlock) -> dict[str, Any]:
    text, fields = printed.text, dict(printed.fields)
    fields |= {key: joiner.join(fields[key]) for key, joiner in _JOINERS.items() if key in fields}
    if not text.name:
        printed.guesses.append("No name is given.")
    if text.name_is_guess:
        printed.guesses.append("The name is taken from an earlier line.")
    if "race" not in fields:
        printed.guesses.append("No race is given: human stands in.")
    if "alignment" not in fields:
        printed.guesses.append("No alignment was read: neutral stands in.")
    return fields | {"name": text.name or "Unnamed"}


def _class_fields(printed: PrintedBlock) -> dict[str, Any]:
    """Its classes and levels."""
    dice, level = printed.hit_dice, printed.level
    stated = [each for each in printed.classes.values() if each is not None]
    if level is None and stated:
        level = max(stated)
    elif level is None and dice:
        level = dice.number
        printed.guesses.append(f"No level is given: its Hit Dice make it level {level}.")
    elif level is None:
        level = 1
        printed.guesses.append("No level or Hit Dice were read: level 1 stands in.")
    elif stated and level != max(stated):
        printed.unread.append(PastedLine(printed.text.first, f"Level {level}"))
        level = max(stated)

    levels = {name: level if own is None else own for name, own in printed.classes.items()}
    if len(levels) > 2:
        raise InputError.at("class", "an NPC can have two classes at most")
    if level and not levels:
        printed.guesses.append("No class was read: fighter stands in.")
        levels = {"fighter": level}
    if dice and (dice.bonus or dice.number not in (level, level or 1)):
        _keep_as_text(printed, "hd")
    fields: dict[str, Any] = {"level": 0}
    highest_first = sorted(levels, key=lambda name: -levels[name])
    for prefix, name in zip(("", "second_"), highest_first, strict=False):
        fields |= {prefix + "class": name, prefix + "level": levels[name]}
    return fields


def _keep_as_text(printed: PrintedBlock, source: str) -> None:
    if source in printed.sources:
        printed.unread.append(printed.sources[source])


def _attacks_with_damage(printed: PrintedBlock) -> list[PrintedAttack]:
    """Give the dice of a separate Damage field to the attacks that lack any, in order."""
    damage = iter(printed.damage)
    attacks = [each._replace(damage=each.damage or next(damage, None)) for each in printed.attacks]
    for number, dice in zip(count(1), damage):
        attacks.append(PrintedAttack("attack" if number == 1 else f"attack {number}", damage=dice))
    if len(printed.damage) > 1:
        _keep_as_text(printed, "damage")
    return attacks


def _add_attacks(printed: PrintedBlock, fields: dict[str, Any], content: Content) -> None:
    """A listed weapon with its usual dice goes under `weapons`, and any other under `attacks`."""
    wielded: list[str] = []
    carried, own, seen = list(fields.get("weapons", ())), [], set()
    attacks = _attacks_with_damage(printed)
    for attack in attacks:
        weapon = content[WEAPONS].get(attack.name)
        name = weapon.name if weapon else attack.name
        damage = attack.damage or (weapon.damage if weapon else None)
        if damage is None or slug(name) in seen:
            _keep_as_text(printed, f"attack {attack.name}")
            continue
        seen.add(slug(name))
        base_bonus = 0
        if weapon and damage.pools == weapon.damage.pools:
            base_bonus = weapon.damage.bonus
        else:
            own.append({"name": name, "damage": str(Dice(damage.pools))})
        if weapon:
            wielded.append(name)
            if name in carried:
                carried.remove(name)
            elif attack.plus:
                magic = {"name": name, "plus": attack.plus}
                fields["magic_items"] = [*fields.get("magic_items", ()), magic]
        elif attack.plus:
            _keep_as_text(printed, f"attack {attack.name}")
        if attack.bonus is not None:
            printed.numbers[f"{slug(name)}_attack"] = attack.bonus
        if attack.damage:
            printed.numbers[f"{slug(name)}_damage"] = damage.bonus - base_bonus
    fields |= {"weapons": wielded + carried, "attacks": own}


def _with_scores(recipe: OedRecipe, printed: PrintedBlock, content: Content) -> OedRecipe:
    scores = {each: printed.numbers[each] for each in ABILITIES if each in printed.numbers}
    if "str" in scores:
        scores["str"] -= sum(content[FEATS][pick.name].strength for pick in recipe.feats)
    if missing := [ability.title() for ability in ABILITIES if ability not in scores]:
        guess = f"No score was read for {listed(missing)}: {AVERAGE_SCORE} stands in."
        printed.guesses.append(guess)
    return replace(recipe, scores={name: min(max(n, 1), 30) for name, n in scores.items()})


def _with_hit_rolls(recipe: OedRecipe, hp: int) -> OedRecipe:
    """Choose hit rolls, as even as possible, that add up to `hp` or come as near as dice can."""
    con = modifier(recipe.scores.get("con", AVERAGE_SCORE))
    by_class: list[tuple[int, ...]] = [(min(max(hp - con, 1), FOLK_DIE),), ()]
    for place, (name, level) in enumerate(recipe.levels().items()):
        class_ = CLASSES[name]
        dice = min(level, class_.name_level)
        pips = hp - con * dice - (level - dice) * class_.hp_after
        each, odd = divmod(min(max(pips, dice), dice * class_.hit_die), dice)
        by_class[place] = (each + 1,) * odd + (each,) * (dice - odd)
    return replace(recipe, hit_rolls=by_class[0], second_hit_rolls=by_class[1])


def _mark_missing_numbers(printed: PrintedBlock, npc: OedCreature) -> None:
    for stat, label in (("ac", "AC"), ("hp", "hp"), ("move", "MV")):
        if stat not in printed.numbers:
            printed.guesses.append(f"No {label} was read: {npc[stat]}, by the rules, stands in.")
    if not npc.strikes and "attack" not in printed.numbers:
        printed.guesses.append("No attack was read, so it has none.")
