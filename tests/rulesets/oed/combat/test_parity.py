"""Every special ability plays alike in the compiled engine and at the table."""

import pytest

import foewright
from foewright import combat
from foewright.core.content import BUILT_IN
from foewright.rulesets.oed.catalogues import SPECIAL_ABILITIES
from tests.simulation.test_parity import assert_parity

GROUPS = 8


@pytest.mark.parametrize("group", range(GROUPS))
def test_monsters_agree(group, monkeypatch):
    names = [each.name for each in BUILT_IN[SPECIAL_ABILITIES] if each.is_played][group::GROUPS]
    foes = [
        {"name": f"It {n}", "hd": 4, "ac": 6, "attacks": 2, "kind": kind, "special": names[n::3]}
        for n, kind in enumerate(("beast", "slime", "dragon"))
    ]
    party = [
        {"creature": foewright.generate("oed", level=10, class_=name, name=name, seed=group)}
        for name in ("fighter", "thief", "wizard")
    ]
    options = {"morale": False, "distance": 70}
    data = {"ruleset": "oed", "party": party, "foes": foes, "options": options}
    assert_parity(combat.load_encounter(data), group, monkeypatch)
