"""A working copy of the fight, on which one action is carried out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from foewright.core.combat.rows import NEITHER, Scene
from foewright.core.combat.tracker import Participant, RuleContext
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError
from foewright.core.words import listed, normalize, quoted, unknown
from foewright.fight.combatants import CombatantCache, fighter_of
from foewright.fight.state import Clock, Event, State, changes

STATUSES = ("up", "down", "dead")


class ActionContext(RuleContext):
    """`homebrew` gives the bestiary's content as it is now, for those who join or change."""

    def __init__(
        self,
        cast: CombatantCache,
        state: State,
        rng: Random,
        homebrew: Callable[[], Content],
        find_creature: Callable[[Any], Any],
    ) -> None:
        clock = state.clock
        super().__init__(cast.options, BUILT_IN, rng, clock.round)
        self.cast, self.play, self.combat = cast, cast.play, cast.combat
        self.rules = cast.combat.rules
        self.homebrew, self.find_creature = homebrew, find_creature
        self.figures = [cast.figure(*each) for each in enumerate(state.fighters)]
        self.turn, self.first, self.surprised = clock.turn, clock.first, clock.surprised
        self.steady, self.prompts, self.ending = clock.steady, list(clock.prompts), clock.ending
        self._before = state

    def event(self, action: str) -> Event:
        clock = Clock(
            round=self.round,
            turn=self.turn,
            first=self.first,
            surprised=self.surprised,
            steady=self.steady,
            prompts=tuple(self.prompts),
            ending=self.ending,
        )
        after = State(clock, tuple(map(fighter_of, self.figures)))
        rolls = [
            {"label": r.label, "dice": r.detail if r.dice.pools else "(yours)", "total": r.total}
            for r in self.dice.rolls
        ]
        return Event(action, self.lines, rolls, *changes(self._before, after))

    def find(self, name: str, field: str = "who") -> Participant:
        """A combatant by its name, or by the start of it."""
        names = {normalize(each.name): each for each in self.figures}
        if normalize(name) in names:
            return names[normalize(name)]
        return names[
            normalize(pick("combatant", name, [each.name for each in self.figures], field))
        ]

    def side(self, side: int) -> list[Participant]:
        return [each for each in self.figures if each.side == side and each.away != "left"]

    def order(self) -> list[Participant]:
        return in_order(self.figures, self.first)

    def scene_for(self, me: Participant) -> Scene:
        standing = [each.side == me.side for each in self.figures if each.standing]
        return Scene(self.round, max(1, sum(standing)), max(1, standing.count(False)))

    @contextmanager
    def watching(self, who: Participant) -> Iterator[list[str]]:
        """Gives a list that afterwards holds what has changed about it, in words."""
        told: list[str] = []
        before, status, states = levels(who), who.body.status, self.states(who)
        yield told
        pairs = zip(who.tracks, before, levels(who), strict=False)
        told += [f"{track.label} {was} → {now}" for track, was, now in pairs if was != now]
        if who.body.status != status:
            told.append(STATUSES[who.body.status])
        elif who.standing:
            told += [each for each in self.states(who) if each not in states]

    def states(self, who: Participant) -> list[str]:
        return list(self.play.states(who)) if who.combatant else []


def in_order(figures: list[Participant], first: int) -> list[Participant]:
    """By side if one is `first`; else by initiative, with ties going to the higher bonus."""
    if first != NEITHER:
        return sorted(figures, key=lambda each: each.side != first)
    rolled = [each for each in figures if each.initiative is not None]
    rolled.sort(key=lambda each: (-(each.initiative or 0), -initiative_bonus(each)))
    return rolled + [each for each in figures if each.initiative is None]


def initiative_bonus(who: Participant) -> int:
    return int(who.combatant.initiative) if who.combatant else 0


def levels(who: Participant) -> list[int]:
    return [getattr(who.body, track.field) for track in who.tracks]


def status_of(who: Participant) -> str:
    return who.away or STATUSES[who.body.status]


def pick(noun: str, typed: str, names: list[str], field: str) -> str:
    """The one of `names` that was typed, or the only one that starts so, or has such a word."""
    found = [name for name in names if normalize(name) == normalize(typed)]
    found = found or [name for name in names if normalize(name).startswith(normalize(typed))]
    found = found or [name for name in names if f" {normalize(typed)}" in normalize(name)]
    if len(found) > 1:
        raise InputError.at(field, f"{quoted(typed)} could be {listed(found[:8], 'or')}")
    if not found:
        raise InputError.at(field, unknown(noun, typed, names))
    return found[0]
