"""The same dice give the same fight in the compiled engine and through the tracker's own log."""

from random import Random

import pytest

import foewright
from foewright import combat
from foewright.combat.lineup import line_up
from foewright.core.combat.fighter import NONE, UP, Fighter
from foewright.engine.codes import Event
from foewright.fight import Fights
from foewright.fight.context import ActionContext
from foewright.fight.snapshots import saved_fields
from foewright.rulesets import ruleset
from foewright.simulation.arrays import Arrays
from foewright.simulation.compiler import compiled
from foewright.simulation.dice import AliasTables, SeededDice
from foewright.simulation.replay import replay
from foewright.simulation.tally import UNWATCHED
from tests.combat.samples import GAMES, ordinary

ROUNDS = 6
#: The tracker makes a player's character fearless, and the rest is spent within one turn.
NOT_COMPARED = {"fearless", "may_act", "may_move", "may_extra", "lot", "attacked"}
ACTIVE = ("until", "whose", "at_end", "stacks", "source")


def generated(game, seed, **keys):
    """Four rolled creatures against four, with every option that changes how they choose."""
    rng, field = Random(seed), ruleset(game).rating_field
    recipes = []
    for number in range(8):
        rating = {field: rng.randint(3, 8)}
        creature = foewright.generate(game, seed=100 * seed + number, **rating)
        recipes.append(creature.ruleset.recipe_data(creature.recipe) | {"name": f"No. {number}"})
    recipes[0] |= {key: [*more, *recipes[0].get(key, ())] for key, more in keys.items()}
    options = {
        "distance": rng.choice((0, 30, 120)),
        "targeting": rng.choice(("random", "focus", "weakest")),
        "max_attackers": rng.choice((None, 2)),
        "morale": False,  # at the table, the party's NPCs would check too
    }
    data = {"ruleset": game, "party": recipes[:4], "foes": recipes[4:], "options": options}
    return combat.load_encounter(data)


def compared_fields(encounter):
    fields = saved_fields(encounter.combat.fighter_type)
    return [f.name for f in fields if f.type in (int, bool, float) and f.name not in NOT_COMPARED]


def at_the_table(encounter, seed, monkeypatch):
    """The state before each turn of a fight that is played with one tap a turn."""
    states, names, tell = [], compared_fields(encounter), ActionContext.tell

    def listen(self, event, who, first, second):
        battle = self.battle
        if event == Event.TURN and not self.saved_turns.get((battle.round, who)):
            self.saved_turns[battle.round, who] = True
            states.append(
                (battle.round, who, [table_state(self, e, names) for e in battle.fighters])
            )
        tell(self, event, who, first, second)

    monkeypatch.setattr(ActionContext, "tell", listen)
    monkeypatch.setattr(ActionContext, "saved_turns", {}, raising=False)
    dice = SeededDice(seed, 0)
    fight = Fights().start(encounter.with_options({"prompts": False}), rng=dice)
    while fight.state.clock.round <= ROUNDS and all(s.standing for s in fight.board().battle.sides):
        fight.act("initiative" if fight.state.clock.turn is None else "play", rng=dice)
    return [each for each in states if each[0] <= ROUNDS]


def table_state(board, who, names):
    if who.summoner != NONE and who.status != UP:
        return who.status
    conditions = [
        (board.layout.conditions[each.condition].name, *(getattr(each, name) for name in ACTIVE))
        for each in board.conditions_of(who)
    ]
    resources = [(each.left, each.wait) for each in board.resources_of(who)]
    return {name: getattr(who, name) for name in names if name != "slot"}, conditions, resources


def compiled_state(who, tables, layout, names):
    if who["summoner"] != NONE and who["status"] != UP:
        return who["status"]
    active = tables["active"][who["first_condition"] :][: who["conditions"]]
    conditions = [
        (layout.conditions[each["condition"]].name, *(each[name] for name in ACTIVE))
        for each in active
    ]
    resources = tables["resources"][who["first_resource"] :][: who["resources"]]
    numbers = {name: who[name] for name in names if name != "slot"}
    return numbers, conditions, [(each["left"], each["wait"]) for each in resources]


def assert_parity(encounter, seed, monkeypatch):
    lineup, names = line_up(encounter), compared_fields(encounter)
    if lineup.is_attacks_only():  # the lean engine keeps none of what only other steps read
        names = ["status", *(n for n in names if n not in {f.name for f in saved_fields(Fighter)})]
    table = lineup.table(SeededDice(seed, 0))
    arrays = Arrays(table, AliasTables(), lineup.is_attacks_only())
    engine = compiled(arrays, UNWATCHED)
    states = at_the_table(encounter, seed, monkeypatch)
    assert len(states) > 1
    for round_, turn, expected in states:
        battle, tables = arrays.copy()
        battle["max_rounds"], battle["stop_before"] = round_, turn
        engine(battle, seed, 0, 1)
        found = [compiled_state(who, tables, table.layout, names) for who in tables["fighters"]]
        expected = [
            e if isinstance(e, int) else ({n: e[0][n] for n in f[0]}, *e[1:])
            for e, f in zip(expected, found, strict=True)
        ]
        assert found == expected, f"before the turn of {table.names[turn]} in round {round_}"


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_generated_encounters_have_the_same_state_before_every_turn(game, seed, monkeypatch):
    assert_parity(generated(game, seed), seed, monkeypatch)


@pytest.mark.parametrize("game", GAMES)
def test_so_do_fights_whose_tags_fill_more_than_a_word(game, monkeypatch):
    """The first member's tags take the low bits, so the others' all lie in the second word."""
    tags = [f"tag {number}" for number in range(64)]
    stings = [{"name": tag, "effects": [{"damage": 1, "tags": [tag]}]} for tag in tags]
    assert_parity(generated(game, 1, actions=stings, protections=tags), 1, monkeypatch)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["oed", "adnd2e"])
def test_so_do_fights_with_morale_and_a_fearless_leader(game, seed, monkeypatch):
    hero = {"name": "Hero", "count": 3, "level": 3, "ac": 3, "hp": "3d8+6", "damage": "1d8"}
    thug = {"name": "Thug", "count": 5, "level": 1, "ac": 7, "hp": "1d6", "damage": "1d6"}
    attack = {"attack": 2} if game == "oed" else {"thac0": 18}
    leader = thug | attack | {"name": "Chief", "count": 1, "level": 2, "hp": 20}
    leader |= {"fearless": True} if game == "oed" else {}
    foes = [leader, thug | attack]
    data = {"ruleset": game, "party": [hero | attack], "foes": foes}
    assert_parity(combat.load_encounter(data), seed, monkeypatch)


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_ends_as_the_simulated_fight_did(game):
    encounter = ordinary(game)
    for fight in combat.simulate(encounter, 300, seed=5).data["samples"].values():
        lines = replay(line_up(encounter), 5, fight["number"])
        rounds = 1 + sum(line.startswith("Round ") and line.endswith("begins.") for line in lines)
        assert lines == fight["lines"]
        assert rounds == fight["rounds"] or lines[-1] == "The rest is left out."
