"""A rolled group as an encounter: sized to a party, saved, and printed."""

import errno
import json

import pytest

import foewright
from foewright import combat
from foewright.combat import saving
from tests.combat.samples import GAMES, ordinary
from tests.samples import cli

FIGHTERS = {"ruleset": "oed", "party": [{"class": "fighter", "level": 5, "count": 4}]}


@pytest.fixture
def bestiary():
    return foewright.Bestiary()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["faction", "pack", "lair", "rivals"])
def test_a_saved_group_opens_as_the_same_encounter_and_can_be_fought(bestiary, game, kind):
    rolled = foewright.group(game, kind, seed=2)
    *creatures, saved = rolled.save(bestiary)
    opened = combat.open_encounter(saved.id, bestiary)
    assert (opened.name, opened.description) == (rolled.group.name, rolled.group.description)
    assert [foe.saved_as for foe in opened.foes] == [each.id for each in creatures]
    assert [(foe.count, str(foe.creature)) for foe in opened.foes] == [
        (rank.count, str(rank.creature)) for rank in rolled.group.ranks
    ]
    assert combat.simulate(opened.with_party(ordinary(game)), 20, seed=1).data["fights"] == 20


def test_a_group_saved_twice_has_veterans_that_each_follow_their_own_rank(bestiary):
    rolled = foewright.group("unbound", "gang", name="Salt", rating=8, seed=1)
    rolled.save(bestiary)
    rolled.save(bestiary)
    bases = {card.id: card.base for card in bestiary.search().cards if card.base}
    assert bases == {"salt-enforcer": "salt-thug", "salt-enforcer-2": "salt-thug-2"}


def test_nothing_is_saved_if_the_encounter_cannot_be(bestiary, monkeypatch):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    rolled = foewright.group("oed", "gang", name="Salt", seed=1)
    with monkeypatch.context() as patched:
        patched.setattr(saving, "save_encounter", full_disk)
        with pytest.raises(OSError, match="No space"):
            rolled.save(bestiary)
    assert (bestiary.search().cards, bestiary.trash()) == ([], [])
    assert "salt-thug" in [each.id for each in rolled.save(bestiary)]


@pytest.mark.parametrize("difficulty", ["average", "hard"])
def test_a_group_is_sized_to_a_budget_with_all_its_ranks(difficulty):
    party = {"ruleset": "starfinder", "party": [{"level": 9, "count": 4}]}
    rolled = foewright.group("starfinder", "company", party=party, difficulty=difficulty, seed=1)
    assert combat.budget(rolled.encounter).data["difficulty"] == difficulty
    counts = {rank.creature.name: rank.count for rank in rolled.group.ranks}
    assert counts == {foe.name: foe.count for foe in rolled.encounter.foes}
    assert rolled.group.ranks[0].count == 1


def test_a_group_is_sized_to_a_chance():
    rolled = foewright.group("oed", "wolf pack", party=FIGHTERS, difficulty="75%", seed=1)
    wins = combat.simulate(rolled.encounter, 20_000, seed=1).data["party_wins"]
    assert wins == pytest.approx(0.75, abs=0.08)


def test_rivals_who_are_too_few_for_a_difficulty_get_a_higher_rating():
    party = {"ruleset": "starfinder", "party": [{"level": 6, "count": 4}]}
    rivals = foewright.group("starfinder", "rivals", party=party, difficulty="epic", seed=1)
    # Four of CR 5 are worth 6,400 XP, which is CR 9: three above the party's level.
    assert [(rank.count, rank.creature.rating) for rank in rivals.group.ranks] == [(1, "5")] * 4
    many = {"ruleset": "oed", "party": [{"class": "fighter", "level": 2, "count": 16}]}
    rivals = foewright.group("oed", "rivals", party=many, difficulty="70%", seed=1)
    assert rivals.group.creatures[0].rank > 3


def test_a_leader_too_strong_for_the_party_is_refused():
    party = {"ruleset": "starfinder", "party": [{"level": 1, "count": 4}]}
    with pytest.raises(foewright.InputError, match="leave out the rating"):
        foewright.group("starfinder", "pack", party=party, rating=15, seed=1)


def test_the_command_prints_what_the_library_rolls(bestiary):
    asked = ("group", "oed", "goblin", "faction", "--level", "6", "--seed", "3")
    rolled = foewright.group("oed", "goblin faction", level=6, seed=3).group
    data = json.loads(cli(*asked, "--format", "json").stdout)
    assert [(each["name"], each["count"]) for each in data["ranks"]] == [
        (rank.creature.name, rank.count) for rank in rolled.ranks
    ]
    assert rolled.notes["Weak point"] in " ".join(cli(*asked).stdout.split())
    assert rolled.notes["Weak point"] not in " ".join(cli(*asked, "--players").stdout.split())
    assert not bestiary.creatures.files()


def test_a_group_written_as_recipes_can_be_the_foes(tmp_path):
    file = tmp_path / "gang.yaml"
    cli("group", "oed", "gang", "--name", "Salt", "--level", "8", "--seed", "1", "-o", file)
    assert "extends: Salt Thug" in file.read_text()
    assert len(combat.load_encounter(file).foes) == 5
