"""Common kinds of action, which a form offers filled in, for the GM to change."""

from foewright.core.combat.shapes import OwnActions
from foewright.core.shapes import Choice, Json, ListOf, Record, Shape


def action_starters(shape: OwnActions) -> list[Json]:
    """Each has a `label` and a `value`. A blank bonus or DC is the creature's own."""
    saves = _saves_of(shape)
    dodging = next((each for each in saves if each in ("reflex", "breath")), saves[0])
    blast = {"save": dodging, "on_save": "half", "damage": "3d6", "tags": ["fire"]}
    resisted = {"save": saves[0], "condition": "stunned", "rounds": "1"}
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


def _saves_of(actions: OwnActions) -> list[str]:
    """The game's saving throws, which are the choices for an effect's `save`."""
    effects = _shape_of(actions.item, "effects")
    assert isinstance(effects, ListOf)
    saves = _shape_of(effects.item, "save")
    assert isinstance(saves, Choice)
    return [str(each) for each in saves.choices]


def _shape_of(record: Shape, name: str) -> Shape:
    assert isinstance(record, Record)
    return next(each.shape for each in record.fields if each.name == name)
