"""Suggests foes that have a shape and belong together: saved, from the stock, or newly rolled."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import log
from random import Random
from typing import Any, NamedTuple

from foewright.combat.encounter import Encounter
from foewright.combat.filling import Filling
from foewright.combat.formations import TITLES, Candidate, Formation, formations
from foewright.combat.groups import formation_of, ratings_near
from foewright.combat.inputs import EncounterShape, FoeSource
from foewright.combat.kinship import belong_together, identities
from foewright.core import limits
from foewright.core.chance import chance, one_of, shuffled
from foewright.core.combat.members import Member
from foewright.core.content import BUILT_IN
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.words import listed, normalize, quoted
from foewright.files.bestiary import Bestiary
from foewright.files.index import Card
from foewright.files.stock import search_stock, stock_creature
from foewright.operations.groups.options import GroupKind, GroupOptions
from foewright.operations.groups.plans import COMMON, UNIQUE
from foewright.operations.groups.rolling import roll_group
from foewright.simulation.tally import UNWATCHED, Watch

_CANDIDATES = 24
_KINDS_ROLLED: tuple[GroupKind, ...] = ("faction", "faction", "pack")
_SHARE_OF_LINES = 0.3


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
    shape: EncounterShape | None = None,
    watch: Watch = UNWATCHED,
) -> Suggestion:
    """Add foes to an encounter. `difficulty` is one of the game's, or a win chance (`80%`).

    With no `source`, stock or new creatures are used only if no saved ones come close enough.
    """
    filling = Filling(encounter, difficulty, rng, bestiary.content if bestiary else BUILT_IN, watch)
    search = _Search(encounter, bestiary, tags, filling.party_level, rng)
    for batches in search.sources(source):
        wanted = ([each for each in batch if shape in (None, each.shape)] for batch in batches)
        if any(map(filling.meets_goal, wanted)) or filling.has_a_fit:
            break
    if (fit := filling.best()) is None:
        which = f" tagged {listed([quoted(tag) for tag in tags])}" if tags else ""
        cause = f"no {encounter.ruleset.id} creature{which} fits"
        cause += f" as {TITLES[shape]}" if shape else ""
        raise InputError(f"{cause}; try another difficulty, other creatures, or fewer foes")
    if fit.formation.shape == "band":
        return Suggestion(fit.encounter, fit.note)
    return Suggestion(fit.encounter, f"{TITLES[fit.formation.shape].capitalize()}. {fit.note}")


class _Search:
    def __init__(
        self,
        encounter: Encounter,
        bestiary: Bestiary | None,
        tags: Sequence[str],
        level: float,
        rng: Random,
    ) -> None:
        self.encounter, self.bestiary, self.tags = encounter, bestiary, tags
        self.level, self.rng, self.game = level, rng, encounter.ruleset
        self.content = bestiary.content if bestiary else BUILT_IN
        self.foes = [each.creature for each in encounter.foes if each.creature]
        # The party's own are known by name, since one may come from a file or be given by numbers.
        self.party_names = {normalize((each.creature or each).name) for each in encounter.party}
        self.people_here = {normalize(each.name) for each in (*encounter.party, *encounter.foes)}
        for member in (*encounter.party, *encounter.foes):
            self.people_here |= (
                identities(member.creature, self.content) if member.creature else set()
            )

    def sources(self, source: FoeSource | None) -> Iterator[Iterable[list[Formation]]]:
        """For each source in turn, its batches of formations, the most wanted first."""
        saved = self._saved() if source in (None, "bestiary") else []
        yield self._formed(saved)
        for each in [source] if source else shuffled(self.rng, ("stock", "generated")):
            if each == "stock":
                yield self._formed(self._stock(_CANDIDATES))
                yield self._formed(self._stock(None))  # those drawn may have made no fit
            elif each == "generated" and (source or not self.tags):
                yield self._generated()
        if source == "bestiary":  # there is nothing else, so strangers must do
            yield self._formed(saved, are_kin=True)

    def _formed(self, candidates: list[Candidate], are_kin: bool = False) -> list[list[Formation]]:
        """Those with a shape, and then bands.

        Kin of the foes that are there come first. A leader or a named person makes a better boss.
        """
        together = partial(belong_together, content=self.content)
        found = formations(candidates, (lambda *_: True) if are_kin or self.tags else together)

        def unsuitability(formation: Formation) -> tuple[bool, float]:
            first = formation.first[0].creature
            is_stranger = not any(together(first, foe) for foe in self.foes)
            is_usurper = formation.shape == "boss" and formation.first[0].is_common
            return is_stranger, self._distance(first.rank) + is_usurper / 2 + self.rng.random()

        ordered = sorted(found, key=unsuitability)
        bands = [each for each in ordered if each.shape == "band"]
        return [[each for each in ordered if each.shape != "band"], bands]

    def _distance(self, rank: float) -> float:
        return abs(log((rank + 1) / (self.level + 1)))

    def _drawn(self, cards: Sequence[Card], most: int | None = _CANDIDATES) -> list[str]:
        """Ids drawn at random, favoring those not far above the party's level."""

        def unsuitability(card: Card) -> float:
            weight = 2 if card.rank > self.level else 0.5  # the weak can be minions
            return weight * self._distance(card.rank) + self.rng.random()

        others = (card for card in cards if normalize(card.name) not in self.party_names)
        return [card.id for card in sorted(others, key=unsuitability)[:most]]

    def _candidates(self, creatures: Sequence[tuple[Creature[Any], str]]) -> list[Candidate]:
        numbers = self.encounter.combat.numbers_type()
        found = (Candidate.of(c, Member(numbers, c, id), self.content) for c, id in creatures)
        return [each for each in found if not each.identities & self.people_here]

    def _saved(self) -> list[Candidate]:
        if self.bestiary is None:
            return []
        cards = self.bestiary.search(ruleset=self.game.id, tags=self.tags).cards
        return self._candidates([(self.bestiary.get(id), id) for id in self._drawn(cards)])

    def _stock(self, most: int | None) -> list[Candidate]:
        ids = self._drawn(search_stock(ruleset=self.game.id, tags=self.tags).cards, most)
        return self._candidates([(stock_creature(id, self.content), id) for id in ids])

    def _generated(self) -> Iterator[list[Formation]]:
        """New groups with ever weaker leaders. Tags steer them, or else those of a foe."""
        of_foe = self.foes[0].recipe.tags[: limits.GROUP_TAGS] if self.foes else ()
        tags = tuple(self.tags or (tag for tag in of_foe if tag not in (COMMON, UNIQUE)))
        bands: list[list[Formation]] = []
        for rating in ratings_near(self.game, self.level):
            kind = None if tags else one_of(self.rng, _KINDS_ROLLED)
            options = GroupOptions(kind=kind, rating=rating, tags=tags)
            group = roll_group(self.game, options, self.rng, self.content)
            candidates = self._candidates([(each, "") for each in group.creatures])
            shaped, band = self._formed(candidates, are_kin=True)
            bands.append(band)
            led = [formation_of(group, self.content, is_whole=whole) for whole in (True, False)]
            # Its leader may by chance have the name of someone who is already here.
            led = led if len(candidates) == len(group.ranks) else []
            lines = [each for each in shaped if each.shape == "line"][:1]
            yield [*lines, *led] if chance(self.rng, _SHARE_OF_LINES) else [*led, *lines]
        yield from bands
