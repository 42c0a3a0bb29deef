"""A character and a foe with round numbers."""

from tests.engine.samples import Bout


def hero(**more):
    numbers = {"hp": 40, "stamina": 20, "eac": 15, "kac": 15, "attack": 5, "damage": "1d20"}
    return {"name": "Hero", "level": 4, **numbers, **more}


def alien(*abilities, fixed=(), **more):
    """CR 4, so its ability DC is 13. Its bite is +10 for 1d6 piercing."""
    recipe = {
        "name": "Alien",
        "cr": 4,
        "type": "aberration",
        "abilities": list(abilities),
        "attacks": [{"name": "bite", "damage": "1d6"}],
        **more,
    }
    bite = {"bite_attack": 10} if "attacks" not in more else {}
    return {"creature": recipe | {"set": {"hp": 50, "eac": 12, "kac": 26, **bite, **dict(fixed)}}}


def bout(character, foe, **options):
    party = character if isinstance(character, list) else [character]
    return Bout("starfinder", party, [foe], **options)


def lost(fight, name="Hero"):
    who = fight[name]
    return who.max_hp + who.max_stamina - who.hp - who.stamina
