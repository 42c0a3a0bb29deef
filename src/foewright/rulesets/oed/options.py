"""The options of `foewright new oed`."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from foewright.concepts.steering import Steering
from foewright.core.shapes import FieldInfo
from foewright.rulesets.oed.catalogues import KIND
from foewright.rulesets.oed.notation import HIT_DICE, HitDice
from foewright.rulesets.oed.recipe import ALIGNMENT, CLASS, LEVEL, RACE, SCORES


class GeneratorOptions(Steering):
    """The generator's options. Whatever is left out is rolled."""

    name: Annotated[str | None, FieldInfo("What it is called")] = None
    level: Annotated[int | None, LEVEL, FieldInfo("0 for normal folk; 1 to 3 if left out")] = None
    hit_dice: Annotated[
        HitDice | None, HIT_DICE, FieldInfo("Makes a monster", "Hit Dice", aliases=("hd",))
    ] = None
    kind: Annotated[str | None, KIND, FieldInfo("Makes a monster of this kind")] = None
    race: Annotated[str | None, RACE, FieldInfo("Its people")] = None
    class_: Annotated[str | None, CLASS, FieldInfo("Its highest class")] = None
    alignment: Annotated[str | None, ALIGNMENT, FieldInfo("Its true alignment")] = None
    scores: Annotated[
        Mapping[str, int], SCORES, FieldInfo("Final scores; the others are rolled", advanced=True)
    ] = field(default_factory=dict)
    personality: Annotated[str | None, FieldInfo("What anyone would notice", advanced=True)] = None
    optional_wizards: Annotated[
        bool, FieldInfo("Dwarves and halflings may be wizards, to level 4")
    ] = False
