"""Suggested foes have a shape, belong together, and hold a named person only once."""

from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import foewright
from foewright import combat
from foewright.combat.kinship import belong_together, is_named
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.stock import stock_creatures
from tests.combat.samples import GAMES, encounter

SEEDS = st.integers(0, 10**6)


def party(level=6):
    return encounter("starfinder", [{"level": level, "count": 4}])


def creature(name, cr=3, **more):
    recipe = {"ruleset": "starfinder", "name": name, "cr": cr, "type": "humanoid"}
    return foewright.build(recipe | more)


@pytest.fixture
def bestiary():
    return foewright.Bestiary()


def suggested(bestiary, start=None, seeds=8, **options):
    """The names and counts of the foes, for each of several seeds."""
    for seed in range(seeds):
        found = combat.suggest(start or party(), rng=Random(seed), bestiary=bestiary, **options)
        yield {foe.name: foe.count for foe in found.encounter.foes}


@settings(max_examples=12)
@given(source=st.sampled_from(("stock", "generated")), level=st.integers(6, 14), seed=SEEDS)
def test_a_boss_is_one_and_outranks_its_minions(source, level, seed):
    filled, note = combat.suggest(
        party(level), "hard", rng=Random(seed), source=source, shape="boss"
    )
    boss, *minions = filled.foes
    assert note.startswith("A boss and minions.")
    assert boss.count == 1
    assert minions
    assert all(each.creature.rank < boss.creature.rank for each in minions)
    assert all(belong_together(boss.creature, each.creature, BUILT_IN) for each in minions)


@settings(max_examples=12)
@given(source=st.sampled_from(("stock", "generated")), level=st.integers(5, 9), seed=SEEDS)
@example(source="stock", level=6, seed=0)  # none of those first drawn make a line
def test_a_line_has_shooters_at_the_back(source, level, seed):
    filled, _ = combat.suggest(party(level), "hard", rng=Random(seed), source=source, shape="line")
    front, back = filled.foes
    assert (front.numbers.stands, back.numbers.stands) == ("front", "back")
    assert "controller" not in front.creature.recipe.tags
    assert any(e.attack == "ranged" for each in back.creature.all_actions() for e in each.effects)


def test_foes_from_the_bestiary_are_of_one_side(bestiary):
    sides = {"Cinder": "cinder", "Dock": "dock"}
    ranks = (("Chief", 4), ("Raider", 1))
    bestiary.save_all(
        creature(f"{side} {rank}", cr, tags=[tag, "station"])
        for side, tag in sides.items()
        for rank, cr in ranks
    )
    for foes in suggested(bestiary):
        assert len(foes) == 2
        assert len({name.split()[0] for name in foes}) == 1
    start = combat.load_encounter({**party(8).data(), "foes": ["dock-chief"]}, bestiary)
    assert all(name.startswith("Dock") for foes in suggested(bestiary, start) for name in foes)


def test_a_villain_comes_once_in_any_variant(bestiary):
    bestiary.save(creature("Orsk Vane", 2, tags=["crew"]))
    bestiary.save(bestiary.build({"extends": "orsk-vane", "name": "Orsk Vane Reborn", "cr": 3}))
    bestiary.save(creature("Dock Guard", 1, tags=["crew"]))
    counts = [
        foes.get("Orsk Vane", 0) + foes.get("Orsk Vane Reborn", 0)
        for shape in ("boss", "band")
        for foes in suggested(bestiary, source="bestiary", shape=shape)
    ]
    assert max(counts) == 1


@pytest.mark.parametrize("side", ["party", "foes"])
def test_one_who_is_already_there_is_not_suggested_as_a_variant(bestiary, side):
    bestiary.save(creature("Orsk Vane", 2))
    bestiary.save(bestiary.build({"extends": "orsk-vane", "name": "Orsk Vane Reborn", "cr": 3}))
    data = party().data()
    data[side] = [*data.get(side, []), "orsk-vane"]
    with pytest.raises(InputError, match="no starfinder creature fits"):
        next(suggested(bestiary, combat.load_encounter(data, bestiary), source="bestiary"))


@pytest.mark.parametrize(
    ("name", "more", "named"),
    [
        ("Orsk Vane", {}, True),
        ("Captain Vane", {}, True),
        ("Grix the Goblin", {}, True),
        ("Grix, Goblin Chief", {}, True),
        ("The Last Astronomer", {"type": "aberration"}, True),
        ("Old Gnasher", {"type": "animal", "tags": ["unique"]}, True),
        ("Cinder Raider", {}, False),
        ("Guard #2", {}, False),
        ("Coolant Lamprey", {"type": "vermin"}, False),
        ("Cinder Zorbler", {"tags": ["Common"]}, False),
    ],
)
def test_who_is_a_named_person(name, more, named):
    assert is_named(creature(name, **more), BUILT_IN) is named


@pytest.mark.parametrize("game", GAMES)
def test_a_rolled_person_is_a_named_one(game):
    people = (foewright.generate(game, words="soldier", seed=seed) for seed in range(40))
    assert [each.name for each in people if not is_named(each, BUILT_IN)] == []


@pytest.mark.parametrize("game", GAMES)
def test_stock_creatures_are_not_joined_by_their_kind_habitat_or_role(game):
    stock = stock_creatures(game)
    sides = {
        each.name: {*each.recipe.tags[3:], *{"undead"} & {*each.recipe.tags}} for each in stock
    }
    for place, one in enumerate(stock):
        for other in stock[:place]:
            are_allies = bool(sides[one.name] & sides[other.name])
            assert belong_together(one, other, BUILT_IN) == are_allies, (one.name, other.name)


def test_a_tag_narrows_the_stock_and_a_shape_that_nothing_fits_is_named():
    filled, _ = combat.suggest(party(), rng=Random(1), tags=["undead"])
    assert all("undead" in foe.creature.recipe.tags for foe in filled.foes)
    with pytest.raises(InputError, match="tagged 'ooze' fits as a front line and shooters"):
        combat.suggest(party(), rng=Random(1), tags=["ooze"], shape="line")


def test_a_budget_that_the_odds_belie_comes_with_a_way_out(home):
    party = {"ruleset": "unbound", "party": [{"level": 4, "count": 4}], "foes": ["30 cultists"]}
    _, note = combat.suggest(
        combat.load_encounter(party, foewright.Bestiary()),
        "even",
        rng=Random(1),
        bestiary=foewright.Bestiary(),
        source="stock",
    )
    assert "The odds disagree with the budget" in note
    assert "A difficulty such as 80% fits the foes to that chance" in note


def test_an_unbound_suggestion_is_for_a_win_unless_its_budget_is_asked_for(home):
    data = {"ruleset": "unbound", "party": [{"level": 2, "count": 4}]}
    encounter = combat.load_encounter(data, foewright.Bestiary())
    assert "90% was wanted" in combat.suggest(encounter, rng=Random(1), source="stock").note
    for seed in range(4):
        note = combat.suggest(encounter, "even", rng=Random(seed), source="stock").note
        assert "may lose half the time" in note or "The odds disagree" in note
