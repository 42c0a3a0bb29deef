"""What a foreign block's defenses and extra attacks come to in each game, before any fitting."""

import pytest

from foewright import rulesets
from foewright.combat import load_encounter
from foewright.core.combat.fighter import FOES
from foewright.core.content import BUILT_IN
from foewright.files.recipes import creature_from
from foewright.foreign.paste import foreign_blocks
from tests.foreign import samples

HEAD = samples.FIFTH_2014.partition("Damage Resistances")[0]
ACTIONS = """Challenge 10
Actions
Multiattack. It makes two claw attacks.
Claw. Melee Weapon Attack: +8 to hit. Hit: 11 (2d6 + 4) slashing damage.
Tail. Melee Weapon Attack: +8 to hit. Hit: 8 (1d8 + 4) bludgeoning damage.
"""
WEAPONS = "bludgeoning, piercing, and slashing from nonmagical attacks"
LURKER = "Lurker: AC 5 [14], HD 4+1* (19hp), Att 1 × bite (2d4), MV 120' (40'), ML 8"
#: The tags of a plain sword, and the one that a magic sword has besides.
SWORDS = {
    "starfinder": ({"slashing", "kinetic", "weapon", "damage"}, "magic"),
    "oed": ({"melee"}, "+1"),
    "unbound": ({"slashing"}, "magic"),
    "semiautomagic": ({"slashing"}, "magic"),
    "adnd2e": ({"slashing", "weapon"}, "plus 1"),
}


def fifth(line="", legendary=""):
    return f"{HEAD}{line}\n{ACTIONS}{legendary}"


def converted(text, game):
    (block,) = foreign_blocks(text)
    ruleset = rulesets.ruleset(game)
    result = ruleset.from_profile(block.profile, BUILT_IN)
    return creature_from(ruleset.recipe_data(result.recipe)), dict(result.counterparts)


def is_hindered(creature, tags):
    if creature.ruleset.id == "semiautomagic":
        needs = [each.condition.tag for each in creature.purchases if each.condition]
        if not tags.issuperset(needs):
            return True
    protections = combatant(creature).protections
    return any(tags & {*each.against} and not tags & {*each.unless} for each in protections)


def combatant(creature):
    foes = [creature.ruleset.recipe_data(creature.recipe)]
    encounter = load_encounter({"ruleset": creature.ruleset.id, "foes": foes})
    return encounter.combat.combatant(encounter.foes[0], FOES, encounter.options, BUILT_IN)


@pytest.mark.parametrize("game", rulesets.IDS)
@pytest.mark.parametrize(
    ("text", "silver_helps"),
    [
        (fifth(f"Damage Resistances cold; {WEAPONS}"), False),
        (fifth(f"Damage Resistances {WEAPONS} that aren't silvered"), True),
        (fifth(f"Damage Resistances {WEAPONS} not made with adamantine weapons"), False),
        (fifth("Damage Resistances fire, non magical bludgeoning, piercing, and slashing"), False),
        (fifth(f"Damage Immunities poison; {WEAPONS}"), False),
        (fifth(f"Damage Immunities {WEAPONS} not made with silvered weapons"), True),
        (f"{LURKER}\n- Mundane damage immunity: Can only be harmed by silver or magic.", True),
        (f"{LURKER}, Special only harmed by magic or silver", True),
        (f"{LURKER}, Special only harmed by magic", False),
        (f"{LURKER}\n- Tough hide: Half damage from non-magical weapons.", False),
    ],
    ids=lambda each: str(each).removeprefix(HEAD).removeprefix(LURKER).strip()[:90],
)
def test_magic_gets_past_a_defense_against_nonmagical_weapons(game, text, silver_helps):
    creature, _ = converted(text, game)
    sword, magic = SWORDS[game]
    assert is_hindered(creature, sword)
    assert not is_hindered(creature, sword | {magic})
    assert is_hindered(creature, sword | {"silver"}) is not silver_helps


def test_the_rest_of_the_line_holds_against_magic_too():
    creature, _ = converted(fifth(f"Damage Resistances cold; {WEAPONS}"), "unbound")
    assert is_hindered(creature, {"cold", "magic"})


def test_adamantine_gets_past_where_the_game_has_it():
    line = f"Damage Immunities {WEAPONS} that aren't adamantine"
    creature, _ = converted(fifth(line), "starfinder")
    assert not is_hindered(creature, SWORDS["starfinder"][0] | {"adamantine"})


@pytest.mark.parametrize("game", ["starfinder", "oed", "unbound", "adnd2e"])
def test_what_gets_past_is_kept_for_the_next_conversion(game):
    creature, _ = converted(fifth(f"Damage Resistances {WEAPONS} that aren't silvered"), game)
    traits = creature.ruleset.to_profile(creature, BUILT_IN).traits
    assert [set(each.unless) for each in traits] == [{"silver", "magic"}]


def test_a_weakness_with_a_condition_that_no_game_tests_stays_text():
    line = "Damage Vulnerabilities piercing from magic weapons wielded by good creatures"
    assert converted(fifth(line), "unbound")[1]["vulnerability"] == ""


def legendary(*options):
    return "\n".join(["Legendary Actions", "It can take 3 legendary actions.", *options])


@pytest.mark.parametrize("game", rulesets.IDS)
def test_a_legendary_attack_is_an_extra_action_and_the_report_says_so(game):
    options = legendary("Detect. It looks about.", "Tail Attack. It makes a tail attack.")
    creature, became = converted(fifth(legendary=options), game)
    (extra,) = [each for each in combatant(creature).actions if each.timing == "extra"]
    assert sum(each.times for each in extra.effects if each.attack and each.damage) == 3
    assert became["Legendary Tail Attack"] == "an extra action each turn"
    assert became["Other legendary actions"] == ""
    traits = creature.ruleset.to_profile(creature, BUILT_IN).traits
    assert [each.action.timing for each in traits if each.action] == ["extra"]


@pytest.mark.parametrize(
    ("option", "times", "damage"),
    [
        ("Rake (Costs 2 Actions). It makes one claw attack.", 1, "2d6+4"),
        ("Pounce. It makes one Claw attack. It can't take this action again.", 1, "2d6+4"),
        ("Roar. Each creature makes a Wisdom saving throw or takes 7 (2d6) damage.", 1, "2d6"),
        ("Lash. It makes a tail attack.", 3, "1d8+4"),
    ],
)
def test_a_legendary_action_is_used_as_often_as_it_may_be(option, times, damage):
    (block,) = foreign_blocks(fifth(legendary=legendary(option)))
    (effect,) = block.profile.traits[0].action.effects
    assert (effect.times, str(effect.damage)) == (times, damage)


@pytest.mark.parametrize("game", ["starfinder", "unbound", "semiautomagic"])
def test_the_report_says_what_became_of_several_shots_too(game):
    bow = "Longbow. Ranged Weapon Attack: +8 to hit. Hit: 8 (1d8 + 4) piercing damage.\n"
    text = fifth(legendary=bow).replace("claw attacks.", "claw attacks or two longbow attacks.")
    _, became = converted(text, game)
    assert became["2 × claw"] == became["2 × longbow"] != ""
