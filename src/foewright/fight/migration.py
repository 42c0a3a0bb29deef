"""Reads a log of format 1 as one of format 2.

Format 1 kept each member's recipe and not its numbers, and a condition was little more than a
label. Here each recipe is built to the numbers that it had then, and each label becomes a
condition that does just what that label did.
"""

from typing import Any

from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import NONE, STATUSES
from foewright.core.combat.members import Member
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.shapes import Json, load
from foewright.core.words import normalize, slug
from foewright.fight.copies import Copies
from foewright.fight.prompting import MORALE, ONGOING
from foewright.fight.state import Clock, Prompt, SavedCondition, SavedFighter, State, changes
from foewright.files.migrations import with_format_1_numbers
from foewright.files.recipes import built_as_written

_WHOLE_TURN = {"may_act": 1, "may_move": 1, "may_extra": 1}


class Format1:
    """Converts the records in their order. `converted` has all of them so far."""

    def __init__(self, copies: Copies) -> None:
        self.converted: list[Json] = []
        self._copies = copies
        self._members: dict[str, Json] = {}
        self._kinds: dict[tuple[str, int], str] = {}
        #: After each step: the clock and the fighters as format 1 had them, and the state.
        self._steps: list[tuple[Json, list[Json], State]] = []
        self._step = -1

    def convert(self, record: Json) -> Json:
        if "go" in record:
            self._step = record["go"]
        else:
            record = self._entry(record)
        self.converted.append(record)
        return record

    def _entry(self, record: Json) -> Json:
        new_copies = {}
        for name, data in record.get("copies", {}).items():
            if "numbers" in data:
                self._members[name] = data
            else:
                self._copies.data[name] = new_copies[name] = data
        clock, fighters, before = self._steps[self._step] if self._steps else ({}, [], State())
        clock, fighters, saved = clock | record["clock"], list(fighters), list(before.fighters)
        if before.clock.turn is not None:
            saved[before.clock.turn] = self._fighter(fighters[before.clock.turn])
        for id, values in ((int(id), values) for id, values in record["fighters"].items()):
            if id == len(fighters):
                fighters.append({})
                saved.append(SavedFighter())
            fighters[id] = fighters[id] | values
            saved[id] = self._fighter(fighters[id])
        after = State(self._clock(clock, saved), tuple(saved))
        if (turn := after.clock.turn) is not None:  # format 1 did not count what a turn had left
            saved[turn] = saved[turn]._replace(marks={**saved[turn].marks, **_WHOLE_TURN})
            after = after._replace(fighters=tuple(saved))
        self._step += 1
        self._steps[self._step :] = [(clock, fighters, after)]
        new_clock, new_fighters = changes(before, after)
        new_copies |= self._copies.unwritten
        self._copies.unwritten.clear()
        return record | {"clock": new_clock, "fighters": new_fighters, "copies": new_copies}

    def _fighter(self, old: Json) -> SavedFighter:
        side = old.get("side", 0)
        new = SavedFighter(
            name=old.get("name", ""),
            side=side,
            kind=self._kind(old["kind"], side),
            hit_points=old.get("hit_points", 0),
            initiative=old.get("initiative"),
            acted=old.get("acted", 0),
        )
        resources, fresh = self._copies.kind(new).resources, self._copies.fresh(new)
        marks = {name: by for name, by in old.get("marks", {}).items() if name in fresh}
        if old.get("away"):
            marks["status"] = STATUSES.index(old["away"])
        # Some things that are now resources were among its numbers, and the rest were counters.
        used = {slug(name): -by for name, by in old.get("marks", {}).items() if name not in fresh}
        used |= {slug(name): amount for name, amount in old.get("spent", {}).items()}
        spent = {each.name: used[slug(each.name)] for each in resources if slug(each.name) in used}
        waits = {}
        if turns := old.get("marks", {}).get("recharge"):
            breaths = [each for each in resources if "breath" in normalize(each.name)]
            for each in (breaths or [each for each in resources if each.recharge])[:1]:
                spent[each.name] = 1
                waits = {each.name: turns} if each.recharge else {}
        conditions = tuple(self._condition(each, new) for each in old.get("conditions", ()))
        return new._replace(marks=marks, spent=spent, waits=waits, conditions=conditions)

    def _kind(self, name: str, side: int) -> str:
        if (name, side) not in self._kinds:
            data, copies = self._members[name], self._copies
            content = copies.content(data["homebrew"])
            creature = None
            if data["recipe"]:
                creature = built_as_written(with_format_1_numbers(data["recipe"], content), content)
            member = Member(load(copies.combat.numbers_type, data["numbers"], content), creature)
            self._kinds[name, side] = copies.keep(member, side, content)
        return self._kinds[name, side]

    def _condition(self, old: Json, bearer: SavedFighter) -> SavedCondition:
        copies = self._copies
        content = copies.content(copies.data[bearer.kind]["homebrew"])
        condition = self._with_a_rule(old["name"], bearer, content) or Condition(
            name=old["name"],
            summary=old.get("note", ""),
            attack=old.get("attack", 0),
            ongoing=Dice.parse(old["damage"]) if old.get("damage") else None,
            forbids=("attacks",) if old.get("disables") else (),
        )
        return SavedCondition(
            kind=copies.keep_condition(copies.listed_condition(condition, content)),
            since=old.get("since", 0),
            until=old.get("until"),
            whose=NONE if old.get("whose") is None else old["whose"],
            at_end=old.get("at") == "end",
            ongoing=old.get("damage") or str(condition.ongoing or ""),
        )

    def _with_a_rule(self, label: str, bearer: SavedFighter, content: Content) -> Condition | None:
        """The condition that a format 1 label stood for, as `minor bleeding (1d2 a turn)` did."""
        copies = self._copies
        own = copies.rules.conditions_for(copies.member(bearer))
        ruled: list[Any] = [each for each in copies.rule_conditions if each.special or each.ongoing]
        wanted = normalize(label).replace("internal ", "")
        return next((e for e in (*own, *ruled) if wanted.startswith(normalize(e.name))), None)

    def _clock(self, old: Json, fighters: list[SavedFighter]) -> Clock:
        ending = old.get("ending")
        return Clock(
            **{name: old[name] for name in ("round", "turn", "first", "surprised") if name in old},
            steady=tuple(old.get("steady", ())),
            prompts=tuple(self._prompt(each, fighters) for each in old.get("prompts", ())),
            ending=(ending[0], ending[1]) if ending else None,
        )

    def _prompt(self, old: Json, fighters: list[SavedFighter]) -> Prompt:
        prompt = Prompt(**old)._replace(facts=tuple(old.get("facts", ())))
        if prompt.rule == MORALE or prompt.who is None:
            return prompt
        data = self._copies.data
        names = (
            data[each.kind]["conditions"][0]["name"] for each in fighters[prompt.who].conditions
        )
        text = normalize(prompt.text).replace("internal ", "")
        about = next((name for name in names if normalize(name) in text), "")
        return prompt._replace(rule=ONGOING, about=about)
