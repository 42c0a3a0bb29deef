"""What a game declares. Everything outside `rulesets/` works through this class alone."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from foewright.core.combat.actions import Action, Terms
from foewright.core.content import Catalogue, Content
from foewright.core.recipe import FORMAT, Recipe, recipe_fields
from foewright.core.shapes import Json, dump
from foewright.core.sheet import Sheet
from foewright.core.vitals import Vitals

if TYPE_CHECKING:
    from foewright.core.conversion.profile import Converted, Profile

R = TypeVar("R", bound=Recipe)
C = TypeVar("C")


class Rescaled(NamedTuple, Generic[R]):
    """A recipe at another rating. `unmoved` has a sentence for each thing that did not scale."""

    recipe: R
    unmoved: tuple[str, ...] = ()


class AuditNotes(NamedTuple):
    """What a game adds to an audit: a likely reason for each statistic's key, and remarks."""

    reasons: Mapping[str, str]
    remarks: tuple[str, ...] = ()


class ExportData(NamedTuple):
    """A creature in another program's form. `notes` say what that program cannot hold."""

    data: Json
    notes: tuple[str, ...] = ()


class Ruleset(Generic[R, C]):
    """A game. Its package's `__init__` subclasses this, and sets the attributes.

    Each method calls the function of its name in the game's folder: `build` is `build.build`.
    That module is imported on first use, so no command loads more of a game than it needs.
    """

    id: str
    title: str
    #: How the game makes a creature, in a line.
    summary: str
    #: The colour of its stat blocks, as `#rrggbb`, dark enough for white text on it.
    accent: str
    #: The name of its rating (`CR`), the recipe's key for it, and its values, lowest first.
    rating_name: str
    rating_field: str
    ratings: Sequence[str]
    #: Keys that some of its recipes have in place of `rating_field`, as a monster has Hit Dice.
    other_rating_fields: tuple[str, ...] = ()
    #: The lowest rating of a person, who may need a level in a class.
    least_for_a_person = 1.0
    #: What one point of its measured rating is worth in a profile's power, for converting.
    power_a_rating = 1.0
    #: The kind of world that its random creatures are rolled for.
    setting: Literal["fantasy", "space"] = "fantasy"
    #: Its unit of distance, and its words for what actions do.
    terms = Terms()
    #: Whether several new creatures are printed as a roster unless full sheets are asked for.
    prefers_roster = False

    @cached_property
    def recipe_type(self) -> type[R]:
        """It is named after the game's class: `Oed` has `OedRecipe`."""
        found: type[R] = getattr(self.module("recipe"), f"{type(self).__name__}Recipe")
        return found

    @cached_property
    def options_type(self) -> type:
        """The dataclass of `generate`'s options. One for a recipe's key has that key's name."""
        found: type = self.module("options").GeneratorOptions
        return found

    @cached_property
    def catalogues(self) -> Sequence[Catalogue[Any]]:
        """An entry may refer only to catalogues that come before its own in this list."""
        found: Sequence[Catalogue[Any]] = self.module("topics").CATALOGUES
        return found

    def build(self, recipe: R, content: Content) -> C:
        """Apply the rules, with no dice, files or clock. Raises `InputError`."""
        creature = self.module("build").build(recipe, content)
        if any(effect.summon for action in recipe.actions for effect in action.effects):
            self.module("combat.encounters").COMBAT.check_summons(recipe.actions, content)
        checked: C = creature.with_priorities_checked()
        return checked

    def generate(self, options: Any, rng: Random, content: Content) -> R:
        """Roll what the options leave open, and write every roll into a recipe."""
        recipe: R = self.module("generate").generate(options, rng, content)
        return recipe

    def sheet(self, creature: C) -> Sheet:
        """The stat block, in the game's own layout."""
        block: Sheet = self.module("sheet").stat_block(creature)
        return block

    def roster_line(self, creature: C) -> str:
        """The creature in one line, starting with its name."""
        line: str = self.module("sheet").roster_line(creature)
        return line

    def vitals(self, creature: C) -> Vitals:
        """The few numbers that initiative trackers made for other games can hold."""
        vitals: Vitals = self.module("sheet").vitals(creature)
        return vitals

    def actions(self, creature: C) -> tuple[Action, ...]:
        """All that the creature can do in a fight, with its own numbers filled in."""
        actions: tuple[Action, ...] = self.module("combat.actions").actions_of(creature)
        return actions

    def rescale(self, recipe: R, rating: str, rng: Random, content: Content) -> Rescaled[R]:
        """The recipe at another rating. Raises `InputError` if the game has no such rating."""
        rescaled: Rescaled[R] = self.module("rescale").rescale(recipe, rating, rng, content)
        return rescaled

    def to_profile(self, creature: C, content: Content) -> "Profile":
        """The creature in no game's terms. Its power is that of its printed rating."""
        profile: Profile = self.module("convert").to_profile(creature, content)
        return profile

    def from_profile(self, profile: "Profile", content: Content) -> "Converted[R]":
        """A recipe that builds with no warning, by the rules alone and with no simulation."""
        converted: Converted[R] = self.module("convert").from_profile(profile, content)
        return converted

    def audit(self, creature: C, content: Content) -> AuditNotes:
        """The game's likely reasons for the numbers that depart from its rules."""
        module = self.optional_module("audit")
        return module.audit(creature, content) if module else AuditNotes({})

    def exporters(self) -> Mapping[str, Callable[[C], ExportData]]:
        """The formats that must know this game's rules, by name."""
        module = self.optional_module("export")
        return module.EXPORTERS if module else {}

    def looks_imported(self, keys: set[str]) -> bool:
        """Whether release 0.1.0 may have imported a recipe that it saved with these keys."""
        return False

    def optional_module(self, name: str) -> ModuleType | None:
        """A module that not every game has, such as `reader`, or `None`."""
        return self.module(name) if find_spec(f"{self.__module__}.{name}") else None

    def module(self, name: str) -> ModuleType:
        """A module that every game has, such as `combat.tracker`."""
        return _imported(self.__module__, name)

    def recipe_data(self, recipe: R) -> Json:
        """A recipe as plain data, in its saved form."""
        data = dump(recipe)
        names = (field.name for field in recipe_fields(self.recipe_type))
        return {"format": FORMAT, "ruleset": self.id} | {n: data[n] for n in names if n in data}


@cache
def _imported(package: str, name: str) -> ModuleType:
    return import_module(f"{package}.{name}")
