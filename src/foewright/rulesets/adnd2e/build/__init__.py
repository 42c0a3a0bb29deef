"""Builds a monster from its recipe."""

from collections.abc import Iterable
from dataclasses import replace

from foewright.core.content import Content
from foewright.core.creature import Attack
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step, total
from foewright.core.words import quoted
from foewright.rulesets.adnd2e import RULESET
from foewright.rulesets.adnd2e.build import characters, defenses, experience, specials, spells
from foewright.rulesets.adnd2e.build.attacks import add_strikes, damage_factor
from foewright.rulesets.adnd2e.build.findings import check
from foewright.rulesets.adnd2e.build.overrides import without_unused_overrides
from foewright.rulesets.adnd2e.build.powers import powers_of, specials_in_play
from foewright.rulesets.adnd2e.build.specials import Readings, SpecialAbility
from foewright.rulesets.adnd2e.catalogues import ABILITIES, BODIES
from foewright.rulesets.adnd2e.creature import (
    Adnd2eCreature,
    Anatomy,
    ReadySpell,
    Strike,
    anatomy_of,
)
from foewright.rulesets.adnd2e.notation import figures
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice
from foewright.rulesets.adnd2e.notation.printed import PrintedNumber
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, Guess
from foewright.rulesets.adnd2e.tables import by_hit_dice
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, Nature

_CLEVEREST_ANIMAL = 4
_CHARACTERS_MOVEMENT = replace(figures.movement("12"), is_default=True)


def build(recipe: Adnd2eRecipe, content: Content) -> Adnd2eCreature:
    usable = without_unused_overrides(recipe)
    ledger = Ledger(usable.adjust, usable.set_)
    if recipe.age and not recipe.hit_dice.in_dice:
        raise InputError.at("age", "an age category needs whole Hit Dice to change")
    hit_dice = recipe.hit_dice.plus(by_hit_dice.dice_for_age(recipe.age))
    if Guess.HIT_DICE in recipe.guessed:
        hit_dice = replace(hit_dice, guessed=True)
    if recipe.class_:
        hit_dice = characters.with_class_dice(recipe, hit_dice)
    readings = specials.readings_of(recipe, content)
    ready = spells.spells_of(recipe, hit_dice.count, content)
    abilities = specials.specials_of(recipe, readings, content) + _casting(ready, content)
    walks = recipe.class_ and recipe.movement.is_default
    rates = defenses.add_movement(ledger, _CHARACTERS_MOVEMENT if walks else recipe.movement)
    flies = rates.get("fly", 0) > 0
    worn, score = characters.armor_steps(recipe), characters.dexterity_steps(recipe)
    parts, ac = defenses.add_armor_classes(ledger, recipe.ac, rates, recipe.age, worn, score)
    intelligence = _add_intelligence(ledger, recipe)
    anatomy = _anatomy(recipe, abilities, readings, flies, intelligence, content)
    factor = damage_factor(recipe.damage_at.count, hit_dice.count) if recipe.damage_at else 1
    strikes = add_strikes(ledger, recipe, anatomy, factor, content)
    strikes += tuple(characters.add_weapons(ledger, recipe, content))

    for against in by_hit_dice.SAVES:
        steps = [by_hit_dice.saving_throw(against, hit_dice, mindless=intelligence == 0)]
        if recipe.class_:
            steps = characters.saving_throw(recipe, hit_dice.count, against)
        ledger.whole(f"save_{against}", f"Save vs. {against}", *steps)
    bonuses = experience.bonus_dice_for_numbers(
        ac, flies, intelligence, recipe.magic_resistance, strikes
    )
    bonuses += experience.bonus_dice_for_specials(abilities)
    xp_dice = ledger.whole(
        "xp_hit_dice", "Hit Dice for XP", *experience.adjusted_dice(hit_dice, bonuses)
    )
    animal = BodyFeature.NORMAL_ANIMAL in anatomy.features
    by_rules = {
        ("thac0", "THAC0"): by_hit_dice.thac0(hit_dice),
        ("hp", "Hit points"): list(by_hit_dice.hit_points(hit_dice, recipe.hp_per_die)),
        ("morale", "Morale"): by_hit_dice.morale(hit_dice, intelligence, animal, recipe.alignment),
        ("xp", "XP"): experience.xp_steps(xp_dice, recipe.xp_extra_dice),
    }
    if recipe.class_:
        by_rules["thac0", "THAC0"] = characters.thac0(recipe, hit_dice.count)
        by_rules["hp", "Hit points"] = characters.hit_points(recipe, hit_dice.count)
    printed = printed_numbers(recipe, hit_dice)
    for (key, label), steps in by_rules.items():
        ledger.whole(key, label, *_with_printed(steps, printed.get(key), recipe, key))
    stats = ledger.close()
    # `by_rules` leaves out the printed number, so that an audit can compare it with the tables.
    for (key, _), steps in by_rules.items():
        stats[key] = stats[key]._replace(by_rules=total(steps))

    special_attacks, special_defenses = specials.listed_phrases(recipe, readings, content)
    return Adnd2eCreature(
        ruleset=RULESET,
        content=content,
        recipe=recipe,
        rating=hit_dice.label,
        rank=hit_dice.rank,
        stats=stats,
        facts={
            "hit_dice": hit_dice.label,
            "size": anatomy.size.value,
            "body": anatomy.body.name,
            "nature": anatomy.nature.value,
            **({"class": recipe.class_} if recipe.class_ else {}),
        },
        attacks=tuple(map(_attack, strikes)),
        findings=(
            *check(recipe, hit_dice, anatomy, stats, content),
            *characters.check(recipe, strikes),
            *spells.check(recipe, ready),
        ),
        hit_dice=hit_dice,
        anatomy=anatomy,
        strikes=strikes,
        armor_parts=parts,
        powers=tuple(powers_of(recipe, readings, strikes, max(1, hit_dice.count), content)),
        spells=ready,
        special_attacks=tuple(special_attacks),
        special_defenses=tuple(special_defenses),
        unplayed=tuple(readings.unread),
    )


def printed_numbers(recipe: Adnd2eRecipe, hit_dice: HitDice) -> dict[str, int]:
    """The numbers that the recipe gives in place of the tables, by statistic key.

    A dragon with an `age` ignores its printed THAC0, which is for the base age only.
    """
    given = {"thac0": recipe.thac0, "morale": recipe.morale, "xp": recipe.xp}
    if recipe.age:
        del given["thac0"]
    numbers = {key: number.at(hit_dice.count) for key, number in given.items() if number}
    if hp := recipe.hp or hit_dice.fixed:
        numbers["hp"] = hp
    return numbers


def _with_printed(
    steps: list[Step], printed: int | None, recipe: Adnd2eRecipe, key: str
) -> Iterable[Step]:
    """A printed number replaces the tables' steps, which stay visible but are not applied."""
    if printed is None:
        return steps
    given = getattr(recipe, key)
    if key in recipe.guessed:
        last = Step("Guessed on import", printed, house_ruling=True)
    elif isinstance(given, PrintedNumber) and not given.is_one_number:
        last = Step(f"Read from {quoted(given.text)}", printed, house_ruling=True)
    else:
        last = Step("As printed", printed)
    return (*(step._replace(applied=False) for step in steps), last)


def _casting(ready: tuple[ReadySpell, ...], content: Content) -> list[SpecialAbility]:
    """What its spells count as for XP."""
    if not ready:
        return []
    kind = "greater spells" if ready[-1].level >= 3 else "lesser spells"
    return [SpecialAbility(f"Spells of level {ready[-1].level}", content[ABILITIES][kind], True)]


def _add_intelligence(ledger: Ledger, recipe: Adnd2eRecipe) -> int | None:
    if recipe.intelligence is None:
        return ledger.absent("intelligence", "Intelligence", Step("Not given", 0))
    score = recipe.intelligence.at(recipe.hit_dice.count)
    low_end = not recipe.intelligence.is_one_number
    step = Step(f"From {recipe.intelligence}", score, house_ruling=low_end)
    return ledger.whole("intelligence", "Intelligence", step)


def _anatomy(
    recipe: Adnd2eRecipe,
    abilities: list[SpecialAbility],
    readings: Readings,
    flies: bool,
    intelligence: int | None,
    content: Content,
) -> Anatomy:
    is_person = recipe.class_ and recipe.body == Adnd2eRecipe.body
    body = content[BODIES]["human" if is_person else recipe.body]
    nature = recipe.nature or body.nature
    own = {*recipe.features, *(each.ability.feature for each in abilities if each.ability.feature)}
    in_play = specials_in_play(recipe, readings)
    if any(each.name == "immunity" and "slashing" in each.against for each, _ in in_play):
        own.add(BodyFeature.IMMUNE_TO_SLASHING)
    if BodyFeature.TAILLESS not in own and any(a.form in ("tail", "sting") for a in recipe.attacks):
        own.add(BodyFeature.TAILED)
    no_animal = nature is not Nature.LIVING or (intelligence or 0) > _CLEVEREST_ANIMAL
    armor, shield = characters.armor_of(recipe)
    given = {
        "armored": armor != "none" if armor and recipe.armored is None else recipe.armored,
        "helm": recipe.helm,
        "shield": shield if armor else recipe.shield,
        "wing": None if flies else False,
        "prehensile": False,
        "normal_animal": False if no_animal else None,
    }
    return anatomy_of(body, recipe.size.size, nature, own, given, recipe.relocations)


def _attack(strike: Strike) -> Attack:
    details = {
        "form": strike.form,
        "count": strike.count,
        "size": strike.size.value,
        "type": strike.type.value,
        "type_letters": strike.letters,
        "routine": strike.routine,
    }
    return Attack(strike.name, strike.bonus, str(strike.damage), details)
