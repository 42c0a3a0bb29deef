"""What the games with classes share in making a character of a profile."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import log, sqrt
from typing import Any, Literal, NamedTuple

from foewright.core.content import Content, Index
from foewright.core.conversion.dialect import GameDialect
from foewright.core.conversion.drafting import Drafter, between, dice_for
from foewright.core.conversion.profile import Profile, ProfileAttack
from foewright.core.dice import Dice
from foewright.core.words import normalize

ArmorWeight = Literal["light", "medium", "heavy"]
#: The first word that is in the name of a suit gives its weight.
_ARMOR_WORDS: dict[str, ArmorWeight] = {
    **dict.fromkeys(("breastplate", "half plate"), "medium"),
    **dict.fromkeys(("plate", "splint", "banded", "heavy armor", "powered armor"), "heavy"),
    **dict.fromkeys(("chain mail", "chain shirt", "scale", "ring mail", "brigandine"), "medium"),
    **dict.fromkeys(("leather", "hide", "padded", "light armor"), "light"),
}
_ARMOR = re.compile(rf"({'|'.join(_ARMOR_WORDS)})(?: (?:armor|mail|shirt))?\)?$")
_PLUS = re.compile(r"(.+?) ?\+([1-5])")
#: House rulings: the best of its weapons that the game does not list deals a d8, and no character
#: is above this level.
_A_SWORD, _TOP_LEVEL = 4.5, 20


class Carried(NamedTuple):
    """An item of a profile's gear: `sword +1` has the name `sword` and a plus of 1."""

    text: str
    name: str
    plus: int

    @staticmethod
    def of(text: str) -> "Carried":
        found = _PLUS.fullmatch(text)
        return Carried(text, found[1], int(found[2])) if found else Carried(text, text, 0)

    @property
    def armor_weight(self) -> ArmorWeight | None:
        found = _ARMOR.search(self.name.lower())
        return _ARMOR_WORDS[found[1]] if found else None


class CharacterDrafter(Drafter):
    """Its level follows its toughness, and its scores its damage. Weapons keep their own dice.

    Each attack with a weapon that the game lists takes the game's name for it. `pack` is the gear
    that has not been taken yet.
    """

    one_at_a_time = True

    def __init__(
        self,
        profile: Profile,
        dialect: GameDialect,
        content: Content,
        weapons: Index[Any],
    ) -> None:
        def own(name: str) -> str:
            return str(weapon.name) if (weapon := weapons.get(name)) else name

        attacks = tuple(replace(each, name=own(each.name)) for each in profile.attacks)
        traits = tuple(replace(each, attack=own(each.attack)) for each in profile.traits)
        profile = replace(profile, attacks=attacks, traits=traits)
        self.level = between(1, profile.power * profile.toughness, _TOP_LEVEL)
        super().__init__(profile, dialect, content, _A_SWORD * (1 + self.level / 10))
        self.pack = [Carried.of(each) for each in profile.gear]
        self.strength = between(9, 14 + 5 * log(profile.damage), 18)
        #: Its Dexterity and its Constitution.
        self.fitness = between(7, 12 + 5 * log(profile.damage), 18)
        self._own_name = own

    def attack_dice(self, attack: ProfileAttack) -> Dice:
        return dice_for(_A_SWORD * sqrt(self.weight(attack))) if attack.damage else Dice()

    def take(self, suits: Callable[[Carried], object]) -> Carried | None:
        """The first such item, which leaves the pack."""
        if item := next(filter(suits, self.pack), None):
            self.pack.remove(item)
        return item

    def take_weapon(self, name: str) -> int:
        """Its magic plus."""
        item = self.take(lambda each: normalize(self._own_name(each.name)) == normalize(name))
        return item.plus if item else 0

    def memorized(
        self,
        spells: Index[Any],
        level_of: Callable[[Any], int],
        slots: Sequence[int],
        usual: Sequence[str],
    ) -> list[str]:
        """Its own spells that have a slot, and `usual` ones in the slots that are left.

        Its own are taken out of the profile's traits, so that only the rest are left to convert.
        """
        free, names, others = dict(enumerate(slots, 1)), list[str](), []

        def fits(spell: Any) -> bool:
            if not spell or spell.name in names or not free.get(level_of(spell)):
                return False
            free[level_of(spell)] -= 1
            names.append(spell.name)
            return True

        for trait in self.profile.traits:
            if fits(self.spell(spells, trait)):
                self.became_spell(trait, names[-1])
            else:
                others.append(trait)
        self.profile = replace(self.profile, traits=tuple(others))
        for name in usual:
            fits(spells[name])
        return names
