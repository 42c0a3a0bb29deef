"""The result of a hit or of a check against Will, for fights and for the procedures alike."""

NOTHING, WOUND, KILL = 0, 1, 2
OUTCOME_NAMES = ("nothing", "wound", "kill")
MORALE_PENALTY, DOMINATED = 1, 2
DOMINATION_NAMES = ("nothing", "morale_penalty", "dominated")


def hit_outcome(
    damage: int, toughness: int, min_toughness: int, immune: bool, resisted: bool
) -> int:
    """Return `NOTHING`, `WOUND` or `KILL`. A Kill is a wound that leaves the creature dying.

    Damage equal to Toughness kills, and damage equal to Minimum Toughness wounds. An attack is
    `resisted` if it fails any condition of Invulnerable: a Kill then only Wounds, and a Wound does
    nothing.
    """
    if immune:
        return NOTHING
    if damage >= toughness:
        return WOUND if resisted else KILL
    return WOUND if damage >= min_toughness and not resisted else NOTHING


def wound_regenerates(regeneration: bool, invulnerable: bool, resisted: bool) -> bool:
    """Regeneration heals any wound, except one from an attack that overcomes Invulnerable."""
    return regeneration and (resisted or not invulnerable)


def possesses(check: int, will: int) -> bool:
    return check >= will


def domination(check: int, will: int, min_will: int) -> int:
    """`NOTHING`, `MORALE_PENALTY` or `DOMINATED`. The check must exceed a number: a tie fails."""
    if check > will:
        return DOMINATED
    return MORALE_PENALTY if check > min_will else NOTHING
