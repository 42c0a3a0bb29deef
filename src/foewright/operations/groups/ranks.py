"""Rolls each rank of a group with its game's own generator, and makes it one of that group."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from math import inf
from random import Random
from typing import Any

from foewright.concepts.catalogues import BODIES, ROLES, TRICKS, ConceptBody
from foewright.concepts.rolling import BodyTest, Concept, roll_concept
from foewright.concepts.steering import Wishes, hinted
from foewright.core.chance import chance, one_of
from foewright.core.content import Content
from foewright.core.conversion.meanings import SIZES, BodySize
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Json, dump, record_of
from foewright.core.words import normalize
from foewright.files.extending import Base
from foewright.operations.groups.options import GroupOptions
from foewright.operations.groups.plans import COMMON, UNIQUE, Plan, RankPlan
from foewright.operations.rerolling import generated
from foewright.operations.variants import variant

#: However high the leader's rating, a follower is at most this far below it.
_WIDEST_GAP = 12
#: The keys that tell of one person, and so are not true of a whole rank.
_PERSONAL = ("personality", "next_of_kin", "secret", "trade", "loot")
_TRIES = 8
_SHOOTS_FROM_FEET = 40


def whole_ratings(game: Ruleset[Any, Any]) -> dict[str, float]:
    """A game's ratings that are plain numbers or fractions above 0, with their values."""
    parts = ((rating, *rating.partition("/")) for rating in game.ratings)
    return {
        rating: int(top) / int(bottom or 1)
        for rating, top, _, bottom in parts
        if top.isdecimal() and int(top)
    }


def can_shoot(creature: Creature[Any]) -> bool:
    """Whether it can do harm from well behind a front line, round after round."""
    return any(
        effect.attack == "ranged" or (effect.damage and not action.is_limited)
        for action in creature.all_actions()
        for effect in action.effects
        # A shot with no range reaches any distance.
        if (action.target.range or (inf if effect.attack == "ranged" else 0)) >= _SHOOTS_FROM_FEET
    )


class RankRoller:
    """`concept` is the whole group's, and its `power` is the leader's rating."""

    def __init__(
        self,
        game: Ruleset[Any, Any],
        plan: Plan,
        concept: Concept,
        options: GroupOptions,
        sign: str,
        rng: Random,
        content: Content,
    ) -> None:
        self.game, self.plan, self.concept, self.options = game, plan, concept, options
        self.rng, self.content = rng, content
        #: What the names of its ranks start with. If it has a typical rank, that gives it.
        self.stem = re.sub(r"(?i)^the +", "", options.name or sign)
        self._emblem = one_of(rng, concept.theme.emblems or ("",)) if plan.kind == "faction" else ""
        #: The trick of its theme that all of one body have, so that they are of one breed.
        marks = [t for t in concept.theme.marks if content[TRICKS][t].least <= concept.power / 4]
        self._mark = one_of(rng, marks) if marks and not concept.body.breathes else ""
        self._ratings = whole_ratings(game)
        if plan.is_of_people:
            self._ratings = {r: n for r, n in self._ratings.items() if n >= game.least_for_a_person}
        self._shared: Json = {}
        self._made: dict[str, Creature[Any]] = {}
        self._concepts: dict[str, Concept] = {}

    def creatures(self) -> dict[str, Creature[Any]]:
        """By their ranks' titles. A variant that would be no better than its base is left out."""
        for rank in sorted(self.plan.ranks, key=lambda r: (bool(r.extends), not r.typical)):
            if creature := self._variant(rank) if rank.extends else self._rolled(rank):
                self._made[rank.title] = creature
        return self._made

    def _rating(self, rank: RankPlan) -> str:
        """The nearest to its share of the leader's, and below the leader's if there is one."""
        power, ratings = self.concept.power, self._ratings
        wanted = max(power * rank.share, power - _WIDEST_GAP * (1 - rank.share))
        lower = [each for each, value in ratings.items() if value < power and rank.share < 1]
        return min(lower or ratings, key=lambda rating: abs(ratings[rating] - wanted))

    def _rolled(self, rank: RankPlan) -> Creature[Any]:
        """The first roll with no fault, or else the one with the fewest."""
        concept = self._neighbor(rank) if rank.other else self.concept
        tried: list[tuple[int, Creature[Any], ConceptBody]] = []
        for creature, body in self._rolls(rank, concept):
            tried.append((self._faults(rank, creature), creature, body))
            if tried[-1][0] == 0:
                break
        _, creature, body = min(tried, key=lambda each: each[0])
        if not self._made:
            self._shared = self._to_share(creature, rank)
        if rank.typical:
            self.stem = creature.name
        concept = self._concepts[rank.title] = concept._replace(body=body)
        changes = self._as_a_member(rank, creature, concept)
        member: Creature[Any] = self.game.build(replace(creature.recipe, **changes), self.content)
        return member

    def _rolls(
        self, rank: RankPlan, concept: Concept
    ) -> Iterator[tuple[Creature[Any], ConceptBody]]:
        """First with all that the group shares, and then with less, as the rules may deny a race.

        A calling may fix its alignment, as a ranger's does. So only the last body is given one.
        """
        bodies = [self.content[BODIES][name] for name in rank.bodies] or [concept.body]
        whole = {} if rank.other else self._shared
        parts = [{key: value} for key, value in whole.items() for _ in bodies]
        for shared, body in zip([whole] * _TRIES + parts, cycle(bodies)):
            asked = {k: v for k, v in shared.items() if k != "alignment" or body is bodies[-1]}
            with suppress(InputError):
                yield self._generated(rank, concept, body, asked), body
        yield self._generated(rank, concept, bodies[0], {}), bodies[0]

    def _generated(
        self, rank: RankPlan, concept: Concept, body: ConceptBody, shared: Json
    ) -> Creature[Any]:
        wishes, words = concept.wishes, list[str]()
        roles = [role for role in rank.roles if role in body.roles] or rank.roles[:1]
        role = one_of(self.rng, roles)
        if not (rank.bodies or rank.other):
            words = [*(trick.name for trick in wishes.tricks), self._mark, wishes.epithet]
            words += [self._size(rank)]
            if rank.typical and wishes.role and not wishes.role.titles:
                role = wishes.role.name
        is_its_noun = hinted(concept.noun, self.content).body is body
        has_own_theme = self.plan.kind == "rivals" and not wishes.theme
        steering = {
            "words": " ".join([*words, concept.noun if is_its_noun else body.name]),
            "ratings": self._rating(rank),
            "theme": None if has_own_theme else concept.theme.name,
            "habitat": concept.habitat.name,
            "role": role,
        }
        return next(generated(self.game, steering | shared, self.rng, self.content))

    def _size(self, rank: RankPlan) -> BodySize:
        """A breed has one size. Its young are smaller, and its leader larger if the body allows."""
        concept = self.concept
        usual = SIZES.index(concept.size)
        if rank.young:
            return SIZES[max(0, usual - 1)]
        larger = SIZES[usual + 1 :][:1]
        may_grow = rank is self.plan.ranks[0] and not (rank.typical or concept.wishes.size)
        return larger[0] if may_grow and {*larger} & {*concept.body.sizes} else concept.size

    def _to_share(self, creature: Creature[Any], rank: RankPlan) -> Json:
        """Its race, alignment and subtypes, if its game can be asked. Rivals share none."""
        keys: tuple[str, ...] = ("race", "alignment") if self.plan.is_of_people else ("alignment",)
        keys += ("subtypes",) if rank.typical else ()
        options, recipe = record_of(self.game.options_type), record_of(type(creature.recipe))
        fields = filter(None, (recipe.field(key) for key in keys if options.field(key)))
        values = {each.name: dump(creature.recipe).get(each.name, each.default) for each in fields}
        return {} if self.plan.kind == "rivals" else {k: v for k, v in values.items() if v}

    def _faults(self, rank: RankPlan, creature: Creature[Any]) -> int:
        """How badly a roll suits its rank. A warning is worst, and then a shooter that cannot."""
        shoots = all(self.content[ROLES][role].shoots for role in rank.roles)
        faults = 8 * any(finding.level == "warning" for finding in creature.findings)
        faults += 4 * (shoots and not can_shoot(creature))
        if not self.plan.is_of_people:
            return faults
        others = self._made.values()
        is_wicked = self.plan.wicked or any("evil" in self._alignment(each) for each in others)
        is_good = any("good" in self._alignment(each) for each in others)
        alignment = self._alignment(creature)
        faults += (is_wicked and "good" in alignment) or (is_good and "evil" in alignment)
        blows = (e.damage for action in creature.all_actions()[:1] for e in action.effects)
        faults += any(dice and dice.bonus < 0 for dice in blows)  # no champion has Strength 4
        own = self._to_share(creature, rank)
        faults += sum(2 * (own.get(key) != value) for key, value in self._shared.items())
        if rank.named:  # two of a name would be mixed up at the table
            names = {word for each in others for word in each.name.split()}
            return faults + 2 * (not names.isdisjoint(creature.name.split()))
        # Six thugs should not have the same magic sword.
        return faults + min(3, len(getattr(creature.recipe, "magic_items", ())))

    def _alignment(self, creature: Creature[Any]) -> str:
        return self.game.to_profile(creature, self.content).alignment

    def _neighbor(self, rank: RankPlan) -> Concept:
        """Another creature of the lair's habitat, which may have caught its master's theme."""
        master = self.concept
        taken = {tag for each in self._made.values() for tag in each.recipe.tags}
        fits: list[BodyTest] = [
            lambda body: body.kind in rank.other and not (body.thinks or body.name in taken),
            lambda body: body.setting in (None, master.setting),
            lambda body: master.habitat.name in body.habitats,
            lambda body: not {*rank.roles}.isdisjoint(body.roles),
            lambda body: body.kind == master.body.kind and body.kind in ("undead", "construct"),
        ]
        wishes = Wishes(
            theme=master.theme if chance(self.rng, 0.5) else None, habitat=master.habitat
        )
        power = master.power * rank.share
        return roll_concept(
            wishes, self.rng, self.content, power=power, setting=master.setting, fits=fits
        )

    def _as_a_member(self, rank: RankPlan, creature: Creature[Any], concept: Concept) -> Json:
        """The keys that make a rolled creature one of this group."""
        recipe = creature.recipe
        is_one = rank.named or rank is self.plan.ranks[0]
        own = (normalize(self.stem), *self.options.tags, UNIQUE if is_one else COMMON)
        changes: Json = {"tags": tuple(dict.fromkeys((*recipe.tags, *own)))}
        if not (rank.named or rank.other):
            changes["name"] = rank.called.format(stem=self.stem, title=rank.title)
        if concept.body.person:
            changes |= {key: "" for key in _PERSONAL if hasattr(recipe, key) and not rank.named}
            if not rank.named:  # a hook is one person's
                roles = self.content[ROLES] if rank.morale else ()
                endings = (line for role in roles for line in role.escapes)
                tactics = _without(recipe.tactics, ["Hook: ", *endings])
                changes["tactics"] = f"{tactics} {rank.morale}".rstrip()
            if hasattr(recipe, "organization"):  # the group's page has its numbers
                changes["organization"] = ""
            told = _without(recipe.description, concept.theme.emblems) if rank.named else ""
            return changes | {"description": self._described(rank, told)}
        # The group's notes have its one lair and its first sign. Habits are for its leader alone.
        habits = () if is_one else (*concept.body.habits, *concept.body.space_habits)
        dropped = [*concept.signs, *concept.theme.signs, *habits]
        if not (rank.typical or rank.other or rank.bodies):
            dropped += _looks(concept)
        description = self._described(rank, _without(recipe.description, dropped))
        trophy = _sentences(recipe.loot)[-1] if is_one or rank.other else ""
        return changes | {"description": description, "loot": trophy}

    def _described(self, rank: RankPlan, told: str) -> str:
        summary = rank.summary
        if self.stem.startswith(tuple("AEIOU")):
            summary = summary.replace("A {stem}", "An {stem}")
        summary = summary.format(stem=self.stem)
        emblem = f"Known by {self._emblem}." if self._emblem and self.plan.is_of_people else ""
        has_look = rank.named or rank.typical or rank.other or rank.bodies
        return " ".join(
            filter(None, (told, summary, emblem) if has_look else (summary, told, emblem))
        )

    def _variant(self, rank: RankPlan) -> Creature[Any] | None:
        """At the highest rating that its rank and the rules allow, if above its base's."""
        base, most = self._made[rank.extends], self._ratings[self._rating(rank)]
        ratings = [each for each, value in self._ratings.items() if base.rank < value <= most]
        base_rank = next(each for each in self.plan.ranks if each.title == rank.extends)
        concept = self._concepts[rank.extends]
        dropped = [*_looks(concept), base_rank.summary]
        told = "" if concept.body.person else _without(base.recipe.description, dropped)
        name = rank.called.format(
            stem=base.name if base_rank.other else self.stem, title=rank.title
        )
        changes = {"name": name, "description": self._described(rank, told)}
        for rating in ratings[::-1][:_TRIES]:
            with suppress(InputError):
                made = variant(Base(base), changes, self.content, to=rating, rng=self.rng)
                if not any(finding.level == "warning" for finding in made.findings):
                    return made
        return None


def _looks(concept: Concept) -> list[str]:
    """The lines that say what its breed looks like, which the typical rank alone needs."""
    body = concept.body
    return [*body.looks, *body.space_looks, *concept.theme_looks]


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)


def _without(text: str, lines: Iterable[str]) -> str:
    """The text without the sentences that were made from any of these lines of a table."""
    parts = [part for line in lines for part in _sentences(line) if part]
    return " ".join(each for each in _sentences(text) if not any(part in each for part in parts))
