"""What an attack does to a monster, and the exact odds of each outcome."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.odds import Odds
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import FieldInfo, Integer, Text
from foewright.core.sheet import Paragraph, line, section, sheet
from foewright.core.words import listed, unknown
from foewright.rulesets.semiautomagic.build import build
from foewright.rulesets.semiautomagic.combat.wounds import (
    OUTCOME_NAMES,
    hit_outcome,
    wound_regenerates,
)
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.creature.protection import AttackProperties, Vulnerability
from foewright.rulesets.semiautomagic.procedures.common import (
    D6,
    D6Result,
    MonsterArgument,
    odds_data,
    odds_table,
)
from foewright.rulesets.semiautomagic.recipe import DamageType, Material
from foewright.rulesets.semiautomagic.sheet import exposure_text, on_hit_texts
from foewright.rulesets.semiautomagic.tables import (
    BASE_DEFENSE_DC,
    CHECK_DIE,
    LOCATIONS,
    canonical_term,
)

Modifier = Annotated[int, Integer(-1000, 1000)]
_VERDICTS = {
    "miss": "The attack misses.",
    "defended": "It defends, which cancels the attack.",
    "nothing": "{damage} damage does nothing.",
    "wound": "{damage} damage gives it a wound.",
    "kill": "{damage} damage gives it a wound, and it is dying.",
}


class HitInput(Frozen):
    creature: Annotated[MonsterArgument, FieldInfo("The monster that is struck", positional=True)]
    damage: Annotated[Dice, FieldInfo("The damage dealt, or its dice")]
    type: DamageType = ""
    material: Material = ""
    location: Annotated[
        str, Text(suggestions=LOCATIONS), FieldInfo("Where a called shot lands")
    ] = ""
    magic: Annotated[bool, FieldInfo("It is a spell or a magic weapon")] = False
    artifact: Annotated[bool, FieldInfo("It is an artifact weapon")] = False
    specific: Annotated[bool, FieldInfo("It meets the monster's Specific condition")] = False
    unique: Annotated[bool, FieldInfo("It meets the monster's Unique condition")] = False
    exposed: Annotated[tuple[str, ...], FieldInfo("Sources of Vulnerability it is exposed to")] = ()
    toughness_change: Annotated[
        Modifier, FieldInfo("Added to Toughness, as for wounds or a called shot")
    ] = 0
    attack: Annotated[Modifier | None, FieldInfo("The attack bonus; if left out, it has hit")] = (
        None
    )
    target_change: Annotated[Modifier, FieldInfo("Added to Target, as for a called shot")] = 0
    defence_dc: Annotated[
        Modifier | None,
        FieldInfo("The DC to defend; 4 + the attack bonus if left out", "Defence DC"),
    ] = None
    undefended: Annotated[bool, FieldInfo("It makes no defence roll")] = False
    attack_roll: Annotated[D6Result | None, FieldInfo("Your own d6 for the attack")] = None
    defence_roll: Annotated[D6Result | None, FieldInfo("Your own d6 for the defence")] = None
    damage_roll: Annotated[int | None, FieldInfo("Your own total for the damage dice")] = None

    @property
    def blow(self) -> AttackProperties:
        flags = (self.specific, self.magic, self.unique, self.artifact)
        return AttackProperties(self.type, self.material, self.location, *flags)


def resolve(hit: HitInput, roller: Roller, content: Content) -> Report:
    exposures = _exposures(hit)
    countered = [each.counters for each in exposures if each.counters]
    monster, blow = build(hit.creature.recipe, content, countered), hit.blow
    immune, resisted = monster.is_immune(blow), monster.resists(blow)
    toughness, minimum = (monster[n] + hit.toughness_change for n in ("toughness", "min_toughness"))

    def outcome_of(damage: int) -> str:
        return OUTCOME_NAMES[hit_outcome(damage, toughness, minimum, immune, resisted)]

    odds, outcome = _to_hit(hit, monster, roller)
    lands = 1 - sum(odds.values())
    odds |= dict.fromkeys(OUTCOME_NAMES, Fraction(0))
    for total, chance in Odds.of(hit.damage).chances():
        odds[outcome_of(total)] += lands * chance
    damage = None
    if not outcome:
        damage = hit.damage.bonus
        if hit.damage.pools or hit.damage_roll is not None:
            damage = roller.roll("Damage", hit.damage, hit.damage_roll, "damage_roll")
        outcome = outcome_of(damage)

    effects = [effect for each in exposures for effect in each.effects]
    heals = monster.regeneration > 0 and not any(e.stops_healing or e.kills for e in effects)
    regenerates = wound_regenerates(heals, bool(monster.conditions), resisted)
    wounded = outcome in ("wound", "kill")
    notes = [*_protection(monster, blow), *map(exposure_text, exposures)]
    if wounded and hit.creature.regeneration:
        notes.append(f"Regeneration {'heals' if regenerates else 'does not heal'} this wound.")
    if damage is not None:
        notes += _contact(monster, blow, exposures)
    dies = any(effect.kills for effect in effects)
    numbers = line(
        ("Target", None if hit.attack is None else str(monster["target"] + hit.target_change)),
        ("Toughness", f"{toughness} (minimum {minimum})"),
    )
    return Report(
        sheet(
            f"Attack on {monster.name}",
            "Dies of exposure" if dies else outcome.capitalize(),
            section("", Paragraph(_VERDICTS[outcome].format(damage=damage)), numbers),
            section("", *map(Paragraph, notes)),
            section("Odds", odds_table(odds) if roller.rolls else None),
        ),
        {
            "outcome": outcome,
            "damage": damage,
            "toughness": toughness,
            "min_toughness": minimum,
            "immune": immune,
            "resisted": resisted,
            "regenerates": wounded and regenerates,
            "dies_of_exposure": dies,
            "notes": notes,
            **odds_data(odds),
        },
    )


def _exposures(hit: HitInput) -> list[Vulnerability]:
    known = {canonical_term(each.source): each for each in hit.creature.vulnerabilities}
    for source in hit.exposed:
        if canonical_term(source) not in known:
            sources = (each.source for each in known.values())
            raise InputError.at("exposed", unknown("vulnerability", source, sources))
    return [known[source] for source in dict.fromkeys(map(canonical_term, hit.exposed))]


def _to_hit(
    hit: HitInput, monster: SemiautomagicCreature, roller: Roller
) -> tuple[dict[str, Fraction], str]:
    """Roll the attack and the defense.

    Returns the chances of "miss" and "defended", and which of them happened ("" for a hit).
    """
    if hit.attack is None:
        for name in ("attack_roll", "defence_roll", "defence_dc"):
            if getattr(hit, name) is not None:
                raise InputError.at(name, "this needs the attack bonus too")
        return {}, ""
    to_hit = monster["target"] + hit.target_change - hit.attack
    dc = BASE_DEFENSE_DC + hit.attack if hit.defence_dc is None else hit.defence_dc
    to_defend = dc - monster["defence"]
    odds = {"miss": D6.chance(lambda face: face < to_hit)}
    if not hit.undefended:
        odds["defended"] = (1 - odds["miss"]) * D6.chance(lambda face: face >= to_defend)
    if roller.roll(f"Attack, needing {to_hit}", CHECK_DIE, hit.attack_roll) < to_hit:
        return odds, "miss"
    if hit.undefended:
        return odds, ""
    face = roller.roll(f"Defence, needing {to_defend}", CHECK_DIE, hit.defence_roll)
    return odds, "defended" if face >= to_defend else ""


def _protection(monster: SemiautomagicCreature, blow: AttackProperties) -> Iterator[str]:
    if monster.is_immune(blow):
        yield f"It is Immune to {blow.damage_type}."
    elif lacking := [str(each) for each in monster.conditions if not each.is_met(blow)]:
        result = "a Kill only Wounds and a Wound does nothing"
        yield f"It is Invulnerable: without {listed(lacking)}, {result}."
    elif monster.conditions:
        yield "The attack meets every condition of Invulnerable."


def _contact(
    monster: SemiautomagicCreature, blow: AttackProperties, exposures: list[Vulnerability]
) -> Iterator[str]:
    """Notes for a hit with the source of a Vulnerability, such as iron against a fey.

    The rules give a result only for Pain. The GM decides whether other effects apply.
    """
    for each in monster.vulnerabilities:
        if each.comes_with(blow) and each not in exposures:
            yield from on_hit_texts(each)
            if others := [effect.name for effect in each.effects if not effect.on_hit]:
                yield f"If you count this as exposure to {each.source}, add {listed(others)}."


HIT = Procedure(
    "hit", "What an attack does to a monster: nothing, a Wound or a Kill", HitInput, resolve
)
