"""OED creatures to and from the neutral profile."""

import re
from collections.abc import Iterable
from dataclasses import replace

from foewright.core.content import Content
from foewright.core.conversion.describing import Describer, damage_type_in, ratio_of
from foewright.core.conversion.dialect import GameDialect, plain_tags, protection_traits
from foewright.core.conversion.drafting import Drafter, between, points_of, text_of, title_of
from foewright.core.conversion.meanings import (
    DEFENSES,
    ENERGIES,
    PHYSICAL,
    BodySize,
    CreatureKind,
    MovementMode,
)
from foewright.core.conversion.old_school import feet_for, hit_dice_for, move_for
from foewright.core.conversion.profile import (
    Converted,
    OldSchoolNumbers,
    Profile,
    ProfileAttack,
    ProfileTrait,
)
from foewright.core.conversion.usual import meaning_in
from foewright.core.shapes import Json
from foewright.core.words import listed
from foewright.rulesets.oed.catalogues import CONDITIONS, SPECIAL_ABILITIES, SPELLS, Ability
from foewright.rulesets.oed.combat.abilities import ability_text, body_actions, body_of
from foewright.rulesets.oed.convert.people import CLASS_OF, npc_draft
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.creature.monster import OedMonster, Special, added
from foewright.rulesets.oed.notation import MONSTER_DIE
from foewright.rulesets.oed.recipe import OedRecipe, ability_and_number

_SAVES = {"death": "fortitude", "breath": "reflex", "spells": "will"}
_SAVES |= {"stone": "fortitude", "wands": "reflex"}
_DIALECT = GameDialect(
    CONDITIONS, _SAVES, {"electricity": "lightning", "spell": "magic"}, ("melee", "ranged"), "+1"
)
#: The profile's kind for each of the game's, and the game's for the profile's other kinds.
PROFILE_KINDS: dict[str, CreatureKind] = {
    "animal": "animal",
    "beast": "monster",
    "faerie": "fey",
    "extraplanar": "outsider",
    "men": "humanoid",
    "humanoid": "humanoid",
    "dragon": "dragon",
    "giant": "giant",
    "slime": "ooze",
    "plant": "plant",
    "undead": "undead",
    "golem": "construct",
}
NEAREST_KINDS = {"aberration": "beast", "elemental": "extraplanar", "vermin": "animal"}
#: House ruling: the game has no sizes, so a monster has the first whose Hit Dice it reaches.
_SIZES: dict[BodySize, float] = {"gargantuan": 15, "huge": 9, "large": 4, "medium": 1, "small": 0}
_MOVEMENTS: dict[MovementMode, str] = {"fly": "flight", "swim": "swimming"}
_AVERAGE_DIE = 3.5
_MOST_SPECIALS = 30


def usual_ac(power: float) -> float:
    """This and `usual_damage` follow the medians of published monsters."""
    return max(2, 7 - power / 3)


def usual_damage(power: float) -> float:
    return _AVERAGE_DIE + power / 2


def _size_for(hit_dice: float) -> BodySize:
    return next(size for size, least in _SIZES.items() if hit_dice >= least)


def to_profile(creature: OedCreature | OedMonster, content: Content) -> Profile:
    found = Describer(creature, _DIALECT, content)
    power, speeds = max(0.5, creature.rank), {"walk": feet_for(creature["move"])}
    parts: Json = {"kind": "humanoid"}
    if isinstance(creature, OedMonster):
        _describe_monster(found, creature)
        power = creature.recipe.ehd or power
        speeds |= {m: feet_for(added(creature.specials, n)) for m, n in _MOVEMENTS.items()}
        numbers = OldSchoolNumbers(str(creature.hit_dice), creature["ac"])
        parts = {"kind": PROFILE_KINDS[creature.kind], "size": _size_for(creature.rank)}
        parts["old_school"] = numbers
    else:
        _describe_person(found, creature)
        parts["size"] = "small" if creature.recipe.race == "halfling" else "medium"
        class_name, kit = next(iter(creature.levels), None), creature.kit
        parts["role"] = {"wizard": "caster", "thief": "expert"}.get(class_name or "", "fighter")
        gear = (*kit.arms(), *map(str, kit.magic), *creature.recipe.gear)
        parts |= {"class_": class_name, "race": creature.race.name}
        parts["gear"] = tuple(re.sub(r"^chain(?=$| \+)", "chain mail", each) for each in gear)
    found.add_own(creature.recipe.actions)
    damage = Profile(name="", power=power, attacks=tuple(found.attacks)).round_damage
    profile = found.profile(
        power=power,
        is_rated=creature.recipe.ehd is not None,
        toughness=max(1, creature["hp"]) / (_AVERAGE_DIE * power),
        defense=ratio_of(usual_ac(power) - creature["ac"]),
        damage=damage / usual_damage(power),
        speeds={mode: feet for mode, feet in speeds.items() if feet},
        alignment=creature.recipe.alignment,
        **parts,
    )
    return _with_character(profile, creature.recipe)


def _with_character(profile: Profile, recipe: OedRecipe) -> Profile:
    """No other game has keys for these. A secret joins the tactics, which no handout shows."""
    told = {"Trade": recipe.trade, "Personality": recipe.personality}
    told["Next of kin"] = recipe.next_of_kin
    lines = (f"{label}: {text}" for label, text in told.items() if text)
    secret = recipe.secret and f"Secret: {recipe.secret}"
    return replace(
        profile,
        description="\n".join(filter(None, (profile.description, *lines))),
        tactics="\n".join(filter(None, (profile.tactics, secret))),
    )


def _describe_person(found: Describer, person: OedCreature) -> None:
    for routine, strike in enumerate(person.strikes, 1):
        feet = strike.weapon.range if strike.missile else None
        name = strike.weapon.name  # its plus is in the gear
        found.attacks.append(
            ProfileAttack(name=name, damage=strike.damage, routine=routine, range=feet)
        )
    found.add_spells(each.name for each in person.memorized)
    for name, feat in person.feats:
        found.add_trait(name, None, feat.summary)


def _describe_monster(found: Describer, monster: OedMonster) -> None:
    for each in monster.routine:
        if each.times:
            damage = each.damage if each.damage.highest > 0 else None
            found.attacks.append(ProfileAttack(name=each.name, damage=damage, count=each.times))
    for special in monster.specials:
        if special.entry.n_is not in _MOVEMENTS.values():
            _describe(found, special, monster)
    found.add_spells(monster.recipe.memorized)


def _describe(found: Describer, special: Special, monster: OedMonster) -> None:
    entry, body = special.entry, body_of(monster)
    means, text = entry.means or meaning_in(entry.name), ability_text(special, body)
    if means in DEFENSES and entry.protections:
        tags = _tags_of(entry) or PHYSICAL
        found.traits.append(ProfileTrait(name=entry.name, means=means, tags=tags))
    elif entry.n_is == "magic resistance":
        found.traits.append(ProfileTrait(name=entry.name, means=means, percent=special.n))
    elif entry.on_hit and found.attacks:
        attack = found.attacks[-1 if entry.hits == "last" else 0].name
        # A meaning's usual effect stands in for this game's, which often ends a fight at once.
        on_hit = entry.on_hit if means in (None, "extra damage") else ()
        found.add_trait(entry.name, means, text, on_hit=on_hit, attack=attack)
    elif entry.protections and not means:
        found.traits += protection_traits(entry.protections)
    else:
        actions = body_actions(body._replace(specials=(special,)))
        own = [each for each in actions if each.name != "attack" and means != "fear"]
        found.add_trait(entry.name, means, text, actions=own)


def _tags_of(entry: Ability) -> tuple[str, ...]:
    """What an ability deals or guards against, in a profile's words."""
    dealt = (tag for action in entry.actions for each in action.effects for tag in each.tags)
    return plain_tags([*dealt, *(tag for each in entry.protections for tag in each.against)])


def from_profile(profile: Profile, content: Content) -> Converted[OedRecipe]:
    is_npc = profile.is_character and profile.class_ in CLASS_OF
    draft, data = _npc(profile, content) if is_npc else _monster(profile, content)
    draft.keep_parts("senses", "languages")
    data["alignment"] = _alignment(profile.alignment.lower().split())
    return draft.converted(OedRecipe, data)._replace(rank_is_toughness=True)


def _npc(profile: Profile, content: Content) -> tuple[Drafter, Json]:
    draft, data = npc_draft(profile, _DIALECT, content)
    draft.keep_round("the attacks of its class")
    _keep_speeds(draft, "walk")
    return draft, data


def _keep_speeds(draft: Drafter, *but: str) -> None:
    others = {mode: feet for mode, feet in draft.profile.speeds.items() if mode not in but}
    draft.keep("speeds", ", ".join(f"{mode} {feet} ft." for mode, feet in others.items()))


def _monster(profile: Profile, content: Content) -> tuple[Drafter, Json]:
    power, numbers = profile.power, profile.old_school
    damage = None if numbers else usual_damage(power) * profile.damage
    draft = Drafter(profile, _DIALECT, content, damage)
    hit_dice = power * profile.toughness
    if not numbers:
        ac = between(-3, usual_ac(power) - points_of(profile.defense, 5), 9)
        numbers = OldSchoolNumbers(hit_dice_for(hit_dice, MONSTER_DIE), ac)
    specials: Json = {
        name: {"n": min(100, move_for(profile.speeds[mode]))}
        for mode, name in _MOVEMENTS.items()
        if profile.speeds.get(mode)
    }
    spells: list[str] = []
    for trait in profile.traits:
        if spell := draft.spell(content[SPELLS], trait):
            spells.append(spell.name)
            draft.became_spell(trait, spell.name)
        else:
            _take(draft, trait, specials)
    draft.add_other_routines()
    kind = {plain: own for own, plain in PROFILE_KINDS.items()}.get(profile.kind)
    draft.keep_parts("size", *([] if kind else ["kind"]), "class_", "race", "gear")
    _keep_speeds(draft, "walk", *_MOVEMENTS)
    if profile.class_ and kind == "humanoid":
        kind = "men"
    # Here it is the last attack that poisons.
    poisonous = [draft.carrier(each) for each in profile.meaning("poison")]
    attacks = [
        {"name": each.name, "count": min(each.count, 30), "damage": str(draft.attack_dice(each))}
        for each in sorted(draft.main_routine(), key=lambda each: each in poisonous)
    ]
    data = {
        "hit_dice": numbers.hit_dice,
        "kind": kind or NEAREST_KINDS[profile.kind],
        "ac": numbers.ac,
        "hp": numbers.hp,
        "move": move_for(profile.speeds.get("walk", 0)),
        "attacks": attacks or [{"count": 0}],
        "special": [{name: given} for name, given in specials.items()],
        "memorized": list(dict.fromkeys(spells)),
        "ehd": max(1, round(power)) if power >= 0.75 else 0.5,
    }
    return draft, data


def _alignment(words: Iterable[str]) -> str:
    """The game has one axis, on which evil counts as Chaos and good as Law."""
    if {"evil", "chaos"} & {*words} or ("chaotic" in words and "good" not in words):
        return "chaotic"
    return "lawful" if {"lawful", "law", "good"} & {*words} else "neutral"


def _take(draft: Drafter, trait: ProfileTrait, specials: Json) -> None:
    catalogue = draft.content[SPECIAL_ABILITIES]
    entries, left = _options(draft, trait)
    if entries and len(specials) + len(entries) <= _MOST_SPECIALS:
        for entry in entries:
            specials.setdefault(entry.name, _number(draft, entry, trait))
        draft.became(trait.name, listed([each.name for each in entries]))
        if left:
            draft.play(
                ProfileTrait(name=f"{trait.means} to {listed(left)}", means=trait.means, tags=left)
            )
    elif not draft.play(trait):
        name = title_of(trait)
        is_plain = name not in catalogue and ability_and_number(name)[0] == name
        if is_plain and len(specials) < _MOST_SPECIALS:
            specials[name] = {"text": text_of(trait)}
        else:
            draft.keep_text(trait)
        draft.became(trait.name, "")


def _options(draft: Drafter, trait: ProfileTrait) -> tuple[list[Ability], tuple[str, ...]]:
    """The abilities that stand for a trait, and those of its tags that none of them covers."""
    catalogue, tags = draft.content[SPECIAL_ABILITIES], plain_tags(trait.tags)
    if trait.means in DEFENSES and not trait.unless:
        same = [each for each in catalogue if each.means == trait.means]
        found = {tag: next((e for e in same if _tags_of(e) == (tag,)), None) for tag in tags}
        return list(filter(None, found.values())), tuple(tag for tag in tags if not found[tag])
    entries = list(catalogue)
    if trait.means in ("breath weapon", "extra damage"):
        kind = damage_type_in(tags) or next(iter(tags), "")
        entries = [e for e in entries if kind in (*ENERGIES, "poison") and kind in _tags_of(e)]
        # A breath whose dice cannot be given deals the monster's hit points, which suits a dragon.
        entries = [e for e in entries if e.n_is == "dice" or draft.profile.kind == "dragon"]
    # The ability `spells` is a wizard's whole book, which is too much for one with a few tricks.
    is_wizard = draft.profile.role == "caster" and meaning_in(trait.name) == "spells"
    if trait.means == "summoning" or (trait.means == "spells" and not is_wizard):
        entries = [each for each in entries if each.name == trait.name]
    entry = draft.option(entries, trait)
    has_attack = entry and (draft.main_routine() or not (entry.on_hit or entry.uses_its_attack))
    return [entry] if has_attack else [], ()


def _number(draft: Drafter, entry: Ability, trait: ProfileTrait) -> Json:
    """The number in an ability's brackets, where its usual one would not do."""
    power, is_dragon = draft.profile.power, draft.profile.kind == "dragon"
    if entry.n_is == "dice" and trait.damage and not is_dragon:
        return {"n": between(1, draft.dice(trait.damage).mean / _AVERAGE_DIE, 100)}
    if entry.means == "poison" and not draft.profile.old_school:
        return {"n": 2 + draft.save_bonus}  # poison kills here, so it is weak elsewhere
    if entry.n_is == "magic resistance":
        return {"n": trait.percent or 25}
    if entry.means == "fear" and not draft.profile.old_school:
        return {"n": between(3, power / 2, 100)}  # the usual 2 would scare no foe of its rank
    if entry.n_is == "wizard level":
        return {"n": between(1, power * draft.profile.damage / 3, 12)}
    return {}
