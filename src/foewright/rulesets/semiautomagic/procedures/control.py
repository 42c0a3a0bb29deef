"""Possession and Dominate, the two abilities that take control of another creature."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import FieldInfo, Integer
from foewright.core.sheet import Paragraph, line, section, sheet
from foewright.rulesets.semiautomagic.build import build
from foewright.rulesets.semiautomagic.combat.wounds import DOMINATION_NAMES, domination, possesses
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.creature.purchases import with_rule
from foewright.rulesets.semiautomagic.procedures.common import (
    D6,
    D6Result,
    MonsterArgument,
    odds_data,
    odds_table,
)
from foewright.rulesets.semiautomagic.sheet import defense_lines, offense_lines
from foewright.rulesets.semiautomagic.tables import CHECK_DIE, MINIMUM_BELOW, SCORES, SQUARE_METRES

Rating = Annotated[int, Integer(-1000, 1000)]
_PHYSICAL = ("str", "dex", "end")
_STUNNED_ROUNDS = 1


class ControlInput(Frozen):
    creature: Annotated[MonsterArgument, FieldInfo("The monster that tries", positional=True)]
    target: Annotated[MonsterArgument | None, FieldInfo("Its victim, if that has a recipe")] = None
    will: Annotated[Rating | None, FieldInfo("The victim's Will as it now stands")] = None
    roll: Annotated[D6Result | None, FieldInfo("Your own d6")] = None

    def bonus(self, stat: str, ability: str) -> int:
        if stat not in self.creature.stats:
            raise InputError.at("creature", f"{self.creature.name} does not have {ability}")
        return self.creature[stat]

    @property
    def victim_will(self) -> int | None:
        return self.target["will"] if self.will is None and self.target else self.will


class PossessInput(ControlInput):
    toughness: Annotated[
        Rating | None, FieldInfo("The Toughness of an object, or of a victim with no recipe")
    ] = None
    object_: Annotated[str, FieldInfo("The name of the object that it enters")] = ""


def possess(attempt: PossessInput, roller: Roller, content: Content) -> Report:
    monster, will = attempt.creature, attempt.victim_will
    bonus = attempt.bonus("possess", "Possession")
    if will is None and attempt.toughness is None:
        raise InputError.at("target", "give a target, a victim's will, or an object's toughness")
    if attempt.object_ and will is not None:
        raise InputError.at("object", "an object has no Will; give only its toughness")
    host = attempt.target.name if attempt.target else attempt.object_
    host = host or ("an object" if will is None else "a victim")

    if will is None:
        total, succeeds, chance = None, True, Fraction(1)
        verdict = "An object has no Will to resist with, so no check is rolled."
    else:
        total = roller.roll("Possess", CHECK_DIE, attempt.roll) + bonus
        succeeds = possesses(total, will)
        chance = D6.chance(lambda face: possesses(face + bonus, will))
        verdict = f"A standard action: 1d6{bonus:+} gives {total} against Will {will}."
    odds = {"possessed": chance, "resisted": 1 - chance}
    outcome = "possessed" if succeeds else "resisted"

    inside = _possessor_in_host(attempt, f"{monster.name} in {host}", content)
    stats = inside.stats
    advice = ""
    if will is not None and not attempt.target:
        advice = "Use the victim's STR, DEX, END, scale and speed wherever they are higher"
        advice += ", and its Toughness in place of this." if attempt.toughness is None else "."
    ending = (
        f"It can be exorcised. If the host is killed or destroyed, {monster.name} survives and is "
        f"Stunned for {_STUNNED_ROUNDS} round."
    )
    return Report(
        sheet(
            f"{monster.name} tries to possess {host}",
            outcome.capitalize(),
            section("", Paragraph(verdict)),
            section("Odds", None if will is None else odds_table(odds)),
            section(
                "In the host" if succeeds else "If it later succeeds",
                line(*((s.upper(), stats[s].text) for s in SCORES), ("Scale", stats["scale"].text)),
                *defense_lines(inside),
                *offense_lines(inside),
                Paragraph(advice),
                Paragraph(ending),
            ),
        ),
        {
            "outcome": outcome,
            "total": total,
            "will": will,
            "stats": {name: stat.value for name, stat in stats.items()},
            "stunned_rounds_if_host_dies": _STUNNED_ROUNDS,
            **odds_data(odds),
        },
        (inside,) if succeeds else (),
    )


def _possessor_in_host(attempt: PossessInput, name: str, content: Content) -> SemiautomagicCreature:
    """Build the possessor as it is inside its host, so that it can be saved and fought."""
    monster, host = attempt.creature, attempt.target
    recipe, fixed = monster.recipe, dict(monster.recipe.set_)
    if host:
        fixed |= {s: host[s] for s in (*_PHYSICAL, "scale") if host[s] > monster[s]}
        fixed |= {number: host[number] for number in ("toughness", "min_toughness")}
        # A square's size depends on scale, so speeds are compared in metres.
        square = SQUARE_METRES[max(host["scale"], monster["scale"])]
        for mode in {**monster.speeds, **host.speeds}:
            metres = max(each.speeds.get(mode, 0) * each.square_metres for each in (monster, host))
            fixed[f"{mode}_speed"] = metres / square
        gained = {mode: 0 for mode in host.speeds if mode not in monster.speeds}
        recipe = replace(recipe, speeds={**recipe.base_speeds, **gained})
    if attempt.toughness is not None:
        fixed["toughness"] = attempt.toughness
        fixed["min_toughness"] = attempt.toughness - MINIMUM_BELOW
    return build(replace(recipe, name=name, set_=fixed), content)


def dominate(attempt: ControlInput, roller: Roller, content: Content) -> Report:
    monster, victim, will = attempt.creature, attempt.target, attempt.victim_will
    bonus = attempt.bonus("dominate", "Dominate")
    if will is None:
        raise InputError.at("target", "give a target, or the victim's will")
    minimum = will - (victim["will"] - victim["min_will"] if victim else MINIMUM_BELOW)
    ability = with_rule(monster.purchases, "dominate")[0].arguments

    def outcome_of(face: int) -> str:
        return DOMINATION_NAMES[domination(face + bonus, will, minimum)]

    results = {
        "nothing": "The victim is unmoved.",
        "morale_penalty": f"The victim takes one morale penalty, and its Will falls to {will - 1}.",
        "dominated": f"The victim obeys every command until {ability['until']}, silent ones too if "
        f"{monster.name} has telepathy. A DC 6 Perception check notices its stiffness.",
    }
    outcomes = [outcome_of(face) for face in D6.ways]
    odds = {name: Fraction(outcomes.count(name), D6.rolls) for name in results}
    face = roller.roll("Charisma", CHECK_DIE, attempt.roll)
    outcome = outcome_of(face)
    check = (
        f"A minor action, by {ability['trigger']}: 1d6{bonus:+} gives {face + bonus} "
        f"against Will {will} (minimum {minimum})."
    )
    return Report(
        sheet(
            f"{monster.name} tries to dominate {victim.name if victim else 'a victim'}",
            outcome.replace("_", " ").capitalize(),
            section("", Paragraph(check), Paragraph(results[outcome])),
            section("Odds", odds_table(odds)),
        ),
        {
            "outcome": outcome,
            "total": face + bonus,
            "will": will,
            "min_will": minimum,
            **odds_data(odds),
        },
    )


POSSESS = Procedure(
    "possess",
    "The Possess check, and a monster's statistics in its host",
    PossessInput,
    possess,
    makes_creatures=True,
)
DOMINATE = Procedure(
    "dominate", "The Charisma check that takes over a mind", ControlInput, dominate
)
