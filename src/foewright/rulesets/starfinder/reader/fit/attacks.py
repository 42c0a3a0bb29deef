"""Fits attacks. Each uses a known weapon's dice, the array's dice, or else its printed dice."""

import re
from collections.abc import Iterator
from dataclasses import replace

from foewright.core.content import Content
from foewright.core.sheet import plain
from foewright.core.words import DASH, normalize
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.equipment import plural
from foewright.rulesets.starfinder.catalogues.equipment import (
    NATURAL_ATTACKS,
    WEAPONS,
    Weapon,
    weapons_like,
)
from foewright.rulesets.starfinder.creature import StarfinderCreature, Strike
from foewright.rulesets.starfinder.reader.attacks import PrintedAttack
from foewright.rulesets.starfinder.reader.fit import forms
from foewright.rulesets.starfinder.reader.phrases import DICE
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import AttackChoice, StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import AttackKind

_PLUS = re.compile(r"\bplus ([^;,\[\]]+)", re.IGNORECASE)
_CRITICAL = re.compile(r"\bcritical ([^;\[\]]+)", re.IGNORECASE)
_FIGURES = re.compile(rf"{DICE}|(?<=DC )[0-9]+|[ ,;]", re.IGNORECASE)


def with_attacks(
    recipe: StarfinderRecipe, block: PrintedBlock, content: Content
) -> StarfinderRecipe:
    """A first attempt, in which every attack but a known weapon has the array's dice."""
    gear = normalize(" ".join(block.phrases["gear"])).replace("grenades", "grenade")
    singles = [_choice(each, kind, gear, content) for kind, each in _singles(block)]
    kinds = {normalize(plural(each.name)): kind for kind, each in reversed(_singles(block))}
    routine = [
        _choice(each, kinds.get(normalize(plural(each.name)), "melee"), gear, content, stated=True)
        for each in block.attacks["multiattack"]
    ]
    return replace(
        recipe,
        attacks=tuple(singles),
        multiattack=tuple(routine),
        further_penalty=0 if sum(each.count for each in routine) > 4 else recipe.further_penalty,
    )


def _singles(block: PrintedBlock) -> list[tuple[AttackKind, PrintedAttack]]:
    """Melee and ranged attacks. The kind with the best bonus comes first, as its main attack."""
    kinds: list[AttackKind] = ["melee", "ranged"]
    kinds.sort(key=lambda kind: -max((a.bonus or 0 for a in block.attacks[kind]), default=0))
    return [(kind, each) for kind in kinds for each in block.attacks[kind]]


def _singular(attack: PrintedAttack) -> str:
    forms_ = ("hoof", attack.name.removesuffix("s"), attack.name.removesuffix("es"))
    fitting = [each for each in forms_ if plural(each) == attack.name != each]
    return fitting[-1] if fitting and attack.times > 1 else attack.name


def _weapon(name: str, attack: PrintedAttack, gear: str, content: Content) -> Weapon | None:
    """The carried weapon that the name ends with (after any fusions), if its dice match."""
    words, pools = name.split()[-8:], attack.damage.dice.pools if attack.damage else ()
    endings = (content[WEAPONS].get(" ".join(words[n:])) for n in range(len(words)))
    weapon = next(filter(None, endings), None)
    if weapon is None or (weapon.dice.pools if weapon.dice else ()) != pools:
        return None
    return weapon if normalize(name) in gear or not weapon.level else None


def _choice(
    attack: PrintedAttack, kind: AttackKind, gear: str, content: Content, stated: bool = False
) -> AttackChoice:
    """One attack's recipe entry. What its name implies is left out, unless `stated` is true."""
    name, damage = _singular(attack), attack.damage
    natural = content[NATURAL_ATTACKS].get(name)
    weapon = None if natural else _weapon(name, attack, gear, content)
    if weapon:
        linked = "" if normalize(name) == normalize(weapon.name) else weapon.name
    else:
        mistakable = not natural and (name in content[WEAPONS] or weapons_like(name, content))
        linked = "none" if mistakable else ""
    known, types = None if stated else weapon or natural, damage.types if damage else ()
    plus, critical = (_found(pattern, attack.effect) for pattern in (_PLUS, _CRITICAL))
    usual_critical = weapon.critical if weapon else ""
    needs_roll = natural is not None and natural.automatic
    return AttackChoice(
        name=name,
        kind=None if known and known.kind == kind else kind,
        type=None if known and known.type == types else types,
        either=bool(damage and damage.either),
        weapon=linked,
        bonus="none" if attack.bonus is None else "high" if needs_roll else None,
        count=attack.times,
        instead=stated and attack.after_or,
        plus=plus,
        critical="" if critical == usual_critical else critical or "none",
        effect="" if damage else _effect(attack),
    )


def _found(pattern: re.Pattern[str], effect: str) -> str:
    return match[1].strip() if (match := pattern.search(effect)) else ""


def _effect(attack: PrintedAttack) -> str:
    """The text in the attack's brackets, with `{damage}` and `{dc}` in place of those numbers."""
    effect = attack.effect
    if attack.damage:
        effect = effect[: attack.damage.span[0]] + "{damage}" + effect[attack.damage.span[1] :]
    return forms.with_dc_placeholder(effect, forms.first_dc(effect)) or DASH


def _pairs(
    block: PrintedBlock, built: StarfinderCreature
) -> Iterator[tuple[PrintedAttack, Strike]]:
    printed = [each for _, each in _singles(block)] + block.attacks["multiattack"]
    return zip(printed, (*built.strikes, *built.multiattack), strict=False)


def corrected(
    recipe: StarfinderRecipe, block: PrintedBlock, built: StarfinderCreature, draft: Draft
) -> StarfinderRecipe:
    """The recipe with each attack changed where the first attempt differs from the block."""
    tried = (*(recipe.attacks or ()), *recipe.multiattack)
    choices = [
        _corrected(choice, attack, strike, built, draft)
        for choice, (attack, strike) in zip(tried, _pairs(block, built), strict=True)
    ]
    singles = choices[: len(recipe.attacks or ())]
    routine = [_shortened(each, singles, built) for each in choices[len(singles) :]]
    return replace(recipe, attacks=tuple(singles), multiattack=tuple(routine))


def _corrected(
    choice: AttackChoice,
    attack: PrintedAttack,
    strike: Strike,
    built: StarfinderCreature,
    draft: Draft,
) -> AttackChoice:
    if attack.bonus is not None and strike.bonus is not None:
        row = draft.row()
        high = built.stats[strike.bonus_key].steps[0].value == row.high
        other = strike.bonus + (row.low - row.high if high else row.high - row.low)
        if abs(attack.bonus - other) < abs(attack.bonus - strike.bonus):
            choice = replace(choice, bonus="low" if high else "high")
    if attack.damage and not strike.weapon:
        dice = attack.damage.dice
        if "explode" in attack.effect and not dice.bonus:  # a grenade adds nothing
            choice = replace(choice, damage=dice)
        elif not strike.damage or strike.damage.pools != dice.pools:
            choice = replace(choice, dice=dice._replace(bonus=0))
    if normalize(_FIGURES.sub("", plain(strike.shown))) != normalize(
        _FIGURES.sub("", attack.effect)
    ):
        choice = replace(choice, effect=_effect(attack))
    return choice


def _shortened(
    choice: AttackChoice, singles: list[AttackChoice], built: StarfinderCreature
) -> AttackChoice:
    """Shorten an attack in a full attack to its name, if it only repeats a single attack."""
    for single, strike in zip(singles, built.strikes, strict=False):
        if normalize(choice.name) == normalize(single.name):
            short = AttackChoice(name=choice.name, count=choice.count, instead=choice.instead)
            stated = replace(single, kind=strike.kind, type=strike.types, count=1)
            return short if stated == replace(choice, count=1, instead=False) else choice
    return choice


def remarks(block: PrintedBlock, built: StarfinderCreature) -> dict[str, str]:
    return {strike.bonus_key: each.remark for each, strike in _pairs(block, built) if each.remark}


def numbers(block: PrintedBlock, built: StarfinderCreature) -> dict[str, int]:
    """Attack bonuses, damage bonuses and DCs, by statistic."""
    found = {}
    for attack, strike in _pairs(block, built):
        if attack.bonus is not None and strike.bonus_key:
            found[strike.bonus_key] = attack.bonus
        if attack.damage and strike.damage_key:
            found[strike.damage_key] = attack.damage.dice.bonus
        if (dc := forms.first_dc(attack.effect)) is not None:
            found |= forms.linked(strike.shown, {"dc": dc})
    return found
