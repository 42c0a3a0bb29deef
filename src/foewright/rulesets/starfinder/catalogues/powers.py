"""What class features, class options and template traits do in a fight.

These are kept apart from their entries, under the same names, since a stat block needs none of it.
"""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Any

from foewright.core.content import Catalogue
from foewright.core.shapes import AsTyped, FieldInfo, MapOf, Text
from foewright.rulesets.starfinder.catalogues.abilities import FightData, Templates, data_files


class Power(FightData):
    """An item of any list may have `from` or `until`, and then counts only at those levels."""

    attacks: Annotated[Templates, FieldInfo("How it changes weapon attacks, or adds new ones")] = ()
    spells: Annotated[
        Mapping[str, Any], MapOf(Text(), AsTyped()), FieldInfo("How it changes spells")
    ] = field(default_factory=dict)
    initiative: Annotated[int, FieldInfo("Added to initiative, beyond the printed bonus")] = 0
    by_level: Annotated[
        Mapping[str, Mapping[int, str]], FieldInfo("Blanks of its own, from each level on")
    ] = field(default_factory=dict)
    once_each: Annotated[bool, FieldInfo("It works only once on each creature")] = False
    replaces: Annotated[tuple[str, ...], FieldInfo("The lesser powers that it improves on")] = ()
    ruling: Annotated[str, FieldInfo("How a fight departs from its rule")] = ""


POWERS = Catalogue(
    "powers",
    "power",
    Power,
    data_files("class_powers.yaml"),
    help="What class features, class options and template traits do in a fight",
    columns=("ruling",),
)
