"""Reading what earlier releases saved."""

from foewright import rulesets
from foewright.core.content import Content
from foewright.core.shapes import Json


def with_format_1_numbers(data: Json, content: Content) -> Json:
    """A format 1 recipe, rewritten so that today's rules give the numbers that it had then.

    A game whose rules have moved no number since has no `migrate` module.
    """
    migrate = rulesets.ruleset(data["ruleset"]).optional_module("migrate")
    if migrate is None:
        return data
    migrated: Json = migrate.from_format_1(data, content)
    return migrated
