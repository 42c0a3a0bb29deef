"""An sfrpg character or drone. Foundry stores its choices, so its numbers are worked out here,
in that system's order."""

from collections.abc import Iterator

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.json_node import Node
from foewright.core.reading.reader import ReadExport
from foewright.core.shapes import Json
from foewright.core.words import slug
from foewright.rulesets.starfinder.reader.exports import characters
from foewright.rulesets.starfinder.reader.exports.foundry_actor import (
    Actor,
    OwnedItem,
    damage_parts,
)
from foewright.rulesets.starfinder.reader.exports.foundry_weapons import weapons_of
from foewright.rulesets.starfinder.tables import tags
from foewright.rulesets.starfinder.tables.terms import SCORES

_LEVEL, _BAB = "details.level.value", "attributes.baseAttackBonus.value"
#: Each save's key here, its key in Foundry's `attributes`, and its ability.
_SAVES = (("fort", "fort", "con"), ("ref", "reflex", "dex"), ("will", "will", "wis"))
_QUARTERS_OF_BAB = {"full": 4, "moderate": 3, "slow": 2}
_ARMOR_TRAINING = {"light": "lgt", "heavy": "hvy", "power": "pwr"}
_UNTRAINED = -4
# A drone's table, by its mechanic's level from 1.
_DRONE_HP = (*range(10, 171, 10), 190, 210, 230)
_DRONE_AC = (*range(10), *range(9, 19))
_DRONE_BAB = (1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12, 12, 13, 14, 15, 15)
_DRONE_GOOD = (2, 3, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9)
_DRONE_POOR = (0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5)


def read(document: Node, content: Content) -> ReadExport:
    actor = Actor(document)
    for item in actor.of_kind("actorResource"):
        name = f"resources.{item.system['type'].text}.{item.system['subType'].text}"
        actor.known[f"{name}.value"] = actor.known[f"{name}.base"] = item.system["base"].whole()
    numbers = _drone(actor) if document["type"].text == "drone" else _person(actor)
    for key, effect in (("hp", "hit"), ("stamina", "stamina"), ("rp", "resolve")):
        numbers[key] = max(int(key == "hp"), numbers[key] + actor.bonus(f"{effect}-points"))
    initiative = _mod(actor, "dex") + actor.system["attributes.init.value"].whole()
    character = {
        "name": actor.name,
        "imported_as": f"Foundry: {document['_id'].text or actor.name}",
        **numbers,
        **_with_save_bonuses(actor, numbers),
        "init": initiative + actor.bonus("initiative"),
        **_speed(actor),
        "sr": actor.system["traits.sr"].whole(),
        "weapons": characters.merged_weapons(weapons_of(actor, content), actor.unread),
        "consumables": characters.merged_consumables(_consumables(actor), actor.unread),
        "protections": characters.protections(actor.damage_reductions(), actor.resistances()),
        "features": characters.feature_names(_features(actor)),
        **_magic(actor),
    }
    situational = (m.name for m in actor.enabled if m.data["modifierType"].text == "formula")
    if names := ", ".join(dict.fromkeys(situational)):
        actor.guesses.append(f"Situational modifiers are not in its numbers: {names}.")
    unread = tuple(dict.fromkeys(actor.unread))
    return ReadExport(character, True, unread, tuple(actor.guesses))


def _mod(actor: Actor, ability: str) -> int:
    return int(actor.known.get(f"abilities.{ability}.mod", 0))


def _set_score(actor: Actor, ability: str, score: int) -> None:
    stored = actor.system["abilities"][ability]
    score += actor.bonus("ability-score", ability)
    score -= abs(stored["drain"].whole()) + abs(stored["userPenalty"].whole())
    bonuses = [*actor.having("ability-modifier", ability), *actor.having("ability-modifiers")]
    modifier = (score - 10) // 2 + actor.stacked(bonuses).bonus - abs(stored["damage"].whole()) // 2
    actor.known |= {f"abilities.{ability}.value": score, f"abilities.{ability}.mod": modifier}


def _score(actor: Actor, ability: str) -> int:
    score = actor.system["abilities"][ability]["base"].whole() or 10
    for race in actor.of_kind("race"):
        parts = (list(each) for each in race.system["abilityMods.parts"])
        score += sum(p[0].whole() for p in parts if len(p) == 2 and p[1].text == ability)
    for theme in actor.of_kind("theme")[:1]:
        if theme.system["abilityMod.ability"].text == ability:
            score += theme.system["abilityMod.mod"].whole()
    for increase in actor.of_kind("asi"):
        if increase.system["abilities"][ability]:
            score += 2 if score <= 16 else 1
    return score


def _key_of(class_: OwnedItem) -> str:
    return f"classes.{class_.system['slug'].text or slug(class_.name)}"


def _person(actor: Actor) -> Json:
    classes = [(each.system, each.system["levels"].whole()) for each in actor.of_kind("class")]
    if not (level := sum(levels for _, levels in classes)):
        raise InputError(f"{actor.name} has no class levels, so Foundry gives it no numbers")
    actor.known[_LEVEL] = level
    actor.known["details.cl.value"] = sum(n for each, n in classes if each["isCaster"])
    for each in actor.of_kind("class"):
        actor.known[f"{_key_of(each)}.levels"] = each.system["levels"].whole()
    for ability in SCORES:
        _set_score(actor, ability, _score(actor, ability))
    for each in actor.of_kind("class"):
        actor.known[f"{_key_of(each)}.keyAbilityMod"] = _mod(actor, each.system["kas"].text)
    actor.known[_BAB] = sum(n * _QUARTERS_OF_BAB.get(c["bab"].text, 0) // 4 for c, n in classes)
    actor.known[_BAB] += actor.bonus("base-attack-bonus")
    key = max((_mod(actor, each["kas"].text) for each, _ in classes if each["kas"]), default=0)
    race_hp = sum(each.system["hp.value"].whole() for each in actor.of_kind("race"))
    stamina = sum(each["sp.value"].whole() * levels for each, levels in classes)
    by_class = {
        characters.plain_name(each.name): each.system["levels"].whole()
        for each in actor.of_kind("class")
    }
    return {
        **characters.class_keys(by_class, actor.unread),
        "hp": race_hp + sum(each["hp.value"].whole() * levels for each, levels in classes),
        "stamina": max(0, stamina + _mod(actor, "con") * level),
        "rp": max(1, max(1, level // 2) + key),
        **_armor_classes(actor),
        **{
            save: sum(n // 3 if each[save].text == "slow" else 2 + n // 2 for each, n in classes)
            for save, _, _ in _SAVES
        },
    }


def _armor_classes(actor: Actor) -> Json:
    training = {each.text for each in actor.system["traits.armorProf.value"]}
    for class_ in actor.of_kind("class"):
        training |= {name for name, has in class_.system["proficiencies.armor"].pairs() if has}
    worn = [each.system for each in actor.of_kind("equipment") if each.system["equipped"]]
    shields = [each.system for each in actor.of_kind("shield") if each.system["equipped"]]
    caps = [*(each["armor.dex"] for each in worn), *(each["dex"] for each in shields)]
    dex = min([_mod(actor, "dex"), *(each.whole() for each in caps if each.number is not None)])
    shield = sum(
        s["bonus.wielded"].whole() for s in shields if s["proficient"] or "shl" in training
    )
    armor = max(worn, key=lambda each: each["armor.eac"].whole(), default=Node(None))
    weight = armor["armor.type"].text or "light"
    if weight == "power" and (strength := armor["strength"].whole()):
        actor.known |= {"abilities.str.value": strength, "abilities.str.mod": (strength - 10) // 2}
    is_trained = not armor or armor["proficient"] or _ARMOR_TRAINING.get(weight) in training
    found = {}
    for ac in ("eac", "kac"):
        bonuses = actor.having("ac", ac, "both")
        # An armor bonus, as from a spell, counts only where it is more than the suit's.
        as_armor = [each for each in bonuses if each.data["type"].text == "armor"]
        suit = armor["armor"][ac].whole() + (0 if is_trained else _UNTRAINED)
        suit = max(suit, actor.stacked(as_armor).bonus) if as_armor else suit
        others = actor.stacked(each for each in bonuses if each.data["type"].text != "armor")
        found[ac] = 10 + suit + shield + dex + others.bonus
    return found


def _drone(actor: Actor) -> Json:
    if not (chassis := next((each.system for each in actor.of_kind("chassis")), None)):
        raise InputError(f"{actor.name} has no chassis, so Foundry gives it no numbers")
    level = min(max(chassis["levels"].whole(), 1), len(_DRONE_HP))
    row, rising = level - 1, [each.text for each in chassis["abilityIncreaseStats"]]
    actor.known |= {_LEVEL: level, _BAB: _DRONE_BAB[row]}
    actor.known[_BAB] += actor.bonus("base-attack-bonus")
    for ability in SCORES:
        rises = row // 3 if ability in rising else 0
        _set_score(actor, ability, chassis["abilityScores"][ability].whole(10) + rises)
    armor = _DRONE_AC[row] + _mod(actor, "dex")
    return {
        "level": level,
        "hp": _DRONE_HP[row],
        "stamina": 0,
        "rp": level // 2 if level >= 10 else 0,
        **{
            ac: chassis[ac].whole() + armor + actor.bonus("ac", ac, "both") for ac in ("eac", "kac")
        },
        **{
            save: (_DRONE_POOR if chassis[save].text == "slow" else _DRONE_GOOD)[row]
            for save, _, _ in _SAVES
        },
        "traits": ["construct", "technological", chassis["size"].text or "small", tags.UNLIVING],
    }


def _with_save_bonuses(actor: Actor, base: Json) -> Json:
    """A bonus to the `lowest` or `highest` save goes to each that ties for it."""
    plain = {save: base[save] + _mod(actor, ability) for save, _, ability in _SAVES}
    saves = {}
    for save, name, _ in _SAVES:
        ends = (("lowest", min(plain.values())), ("highest", max(plain.values())))
        called = [name, *(word for word, value in ends if value == plain[save])]
        bonus = actor.stacked([*actor.having("saves"), *actor.having("save", *called)]).bonus
        saves[save] = plain[save] + actor.system["attributes"][name]["misc"].whole() + bonus
    return saves


def _speed(actor: Actor) -> Json:
    worn = (each.system for each in actor.of_kind("equipment") if each.system["equipped"])
    slowed = min((each["armor.speedAdjust"].whole() for each in worn), default=0)
    chassis = next((each.system["speed"] for each in actor.of_kind("chassis")), None)
    stored, speeds = chassis or actor.system["attributes.speed"], {}
    for mode, usual in (("land", 30), ("flying", 0)):
        speed = stored[mode]["base"].whole(usual) + actor.bonus("specific-speed", mode)
        speeds[mode] = max(0, speed + slowed + actor.bonus("all-speeds")) if speed else 0
        actor.known[f"attributes.speed.{mode}.value"] = speeds[mode]
    return {"speed": max(speeds.values()), "flies": speeds["flying"] > 0}


def _consumables(actor: Actor) -> Iterator[Json]:
    for item in actor.of_kind("consumable"):
        parts = damage_parts(item) if item.system["actionType"].text == "heal" else []
        heal = actor.dice(parts[0]["formula"], item.name, item) if parts else None
        count = max(0, item.system["quantity"].whole(1))
        yield {"name": item.name, "count": count, "heal": heal and str(heal)}


def _features(actor: Actor) -> Iterator[str]:
    """Those whose modifiers are in its numbers are left out, or a fight would add them again."""
    counted = {
        each.item.name for each in actor.constant if each.item and "skill" not in each.effect
    }
    for item in actor.of_kind("feat", "mod"):
        if item.name not in counted and item.system["details.category"].text != "speciesFeature":
            yield item.name


def _magic(actor: Actor) -> Json:
    spells = []
    for item in actor.of_kind("spell"):
        spell: Json = {"name": characters.plain_name(item.name) or item.name}
        spell["level"] = min(max(item.system["level"].whole(), 0), 9)
        if item.system["preparation.mode"].text in ("innate", "always"):
            uses = actor.dice(item.system["uses.max"], item.name, item)
            spell["uses"] = f"{uses.bonus}/day" if uses and uses.bonus > 0 else "at will"
        spells.append(spell)
    if not spells:
        return {}
    casters = [each.system for each in actor.of_kind("class") if each.system["isCaster"]]
    abilities = [each["spellAbility"].text or each["kas"].text for each in casters]
    slots = [
        sum(_slots(each, level, _mod(actor, a)) for each, a in zip(casters, abilities, strict=True))
        or actor.system[f"spells.spell{level}.max"].whole()
        for level in range(1, 7)
    ]
    ability = actor.system["attributes.spellcasting"].text or next(iter(abilities), "cha")
    to_hit = actor.stacked([*actor.having("all-attacks"), *actor.having("spell-attacks")]).bonus
    return characters.castable(spells, slots, actor.unread) | {
        "caster_level": sum(each["levels"].whole() for each in casters) or None,
        "spell_dc": 10 + _mod(actor, ability) + actor.bonus("spell-save-dc"),
        "spell_attack": int(actor.known[_BAB]) + _mod(actor, "dex") + to_hit,
    }


def _slots(class_: Node, level: int, modifier: int) -> int:
    slots = class_[f"spellsPerDay.{class_['levels'].whole()}.{level}"].whole()
    return slots and slots + class_[f"bonusSpellsPerDay.{modifier}.{level}"].whole()
