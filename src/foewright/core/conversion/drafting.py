"""What the games share in making a recipe of a profile."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import log, sqrt
from typing import Any, TypeVar

from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.combat.protections import Protection
from foewright.core.content import Content, Index
from foewright.core.conversion.dialect import GameDialect
from foewright.core.conversion.kept import with_kept
from foewright.core.conversion.meanings import DEFENSES, POINT_OF_A_D20, SIZES
from foewright.core.conversion.profile import (
    Converted,
    Counterpart,
    Profile,
    ProfileAttack,
    ProfileTrait,
)
from foewright.core.conversion.usual import (
    UsualTrait,
    damage_type_of,
    meaning_in,
    usual_spells,
    usual_traits,
)
from foewright.core.dice import Dice
from foewright.core.recipe import Recipe
from foewright.core.shapes import Json, dump, load
from foewright.core.words import listed, normalize

R = TypeVar("R", bound=Recipe)
_NO_MEANING = UsualTrait(name="")
_MOST_DICE = 100
_A_SCRATCH = Dice.of(1, 2)
_GAZE = Target(range=30)
#: House ruling: whatever the fitting asks for, a giant's club does not shrink to a d4.
_LEAST_HIT = dict(zip(SIZES, (1, 1.5, 2.5, 3.5, 4.5, 5.5), strict=True))
#: House ruling: below this `damage`, each halving of it is about +4 to saves.
_LOW_DAMAGE, _SAVE_POINTS = 0.7, 6


def between(low: int, value: float, high: int) -> int:
    return max(low, min(round(value), high))


def points_of(ratio: float, most: int) -> int:
    """A profile's `defense` or `accuracy` as points on a d20, up to `most` either way."""
    return between(-most, log(ratio, POINT_OF_A_D20), most)


def dice_for(mean: float, sides: int = 6) -> Dice:
    """One die if that is enough, or else several and a bonus, whose average is about `mean`."""
    if mean < 7:
        return Dice.of(1, min((2, 3, 4, 6, 8, 10, 12), key=lambda n: abs((n + 1) / 2 - mean)))
    count = between(1, mean // ((sides + 1) / 2), _MOST_DICE)
    return Dice.of(count, sides, int(mean - count * (sides + 1) / 2))


class Drafter:
    """Collects a recipe's parts, and what became of each part of the profile.

    `round_damage` is what the creature is to deal in a round, in this game's points. If it is
    None, the profile's dice are this game's too.
    """

    #: Whether a creature makes one attack with an action, however many the profile counts.
    one_at_a_time = False

    def __init__(
        self, profile: Profile, dialect: GameDialect, content: Content, round_damage: float | None
    ) -> None:
        if round_damage is not None:
            profile = _able_to_kill(profile)
        self.profile, self.dialect, self.content = profile, dialect, content
        self.round_damage = round_damage
        self.attacks = _named_apart(profile.attacks)
        self.counterparts: list[Counterpart] = []
        self.actions: list[Action] = []
        self.protections: list[Protection] = []
        self.kept: dict[str, str] = {}
        #: For attacks that are made together as an action: its place in `actions`.
        self._places: dict[tuple[ProfileAttack, ...], int] = {}

    def dice(self, printed: Dice) -> Dice:
        """Dice of the profile's game, as the same share of a round's damage in this one."""
        if self.round_damage is None:
            return printed
        return dice_for(self.profile.share(printed) * self.round_damage)

    def share_dice(self, share: float) -> Dice:
        return self.dice(dice_for(share * self.profile.round_damage))

    def attack_dice(self, attack: ProfileAttack) -> Dice:
        if not attack.damage or self.round_damage is None:
            return attack.damage or Dice()
        least = min(attack.damage.mean, _LEAST_HIT[self.profile.size] * sqrt(self.weight(attack)))
        mean = self.dice(attack.damage).mean
        if self.profile.size in ("tiny", "small"):  # nor does a kobold's dagger grow to a d10
            mean = min(mean, 2.5 + self.profile.power)
        return dice_for(max(least, mean))

    def weight(self, attack: ProfileAttack) -> float:
        """An attack beside the hardest, for a game in which a creature makes one at a time.

        Two claws become one attack, which is harder than one claw and less than both.
        """

        def worth(each: ProfileAttack) -> float:
            return max(0.0, each.damage.mean) * sqrt(each.count) if each.damage else 0

        return worth(attack) / max([1.0, *map(worth, self.attacks)])

    def became(self, was: str, now: str) -> None:
        self.counterparts.append(Counterpart(was, now))

    def keep(self, label: str, text: str) -> None:
        """Keep in the description what the game has no place for."""
        if text and (label, text) not in (("alignment", "neutral"), ("race", "human")):
            self.kept[label[:1].upper() + label[1:]] = text

    def keep_parts(self, *parts: str) -> None:
        """Keep these fields of the profile, such as `size`, `senses` or `gear`."""
        for part in parts:
            value = self.other_gear() if part == "gear" else getattr(self.profile, part) or ""
            self.keep(part.rstrip("_"), value if isinstance(value, str) else "; ".join(value))

    def keep_round(self, became: str) -> None:
        """For a game that has its own rule for how many attacks a creature makes."""
        main = self.main_routine()
        for number in dict.fromkeys(each.routine for each in self.attacks):
            routine = [each for each in self.attacks if each.routine == number]
            if sum(each.count for each in routine) > 1:
                self.became(_counts(routine), became)
        if sum(each.count for each in main) > 1:
            self.keep("attacks in a round", _counts(main))

    def other_gear(self) -> list[str]:
        """All but the weapons that its attacks already name."""
        names = {normalize(each.name) for each in self.attacks}
        return [each for each in self.profile.gear if normalize(each) not in names]

    def keep_text(self, trait: ProfileTrait) -> None:
        self.keep(title_of(trait), text_of(trait))

    def main_routine(self) -> list[ProfileAttack]:
        """The melee attacks that it makes in its usual round."""
        melee = [each for each in self.attacks if not each.range]
        return [each for each in melee if each.routine == melee[0].routine]

    def carrier(self, trait: ProfileTrait) -> ProfileAttack | None:
        """The attack that a trait follows: the one that it names, or else the likeliest."""
        wanted = (trait.attack, *usual_of(trait).follows)
        named = (a for name in wanted for a in self.attacks if normalize(name) == normalize(a.name))
        return next(named, self.attacks[0] if self.attacks else None)

    def option(self, entries: Iterable[Any], trait: ProfileTrait) -> Any:
        """The trait's namesake, or else the entry of its meaning whose name is most alike."""
        name, alike = normalize(trait.name), []
        if trait.is_gaze and usual_of(trait).on_hit:  # an entry of that meaning would need a hit
            return None
        if trait.means in DEFENSES and trait.unless:  # such an entry would stop magic weapons too
            return None
        for entry in entries:
            if normalize(entry.name) == name and entry.means in (None, trait.means):
                return entry
            if trait.means and entry.means == trait.means:
                alike.append(entry)
        words = set(name.split())
        return max(alike, key=lambda e: len(words & {*normalize(e.name).split()}), default=None)

    def spell(self, spells: Index[Any], trait: ProfileTrait) -> Any:
        """The game's own spell for a trait that is one, under any of its usual names."""
        if trait.means != "spells":
            return None
        usual = usual_spells().get(trait.name)
        names = (trait.name, *((usual.name, *usual.aliases) if usual else ()))
        return next(filter(None, map(spells.get, names)), None)

    def became_spell(self, trait: ProfileTrait, name: str) -> None:
        is_same = normalize(name) == normalize(trait.name)
        self.became(trait.name, "the spell" if is_same else f"the spell {name}")

    def riders(self, trait: ProfileTrait) -> tuple[Effect, ...]:
        """What the trait adds to a hit, in this game's terms. Empty if it follows no attack."""
        usual = usual_of(trait)
        if trait.action and trait.attack:
            return self._own(trait.action).effects
        if trait.action or trait.is_gaze or not usual.on_hit:
            return ()
        return self._own(self._filled(Action(effects=usual.on_hit), trait)).effects

    def play(self, trait: ProfileTrait) -> bool:
        """Carry a trait over as an action, a protection or a listed spell, if that can be done."""
        usual, carrier = usual_of(trait), self.carrier(trait)
        if trait.means == "spells":
            spell = usual_spells().get(trait.name)
            if cast := trait.action or (spell and spell.action):
                trait = replace(trait, action=replace(cast, tags=("spell",)))
        elif trait.is_gaze and usual.on_hit:
            usual = replace(usual, action=Action(target=_GAZE, effects=usual.on_hit))
        if trait.means == "spells" and not trait.action and meaning_in(trait.name) != "spells":
            self.keep("spells", "; ".join(filter(None, (self.kept.get("Spells"), trait.name))))
            self.became(trait.name, "")
            return True
        if (riders := self.riders(trait)) and carrier:
            self._add_riders(carrier, title_of(trait), riders)
            self.became(trait.name, f"an effect of its {carrier.name}")
            return True
        if trait.action and not trait.attack:
            self._add_action(replace(self._own(trait.action), name=title_of(trait)))
        elif usual.action:
            action = self._own(self._filled(usual.action, trait))
            self._add_action(replace(action, name=title_of(trait)))
        elif usual.protections and (trait.tags or trait.means not in DEFENSES):
            for each in usual.protections:
                against = trait.tags if trait.means in DEFENSES else each.against
                plain = replace(each, against=against, unless=trait.unless or each.unless)
                self.protections.append(self.dialect.own_protection(plain))
            self.became(trait.name, "a protection")
            return True
        else:
            return False
        is_extra = trait.action and trait.action.timing == "extra"
        self.became(trait.name, "an extra action each turn" if is_extra else "an action of its own")
        return True

    def add_attacks(self, attacks: Sequence[ProfileAttack]) -> None:
        """Attacks as one action of its own, for those that the game's recipe cannot list."""
        if tuple(attacks) in self._places:
            return
        effects = [
            Effect(
                attack="ranged" if each.range else "melee",
                name=each.name if len(attacks) > 1 else "",
                damage=self.attack_dice(each) if each.damage else None,
                tags=self.dialect.own_tags([each.type]),
                times=1 if self.one_at_a_time else each.count,
            )
            for each in attacks
        ]
        name, target = listed([each.name for each in attacks]), Target(range=attacks[0].range)
        self._places[tuple(attacks)] = len(self.actions)
        name = self._unused(name, "attack")
        self.actions.append(Action(name=name, target=target, effects=tuple(effects)))

    def _add_riders(self, carrier: ProfileAttack, title: str, riders: Sequence[Effect]) -> None:
        """They join the action of the carrier's whole round, which is then named for its traits.

        An action of the one attack would be weaker than the plain round, and never be chosen.
        """
        attacks = self.made_with(carrier)
        self.add_attacks(attacks)
        place = self._places[tuple(attacks)]
        action = self.actions.pop(place)
        effects = [replace(each, name=each.name or carrier.name) for each in action.effects]
        start = next(n for n, each in enumerate(effects) if each.name == carrier.name)
        end = next((n for n, e in enumerate(effects) if n > start and e.attack), len(effects))
        effects[end:end] = (replace(each, name=title) for each in riders)
        titles = list(dict.fromkeys(each.name for each in effects if not each.attack)) or [title]
        name = self._unused(listed(titles), carrier.name)
        self.actions.insert(place, replace(action, name=name, effects=tuple(effects)))

    def made_with(self, attack: ProfileAttack) -> list[ProfileAttack]:
        """The attacks of the round in which it makes this one."""
        if attack.range or self.one_at_a_time:
            return [attack]
        return [e for e in self.attacks if e.routine == attack.routine and not e.range]

    def _unused(self, name: str, detail: str) -> str:
        is_taken = any(normalize(each.name) == normalize(name) for each in self.actions)
        return f"{name} ({detail})" if is_taken else name

    def add_other_routines(self) -> None:
        """Each routine but the main one as an action, and each ranged attack as another."""
        others = [each for each in self.attacks if each not in self.main_routine()]
        for attack in others:
            self.add_attacks(self.made_with(attack))

    def _add_action(self, action: Action) -> None:
        is_new = all(normalize(each.name) != normalize(action.name) for each in self.actions)
        if is_new:
            self.actions.append(action)

    def _own(self, action: Action) -> Action:
        action = self.dialect.own_action(action, self.dice, self.content)
        return replace(action, effects=tuple(map(self._eased, action.effects)))

    @property
    def save_bonus(self) -> int:
        """What saves against its conditions gain, in a creature that deals little damage.

        A gaze is as deadly whatever the dice are, so only this lets the fitting weaken it.
        """
        if self.round_damage is None:
            return 0
        return between(0, -_SAVE_POINTS * log(self.profile.damage / _LOW_DAMAGE), 10)

    def _eased(self, effect: Effect) -> Effect:
        if effect.save and (effect.condition or effect.kills):
            return replace(effect, save_bonus=effect.save_bonus + self.save_bonus)
        return effect

    def _filled(self, action: Action, trait: ProfileTrait) -> Action:
        """A meaning's usual action, with this trait's dice and tags."""
        dice = trait.damage or dice_for(usual_of(trait).share * self.profile.round_damage)
        effects = (
            replace(
                each,
                damage=each.damage and dice,
                ongoing=each.ongoing and dice,
                heal=each.heal and dice,
                tags=each.tags or (trait.tags if each.damage else ()),
            )
            for each in action.effects
        )
        return replace(action, effects=tuple(effects))

    def converted(self, recipe_type: type[R], own: Json) -> Converted[R]:
        """`own` are the game's keys of the recipe, as a GM would type them."""
        profile = self.profile
        if first := profile.first_rating:
            self.keep("first rating", f"{round(first.rank, 1):g} in {first.game}")
        shared = {
            "name": profile.name,
            "actions": [dump(each) for each in self.actions],
            "protections": [dump(each) for each in dict.fromkeys(self.protections)],
            "description": with_kept(profile.description, self.kept),
            "tactics": profile.tactics,
            "loot": profile.loot,
            "tags": profile.tags,
            "unread": profile.unread,
        }
        recipe = load(recipe_type, shared | own, self.content)
        return Converted(recipe, tuple(self.counterparts), self.round_damage is None)


def usual_of(trait: ProfileTrait) -> UsualTrait:
    return usual_traits()[trait.means] if trait.means else _NO_MEANING


def title_of(trait: ProfileTrait) -> str:
    """Its name, followed by its meaning if the name does not say it, for the next conversion."""
    if not trait.means or trait.means in (*DEFENSES, "extra damage", meaning_in(trait.name)):
        return trait.name
    return f"{trait.name} ({trait.means.replace('spells', 'spell')})"


def text_of(trait: ProfileTrait) -> str:
    return trait.text or usual_of(trait).summary or "As in its own game."


def _counts(routine: Iterable[ProfileAttack]) -> str:
    return ", ".join(f"{each.count} × {each.name}" for each in routine)


def _able_to_kill(profile: Profile) -> Profile:
    """House ruling: attacks that only paralyze gain some damage, or it could never win a fight."""
    if any(each.damage for each in profile.attacks) or any(each.damage for each in profile.traits):
        return profile
    return replace(profile, attacks=tuple(replace(e, damage=_A_SCRATCH) for e in profile.attacks))


def _named_apart(attacks: Iterable[ProfileAttack]) -> list[ProfileAttack]:
    """Each with a damage type and a name of its own. A twin in another routine is left out."""
    found: dict[str, ProfileAttack] = {}
    for attack in attacks:
        name, twin = attack.name, found.get(normalize(attack.name))
        if twin and twin.routine != attack.routine and bool(twin.range) == bool(attack.range):
            continue
        if twin:
            name = (
                f"thrown {name}" if attack.range and not twin.range else f"{name} {len(found) + 1}"
            )
        kind = attack.type or damage_type_of(name)
        found[normalize(name)] = replace(attack, name=name, type=kind)
    return list(found.values())
