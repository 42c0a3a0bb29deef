"""AD&D creatures to and from the neutral profile."""

from collections.abc import Sequence
from dataclasses import replace

from foewright.core.content import Content
from foewright.core.conversion.describing import Describer, damage_type_in, ratio_of
from foewright.core.conversion.dialect import GameDialect, plain_tags
from foewright.core.conversion.drafting import Drafter, between, points_of, usual_of
from foewright.core.conversion.meanings import PHYSICAL, SIZES, CreatureKind, Meaning
from foewright.core.conversion.old_school import feet_for, hit_dice_for, move_for
from foewright.core.conversion.people import CharacterDrafter
from foewright.core.conversion.profile import (
    Converted,
    OldSchoolNumbers,
    Profile,
    ProfileAttack,
    ProfileTrait,
)
from foewright.core.conversion.usual import meaning_in
from foewright.core.shapes import Json
from foewright.core.words import normalize
from foewright.rulesets.adnd2e.build import build
from foewright.rulesets.adnd2e.build.characters import armor_of
from foewright.rulesets.adnd2e.build.defenses import rate_key
from foewright.rulesets.adnd2e.catalogues import (
    CONDITIONS,
    FORMS,
    SPECIALS,
    SPELLS,
    WEAPONS,
    SpecialKind,
)
from foewright.rulesets.adnd2e.combat.qualities import magic_resistance
from foewright.rulesets.adnd2e.convert.people import character_data
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation.hit_dice import AVERAGE_DIE
from foewright.rulesets.adnd2e.notation.specials import written
from foewright.rulesets.adnd2e.recipe import MOST_ROUTINES, Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.effects import ENERGY_TYPES
from foewright.rulesets.adnd2e.tables.terms import Nature

_SAVES = {"death": "fortitude", "breath": "reflex", "spell": "will"}
_SAVES |= {"petrification": "fortitude", "wand": "reflex"}
DIALECT = GameDialect(CONDITIONS, _SAVES, {"electricity": "lightning"}, ("weapon",), "plus 1")
#: Each mode's name in a recipe, and its short form in a stat block.
_MODES = {
    "walk": ("land", ""),
    "fly": ("fly", "Fl "),
    "swim": ("swim", "Sw "),
    "climb": ("climb", "Cl "),
    "burrow": ("burrow", "Br "),
}
#: The body type of each kind that has its own. Other kinds' bodies are guessed, as on import.
_BODIES: dict[CreatureKind, str] = {
    "dragon": "dragon",
    "ooze": "amorphous",
    "plant": "plant/fungus",
    "giant": "giant",
    "humanoid": "human",
    "vermin": "insect/arachnid",
}
_FORM_OF_TYPE = {"slashing": "claw", "piercing": "horn", "bludgeoning": "fist"}
_ROLES = dict.fromkeys(("mage", "cleric", "druid"), "caster")
_ROLES |= dict.fromkeys(("thief", "bard"), "expert")
#: House ruling: the percent of magic resistance that comes from a game without percents.
_USUAL_RESISTANCE = 25
_GAZES: dict[Meaning | None, Meaning] = {"petrifying gaze": "petrification", "death gaze": "death"}


def usual_ac(power: float) -> float:
    return max(-3, 7 - power / 2)


def usual_damage(power: float) -> float:
    return 2 + 1.6 * power


def to_profile(monster: Adnd2eCreature, content: Content) -> Profile:
    found, recipe = Describer(monster, DIALECT, content), monster.recipe
    for strike in monster.strikes:
        is_missile = strike.weapon and strike.weapon.rate
        attack = ProfileAttack(
            name=strike.name,
            damage=strike.damage if strike.damage.highest > 0 else None,
            type=damage_type_in([strike.type]),
            count=max(1, strike.in_two_rounds // 2),
            routine=strike.routine,
            range=3 * strike.weapon.long_range if strike.weapon and is_missile else None,
        )
        found.attacks.append(attack)
    _describe_specials(found, monster)
    found.add_spells(each.spell.name for each in monster.spells)
    found.add_own(recipe.actions)
    power, hit_dice = max(0.25, monster.rank), monster.hit_dice
    damage = Profile(name="", power=power, attacks=tuple(found.attacks)).round_damage
    rates = {mode: monster.stats.get(rate_key(own)) for mode, (own, _) in _MODES.items()}
    label = hit_dice.label if hit_dice.in_dice else hit_dice_for(power, 8)
    return found.profile(
        power=power,
        is_rated=False,
        size=SIZES[monster.size.step],
        kind=_kind(monster),
        role=_ROLES.get(recipe.class_ or "", "fighter"),
        class_=recipe.class_ and recipe.class_.replace("mage", "wizard"),
        gear=_gear(monster),
        toughness=max(1, monster["hp"]) / (AVERAGE_DIE * power),
        defense=ratio_of(usual_ac(power) - monster["ac"]),
        damage=damage / usual_damage(power),
        old_school=None if recipe.class_ else OldSchoolNumbers(label, monster["ac"]),
        speeds={mode: feet_for(rate.value) for mode, rate in rates.items() if rate and rate.value},
        intelligence=monster["intelligence"] if recipe.intelligence else None,
        alignment=recipe.alignment.lower(),
    )


def _gear(monster: Adnd2eCreature) -> tuple[str, ...]:
    armor, shield = armor_of(monster.recipe)
    worn = {armor: armor not in ("", "none"), "shield": shield, "helmet": monster.recipe.helm}
    magic = (f"{each.name} +{each.plus}" for each in monster.strikes if each.plus)
    return (*(name for name, is_worn in worn.items() if is_worn), *magic)


def _kind(monster: Adnd2eCreature) -> CreatureKind:
    body, nature = monster.anatomy.body, monster.anatomy.nature
    if nature is not Nature.LIVING:
        return "construct" if nature is Nature.GOLEM else "undead"
    kinds: dict[str, CreatureKind] = {name: kind for kind, name in _BODIES.items()}
    kinds |= {"ogre": "giant", "spider": "vermin", "humanoid": "humanoid", "animal": "animal"}
    return kinds.get(body.name, "humanoid" if body.equipped else "monster")


def _describe_specials(found: Describer, monster: Adnd2eCreature) -> None:
    for power in monster.powers:
        given, means = power.given, power.kind.means
        name, text = given.name, f"{written(given).capitalize()}."
        if power.protections and means != "magic to hit":
            tags = plain_tags(tag for each in power.protections for tag in each.against)
            name = written(given)
            found.traits.append(ProfileTrait(name=name, means=means, text=text, tags=tags))
        elif given.with_ == "gaze":
            gaze = next((gaze for gaze, touch in _GAZES.items() if touch == means), None)
            found.add_trait(gaze or f"{means or name} gaze", gaze or means, text)
        elif power.on_hit and power.strikes:
            # A meaning's usual effect stands in for this game's, which often kills outright.
            on_hit = power.on_hit if means in (None, "extra damage") else ()
            found.add_trait(name, means, text, on_hit=on_hit, attack=power.strikes[0].name)
        else:
            means = "silver to hit" if "silver" in given.unless else means
            means = "breath weapon" if given.with_ == "breath" else means
            found.add_trait(name, means, text, actions=() if means == "fear" else power.actions)
    for phrase in monster.unplayed:
        name = phrase.partition(" (")[0]
        if any(name == each.name for each in monster.strikes):  # it is a note on that attack
            name = f"special {name}"
        means = meaning_in(name) if ProfileTrait(name=name).is_gaze else None
        found.add_trait(name, means, f"{phrase[:1].upper()}{phrase[1:]}.")
    if percent := magic_resistance(monster.recipe):
        resists: Meaning = "magic resistance"
        found.traits.append(ProfileTrait(name=resists, means=resists, percent=percent))


def from_profile(profile: Profile, content: Content) -> Converted[Adnd2eRecipe]:
    converted = (_character if profile.is_character else _monster)(profile, content)
    return converted._replace(rank_is_toughness=True)


def _character(profile: Profile, content: Content) -> Converted[Adnd2eRecipe]:
    draft = CharacterDrafter(profile, DIALECT, content, content[WEAPONS])
    data, others = character_data(draft)
    _add_the_rest(draft, [replace(each, count=1) for each in others], data)
    draft.keep_parts("senses", "languages")
    return draft.converted(Adnd2eRecipe, data | {"body": "human"})


def _add_the_rest(draft: Drafter, attacks: Sequence[ProfileAttack], data: Json) -> None:
    """What a monster and a character have alike."""
    profile = draft.profile
    data |= {
        "size": profile.size[0].upper(),
        "movement": movement_text(profile),
        "attacks": [attack_data(draft, each) for each in attacks if not each.range],
        "specials": [],
        "intelligence": profile.intelligence and min(profile.intelligence, 25),
        "alignment": profile.alignment.capitalize(),
    }
    for trait in profile.traits:
        take_trait(draft, trait, data)
    for attack in attacks:
        if attack.range:
            draft.add_attacks([attack])


def _monster(profile: Profile, content: Content) -> Converted[Adnd2eRecipe]:
    from foewright.rulesets.adnd2e.reader.guesses import guess_body  # `new` needs no reader

    power, numbers = profile.power, profile.old_school
    damage = None if numbers else usual_damage(power) * profile.damage
    draft = Drafter(profile, DIALECT, content, damage)
    if not numbers:
        ac = between(-6, usual_ac(power) - points_of(profile.defense, 4), 10)
        numbers = OldSchoolNumbers(hit_dice_for(power * profile.toughness, 8), ac)
    data: Json = {"hit_dice": numbers.hit_dice, "ac": numbers.ac}
    data["nature"] = {"undead": "undead", "construct": "golem"}.get(profile.kind)
    if numbers.morale:
        data |= {"morale": numbers.morale, "morale_dice": "2d6"}
    _add_the_rest(draft, draft.attacks, data)
    recipe = draft.converted(Adnd2eRecipe, data).recipe
    data["body"] = _BODIES.get(profile.kind) or guess_body(recipe, content, False)[0].name
    monster = build(draft.converted(Adnd2eRecipe, data).recipe, content)
    if _kind(monster) != profile.kind:
        draft.keep_parts("kind")
    draft.keep_parts("class_", "race", "gear", "senses", "languages")
    if (
        numbers.hp
        and monster.hit_dice.points.lowest <= numbers.hp <= monster.hit_dice.points.highest
    ):
        data["hp"] = numbers.hp
    if monster["ac_ignoring_armor"] < monster["ac"]:  # speed must not make it harder to hit
        data["set"] = {"ac_ignoring_armor": monster["ac"]}
    return draft.converted(Adnd2eRecipe, data)


def movement_text(profile: Profile) -> str:
    rates = [(_MODES[mode][1], move_for(feet)) for mode, feet in profile.speeds.items()]
    return ", ".join(f"{mode}{rate}" for mode, rate in sorted(rates)) or "0"


def attack_data(draft: Drafter, attack: ProfileAttack) -> Json:
    """Its form for critical hits is that of its name, or of a word in it, or of its damage type."""
    forms = draft.content[FORMS]
    words = (
        attack.name,
        *reversed(attack.name.split()),
        normalize(attack.name).removeprefix("great"),
    )
    named = map(forms.get, words)
    form = next(filter(None, named), None) or forms[_FORM_OF_TYPE.get(attack.type, "touch")]
    routines = list(dict.fromkeys(each.routine for each in draft.attacks if not each.range))
    return {
        "form": form.name,
        "name": None if normalize(attack.name) == form.name else attack.name,
        "count": attack.count,
        "damage": str(draft.attack_dice(attack)),
        "routine": min(1 + routines.index(attack.routine), MOST_ROUTINES),
    }


def take_trait(draft: Drafter, trait: ProfileTrait, data: Json) -> None:
    if trait.means == "magic resistance":
        data["magic_resistance"] = f"{trait.percent or _USUAL_RESISTANCE}%"
        draft.became(trait.name, f"magic resistance of {data['magic_resistance']}")
    elif "class" not in data and (spell := draft.spell(draft.content[SPELLS], trait)):
        data.setdefault("spells", []).append(spell.name)
        draft.became_spell(trait, spell.name)
    elif trait.means == "incorporeal" and draft.profile.kind == "undead":
        data["nature"] = "incorporeal"
        draft.keep_text(trait)
        draft.became(trait.name, "an incorporeal nature")
    elif special := _special(draft, trait):
        if special not in data["specials"]:
            data["specials"].append(special)
        draft.became(trait.name, special["name"])
    elif not draft.play(trait):
        draft.keep_text(trait)
        draft.became(trait.name, "")


def _special(draft: Drafter, trait: ProfileTrait) -> Json | None:
    """The trait as one of the recipe's `specials`, if the game has one that means the same."""
    means = "magic to hit" if trait.means == "silver to hit" else trait.means
    is_gaze = means in _GAZES or (trait.is_gaze and bool(usual_of(trait).on_hit))
    touch = _GAZES.get(means, means)  # here a gaze is a way to deliver what a hit would
    wanted = replace(trait, name=str(touch) if is_gaze else trait.name, means=touch)
    entry: SpecialKind | None = draft.option(draft.content[SPECIALS], wanted)
    if entry is None or not means:
        return None
    if entry.on_hit and usual_of(trait).action and not (is_gaze or trait.attack):
        return {"name": entry.name, "with": "gaze"} if trait.is_gaze else None  # it needs no hit
    special: Json = {"name": entry.name}
    tags, carrier = draft.dialect.own_tags(trait.tags), draft.carrier(trait)
    energy = next((t for t in tags if t in ENERGY_TYPES), "gas" if "poison" in tags else None)
    if draft.save_bonus and any(each.save for each in entry.on_hit):
        special["save_bonus"] = draft.save_bonus
    if is_gaze:
        return special | {"with": "gaze"}
    if trait.means == "silver to hit":
        return special | {"unless": ["silver"]}
    if entry.protections and means != "magic to hit":
        return special | {"against": tags} if tags else None
    if entry.on_hit or entry.own_damage:
        if not carrier or carrier.range:
            return None
        special["with"] = carrier.name
    if means in ("breath weapon", "extra damage"):
        if means == "extra damage" and "poison" in tags:  # it is venom, and no gas
            return None
        if not (energy and trait.damage) and (trait.action or {*tags} - {*PHYSICAL, energy}):
            return None
        special["type"] = energy
    if trait.damage and means in ("breath weapon", "extra damage", "poison", "constrict"):
        special["damage"] = str(draft.dice(trait.damage))
    elif means == "poison" and not draft.profile.old_school:  # plain poison kills outright
        special["damage"] = str(draft.share_dice(usual_of(trait).share))
    if means == "breath weapon" and trait.action and (area := trait.action.target.area):
        special["area"] = area if area in ("cone", "line") else "cloud"
        special["range"] = trait.action.target.range or None
    if means == "regeneration":
        special["amount"] = between(1, draft.profile.power / 3, 5)
    return special
