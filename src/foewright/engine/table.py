"""The driver that runs the steps uncompiled. The tracker builds on it, and replays use it as is."""

from collections import Counter
from collections.abc import Sequence

from foewright.core.combat.fighter import NONE, Fighter, Losses
from foewright.core.combat.tracker import SomeTracker
from foewright.engine.binding import plain_steps
from foewright.engine.codes import Due, Event
from foewright.engine.dice import DiceSource, TableDice
from foewright.engine.effects import perform
from foewright.engine.layout import Kind, Layout, place
from foewright.engine.narration import Narrator
from foewright.engine.turns import carry_on


class Tabletop:
    """A battle with names for its fighters. `step(perform)` is the game's copy of that step."""

    def __init__(self, layout: Layout, rules: SomeTracker, dice: DiceSource, distance: int) -> None:
        self.layout, self.rules, self.dice = layout, rules, dice
        self.combat, self.options = layout.combat, layout.options
        self.step = plain_steps(layout.combat.rules)
        self.battle = layout.battle(distance)
        self.battle.driver = self
        self.names: list[str] = []
        self.kinds: list[Kind] = []
        self.narrator = Narrator(layout, rules, self.battle, self.names, self.kinds)

    def seat(
        self, name: str, kind: Kind, side: int, summoner: int = NONE, summoning: int = 0
    ) -> Fighter:
        self.names.append(name)
        self.kinds.append(kind)
        return place(self.battle, kind, side, summoner, summoning)

    def seat_summons(self, summoner: Fighter) -> None:
        """Add, as absent, all that a fighter can summon."""
        kind = self.kinds[summoner.id]
        for name, summoning in summons_of(self.names[summoner.id], kind):
            self.seat(name, kind.summons[summoning], summoner.side, summoner.id, summoning)

    def use(self, me: Fighter, action: int, targets: Sequence[Fighter], modifier: int = 0) -> None:
        """Carry out an action on targets that the GM names, and then all that it sets off.

        An action on many affects them all. Several attacks go for each in turn until it falls.
        """
        battle = self.battle
        for number, who in enumerate(targets):
            battle.targets[number].value = who.id
        battle.target_count, battle.named, battle.modifier = len(targets), True, modifier
        self.step(perform)(battle, me, action, targets[0], False)
        battle.named, battle.reacting, battle.modifier = False, False, 0
        self.step(carry_on)(battle, me, False)

    def actions_of(self, who: Fighter) -> dict[str, int]:
        """The rows of a fighter's actions, by name."""
        rows = range(who.first_action, who.last_action)
        return {self.layout.actions[each].name: each for each in rows}

    def tell(self, event: Event, who: int, first: int, second: int) -> None:
        if event in (Event.AIMS, Event.TURN) and isinstance(self.dice, TableDice):
            self.dice.subject = self.names[who]
        self.narrator.hear(event, who, first, second)

    def tell_morale(self, leader: int, losses: Losses, roll: int, modifier: int) -> None:
        working = self.rules.morale(self.battle.fighters[leader], losses, roll, modifier)
        self.narrator.say(f"Morale: {working}.")

    def waits(self, due: Due, who: int, first: int, second: int) -> bool:
        return False

    def read_out(self, me: int, action: int, effect: int, who: int) -> bool:
        return False


def summons_of(summoner: str, kind: Kind) -> list[tuple[str, int]]:
    """Each creature that it can summon: a name such as `Mage's wolf 2`, and which summoning."""
    summons = enumerate(kind.combatant.summons)
    found = [(each.name, summoning) for summoning, each in summons for _ in range(each.number)]
    totals, counts, named = Counter(name for name, _ in found), Counter[str](), []
    for name, summoning in found:
        counts[name] += 1
        number = f" {counts[name]}" if totals[name] > 1 else ""
        named.append((f"{summoner}'s {name}{number}", summoning))
    return named
