"""A recipe is the GM's choices, and the only thing that is saved."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Any, ClassVar

from foewright.core.combat.actions import Actions, Priorities, Protections, Resources
from foewright.core.dice import Dice
from foewright.core.errors import Path
from foewright.core.frozen import Frozen
from foewright.core.shapes import Field, FieldInfo, MapOf, Number, Text, Validation, record_of
from foewright.core.words import slug

#: The version of the saved form. Raise it when a saved recipe would build to other numbers than
#: before, or an older release could not read it. `files/migrations.py` reads the older ones.
FORMAT = 2
#: In a description, it heads what a conversion had no place for.
KEPT_HEADING = "Kept from another game:"

Words = Annotated[str, Text(hashtags=True)]
Prose = Annotated[str, Text(multiline=True)]


class StatKey(Text):
    """The key of a statistic, however it is typed: `Sense Motive` is read as `sense_motive`."""

    def load(self, raw: Any, validation: Validation, path: Path) -> str:
        return slug(super().load(raw, validation, path))


Overrides = Annotated[Mapping[str, float], MapOf(StatKey(), Number())]


class WrittenDice(Frozen):
    """The dice of a rescaled creature's own actions, as they were at first."""

    rating: Annotated[float, Number(), FieldInfo("The rating that they were written for")]
    dice: Annotated[tuple[Dice, ...], FieldInfo("In the order of the recipe")] = ()


class Recipe(Frozen):
    """What the recipes of all games have. Each game adds its choices, in its rules' order."""

    #: Keys that hold only for the Hit Dice beside them. A variant with other dice leaves them.
    for_its_hit_dice: ClassVar[tuple[str, ...]] = ()

    name: Annotated[Words, FieldInfo("What it is called", required=True)] = "Unnamed"
    actions: Actions = ()
    protections: Protections = ()
    resources: Resources = ()
    priorities: Priorities = ()
    adjust: Annotated[
        Overrides, FieldInfo("Amounts added to numbers; these survive rescaling", group="Overrides")
    ] = field(default_factory=dict)
    set_: Annotated[
        Overrides, FieldInfo("Numbers fixed whatever the rules say", group="Overrides")
    ] = field(default_factory=dict)
    description: Annotated[Prose, FieldInfo("How it looks and lives", group="Notes")] = ""
    tactics: Annotated[Prose, FieldInfo("How it fights", group="Notes")] = ""
    loot: Annotated[Prose, FieldInfo("What it leaves behind", group="Notes")] = ""
    tags: Annotated[tuple[Words, ...], FieldInfo("Words to find it by", group="Notes")] = ()
    based_on: Annotated[
        Words,
        FieldInfo("The saved creature that it follows, once saved", group="Notes", advanced=True),
    ] = ""
    unread: Annotated[
        tuple[Prose, ...],
        FieldInfo("Pasted text that was kept but not understood", group="Notes", advanced=True),
    ] = ()
    written_dice: Annotated[
        WrittenDice | None,
        FieldInfo("Kept by rescaling, so that going back is exact", group="Notes", advanced=True),
    ] = None
    imported: Annotated[
        bool,
        FieldInfo(
            "Keep its numbers when the rules or homebrew change", group="Notes", advanced=True
        ),
    ] = False


def recipe_fields(recipe_type: type[Recipe]) -> tuple[Field, ...]:
    """The fields in the order of a file or a form: the name, the game's own, the shared ones."""
    name, *shared = record_of(Recipe).fields
    fields = {each.name: each for each in record_of(recipe_type).fields}
    last = [fields.pop(each.name) for each in shared]
    return (fields.pop(name.name), *fields.values(), *last)
