"""What a random monster buys for its concept. A trick that it cannot pay for is dropped."""

from dataclasses import replace
from math import log
from random import Random

from foewright.concepts.catalogues import Trick
from foewright.concepts.profiles import profile_of
from foewright.concepts.rolling import Concept
from foewright.concepts.tricks import is_played_anywhere, is_weakness
from foewright.core.chance import one_of, shuffled
from foewright.core.conversion.meanings import ENERGIES, MEANINGS, Meaning
from foewright.core.conversion.profile import ProfileTrait
from foewright.core.shapes import Pick
from foewright.core.words import heading
from foewright.rulesets.semiautomagic import tables
from foewright.rulesets.semiautomagic.convert import DIALECT, HitDrafter
from foewright.rulesets.semiautomagic.generate.actions import LEAST_STEPS, on_a_d6
from foewright.rulesets.semiautomagic.generate.body import is_armed
from foewright.rulesets.semiautomagic.generate.danger import turn_armour, turn_damage
from foewright.rulesets.semiautomagic.generate.draft import MonsterDraft
from foewright.rulesets.semiautomagic.options import MonsterKind
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe

#: The meanings that the game has abilities or drawbacks for.
_OWN: tuple[Meaning, ...] = (
    *("poison", "regeneration", "extra damage", "immunity", "resistance", "mindless"),
    *("vulnerability", "light sensitivity", "water breathing"),
)
#: Each point of its tricks' worth takes this share off its damage and its toughness.
_PRICE = 0.04
#: House ruling: 3 points of Toughness or of damage count as doubling it.
_POINTS = 3 / log(2)
#: What Invulnerable is worth in points of Toughness.
_INVULNERABLE = 3
#: Only its bane can kill such a monster, and beginners carry no silver or magic.
_INVULNERABLE_FROM = 5


def plays(concept: Concept, trick: Trick) -> bool:
    """A second, smaller hit would do nothing against Toughness, so no trick may rely on one."""
    if trick.action and trick.action.trigger == "enemy turn":  # a wound each turn is too deadly
        return not any(each.damage for each in trick.action.effects)
    if trick.means == "poison":  # Poison needs a natural weapon
        return not is_armed(concept)
    if trick.means == "resistance":
        return trick.tags[0] in ENERGIES
    return trick.means != "rend" and (is_played_anywhere(trick) or trick.means in _OWN)


def buy_concept(draft: MonsterDraft, concept: Concept, kind: MonsterKind, rng: Random) -> Concept:
    """Its tricks, and then the damage and armour that make it as dangerous as its level."""
    level, recipe = draft.level, draft.recipe
    profile = profile_of(concept, _PRICE, unruled={*MEANINGS} - {*_OWN})
    by_scale = tables.PER_SCALE * recipe.scale
    signature = shuffled(rng, kind.signature)[:1]
    if not recipe.wielded:  # before all else, so that no trick takes the rank for it
        turn_damage(draft, 1)
    is_due = level >= _INVULNERABLE_FROM or not kind.concepts
    is_shielded = is_due and any(draft.offer("abilities", each) for each in signature)
    # A plain monster has a Damage Increase and Tough by turns, one at each level.
    steps = round(1 + level / 2 + _POINTS * log(profile.damage)) - by_scale
    armour = round(level / 2 + _POINTS * log(profile.toughness * profile.defense)) - by_scale
    armour -= recipe.base_scores["end"] - tables.AVERAGE_SCORE + _INVULNERABLE * is_shielded
    steps, armour = max(LEAST_STEPS, steps + min(0, armour)), max(0, armour + min(0, steps))
    drafter = HitDrafter(profile, DIALECT, draft.content, 2.5 + steps + by_scale)
    pairs = zip(concept.tricks, profile.traits, strict=True)
    kept = [
        trick for trick, trait in pairs if is_weakness(trick) or _buy(draft, drafter, trick, trait)
    ]
    for attack in drafter.attacks:
        if attack.range:
            drafter.add_attacks([attack])
    first = tables.damage_steps(recipe.wielded[0].damage) if recipe.wielded else LEAST_STEPS
    for _ in range(steps - first):
        turn_damage(draft, 1)
    for _ in range(armour):
        turn_armour(draft, 1)
    drafter.actions = list(map(on_a_d6, drafter.actions))
    own = drafter.converted(SemiautomagicRecipe, {"level": level}).recipe
    draft.recipe = replace(draft.recipe, actions=own.actions, protections=own.protections)
    return concept._replace(tricks=tuple(kept))


def _buy(draft: MonsterDraft, drafter: HitDrafter, trick: Trick, trait: ProfileTrait) -> bool:
    if trait.means in ("extra damage", "water breathing"):  # these are in its body and drawbacks
        return True
    if trait.means == "mindless" or (trait.means == "immunity" and "poison" in trait.tags):
        return drafter.play(trait)
    if trait.means == "poison":
        return draft.offer("abilities", Pick("Poison", {"weapon": trait.attack}))
    if trait.means == "regeneration":
        return draft.offer("abilities", Pick("Regeneration"))
    if trait.means in ("immunity", "resistance"):
        return draft.offer(
            "abilities", Pick("Immune", {"damage_type": DIALECT.own_tags(trait.tags)})
        )
    # House ruling: any other trick costs a rank for each point of its worth.
    pick = Pick(heading(trick.name), {"cost": trick.worth, "text": trick.summary})
    return draft.offer("abilities", pick) and drafter.play(trait)


def take_drawbacks(
    draft: MonsterDraft, concept: Concept, kind: MonsterKind, rng: Random
) -> Concept:
    """Its theme's weakness or else its bane, and one drawback of its kind."""
    kept = []
    for trick in concept.tricks:
        pick = _drawback_for(trick)
        if pick is None or draft.offer("drawbacks", pick):
            kept.append(trick)
    has_a_bane = concept.is_marked and concept.theme.banes and not concept.body.person
    if has_a_bane and not any(map(is_weakness, kept)):
        draft.offer("drawbacks", _vulnerability(one_of(rng, concept.theme.banes), "Pain"))
    if concept.size == "small" and draft.recipe.scale == 0:
        draft.offer("drawbacks", Pick("Small"))
    bought = {each.feature.name.lower() for each in draft.purchases}
    for pick in shuffled(rng, kind.drawbacks)[:1]:
        if str(pick.given.get("counters", "")).lower() in ("", *bought):
            draft.offer("drawbacks", pick)
    return concept._replace(tricks=tuple(kept))


def _drawback_for(trick: Trick) -> Pick | None:
    if trick.means == "light sensitivity":
        return _vulnerability("sunlight", "Blinded")
    if trick.means == "vulnerability":
        return _vulnerability(DIALECT.own_tags(trick.tags)[0], "Pain")
    if trick.means == "water breathing":
        pick = _vulnerability("dry land", "Ability Drain")
        return Pick(pick.name, {**pick.given, "score": "end"})
    return None


def _vulnerability(source: str, effect: str) -> Pick:
    return Pick("Vulnerability", {"source": source, "effects": (effect,)})
