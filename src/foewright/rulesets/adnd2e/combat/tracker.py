"""AD&D 2e at the table: the words for injuries, bleeding and morale."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from types import MappingProxyType

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import FLED, UP, WITHDREW, Losses
from foewright.core.combat.members import Member
from foewright.core.combat.tracker import TrackerRules
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.words import counted
from foewright.rulesets.adnd2e.combat import injuries, state
from foewright.rulesets.adnd2e.combat.encounters import COMBAT
from foewright.rulesets.adnd2e.combat.numbers import Adnd2eFightOptions, Adnd2eNumbers
from foewright.rulesets.adnd2e.combat.rules import MASSIVE_FROM, morale_needed, morale_result
from foewright.rulesets.adnd2e.combat.state import Adnd2eFighter
from foewright.rulesets.adnd2e.tables.effects import LIMBS

_BLEEDING_DICE = {"minor bleeding": "1d2", "major bleeding": "1d2", "severe bleeding": "1d6"}
_VERDICTS = {UP: "they fight on", WITHDREW: "they withdraw in good order", FLED: "they break"}
_NOTES = {
    state.SAVES_AGAINST_INJURY: "{} saves against the injury.",
    state.NO_INJURY: "The chart gives {} no injury.",
    state.NO_CHART: "No injury: this attack cannot injure {}.",
    state.THIRD_ROLL: "This hit on {} triples its dice: add the third roll.",
    state.UNMOVED: "{} is not affected.",
    state.SHOCK: "{} dies of the shock.",
}
_INJURIES = {
    injuries.KILLED: "killed outright",
    injuries.TO_ZERO: "down to 0 hit points",
    injuries.TO_A_QUARTER: "down to 1/4 of full hit points",
    injuries.GEAR: "the gear worn there must save or be damaged",
    injuries.SCORES: "it loses ability scores for good",
}


class Adnd2eTracker(TrackerRules[Adnd2eNumbers, Adnd2eFightOptions, Adnd2eFighter]):
    combat = COMBAT
    defense = MappingProxyType({"ac": 10, "hp": 1})
    offense = MappingProxyType({"thac0": 20, "damage": 0})
    qualities = ("type", "weapon_size", "plus", "silver")
    other_dice = ("location", "severity", "save", "duration")
    critical_special = "critical"
    coin = "gold"

    def copy(
        self,
        member: Member[Adnd2eNumbers],
        options: Adnd2eFightOptions,
        content: Content,
        rng: Random,
    ) -> Member[Adnd2eNumbers]:
        from foewright.rulesets.adnd2e.combat.combatants import unrolled
        from foewright.rulesets.adnd2e.creature import Adnd2eCreature

        if not isinstance(member.creature, Adnd2eCreature):
            return member
        return replace(member, creature=unrolled(member.creature, options, content))

    def states(self, fighter: Adnd2eFighter) -> Iterator[str]:
        if fighter.lasting:
            yield f"{fighter.lasting} hp will not regenerate"

    def read_out(
        self, effect: Effect, face: int, bonus: int, options: Adnd2eFightOptions
    ) -> tuple[str, int]:
        ac = effect.details.get("thac0", 20) - face - bonus
        if face == 1:
            return "a miss (natural 1)", 1
        hits = "hits" if face == 20 else f"hits AC {ac} or worse"
        if face < 18 or not options.criticals:
            return f"{hits} (natural {face})", 1
        dice = effect.damage and (
            Dice(effect.damage.pools) if effect.damage.pools else effect.damage
        )
        critical = f"a critical hit on AC {ac + 5} or worse" + (f" ({dice} more)" if dice else "")
        return f"{hits}, and is {critical} (natural {face})", 1

    def note(self, name: str, code: int, number: int) -> str:
        from foewright.rulesets.adnd2e.combat.criticals.chart import part_name, wound_words

        if code == state.LANDS:
            severity, part = divmod(number, 1 << injuries.PART_BITS)
            return f"{name}: {part_name(part)}, severity {severity}."
        if code == state.INJURY:
            told = [wound_words(number), *(text for bit, text in _INJURIES.items() if number & bit)]
            return f"{name} fails its save: {'; '.join(filter(None, told)) or 'it is hurt'}."
        if code == state.CANNOT_USE_LIMB:
            return f"{name} cannot use its {LIMBS[number]}."
        if code == state.HITS_AN_IMAGE:
            return f"An image vanishes, and {name} has {counted(number, 'image')} left."
        return _NOTES[code].format(name)

    def due_rule(self, name: str, rule: int) -> tuple[str, str]:
        return f"{name} took {MASSIVE_FROM} damage or more, and saves against death.", "1d20"

    def special_dice(self, condition: Condition) -> str:
        return _BLEEDING_DICE.get(condition.special, "")

    def morale(self, leader: Adnd2eFighter, losses: Losses, roll: int, modifier: int) -> str:
        needed = morale_needed(leader, losses, modifier)
        verdict = _VERDICTS[morale_result(leader, losses, roll, modifier)]
        return f"{roll} where {needed} or less holds, {verdict}"


TRACKER = Adnd2eTracker()
