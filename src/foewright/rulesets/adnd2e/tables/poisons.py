"""The classes of poison."""

from typing import NamedTuple

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice

DEATH, PARALYSIS = "death", "paralysis"
_TAGS = ("poison",)


class Poison(NamedTuple):
    """The `onset` in rounds, or nothing for at once, and the result of a failed and a made save."""

    onset: str
    failed: str
    saved: str = ""

    def __str__(self) -> str:
        harm = self.failed if self.failed in (DEATH, PARALYSIS) else f"{self.failed} damage"
        when = f"after {self.onset} rounds" if self.onset else "at once"
        return f"{harm} {when}; {self.saved or 'no'} damage on a save against poison"

    def effects(self) -> tuple[Effect, ...]:
        """House ruling: while a dose is still to take effect, another does nothing."""
        if not self.onset:
            failed = Effect(save="death", kills=True, tags=_TAGS)
            saved = Effect(when="saved", damage=Dice.parse(self.saved or "0"), tags=_TAGS)
            return (failed, saved) if self.saved else (failed,)
        # The harm comes in the last round of the condition, which is one longer than the onset.
        rounds = Dice.parse(self.onset).plus(1)
        name = {DEATH: "fatally poisoned", PARALYSIS: "numbed"}.get(self.failed, "poisoned")
        failed = Effect(
            save="death",
            unless=(name,),
            condition=Condition(name=name),
            rounds=rounds,
            ongoing=Dice.parse(self.failed) if name == "poisoned" else None,
            tags=_TAGS,
        )
        saved = Effect(
            when="saved",
            unless=("lightly poisoned",),
            condition=Condition(name="lightly poisoned"),
            rounds=rounds,
            ongoing=Dice.parse(self.saved or "0"),
            tags=_TAGS,
        )
        return (failed, saved) if self.saved else (failed,)


#: Classes G, H and P take hours, and so do nothing in a fight.
POISONS = {
    "A": Poison("10d3", "15"),
    "B": Poison("2d6", "20", "1d3"),
    "C": Poison("1d4+1", "25", "2d4"),
    "D": Poison("1d2", "30", "2d6"),
    "E": Poison("", DEATH, "20"),
    "F": Poison("", DEATH),
    "I": Poison("2d6", "30", "15"),
    "J": Poison("1d4", DEATH, "20"),
    "K": Poison("2d4", "5"),
    "L": Poison("2d4", "10"),
    "M": Poison("1d4", "20", "5"),
    "N": Poison("1", DEATH, "25"),
    "O": Poison("2d12", PARALYSIS),
}
POISON_CLASSES = tuple("ABCDEFGHIJKLMNOP")
