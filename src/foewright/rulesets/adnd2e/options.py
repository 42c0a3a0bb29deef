"""What `foewright new adnd2e` can be told."""

from dataclasses import dataclass
from typing import Annotated

from foewright.core.shapes import About, Named
from foewright.rulesets.adnd2e.catalogues import BODIES
from foewright.rulesets.adnd2e.notation import figures, printed
from foewright.rulesets.adnd2e.notation.figures import Figures, Stature
from foewright.rulesets.adnd2e.notation.hit_dice import HIT_DICE, HitDice
from foewright.rulesets.adnd2e.notation.printed import Printed
from foewright.rulesets.adnd2e.recipe import ATTACKS, AttackRecipe
from foewright.rulesets.adnd2e.tables.terms import Nature


@dataclass(frozen=True, kw_only=True)
class Options:
    name: Annotated[str | None, About("What it is called")] = None
    hit_dice: Annotated[
        HitDice | None,
        HIT_DICE,
        About("Such as 4, 6+3 or 1/2", "Hit Dice", aliases=("hd", "level")),
    ] = None
    body: Annotated[
        str | None, Named(BODIES), About("Its type for critical hits", aliases=("type",))
    ] = None
    size: Annotated[Stature | None, figures.STATURE, About("T, S, M, L, H or G")] = None
    nature: Annotated[Nature | None, About("If undead or a golem")] = None
    ac: Annotated[Figures | None, figures.ARMOR_CLASS, About("Its Armor Class", "AC")] = None
    movement: Annotated[Figures | None, figures.MOVEMENT, About("Such as 6, Fl 36 (C)")] = None
    attacks: Annotated[
        tuple[AttackRecipe, ...] | None, ATTACKS, About("Such as 2 claws,bite; damage is rolled")
    ] = None
    intelligence: Annotated[
        Printed | None, printed.INTELLIGENCE, About("A score, or a band such as low")
    ] = None
    alignment: Annotated[str | None, About("Such as chaotic evil")] = None
