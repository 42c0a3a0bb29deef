"""Fills an encounter with foes, to a difficulty or to a chance of winning."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import log
from random import Random
from typing import Any, NamedTuple

from foewright.combat.assumptions import left_out, unmodelled_of
from foewright.combat.balancing import by_count, chance_of
from foewright.combat.budgeting import budget
from foewright.combat.encounter import Encounter
from foewright.combat.inputs import FoeSource
from foewright.combat.lineup import line_up
from foewright.combat.trial import Trial
from foewright.combat.trials import upset_of
from foewright.core import limits
from foewright.core.combat.members import Member, headcount
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError
from foewright.core.shapes import load
from foewright.core.words import listed, normalize, percent, quoted
from foewright.files.bestiary import Bestiary
from foewright.simulation.tally import UNWATCHED, Watch

#: The win chance to aim for in a game whose rules name no difficulties.
USUAL_CHANCE = 0.9
_SAVED_CANDIDATES = 16
_GENERATED_BATCHES = 4
_MIXES_TRIED = 60
_MIXES_FOUGHT = 8
_MOST_FOES_PER_CHARACTER = 4
_PROBE_FIGHTS = 4_000
#: The search stops at foes that fill this share of a budget.
_FULL_ENOUGH = 0.85
#: It also stops at foes that come this close to a wanted chance.
_CLOSE_ENOUGH = 0.03
#: Foes that miss a wanted chance by this much are never suggested.
_TOO_FAR = 0.3

Foes = tuple[Member[Any], ...]


class Suggestion(NamedTuple):
    """The encounter with its new foes, and a sentence on how close they come to the target."""

    encounter: Encounter
    note: str


def suggest(
    encounter: Encounter,
    difficulty: str | None = None,
    *,
    rng: Random,
    bestiary: Bestiary | None = None,
    source: FoeSource | None = None,
    tags: Sequence[str] = (),
    watch: Watch = UNWATCHED,
) -> Suggestion:
    """Add foes to an encounter. `difficulty` is one of the game's, or a win chance (`80%`).

    With no `source`, creatures are generated only if no saved ones come close enough.
    """
    content = bestiary.content if bestiary else BUILT_IN
    budget(encounter, content)  # refuses an encounter with no party, or a member with no level
    goal = _goal(encounter, difficulty)
    pools: list[Callable[[], list[Member[Any]]]] = []
    if source != "generated" and bestiary:
        pools.append(lambda: _saved_candidates(encounter, bestiary, tags, rng))
    if source == "generated" or not (source or tags):
        pools += [lambda: _generated_candidates(encounter, rng, content)] * _GENERATED_BATCHES
    found: list[tuple[float, Suggestion]] = []
    for pool in pools:
        if isinstance(goal, str):
            found += _to_budget(encounter, goal, pool(), rng)
        else:
            trial = Trial.of(_PROBE_FIGHTS, int(rng.random() * 2**32), None, watch)
            found += _to_chance(encounter, goal, pool(), trial, content)
        if any(miss == 0 for miss, _ in found):
            break
    if not found:
        which = f" tagged {listed([quoted(tag) for tag in tags])}" if tags else ""
        cause = f"no {encounter.ruleset.id} creature{which} fits"
        raise InputError(f"{cause}; try another difficulty, other creatures, or fewer foes")
    least = min(miss for miss, _ in found)
    best = [each for miss, each in found if miss == least]
    chosen = _borne_out(best, content) if isinstance(goal, str) else best[0]
    with suppress(InputError):  # a party of levels alone has a budget, and nothing to leave out
        caveat = left_out(unmodelled_of(line_up(chosen.encounter, content)))
        chosen = chosen._replace(note=f"{chosen.note} {caveat}".strip())
    return chosen


def _borne_out(best: list[Suggestion], content: Content) -> Suggestion:
    """The first that trial fights agree with, or else the party's best, with a warning."""
    upsets = []
    for encounter, note in best[:_MIXES_FOUGHT]:
        estimate = encounter.combat.estimate(encounter.party, encounter.foes, encounter.options)
        if (upset := upset_of(encounter, estimate, content)) is None:
            return Suggestion(encounter, note)
        upsets.append((upset.wins, Suggestion(encounter, f"{note} {upset}")))
    return max(upsets, key=lambda each: each[0])[1]


def _goal(encounter: Encounter, difficulty: str | None) -> str | float:
    combat = encounter.combat
    if not difficulty:
        return combat.usual_difficulty or USUAL_CHANCE
    if normalize(difficulty) in combat.difficulties:
        return normalize(difficulty)
    if difficulty.lstrip(".")[:1].isdigit():
        return chance_of(difficulty)
    choices = listed([*combat.difficulties, "a win chance such as 80%"], "or")
    cause = f"{encounter.ruleset.title} has no difficulty {quoted(difficulty)}; give {choices}"
    raise InputError.at("difficulty", cause)


def _with_foes(encounter: Encounter, added: Foes) -> Encounter:
    """A copy with more foes. An encounter made from a saved party does not take its name."""
    is_party = encounter.party_name and not encounter.foes
    name = "" if is_party else encounter.name
    return replace(encounter, name=name, foes=encounter.foes + added)


def _party_level(encounter: Encounter) -> float:
    return sum(member.level * member.count for member in encounter.party) / headcount(
        encounter.party
    )


def _saved_candidates(
    encounter: Encounter, bestiary: Bestiary, tags: Sequence[str], rng: Random
) -> list[Member[Any]]:
    """Saved creatures drawn at random, favoring those near the party's level.

    The party's own members are left out. They are known by name, since a member may have come
    from a file, or be given by numbers.
    """
    level, numbers = _party_level(encounter), encounter.combat.numbers_type()
    cards = bestiary.search(ruleset=encounter.ruleset.id, tags=tags).cards
    party_names = {normalize((member.creature or member).name) for member in encounter.party}
    drawn = sorted(
        (card for card in cards if normalize(card.name) not in party_names),
        key=lambda card: abs(log((card.rank + 1) / (level + 1))) + rng.random(),
    )
    return [Member(numbers, bestiary.get(card.id), card.id) for card in drawn[:_SAVED_CANDIDATES]]


def _generated_candidates(encounter: Encounter, rng: Random, content: Content) -> list[Member[Any]]:
    """A new creature at each rating from five steps below the party's level to three above."""
    game, level = encounter.ruleset, round(_party_level(encounter))
    if str(level) in game.ratings:
        middle = game.ratings.index(str(level))
    else:  # the party's level is above the highest rating, or below the lowest
        middle = len(game.ratings) - 1 if level > 1 else 0
    members = []
    for rating in game.ratings[max(0, middle - 5) : middle + 4]:
        options: Any = load(game.options_type, {game.rating_field: rating}, content)
        creature = game.build(game.generate(options, rng, content), content)
        members.append(Member(encounter.combat.numbers_type(), creature))
    return sorted(members, key=lambda member: abs(member.level - level + 1) + 3 * rng.random())


def _to_budget(
    encounter: Encounter, difficulty: str, candidates: list[Member[Any]], rng: Random
) -> Iterator[tuple[float, Suggestion]]:
    """Random groups of one to three kinds of foe, each with the share of the budget it leaves."""
    taken = headcount(encounter.party) + headcount(encounter.foes)
    most = min(_MOST_FOES_PER_CHARACTER * headcount(encounter.party), limits.COMBATANTS - taken)

    def fill(added: Foes) -> float:
        foes = encounter.foes + added
        return encounter.combat.fill(encounter.party, foes, encounter.options, difficulty)

    for _ in range(_MIXES_TRIED if candidates else 0):
        kinds = sorted(candidates, key=lambda _: rng.random())[: 1 + int(3 * rng.random())]
        added = _mix(kinds, most, fill)
        if added and (share := fill(added)) <= 1:
            note = f"The foes take {min(share, 1):.0%} of the budget for {quoted(difficulty)}."
            full = share >= (_FULL_ENOUGH if len(encounter.combat.difficulties) > 1 else 1)
            filled = _with_foes(encounter, added)
            yield 0 if full else 1 - share, Suggestion(filled, note)


def _mix(kinds: list[Member[Any]], most: int, fill: Callable[[Foes], float]) -> Foes:
    """Add one foe of each kind in turn, strongest first, until no more fit the budget."""
    kinds = sorted(kinds, key=lambda member: -member.level)
    counts = [0] * len(kinds)

    def foes() -> Foes:
        return tuple(kind.with_count(n) for kind, n in zip(kinds, counts, strict=True) if n)

    before = -1
    while sum(counts) > before:
        before = sum(counts)
        for place in range(len(kinds)):
            counts[place] += 1
            if sum(counts) > most or fill(foes()) > 1:
                counts[place] -= 1
    return foes()


def _to_chance(
    encounter: Encounter,
    wanted: float,
    candidates: list[Member[Any]],
    trial: Trial,
    content: Content,
) -> Iterator[tuple[float, Suggestion]]:
    """The best count of each candidate, with how far it misses, until one is close enough.

    Fights that reach the round limit add to the miss, so foes that nobody can hurt are avoided.
    """
    most = _MOST_FOES_PER_CHARACTER * headcount(encounter.party)
    for candidate in candidates:
        joined = _with_foes(encounter, (candidate,))
        best = by_count(joined, len(encounter.foes), wanted, trial, content, most).best
        wins = best.tally.party_wins
        note = f"The party wins about {wins:.0%} of these fights; {percent(wanted)} was wanted."
        miss = max(0.0, abs(wins - wanted) + best.tally.called - _CLOSE_ENOUGH)
        if miss < _TOO_FAR:
            yield miss, Suggestion(best.encounter, note)
        if miss == 0:
            return
