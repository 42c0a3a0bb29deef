"""What a blow does, as functions of integers and flags that Numba can compile."""

NOTHING, WOUND, KILL = 0, 1, 2
OUTCOME_NAMES = ("nothing", "wound", "kill")


def hit_outcome(
    damage: int, toughness: int, min_toughness: int, immune: bool, resisted: bool
) -> int:
    """`NOTHING`, `WOUND`, or `KILL`, which is a wound that leaves the creature dying.

    A blow is `resisted` if the creature is Invulnerable and the blow misses any of its
    conditions; it then does one step less. Damage that ties with a number reaches it.
    """
    if immune:
        return NOTHING
    if damage >= toughness:
        return WOUND if resisted else KILL
    return WOUND if damage >= min_toughness and not resisted else NOTHING


def wound_regenerates(regeneration: bool, invulnerable: bool, resisted: bool) -> bool:
    """Regeneration heals any wound but one from the very blow that gets past Invulnerable."""
    return regeneration and (resisted or not invulnerable)
