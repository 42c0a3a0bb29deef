"""AD&D 2e at the table: the injuries of critical hits, bleeding, regeneration and morale."""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from types import MappingProxyType
from typing import Any

from foewright.core.combat.dice import RollPurpose
from foewright.core.combat.members import Member
from foewright.core.combat.rows import DEAD, Losses, MoraleResult, Outcome, Scene
from foewright.core.combat.tracker import Condition, Participant, Prompt, RuleContext, TrackerRules
from foewright.core.content import Content
from foewright.rulesets.adnd2e.combat import hits
from foewright.rulesets.adnd2e.combat.combatants import Adnd2eWeapon, unrolled
from foewright.rulesets.adnd2e.combat.criticals import blow as rating
from foewright.rulesets.adnd2e.combat.criticals.aftermath import (
    BLEEDING,
    after_magic,
    bleeding_loss,
)
from foewright.rulesets.adnd2e.combat.criticals.effects import CriticalEffect, EffectKind
from foewright.rulesets.adnd2e.combat.criticals.resolve import (
    CriticalHit,
    CriticalRolls,
    resolve,
    without_chart,
)
from foewright.rulesets.adnd2e.combat.criticals.words import (
    CONDITIONS,
    aftercare,
    phrase,
    sentences,
)
from foewright.rulesets.adnd2e.combat.encounters import COMBAT
from foewright.rulesets.adnd2e.combat.rules import Blow, morale_modifier, nerve
from foewright.rulesets.adnd2e.creature import Adnd2eCreature

_BLEEDING = re.compile(rf"({'|'.join(BLEEDING)}) (internal )?bleeding( \(.*?\))?", re.IGNORECASE)
_REGAINED, _A_CURE = "regained", 5
#: Effects that are over at once, and those under which it cannot attack.
_PASSING = (
    EffectKind.DEAD,
    EffectKind.HIT_POINTS,
    EffectKind.GEAR,
    EffectKind.DROP,
    EffectKind.KNOCKDOWN,
    EffectKind.FLIGHT,
)
_DISABLING = (
    EffectKind.STUNNED,
    EffectKind.UNCONSCIOUS,
    EffectKind.PARALYZED,
    EffectKind.NO_ATTACKS,
)


class Adnd2eTracker(TrackerRules):
    combat = COMBAT
    defence = MappingProxyType({"ac": 10, "hp": 1})
    offence = MappingProxyType({"thac0": 20, "damage": 0})
    qualities = ("type", "weapon_size", "plus")
    other_dice = ("location", "severity", "save", "duration")
    conditions = (
        *(f"{grade} bleeding" for grade in BLEEDING),
        *("stunned", "prone", "held", "blinded", "paralyzed", "poisoned"),
    )
    morale_dice = "2d10"
    injures = True
    coin = "gold"

    def copy(self, member: Member[Any], content: Content, now: RuleContext) -> Member[Any]:
        if not isinstance(member.creature, Adnd2eCreature):
            return member
        return replace(member, creature=unrolled(member.creature, now.options, content))

    def protection(self, blow: Blow, foe: Participant) -> str:
        return "this weapon cannot hurt it" if blow.harmless else ""

    def read_out(self, weapon: Adnd2eWeapon, face: int) -> str:
        return f"hits AC {weapon.thac0 - face - weapon.bonus} or worse (natural {face})"

    def strike(
        self,
        me: Participant,
        weapon: Adnd2eWeapon,
        blow: Blow,
        foe: Participant,
        scene: Scene,
        now: RuleContext,
    ) -> Outcome:
        """The simulator's attack rolls the severity. The rest of the chart follows from that."""
        rated = _rated(me, weapon, foe)
        blow = blow._replace(charted=without_chart(rated, foe.combatant.anatomy) is None)
        outcome = super().strike(me, weapon, blow, foe, scene, now)
        if outcome != Outcome.CRITICAL or foe.body.status == DEAD:
            return outcome
        rolls, label, first = now.dice.rolls, RollPurpose.SEVERITY.label, len(now.dice.rolls)
        severity = [each.total for each in rolls if each.label == label][-1] if blow.charted else 0
        real = CriticalRolls(severity=severity - blow.severity.bonus)
        critical = resolve(rated, foe.combatant.anatomy, foe.combatant.save_death, now.dice, real)
        rolls[first:] = [each for each in rolls[first:] if each.label != label]
        # Some rows of the chart triple the dice below the severity that always does.
        for _ in range(critical.multiplier - hits.damage_multiplier(hits.CRITICAL, severity, 1)):
            self.harm(weapon, blow, foe, now.roll(blow.dice, RollPurpose.DAMAGE), now)
        self._suffer(critical, foe, now)
        return outcome

    def injure(self, weapon: Adnd2eWeapon, foe: Participant, now: RuleContext) -> None:
        target = foe.combatant
        if foe.body.status != DEAD and not self.combat.aim(weapon, target, now.options).harmless:
            critical = resolve(weapon.rated, target.anatomy, target.save_death, now.dice)
            if critical.multiplier > hits.damage_multiplier(hits.CRITICAL, 0, 1):
                now.remind(f"This hit on {foe.name} triples its dice: add the third roll.")
            self._suffer(critical, foe, now)

    def undefended(self, blow: Blow, who: Participant, amount: int) -> tuple[Blow, int]:
        return blow._replace(harmless=False), amount

    def healed(self, who: Participant, amount: int, now: RuleContext) -> None:
        """Healing in a fight is magic, which eases or ends each bleeding."""
        kept = []
        for each in who.conditions:
            found = _BLEEDING.match(each.name)
            if not found or (grade := after_magic(found[1].lower(), amount)) == found[1].lower():
                kept.append(each)
            elif grade:
                name = f"{grade} {found[2] or ''}bleeding{each.name[found.end() :]}"
                kept.append(each._replace(name=name, note=BLEEDING[grade].treatment))
                now.say(f"{who.name}'s {found[1]} bleeding eases to {grade}.")
            else:
                now.say(f"{who.name}'s {found[1]} bleeding stops.")
        who.conditions = kept

    def begin_turn(self, who: Participant, now: RuleContext) -> None:
        hp = who.body.hp
        super().begin_turn(who, now)
        if who.body.hp > hp:
            now.remind(f"{who.name} regenerates: HP {hp} → {who.body.hp}.")
            self._regained(who, who.body.hp - hp, now)
        bleedings = [
            (each, m[1].lower()) for each in who.conditions if (m := _BLEEDING.match(each.name))
        ]
        if bleedings and hp < 0:
            now.prompts.append(Prompt(f"{who.name} bleeds 1 hp, being below 0.", "", who.id, "1"))
            return
        for each, grade in bleedings:
            every, rounds = BLEEDING[grade].every, now.round - each.since
            if every == 1 or (rounds and not rounds % every):
                dice = "1d6" if grade == "severe" else "1d2"
                name = each.name if "(" in each.name else f"{each.name} ({BLEEDING[grade].loss})"
                now.prompts.append(Prompt(f"{who.name} has {name}.", grade, who.id, dice))

    def loss(self, prompt: Prompt, who: Participant, roll: int | None, now: RuleContext) -> int:
        return bleeding_loss(prompt.rule, who.body.max_hp, now.dice, roll) if prompt.rule else 1

    def morale(
        self, leader: Participant, losses: Losses, roll: int, modifier: int
    ) -> tuple[MoraleResult, str, str]:
        needed = leader.body.morale + morale_modifier(losses) + modifier
        result = nerve(roll, needed)
        verdict = "they break" if result == MoraleResult.BREAKS else "they fight on"
        return result, f"{roll} where {needed} or less holds, {verdict}", "fled"

    def _regained(self, who: Participant, amount: int, now: RuleContext) -> None:
        """Points that are regenerated while it bleeds add up to magical healing."""
        if any(_BLEEDING.match(each.name) for each in who.conditions):
            cures, who.spent[_REGAINED] = divmod(who.spent.get(_REGAINED, 0) + amount, _A_CURE)
            self.healed(who, cures * _A_CURE, now)

    def _suffer(self, critical: CriticalHit, foe: Participant, now: RuleContext) -> None:
        """An effect that hangs on something unknown, such as a helm, is left to the GM."""
        spot = critical.spot
        where = f"{spot.name.capitalize()}, severity {critical.severity}. " if spot else ""
        if critical.no_chart:
            now.say(f"No injury: {critical.no_chart}.")
        elif not critical.effects:
            now.say(f"{where}{f'{foe.name} saves against the' if critical.saved else 'No'} injury.")
        else:
            now.remind(f"{foe.name}: {where}{' '.join(sentences(critical.effects, spot))}")
        for effect in critical.effects:
            if effect == CriticalEffect(EffectKind.DEAD):
                foe.body.hp, foe.body.status = min(0, foe.body.hp), DEAD
                return
            if effect.kind is EffectKind.HIT_POINTS and not effect.condition:
                left = ceil(foe.body.max_hp * (effect.share or 0))
                self.lose(foe, max(0, foe.body.hp - left), now)
        foe.conditions += _conditions(critical, foe, now)


def _rated(me: Participant, weapon: Adnd2eWeapon, foe: Participant) -> rating.BlowProfile:
    """A monster's bite may swallow."""
    monster = me.member.creature
    if isinstance(monster, Adnd2eCreature):
        for strike in monster.strikes:
            if strike.name == weapon.name:
                return rating.blow_of(monster, strike, foe.combatant.anatomy)
    return weapon.rated


def _conditions(critical: CriticalHit, foe: Participant, now: RuleContext) -> Iterator[Condition]:
    spot = critical.spot
    for effect in (each for each in critical.effects if each.kind not in _PASSING):
        name = phrase(effect, spot)
        care = aftercare((effect,), spot, foe.body.max_hp) if spot else ()
        always = not (effect.condition or effect.part)
        condition = Condition(
            f"{name}, {CONDITIONS[effect.condition]}" if effect.condition else name,
            " ".join(text for _, text in care),
            since=now.round,
            attack=effect.amount if always and effect.kind is EffectKind.ATTACK_PENALTY else 0,
            disables=always and effect.kind in _DISABLING,
        )
        if effect.duration:  # it lasts for that many of its own turns
            until = now.round + effect.duration.rounds - (foe.acted < now.round)
            condition = condition._replace(until=until, whose=foe.id, at="end")
        yield condition


TRACKER = Adnd2eTracker()
