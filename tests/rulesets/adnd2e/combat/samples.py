"""Members for AD&D's fights, and a bout of them."""

from tests.engine.samples import Bout

#: It saves as a warrior of level 3: 13, 16, 14, 16 and 16.
HERO = {"name": "Hero", "level": 3, "ac": 5, "hp": 40, "thac0": 15, "damage": "1d8+2"}


def beast(**fields):
    """THAC0 17, and saves as `HERO` does."""
    attacks = [{"form": "bite", "damage": "1d6"}]
    recipe = {"name": "Beast", "hit_dice": 4, "ac": 5, "body": "quadruped", "attacks": attacks}
    return recipe | {"set": {"hp": 100}} | fields


def bout(hero=(), foe=None, **options):
    return Bout("adnd2e", [HERO | dict(hero)], [foe or beast()], morale=False, **options)
