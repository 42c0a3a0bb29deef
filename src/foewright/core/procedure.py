"""What a game does at the table besides building: hiring, a morale check, a critical hit."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Path
from foewright.core.roller import Roller
from foewright.core.ruleset import Ruleset
from foewright.core.saved_form import saved_form
from foewright.core.shapes import Json, Shape, Validation
from foewright.core.sheet import Sheet, Table, section
from foewright.core.typed import CutAtHash


class Report(NamedTuple):
    """A result in two forms: a `sheet` for people and plain `data` for programs.

    `creatures` are those that it made or changed. They can be printed in any format, or saved.
    """

    sheet: Sheet
    data: Json
    creatures: tuple[Creature[Any], ...] = ()


class Procedure(NamedTuple):
    """A game's table procedure. Its command, form and API route are made from `inputs`."""

    name: str
    help: str
    inputs: type
    function: Callable[[Any, Roller, Content], Report]
    #: Whether its report has `creatures`, to be printed or saved like any others.
    makes_creatures: bool = False

    #: The input, a list of creatures, for which the saved and stock ones stand in if it is empty.
    draws_on: str = ""

    def run(
        self,
        inputs: Any,
        rng: Random,
        content: Content,
        saved: Callable[[], Iterable[Creature[Any]]] = tuple,
    ) -> Report:
        """Run the function, and add every roll that it made to its report."""
        if self.draws_on and not getattr(inputs, self.draws_on):
            inputs = replace(inputs, **{self.draws_on: tuple(saved())})
        roller = Roller(rng)
        report = self.function(inputs, roller, content)
        rolls = [
            {
                "label": r.label,
                "dice": str(r.dice),
                "total": r.total,
                "faces": r.faces,
                "typed": r.typed,
            }
            for r in roller.rolls
        ]
        sheet = report.sheet
        if rolls:
            rows = tuple((r.label, r.detail, str(r.total)) for r in roller.rolls)
            dice = section("Dice", Table(("For", "Roll", "Total"), rows, "llr"))
            sheet = sheet._replace(sections=(*sheet.sections, dice))
        return report._replace(sheet=sheet, data={**report.data, "rolls": rolls})


class CreatureOf(Shape):
    """An input that is a built creature of one game: typed as its name, or as a recipe."""

    comma_separated = False

    def __init__(self, ruleset_id: str) -> None:
        self.ruleset_id = ruleset_id

    def name_meant(self, raw: Any, validation: Validation) -> Any:
        """`Guard #2` whole if a creature has that name. If none has, `#2` was a comment."""
        if isinstance(raw, CutAtHash) and validation.find_creature:
            with suppress(InputError):
                validation.find_creature(raw.whole, self.ruleset_id)
                return raw.whole
        return raw

    def load(self, raw: Any, validation: Validation, path: Path) -> Creature[Any]:
        if not isinstance(raw, Creature):
            if validation.find_creature is None:
                raise InputError("a built creature is expected here")
            if isinstance(raw, dict):
                raw = {"ruleset": self.ruleset_id} | raw
            raw = validation.find_creature(raw, self.ruleset_id)
        creature: Creature[Any] = raw
        if creature.ruleset.id != self.ruleset_id:
            games = f"{creature.ruleset.id}, not {self.ruleset_id}"
            raise InputError(f"{creature.name} is a creature of {games}")
        return creature

    def dump(self, value: Any) -> Json:
        return saved_form(value)

    def schema(self, content: Content) -> Json:
        return {"type": ["string", "object"]}


def procedures_of(ruleset: Ruleset[Any, Any]) -> Sequence[Procedure]:
    module = ruleset.optional_module("procedures")
    return module.PROCEDURES if module else ()
