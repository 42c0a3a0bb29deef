"""The events of a fight in words. This is the only module that words them."""

from typing import NamedTuple

from foewright.core.combat.fighter import (
    ABSENT,
    NEITHER,
    NONE,
    PARTY,
    STATUSES,
    SURRENDERED,
    Fighter,
)
from foewright.core.combat.tracker import SomeTracker
from foewright.core.words import counted, listed
from foewright.engine.binding import plain_steps
from foewright.engine.codes import AT_END, AT_START, ENDLESS, Event, Outcome
from foewright.engine.layout import Kind, Layout
from foewright.engine.protections import protection
from foewright.engine.rows import Battle

_VERBS = {
    Outcome.MISS: "misses",
    Outcome.STOPPED: "is fended off by",
    Outcome.HIT: "hits",
    Outcome.CRITICAL: "critically hits",
}
_MOMENTS = {AT_START: ", as its turn starts", AT_END: ", as its turn ends"}
_MOST_NAMED = 4


class _Seen(NamedTuple):
    """What was last said of a fighter."""

    levels: list[int]
    temporary_hp: int
    status: int
    states: list[str]


class Narrator:
    """Collects `lines`. Those that happened by themselves are `reminders` too."""

    def __init__(
        self,
        layout: Layout,
        rules: SomeTracker,
        battle: Battle,
        names: list[str],
        kinds: list[Kind],
    ) -> None:
        self.lines: list[str] = []
        self.reminders: list[str] = []
        self._layout, self._rules, self._battle = layout, rules, battle
        self._names, self._kinds = names, kinds
        self._seen: dict[int, _Seen] = {}
        self._user, self._action = NONE, NONE
        # An attack's line goes before those of what it set off, which are told first.
        self._start = 0
        self._saved = ""

    def say(self, text: str) -> None:
        self.lines.append(text)

    def remind(self, text: str) -> None:
        self.lines.append(text)
        self.reminders.append(text)

    def look(self, who: Fighter) -> None:
        """Take a fighter as it now is, so that only later changes are told."""
        levels = [getattr(who, each.field) for each in self._kinds[who.id].combatant.tracks]
        states = list(self._rules.states(who)) if levels else []
        self._seen[who.id] = _Seen(levels, who.temporary_hp, who.status, states)

    def changes(self, who: Fighter) -> list[str]:
        """What is different since it was last looked at: `HP 17 → 9`, `down`."""
        before = self._seen.get(who.id)
        self.look(who)
        if before is None:
            return []
        now = self._seen[who.id]
        tracks = zip(self._kinds[who.id].combatant.tracks, before.levels, now.levels, strict=False)
        told = [f"{track.label} {was} → {level}" for track, was, level in tracks if was != level]
        if before.temporary_hp != now.temporary_hp:
            told.append(f"temporary HP {before.temporary_hp} → {now.temporary_hp}")
        if before.status != now.status:
            told.append("gone" if now.status == ABSENT else STATUSES[now.status])
        if who.listed or before.status == now.status:
            told += [each for each in now.states if each not in before.states]
        return told

    def harmed(self, text: str, who: Fighter, tags: int | None = None) -> str:
        """`text`, what that did to the fighter, and what lessened damage with these tags."""
        guard = ""
        if tags is not None:
            step = plain_steps(self._layout.combat.rules)(protection)
            guard = self._rules.protection(who, *step(self._battle, who, tags)[:2])
        told = ", ".join(self.changes(who)) or "no harm"
        return f"{text}: {told} ({guard})." if guard else f"{text}: {told}."

    def hear(self, event: Event, id: int, first: int, second: int) -> None:
        if event == Event.ROUND:
            self.say(f"Round {first} begins.")
        elif event == Event.BEGINS:
            self._begins()
        elif event == Event.BREAKS:
            self._breaks(first, second)
        elif event == Event.AIMS:
            self._start, self._saved = len(self.lines), ""
        elif event in (Event.ATTACKED, Event.CONCEALED, Event.SAVED, Event.DAMAGED):
            self._blow(event, self._battle.fighters[id], first, second)
        elif event in (Event.GAINS, Event.LOSES, Event.SUFFERS):
            self._condition(event, self._battle.fighters[id], first, second)
        else:
            self._other(event, self._battle.fighters[id], first, second)

    def _blow(self, event: Event, who: Fighter, first: int, second: int) -> None:
        name = self._names[who.id]
        if event == Event.SAVED:
            self._saved = "saves" if second else "fails its save"
            effect = self._layout.effects[first] if first != NONE else None
            if not (effect and effect.damage and not effect.attack):  # else told with its damage
                self.say(f"{name} {self._saved}.")
                self._saved = ""
        elif event == Event.DAMAGED:
            verb = f"{self._saved} and takes" if self._saved else "takes"
            self.lines.insert(self._start, self.harmed(f"{name} {verb} {first}", who, second))
        else:
            effect = self._layout.effects[first]
            weapon = effect.name or self._layout.actions[self._action].name
            text = f"{self._names[self._user]} ({weapon}) {_VERBS[Outcome(second)]} {name}"
            if event == Event.CONCEALED:
                text += ", whom it cannot make out"
            if second >= Outcome.HIT and effect.damage:
                text = self.harmed(text, who, self._battle.effects[first].tags)
            else:
                text += "."
            self.lines.insert(self._start, text)
            self._tell_changes(self._battle.fighters[self._user])

    def _condition(self, event: Event, who: Fighter, number: int, second: int) -> None:
        name, condition = self._names[who.id], self._layout.conditions[number].name
        if event == Event.LOSES:
            self.remind(f"{name}: {condition} ends.")
        elif event == Event.SUFFERS:
            if second:
                self.say(self.harmed(f"{name} loses {second} to {condition}", who))
            self._tell_changes(who)
        else:
            active = self._battle.active[who.first_condition + second]
            text = f"{name}: {condition}" + (f" × {active.stacks}" if active.stacks > 1 else "")
            if active.until != ENDLESS:
                text += f" for {counted(active.until - self._battle.round, 'round')}"
            is_killed = self._layout.conditions[number].kills
            self.say(self.harmed(text, who) if is_killed else f"{text}.")

    def _other(self, event: Event, who: Fighter, first: int, second: int) -> None:
        name = self._names[who.id]
        match event:
            case Event.TURN:
                self.say(f"It is {name}'s turn.")
            case Event.USES:
                self._user, self._action = who.id, first
                action = self._layout.actions[first]
                if action.name and not (self._battle.actions[first].routine and not action.trigger):
                    self.say(f"{name} uses {action.name}.")
            case Event.HEALED:
                self.say(f"{name} heals {first}: {', '.join(self.changes(who)) or 'no change'}.")
            case Event.IMMUNE:
                self.say(f"{name} is immune.")
            case Event.RESISTED:
                self.say(f"{name} resists the magic.")
            case Event.SPOILED:
                self.say(f"{name}'s spell is spoiled.")
            case Event.MOVES:
                self.say(f"{name} moves {abs(first)} ft. {self._way(who, first, second)}.")
            case Event.APPEARS:
                self.look(who)
                self.say(f"{name} appears.")
            case Event.LOSES_TURN:
                self.remind(f"{name} cannot act this turn.")
            case Event.TURNS:
                self.remind(f"{name} fights its own side this turn.")
            case Event.RECHARGED:
                self.remind(f"{name} has its {self._kinds[who.id].resources[first].name} again.")
            case Event.NOTE:
                self.remind(self._rules.note(name, first, second))
            case Event.CHANGED:
                self._tell_changes(who, _MOMENTS.get(first, ""))

    def _way(self, who: Fighter, feet: int, other: int) -> str:
        if other == who.id:  # it moved itself with a push
            return "forward" if feet > 0 else "back"
        return f"{'toward' if feet > 0 else 'away from'} {self._names[other]}"

    def _tell_changes(self, who: Fighter, when: str = "") -> None:
        if told := self.changes(who):
            self.remind(f"{self._names[who.id]}{when}: {', '.join(told)}.")

    def _begins(self) -> None:
        for who in self._battle.fighters:
            self.look(who)
        if self._battle.surprised != NEITHER:
            side = "party is" if self._battle.surprised == PARTY else "foes are"
            self.say(f"The {side} surprised.")

    def _breaks(self, side: int, status: int) -> None:
        for way in (status, SURRENDERED):
            gone = [e for e in self._battle.fighters if (e.side, e.status) == (side, way)]
            if names := [self._names[each.id] for each in gone if self.changes(each)]:
                is_crowd = len(names) > _MOST_NAMED
                who = counted(len(names), "combatant") if is_crowd else listed(names)
                self.say(f"{who} {STATUSES[way]}.")
