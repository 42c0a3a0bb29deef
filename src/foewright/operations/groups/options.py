"""What a group can be asked to be."""

from typing import Annotated, Literal

from foewright.concepts.catalogues import BODIES, HABITATS, THEMES
from foewright.core import limits
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.recipe import Words
from foewright.core.shapes import Choice, FieldInfo, ListOf, Named, Text

GroupKind = Literal["faction", "pack", "lair", "rivals"]
KINDS: tuple[GroupKind, ...] = ("faction", "pack", "lair", "rivals")


class GroupOptions(Frozen):
    """Whatever is left out is rolled."""

    kind: Annotated[
        GroupKind | None,
        Choice(KINDS, {"rival party": "rivals"}),
        FieldInfo("A faction, a pack, a lair or a party of rivals"),
    ] = None
    rating: Annotated[
        str | None,
        FieldInfo("Its leader's CR, level or Hit Dice", aliases=("cr", "level", "hit_dice")),
    ] = None
    words: Annotated[str | None, FieldInfo("Such as frost wolf pack", "In a few words")] = None
    theme: Annotated[str | None, Named(THEMES), FieldInfo("Such as frost or plague")] = None
    habitat: Annotated[str | None, Named(HABITATS), FieldInfo("Such as marsh or ruins")] = None
    body: Annotated[
        str | None, FieldInfo("Such as wolf, goblin or cultist", suggested_from=(BODIES,))
    ] = None
    name: Annotated[Words | None, FieldInfo("What the group is called")] = None
    tags: Annotated[
        tuple[Words, ...],
        ListOf(Text(hashtags=True), most=limits.GROUP_TAGS),
        FieldInfo("Words to find its creatures by", aliases=("tag",)),
    ] = ()

    def __post_init__(self) -> None:
        texts = {
            "words": self.words,
            "name": self.name,
            "tags": max(self.tags, key=len, default=""),
        }
        for key, text in texts.items():
            if len(text or "") > limits.STEERING_TEXT:
                raise InputError.at(key, f"this is limited to {limits.STEERING_TEXT} characters")
