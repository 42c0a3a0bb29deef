"""Marking the text of an import that may be the GM's own prose, and taking the marks off again."""

from collections.abc import Sequence
from typing import Any

from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.reading.doubts import with_doubts_marked
from foewright.core.saved_form import values_of
from foewright.core.shapes import Json
from foewright.core.unconfirmed import passages_in, unmarked, with_texts_changed
from foewright.files.recipes import creature_from


def marked(creature: Creature[Any], lines: Sequence[str], content: Content) -> Creature[Any]:
    """The creature that was read from these lines, with its doubtful text marked."""

    def is_valid(data: Json) -> bool:
        try:
            trial = creature_from(data, content)
            trial.for_players(content)
        except InputError:
            return False
        return values_of(trial) == values_of(creature)

    data = creature.ruleset.recipe_data(creature.recipe)
    changed = with_doubts_marked(data, lines, is_valid)
    return creature if changed == data else creature_from(changed, content)


def confirmed(creature: Creature[Any], content: Content) -> Creature[Any]:
    """The creature with no marks, so that players may see all of that text."""
    data = creature.ruleset.recipe_data(creature.recipe)
    return creature_from(with_texts_changed(data, unmarked), content)


def unconfirmed(creature: Creature[Any]) -> list[str]:
    return passages_in(creature.ruleset.recipe_data(creature.recipe))
