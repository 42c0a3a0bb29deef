"""Inventing a monster. The rules have no tables for this, so all of it is a house ruling."""

from random import Random
from typing import NamedTuple

from foewright.core.chance import one_of, shuffled
from foewright.core.content import Content
from foewright.core.dice import Dice, die
from foewright.core.shapes import Pick
from foewright.rulesets.oed.catalogues import SPECIAL_ABILITIES, WORDS
from foewright.rulesets.oed.notation import HitDice
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.recipe import AttackRecipe, OedRecipe


class _Shape(NamedTuple):
    """The range of a kind's Hit Dice and AC, and its choices of move, attack and alignment."""

    hit_dice: tuple[int, int]
    ac: tuple[int, int]
    moves: tuple[int, ...]
    attacks: tuple[str, ...]
    alignments: tuple[str, ...] = ("neutral",)
    treasure: str = ""


_WILD = ("neutral", "chaotic")
_SHAPES = {
    "animal": _Shape((1, 12), (4, 8), (9, 12, 15, 18), ("bite", "claw")),
    "beast": _Shape((2, 15), (2, 7), (9, 12, 15), ("bite", "claw", "horn"), _WILD, "BCD"),
    "faerie": _Shape((1, 8), (4, 7), (9, 12, 18), ("blade",), ("lawful", "neutral"), "BE"),
    "humanoid": _Shape((1, 7), (4, 7), (6, 9, 12), ("axe", "club", "spear"), _WILD, "CD"),
    "men": _Shape((1, 2), (4, 7), (9, 12), ("spear", "sword"), _WILD, "A"),
    "slime": _Shape((1, 10), (6, 9), (3, 6), ("touch",)),
    "undead": _Shape((1, 10), (2, 8), (6, 9, 12), ("claw", "touch"), ("chaotic",), "BDE"),
    "extraplanar": _Shape((3, 100), (2, 5), (9, 12, 18), ("claw", "lash"), _WILD, "F"),
    "dragon": _Shape((5, 100), (2, 2), (9,), ("bite",), _WILD, "H"),
    "giant": _Shape((8, 100), (4, 4), (12, 15), ("club",), _WILD, "E"),
    "golem": _Shape((4, 100), (2, 7), (6, 9), ("fist",)),
    "plant": _Shape((1, 12), (3, 8), (3, 6), ("tendril", "thorn")),
}
_HIT_DICE_DIE = (1, 1, 2, 3, 4, 6)
#: A monster has a special ability for every so many Hit Dice, on average.
_HIT_DICE_AN_ABILITY = 4
_MOST_ABILITIES = 3


def generate_monster(options: GeneratorOptions, rng: Random, content: Content) -> OedRecipe:
    hit_dice, kind = options.hit_dice, options.kind
    if hit_dice is None:
        least, most = _SHAPES[kind].hit_dice if kind else (1, 12)
        hit_dice = HitDice(min(most, least - 1 + one_of(rng, _HIT_DICE_DIE)))
    size = max(1, hit_dice.number)
    fitting = [
        name for name, each in _SHAPES.items() if each.hit_dice[0] <= size <= each.hit_dice[1]
    ]
    kind = kind or one_of(rng, fitting)
    shape, words = _SHAPES[kind], content[WORDS]
    name = f"{one_of(rng, words['monster haunts'].rows)} {one_of(rng, words[f'{kind} names'].rows)}"
    alignment = one_of(rng, shape.alignments)
    return OedRecipe(
        name=options.name or name,
        hit_dice=hit_dice,
        kind=kind,
        alignment=options.alignment or alignment,
        ac=one_of(rng, range(shape.ac[0], shape.ac[1] + 1)),
        move=one_of(rng, shape.moves),
        attacks=(_attack(rng, one_of(rng, shape.attacks), kind, hit_dice),),
        special=tuple(map(Pick, _abilities(rng, kind, size, content))),
        number_appearing=_number_appearing(size),
        treasure=one_of(rng, shape.treasure) if shape.treasure else "",
        personality=options.personality or "",
    )


def _attack(rng: Random, name: str, kind: str, hit_dice: HitDice) -> AttackRecipe:
    """About a d6 a round for every 4 Hit Dice, in one attack or two. A giant has its own rule."""
    if kind == "giant":
        return AttackRecipe(name=name)
    if hit_dice.fraction:
        return AttackRecipe(name=name, damage=Dice.of(1, 3))
    dice = 1 + hit_dice.number // 4
    count = die(rng, 2) if dice > 1 else 1
    each, odd = divmod(dice, count)
    return AttackRecipe(name=name, count=count, damage=Dice.of(each, 6, 2 * odd))


def _abilities(rng: Random, kind: str, size: int, content: Content) -> list[str]:
    """A dragon has one breath and flies, and a giant throws stones."""
    fitting = [e for e in content[SPECIAL_ABILITIES] if kind in e.found_in and e.found_from <= size]
    own = ["rock hurling"] if kind == "giant" else []
    if kind == "dragon":
        breaths = [each for each in fitting if any("breath" in a.tags for a in each.actions)]
        own = [one_of(rng, breaths).name, "flight"]
        fitting = [each for each in fitting if each not in breaths and each.name not in own]
    number = min(_MOST_ABILITIES, (size + die(rng, _HIT_DICE_AN_ABILITY)) // _HIT_DICE_AN_ABILITY)
    return own + [each.name for each in shuffled(rng, fitting)[: max(0, number - len(own))]]


def _number_appearing(size: int) -> Dice:
    if size <= 2:
        return Dice.of(4 - size, 6)
    return Dice.of(1, 6 if size <= 6 else 4)
