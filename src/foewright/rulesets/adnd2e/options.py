"""The options of `foewright new adnd2e`."""

from typing import Annotated

from foewright.concepts.catalogues import BODIES as CONCEPT_BODIES
from foewright.concepts.steering import Steering
from foewright.core.shapes import FieldInfo
from foewright.rulesets.adnd2e.catalogues import BODIES
from foewright.rulesets.adnd2e.notation import figures, printed
from foewright.rulesets.adnd2e.notation.figures import ListedSize, NamedNumbers
from foewright.rulesets.adnd2e.notation.hit_dice import HIT_DICE, HitDice
from foewright.rulesets.adnd2e.notation.printed import PrintedNumber
from foewright.rulesets.adnd2e.recipe import ATTACKS, AttackRecipe
from foewright.rulesets.adnd2e.tables.classes import CLASS
from foewright.rulesets.adnd2e.tables.terms import Nature


class GeneratorOptions(Steering):
    name: Annotated[str | None, FieldInfo("What it is called")] = None
    hit_dice: Annotated[
        HitDice | None,
        HIT_DICE,
        FieldInfo("Such as 4, 6+3 or 1/2", "Hit Dice", aliases=("hd", "level")),
    ] = None
    class_: Annotated[str | None, CLASS, FieldInfo("For a character, of that level")] = None
    body: Annotated[
        str | None,
        FieldInfo(
            "Such as wolf or undead, or a type for critical hits",
            aliases=("type",),
            suggested_from=(CONCEPT_BODIES, BODIES),
        ),
    ] = None
    size: Annotated[ListedSize | None, figures.LISTED_SIZE, FieldInfo("T, S, M, L, H or G")] = None
    nature: Annotated[Nature | None, FieldInfo("If undead or a golem")] = None
    ac: Annotated[NamedNumbers | None, figures.ARMOR_CLASS, FieldInfo("Its Armor Class", "AC")] = (
        None
    )
    movement: Annotated[
        NamedNumbers | None, figures.MOVEMENT, FieldInfo("Such as 6, Fl 36 (C)")
    ] = None
    attacks: Annotated[
        tuple[AttackRecipe, ...] | None,
        ATTACKS,
        FieldInfo("Such as 2 claws,bite; damage is rolled"),
    ] = None
    intelligence: Annotated[
        PrintedNumber | None, printed.INTELLIGENCE, FieldInfo("A score, or a band such as low")
    ] = None
    alignment: Annotated[str | None, FieldInfo("Such as chaotic evil")] = None
