"""A built monster, and its special abilities."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.oed.catalogues import SPECIAL_ABILITIES, Ability, Spell
from foewright.rulesets.oed.notation import HitDice
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import LEVEL_TITLES


class Special(NamedTuple):
    """An ability as one monster has it. `given` is the number in brackets, if it has one."""

    entry: Ability
    given: int | None = None

    @property
    def n(self) -> int:
        return self.entry.n if self.given is None else self.given

    def adds(self, number: str) -> int:
        """What it adds to one of the numbers in `Ability.adds`."""
        own = self.n if self.entry.n_is == number else 0
        return own + self.entry.adds.get(number, 0)

    def __str__(self) -> str:
        name = self.entry.name[:1].upper() + self.entry.name[1:]
        return name if self.given is None else f"{name} ({self.given})"


def specials_of(picks: Iterable[Pick], kind: str, content: Content) -> tuple[Special, ...]:
    """The abilities picked, each once, and those that come with its kind."""
    found: dict[str, Special] = {}
    for pick in picks:
        entry = content[SPECIAL_ABILITIES].get(pick.name)
        entry = entry or Ability(name=pick.name, summary=pick.given["text"], unplayed=True)
        found[entry.name] = Special(entry, pick.given.get("n"))
    if kind == "dragon":
        found.setdefault("dread", Special(content[SPECIAL_ABILITIES]["dread"]))
    return tuple(found.values())


def class_and_level(name: str, hit_dice: int) -> tuple[str, int]:
    """For a monster with the ability NPC: what the longest level title in its name stands for."""
    words = f" {normalize(name)} "
    found = [
        (len(title), class_name, level)
        for class_name, titles in LEVEL_TITLES.items()
        for level, title in enumerate(titles, 1)
        if f" {title} " in words
    ]
    return max(found)[1:] if found else ("fighter", hit_dice)


def added(specials: Iterable[Special], number: str) -> int:
    return sum(each.adds(number) for each in specials)


def has_trait(specials: Iterable[Special], trait: str) -> bool:
    return any(trait in each.entry.traits for each in specials)


class MonsterAttack(NamedTuple):
    """One kind of attack, made `times` a round. Its damage bonus is the statistic `key`."""

    name: str
    key: str
    times: int
    damage: Dice


class OedMonster(Creature[OedRecipe]):
    """`hp_dice` give its hit points in a fight. They are a plain number if those are fixed."""

    hit_dice: HitDice
    kind: str
    hp_dice: Dice
    routine: tuple[MonsterAttack, ...]
    specials: tuple[Special, ...]
    memorized: tuple[Spell, ...]

    @property
    def rating_name(self) -> str:
        return "HD"

    def for_players(self, content: Content) -> Self:
        return Creature.for_players(replace(self, recipe=replace(self.recipe, secret="")), content)
