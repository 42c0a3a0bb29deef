"""What an attack's `plus`, `critical` and `effect` say, or those of its weapon."""

import re
from dataclasses import replace
from typing import NamedTuple

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build.phrases import riders
from foewright.rulesets.starfinder.build.phrases.riders import Rider, phrases, rider_effect
from foewright.rulesets.starfinder.creature import StarfinderCreature, Strike
from foewright.rulesets.starfinder.tables.tags import NONLETHAL
from foewright.rulesets.starfinder.tables.terms import DAMAGE_BY_WORD

_PROPERTIES = (
    *("archaic", NONLETHAL, "unwieldy"),
    # These change nothing against a creature at the usual distances.
    *("analog", "operative", "penetrating", "powered", "sniper"),
)
_TYPE = "|".join(DAMAGE_BY_WORD)
#: The rest of a choice of damage types, as in `3d6 A, C or F`. The attack has the first.
_OTHER_TYPES = re.compile(rf"(?:or )?(?:{_TYPE})(?: or (?:{_TYPE}))?", re.IGNORECASE)
_NONLETHAL_TYPE = re.compile(rf"\bnonlethal ({_TYPE})\b", re.IGNORECASE)
_AROUND_AN_EXPLOSION = re.compile(r"^explode|[][()]|\{damage\}|DC \{dc\}", re.IGNORECASE)
#: House ruling: those in smoke, or in a net, take two rounds to get out.
_TO_GET_OUT = Dice(bonus=2)
#: House ruling: armor is sealed, so nobody chokes.
_SMOKE = Effect(condition=Condition(name="in smoke"), rounds=_TO_GET_OUT)
#: House ruling: an explosion has no attack roll, so its critical effect comes in this percent.
_CRITICAL_CHANCE = 5


class Explosion(NamedTuple):
    """`radius` and `carried` are None unless they are stated. `unread` are phrases."""

    effects: tuple[Effect, ...]
    unread: tuple[str, ...]
    radius: int | None
    is_thrown: bool
    carried: int | None


class ReadAttack(NamedTuple):
    """An attack, with all that it does besides its damage."""

    strike: Strike
    on_hit: tuple[Rider, ...]
    critical: tuple[Rider, ...]
    #: Those that describe the weapon, such as `nonlethal` and `unwieldy`.
    properties: tuple[str, ...]
    #: Its damage type, where a word comes between that and the dice: `1d3 nonlethal C`.
    types: tuple[str, ...]
    #: What a hit does in place of damage, as with a net.
    instead: Effect | None
    explosion: Explosion | None


def read_attack(strike: Strike, creature: StarfinderCreature) -> ReadAttack:
    """From its `plus` and `critical`, or else from what its own `effect` says after `{damage}`."""
    content, usual_dc = creature.content, strike.dc or creature["ability_dc"]
    dc = riders.stated_dc(strike.effect) or usual_dc
    after = strike.effect.partition("{damage}")[2].replace("{dc}", str(strike.dc))
    before, _, critical = _NONLETHAL_TYPE.sub(NONLETHAL, after).partition("critical ")
    on_hit = tuple(
        Rider(each, rider_effect(each, dc, content), _is_remark(each))
        for each in _effects(strike.plus or before)
    )
    on_critical = _effects(critical or strike.critical)
    if not on_hit:  # an injection has no dose to deliver
        on_critical = [each for each in on_critical if not normalize(each).startswith("injection")]
    said = map(_without_bracket, (*phrases(before), *phrases(critical)))
    return ReadAttack(
        strike,
        on_hit,
        riders.critical_riders(on_critical, dc, content),
        properties=tuple(each for each in said if each in _PROPERTIES),
        types=tuple(DAMAGE_BY_WORD[each.lower()] for each in _NONLETHAL_TYPE.findall(after)),
        instead=None if strike.damage else _lasting(rider_effect(strike.effect, usual_dc, content)),
        explosion=_explosion(strike, usual_dc, creature) if _explodes(strike) else None,
    )


def _without_bracket(phrase: str) -> str:
    return phrase.partition(" [")[0]


def _effects(notation: str) -> list[str]:
    said = (each for each in phrases(notation) if _without_bracket(each) not in _PROPERTIES)
    return [each for each in said if not _OTHER_TYPES.fullmatch(each)]


def _is_remark(phrase: str) -> bool:
    return phrase.startswith("see ") or riders.is_only_numbers(phrase)


def _lasting(effect: Effect | None) -> Effect | None:
    if effect and effect.condition and not (effect.rounds or effect.special):
        return replace(effect, rounds=_TO_GET_OUT)
    return effect


def _explodes(strike: Strike) -> bool:
    has_radius = strike.weapon and strike.weapon.radius and strike.damage
    is_said = normalize(strike.effect).startswith("explode") or strike.name.endswith("grenade")
    return bool(strike.area or has_radius or is_said)


def _explosion(strike: Strike, usual_dc: int, creature: StarfinderCreature) -> Explosion:
    """As in `explode [15 ft., 2d6 P plus 1d4 burn, DC 11]`."""
    notation = strike.effect or (strike.weapon.effect if strike.weapon else "")
    inside = _AROUND_AN_EXPLOSION.sub("", notation)
    dc = riders.stated_dc(notation) or usual_dc
    effects, unread = ([_SMOKE], []) if "smoke" in inside else _blast(strike, inside, dc, creature)
    return Explosion(
        tuple(effects),
        tuple(unread),
        radius=riders.stated_feet(notation),
        is_thrown=strike.area or "grenade" in normalize(strike.name),
        carried=_carried(strike.name, creature.recipe.gear),
    )


def _blast(
    strike: Strike, notation: str, dc: int, creature: StarfinderCreature
) -> tuple[list[Effect], list[str]]:
    """Reflex halves the damage and stops the rest."""
    said, unread = phrases(notation), list[str]()
    tags = (*strike.types, *(each for each in said if each == NONLETHAL))
    effects = [Effect(damage=strike.damage, tags=tags)] if strike.damage else []
    for phrase in said:
        name = phrase.removeprefix("critical ")
        effect = rider_effect(name, dc, creature.content)
        if effect is None and not (riders.is_only_numbers(phrase) or phrase == NONLETHAL):
            unread.append(phrase)
        elif effect and name != phrase:
            effects.append(replace(effect, save=None, dc=None, chance=_CRITICAL_CHANCE))
        elif effect and not (effect.damage and effect.damage == strike.damage):
            effects.append(replace(effect, save=None, dc=None))
    effects = [replace(each, on_save="half" if each.damage else "none") for each in effects]
    effects[:1] = [replace(each, save="reflex", dc=dc) for each in effects[:1]]
    return effects, unread


def _carried(grenade: str, gear: tuple[str, ...]) -> int | None:
    """The 3 of `frag grenades I (3)`."""
    listed = ", ".join(gear).casefold().replace("grenades", "grenade")
    found = re.search(rf"{re.escape(grenade.casefold())} \(([1-9][0-9]{{0,2}})\)", listed)
    return int(found[1]) if found else None
