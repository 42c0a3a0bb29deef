"""What the GM can tell the reader about things that stat blocks leave out."""

import re
from dataclasses import replace
from typing import Annotated, Any

from foewright.core.dice import Dice
from foewright.core.errors import InputError, Path
from foewright.core.frozen import Frozen
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, Named, Text, Validation
from foewright.core.words import counted
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS
from foewright.rulesets.adnd2e.notation.damage import DAMAGE
from foewright.rulesets.adnd2e.notation.figures import LISTED_SIZE, ListedSize
from foewright.rulesets.adnd2e.reader.guesses import merged
from foewright.rulesets.adnd2e.recipe import AttackRecipe
from foewright.rulesets.adnd2e.tables.effects import ENERGY_TYPE
from foewright.rulesets.adnd2e.tables.poisons import POISON_CLASSES
from foewright.rulesets.adnd2e.tables.terms import Nature


class _FormList(ListOf):
    """Accepts `claw,claw,bite` and `claw/claw/bite`, also when that is one item of a list."""

    def load(self, raw: Any, validation: Validation, path: Path) -> tuple[Any, ...]:
        names = []
        for item in raw if isinstance(raw, list | tuple) else [raw]:
            if isinstance(item, str) and item not in validation.content[FORMS]:
                names += [name for name in re.split("[,/;]", item) if name.strip()]
            else:
                names.append(item)
        return super().load(names, validation, path)


class ReaderHints(Frozen):
    body: Annotated[str | None, Named(BODIES), FieldInfo("Its body type, which entries omit")] = (
        None
    )
    forms: Annotated[
        tuple[str, ...],
        _FormList(Named(FORMS), most=100),
        FieldInfo(
            "What each damage figure strikes with, such as claw,claw,bite", aliases=("attacks",)
        ),
    ] = ()
    nature: Annotated[Nature | None, FieldInfo("If undead or a golem")] = None
    size: Annotated[ListedSize | None, LISTED_SIZE, FieldInfo("In place of the entry's size")] = (
        None
    )
    breath: Annotated[
        Dice | None, DAMAGE, FieldInfo("The damage of its breath weapon, which entries omit")
    ] = None
    energy: Annotated[str | None, ENERGY_TYPE, FieldInfo("What it breathes")] = None
    poison: Annotated[str | None, Choice(POISON_CLASSES), FieldInfo("Its poison's class")] = None
    regeneration: Annotated[
        int | None, Integer(1, 999), FieldInfo("The hit points that it regains a round")
    ] = None
    specials: Annotated[
        tuple[str, ...],
        ListOf(Text(), most=100),
        FieldInfo("What 'See below' stands for, such as petrification (gaze)"),
    ] = ()


def with_forms(
    attacks: tuple[AttackRecipe, ...], forms: tuple[str, ...]
) -> tuple[AttackRecipe, ...]:
    """Give the attacks the forms that the GM listed.

    For `1-4/1-4/1-8`, both `claw,claw,bite` and `claw,bite` will do. Attacks whose form the block
    already names may be left out of the list.
    """
    singly = tuple(replace(attack, count=1) for attack in attacks for _ in range(attack.count))
    for listing in (attacks, singly, merged(attacks)):
        unnamed = sum(not attack.form for attack in listing)
        given = iter(forms)
        if len(forms) == len(listing):
            return tuple(replace(attack, form=next(given)) for attack in listing)
        if len(forms) == unnamed:
            return tuple(replace(attack, form=attack.form or next(given)) for attack in listing)
    figures = "/".join(str(attack.damage or attack.form) for attack in attacks) or "none"
    cause = f"{counted(len(forms), 'form')} cannot be matched to the entry's damage ({figures})"
    raise InputError.at("forms", cause)
