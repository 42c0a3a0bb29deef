"""A profile as a Starfinder recipe."""

from dataclasses import replace
from math import log

from foewright.core.combat.actions import Action
from foewright.core.combat.wording import action_line
from foewright.core.content import Content
from foewright.core.conversion.drafting import (
    Drafter,
    between,
    dice_for,
    points_of,
    text_of,
    title_of,
)
from foewright.core.conversion.meanings import ENERGIES, PHYSICAL
from foewright.core.conversion.profile import Converted, Profile, ProfileAttack, ProfileTrait
from foewright.core.conversion.usual import usual_spells
from foewright.core.dice import Dice
from foewright.core.shapes import Json, load
from foewright.core.words import normalize
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.build import build
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES, Ability
from foewright.rulesets.starfinder.catalogues.spells import SPELLS
from foewright.rulesets.starfinder.convert.terms import (
    ARRAYS,
    DIALECT,
    TYPES,
    usual_hit,
)
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables import arrays
from foewright.rulesets.starfinder.tables.terms import ALIGNMENTS, CRS, cr_number

#: A number this near to its array's is left as the array has it.
_NEAR = 0.12
#: The final check warns of Hit Points that are further than this from the array's.
_HP_LEEWAY = 0.38


def from_profile(profile: Profile, content: Content) -> Converted[StarfinderRecipe]:
    wanted = profile.power / RULESET.power_a_rating
    cr = min(CRS, key=lambda each: abs(log(cr_number(each) / wanted)))
    row = arrays.row(ARRAYS[profile.role], cr)
    draft = _Drafter(profile, DIALECT, content, usual_hit(row) * profile.damage)
    kind, *subtypes = TYPES.get(profile.kind, (profile.kind,))
    if kind == "humanoid" and not subtypes:
        words = normalize(profile.race or ("" if profile.class_ else profile.name)).split()
        subtypes = words[-1:]
    data: Json = {
        "cr": cr,
        "array": row.array,
        "type": kind,
        "subtypes": [each for each in subtypes if each.isalpha() and each != "swarm"] or None,
        "race": "none" if kind == "humanoid" else None,
        "size": profile.size,
        "speed": profile.speeds.get("walk", 0),
        "speeds": {mode: feet for mode, feet in profile.speeds.items() if mode != "walk"},
        "alignment": _alignment(profile.alignment),
        "languages": profile.languages or None,
        "armor": "none" if kind == "humanoid" else None,
        "gear": draft.other_gear(),
        "attacks": [_attack(draft, each, row) for each in draft.attacks],
        "abilities": [],
        "immunities": [],
        "innate_spells": [],
        "spells": [] if profile.role == "caster" else None,
    }
    if kind == "humanoid" and not data["subtypes"]:
        data["subtypes"] = ["human"]
    if profile.intelligence and kind not in ("animal", "vermin", "ooze"):
        data["modifiers"] = {"int": between(-5, (profile.intelligence - 10) // 2, row.third)}
    _add_multiattack(draft, data, row)
    for trait in profile.traits:
        _take(draft, trait, data)
    _add_senses(profile, data, content)
    draft.keep_parts("class_", "race")
    _fit_numbers(draft, data, row)
    return draft.converted(StarfinderRecipe, data)


class _Drafter(Drafter):
    one_at_a_time = True

    def attack_dice(self, attack: ProfileAttack) -> Dice:
        return dice_for((self.round_damage or 0) * self.weight(attack) ** 0.5)


def _alignment(words: str) -> str | None:
    words = {"lawful": "lawful neutral", "chaotic": "chaotic neutral"}.get(words, words)
    return next((short for short, full in ALIGNMENTS.items() if full == words), None)


def _attack(draft: Drafter, attack: ProfileAttack, row: arrays.ArrayRow) -> Json:
    """It has its array's damage if that is near enough, and dice of its own otherwise."""
    choice: Json = {"name": attack.name, "weapon": "none"}
    choice["kind"] = "ranged" if attack.range else "melee"
    if not attack.damage:
        return choice | {"effect": "no damage"}
    choice["type"] = attack.type if attack.type in (*PHYSICAL, *ENERGIES) else "bludgeoning"
    dice = draft.attack_dice(attack)
    if attack.range:
        dice = dice_for(dice.mean * usual_hit(row, "kinetic") / usual_hit(row))
    usual = usual_hit(row, "kinetic" if attack.range else "standard")
    if abs(dice.mean / usual - 1) <= _NEAR:
        return choice
    return choice | {"damage": _damage(dice.mean, row, "kinetic" if attack.range else "standard")}


def _damage(mean: float, row: arrays.ArrayRow, column: str) -> str:
    """The array's dice with another bonus, unless those dice alone are too much or too little."""
    dice = row.dice(column)
    if dice and mean / 4 <= dice.mean <= mean:
        return str(dice.plus(round(mean - dice.mean)))
    return str(dice_for(mean))


def _add_multiattack(draft: Drafter, data: Json, row: arrays.ArrayRow) -> None:
    """The arrays have three attacks from CR 6 or so. Any creature can make two."""
    routine = [each for each in draft.main_routine() if each.damage]
    count = sum(each.count for each in routine)
    column = "three" if count == 3 else "four"
    if count < 3 or not row.dice(column):
        draft.keep_round("a full attack")
        return
    share = usual_hit(row, column) / usual_hit(row)
    singles = {each["name"]: each for each in data["attacks"]}
    data["multiattack"] = []
    for attack in routine:
        member = singles[attack.name] | {"count": attack.count}
        if "damage" in member:
            member["damage"] = _damage(draft.attack_dice(attack).mean * share, row, column)
        data["multiattack"].append(member)
    data["abilities"].append({"multiattack": {}})


def _add_senses(profile: Profile, data: Json, content: Content) -> None:
    """Those that its type does not already give it."""
    plain = {"name": "plain", "cr": 1, "type": data["type"], "subtypes": data["subtypes"]}
    given = build(load(StarfinderRecipe, plain, content), content).features
    own = tuple(each.name for each in given if each.line == "senses")
    data["senses"] = [each for each in profile.senses if not normalize(each).startswith(own)]


def _take(draft: Drafter, trait: ProfileTrait, data: Json) -> None:
    picks: list[Json] = data["abilities"]
    taken = {normalize(name) for pick in picks for name in pick}
    energies = [each for each in trait.tags if each in ENERGIES]
    carrier, catalogue = draft.carrier(trait), draft.content[ABILITIES]
    # Many abilities of templates are only printed, and an action is better than that.
    entry = draft.option((each for each in catalogue if _is_of_use(each)), trait)
    if trait.means == "immunity" and trait.tags:
        data["immunities"] += (t for t in trait.tags if t not in data["immunities"])
        draft.became(trait.name, "an immunity")
    elif trait.means == "resistance" and (energies or {*trait.tags} & {*PHYSICAL}):
        picks += [{"resistance": {"energy": energies}}] if energies else []
        bypass = {"bypass": " or ".join(trait.unless)} if trait.unless else {}
        picks += [{"damage reduction": bypass}] if {*trait.tags} & {*PHYSICAL} else []
        draft.became(trait.name, "resistance" if energies else "damage reduction")
    elif trait.means == "vulnerability" and trait.tags:
        picks += ({"vulnerability": {"to": each}} for each in trait.tags)
        draft.became(trait.name, "a vulnerability")
    elif trait.means in ("magic to hit", "silver to hit"):
        ways = trait.unless or (trait.means.removesuffix(" to hit"),)
        picks.append({"damage reduction": {"bypass": " or ".join(ways)}})
        draft.became(trait.name, "damage reduction")
    elif spell := draft.spell(draft.content[SPELLS], trait):
        if all(each["name"] != spell.name for each in data["innate_spells"]):
            usual = usual_spells().get(spell.name)
            uses = "at will" if usual and usual.action and not usual.action.uses else "1/day"
            data["innate_spells"].append({"name": spell.name, "uses": uses})
        draft.became_spell(trait, spell.name)
    elif entry and (given := _arguments(draft, entry, trait)) is not None:
        picks += [] if normalize(entry.name) in taken else [{entry.name: given}]
        draft.became(trait.name, entry.name)
    elif (name := title_of(trait)) in catalogue or normalize(name) in taken:
        is_played = draft.play(trait)
        if not is_played:
            draft.keep_text(trait)
            draft.became(trait.name, "")
    elif carrier and (riders := draft.riders(trait)):
        action = Action(name=name, effects=riders)
        draft.actions.append(action)
        blank = tuple(replace(each, dc=0) if each.save else each for each in riders)
        line = action_line(Action(effects=blank), RULESET.terms).replace(" DC 0", " DC {dc}")
        text = f"On a hit with its {carrier.name}: {line}."
        own = {"text": text, "line": "none", "follows": [carrier.name], "in fights": "played"}
        picks.append({name: own})
        choice = next(each for each in data["attacks"] if each["name"] == carrier.name)
        choice["plus"] = " and ".join(filter(None, (choice.get("plus"), name.lower())))
        draft.became(trait.name, f"an effect of its {carrier.name}")
    elif not draft.play(trait):
        picks.append({name: {"text": text_of(trait), "free": True, "in fights": "left out"}})
        draft.became(trait.name, "")


def _is_of_use(entry: Ability) -> bool:
    is_general = entry.kind == "universal rule" or entry.has_fight_data or entry.in_fights
    # A name alone cannot say what a gaze does, or how many attacks a multiattack has.
    is_clear = entry.means or (entry.line != "none" and not entry.parameters)
    return bool(is_general and is_clear) and not any(each.required for each in entry.parameters)


def _arguments(draft: Drafter, entry: Ability, trait: ProfileTrait) -> Json | None:
    """The ability's parameters for this trait, or None if it cannot stand for it."""
    carrier = draft.carrier(trait)
    if entry.rider:
        return {"attack": carrier.name} if carrier and not carrier.range else None
    if entry.means == "mindless":
        return None if draft.profile.intelligence else {}
    if entry.name != "breath weapon":
        return {}
    types = [each for each in trait.tags if each in (*ENERGIES, *PHYSICAL)]
    if not types:
        return None
    given: Json = {"damage": types[:1]}
    if trait.damage:
        given["dice"] = str(draft.dice(trait.damage))
    if trait.action and trait.action.target.area in ("cone", "line"):
        given |= {"shape": trait.action.target.area, "range": trait.action.target.range}
    return given


def _fit_numbers(draft: Drafter, data: Json, row: arrays.ArrayRow) -> None:
    """Extra Hit Points first, then adjustments, all within what the final check allows."""
    profile, picks = draft.profile, data["abilities"]
    hp = arrays.row("combatant", row.cr).hp * profile.toughness
    lead = max(-_HP_LEEWAY, min(hp / row.hp - 1, _HP_LEEWAY))
    if lead > _NEAR and len(picks) < row.abilities:
        picks.append({"extra hit points": {}})
        lead -= 0.2
    armor = points_of(profile.defense, 2)
    adjust = {"hp": int(lead * row.hp) if abs(lead) > _NEAR / 2 else 0}
    adjust |= dict.fromkeys(("eac", "kac"), armor if abs(armor) > 1 else 0)
    data["adjust"] = {name: amount for name, amount in adjust.items() if amount}
    # The concept comes before the array's allowance, so the last abilities are marked as free.
    for pick in reversed(picks):
        budgets = build(draft.converted(StarfinderRecipe, data).recipe, draft.content).budgets
        if all(each.used <= each.allowed for each in budgets if each.field == "abilities"):
            break
        for given in pick.values():
            given["free"] = True
