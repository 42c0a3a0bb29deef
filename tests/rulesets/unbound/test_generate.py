import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.shapes import load
from foewright.files.recipes import creature_from, recipe_data
from foewright.rulesets.unbound.catalogues import TRAITS
from foewright.rulesets.unbound.options import FORMS, Form
from foewright.rulesets.unbound.tables import Gait, Role, Size
from tests.rulesets.unbound.samples import rolled, warnings


@pytest.mark.parametrize("form", [each.name for each in FORMS.built_in])
def test_every_form_builds_without_findings_at_every_size(form):
    for seed, size in enumerate(list(Size) * 4):
        creature = rolled(seed, form=form, size=size)
        assert creature.findings == ()
        assert creature.attacks


@given(
    st.integers(),
    st.fixed_dictionaries(
        {},
        optional={
            "level": st.integers(0, 100),
            "size": st.sampled_from(Size),
            "type": st.sampled_from(["Beast", "Humanoid", "Monster", "Undead"]),
            "variants": st.sampled_from([["Work"], ["Dire Animal"], ["Work", "Dire Animal"]]),
            "gait": st.sampled_from(Gait),
        },
    ),
)
def test_options_are_kept_and_the_rest_fits_them(seed, options):
    creature = rolled(seed, **options)
    assert warnings(creature) == []
    saved = recipe_data(creature)
    assert creature_from(saved).recipe == creature.recipe
    for name, value in options.items():
        assert getattr(creature.recipe, name) == (tuple(value) if name == "variants" else value)


@pytest.mark.parametrize("trait", [t.name for t in TRAITS.built_in if t.name != "Keen"])
def test_a_creature_is_rolled_to_suit_the_trait_asked_for(trait):
    for seed in range(15):
        assert warnings(rolled(seed, traits=[trait])) == []


def test_a_fish_swims_and_does_not_run():
    for seed in range(50):
        fish = rolled(seed, form="fish")
        assert fish["swim"] > 0 == fish["movement"]
        assert "Strong Runner" not in str(fish)


@pytest.mark.parametrize("role", Role)
def test_a_role_makes_a_humanoid(role):
    assert rolled(1, role=role).role is role


def test_given_attributes_stay_and_a_seed_repeats():
    assert rolled(3, attributes={"str": -4})["str"] == -4
    assert rolled(3).recipe == rolled(3).recipe != rolled(4).recipe


def test_a_homebrew_form_is_rolled():
    ooze = load(Form, {"name": "Ooze", "gait": "crawler", "attacks": "slam"})
    assert " Ooze" in rolled(0, BUILT_IN.adding(FORMS, [ooze]), form="ooze").name


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"form": "wolf"}, "A wolf "),
        ({"name": "Old Grey Wolf"}, "Pack Tactics"),
        ({"type": "dragon"}, "fly"),
        ({"type": "goblin"}, "Humanoid (goblin)"),
        ({"type": "undead"}, "poisoned"),
        ({"type": "Humanoid (goblin)"}, "A goblin"),
    ],
)
def test_the_gms_own_word_picks_the_form(options, words):
    assert all(words in str(rolled(seed, **options)) for seed in range(10))


def test_an_unknown_form_is_refused_with_the_nearest():
    with pytest.raises(InputError, match="wolf"):
        rolled(1, form="wolff")
