"""A fight's own copies of its members, their homebrew and its conditions.

Each copy is plain data in the log, named by its digest. A fight is played from these alone, so no
later change to a recipe, to homebrew or to the rules' tables moves its numbers.
"""

import json
from dataclasses import replace
from typing import Any

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import NONE, PARTY
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import worsenings_of
from foewright.core.combat.tracker import tracker_rules_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.ruleset import Ruleset
from foewright.core.saved_form import values_of
from foewright.core.shapes import Field, Json, dump, load, record_of
from foewright.core.words import normalize
from foewright.engine.dice import FixedDice
from foewright.engine.fresh import make_fresh
from foewright.engine.layout import Kind, Layout
from foewright.engine.table import Tabletop
from foewright.fight.snapshots import combatant_data, combatant_from, saved_fields
from foewright.fight.state import SavedFighter
from foewright.files.disk import digest


class Copies:
    """`data` has the copies by name. Those `unwritten` are not in the log yet.

    `header` has the fight's options, and the conditions that the game's rules impose themselves.
    """

    def __init__(self, ruleset: Ruleset[Any, Any], header: Json) -> None:
        self.ruleset, self.rules = ruleset, tracker_rules_of(ruleset)
        self.combat = self.rules.combat
        self.options = load(self.combat.options_type, header["options"])
        kept = {each["name"]: load(Condition, each) for each in header.get("conditions", ())}
        self.rule_conditions = [
            kept.get(name) or BUILT_IN[self.combat.conditions][name]
            for name in self.combat.rule_conditions
        ]
        self.layout = Layout(self.combat, self.options, self.rule_conditions)
        self.data: dict[str, Json] = {}
        self.unwritten: dict[str, Json] = {}
        self._kinds: dict[str, Kind] = {}
        self._members: dict[str, Member[Any]] = {}
        self._contents: dict[str, Content] = {}
        self._fresh: dict[tuple[int, int, int], Json] = {}
        self._condition_numbers: dict[str, int] = {}
        self._condition_copies: dict[int, Json] = {}

    def keep(self, member: Member[Any], side: int, content: Content) -> str:
        """Copy a member, and give the name of its kind."""
        homebrew = {
            catalogue.topic: [dump(entry) for entry in content.homebrew[catalogue]]
            for catalogue in self.ruleset.catalogues
            if content.homebrew.get(catalogue)
        }
        creature = member.creature
        return self._copy(
            {
                "numbers": dump(replace(member.numbers, name="", count=1)),
                "recipe": self.ruleset.recipe_data(creature.recipe) if creature else None,
                "values": values_of(creature) if creature else None,
                "homebrew": self._copy(homebrew),
                "combatant": combatant_data(self._combatant(member, side, content)),
            }
        )

    def kind(self, who: SavedFighter) -> Kind:
        if who.kind not in self._kinds:
            combatant = combatant_from(self.data[who.kind]["combatant"], self.combat.fighter_type)
            self._kinds[who.kind] = self.layout.add(combatant)
        kind = self._kinds[who.kind]
        return kind if who.summoner == NONE else kind.summons[who.summoning]

    def member(self, who: SavedFighter) -> Member[Any]:
        """What it was made from. A creature is built again, and held to the numbers it had."""
        from foewright.files.keeping import with_values
        from foewright.files.recipes import built_as_written

        if who.summoner != NONE:
            summoner = self._kinds[who.kind].combatant
            summons = [e.summon for each in summoner.actions for e in each.effects if e.summon]
            return Member(load(self.combat.numbers_type, summons[who.summoning]))
        if who.kind not in self._members:
            data, content = self.data[who.kind], self.content(self.data[who.kind]["homebrew"])
            creature = built_as_written(data["recipe"], content) if data["recipe"] else None
            if creature:
                creature = with_values(creature, data["values"], content)
            numbers = load(self.combat.numbers_type, data["numbers"], content)
            self._members[who.kind] = Member(numbers, creature)
        return self._members[who.kind]

    def fresh(self, who: SavedFighter) -> Json:
        """The saved fields of such a fighter before any harm. They are not to be changed."""
        kind = self.kind(who)
        key = (kind.fighter.kind, who.side, who.hit_points)
        if key not in self._fresh:
            dice: Any = FixedDice(who.hit_points)
            table = Tabletop(self.layout, self.rules, dice, self.options.distance or 0)
            fighter = table.seat("", kind, who.side)
            table.step(make_fresh)(table.battle, fighter)
            self._fresh[key] = {
                f.name: getattr(fighter, f.name) for f in saved_fields(type(fighter))
            }
        return self._fresh[key]

    def condition_number(self, name: str) -> int:
        """The row of the condition that this copy holds."""
        if name not in self._condition_numbers:
            first, *worse = (load(Condition, each) for each in self.data[name]["conditions"])
            self._condition_numbers[name] = self.layout.condition(first, worse)
        return self._condition_numbers[name]

    def keep_condition(self, number: int) -> str:
        """Copy the condition of a row, with all that it can worsen to, and give the copy's name."""
        if number not in self._condition_copies:
            track = [dump(each) for each in self.layout.track_of(number)]
            self._condition_copies[number] = {"conditions": track}
        return self._copy(self._condition_copies[number])

    def listed_condition(self, condition: Condition, content: Content) -> int:
        """The row for a condition, which may worsen to others of the game's list."""
        return self.layout.condition(
            condition, worsenings_of([condition], content[self.combat.conditions])
        )

    def content(self, name: str) -> Content:
        """The homebrew of that copy."""
        if name not in self._contents:
            content = BUILT_IN
            for catalogue in self.ruleset.catalogues:
                if entries := self.data[name].get(catalogue.topic):
                    loaded = [load(catalogue.entry_type, each, content) for each in entries]
                    content = content.adding(catalogue, loaded)
            self._contents[name] = content
        return self._contents[name]

    def content_for(self, who: SavedFighter, present: Content) -> Content:
        """The homebrew that it was built with, as it was then, and any written since."""
        for catalogue, entries in self.content(self.data[who.kind]["homebrew"]).homebrew.items():
            newer = present.homebrew.get(catalogue, ())
            merged = {normalize(each.name): each for each in (*newer, *entries)}
            present = Content(present.homebrew | {catalogue: tuple(merged.values())})
        return present

    def weapon_fields(self, *, offense: bool) -> list[Field]:
        """The fields of a member's numbers that describe a weapon, with or without its dice."""
        names = (*(self.rules.offense if offense else ()), *self.rules.qualities)
        return [each for each in record_of(self.combat.numbers_type).fields if each.name in names]

    def forget_unwritten(self) -> None:
        """After a command that failed, so that the next one writes any copy that it needs."""
        for name in self.unwritten:
            del self.data[name]
        self.unwritten.clear()

    def _combatant(self, member: Member[Any], side: int, content: Content) -> Combatant[Any]:
        """Stand-ins complete a member that lacks numbers, and what rests on them is taken out.

        One with no `tracks` is a player's character whose player keeps its numbers.
        """
        missing = set() if member.creature else set(member.numbers.missing())
        if side == PARTY and member.is_typical_at_table and missing & self.rules.defense.keys():
            missing = set()
        stand_ins = {**self.rules.defense, **self.rules.offense}
        if missing:
            typed = dump(member.numbers) | {name: stand_ins[name] for name in missing}
            member = replace(member, numbers=load(self.combat.numbers_type, typed, content))
        combatant = self.combat.combatant(member, side, self.options, content)
        is_players = not member.creature and side == PARTY
        if missing & self.rules.offense.keys():
            own = {each.name for each in member.numbers.actions}
            kept = (each for each in combatant.actions if each.name in own or each.is_limited)
            combatant = replace(combatant, actions=tuple(kept), priorities=())
        if missing - self.rules.offense.keys():
            combatant, is_players = replace(combatant, tracks=(), summary=""), True
        if is_players:  # no die decides for a player when to run
            combatant = replace(combatant, fighter=replace(combatant.fighter, fearless=True))
        return combatant

    def _copy(self, data: Json) -> str:
        text = json.dumps(data)
        name = digest(text.encode())
        if name not in self.data:
            self.data[name] = self.unwritten[name] = json.loads(text)
        return name


def typed_numbers(member: Member[Any]) -> dict[str, str]:
    """The combat numbers that it was given, as text by their labels."""
    shape = record_of(type(member.numbers))
    data = shape.dump_fields(member.numbers)
    return {each.label: _text(data[each.name]) for each in shape.fields if each.name in data}


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return str(value.get("name") or ", ".join(f"{n} {_text(v)}" for n, v in value.items()))
    return ", ".join(map(_text, value)) if isinstance(value, list) else str(value)
