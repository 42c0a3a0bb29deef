"""A player character: a member's combat numbers, and what else is kept about it."""

from typing import Annotated, Any

from foewright.core.frozen import Frozen
from foewright.core.recipe import Prose, Words
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import FieldInfo, advanced


class CharacterDetails(Frozen):
    """The keys of a character's file that are the same in every game."""

    player: Annotated[Words, FieldInfo("Who plays it")] = ""
    notes: Annotated[Prose, advanced("Anything else to remember")] = ""
    unread: Annotated[tuple[Prose, ...], advanced("What an import did not understand")] = ()
    imported_as: Annotated[str, advanced("How a later import knows it again")] = ""


class Character(CharacterDetails):
    """`numbers` has only what the GM gave. The rest follows from its class and level."""

    ruleset: Ruleset[Any, Any]
    #: Its game's `Numbers`.
    numbers: Any

    @property
    def name(self) -> str:
        return str(self.numbers.name)
