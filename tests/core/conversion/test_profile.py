from foewright.core.conversion.profile import Profile, ProfileAttack, ProfileTrait
from foewright.core.dice import Dice


def test_a_share_is_of_the_best_routine():
    attacks = (
        ProfileAttack(name="claw", damage=Dice.parse("1d6"), count=2),
        ProfileAttack(name="beak", damage=Dice.parse("2d6")),
        ProfileAttack(name="rock", damage=Dice.parse("3d6"), routine=2, range=60),
    )
    owlbear = Profile(name="Owlbear", power=6, attacks=attacks)
    assert owlbear.round_damage == 14
    assert [owlbear.share(each.damage) for each in attacks] == [0.25, 0.5, 0.75]


def test_without_attacks_a_share_is_of_the_strongest_trait():
    burst = ProfileTrait(name="burst", means="explosion", damage=Dice.parse("6d6"))
    spore = Profile(name="Spore", power=1, traits=(burst,))
    assert spore.share(Dice.parse("3d6")) == 0.5
