"""Carries a creature into another game, and fits it by simulation to be as dangerous there."""

from dataclasses import replace
from math import exp, log
from typing import TYPE_CHECKING, Any, NamedTuple

from foewright import rulesets
from foewright.combat.rating import measure
from foewright.core.content import BUILT_IN, Content
from foewright.core.conversion.profile import Converted, Counterpart, Profile
from foewright.core.creature import Creature
from foewright.core.procedure import Report
from foewright.core.ruleset import Ruleset
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import format_number, listed
from foewright.files.recipes import creature_from

if TYPE_CHECKING:
    from foewright.operations.importing import Imported, Paste

#: The most recipes that one fit tries.
_TRIES = 9
#: Toughness and damage are each scaled by at most this much, either way.
_FURTHEST = log(6)
#: A creature keeps at most this lead of toughness over damage, or of damage over toughness.
_MOST_LOPSIDED = 2.5


class Conversion(NamedTuple):
    """A creature in another game. `aimed` and `measured` are on that game's own scale.

    Both are None for a creature that was already of that game.
    """

    creature: Creature[Any]
    counterparts: tuple[Counterpart, ...] = ()
    aimed: float | None = None
    measured: float | None = None
    keeps_numbers: bool = False

    @property
    def is_within_a_step(self) -> bool:
        if self.aimed is None or self.measured is None:
            return True
        return abs(self.measured - self.aimed) <= _step_at(self.aimed)

    @property
    def verdict(self) -> str:
        if self.aimed is None or self.measured is None:
            return "It is of this game already."
        measured = f"By simulation it rates {format_number(round(self.measured, 1))}"
        if self.keeps_numbers:
            return f"It keeps its AC, Hit Dice and attacks. {measured}."
        aim = f"{measured}, and the aim was {format_number(round(self.aimed, 1))}."
        if self.is_within_a_step:
            return aim
        return (
            f"{aim} Changing its toughness and damage brings it no nearer, so check its abilities."
        )

    def report(self) -> Report:
        game = self.creature.ruleset
        became = [each for each in self.counterparts if each.became]
        as_text = [each.was for each in self.counterparts if not each.became]
        sections = [section("Threat", Paragraph(self.verdict))]
        if became:
            sections.append(section("What became what", Table(("Was", "Is"), tuple(became), "ll")))
        if as_text:
            kept = Paragraph(f"Kept as text: {listed(as_text)}.")
            sections.append(section("No counterpart", kept))
        page = sheet(self.creature.name, f"Converted to {game.title}", *sections)
        data = {
            "aimed": self.aimed and round(self.aimed, 2),
            "measured": self.measured and round(self.measured, 2),
            "became": [each._asdict() for each in became],
            "no_counterpart": as_text,
        }
        return Report(page._replace(accent=game.accent), data, (self.creature,))


def _step_at(rating: float) -> float:
    """One rating, or a tenth above 10, where ratings are too close to tell apart."""
    return max(1, rating / 10)


def convert(creature: Creature[Any], to: str, content: Content = BUILT_IN) -> Conversion:
    if rulesets.ruleset(to) is creature.ruleset:
        return Conversion(creature)
    return convert_profile(measured_profile(creature, content), to, content)


def convert_paste(
    paste: "Paste", to: str, content: Content = BUILT_IN
) -> tuple["Paste", list[Conversion]]:
    """The paste with each of its creatures converted, and how each was."""
    conversions = [convert_imported(each, to, content) for each in paste.imported]
    pairs = zip(paste.imported, conversions, strict=True)
    imported = tuple(each._replace(creature=result.creature) for each, result in pairs)
    return paste._replace(imported=imported), conversions


def convert_imported(imported: "Imported", to: str, content: Content = BUILT_IN) -> Conversion:
    """A foreign monster is fitted from its own profile, with the text that its paste added."""
    if imported.foreign and (profile := imported.foreign.profile):
        unread = imported.creature.recipe.unread
        return convert_profile(replace(profile, unread=unread), to, content)
    return convert(imported.creature, to, content)


def measured_profile(creature: Creature[Any], content: Content = BUILT_IN) -> Profile:
    """Its profile. Its printed rating stands if that is within a step of what it measures."""
    game = creature.ruleset
    profile = game.to_profile(creature, content)
    printed = profile.power / game.power_a_rating
    # One that no typical party can harm measures the top of the scale, which says little of it.
    measured = min(measure(creature, content, quick=True).measured, 3 * printed + 3)
    step = _step_at(measured)
    rating = max(measured - step, min(printed, measured + step))
    return replace(profile, power=max(0.25, rating * game.power_a_rating))


def convert_profile(profile: Profile, to: str, content: Content = BUILT_IN) -> Conversion:
    """The creature of that game which is as dangerous as the profile's power says."""
    game = rulesets.ruleset(to)
    aimed = profile.power / game.power_a_rating
    lead = max(1 / _MOST_LOPSIDED, min(profile.toughness / profile.damage, _MOST_LOPSIDED)) ** 0.5
    tried: list[Conversion] = []

    def attempt(changed: Profile) -> Conversion:
        converted = game.from_profile(changed, content)
        twin = next((each for each in tried if each.creature.recipe == converted.recipe), None)
        tried.append(twin or _measured(game, converted, aimed, content))
        return tried[-1]

    def miss(result: Conversion) -> float:
        """Above 0 if it is too strong."""
        return log(((result.measured or 0) + 1) / (aimed + 1))

    # Each try scales toughness and damage by e to the `scale`, between the nearest misses so far.
    scale, too_weak, too_strong = 0.0, -_FURTHEST, _FURTHEST
    for _ in range(_TRIES):
        result = attempt(replace(profile, toughness=exp(scale) * lead, damage=exp(scale) / lead))
        if result.keeps_numbers:  # it is not fitted, but its printed rating is the measured one
            power = max(0.25, (result.measured or 0) * game.power_a_rating)
            result = attempt(replace(profile, power=power))
            return result._replace(aimed=result.measured)
        if abs((result.measured or 0) - aimed) <= _step_at(aimed) * min(aimed, 1) / 3:
            break
        if miss(result) > 0:
            too_strong = scale
        else:
            too_weak = scale
        scale -= miss(result)
        if not too_weak < scale < too_strong:
            scale = (too_weak + too_strong) / 2
    return min(tried, key=lambda each: abs(miss(each)))


def _measured(
    game: Ruleset[Any, Any], converted: Converted[Any], aimed: float, content: Content
) -> Conversion:
    """The creature is built from its saved form, so it will reopen."""
    creature = creature_from(game.recipe_data(converted.recipe), content)
    measured = measure(creature, content, quick=True).measured
    return Conversion(creature, converted.counterparts, aimed, measured, converted.keeps_numbers)
