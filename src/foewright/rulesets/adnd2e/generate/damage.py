"""The dice of a random monster. These are house rulings, taken from published monsters."""

from dataclasses import replace
from math import ceil

from foewright.core.content import Content
from foewright.core.conversion.drafting import Drafter, between
from foewright.core.conversion.meanings import SIZES
from foewright.core.conversion.profile import Profile, ProfileAttack, ProfileTrait
from foewright.core.dice import Dice
from foewright.core.shapes import Json
from foewright.rulesets.adnd2e.build.attacks import dice_averaging
from foewright.rulesets.adnd2e.catalogues import FORMS, AttackForm, BodyType
from foewright.rulesets.adnd2e.convert import DIALECT, attack_data, usual_damage
from foewright.rulesets.adnd2e.tables.terms import BodyFeature

#: From these Hit Dice on, the least and the most that it deals in a round, against the usual.
#: Published damage grows more slowly among the mightiest.
_SHARES = {0: (0.65, 1.5), 14: (0.55, 1.2)}
#: From size T to G: the mean damage of its main attack is at least this.
_LEAST_HIT = (2, 2.5, 3.5, 4.5, 7, 10.5)
#: From size T to G: how many times a weapon's dice count, and the most that Strength adds.
_WEAPON_DICE, _MOST_STRENGTH = (1, 1, 1, 1, 2, 3), (0, 1, 6, 7, 10, 14)
#: What a creature fights with that is no weapon of the tables, and the one that it is like.
_WEAPONS = {"thorn": "dagger", "blade": "short sword"}
_MOST_SWINGS = 12
#: Below this `damage` in its profile, saves against its conditions gain so much.
_EASED_BELOW, _EASED = 0.5, 2
_LEAST_TRICK = 2.5
#: From size T to G, how far its breath reaches.
_BREATH_FEET = (20, 20, 30, 30, 50, 70)
#: From these Hit Dice on, the class of its venom.
_POISONS = {0: "A", 2: "B", 5: "C", 9: "D"}
#: One that must deal less than this share has at most the venom of so many Hit Dice.
_QUICK_VENOM_FROM, _MOST_SLOW_VENOM = 0.75, 8


class MonsterDrafter(Drafter):
    """Keeps a monster's dice true to its body, however little the profile asks for."""

    def __init__(self, profile: Profile, body: BodyType, content: Content) -> None:
        least, most = _SHARES[max(each for each in _SHARES if each <= profile.power)]
        share = max(least, min(profile.damage, most))
        a_round = usual_damage(profile.power) * share
        super().__init__(profile, DIALECT, content, a_round)
        self._breath = Dice.of(between(2, ceil(profile.power / 2), 100), 6)
        self._a_round, self._size = a_round, SIZES.index(profile.size)
        self._least_round, self._share = least * usual_damage(profile.power), share
        self._bite = "piercing" if BodyFeature.FANGS in body.features else "slashing"
        self.attacks = [self._as_the_game_has_it(each) for each in self.attacks]

    @property
    def save_bonus(self) -> int:
        """One that is too dangerous even with the least damage is easier to save against."""
        return _EASED if self.profile.damage < _EASED_BELOW else 0

    def dice(self, printed: Dice) -> Dice:
        """Those of a trick."""
        return dice_averaging(max(_LEAST_TRICK, self._mean(printed)), 6)

    def play(self, trait: ProfileTrait) -> bool:
        """A breath of grit or thorns is as strong as one of fire."""
        if trait.means == "breath weapon":
            share = self._breath.mean / self._a_round
            trait = replace(trait, damage=Dice(bonus=round(share * self.profile.round_damage)))
        return super().play(trait)

    def attack_dice(self, attack: ProfileAttack) -> Dice:
        """A weapon has its own dice, and only its bonus follows the Hit Dice."""
        mean = self._mean_hit(attack)
        if (weapon := self._weapon(attack)) and weapon.damage:
            dice = self._sized(weapon.damage)
            least = max(0, self._size - SIZES.index("medium")) * 2
            strength = between(least, mean - dice.mean, _MOST_STRENGTH[self._size])
            return dice.plus(max(weapon.damage.bonus, strength))
        if self.profile.size in ("tiny", "small"):
            mean = min(mean, 2.5 + self.profile.power)
        return dice_averaging(max(mean, self._least_hit(attack)), 6)

    def attack_data(self, attack: ProfileAttack) -> Json:
        """A giant's weapon is made to its size."""
        data = attack_data(self, attack)
        if weapon := self._weapon(attack):
            data |= {"form": weapon.name}
            if _WEAPON_DICE[self._size] > 1 and weapon.size:
                data["size"] = self.profile.size[0].upper()
        return data

    def with_usual_numbers(self, special: Json) -> Json:
        """Breath, venom and the like are as the game has them, whatever the rest must give up."""
        power = self.profile.power
        if special["name"] == "breath weapon":
            reach = max(special.get("range") or 0, _BREATH_FEET[self._size])
            return special | {"damage": str(self._breath), "range": reach, "uses": 3, "recharge": 3}
        if special["name"] == "paralysis":
            return special | {"rounds": "1d4", "save_bonus": _EASED}
        if special["name"] == "poison":
            power = power if self._share >= _QUICK_VENOM_FROM else min(power, _MOST_SLOW_VENOM)
            class_ = _POISONS[max(each for each in _POISONS if each <= power)]
            return special | {"damage": None, "class": class_}
        return special | {"rounds": 10} if special["name"] == "stench" else special

    def _mean(self, printed: Dice) -> float:
        return self.profile.share(printed) * self._a_round

    def _mean_hit(self, attack: ProfileAttack) -> float:
        """Even a shooter deals the least that is usual in melee."""
        a_round = sum(e.count * self._mean(e.damage) for e in self.main_routine() if e.damage)
        least = 0 if attack.range else self._least_round
        return self._mean(attack.damage or Dice()) * max(1, least / (a_round or 1))

    def _sized(self, weapon: Dice) -> Dice:
        pools = (
            pool._replace(count=pool.count * _WEAPON_DICE[self._size]) for pool in weapon.pools
        )
        return Dice(tuple(pools))

    def _weapon(self, attack: ProfileAttack) -> AttackForm | None:
        name = attack.name if attack.range else _WEAPONS.get(attack.name, attack.name)
        form = self.content[FORMS].get(name)
        return form if form and form.damage else None

    def _as_the_game_has_it(self, attack: ProfileAttack) -> ProfileAttack:
        """A bite has the type in the rules. A weapon is swung as often as its damage needs."""
        if (form := self.content[FORMS].get(attack.name)) and form.name == "bite":
            return replace(attack, type=self._bite)
        weapon = self._weapon(attack)
        if attack.range or not (weapon and weapon.damage and attack.damage):
            return attack
        hardest = self._sized(weapon.damage).mean + _MOST_STRENGTH[self._size]
        swings = between(1, self._mean_hit(attack) / max(1, hardest) + 0.3, _MOST_SWINGS)
        each = Dice(bonus=round(attack.damage.mean / swings))
        return replace(attack, count=min(attack.count * swings, _MOST_SWINGS), damage=each)

    def _least_hit(self, attack: ProfileAttack) -> float:
        """Each of a pair is as if one size smaller, and a lesser attack as if two."""
        is_main = attack.range or attack == self.main_routine()[0]
        smaller = (1 if attack.count > 1 else 0) if is_main else (2 if attack.count > 1 else 1)
        return _LEAST_HIT[max(min(1, self._size), self._size - smaller)]
