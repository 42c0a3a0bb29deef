"""Carries a creature into another game, and fits it by simulation to be as dangerous there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import sqrt
from typing import TYPE_CHECKING, Any, NamedTuple

from foewright import rulesets
from foewright.combat.rating import measure
from foewright.core.content import BUILT_IN, Content
from foewright.core.conversion.profile import Converted, Counterpart, FirstRating, Profile
from foewright.core.creature import Creature
from foewright.core.procedure import Report
from foewright.core.ruleset import Ruleset
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import format_number, listed
from foewright.files.recipes import creature_from

if TYPE_CHECKING:
    from foewright.operations.importing import Imported, Paste

#: The most recipes that one search tries.
_TRIES = 7
#: Toughness and damage are each scaled by at most this much, either way.
_FURTHEST = 5.0
_LEAST_POWER = 0.25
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
        return f"{aim} Changing its toughness and damage brings it no nearer."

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
        from foewright.operations.confirming import marked

        recipe = imported.creature.recipe
        profile = replace(profile, name=recipe.name, unread=recipe.unread)
        result = convert_profile(profile, to, content)
        return result._replace(creature=marked(result.creature, imported.foreign.lines, content))
    return convert(imported.creature, to, content)


def measured_profile(creature: Creature[Any], content: Content = BUILT_IN) -> Profile:
    """Its profile. Its printed rating stands if that is within a step of what it measures."""
    game = creature.ruleset
    profile = game.to_profile(creature, content)
    printed = profile.power / game.power_a_rating
    # One that no typical party can harm measures the top of the scale, which says little of it.
    measured = min(measure(creature, content, quick=True).measured, 3 * printed + 3)
    step = _step_at(measured) if profile.is_rated else 0
    rating = max(measured - step, min(printed, measured + step))
    first = profile.first_rating or FirstRating(game.title, creature.rank)
    return replace(
        profile, power=max(_LEAST_POWER, rating * game.power_a_rating), first_rating=first
    )


def convert_profile(profile: Profile, to: str, content: Content = BUILT_IN) -> Conversion:
    """The creature of that game which is as dangerous as the profile's power says."""
    game = rulesets.ruleset(to)
    fitter = _Fitter(game, profile.power / game.power_a_rating, content)
    first = profile.first_rating
    if first and first.game == game.title:
        profile = replace(profile, first_rating=None)
    if game.from_profile(profile, content).keeps_numbers:
        # It is not fitted, but a rating that it prints, such as EHD, is the measured one.
        power = (fitter.attempt(profile).measured or 0) * game.power_a_rating
        result = fitter.attempt(replace(profile, power=max(_LEAST_POWER, power)))
        return result._replace(aimed=result.measured)
    lead = max(1 / _MOST_LOPSIDED, min(profile.toughness / profile.damage, _MOST_LOPSIDED)) ** 0.5
    profile = replace(profile, toughness=lead, damage=1 / lead)
    if first and first.game == game.title:
        result = fitter.at_rank(profile, max(_LEAST_POWER, first.rank))
        if result.is_within_a_step:  # it is not if the GM has made it much stronger or weaker since
            return result
    return fitter.fitted(profile)


def _scaled(profile: Profile, ratio: str, by: float) -> Profile:
    return replace(profile, **{ratio: by * getattr(profile, ratio)})


class _Fitter:
    def __init__(self, game: Ruleset[Any, Any], aimed: float, content: Content) -> None:
        self.game, self.aimed, self.content = game, aimed, content
        self.tried: list[tuple[Converted[Any], Conversion]] = []

    def attempt(self, profile: Profile) -> Conversion:
        """The creature is built from its saved form, so it will reopen."""
        converted = self.game.from_profile(profile, self.content)
        if same := [result for earlier, result in self.tried if earlier == converted]:
            return same[0]
        creature = creature_from(self.game.recipe_data(converted.recipe), self.content)
        measured = measure(creature, self.content, quick=True).measured
        result = Conversion(
            creature, converted.counterparts, self.aimed, measured, converted.keeps_numbers
        )
        self.tried.append((converted, result))
        return result

    def fitted(self, profile: Profile) -> Conversion:
        toughness, damage = profile.toughness, profile.damage
        near = self.search(
            lambda by: replace(profile, toughness=by * toughness, damage=by * damage)
        )
        if not self.attempt(near).is_within_a_step:  # dice rise in jumps, and toughness more finely
            near = self.search(partial(_scaled, near, "toughness"))
        if not self.attempt(near).is_within_a_step:  # some creatures only a harder hit will help
            near = self.search(partial(_scaled, near, "damage"))
        result = self.attempt(near)
        if profile.is_character and not result.is_within_a_step:  # no level of its class will do
            return self.fitted(replace(profile, as_monster=True))
        return result

    def at_rank(self, profile: Profile, rank: float) -> Conversion:
        """With this printed rating. Hit Dice and class levels follow toughness; others, power."""
        pinned = replace(profile, toughness=rank / profile.power)
        if self.game.from_profile(pinned, self.content).rank_is_toughness:
            return self.attempt(self.search(lambda by: replace(pinned, damage=by)))
        return self.fitted(replace(profile, power=rank * self.game.power_a_rating))

    def search(self, scaled: Callable[[float], Profile]) -> Profile:
        """The profile that comes nearest to the aim, of those `scaled` by factors around 1."""
        misses: dict[float, float] = {}
        factor, too_weak, too_strong = 1.0, 1 / _FURTHEST, _FURTHEST
        for _ in range(_TRIES):
            measured = self.attempt(scaled(factor)).measured or 0
            misses[factor] = abs(measured - self.aimed)
            if misses[factor] <= _step_at(self.aimed) / 3:
                break
            if measured > self.aimed:
                too_strong = factor
            else:
                too_weak = factor
            factor *= (self.aimed + 1) / (measured + 1)
            if not too_weak < factor < too_strong:
                factor = sqrt(too_weak * too_strong)
        return scaled(min(misses, key=misses.__getitem__))
