"""The traits that a creature of a playable species names and does not explain."""

import subprocess
import sys

import pytest

from foewright.core.combat.protections import Protection
from foewright.core.glossary import lines_of
from foewright.core.reading.brackets import name_and_detail
from foewright.rulesets.starfinder.catalogues.species import SPECIES_TRAITS
from foewright.rulesets.starfinder.combat.actions import repertoire_of
from foewright.rulesets.starfinder.combat.defenses import traits_of
from tests.rulesets.starfinder.combat.samples import alien, bout, hero, lost
from tests.rulesets.starfinder.samples import make


def member(species, *traits, cr=4, **more):
    return make(cr, species=species, other_abilities=list(traits), **more)


def action(creature, name):
    return next(each for each in creature.all_actions() if each.name == name)


def test_every_trait_is_found_has_its_line_and_is_listed_unless_it_is_played():
    for trait in SPECIES_TRAITS.built_in:
        name = name_and_detail(trait.name)[0]
        is_chosen = trait.name.startswith("metallic bloodline")
        phrase = trait.name if is_chosen else name
        creature = member(" ".join(trait.species[:1]), phrase)
        assert lines_of(creature)[name.lower()].startswith(trait.summary), trait.name
        assert trait.summary.endswith("."), trait.name
        is_whole = trait.in_fights != "left out" and (trait.in_fights or trait.has_fight_data)
        assert bool(repertoire_of(creature).unmodelled) != bool(is_whole), trait.name


@pytest.mark.parametrize(("cr", "dice"), [(2, "1d6"), (3, "1d6+4"), (10, "1d6+15")])
def test_firespray_adds_one_and_a_half_times_the_level_from_the_third(cr, dice):
    spray = action(member("Haan", "firespray", cr=cr), "firespray")
    (fire,) = spray.effects
    assert (spray.uses, spray.target.area, spray.target.range) == (1, "cone", 30)
    assert (str(fire.damage), fire.save, fire.on_save) == (dice, "reflex", "half")


def test_numbers_follow_the_level_and_a_bracket_gives_the_dc():
    spines = action(member("Huitz’plina", "spine assault", cr=6), "spine assault")
    assert spines.effects[0].damage.mean == 18
    shriek = member("Kiirinta", "reverberating shriek (DC 21)", cr=10)
    shriek = action(shriek, "reverberating shriek")
    assert (shriek.uses, shriek.effects[0].dc) == (3, 21)
    assert repertoire_of(member("Ganzi", "reverse fate", cr=5)).rules == {"save rerolls": 3}


def test_protections_rules_and_types():
    shatori = repertoire_of(member("Shatori", "boneyard conditioning"))
    assert Protection(against=("death", "disease", "fear", "poison"), save=2) in shatori.protections
    charge = action(member("Nuar soldier", "gore", attacks=["bite"]), "charge")
    assert not any(each.condition for each in charge.effects)
    assert "humanoid" in traits_of(member("Astrazoan", "many forms", type="aberration"))


def test_every_trait_with_data_enters_a_fight():
    for trait in (each for each in SPECIES_TRAITS.built_in if each.has_fight_data):
        foe = alien(species=" ".join(trait.species[:1]), other_abilities=[trait.name])
        assert bout(hero(), foe)["Alien"].hp == 50, trait.name


@pytest.mark.parametrize(("kind", "taken"), [("slashing", 9), ("piercing", 4)])
def test_a_spongy_form_stops_five_of_all_but_slashing(kind, taken):
    fight = bout(hero(type=kind, attack=20), alien(species="Hortus", other_abilities="spongy form"))
    fight.use("Hero", "attack", "Alien", attack=10, damage=9)
    assert lost(fight, "Alien") == taken


def test_namesakes_go_by_the_species_and_a_stranger_has_neither():
    assert repertoire_of(member("Damai", "scrappy")).rules == {"second rolls": 1}
    assert repertoire_of(member("", "scrappy", subtypes=["ysoki"])).unmodelled == ["scrappy"]
    stranger = member("Boar", "gore")
    assert repertoire_of(stranger).unmodelled == ["gore"]
    assert "gore" not in lines_of(stranger)


def test_a_bracket_chooses_among_a_traits_kinds():
    chosen = member("Cephalume", "symbiote adaption (sharprock krikik)")
    assert lines_of(chosen)["symbiote adaption"] == "AC +1."


def test_a_paragraph_or_an_ability_of_the_gms_own_outranks_the_catalogue():
    text = "When it is grappled, it can swap places with an ally."
    worded = make(4, species="Pahtra", abilities=[{"nimble": {"text": text}}])
    assert not worded.species_traits
    assert repertoire_of(worded).unmodelled == ["nimble"]
    own = make(4, abilities=[{"swift": {"line": "defensive"}}])
    assert repertoire_of(own).unmodelled == ["swift"]


def test_a_new_creature_does_not_read_the_catalogue():
    script = (
        "import foewright\n"
        "from foewright.rulesets.starfinder.catalogues.species import SPECIES_TRAITS\n"
        "for seed in range(20): foewright.generate('starfinder', seed=seed)\n"
        "assert 'built_in' not in vars(SPECIES_TRAITS)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
