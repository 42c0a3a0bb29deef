"""What `foewright new oed` can be told."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from foewright.core.shapes import About
from foewright.rulesets.oed.recipe import ALIGNMENT, CLASS, LEVEL, RACE, SCORES


@dataclass(frozen=True, kw_only=True)
class Options:
    """Whatever is left out is rolled."""

    name: Annotated[str | None, About("What it is called")] = None
    level: Annotated[int | None, LEVEL, About("0 for normal folk; 1 to 3 if left out")] = None
    race: Annotated[str | None, RACE, About("Its people")] = None
    class_: Annotated[str | None, CLASS, About("Its highest class")] = None
    alignment: Annotated[str | None, ALIGNMENT, About("Its true alignment")] = None
    scores: Annotated[
        Mapping[str, int], SCORES, About("Final scores; the others are rolled", advanced=True)
    ] = field(default_factory=dict)
    personality: Annotated[str | None, About("What anyone would notice", advanced=True)] = None
    optional_wizards: Annotated[bool, About("Dwarves and halflings may be wizards, to level 4")] = (
        False
    )
