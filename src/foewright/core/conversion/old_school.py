"""What the games with Hit Dice and descending AC share in converting."""

from foewright.core import limits

#: A human's move of 12 is a profile's 30 feet.
FEET_A_MOVE = 2.5


def hit_dice_for(dice: float, die: int) -> str:
    """Hit Dice as they are printed, for a number such as 5.4. `die` is the sides of one."""
    if dice < 0.6:
        return "1/2"
    if dice < 0.9:
        return "1-1"
    whole = min(int(dice + 0.1), limits.LEVEL)
    bonus = min(round((dice - whole) * (die + 1) / 2), 3)
    return f"{whole}+{bonus}" if bonus > 0 else str(whole)


def move_for(feet: int) -> int:
    """Moves above 3 go in threes, as the books have them."""
    move = feet / FEET_A_MOVE
    return 3 * round(move / 3) if move > 3 else round(move)


def feet_for(move: float) -> int:
    return 5 * max(1, round(move * FEET_A_MOVE / 5)) if move > 0 else 0
