"""What a typical character of each class is made from."""

from typing import NamedTuple


class ClassProfile(NamedTuple):
    """A typical character of one class.

    `points` is both its HP and its Stamina for each level. Its `weapon` category, its `armor`
    weight, and whether it attacks with its `key` ability are house rulings.
    """

    points: int
    full_attack_bonus: bool
    good_reflex: bool
    weapon: str = "small arm"
    armor: str = "light"
    key: bool = False

    @property
    def melee(self) -> bool:
        return self.weapon.endswith("melee")


BUILDS = {
    "envoy": ClassProfile(6, False, True),
    "mechanic": ClassProfile(6, False, True),
    "mystic": ClassProfile(6, False, False),
    "operative": ClassProfile(6, False, True, key=True),
    "solarian": ClassProfile(7, True, False, "advanced melee", key=True),
    "soldier": ClassProfile(7, True, False, "longarm", "heavy", key=True),
    "technomancer": ClassProfile(5, False, False),
    "biohacker": ClassProfile(6, False, False),
    "vanguard": ClassProfile(7, True, True, "advanced melee", "heavy"),
    "witchwarper": ClassProfile(5, False, True),
    "nanocyte": ClassProfile(6, True, False, "longarm", "heavy"),
    "precog": ClassProfile(5, False, True, key=True),
    "evolutionist": ClassProfile(6, True, True, "advanced melee", key=True),
}
