"""Builds a monster from its recipe."""

from collections.abc import Iterable, Iterator, Mapping

from foewright.core.content import Content
from foewright.core.creature import Attack, Finding, note, warning
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Stat, Step, total
from foewright.core.words import listed
from foewright.rulesets.adnd2e import RULESET
from foewright.rulesets.adnd2e.build import defenses, experience, specials
from foewright.rulesets.adnd2e.build.attacks import add_strikes, damage_factor
from foewright.rulesets.adnd2e.build.specials import SpecialAbility
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, Anatomy, Strike, anatomy_of
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables import by_hit_dice
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, DamageType, Nature

_PRINTED = "As printed"
_CLEVEREST_ANIMAL = 4


def build(recipe: Adnd2eRecipe, content: Content) -> Adnd2eCreature:
    ledger = Ledger(recipe.adjust, recipe.set_)
    if recipe.age and not recipe.hit_dice.in_dice:
        raise InputError.at("age", "an age category needs whole Hit Dice to change")
    hit_dice = recipe.hit_dice.plus(by_hit_dice.dice_for_age(recipe.age))
    abilities = specials.specials_of(recipe, content)
    rates = defenses.add_movement(ledger, recipe.movement)
    flies = rates.get("fly", 0) > 0
    parts, ac = defenses.add_armor_classes(ledger, recipe.ac, rates, recipe.age)
    intelligence = _add_intelligence(ledger, recipe)
    anatomy = _anatomy(recipe, abilities, flies, intelligence, content)
    factor = damage_factor(recipe.damage_at.count, hit_dice.count) if recipe.damage_at else 1
    strikes = add_strikes(ledger, recipe, anatomy, factor, content)

    for against in by_hit_dice.SAVES:
        step = by_hit_dice.saving_throw(against, hit_dice, mindless=intelligence == 0)
        ledger.whole(f"save_{against}", f"Save vs. {against}", step)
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
        ("xp", "XP"): [experience.xp_step(xp_dice)],
    }
    printed = printed_numbers(recipe, hit_dice)
    for (key, label), steps in by_rules.items():
        ledger.whole(key, label, *_with_printed(steps, printed.get(key)))
    stats = ledger.close()
    # `by_rules` leaves out the printed number, so that an audit can compare it with the tables.
    for (key, _), steps in by_rules.items():
        stats[key] = stats[key]._replace(by_rules=total(steps))

    return Adnd2eCreature(
        ruleset=RULESET,
        recipe=recipe,
        rating=hit_dice.label,
        rank=hit_dice.rank,
        stats=stats,
        facts={
            "hit_dice": hit_dice.label,
            "size": anatomy.size.value,
            "body": anatomy.body.name,
            "nature": anatomy.nature.value,
        },
        attacks=tuple(map(_attack, strikes)),
        findings=tuple(_findings(recipe, hit_dice, anatomy, stats, content)),
        hit_dice=hit_dice,
        anatomy=anatomy,
        strikes=strikes,
        armor_parts=parts,
        regeneration=specials.regeneration(abilities),
        hit_only_by=specials.hit_only_by(abilities),
        immune_to=specials.immunities(abilities)
        | ({DamageType.SLASHING} if BodyFeature.IMMUNE_TO_SLASHING in anatomy.features else set()),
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


def _with_printed(steps: list[Step], printed: int | None) -> Iterable[Step]:
    """A printed number replaces the tables' steps, which stay visible but are not applied."""
    if printed is None:
        return steps
    return (*(step._replace(applied=False) for step in steps), Step(_PRINTED, printed))


def _add_intelligence(ledger: Ledger, recipe: Adnd2eRecipe) -> int | None:
    if recipe.intelligence is None:
        return ledger.absent("intelligence", "Intelligence", Step("Not given", 0))
    score = recipe.intelligence.at(recipe.hit_dice.count)
    return ledger.whole("intelligence", "Intelligence", Step(f"From {recipe.intelligence}", score))


def _anatomy(
    recipe: Adnd2eRecipe,
    abilities: list[SpecialAbility],
    flies: bool,
    intelligence: int | None,
    content: Content,
) -> Anatomy:
    body = content[BODIES][recipe.body]
    nature = recipe.nature or body.nature
    own = {*recipe.features, *(each.ability.feature for each in abilities if each.ability.feature)}
    if DamageType.SLASHING in specials.immunities(abilities):
        own.add(BodyFeature.IMMUNE_TO_SLASHING)
    if BodyFeature.TAILLESS not in own and any(a.form in ("tail", "sting") for a in recipe.attacks):
        own.add(BodyFeature.TAILED)
    no_animal = nature is not Nature.LIVING or (intelligence or 0) > _CLEVEREST_ANIMAL
    given = {
        "armored": recipe.armored,
        "helm": recipe.helm,
        "shield": recipe.shield,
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


def _findings(
    recipe: Adnd2eRecipe,
    hit_dice: HitDice,
    anatomy: Anatomy,
    stats: Mapping[str, Stat],
    content: Content,
) -> Iterator[Finding]:
    for field in ("hit_dice", "size", "ac", "movement"):
        if caveat := getattr(recipe, field).caveat:
            yield note(f"{_FIELD_NAMES[field]} {caveat}", field)
    for field in ("thac0", "morale", "xp", "intelligence"):
        if (entry := getattr(recipe, field)) and (caveat := entry.caveat_at(hit_dice.count)):
            yield note(f"{stats[field].label} {caveat}", field)
    if recipe.age and recipe.thac0:
        yield note("THAC0 follows the Hit Dice at this age, not the printed value", "thac0")
    if not recipe.age and "base" in recipe.hit_dice.text.lower():
        yield note("these are base values; give age (1 to 12) for a dragon of that age", "age")
    bare, ac = stats["ac_ignoring_armor"], stats["ac"]
    if (bare.value or 0) < (ac.value or 0):
        yield warning(
            f"its speed gives it AC {bare.text} when armor is ignored, better than its listed "
            f"AC {ac.text}; set ac_ignoring_armor to {ac.text} if that is unwanted",
            "ac",
        )
    if hit_dice.count and stats["hp"].value is not None and stats["hp"].value < 1:
        yield warning("it has no hit points left", "adjust")
    if anatomy.body.name in ("human", "ogre", "giant") and anatomy.size not in anatomy.body.sizes:
        sizes = listed(anatomy.body.sizes, "or")
        yield note(f"the {anatomy.body.name} type is size {sizes}; the chart is the same", "body")
    for attack in recipe.attacks:
        if attack.damage is None and content[FORMS][attack.form].damage is None:
            name = attack.name or attack.form
            yield note(f"{name} has no damage given; a house ruling sets it by size", "attacks")
    for guess in recipe.guessed:
        yield note(
            f"its {guess} had to be guessed; check, then remove it from guessed", guess.value
        )


_FIELD_NAMES = {"hit_dice": "Hit Dice", "size": "Size", "ac": "AC", "movement": "Movement"}
