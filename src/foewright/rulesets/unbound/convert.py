"""Unbound Legends creatures to and from the neutral profile."""

from dataclasses import replace
from typing import Any

from foewright.core import limits
from foewright.core.combat.actions import Effect
from foewright.core.combat.protections import Protection
from foewright.core.content import Content
from foewright.core.conversion.describing import Describer, damage_type_in, ratio_of
from foewright.core.conversion.dialect import GameDialect, protection_traits
from foewright.core.conversion.drafting import (
    Drafter,
    between,
    dice_for,
    points_of,
    text_of,
    title_of,
)
from foewright.core.conversion.meanings import ENERGIES, KINDS, MODES, PHYSICAL
from foewright.core.conversion.profile import Converted, Profile, ProfileAttack, ProfileTrait
from foewright.core.conversion.usual import meaning_in
from foewright.core.shapes import Json, dump
from foewright.core.sheet import plain
from foewright.core.words import normalize
from foewright.rulesets.unbound.build import build
from foewright.rulesets.unbound.catalogues import CONDITIONS, TRAITS, WEAPONS, Trait
from foewright.rulesets.unbound.creature import UnboundCreature
from foewright.rulesets.unbound.recipe import UnboundRecipe
from foewright.rulesets.unbound.tables import ATTACK_COST, CASTING_ROLES, SAVES, Size

_SAVES = {"endurance": "fortitude", "agility": "reflex", "will": "will"}
_SAVES |= {"strength": "fortitude", "dexterity": "reflex"}
_SAVES |= {name: "will" for name in SAVES if name not in _SAVES}
DIALECT = GameDialect(CONDITIONS, _SAVES, {"electricity": "lightning", "sonic": "thunder"})
# House rulings. A round's damage is that of two hits, and a signature action takes most of a turn.
_HITS, _SIGNATURE_COST = 2, 8
#: A human's 30 feet are a Movement of 3.
_FEET_A_MOVE = 10
_PASSIVE_ARMOR, _A_SHIELD = 4, 2
#: A humanoid's role, and its Vitality die.
_ROLES = {"fighter": ("martial", 8), "expert": ("specialist", 6), "caster": ("caster", 4)}


def _strength(level: float) -> float:
    return min(5, 2 + level / 12)


def _usual_health(level: float) -> float:
    """Health and Vitality together, of a plain Medium creature."""
    return 5 + 2 * _strength(level) + level * (3.5 + _strength(level))


def _usual_hit(level: float) -> float:
    return 4.5 + _strength(level)


def to_profile(creature: UnboundCreature, content: Content) -> Profile:
    found, recipe = Describer(creature, DIALECT, content), creature.recipe
    for routine, strike in enumerate(creature.strikes, 1):
        name, kind = strike.name, damage_type_in([strike.type])
        attack = ProfileAttack(name=name, damage=strike.damage, type=kind, routine=routine)
        found.attacks.append(replace(attack, reach=strike.reach, range=strike.range))
        _add_riders(found, name, strike.action.text, strike.action.effects)
    riders = {normalize(e.name) for strike in creature.strikes for e in strike.action.effects}
    for each in (each for each in creature.features if normalize(each.title) not in riders):
        means = each.trait.means or meaning_in(each.title)
        attack_name = str(each.arguments.get("attack") or "")
        text = "It is counted in its numbers." if each.trait.adds and not means else each.text
        found.add_trait(each.title, means, plain(text), attack=attack_name)
    own = {each.name for each in (*recipe.actions, *recipe.reactions)}
    found.add_own(each for each in creature.all_actions() if each.name in own)
    found.traits += protection_traits(
        [Protection(against=recipe.resistances, takes=50), Protection(against=recipe.immunities)]
    )
    level = max(0.5, creature["level"])
    hardest = max((each.damage.mean for each in creature.strikes if each.damage), default=1)
    bonus = max((each.bonus for each in creature.strikes), default=0)
    kind = normalize(recipe.type.partition("(")[0]).replace("beast", "animal")
    speeds = {mode: creature[mode] for mode in MODES if mode in creature.stats}
    speeds = {"walk": creature["movement"], **speeds}
    return found.profile(
        power=level,
        size=creature.size.value,
        kind=kind if kind in KINDS else "monster",
        role="caster" if creature.role in CASTING_ROLES else "fighter",
        toughness=max(1, creature["total_health"]) / _usual_health(level),
        defense=ratio_of(creature["passive_armor"] - _PASSIVE_ARMOR),
        accuracy=ratio_of(bonus - 2 - _strength(level)),
        damage=max(1, hardest) / _usual_hit(level),
        speeds={mode: moves * _FEET_A_MOVE for mode, moves in speeds.items() if moves > 0},
        senses=recipe.senses,
        intelligence=max(1, 10 + 2 * creature["int"]),
    )


def _add_riders(found: Describer, attack: str, text: str, effects: tuple[Effect, ...]) -> None:
    """Effects that have a name are the trait of that name."""
    for name in dict.fromkeys(each.name for each in effects) or ([""] if text else []):
        own = [replace(each, name="") for each in effects if each.name == name]
        title, means = name or f"{attack}'s effect", meaning_in(name)
        found.add_trait(title, means, "" if name else text, on_hit=own, attack=attack)


def from_profile(profile: Profile, content: Content) -> Converted[UnboundRecipe]:
    level = between(0, profile.power - 0.01, limits.LEVEL)
    hit = _usual_hit(profile.power) * profile.damage
    draft, size = Drafter(profile, DIALECT, content, _HITS * hit), Size(profile.size)
    health = _usual_health(profile.power) * profile.toughness
    might = 2 if profile.kind == "humanoid" else size.steps  # its weapon's dice hardly grow
    strength = between(-2, min(hit - 4, 1 + might + level / 4), 5)
    body = (5 if profile.kind == "humanoid" else size.modifier) + max(strength, 2 * strength)
    role, die = _ROLES[profile.role] if profile.kind == "humanoid" else (None, size.die)
    walk = profile.speeds.get("walk", 0)
    gait = _gait(profile)
    agility = walk / _FEET_A_MOVE - {"beast": 4, "crawler": 2}.get(gait, 3)
    attributes = {
        "str": strength,
        "end": between(-2, (health - body) / max(1, level) - (die + 1) / 2, 5),
        "dex": between(
            0, _strength(level) + points_of(profile.accuracy, 2) - 1, min(5, 4 - size.steps)
        ),
        "agl": between(-1, agility, 2) if walk else 1,
        "int": between(-5, (profile.intelligence - 10) / 2, 5) if profile.intelligence else 0,
    }
    if role == "caster":  # Cunning sets its target numbers and its Action Points
        attributes["cun"] = between(1, _strength(level), 5)
    # A trait such as Natural Armor adds the rest again.
    has_hide = any(_adds_armor(draft.option(content[TRAITS], each)) for each in profile.traits)
    armor = 0 if has_hide else _PASSIVE_ARMOR - 2 + points_of(profile.defense, 4)
    data: Json = {
        "level": level,
        "size": profile.size,
        "type": "beast" if profile.kind == "animal" else profile.kind,
        "role": role,
        "attributes": {name: value for name, value in attributes.items() if value},
        "armor": max(0, armor + min(size.steps, 0)),
        "shield": _A_SHIELD if "shield" in profile.gear else 0,
        "gait": gait,
        "modes": [mode for mode in MODES[1:] if profile.speeds.get(mode)],
        "senses": list(profile.senses),
        "traits": [],
        "resistances": [],
        "immunities": [],
    }
    if profile.meaning("swarm"):  # Agility counts toward a swarm's armor
        data["attributes"]["agl"] = max(0, attributes["agl"])
    attacks = {each.name: _attack(draft, each, hit, attributes) for each in draft.attacks}
    for trait in profile.traits:
        _take(draft, trait, data, attacks)
    draft.keep_round(f"as many attacks as its Action Points pay for, at {ATTACK_COST} each")
    draft.keep_parts("class_", "race", "gear", "alignment", "languages")
    data["attacks"] = list(attacks.values())
    data["actions"] = [
        dump(each) | ({"cost": _SIGNATURE_COST} if each.timing == "standard" else {})
        for each in draft.actions
    ]
    converted = draft.converted(UnboundRecipe, data)
    return converted._replace(recipe=_with_health(converted.recipe, health, content))


def _adds_armor(trait: Trait | None) -> bool:
    return bool(trait and any(each.to in ("armor", "passive_armor") for each in trait.adds))


def _gait(profile: Profile) -> str:
    walk = profile.speeds.get("walk", 0)
    if not walk:
        return "none"
    if walk <= 10:
        return "crawler"
    return "beast" if profile.kind == "animal" or walk >= 40 else "general"


def _attack(draft: Drafter, attack: ProfileAttack, hit: float, attributes: dict[str, int]) -> Json:
    """Strength is added to the dice, so it comes off them here."""
    mean = hit * draft.weight(attack) ** 0.5 - attributes["str"]
    # By the rules damage goes mostly by size, so it stays near the die of its size.
    usual = (Size(draft.profile.size).die + 1) / 2
    least, most = 0.6 * usual, (1.2 + draft.profile.power / 8) * usual
    if draft.profile.kind == "humanoid":  # and a humanoid's by its weapon
        weapon = draft.content[WEAPONS].get(attack.name)
        least = weapon.damage.mean if weapon and weapon.damage else min(usual, 3.5)
        most = (1 + draft.profile.power / 10) * least
    dice = dice_for(max(least, min(mean, most)))._replace(bonus=0)
    is_strong = attributes["str"] >= attributes["dex"] and not attack.range
    return {
        "name": attack.name,
        "damage": str(dice) if attack.damage else "0",
        "type": draft.dialect.own_tags([attack.type])[0],
        "attribute": "str" if is_strong else "dex",
        **({"range": attack.range} if attack.range else {"reach": attack.reach}),
    }


def _take(draft: Drafter, trait: ProfileTrait, data: Json, attacks: dict[str, Json]) -> None:
    carrier = draft.carrier(trait)
    entry = draft.option((each for each in draft.content[TRAITS] if _suits(each, data)), trait)
    is_damage = all(each in (*PHYSICAL, *ENERGIES) for each in trait.tags)
    if entry and (carrier or "attack" not in entry.needs):
        given: dict[str, Any] = {}
        if carrier and any(each.name == "attack" for each in entry.parameters):
            given["attack"] = carrier.name
        data["traits"] += [] if {entry.name: given} in data["traits"] else [{entry.name: given}]
        draft.became(trait.name, f"the trait {entry.name}")
    elif trait.means == "resistance" and trait.tags and not trait.unless:
        data["resistances"] += draft.dialect.own_tags(trait.tags)
        draft.became(trait.name, "a damage resistance")
    elif trait.means == "immunity" and trait.tags and not is_damage:
        data["immunities"] += draft.dialect.own_tags(trait.tags)
        draft.became(trait.name, "an immunity")
    elif carrier and (riders := draft.riders(trait)):
        named = (dump(replace(each, name=title_of(trait))) for each in riders)
        attacks[carrier.name].setdefault("effects", []).extend(named)
        if trait.means != "extra damage" and title_of(trait) not in draft.content[TRAITS]:
            data["traits"].append({title_of(trait): {"text": f"See its {carrier.name} attack."}})
        draft.became(trait.name, f"an effect of its {carrier.name}")
    elif not draft.play(trait):
        if title_of(trait) in draft.content[TRAITS]:
            draft.keep_text(trait)
        else:
            data["traits"].append({title_of(trait): {"text": text_of(trait)}})
        draft.became(trait.name, "")


def _suits(trait: Trait, data: Json) -> bool:
    """Whether the creature has what the trait needs, and nothing that it contradicts."""
    has = {*data["modes"], "attack", *([] if data["gait"] == "none" else ["movement"])}
    taken = {name for pick in data["traits"] for name in pick}
    breathing = {"Amphibious", "Water Breathing", "Hold Breath"}
    clashes = trait.name in breathing and taken & breathing
    is_ready = not any(each.required for each in trait.parameters)
    has |= (
        {"blindsight"} if any("blindsight" in normalize(each) for each in data["senses"]) else set()
    )
    lowers = any(
        data["attributes"].get("end" if each.chosen else each.of, 0) < 0 for each in trait.adds
    )
    return is_ready and has.issuperset(trait.needs) and not (clashes or lowers)


def _with_health(recipe: UnboundRecipe, wanted: float, content: Content) -> UnboundRecipe:
    """Health Boosts make up what Endurance cannot, and an adjustment the rest if it is much."""
    built = build(recipe, content)
    boosts = (recipe.level + 3) // 4
    boost = between(0, (wanted - built["total_health"]) / boosts, 3) if boosts else 0
    gap = round(wanted - built["total_health"] - boost * boosts)
    if abs(gap) <= wanted / 16:
        return replace(recipe, health_boost=boost)
    vitality = max(gap, -built["vitality"])
    adjust = {"vitality": vitality, "health": max(gap - vitality, 1 - built["health"])}
    return replace(recipe, health_boost=boost, adjust={k: n for k, n in adjust.items() if n})
