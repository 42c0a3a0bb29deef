"""Each game's simulated duels agree with an exact calculation."""

from functools import cache

import pytest

from tests.combat.samples import PLAIN_OED, near, odds
from tests.simulation.exact import acts_first, character_wins, dice, mixed, then, wears_down

NOTHING = {0: 1}
ARENA = {**PLAIN_OED, "initiative": "coin", "max_attackers": 6, "max_rounds": 20}


def fighter(level, count=1):
    numbers = {"ac": 4, "hp": f"{level}d8", "attack": level, "damage": "1d8"}
    return {"name": "Fighter", "count": count, "level": level, **numbers}


def test_arena_workload_a():
    ogre = {"name": "Ogre", "level": 4, "ac": 5, "hp": "4d6+1", "attack": 4, "damage": "1d6+2"}
    found = odds("oed", [fighter(4)], [ogre], 1_000_000, **ARENA)
    assert found["party_wins"] == pytest.approx(0.5437, abs=0.002)
    assert found["mean_rounds"] == pytest.approx(5.8833, abs=0.015)


def test_arena_workload_b():
    bandits = {"count": 12, "level": 1, "ac": 6, "hp": "1d6", "attack": 1, "damage": "1d6"}
    found = odds("oed", [fighter(3, 4)], [bandits], 1_000_000, **ARENA)
    assert found["party_wins"] == pytest.approx(0.3079, abs=0.002)
    assert found["mean_rounds"] == pytest.approx(7.456, abs=0.02)


def test_oed_with_criticals_a_helmet_surprise_and_ties_to_the_party():
    # The character hits AC 6 on 12 to 19. The foe hits AC 4 on 15 to 19, and meets a helmet.
    character = wears_down(mixed((0.55, NOTHING), (0.4, dice(1, 6)), (0.05, dice(2, 6))))
    foe = wears_down(mixed((0.7, NOTHING), (0.275, dice(1, 8)), (0.025, dice(2, 8))))
    start = {((9,), (hp,)): p for hp, p in dice(2, 6).items()}
    struck_first = {
        (a, b): p for (b, a), p in then({(b, a): p for (a, b), p in start.items()}, foe).items()
    }
    start = mixed((5 / 9, start), (2 / 9, then(start, character)), (2 / 9, struck_first))
    found = odds(
        "oed",
        [{"level": 2, "ac": 4, "hp": 9, "attack": 2, "damage": "1d6", "helmet": True}],
        [{"level": 2, "ac": 6, "hp": "2d6", "attack": 1, "damage": "1d8"}],
    )
    wins = character_wins(start, character, foe, first=21 / 36)
    assert found["party_wins"] == near(wins)
    # A save against death is d20 + 2 + 4, which fails on 1 to 13.
    assert found["any_dies"] == near((1 - wins) * 13 / 20)


def test_starfinder_with_a_full_attack_dr_stamina_and_fast_healing():
    def through_dr(damage):
        return mixed(*((p, {max(0, d - 2): 1}) for d, p in damage.items()))

    # At +14 against KAC 12, two attacks at +10 (2 to 19, and a critical 20) beat one.
    shot = wears_down(
        mixed((0.05, NOTHING), (0.9, through_dr(dice(1, 4, 1))), (0.05, through_dr(dice(2, 4, 2))))
    )
    # At +2 against EAC 16 one attack hits on 14, and two would need 18: one is better.
    ray = wears_down(mixed((0.65, NOTHING), (0.3, dice(1, 6, 3)), (0.05, dice(2, 6, 6))))

    def foe(me, other):
        return ray((min(14, me[0] + 1),), other)

    beast = {
        "name": "Beast",
        "cr": 1,
        "abilities": [{"fast healing": {"amount": 1}}, {"damage reduction": {"amount": 2}}],
        "attacks": [{"name": "ray", "kind": "ranged", "type": "fire", "damage": "1d6+3"}],
        "set": {"hp": 14, "kac": 12, "init": 3, "ray_attack": 2},
    }
    hero = {"hp": 6, "stamina": 7, "eac": 16, "kac": 30, "attack": 14, "damage": "1d4+1"}
    start = {((13,), (14,)): 1}
    wins = character_wins(start, lambda *s: then(shot(*s), shot), foe, acts_first(20, 0, 3))
    assert odds("starfinder", [hero], [beast])["party_wins"] == near(wins)


def test_adnd2e_with_a_routine_critical_damage_and_initiative_each_round():
    # THAC0 16 against AC 5 needs 11; 18 to 20 are critical, and double only the die.
    sword = wears_down(mixed((0.5, NOTHING), (0.35, dice(1, 8, 1)), (0.15, dice(2, 8, 1))))
    # THAC0 17 against AC 3 needs 14, so only 19 and 20 are critical. A Huge bite on a Medium
    # target has severity 2d8, which reaches 13 in 10 of 64; a Large claw's 2d6 never does.
    mortal = mixed((54 / 64, dice(2, 6)), (10 / 64, dice(3, 6)))
    bite = wears_down(mixed((0.65, NOTHING), (0.25, dice(1, 6)), (0.1, mortal)))
    claw = wears_down(mixed((0.65, NOTHING), (0.25, dice(1, 3)), (0.1, dice(2, 3))))
    monster = {
        "name": "Brute",
        "size": "H",
        "body": "quadruped",
        "hit_dice": 3,
        "ac": 5,
        "attacks": [{"form": "bite", "damage": "1d6"}, {"form": "claw", "damage": "1d3"}],
    }
    start = {((12,), (hp,)): p for hp, p in dice(3, 8).items()}
    wins = character_wins(
        start, sword, lambda *s: then(bite(*s), claw), first=0.5, each_round=True, rounds=30
    )
    ranger = {"ac": 3, "hp": 12, "thac0": 16, "damage": "1d8+1"}
    found = odds("adnd2e", [ranger], [monster], max_rounds=30, injuries=False)
    assert found["party_wins"] == near(wins)


@pytest.mark.parametrize("material", ["silver", "iron"])
def test_semiautomagic_with_defences_invulnerable_and_regeneration(material):
    # A state is (1 while standing, wounds). Silver's wounds last; iron's Kills only wound.
    def attack(lands, damage, toughness, resisted):
        def turn(me, foe):
            hurt, dying, worn = (1, foe[1] + 1), (0, 0), toughness - foe[1]
            kill, wound = (hurt, foe) if resisted else (dying, hurt)
            after = [(p, kill if d >= worn else wound if d >= worn - 6 else foe) for d, p in damage]
            return mixed(
                (1 - lands, {(me, foe): 1}), *((lands * p, {(me, f): 1}) for p, f in after)
            )

        return turn

    # The knight hits on 2 and meets a defence that needs 6; the wight on 4, and one that needs 3.
    knight = attack(5 / 6 * 5 / 6, dice(1, 10).items(), 9, resisted=material == "iron")
    claws = attack(3 / 6 * 2 / 6, dice(1, 8).items(), 8, resisted=False)

    def wight(me, foe):
        return claws((1, max(0, me[1] - (material == "iron"))), foe)

    monster = {
        "name": "Wight",
        "level": 2,
        "abilities": [
            {"invulnerable": {"material": "silver"}},
            "regeneration",
            {"damage increase": 2},
        ],
    }
    hero = {"toughness": 8, "defence": 1, "attack": 2, "damage": "1d10", "material": material}
    wins = character_wins({((1, 0), (1, 0)): 1}, knight, wight, first=0.5, rounds=12)
    assert odds("semiautomagic", [hero], [monster], max_rounds=12)["party_wins"] == near(wins)


def test_unbound_with_action_points_dodges_and_armored_defense():
    # A state is (Health and Vitality, Dodges in hand). The guard has 12 AP and expects the beast's
    # one attack, so it attacks twice and has 4 AP left. The beast has 8 and expects two, so it
    # keeps half, which is two Dodges, and attacks once.
    def attack(bonus, passive, dodge, damage, armor):
        @cache
        def swing(me, foe):
            defenses = dice(1, 6, dodge) if foe[1] else {passive: 1}
            hits = sum(p * (21 + bonus - max(passive, d)) / 20 for d, p in defenses.items())
            dealt = mixed(
                (1 - hits, NOTHING), *((hits * p, {max(0, d - armor): 1}) for d, p in damage)
            )
            return wears_down(dealt)(me, (foe[0], max(0, foe[1] - 1)))

        return swing

    sword, bite = (
        attack(4, 6, 5, dice(1, 6, 1).items(), 1),
        attack(5, 8, 7, dice(1, 8, 3).items(), 3),
    )
    wins = character_wins(
        {((9, 3), (13, 2)): 1},
        lambda me, foe: then(sword((me[0], 2), foe), sword),
        lambda me, foe: bite((me[0], 2), foe),
        first=acts_first(20, 0, 2),
        rounds=20,
    )
    guard = {"health": 4, "vitality": 5, "passive_armor": 8, "armored_defense": 3, "dodge": 7}
    beast = {"health": 13, "passive_armor": 6, "armored_defense": 1, "block": 5, "agl": 2}
    found = odds(
        "unbound",
        [{**guard, "action_points": 12, "attack": 4, "damage": "1d6+1"}],
        [{**beast, "action_points": 8, "attack": 5, "damage": "1d8+3"}],
        max_rounds=20,
    )
    assert found["party_wins"] == near(wins)
