"""A concept as a profile, from which each game builds it by its own rules."""

from collections.abc import Container
from dataclasses import replace

from foewright.concepts.catalogues import BodyAttack, Trick
from foewright.concepts.rolling import Concept
from foewright.concepts.tricks import carrier_of, is_rider
from foewright.core.combat.actions import Action, Effect, Timing
from foewright.core.conversion.meanings import MEANINGS, Meaning
from foewright.core.conversion.profile import Profile, ProfileAttack, ProfileTrait
from foewright.core.conversion.usual import usual_traits
from foewright.core.dice import Dice

#: A concept's damage is given in shares of this, which each game turns into its own dice.
_ROUND = 120
#: What a shooter's melee attacks deal, against its shot.
_SHOOTERS_MELEE = 0.7
SHOT_RANGE = 60
#: The power at which a game states the price of tricks.
_PRICED_AT = 4


def profile_of(
    concept: Concept, price: float, *, quick: Timing = "extra", unruled: Container[Meaning] = ()
) -> Profile:
    """Each point of its tricks' worth takes the share `price` off its damage and its toughness.

    `quick` is the timing, in this game, of a trick that leaves time to attack. A trick that means
    one of `unruled` has the usual effects of that meaning, and not the game's own rule for it.
    """
    body, role = concept.body, concept.role
    price *= (
        _PRICED_AT / max(1, concept.power)
    ) ** 0.3  # a trick counts for more in a weak creature
    left = 1 / (1 + price * sum(each.worth for each in concept.tricks))
    return Profile(
        name=concept.noun,
        power=concept.power,
        size=concept.size,
        kind=body.kind,
        toughness=role.toughness * left,
        defense=role.defense,
        damage=role.damage * left,
        speeds=body.speeds,
        attacks=_attacks(concept),
        traits=tuple(
            _trait(_spelled_out(each, unruled), concept, quick) for each in concept.tricks
        ),
        intelligence=10 if body.person else body.mind,
        alignment=alignment_of(concept),
    )


def alignment_of(concept: Concept) -> str:
    """What has no mind to choose with is neutral, unless it is undead."""
    body = concept.body
    if body.kind == "undead":
        return "neutral evil"
    if not body.thinks:
        return "neutral"
    by_role = {"leader": "lawful evil", "guardian": "lawful neutral", "bruiser": "chaotic evil"}
    by_role |= {"ambusher": "neutral evil", "minion": "neutral evil"}
    usual = by_role.get(concept.role.name, "chaotic neutral")
    return body.alignment or concept.theme.alignment or usual


def shot_of(concept: Concept) -> BodyAttack | None:
    """Its ranged attack: the body's own, or its theme's if it is a shooter or a caster."""
    body, theme = concept.body, concept.theme
    if own := next((each for each in body.attacks if each.range), None):
        return own
    if not (concept.role.shoots or body.caster):
        return None
    if theme.marks and theme.shot and body.caster:
        return replace(theme.shot, name=f"{theme.name} bolt", range=SHOT_RANGE)
    if theme.marks and theme.shot:
        return replace(theme.shot, range=theme.shot.range or SHOT_RANGE)
    if body.kind == "giant" or any(each.name == "fist" for each in body.attacks):
        return BodyAttack(name="hurled stone", type="bludgeoning", range=SHOT_RANGE)
    if body.caster or (body.thinks and not (body.armed or body.person)):
        return BodyAttack(name="force bolt", type="bludgeoning", range=SHOT_RANGE)
    missile = "dart" if body.kind == "construct" else "spine"
    name = "javelin" if body.armed or body.person else missile
    return BodyAttack(name=name, type="piercing", range=SHOT_RANGE)


def _attacks(concept: Concept) -> tuple[ProfileAttack, ...]:
    """The main attack, if it is a single one, counts twice as much as each of the others."""
    melee, shot = [each for each in concept.body.attacks if not each.range], shot_of(concept)
    weights = [2 if place == 0 and each.count == 1 else 1 for place, each in enumerate(melee)]
    total = sum(weight * each.count for weight, each in zip(weights, melee, strict=True))
    a_round = _ROUND * (_SHOOTERS_MELEE if shot else 1)
    attacks = [
        ProfileAttack(
            name=each.name,
            damage=Dice(bonus=round(a_round * weight / total)),
            type=each.type,
            count=each.count,
        )
        for weight, each in zip(weights, melee, strict=True)
    ]
    if shot:
        dice = Dice(bonus=_ROUND)
        attacks.append(
            ProfileAttack(name=shot.name, damage=dice, type=shot.type, range=shot.range, routine=2)
        )
    return tuple(attacks)


def _spelled_out(trick: Trick, unruled: Container[Meaning]) -> Trick:
    if not trick.means or trick.means not in unruled:
        return trick
    usual = usual_traits()[trick.means]

    def typed(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(
            replace(each, tags=each.tags or trick.tags if each.damage else each.tags)
            for each in effects
        )

    action = usual.action and replace(usual.action, effects=typed(usual.action.effects))
    on_hit = trick.on_hit or typed(usual.on_hit)
    return replace(trick, means=None, on_hit=on_hit, action=trick.action or action)


def action_of(trick: Trick, quick: Timing) -> Action | None:
    """What a trick does in a game that has no rule for its meaning."""
    return _own_action(_spelled_out(trick, MEANINGS), quick)


def _share(trick: Trick) -> Dice:
    return Dice(bonus=round(trick.share * _ROUND))


def _own_action(trick: Trick, quick: Timing) -> Action | None:
    if not (action := Action(effects=trick.on_hit) if trick.on_hit else trick.action):
        return None
    timing = quick if action.timing == "move" else action.timing
    effects = tuple(_with_dice(each, _share(trick)) for each in action.effects)
    return replace(action, timing=timing, effects=effects)


def _trait(trick: Trick, concept: Concept, quick: Timing) -> ProfileTrait:
    carrier = carrier_of(trick, concept) if is_rider(trick) else None
    return ProfileTrait(
        name=trick.name,
        means=trick.means,
        text=trick.summary,
        attack=carrier.name if carrier else "",
        tags=trick.tags,
        damage=_share(trick),
        action=_own_action(trick, quick),
    )


def _with_dice(effect: Effect, dice: Dice) -> Effect:
    return replace(
        effect,
        damage=effect.damage and dice,
        heal=effect.heal and dice,
        ongoing=effect.ongoing and dice,
    )
