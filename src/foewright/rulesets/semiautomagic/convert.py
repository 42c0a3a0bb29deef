"""Semiautomagic monsters to and from the neutral profile."""

from dataclasses import replace
from math import exp, log

from foewright.core import limits
from foewright.core.combat.actions import Action
from foewright.core.combat.protections import Protection
from foewright.core.content import Content
from foewright.core.conversion.describing import Describer, damage_type_in, ratio_of
from foewright.core.conversion.dialect import GameDialect, plain_tags, protection_traits
from foewright.core.conversion.drafting import (
    Drafter,
    between,
    dice_for,
    points_of,
    text_of,
    title_of,
)
from foewright.core.conversion.meanings import ENERGIES, PHYSICAL, BodySize, Meaning
from foewright.core.conversion.profile import Converted, Profile, ProfileAttack, ProfileTrait
from foewright.core.conversion.usual import meaning_in
from foewright.core.dice import Dice
from foewright.core.shapes import Json
from foewright.rulesets.semiautomagic import RULESET, tables
from foewright.rulesets.semiautomagic.build import build
from foewright.rulesets.semiautomagic.build.ranks import apportion
from foewright.rulesets.semiautomagic.catalogues import ABILITIES, CONDITIONS, DRAWBACKS
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.creature.purchases import Purchase
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe

DIALECT = GameDialect(
    CONDITIONS, {each: each for each in tables.SAVES}, {"fire": "heat", "electricity": "electric"}
)
#: Each size's scale, and the feature that puts it at one end of that scale.
SCALES: dict[BodySize, tuple[int, str]] = {
    "tiny": (-1, ""),
    "small": (0, "Small"),
    "medium": (0, ""),
    "large": (1, ""),
    "huge": (2, ""),
    "gargantuan": (3, ""),
}
#: A human's 30 feet are 2 squares, of 1 metre each.
_FEET_A_SQUARE = 15
#: House ruling: 3 points of Toughness or of damage count as doubling it.
_POINTS = 3 / log(2)
_LEAST_TOUGHNESS, _LEAST_HIT = 6, 2.5
_ONE_WOUND = Dice(bonus=1)


def _usual_toughness(level: float) -> float:
    return 9 + level / 4


def _usual_hit(level: float) -> float:
    return 3.5 + level / 2


def to_profile(monster: SemiautomagicCreature, content: Content) -> Profile:
    found, scale = Describer(monster, DIALECT, content), monster["scale"]
    hardest = max(each.damage.mean for each in monster.weapons)
    for routine, weapon in enumerate(monster.weapons, 1):
        # A cat's damage is below 0, so every hit is measured from the hardest.
        damage = dice_for(max(hardest, 3.5) * exp((weapon.damage.mean - hardest) / _POINTS))
        kind = damage_type_in([weapon.blow.damage_type])
        reach = 5 * (1 + tables.reach_squares(weapon.reach) // 2)
        found.attacks.append(
            ProfileAttack(name=weapon.name, damage=damage, type=kind, routine=routine, reach=reach)
        )
    for purchase in monster.purchases:
        _describe(found, purchase)
    own = {each.name for each in monster.recipe.actions}
    found.add_own(each for each in monster.all_actions() if each.name in own)
    level = monster["level"]
    features = {each.feature.name for each in monster.purchases}
    sizes = [size for size, (least, _) in SCALES.items() if least <= scale]
    feet = _FEET_A_SQUARE * monster.square_metres
    return found.profile(
        power=monster["cr"] * RULESET.power_a_rating,
        size="small" if scale == 0 and "Small" in features else sizes[-1],
        toughness=exp((monster["toughness"] - _usual_toughness(level)) / _POINTS),
        defense=ratio_of(monster["defence"] - level),
        accuracy=ratio_of(monster["attack"] + scale - level),
        damage=exp((hardest - _usual_hit(level)) / _POINTS),
        speeds={mode: 5 * round(n * feet / 5) for mode, n in monster.speeds.items() if n},
        intelligence=max(1, 4 * monster["int"] - 2),
    )


def _describe(found: Describer, purchase: Purchase) -> None:
    """Purchases that only change its numbers are in the profile's ratios."""
    feature, condition = purchase.feature, purchase.condition
    means: Meaning | None = feature.means
    if feature.rule == "immune":
        tags = plain_tags([purchase.subject])
        found.traits += protection_traits([Protection(against=tags)])
        if not tags:
            found.add_trait(purchase.label, None, feature.summary)
    elif condition:
        means = "silver to hit" if condition.kind == "material" else "magic to hit"
        name = f"Invulnerable except to {condition}"
        if condition.kind in ("material", "magic", "artifact"):
            found.add_trait(name, means, f"Only {condition} does it much harm.", unless=())
        else:
            others = tuple(each for each in PHYSICAL if each != condition.what)
            found.traits.append(ProfileTrait(name=name, means="resistance", tags=others))
    elif weakness := purchase.vulnerability:
        name, tags = f"Vulnerability to {weakness.source}", plain_tags([weakness.source])
        text = (
            f"Exposed to {weakness.source}, it {' and '.join(e.summary for e in weakness.effects)}."
        )
        means = "vulnerability" if {*tags} & {*ENERGIES} else None
        means = "light sensitivity" if weakness.source == "sunlight" else means
        found.traits.append(ProfileTrait(name=name, means=means, text=text, tags=tags))
    elif feature.rule == "poison":
        text = purchase.arguments["effect"] or ""
        found.add_trait(feature.name, means, text, attack=purchase.subject)
    elif means or feature.actions or purchase.arguments.get("text") or feature.not_for_fights:
        text = purchase.arguments.get("text") or feature.summary
        means = means or meaning_in(feature.name)
        found.add_trait(feature.name, means, text, actions=feature.actions)


class HitDrafter(Drafter):
    """A hit is weighed against Toughness, so a share of damage is some points more or less."""

    one_at_a_time = True

    def dice(self, printed: Dice) -> Dice:
        return self._hit(self.profile.share(printed))

    def attack_dice(self, attack: ProfileAttack) -> Dice:
        return self._hit(self.weight(attack))

    def _own(self, action: Action) -> Action:
        """Harm is counted in wounds, so any healing closes one."""
        own = super()._own(action)
        effects = (replace(each, heal=each.heal and _ONE_WOUND) for each in own.effects)
        return replace(own, effects=tuple(effects))

    def _hit(self, share: float) -> Dice:
        return dice_for(
            max(_LEAST_HIT, (self.round_damage or 0) + _POINTS / 2 * log(max(share, 0.1)))
        )


def from_profile(profile: Profile, content: Content) -> Converted[SemiautomagicRecipe]:
    level = between(1, profile.power / RULESET.power_a_rating, limits.LEVEL)
    scale, end_of_scale = SCALES[profile.size]
    hit = _usual_hit(level) + _POINTS * log(profile.damage)
    draft = HitDrafter(profile, DIALECT, content, hit)
    toughness = round(_usual_toughness(level) + _POINTS * log(profile.toughness))
    toughness = max(toughness, _LEAST_TOUGHNESS + 2 * scale)
    toughness -= 6 + tables.PER_SCALE * scale - bool(end_of_scale)
    endurance, is_dim = between(2, toughness, 4), (profile.intelligence or 10) < 7
    squares = _FEET_A_SQUARE * tables.SQUARE_METRES[scale]
    data: Json = {
        "level": level,
        "scale": scale,
        "cr_increase": False,
        "scores": _scores(endurance, is_dim),
        "speeds": {
            m: max(0.5, round(2 * feet / squares) / 2) for m, feet in profile.speeds.items()
        },
        "abilities": [],
        "drawbacks": [end_of_scale] if end_of_scale else [],
        "adjust": {},
    }
    if toughness > endurance:
        data["abilities"].append({"Tough": {"times": min(toughness - endurance, 100)}})
    elif toughness < endurance:
        data["adjust"]["toughness"] = toughness - endurance
    _add_weapons(draft, data, scale)
    for trait in profile.traits:
        take_trait(draft, trait, data, level)
    if profile.kind != "monster":
        draft.keep_parts("kind")
    draft.keep_round("one harder attack a turn")
    draft.keep_parts("class_", "race", "gear", "senses", "alignment", "languages")
    built = build(draft.converted(SemiautomagicRecipe, data).recipe, content)
    if built["ranks_left"] < 2 * level:  # by the rules, so many abilities raise its CR
        data["cr_increase"] = True
        built = build(draft.converted(SemiautomagicRecipe, data).recipe, content)
    data["skills"] = _skills(profile, level, built["ranks_left"])
    return draft.converted(SemiautomagicRecipe, data)


def _scores(endurance: int, is_dim: bool) -> dict[str, int]:
    """Each is from 2 to 4, and they add up to the usual 15."""
    mind = 2 if is_dim else 3
    strength = min(4, 9 - endurance - mind + is_dim)
    dexterity = tables.USUAL_SCORE_SUM - 3 - endurance - mind - strength
    return {"str": strength, "dex": dexterity, "end": endurance, "int": mind, "spi": 3}


def _add_weapons(draft: HitDrafter, data: Json, scale: int) -> None:
    """Damage Increase buys each weapon up to its damage. Only an adjustment can lower it."""
    melee = [each for each in draft.attacks if not each.range]
    data["attacks"] = [
        {"name": each.name, "type": draft.dialect.own_tags([each.type])[0]} for each in melee
    ]
    for place, attack in enumerate(melee or [ProfileAttack(name="strike")]):
        wanted = draft.attack_dice(attack).mean if melee else 0
        steps = round(wanted - tables.PER_SCALE * scale - (3.5 if place else 2.5))
        if steps > 0:
            more = {"weapon": attack.name, "times": min(steps, 100)}
            data["abilities"].append({"Damage Increase": more})
        elif steps < 0 and melee:
            data["adjust"][f"{attack.name} damage"] = steps
        if attack.reach > 5 and scale <= 0:
            data["abilities"].append({"Reach Increase": {"weapon": attack.name, "times": 2}})
    for attack in draft.attacks:
        if attack.range:
            draft.add_attacks([attack])


def take_trait(draft: Drafter, trait: ProfileTrait, data: Json, level: int) -> None:
    # Its other abilities have everyday names, such as Large, that mean other things elsewhere.
    entries = (each for each in draft.content[ABILITIES] if each.means or each.not_for_fights)
    entry, carrier = draft.option(entries, trait), draft.carrier(trait)
    harms = draft.dialect.own_tags(t for t in trait.tags if t in (*PHYSICAL, *ENERGIES, "poison"))
    bought: list[Json] = data["abilities"]
    taken = {name for pick in bought for name in pick}
    # Invulnerable has no "or", so silver or magic is played as a protection.
    if trait.means in ("magic to hit", "silver to hit") and not {"silver", "magic"} <= {
        *trait.unless
    }:
        if "Invulnerable" not in taken:
            bought.append({"Invulnerable": {"except": trait.means.removesuffix(" to hit")}})
        draft.became(trait.name, "Invulnerable")
    elif trait.means == "immunity" and trait.tags:
        immune = {pick["Immune"]["damage type"] for pick in bought if "Immune" in pick}
        bought += ({"Immune": {"damage type": each}} for each in harms if each not in immune)
        others = [each for each in draft.dialect.own_tags(trait.tags) if each not in harms]
        draft.protections += [Protection(against=tuple(others))] if others else []
        draft.became(trait.name, "Immune" if harms else "a protection")
    elif trait.means == "light sensitivity" and not _shuns_light(data):
        data["drawbacks"].append({"Vulnerability": {"source": "sunlight", "effects": "blinded"}})
        draft.became(trait.name, "Vulnerability (sunlight)")
    elif entry and entry.rule == "poison" and carrier and not carrier.range:
        if not any(pick.get(entry.name) == {"weapon": carrier.name} for pick in bought):
            bought.append({entry.name: {"weapon": carrier.name}})
        draft.became(trait.name, f"{entry.name} ({carrier.name})")
    elif entry and entry.rule != "poison" and not any(p.required for p in entry.parameters):
        if entry.name not in taken:
            bought.append({entry.name: {"bonus": level} if entry.rule == "possession" else {}})
        draft.became(trait.name, entry.name)
    elif not draft.play(trait):
        name = title_of(trait)
        if name in draft.content[ABILITIES] or name in draft.content[DRAWBACKS] or name in taken:
            draft.keep_text(trait)
        else:
            bought.append({name: {"cost": 0, "text": text_of(trait)}})
        draft.became(trait.name, "")


def _shuns_light(data: Json) -> bool:
    return any("Vulnerability" in pick for pick in data["drawbacks"])


def _skills(profile: Profile, level: int, ranks: int) -> dict[str, int]:
    """Two ranks give +1. What fighting does not use goes to skills that any monster has."""
    attack = level + points_of(profile.accuracy, 4) // 2
    defense = level // 2 + points_of(profile.defense, 4) // 2
    skills = {"Weapon Skill": between(0, 2 * attack, ranks)}
    skills["Reflex"] = between(0, 2 * defense, ranks - skills["Weapon Skill"])
    others = dict.fromkeys(("Perception", "Stealth", "Intimidation", "Wrestle", "Fortitude"), 2)
    others |= dict.fromkeys(("Discipline", "Athletics", "Acrobatics"), 1)
    skills |= apportion(max(0, ranks - sum(skills.values())), others)
    return {name: spent for name, spent in skills.items() if spent}
