"""All that one creature brings to a fight, as it is gathered from its attacks and abilities."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from foewright.core.combat.actions import Action, Priority, Resource
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection


@dataclass
class Repertoire:
    actions: list[Action] = field(default_factory=list)
    protections: list[Protection] = field(default_factory=list)
    #: Those that it begins a fight with.
    conditions: list[Condition] = field(default_factory=list)
    #: Resolve Points are added later, and need not be among them.
    resources: list[Resource] = field(default_factory=list)
    priorities: list[Priority] = field(default_factory=list)
    #: The amounts of `catalogues.abilities.FIGHT_RULES`, by name.
    rules: dict[str, int] = field(default_factory=dict)
    #: What powers add to initiative, beyond the printed bonus.
    initiative: int = 0
    #: What could change a fight and is not played.
    unmodelled: list[str] = field(default_factory=list)

    def add_rules(self, rules: Iterable[tuple[str, int]]) -> None:
        for name, amount in rules:
            self.rules[name] = self.rules.get(name, 0) + amount

    def mark_played(self, names: Iterable[str]) -> None:
        """Take these off the list of what is left out."""
        played = set(names)
        self.unmodelled = [each for each in self.unmodelled if each not in played]
