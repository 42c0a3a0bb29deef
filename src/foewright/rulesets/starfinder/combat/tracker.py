"""Starfinder at the table: daily uses, healing, breath, grenades and critical effects."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import MappingProxyType

from foewright.core.combat.members import MOST_ROUNDS
from foewright.core.combat.rows import DOWN, Outcome, Scene
from foewright.core.combat.tracker import Condition, Counter, Participant, RuleContext, TrackerRules
from foewright.core.dice import Dice
from foewright.core.sheet import plain
from foewright.core.words import counted, ordinal
from foewright.rulesets.starfinder.combat.combatants import StarfinderWeapon
from foewright.rulesets.starfinder.combat.encounters import COMBAT
from foewright.rulesets.starfinder.combat.rules import Blow
from foewright.rulesets.starfinder.creature import StarfinderCreature

_A_DAY = re.compile(r"\b([0-9]{1,3})/day")
#: A critical effect that deals its dice again on each of the target's turns.
_LINGERING = re.compile(r"(burn|bleed|corrode) ([1-9][0-9]?d[1-9][0-9]?)\b", re.IGNORECASE)
_DC = re.compile(r"\bDC ([0-9]{1,3})\b")
_LINGERS_AS = {"burn": "burning", "bleed": "bleeding", "corrode": "corroding"}


class StarfinderTracker(TrackerRules):
    combat = COMBAT
    defence = MappingProxyType({"hp": 1, "eac": 10, "kac": 10})
    offence = MappingProxyType({"attack": 0, "damage": 0})
    qualities = ("type", "bypasses")
    other_dice = ("save", "recharge")
    conditions = (
        *("blinded", "bleeding", "burning", "confused", "dazed", "entangled", "flat-footed"),
        *("frightened", "grappled", "nauseated", "off-target", "paralyzed", "prone", "shaken"),
        *("sickened", "staggered", "stunned"),
    )
    spreads = True
    coin = "credits"

    def areas(self, who: Participant) -> Sequence[StarfinderWeapon]:
        return (*super().areas(who), *_grenades(who))

    def counters(self, who: Participant) -> Iterator[Counter]:
        creature = who.member.creature
        if not isinstance(creature, StarfinderCreature):
            return
        uses = {"Resolve Points": creature["rp"]}
        for spell in creature.spells:
            name = f"{ordinal(spell.level)}-level spells" if spell.slots else spell.name
            uses[name] = _times_a_day(spell.uses)
        for feature in creature.features:
            stated = f"{plain(feature.shown)} {feature.arguments.get('uses', '')}"
            uses.setdefault(feature.name, _times_a_day(stated))
        for strike in creature.strikes:
            if strike.area:
                uses[strike.name] = _carried(strike.name, creature)
        yield from (Counter(name, most) for name, most in uses.items() if most)

    def states(self, who: Participant) -> Iterator[str]:
        if who.body.recharge and who.combatant.area:
            yield f"{who.combatant.area.name} {_wait(who.body.recharge)}"
        if who.body.suppressed and who.body.regeneration:
            yield "regeneration stopped"
        if not who.body.hp:
            yield "fighting on by ferocity"

    def spread(self, weapon: StarfinderWeapon) -> StarfinderWeapon:
        return replace(weapon, recharge=Dice())

    def hindrance(
        self, me: Participant, weapon: StarfinderWeapon, blow: Blow, foe: Participant
    ) -> str:
        if weapon in _grenades(me):
            return f"has no {weapon.name} left" if self._left(me, weapon) == 0 else ""
        if self.combat.rules.ready(me.body, blow, foe.body, Scene(1, 1, 1)):
            return ""
        return f"must wait: its {me.combatant.area.name} is {_wait(me.body.recharge)}"

    def protection(self, blow: Blow, foe: Participant) -> str:
        halves = [(blow.percent, blow.reduction), (blow.other_percent, blow.other_reduction)]
        if "swarm defenses" in foe.combatant.abilities and not blow.area:
            return "a swarm, which only damage to an area hurts"
        words = [_defense(*each) for each in halves[: 1 + blow.split]]
        return "; ".join(f"half {each}" if blow.split else each for each in words if each)

    def read_out(self, weapon: StarfinderWeapon, face: int) -> str:
        against = "EAC" if weapon.against_eac else "KAC"
        rolled = f"{face + weapon.bonus} against {against} (natural {face})"
        return "needs no roll" if weapon.automatic else rolled

    def strike(
        self,
        me: Participant,
        weapon: StarfinderWeapon,
        blow: Blow,
        foe: Participant,
        scene: Scene,
        now: RuleContext,
    ) -> Outcome:
        outcome = super().strike(me, weapon, blow, foe, scene, now)
        creature = me.member.creature
        if outcome < Outcome.HIT or not (foe.standing and isinstance(creature, StarfinderCreature)):
            return outcome
        strikes = (*creature.strikes, *creature.multiattack)
        for strike in [each for each in strikes if each.name == weapon.name][:1]:
            if strike.plus:
                now.remind(f"The hit on {foe.name} also brings {strike.plus}.")
            if strike.critical and outcome == Outcome.CRITICAL:
                _critical_effect(strike.critical, foe, now)
        return outcome

    def unleash(
        self, me: Participant, weapon: StarfinderWeapon, blow: Blow, now: RuleContext
    ) -> int:
        """A grenade is used up, and does not hold up a breath weapon."""
        if weapon not in _grenades(me):
            return super().unleash(me, weapon, blow, now)
        if self._left(me, weapon):
            me.spent[weapon.name] = me.spent.get(weapon.name, 0) + 1
        return super().unleash(replace(me, body=replace(me.body)), weapon, blow, now)

    def undefended(self, blow: Blow, who: Participant, amount: int) -> tuple[Blow, int]:
        return blow._replace(percent=100, reduction=0, split=False, suppresses=False), amount

    def begin_turn(self, who: Participant, now: RuleContext) -> None:
        body = who.body
        hp, recharge, stopped = body.hp, body.recharge, body.suppressed and body.regeneration
        super().begin_turn(who, now)
        if body.status == DOWN and body.character:
            now.remind(f"{who.name} is at 0 HP, and dying unless it has been stabilized.")
        if body.hp > hp:
            how = "regenerates" if body.regeneration and not stopped else "has fast healing"
            now.remind(f"{who.name} {how}: HP {hp} → {body.hp}.")
        if stopped and who.standing:
            now.remind(f"{who.name} does not regenerate this turn.")
        if recharge and not body.recharge and who.combatant.area:
            now.remind(f"{who.name} has its {who.combatant.area.name} again.")

    def _left(self, who: Participant, grenade: StarfinderWeapon) -> int | None:
        """`None` if its gear does not say how many it has."""
        counters = (each for each in self.counters(who) if each.name == grenade.name)
        return next((each.most - who.spent.get(each.name, 0) for each in counters), None)


def _grenades(who: Participant) -> Iterator[StarfinderWeapon]:
    """Those that deal damage, with the Reflex DC of the stat block."""
    creature = who.member.creature
    for strike in creature.strikes if isinstance(creature, StarfinderCreature) else ():
        if strike.area and strike.damage and (dc := _DC.search(plain(strike.shown))):
            yield StarfinderWeapon(
                name=strike.name,
                bonus=0,
                damage=strike.damage,
                types=strike.types,
                against_eac=True,
                dc=int(dc[1]),
                recharge=Dice(),
            )


def _carried(grenade: str, creature: StarfinderCreature) -> int:
    """The number in its gear, as in `frag grenades I (2)`."""
    gear = ", ".join(creature.gear).casefold().replace("grenades", "grenade")
    found = re.search(rf"{re.escape(grenade.casefold())} \(([0-9]{{1,3}})\)", gear)
    return int(found[1]) if found else 0


def _times_a_day(text: str) -> int:
    return int(found[1]) if (found := _A_DAY.search(text)) else 0


def _wait(turns: int) -> str:
    return "used up" if turns > MOST_ROUNDS // 2 else f"ready in {counted(turns, 'turn')}"


def _defense(percent: int, reduction: int) -> str:
    if not percent:
        return "immune"
    scaled = [f"takes {percent}%"] if percent != 100 else []
    return ", ".join(scaled + ([f"{reduction} resisted"] if reduction else []))


def _critical_effect(effect: str, foe: Participant, now: RuleContext) -> None:
    now.remind(f"The critical hit on {foe.name} brings {effect}.")
    if found := _LINGERING.match(effect):
        name = _LINGERS_AS[found[1].lower()]
        others = [each for each in foe.conditions if each.name != name]
        foe.conditions = [*others, Condition(name, since=now.round, damage=found[2].lower())]


TRACKER = StarfinderTracker()
