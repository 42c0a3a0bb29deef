"""A rolled group as an encounter: as it was rolled or sized to a party, and saved."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from typing import Any, NamedTuple

from foewright.combat.budgeting import budget
from foewright.combat.encounter import Encounter
from foewright.combat.filling import Filling
from foewright.combat.formations import Candidate, Formation
from foewright.combat.saving import save_with_creatures
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import combat_of
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.ruleset import Ruleset
from foewright.core.sheet import Paragraph, section
from foewright.files.bestiary import Bestiary
from foewright.files.versioned_folder import Saved
from foewright.operations.groups.group import RolledGroup
from foewright.operations.groups.options import GroupOptions
from foewright.operations.groups.ranks import whole_ratings
from foewright.operations.groups.rolling import roll_group
from foewright.simulation.tally import UNWATCHED, Watch

_RATINGS_TRIED = 8


class GroupEncounter(NamedTuple):
    """A group, and the encounter in which it is the foes. `note` says how that suits its party."""

    group: RolledGroup
    encounter: Encounter
    note: str = ""

    def report(self, content: Content) -> Report:
        page, data, creatures = self.group.report()
        data = data | {"encounter": self.encounter.data(), "note": self.note}
        if self.encounter.party:
            data["budget"] = budget(self.encounter, content).data
            page = page._replace(
                sections=(*page.sections, section("The fight", Paragraph(self.note)))
            )
        return Report(page, data, creatures)

    def save(self, bestiary: Bestiary) -> list[Saved]:
        """Save each creature, and last the encounter, which names them."""
        return save_with_creatures(self.encounter, self.group.creatures, bestiary)


def group_encounter(
    game: Ruleset[Any, Any],
    options: GroupOptions,
    rng: Random,
    content: Content,
    party: Encounter | None = None,
    difficulty: str | None = None,
    watch: Watch = UNWATCHED,
) -> GroupEncounter:
    """Roll a group. Given a party, its numbers are fitted to that, and so is an open rating.

    A weaker group with all its ranks is preferred to a few members of a stronger one.
    """
    empty = Encounter(ruleset=game, options=combat_of(game).options_type())
    if party is None:
        if difficulty:
            raise InputError.at("difficulty", "a difficulty needs a party")
        group = roll_group(game, options, rng, content)
        foes = (rank.member.with_count(n) for rank, n in _ranks(group, content))
        return GroupEncounter(group, _named(replace(empty, foes=tuple(foes)), group))
    start = replace(empty.with_party(party), options=party.options)
    filling, seed = Filling(start, difficulty, rng, content, watch), rng.random()
    ratings = [options.rating] if options.rating else ratings_near(game, filling.party_level)

    @cache
    def group_at(rating: str) -> RolledGroup:
        return roll_group(game, replace(options, rating=rating), Random(seed), content)

    if not options.rating and group_at(ratings[0]).kind == "rivals":
        # There are only four of them, so a harder fight needs a higher rating.
        values = whole_ratings(game)
        ratings += [each for each in values if values[each] > values[ratings[0]]][:_RATINGS_TRIED]
    tried: list[tuple[Formation, RolledGroup]] = []
    for is_whole, rating in product((True, False), ratings):
        group = group_at(rating)
        tried.append((formation_of(group, content, is_whole=is_whole), group))
        if filling.meets_goal([tried[-1][0]]):
            break
    if (fit := filling.best()) is None:
        advice = "leave out the rating" if options.rating else "try another kind of group"
        raise InputError(f"no number of these suits the party; {advice}, or another difficulty")
    group = next(group for formation, group in tried if formation is fit.formation)
    counts = {foe.name: foe.count for foe in fit.added}
    ranks = tuple(replace(rank, count=counts.get(rank.creature.name, 0)) for rank in group.ranks)
    return GroupEncounter(group._replace(ranks=ranks), _named(fit.encounter, group), fit.note)


def ratings_near(game: Ruleset[Any, Any], level: float) -> list[str]:
    """Ratings for the leader of a party's foes: from just above its level, downward."""
    ratings = whole_ratings(game)
    below = [rating for rating, value in ratings.items() if value <= level + 1]
    step = 1 + len(below) // (2 * _RATINGS_TRIED)
    return below[::-step][:_RATINGS_TRIED]


def _named(encounter: Encounter, group: RolledGroup) -> Encounter:
    return replace(encounter, name=group.name, description=group.description)


def _ranks(group: RolledGroup, content: Content) -> list[tuple[Candidate, int]]:
    numbers = combat_of(group.ruleset).numbers_type()
    return [
        (Candidate.of(rank.creature, Member(numbers, rank.creature), content), rank.count)
        for rank in group.ranks
    ]


def formation_of(group: RolledGroup, content: Content, *, is_whole: bool) -> Formation:
    """It starts with the leader and one of every rank, or else of the most numerous alone.

    The others join in the proportions that were rolled.
    """
    (leader, _), *followers = _ranks(group, content)
    followers.sort(key=lambda each: -each[1])
    kinds = [each for each, _ in followers]
    turns = range(followers[0][1])
    joining = [each for turn in turns for each, count in followers if count > turn]
    return Formation("boss", [leader, *(kinds if is_whole else kinds[:1])], joining)
