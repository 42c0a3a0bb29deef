"""Semiautomagic at the table: Regeneration, poison, and exposure to a Vulnerability."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from foewright.core.combat.rows import DEAD, Outcome, Scene
from foewright.core.combat.tracker import Counter, Participant, RuleContext, TrackerRules
from foewright.core.words import counted, normalize
from foewright.rulesets.semiautomagic.combat.combatants import SemiautomagicWeapon
from foewright.rulesets.semiautomagic.combat.encounters import COMBAT
from foewright.rulesets.semiautomagic.combat.rules import Blow
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.creature.protection import Vulnerability
from foewright.rulesets.semiautomagic.sheet import exposure_text, on_hit_texts


class SemiautomagicTracker(TrackerRules):
    combat = COMBAT
    attack_die = 6
    defence = MappingProxyType({"toughness": 1})
    offence = MappingProxyType({"attack": 0, "damage": 0})
    qualities = ("type", "material", "magic", "location", "artifact", "specific", "unique")
    other_dice = ("defence",)
    conditions = ("Stunned", "Staggered", "Blinded", "Deafened", "poisoned", "possessed")

    def counters(self, who: Participant) -> Iterator[Counter]:
        if who.body.max_defences:
            yield Counter("Defences", who.body.max_defences, "defences")

    def states(self, who: Participant) -> Iterator[str]:
        body = who.body
        if worn := body.wounds * body.wound_penalty:
            yield f"Toughness {body.toughness - worn}/{body.min_toughness - worn}"
        if body.regeneration and body.lasting:
            yield f"{counted(body.lasting, 'wound')} past regenerating"

    def conditions_for(self, who: Participant) -> Sequence[str]:
        return [_exposed(each) for each in _vulnerabilities(who)]

    def protection(self, blow: Blow, foe: Participant) -> str:
        return "Immune" if blow.immune else "Invulnerable" if blow.resisted else ""

    def strike(
        self,
        me: Participant,
        weapon: SemiautomagicWeapon,
        blow: Blow,
        foe: Participant,
        scene: Scene,
        now: RuleContext,
    ) -> Outcome:
        wounds = foe.body.wounds
        outcome = super().strike(me, weapon, blow, foe, scene, now)
        if outcome == Outcome.HIT:
            _contact(weapon, foe, now)
        monster = me.member.creature
        if isinstance(monster, SemiautomagicCreature) and foe.body.wounds > wounds:
            for each in monster.weapons:
                if each.name == weapon.name and each.poison is not None:
                    now.remind(f"{foe.name} is poisoned{each.poison and ': ' + each.poison}.")
        return outcome

    def harm(
        self,
        weapon: SemiautomagicWeapon,
        blow: Blow,
        foe: Participant,
        damage: int,
        now: RuleContext,
    ) -> None:
        super().harm(weapon, blow, foe, damage, now)
        _contact(weapon, foe, now)

    def lose(self, who: Participant, amount: int, now: RuleContext) -> None:
        """Harm that is not weighed against Toughness is counted in wounds."""
        who.body.wounds += amount

    def healed(self, who: Participant, amount: int, now: RuleContext) -> None:
        who.body.lasting = min(who.body.lasting, who.body.wounds)

    def begin_turn(self, who: Participant, now: RuleContext) -> None:
        under = {normalize(each.name) for each in who.conditions}
        exposures = [each for each in _vulnerabilities(who) if normalize(_exposed(each)) in under]
        wounds = who.body.wounds
        super().begin_turn(who, now)
        for each in exposures:
            now.remind(f"{who.name}: {exposure_text(each)}")
            if (
                any(e.stops_healing for e in each.effects)
                or normalize(each.counters) == "regeneration"
            ):
                who.body.wounds = wounds
            if any(effect.kills for effect in each.effects):
                who.body.status = DEAD
        if healed := wounds - who.body.wounds:
            left = who.body.wounds
            now.remind(f"{who.name} regenerates {counted(healed, 'wound')}: {wounds} → {left}.")


def _vulnerabilities(who: Participant) -> tuple[Vulnerability, ...]:
    monster = who.member.creature
    return monster.vulnerabilities if isinstance(monster, SemiautomagicCreature) else ()


def _exposed(weakness: Vulnerability) -> str:
    return f"exposed to {weakness.source}"


def _contact(weapon: SemiautomagicWeapon, foe: Participant, now: RuleContext) -> None:
    for each in _vulnerabilities(foe):
        for text in on_hit_texts(each) if foe.standing and each.comes_with(weapon.brings) else ():
            now.remind(f"{foe.name}: {text}")


TRACKER = SemiautomagicTracker()
