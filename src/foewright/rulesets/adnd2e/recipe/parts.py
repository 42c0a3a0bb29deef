"""A special attack or defense, and a character's weapon, as a recipe gives them."""

import re
from typing import Annotated, Any, ClassVar, Literal

from foewright.core.combat.protections import Tags
from foewright.core.dice import Dice
from foewright.core.errors import Path
from foewright.core.frozen import Frozen
from foewright.core.shapes import (
    Choice,
    FieldInfo,
    Integer,
    ListOf,
    Named,
    Record,
    Validation,
    advanced,
    record_of,
)
from foewright.rulesets.adnd2e.catalogues import SPECIALS, WEAPONS
from foewright.rulesets.adnd2e.notation.damage import DAMAGE
from foewright.rulesets.adnd2e.tables.effects import ENERGY_TYPE
from foewright.rulesets.adnd2e.tables.poisons import POISON_CLASSES

_WITH_PLUS = re.compile(r"(.+?) ?\+([0-9])")


class SpecialRecipe(Frozen):
    """Whatever is left out is as its kind usually has it."""

    shorthand: ClassVar[str] = "name"

    name: Annotated[str, Named(SPECIALS), FieldInfo("Its kind")]
    with_: Annotated[str, FieldInfo("One of its attacks, or gaze or breath")] = ""
    damage: Annotated[Dice | None, DAMAGE, FieldInfo("Dice, or a range such as 3-18")] = None
    type: Annotated[str | None, ENERGY_TYPE, FieldInfo("The energy of that damage")] = None
    class_: Annotated[str | None, Choice(POISON_CLASSES), FieldInfo("A poison's class")] = None
    amount: Annotated[
        int | None, Integer(1, 999), FieldInfo("Levels drained, hp regenerated or plus needed")
    ] = None
    against: Annotated[Tags, FieldInfo("What a defense is against: fire, sleep, slashing")] = ()
    rounds: Annotated[
        Dice | None, DAMAGE, FieldInfo("How long it lasts, or how long regeneration waits")
    ] = None
    save_bonus: Annotated[int, Integer(-20, 20), advanced("Added to the victim's save")] = 0
    half: Annotated[bool, advanced("A save leaves half of the damage")] = False
    range: Annotated[int | None, Integer(1, 10_000), advanced("In feet")] = None
    area: Annotated[Literal["cone", "line", "cloud"] | None, advanced("A breath's shape")] = None
    chance: Annotated[int | None, Integer(1, 100), advanced("The percent of times it works")] = None
    uses: Annotated[int | None, Integer(1, 1_000), advanced("Times a day")] = None
    recharge: Annotated[Dice | None, DAMAGE, advanced("Rounds until it can be used again")] = None
    unless: Annotated[Tags, advanced("Whom an attack spares, or what gets past a defense")] = ()


class WeaponRecipe(Frozen):
    shorthand: ClassVar[str] = "name"

    name: Annotated[str, Named(WEAPONS), FieldInfo("The weapon")]
    plus: Annotated[int, Integer(0, 9), FieldInfo("Its magic")] = 0
    off_hand: Annotated[bool, FieldInfo("It is used along with the first melee weapon")] = False
    silver: Annotated[bool, advanced("It is made of silver")] = False


class _Weapon(Record):
    """Reads a weapon from its keys, or from the short form `long sword +1`."""

    comma_separated = True

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, str) and (short := _WITH_PLUS.fullmatch(raw.strip())):
            raw = {"name": short[1], "plus": short[2]}
        return super().load(raw, validation, path)


class _Special(Record):
    comma_separated = True


WEAPON_LIST = ListOf(_Weapon(WeaponRecipe, record_of(WeaponRecipe).fields, "name"), most=10)
SPECIAL_LIST = ListOf(_Special(SpecialRecipe, record_of(SpecialRecipe).fields, "name"), most=100)
