"""The state that the steps of a build share."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.creature import Finding, warning
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step
from foewright.core.words import normalize, signed, slug
from foewright.rulesets.unbound.catalogues import TYPES, VARIANTS, Bonus, CreatureType, Trait
from foewright.rulesets.unbound.recipe import UnboundRecipe
from foewright.rulesets.unbound.tables import CASTING_ROLES, Attribute, Role


class ChosenTrait(NamedTuple):
    """A trait and its arguments. `house_ruling` is set if a house-ruled variant grants it."""

    trait: Trait
    arguments: Mapping[str, Any]
    house_ruling: bool = False


def creature_type(name: str, content: Content) -> CreatureType:
    """Look up a type. `Humanoid (goblin)` is a Humanoid, and an unknown type is a Monster."""
    types = content[TYPES]
    return types.get(name) or types.get(name.partition("(")[0]) or types["Monster"]


class Draft:
    """A creature being built. Its size and attributes already include its variants."""

    def __init__(self, recipe: UnboundRecipe, content: Content) -> None:
        self.recipe = recipe
        self.content = content
        self.ledger = Ledger(recipe.adjust, recipe.set_)
        self.findings: list[Finding] = []
        self.variants = [content[VARIANTS][name] for name in recipe.variants]
        self.size = recipe.size.grown(sum(each.size for each in self.variants))
        self.type = creature_type(recipe.type, content)
        self.gait = recipe.gait or self.type.gait
        self.modes = {*recipe.modes, *(mode for each in self.variants for mode in each.modes)}
        self.role = (recipe.role or Role.MARTIAL) if self.type.humanoid else None
        self.caster = recipe.role in CASTING_ROLES if recipe.caster is None else recipe.caster
        self.level = self.ledger.whole("level", "Level", Step("Chosen", recipe.level))
        if not 0 <= self.level <= limits.LEVEL:
            how = "set" if "level" in recipe.set_ else "adjust"
            raise InputError.at((how, "level"), f"a level is from 0 to {limits.LEVEL}")
        self.attributes = {each: self._attribute(each) for each in Attribute}
        #: The traits whose requirements the creature meets. `take` adds them.
        self.traits: list[Trait] = []
        self._bonuses: dict[tuple[str, bool], list[Step]] = defaultdict(list)
        self._stems: dict[str, int] = {}
        for each in self.variants:
            self._add(each.adds, {}, each.name, "Variants", each.house_ruling)

    def _attribute(self, attribute: Attribute) -> int:
        changes = [
            Step(f"{each.name} variant", change, "Variants", house_ruling=each.house_ruling)
            for each in self.variants
            if (change := each.attributes.get(attribute))
        ]
        chosen = Step("Chosen", self.recipe.attributes.get(attribute, 0))
        return self.ledger.whole(attribute.value, attribute.label, chosen, *changes)

    def take(self, taken: ChosenTrait) -> None:
        trait = taken.trait
        self.traits.append(trait)
        house_ruling = trait.house_ruling or taken.house_ruling
        self._add(trait.adds, taken.arguments, trait.name, "Traits", house_ruling)

    def _add(
        self, adds: Iterable[Bonus], given: Mapping[str, Any], name: str, rule: str, house: bool
    ) -> None:
        for bonus in adds:
            source = given.get(slug(bonus.chosen)) or bonus.of
            label, value = name, bonus.amount
            if source:
                term = self._term(source)
                label, value = f"{name} ({term.label})", value + int(term.value)
                if term.value < 0:
                    lowered, cause = normalize(bonus.to), f"{term.label} is {signed(term.value)}"
                    self.warn(f"{name} lowers its {lowered}, as {cause}", "traits")
            step = Step(label, value, rule, house_ruling=house or bonus.last)
            self._bonuses[bonus.to, bonus.last].append(step)

    def _term(self, source: str) -> Step:
        if source == "size":
            return Step(self.size.label, self.size.modifier)
        return Step("Level", self.level) if source == "level" else self.step(Attribute(source))

    def step(self, attribute: Attribute, rule: str = "") -> Step:
        return Step(attribute.label, self.attributes[attribute], rule)

    def size_penalty(self, rule: str) -> list[Step]:
        penalty = self.size.penalty
        return [Step(f"Size penalty, {self.size.label}", penalty, rule)] if penalty else []

    def bonuses(self, to: str, *, last: bool = False) -> list[Step]:
        """What traits and variants add to a number."""
        return self._bonuses[to, last]

    def stem(self, name: str) -> str:
        """A unique prefix for an action's statistic keys: `claw`, then `claw_2` for another."""
        stem = first = slug(name)
        while stem in self._stems:
            self._stems[first] += 1
            stem = f"{first}_{self._stems[first]}"
        self._stems[stem] = 1
        return stem

    def warn(self, message: str, field: str) -> None:
        self.findings.append(warning(message, field))
