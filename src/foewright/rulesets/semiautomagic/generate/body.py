"""A random monster's concept, and the weapons and speeds of its body."""

from dataclasses import replace
from random import Random

from foewright.concepts.catalogues import BodyAttack, ConceptBody
from foewright.concepts.rolling import BodyTest, Concept, roll_concept
from foewright.concepts.steering import read_wishes
from foewright.core.chance import chance, one_of
from foewright.core.content import Content
from foewright.core.conversion.meanings import BodySize
from foewright.core.conversion.usual import damage_type_of
from foewright.core.dice import die
from foewright.rulesets.semiautomagic.convert import DIALECT, SCALES
from foewright.rulesets.semiautomagic.options import KINDS, GeneratorOptions, MonsterKind
from foewright.rulesets.semiautomagic.recipe import NaturalWeapon, WieldedWeapon
from foewright.rulesets.semiautomagic.tables import damage_dice

#: A step of scale is worth about five levels in a fight, so a monster is small for its level: it
#: has the size of one with this many Hit Dice for each.
BULK_A_LEVEL = 0.72
HIGHEST_ROLLED_LEVEL = 8
#: A speed is in the monster's own squares, and a human's 30 feet are 2 of them.
_FEET_A_SQUARE = 15
#: House ruling: the weapons that a body may carry, and their steps of damage above a d4.
WIELDED = {
    **dict.fromkeys(("dagger", "staff", "club"), 1),
    **dict.fromkeys(("short sword", "spear", "mace", "long sword", "battle axe"), 2),
}
_FIST = NaturalWeapon(name="fist", type="bludgeoning")


def concept_and_kind(
    options: GeneratorOptions, level: int | None, rng: Random, content: Content
) -> tuple[Concept, MonsterKind]:
    wishes, kinds = read_wishes(options, options.name, content), content[KINDS]
    kind = kinds[options.kind] if options.kind else None
    own = [each for each in kinds if not each.concepts]
    if not (kind or wishes.is_for_a_monster) and own and chance(rng, len(own) / len(kinds)):
        kind = one_of(rng, own)
    fits: list[BodyTest] = [lambda body: not kind or body.name in kind.concepts]
    fits.append(lambda body: not body.person)
    if kind and not kind.concepts:
        wishes = wishes._replace(body=_body_of(kind), noun="")
    if options.speeds:
        fits.append(lambda body: body.speeds.keys() == (options.speeds or {}).keys())
    if options.scale is not None:
        wishes = wishes._replace(size=_size_at(options.scale))
    if not (level or wishes.body or wishes.size):
        level = die(rng, HIGHEST_ROLLED_LEVEL)
    power = level * BULK_A_LEVEL if level else None
    concept = roll_concept(wishes, rng, content, power=power, fits=fits)
    body = concept.body
    if options.attacks is not None:
        body = replace(body, attacks=tuple(BodyAttack(name=e.name) for e in options.attacks))
    of_body = (each for each in kinds if body.name in each.concepts)
    return concept._replace(body=body), kind or next(of_body, MonsterKind(name=body.name))


def _size_at(scale: int) -> BodySize:
    return [size for size, (least, _) in SCALES.items() if least <= scale][-1]


def _body_of(kind: MonsterKind) -> ConceptBody:
    """A body for a homebrew kind that names none."""
    return ConceptBody(
        name=kind.name,
        nouns=tuple(each.lower() for each in kind.nouns),
        sizes=tuple(map(_size_at, kind.scales or (0,))),
        attacks=tuple(BodyAttack(name=each.name) for each in kind.attacks),
        habits=(f"{kind.summary}.",) if kind.summary else (),
    )


def weapons_of(
    concept: Concept, kind: MonsterKind
) -> tuple[tuple[NaturalWeapon, ...], tuple[WieldedWeapon, ...]]:
    """Its natural weapons, and those that it carries.

    A hit is weighed against Toughness, so extra fire damage makes the whole blow one of heat.
    """
    if kind.attacks:
        return kind.attacks, ()
    melee = [each for each in concept.body.attacks if not each.range]
    types = {each.name: each.type or damage_type_of(each.name) for each in melee}
    for trick in concept.tricks:
        if trick.means == "extra damage":
            types[melee[0].name] = DIALECT.own_tags(trick.tags)[0]
    natural = tuple(NaturalWeapon(name=n, type=t) for n, t in types.items() if n not in WIELDED)
    wielded = tuple(
        WieldedWeapon(name=name, type=type_, damage=damage_dice(WIELDED[name]))
        for name, type_ in types.items()
        if name in WIELDED
    )
    return natural or (_FIST,) * bool(wielded), wielded


def is_armed(concept: Concept) -> bool:
    return any(each.name in WIELDED for each in concept.body.attacks)


def speeds_of(concept: Concept) -> dict[str, float]:
    speeds = concept.body.speeds.items()
    return {mode: max(0.5, round(2 * feet / _FEET_A_SQUARE) / 2) for mode, feet in speeds}
