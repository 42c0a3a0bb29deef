"""Common kinds of action, which a form offers filled in, for the GM to change."""

from typing import Any

from foewright.core.shapes import Json


def action_starters(action: Any) -> list[Json]:
    """For a game's shape of an action. Each has a `label` and a `value`.

    A blank bonus or DC is the creature's own.
    """
    effect = action.field("effects").shape.item
    saves = [str(each) for each in effect.field("save").shape.choices]
    conditions = effect.field("condition").shape.conditions.built_in
    dodging = next((each for each in saves if each in ("reflex", "breath")), saves[0])
    disabling = max(conditions, key=lambda each: each.loses_turn).name
    blast = {"save": dodging, "on_save": "half", "damage": "3d6", "tags": ["fire"]}
    resisted = {"save": saves[0], "condition": disabling, "rounds": "1"}
    starters = {
        "Attack": {"name": "slam", "effects": [{"attack": "melee", "damage": "1d8"}]},
        "Area": {
            "name": "blast",
            "target": {"area": "cone", "range": 30},
            "effects": [blast],
            "recharge": "1d4",
        },
        "Condition": {"name": "stare", "target": {"range": 30}, "effects": [resisted], "uses": 3},
        "Healing": {"name": "mend", "target": "ally", "effects": [{"heal": "2d8"}], "uses": 1},
    }
    return [{"label": label, "value": value} for label, value in starters.items()]
