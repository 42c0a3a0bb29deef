"""Grows formations of foes until they meet a difficulty, or give a chance of winning."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from foewright.combat.assumptions import caveat_of
from foewright.combat.balancing import Probe, chance_of, search_steps
from foewright.combat.budgeting import budget
from foewright.combat.encounter import Encounter
from foewright.combat.formations import Foes, Formation
from foewright.combat.lineup import line_up
from foewright.combat.trial import Trial
from foewright.combat.trials import Upset, upset_of
from foewright.core import limits
from foewright.core.combat.members import headcount
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.words import listed, normalize, quoted
from foewright.simulation.tally import Watch

#: The win chance to aim for in a game whose rules name no usual difficulty.
USUAL_CHANCE = 0.9
_MOST_FOES_PER_CHARACTER = 4
#: More foes than this are slow to run, so fewer are preferred if they fit as well.
_CROWD_PER_CHARACTER = 2
_PROBE_FIGHTS = 4_000
#: Of the formations that are offered at once: how many are simulated for a win chance, and how
#: many that fill a budget are given trial fights.
_SIMULATED, _FOUGHT = 6, 4
#: Foes that fill this share of a budget meet it.
_FULL_ENOUGH = 0.85
#: So do foes that come this close to a wanted chance.
_CLOSE_ENOUGH = 0.03
#: Foes that miss a wanted chance by this much are never suggested.
_TOO_FAR = 0.3
_BY_CHANCE = "A difficulty such as 80% fits the foes to that chance of winning instead."


class Fit(NamedTuple):
    """A formation at its best size. `miss` is 0 if it meets the goal, and `note` says how near.

    It has an `upset` if it fills a budget, and trial fights say that the budget is wrong.
    """

    miss: float
    formation: Formation
    added: Foes
    encounter: Encounter
    note: str
    upset: Upset | None = None


class Filling:
    """The search for one encounter's foes. `difficulty` is one of the game's, or a win chance."""

    def __init__(
        self,
        encounter: Encounter,
        difficulty: str | None,
        rng: Random,
        content: Content,
        watch: Watch,
    ) -> None:
        budget(encounter, content)  # refuses an encounter with no party, or a member with no level
        self._encounter, self._content = encounter, content
        self._goal = _goal(encounter, difficulty)
        self._trial = Trial.of(_PROBE_FIGHTS, int(rng.random() * 2**32), None, watch)
        party = headcount(encounter.party)
        room = limits.COMBATANTS - party - headcount(encounter.foes)
        self._most = min(_MOST_FOES_PER_CHARACTER * party, room)
        self._fits: list[Fit] = []
        self.party_level = sum(each.level * each.count for each in encounter.party) / party

    def meets_goal(self, formations: Iterable[Formation]) -> bool:
        """Try these too, and say whether any so far meets the goal, with no upset."""
        if isinstance(self._goal, str):
            self._fits += self._fought(list(self._to_budget(formations, self._goal)))
        else:
            self._fits += self._to_chance(islice(formations, _SIMULATED), self._goal)
        return any(fit.miss == 0 and not fit.upset for fit in self._fits)

    @property
    def has_a_fit(self) -> bool:
        """Whether any so far meets the goal, if only by the budget."""
        return any(fit.miss == 0 for fit in self._fits)

    def best(self) -> Fit | None:
        """The nearest of all that were tried. Among upsets, the one that is best for the party."""
        if not self._fits:
            return None
        fit = min(self._fits, key=lambda f: (f.miss, -f.upset.wins if f.upset else -inf))
        caveat = self._encounter.combat.budget_caveat if isinstance(self._goal, str) else ""
        doubt = fit.upset or caveat
        notes = [fit.note, f"{doubt} {_BY_CHANCE}" if doubt else ""]
        with suppress(InputError):  # a party of levels alone has a budget, and nothing to leave out
            notes.append(caveat_of(line_up(fit.encounter, self._content)))
        return fit._replace(note=" ".join(filter(None, notes)))

    def _fought(self, fits: list[Fit]) -> Iterator[Fit]:
        """The nearest to the budget, as far as the first that trial fights agree with."""
        least = min((fit.miss for fit in fits), default=0)
        crowd = _CROWD_PER_CHARACTER * headcount(self._encounter.party)
        nearest = (fit for fit in fits if fit.miss == least)
        for fit in sorted(nearest, key=lambda fit: headcount(fit.added) > crowd)[:_FOUGHT]:
            filled = fit.encounter
            estimate = filled.combat.estimate(filled.party, filled.foes, filled.options)
            upset = upset_of(filled, estimate, self._content)
            yield fit._replace(upset=upset)
            if upset is None:
                return

    def _with_foes(self, added: Foes) -> Encounter:
        """An encounter made from a saved party does not take its name."""
        encounter = self._encounter
        name = "" if encounter.party_name and not encounter.foes else encounter.name
        return replace(encounter, name=name, foes=encounter.foes + added)

    def _to_budget(self, formations: Iterable[Formation], difficulty: str) -> Iterator[Fit]:
        encounter = self._encounter

        def fill(added: Foes) -> float:
            foes = encounter.foes + added
            return encounter.combat.fill(encounter.party, foes, encounter.options, difficulty)

        for formation in formations:
            if sizes := list(formation.grown(self._most, lambda foes: fill(foes) <= 1)):
                share = fill(added := sizes[-1])
                note = f"The foes take {share:.0%} of the budget for {quoted(difficulty)}."
                full = share >= (_FULL_ENOUGH if len(encounter.combat.difficulties) > 1 else 1)
                yield Fit(0 if full else 1 - share, formation, added, self._with_foes(added), note)

    def _to_chance(self, formations: Iterable[Formation], wanted: float) -> Iterator[Fit]:
        """Fights that reach the round limit add to the miss, so unkillable foes are avoided."""
        for formation in formations:
            if not (sizes := list(formation.grown(self._most))):
                continue
            best = self._nearest(sizes, wanted)
            wins = best.tally.party_wins
            note = f"The party wins about {wins:.0%} of these fights; {wanted * 100:g}% was wanted."
            miss = max(0.0, abs(wins - wanted) + best.tally.called - _CLOSE_ENOUGH)
            if miss < _TOO_FAR:
                yield Fit(miss, formation, sizes[int(best.value)], best.encounter, note)
            if miss == 0:
                return

    def _nearest(self, sizes: list[Foes], wanted: float) -> Probe:
        def at(step: int) -> Probe:
            filled = self._with_foes(sizes[step])
            return Probe(step, filled, self._trial.play(line_up(filled, self._content)))

        return search_steps(at, len(sizes), wanted).best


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
