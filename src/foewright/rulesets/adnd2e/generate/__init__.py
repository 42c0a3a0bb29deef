"""Rolls a new monster. These tables are our own, since the rules only rate monsters."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import NamedTuple

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.dice import Dice, die
from foewright.rulesets.adnd2e.build.attacks import dice_averaging, form_of
from foewright.rulesets.adnd2e.build.defenses import dexterity_from
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS, BodyType
from foewright.rulesets.adnd2e.generate.characters import roll_character
from foewright.rulesets.adnd2e.notation import figures, printed
from foewright.rulesets.adnd2e.notation.figures import ListedSize, NamedNumbers
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice, hit_dice
from foewright.rulesets.adnd2e.options import GeneratorOptions
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, AttackRecipe
from foewright.rulesets.adnd2e.recipe.parts import SpecialRecipe
from foewright.rulesets.adnd2e.tables.by_hit_dice import points_per_die
from foewright.rulesets.adnd2e.tables.terms import Nature, Size

#: The most Hit Dice that each size usually has.
_MOST_DICE = {Size.TINY: 0, Size.SMALL: 1, Size.MEDIUM: 4, Size.LARGE: 9, Size.HUGE: 14}
_USUAL_DICE = {"T": (1, 1), "S": (1, 2), "M": (2, 5), "L": (4, 9), "H": (8, 14), "G": (13, 18)}
_ANY_ROUTINES = ("claw/claw/bite", "bite", "bite/tail")


class Terrain(NamedTuple):
    """Where a monster lives, with words for its name, its color and the signs it leaves."""

    prefixes: tuple[str, ...]
    name: str
    color: str
    sign: str
    breath: str = "acid"


_WATERS = (
    Terrain(("Reef", "Brine"), "Warm seas", "barnacled blue-gray", "a slick on calm water"),
    Terrain(("Mere", "Silt"), "Lakes and rivers", "mottled mud-brown", "nets torn from below"),
)
_LANDS = (
    Terrain(("Fen", "Mire"), "Marshes", "wet peat-black", "a hush among the frogs"),
    Terrain(
        ("Crag", "Scree"),
        "Mountains",
        "lichen-spotted gray",
        "bones at the foot of a cliff",
        "lightning",
    ),
    Terrain(("Gloom", "Cavern"), "Subterranean", "waxen white", "scrapes on the tunnel walls"),
    Terrain(("Thorn", "Briar"), "Forests", "dappled green", "bark stripped in long curls"),
    Terrain(("Dune", "Salt"), "Deserts", "dusty ochre", "tracks that stop at bare rock", "fire"),
    Terrain(("Rime", "Tundra"), "Cold plains", "frosted white", "a red smear on the snow", "cold"),
    Terrain(("Cinder", "Ash"), "Volcanic hills", "soot-streaked red", "a reek of sulfur", "fire"),
)
#: Each row: the fewest Hit Dice that can have it, and the special. One that is made `with` an
#: attack needs that attack.
_SPECIAL_ATTACKS = (
    (0, SpecialRecipe(name="ambush")),
    (0, SpecialRecipe(name="weak poison", with_="sting")),
    (0, SpecialRecipe(name="disease", with_="bite")),
    (2, SpecialRecipe(name="weak poison", with_="bite")),
    (2, SpecialRecipe(name="charge", with_="horn")),
    (2, SpecialRecipe(name="sweep", with_="tail")),
    (2, SpecialRecipe(name="grab", with_="fist")),
    (2, SpecialRecipe(name="rend", with_="claw")),
    (3, SpecialRecipe(name="paralysis", with_="tentacle", rounds=Dice.of(1, 4))),
    (5, SpecialRecipe(name="fear")),
    (7, SpecialRecipe(name="breath weapon", with_="bite", recharge=Dice(bonus=10))),
)
_SPECIAL_DEFENSES = (
    (0, SpecialRecipe(name="camouflage")),
    (2, SpecialRecipe(name="immunity", against=("poison",))),
    (4, SpecialRecipe(name="regeneration", amount=1)),
    (6, SpecialRecipe(name="magic to hit", amount=1)),
    (8, SpecialRecipe(name="regeneration", amount=3)),
)


def usual_size(dice: HitDice) -> Size:
    if dice.points.highest in range(5, 9):  # one die or nearly, as most people have
        return Size.MEDIUM
    return next((size for size, most in _MOST_DICE.items() if dice.count <= most), Size.GARGANTUAN)


def generate(options: GeneratorOptions, rng: Random, content: Content) -> Adnd2eRecipe:
    if options.class_:
        return roll_character(options, rng, content)
    body = content[BODIES][options.body] if options.body else _roll_body(options, rng, content)
    dice = options.hit_dice or _roll_dice(options.size, body, rng)
    wanted = usual_size(dice).plus(one_of(rng, (-1, 0, 0, 0, 1)))
    size = min(body.sizes or (wanted,), key=lambda each: abs(each.step - wanted.step))
    listed_size = options.size or figures.listed_size(size)
    movement = options.movement or one_of(rng, body.movements or (figures.movement("12"),))
    nature = options.nature or body.nature
    forms = options.attacks if options.attacks is not None else _roll_forms(body, rng)
    attacks = _with_damage(forms, body, dice, rng, content)
    score = _roll_intelligence(body, nature, rng)
    intelligence = options.intelligence or printed.INTELLIGENCE.parse(str(score))
    rates = {rate.name: rate.value for rate in movement.figures}
    terrain = one_of(rng, _WATERS if rates.get("swim", 0) > 2 * rates.get("land", 0) else _LANDS)
    noun = one_of(rng, body.nouns or ("horror", "lurker", "fiend"))
    has = {attack.form for attack in attacks} | {""}
    offense = [s for least, s in _SPECIAL_ATTACKS if dice.count >= least and s.with_ in has]
    defense = [special for least, special in _SPECIAL_DEFENSES if dice.count >= least]
    recipe = Adnd2eRecipe(
        name=options.name or f"{one_of(rng, terrain.prefixes)} {noun.title()}",
        hit_dice=dice,
        size=listed_size,
        body=body.name,
        nature=options.nature,
        ac=options.ac or _roll_ac(dice, rates, rng),
        movement=movement,
        attacks=attacks,
        specials=tuple(_roll_specials(offense, defense, dice, terrain, rng)),
        intelligence=intelligence,
        alignment=options.alignment or _roll_alignment(intelligence.at(dice.count), rng),
        terrain=terrain.name,
        description=(
            f"A {listed_size.size.name.lower()}, {terrain.color} {noun}. "
            f"The first sign of it is {terrain.sign}."
        ),
        tactics=_tactics(intelligence.at(dice.count)),
    )
    if dice.fixed:
        return recipe
    # The roll is saved as points a die, so that it follows a later change of the Hit Dice.
    hp = max(1, dice.points.roll(rng).total)
    return replace(recipe, hp_per_die=points_per_die(dice, hp))


def _roll_specials(
    offense: list[SpecialRecipe],
    defense: list[SpecialRecipe],
    dice: HitDice,
    terrain: Terrain,
    rng: Random,
) -> Iterator[SpecialRecipe]:
    if die(rng, 10) <= 3 + dice.count // 2:
        special = one_of(rng, offense)
        if special.name == "breath weapon":  # it needs a mouth, but is no part of the bite
            special = replace(special, with_="", type=terrain.breath)
        yield special
    if die(rng, 10) <= 1 + dice.count // 2:
        yield one_of(rng, defense)


def _roll_body(options: GeneratorOptions, rng: Random, content: Content) -> BodyType:
    size = options.size.size if options.size else options.hit_dice and usual_size(options.hit_dice)
    shaped = [body for body in content[BODIES] if not body.vague]
    if options.nature:
        shaped = [body for body in shaped if body.nature in (Nature.LIVING, options.nature)]
    return one_of(rng, [body for body in shaped if size is None or size in body.sizes] or shaped)


def _roll_dice(listed_size: ListedSize | None, body: BodyType, rng: Random) -> HitDice:
    size = listed_size.size if listed_size else one_of(rng, body.sizes or (Size.MEDIUM,))
    low, high = _USUAL_DICE[size]
    count, bonus = one_of(rng, range(low, high + 1)), one_of(rng, ("", "", "", "+1", "+2", "+3"))
    return hit_dice("1/2" if size is Size.TINY else f"{count}{bonus}")


def _roll_ac(dice: HitDice, rates: dict[str, float], rng: Random) -> NamedNumbers:
    """More Hit Dice give a better AC. It is never worse than the AC from speed alone."""
    dexterity_bonuses = [dexterity_from(m, rates[m]) for m in ("land", "fly", "swim") if m in rates]
    rolled = max(-8, 10 - die(rng, 4) - dice.count // 2)
    return figures.armor_class(str(max(-10, min(rolled, 10 + min(dexterity_bonuses, default=0)))))


def _roll_forms(body: BodyType, rng: Random) -> tuple[AttackRecipe, ...]:
    routine = one_of(rng, body.routines or _ANY_ROUTINES).split("/")
    return tuple(AttackRecipe(form=form, count=len(list(run))) for form, run in groupby(routine))


def _with_damage(
    attacks: tuple[AttackRecipe, ...], body: BodyType, dice: HitDice, rng: Random, content: Content
) -> tuple[AttackRecipe, ...]:
    """Roll damage for attacks that have none.

    The damage in a round grows with Hit Dice. An attack as large as the creature, such as a bite,
    gets twice the share of a smaller one.
    """
    shares = {each: 1 if form_of(each.form, body, content).size_change else 2 for each in attacks}
    made = sum(each.count for each in attacks)
    a_round = (2 + 1.6 * dice.rank) * (0.7 + 0.1 * made + 0.3 * rng.random())
    a_share = a_round / max(1, sum(shares[each] * each.count for each in attacks))
    rolled = []
    for attack in attacks:
        form, mean = content[FORMS][attack.form], a_share * shares[attack]
        if (
            form.size and form.damage
        ):  # a manufactured weapon keeps its dice, and strength adds to them
            damage = form.damage.plus(max(0, round(mean - form.damage.mean)))
        else:
            damage = dice_averaging(mean, one_of(rng, (4, 6, 6, 8)))
        rolled.append(replace(attack, form=form.name, damage=attack.damage or damage))
    return tuple(rolled)


def _roll_intelligence(body: BodyType, nature: Nature, rng: Random) -> int:
    if nature is Nature.GOLEM or body.front is None:
        return 0
    if body.equipped or body.shrugs_off:
        return 4 + die(rng, 6) + die(rng, 4)
    return one_of(rng, (1, 1, 1, 1, 2, 3, 4, 6))


def _roll_alignment(intelligence: int, rng: Random) -> str:
    if intelligence < 5:
        return "Neutral"
    return one_of(
        rng, ("Neutral", "Chaotic neutral", "Lawful evil", "Neutral evil", "Chaotic evil")
    )


def _tactics(intelligence: int) -> str:
    """Tactics that the rules allow a creature of this intelligence."""
    if intelligence == 0:
        return "It goes straight for the nearest foe, and does nothing but charge and attack."
    if intelligence == 1:
        return "It circles for a flank or the rear, and stands guard when cornered."
    if intelligence < 5:
        return "It keeps to cover and waits for an opening, then strikes from the flank."
    if intelligence < 8:
        return "It uses simple tricks, and closes in side by side with any allies."
    return "It picks its ground, goes for the most dangerous foe, and withdraws in good order."
