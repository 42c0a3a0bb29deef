"""Characters' spells and monsters' specials play alike in the simulator and at the table."""

from random import Random

import pytest

from foewright.core.content import BUILT_IN
from foewright.rulesets.adnd2e.catalogues import SPECIALS, SPELLS
from foewright.rulesets.adnd2e.tables.classes import CLASSES
from tests.combat.samples import encounter
from tests.rulesets.adnd2e.combat.samples import beast
from tests.simulation.test_parity import assert_parity


@pytest.mark.parametrize("seed", range(6))
def test_the_same_dice_give_the_same_fight(seed, monkeypatch):
    rng = Random(seed)
    spells, kinds = ([each.name for each in BUILT_IN[topic]] for topic in (SPELLS, SPECIALS))
    party = [{"class": name, "level": 7} for name in rng.sample(sorted(CLASSES), 3)]
    party.append({"name": "Sage", "class": "mage", "level": 9, "spells": rng.sample(spells, 6)})
    foes = [
        beast(
            name=f"Beast {number}",
            hit_dice=7,
            body=rng.choice(("undead", "troll", "ogre")),
            attacks=["2 claws 1d4", "bite 1d8"],
            specials=[*rng.sample(kinds, 3), {"name": "poison", "class": rng.choice("BCDM")}],
            set={"hp": 60},
        )
        for number in range(3)
    ]
    options = {"morale": False, "distance": 60, "casting_times": seed % 2 == 1}
    assert_parity(encounter("adnd2e", party, foes, **options), seed, monkeypatch)
