"""The fight's own copies of its members and of the homebrew they were built with."""

import json
from copy import copy
from dataclasses import fields, replace
from hashlib import blake2b
from typing import Any, NamedTuple

from foewright.core.combat.dice import RollPurpose
from foewright.core.combat.members import Member
from foewright.core.combat.rows import FighterState
from foewright.core.combat.tracker import Participant, tracker_rules_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Field, Json, dump, load, record_of
from foewright.core.words import normalize
from foewright.fight.state import SavedParticipant
from foewright.files.recipes import creature_from, recipe_data


class BuiltMember(NamedTuple):
    """A member as built from its copy. It is not `armed` if its numbers leave its attack out."""

    member: Member[Any]
    content: Content
    combatant: Any
    armed: bool


class _Rolled(NamedTuple):
    """A cup for hit points that have been rolled already."""

    total: int

    def roll(self, dice: Dice, purpose: RollPurpose) -> int:
        return self.total if dice.pools else dice.bonus


class CombatantCache:
    """`copies` are plain data by their digest. Those `unwritten` are not in the log yet."""

    def __init__(self, ruleset: Ruleset[Any, Any], options: Json) -> None:
        if (play := tracker_rules_of(ruleset)) is None:
            raise InputError.at("ruleset", f"{ruleset.title} has no rules for running a fight")
        self.ruleset, self.play, self.combat = ruleset, play, play.combat
        self.options = load(self.combat.options_type, options)
        self.copies: dict[str, Json] = {}
        self.unwritten: dict[str, Json] = {}
        self._contents: dict[str, Content] = {}
        self._kinds: dict[tuple[str, int], BuiltMember] = {}
        self._fresh: dict[tuple[str, int, int], Any] = {}

    def keep(self, member: Member[Any], content: Content) -> str:
        """Copy a member, and give the name of its kind."""
        homebrew = {
            catalogue.topic: [dump(entry) for entry in content.homebrew[catalogue]]
            for catalogue in self.ruleset.catalogues
            if content.homebrew.get(catalogue)
        }
        numbers = dump(replace(member.numbers, name="", count=1))
        recipe = recipe_data(member.creature) if member.creature else None
        return self._copy({"numbers": numbers, "recipe": recipe, "homebrew": self._copy(homebrew)})

    def kind(self, name: str, side: int) -> BuiltMember:
        if (name, side) not in self._kinds:
            data = self.copies[name]
            content = self._content(data["homebrew"])
            creature = creature_from(data["recipe"], content) if data["recipe"] else None
            member = Member(load(self.combat.numbers_type, data["numbers"]), creature)
            self._kinds[name, side] = self._kind(member, side, content)
        return self._kinds[name, side]

    def fresh(self, name: str, side: int, hit_points: int) -> Any:
        """The unharmed body of a kind, which is not to be changed."""
        if (name, side, hit_points) not in self._fresh:
            combatant = self.kind(name, side).combatant
            body = copy(combatant.body) if combatant else FighterState()
            if combatant:
                self.play.enter(body, _Rolled(hit_points))
            self._fresh[name, side, hit_points] = body
        return self._fresh[name, side, hit_points]

    def figure(self, id: int, fighter: SavedParticipant) -> Participant:
        kind = self.kind(fighter.kind, fighter.side)
        fresh = self.fresh(fighter.kind, fighter.side, fighter.hit_points)
        marked = {name: getattr(fresh, name) + by for name, by in fighter.marks.items()}
        return Participant(
            id=id,
            name=fighter.name,
            side=fighter.side,
            kind=fighter.kind,
            member=kind.member,
            combatant=kind.combatant,
            hit_points=fighter.hit_points,
            fresh=fresh,
            body=replace(fresh, **marked),
            initiative=fighter.initiative,
            acted=fighter.acted,
            away=fighter.away,
            conditions=list(fighter.conditions),
            spent=dict(fighter.spent),
        )

    def content_for(self, who: Participant, present: Content) -> Content:
        """The homebrew that it was built with, as it was then, and any written since."""
        for catalogue, entries in self.kind(who.kind, who.side).content.homebrew.items():
            newer = present.homebrew.get(catalogue, ())
            merged = {normalize(each.name): each for each in (*newer, *entries)}
            present = Content(present.homebrew | {catalogue: tuple(merged.values())})
        return present

    def _kind(self, member: Member[Any], side: int, content: Content) -> BuiltMember:
        missing = [] if member.creature else member.numbers.missing()
        if not self.play.offence.keys() >= set(missing):
            return BuiltMember(member, content, None, False)
        stand_ins = {name: self.play.offence[name] for name in missing}
        numbers = load(self.combat.numbers_type, dump(member.numbers) | stand_ins)
        complete = replace(member, numbers=numbers)
        combatant = self.combat.combatant(complete, side, self.options, content)
        return BuiltMember(member, content, combatant, not missing)

    def _copy(self, data: Json) -> str:
        text = json.dumps(data)
        name = blake2b(text.encode(), digest_size=8).hexdigest()
        if name not in self.copies:
            self.copies[name] = self.unwritten[name] = json.loads(text)
        return name

    def _content(self, name: str) -> Content:
        if name not in self._contents:
            content = BUILT_IN
            for catalogue in self.ruleset.catalogues:
                if entries := self.copies[name].get(catalogue.topic):
                    loaded = [load(catalogue.entry_type, each, content) for each in entries]
                    content = content.adding(catalogue, loaded)
            self._contents[name] = content
        return self._contents[name]

    def weapon_fields(self, *, offence: bool) -> list[Field]:
        """The fields of a member's numbers that describe a weapon, with or without its dice."""
        names = (*(self.play.offence if offence else ()), *self.play.qualities)
        return [each for each in record_of(self.combat.numbers_type).fields if each.name in names]


def fighter_of(figure: Participant) -> SavedParticipant:
    body, fresh = figure.body, figure.fresh
    names = [each.name for each in fields(body)] if body != fresh else []
    pairs = ((name, getattr(body, name), getattr(fresh, name)) for name in names)
    return SavedParticipant(
        name=figure.name,
        side=figure.side,
        kind=figure.kind,
        hit_points=figure.hit_points,
        initiative=figure.initiative,
        acted=figure.acted,
        away=figure.away,
        marks={name: int(now - was) for name, now, was in pairs if now != was},
        spent={name: used for name, used in figure.spent.items() if used},
        conditions=tuple(figure.conditions),
    )


def typed_numbers(who: Participant) -> dict[str, str]:
    """The combat numbers that it was given, as text by their labels."""
    shape = record_of(type(who.member.numbers))
    data = shape.dump_fields(who.member.numbers)
    return {each.label: _text(data[each.name]) for each in shape.fields if each.name in data}


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
