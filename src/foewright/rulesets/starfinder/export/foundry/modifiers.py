"""What the sfrpg system keeps as modifiers: DR, resistances, and numbers too low for a field."""

from foewright.core.exporting.foundry import safe_text
from foewright.core.shapes import Json
from foewright.core.words import normalize
from foewright.rulesets.starfinder.creature import Defenses
from foewright.rulesets.starfinder.tables.terms import ENERGY, KINETIC

_BYPASSES = {"", *KINETIC, "magic", "chaotic", "lawful", "good", "evil", "adamantine", "silver"}


class Modifiers:
    def __init__(self) -> None:
        self.entries: list[Json] = []

    def floored(self, value: int, lowest: int, effect: str, affected: str = "") -> int:
        """The value for a field that cannot go below `lowest`. A penalty supplies the rest."""
        if value < lowest:
            self._add("Below the least of its field", value - lowest, effect, affected)
        return max(value, lowest)

    def add_defenses(self, defenses: Defenses) -> None:
        if defenses.dr:
            bypass = normalize(defenses.dr_bypass).replace("cold iron", "coldiron")
            known = bypass in _BYPASSES or bypass == "coldiron"
            custom = "" if known else bypass.replace(" and ", " && ").replace(" or ", " || ")
            affected = bypass if known else "custom"
            self._add("DR", defenses.dr, "damage-reduction", affected, custom)
        for energy, amount in defenses.resistances.items():
            affected, custom = (energy, "") if energy in ENERGY else ("custom", energy)
            self._add("Resistance", amount, "energy-resistance", affected, custom)

    def _add(self, name: str, amount: int, effect: str, affected: str, custom: str = "") -> None:
        self.entries.append(
            {
                "_id": f"modifier{len(self.entries):08}",
                "name": name,
                "modifier": str(amount),
                "type": "untyped",
                "modifierType": "constant",
                "effectType": effect,
                "valueAffected": affected,
                "customValue": safe_text(custom),
                "enabled": True,
                "subtab": "permanent",
            }
        )
