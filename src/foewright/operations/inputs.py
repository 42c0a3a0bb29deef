"""Inputs that a command and a route share. Flags and request bodies are made from them."""

from typing import Annotated

from foewright.core.frozen import Frozen
from foewright.core.shapes import Choice, FieldInfo
from foewright.formats import PAPERS
from foewright.rulesets import IDS


class RescaleInput(Frozen):
    to: Annotated[str, FieldInfo("The new CR, level or Hit Dice")]


class ConvertInput(Frozen):
    to: Annotated[str, Choice(IDS), FieldInfo("The game to convert to")]


class ImportInput(Frozen):
    ruleset: Annotated[
        str | None, Choice(IDS), FieldInfo("The game of the text; by default it is recognised")
    ] = None
    to: Annotated[str | None, Choice(IDS), FieldInfo("A game to convert the creatures to")] = None
    confirm: Annotated[
        bool, FieldInfo("Let players see the text that would be marked [unconfirmed]")
    ] = False


class PaperInput(Frozen):
    paper: Annotated[str, Choice(PAPERS), FieldInfo("The paper size of a PDF")] = PAPERS[0]


class ExportInput(PaperInput):
    cards: Annotated[bool, FieldInfo("Make the PDF as cut-out cards")] = False
    players: Annotated[bool, FieldInfo("A handout, without what only the GM knows")] = False
    glossary: Annotated[
        bool, FieldInfo("Add a line for each spell, ability and condition under the stat block")
    ] = False
