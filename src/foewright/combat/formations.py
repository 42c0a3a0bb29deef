"""The shapes of suggested encounters: who is in one from the start, and who joins as it grows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, permutations
from typing import Any, NamedTuple

from foewright.combat.inputs import EncounterShape
from foewright.combat.kinship import hangs_back, identities, leads, shoots
from foewright.core.combat.members import Member, Numbers
from foewright.core.content import Content
from foewright.core.creature import Creature

Foes = tuple[Member[Numbers], ...]

TITLES: dict[EncounterShape, str] = {
    "boss": "a boss and minions",
    "line": "a front line and shooters",
    "band": "a band",
}
#: A minion's rating is at most this share of its boss's.
_MINION_SHARE = 0.7
#: In a line or a band, the weaker kind's rating is at least this share of the stronger's.
_CLOSE_SHARE = 0.3


class Candidate(NamedTuple):
    """A possible foe. If it is a named person, `identities` has the names that it goes by."""

    member: Member[Numbers]
    creature: Creature[Any]
    identities: set[str]
    shoots: bool
    leads: bool

    @property
    def is_common(self) -> bool:
        """Whether an encounter may have several of it."""
        return not (self.identities or self.leads)

    @staticmethod
    def of(creature: Creature[Any], member: Member[Numbers], content: Content) -> "Candidate":
        names = identities(creature, content)
        return Candidate(member, creature, names, shoots(creature), leads(creature))


class Formation(NamedTuple):
    """It starts with one of each of `first`, and grows by one of each of `joining` in turn."""

    shape: EncounterShape
    first: Sequence[Candidate]
    joining: Sequence[Candidate]

    def grown(self, most: int, fits: Callable[[Foes], bool] = lambda foes: True) -> Iterator[Foes]:
        """The foes at each size up to `most`. One who would not fit is passed over."""
        present: list[Candidate] = []
        for each in self.first:
            if not _may_join(each, present):
                return
            present.append(each)
        if len(present) > most or not fits(self._foes(present)):
            return
        yield self._foes(present)
        refused = 0
        for each in cycle(self.joining):
            if len(present) >= most or refused >= len(self.joining):
                return
            if _may_join(each, present) and fits(foes := self._foes([*present, each])):
                present.append(each)
                refused = 0
                yield foes
            else:
                refused += 1

    def _foes(self, present: list[Candidate]) -> Foes:
        foes = []
        for kind in {id(each): each for each in present}.values():
            member = kind.member.with_count(sum(each is kind for each in present))
            if self.shape == "line":
                numbers = replace(member.numbers, stands="back" if kind.shoots else "front")
                member = replace(member, numbers=numbers)
            foes.append(member)
        return tuple(foes)


def _may_join(newcomer: Candidate, present: list[Candidate]) -> bool:
    """A named person is there only once, and so is a leader."""
    if not newcomer.is_common and any(each is newcomer for each in present):
        return False
    return not any(newcomer.identities & each.identities for each in present)


def formations(
    candidates: Sequence[Candidate], together: Callable[[Creature[Any], Creature[Any]], bool]
) -> Iterator[Formation]:
    """Every formation of candidates that belong `together`. Bands come last."""
    kin: dict[int, list[Candidate]] = {id(each): [] for each in candidates}
    for one, other in permutations(candidates, 2):
        if together(one.creature, other.creature):
            kin[id(one)].append(other)
    for one in candidates:
        rank = one.creature.rank
        common = [each for each in kin[id(one)] if each.is_common]
        minions = [each for each in common if each.creature.rank <= _MINION_SHARE * rank]
        for minion in minions if rank else ():
            others = [each for each in minions if each.shoots != minion.shoots][:1]
            yield Formation("boss", [one, minion, minion], [*others, minion, minion])
        holds_a_line = one.is_common and not (one.shoots or hangs_back(one.creature))
        for shooter in common if holds_a_line else ():
            if shooter.shoots and _are_close(one, shooter):
                yield Formation("line", [one, one, shooter], [shooter, one, one])
    for one in candidates:
        yield Formation("band", [one], [one])
        # Named people make up a band one by one.
        named = [each for each in kin[id(one)] if each.identities and one.identities]
        equals = [each for each in kin[id(one)] if each.is_common and _are_close(one, each)]
        if named or equals:
            yield Formation("band", [one], [*named, *equals[:2], one])


def _are_close(one: Candidate, other: Candidate) -> bool:
    weaker, stronger = sorted((one.creature.rank, other.creature.rank))
    return weaker >= _CLOSE_SHARE * stronger
