"""A built creature: its recipe, its explained numbers, and the rules' warnings about it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, replace
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar

from foewright.core.combat.actions import Action, Effect, Priority
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.content import Content, Index
from foewright.core.errors import InputError
from foewright.core.explained import Stat, json_number
from foewright.core.frozen import Frozen
from foewright.core.recipe import Recipe
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import dump, load
from foewright.core.sheet import Paragraph, Sheet, section
from foewright.core.words import normalize, slug, unknown

R_co = TypeVar("R_co", bound=Recipe, covariant=True)
_NOTHING: Mapping[str, Any] = MappingProxyType({})


class Finding(NamedTuple):
    """Something that the rules discourage, and how to fix it. `field` is the recipe's key."""

    level: Literal["warning", "note"]
    message: str
    field: str = ""


def warning(message: str, field: str = "") -> Finding:
    return Finding("warning", message, field)


def note(message: str, field: str = "") -> Finding:
    return Finding("note", message, field)


class Budget(NamedTuple):
    """An allowance that the recipe's `field` uses up. `text` is like `2 of 3 abilities`."""

    field: str
    text: str
    used: float
    allowed: float


class Attack(NamedTuple):
    """An attack as JSON lists it. `details` holds the game's extra keys, as plain data."""

    name: str
    bonus: int | None
    damage: str
    details: Mapping[str, Any] = _NOTHING


class Creature(Frozen, Generic[R_co]):
    """What all games' creatures have. Each game adds what its stat block needs in a subclass.

    `rating` is the CR, level or Hit Dice as printed, and `rank` is the same as a number for
    sorting. `facts` are the statistics whose values are text, such as a CR of `1/3`. `handout`
    marks a copy for the players: its recipe has the secrets removed, so it must never be saved.
    """

    ruleset: Ruleset[Any, Any]
    recipe: R_co
    #: The catalogues, with any homebrew, that it was built from.
    content: Content = field(compare=False)
    rating: str
    rank: float
    stats: Mapping[str, Stat]
    facts: Mapping[str, str] = field(default_factory=dict)
    attacks: tuple[Attack, ...] = ()
    findings: tuple[Finding, ...] = ()
    budgets: tuple[Budget, ...] = ()
    handout: bool = False
    #: Its id, such as `stock/oed/bandit`, if it was taken from the stock.
    stock_id: str = ""
    #: The creature that its recipe `extends`, if it was built from such a recipe.
    base: "Creature[Any] | None" = field(default=None, compare=False)
    #: Lines that end its sheet. `core.glossary.with_glossary` fills them in.
    glossary: tuple[Paragraph, ...] = ()

    @property
    def name(self) -> str:
        return self.recipe.name

    @property
    def rating_name(self) -> str:
        """What its rating is called. A game with both levels and Hit Dice gives the right one."""
        return self.ruleset.rating_name

    def stat(self, name: str) -> Stat:
        """A statistic by its key or its label, in any letter case."""
        found = self.stats.get(slug(name)) or next(
            (stat for stat in self.stats.values() if normalize(stat.label) == normalize(name)), None
        )
        if found is None:
            raise InputError(unknown("statistic", name, self.stats))
        return found

    def __getitem__(self, stat_key: str) -> int:
        """A whole number by its exact key. A dash counts as 0."""
        return int(self.stats[stat_key].value or 0)

    def stats_data(self, stats: Iterable[Stat]) -> dict[str, Any]:
        """Its `facts` and the values of these statistics, as JSON shows them."""
        return {**self.facts, **{stat.key: json_number(stat.value) for stat in stats}}

    def sheet(self) -> Sheet:
        """The game's stat block, followed by the recipe's notes that it does not already show."""
        block = self.ruleset.sheet(self)
        placed = {normalize(each.title) for each in block.sections}
        notes = (
            section("Actions", *self._own_lines()),
            section("Description", Paragraph(self.recipe.description)),
            section("Tactics", Paragraph(self.recipe.tactics)),
            section("Loot", Paragraph(self.recipe.loot)),
            section("Unread", *map(Paragraph, self.recipe.unread)),
            section("Glossary", *self.glossary),
        )
        rest = tuple(
            [each for each in notes if each.blocks and normalize(each.title) not in placed]
        )
        return block._replace(sections=block.sections + rest, accent=self.ruleset.accent)

    def all_actions(self) -> tuple[Action, ...]:
        """All that it can do in a fight: attacks, spells, abilities and the GM's own actions."""
        return self.ruleset.actions(self)

    def stale_priorities(self) -> tuple[Priority, ...]:
        """The recipe's priorities for actions that it lacks, as after an edit. Fights skip them."""
        own = {normalize(each.name) for each in self.recipe.actions}
        others = [each for each in self.recipe.priorities if normalize(each.use) not in own]
        names = {normalize(each.name) for each in self.all_actions()} if others else ()
        return tuple(each for each in others if normalize(each.use) not in names)

    def with_priorities_checked(self) -> Self:
        """With a warning for each stale priority."""
        if not (stale := self.recipe.priorities and self.stale_priorities()):
            return self
        names = [each.name for each in self.all_actions()]
        causes = dict.fromkeys(unknown("action", each.use, names) for each in stale)
        warnings = (warning(f"Fights skip a priority: {each}", "priorities") for each in causes)
        return replace(self, findings=(*self.findings, *warnings))

    def _own_lines(self) -> Iterator[Paragraph]:
        """The actions and protections that the GM wrote into the recipe."""
        if not (self.recipe.actions or self.recipe.protections):
            return
        from foewright.core.combat.wording import action_text, protection_line

        actions, protections = self.own_to_print()
        for action in actions:
            text = action_text(self.action_spelled_out(action), self.ruleset.terms)
            yield Paragraph(text, f"{action.name[:1].upper()}{action.name[1:]}:")
        yield Paragraph(", ".join(map(protection_line, protections)), "Protections:")

    def action_spelled_out(self, action: Action) -> Action:
        return replace(action, effects=tuple(map(self.spelled_out, action.effects)))

    def spelled_out(self, effect: Effect) -> Effect:
        """A condition that is a house ruling is in no rule book, so the block gives its numbers."""
        from foewright.core.combat.shapes import resolved
        from foewright.core.combat.wording import with_ongoing_told

        if effect.condition:
            full = resolved(effect.condition, self.game_conditions())
            if full.special or (full.house_ruling and not full.defeats):
                effect = replace(effect, condition=full)
        return with_ongoing_told(effect)

    def game_conditions(self) -> Index[Condition]:
        listed = (each for each in self.ruleset.catalogues if each.entry_type is Condition)
        return next((self.content[each] for each in listed), Index("condition", ()))

    def own_to_print(self) -> tuple[tuple[Action, ...], tuple[Protection, ...]]:
        """The recipe's own actions, with their numbers filled in, and its protections."""
        own = {each.name for each in self.recipe.actions}
        filled = [each for each in self.all_actions() if each.name in own] if own else []
        return tuple(filled), self.recipe.protections

    def comparable(self) -> dict[str, str]:
        """What it has besides statistics and attacks, such as spells, as text by label.

        Rescaling lists the entries that come, go or change.
        """
        return {}

    def for_players(self, content: Content) -> Self:
        """A copy to hand out. The GM's secrets are removed from it, so no format can leak them."""
        recipe = replace(self.recipe, tactics="", loot="", tags=(), unread=(), priorities=())
        handout = replace(self, recipe=replace(recipe, based_on=""), base=None)
        handout = handout._without_unconfirmed(content)
        return replace(handout, findings=(), budgets=(), handout=True)

    def _without_unconfirmed(self, content: Content) -> Self:
        """Built again without its unconfirmed text, and with the same numbers."""
        from foewright.core.unconfirmed import passages_in, without_passages

        data = dump(self.recipe)
        if not passages_in(data):
            return self
        recipe = load(type(self.recipe), without_passages(data), content)
        left = self.ruleset.build(replace(recipe, adjust={}, set_={}), content).stats
        numbers = {
            key: stat.value
            for key, stat in self.stats.items()
            if key in left and stat.value is not None and stat.value != left[key].value
        }
        rebuilt: Self = self.ruleset.build(replace(recipe, adjust={}, set_=numbers), content)
        return rebuilt

    def __str__(self) -> str:
        from foewright.core.plaintext import plain_text

        return plain_text(self.sheet())

    def __repr__(self) -> str:
        return f"<{self.ruleset.id} {self.name!r}, {self.rating_name} {self.rating}>"
