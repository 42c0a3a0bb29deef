"""One attack at a time, with the dice typed in."""

from dataclasses import replace
from random import Random

import pytest
from foewright.core.combat.dice import OpenCup, RollPurpose
from foewright.core.combat.rows import Scene

from foewright.combat.lineup import line_up
from foewright.core.errors import InputError
from tests.combat.samples import encounter


class Table:
    """A character and a foe. The character attacks unless they are `turned`."""

    def __init__(self, game, character, foe, turned=False, **options):
        self.lineup = line_up(encounter(game, [character], [foe], **options))
        self.rules = self.lineup.combat.rules
        sides = self.lineup.sides[::-1] if turned else self.lineup.sides
        self.attacker, self.target = (side[0].combatant for side in sides)
        self.me, self.foe = replace(self.attacker.body), replace(self.target.body)
        self.cup = OpenCup(Random(1))
        for body in (self.me, self.foe):
            self.rules.enter(body, self.cup)
        self.rules.begin_turn(self.me, self.cup)

    def blow(self, weapon=None):
        weapon = weapon or self.attacker.routines[0].weapons[0]
        return self.lineup.combat.aim(weapon, self.target, self.lineup.options)

    def strike(self, allies=1, **typed):
        cup = OpenCup(
            Random(1), {RollPurpose[name.upper()]: rolls for name, rolls in typed.items()}
        )
        had = self.rules.health(self.foe)
        outcome = self.rules.strike(self.me, self.blow(), self.foe, Scene(1, allies, 1), cup)
        return outcome, had - self.rules.health(self.foe)

    def harm(self, damage):
        had = self.rules.health(self.foe)
        self.rules.harm(self.blow(), self.foe, damage, self.cup)
        return had - self.rules.health(self.foe)


BANDIT = {"level": 1, "ac": 3, "hp": 30, "attack": 1, "damage": "1d6", "helmet": True}


def test_a_typed_die_must_be_possible():
    with pytest.raises(InputError, match="1d20 gives 1 to 20, not 21"):
        Table("oed", BANDIT, BANDIT).strike(attack=[21])
