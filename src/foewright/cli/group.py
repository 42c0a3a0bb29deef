"""`foewright group`: a faction, a pack, a lair or a rival party."""

from random import Random
from typing import Any

import click

from foewright import formats, rulesets
from foewright.cli import declared
from foewright.cli.encounter import encounter_in, watching
from foewright.cli.home import bestiary, own_content, tell
from foewright.cli.options import creature_options, seed_option
from foewright.cli.output import Output, tell_saved
from foewright.combat.groups import GroupEncounter, group_encounter
from foewright.combat.inputs import GroupInput
from foewright.core.glossary import with_glossary
from foewright.core.shapes import load, record_of
from foewright.files.recipes import to_yaml
from foewright.operations.groups.options import GroupOptions

_FIELDS = [each for each in record_of(GroupOptions).fields if each.name != "words"]


@click.command("group", params=declared.parameters(_FIELDS))
@click.argument("ruleset")
@click.argument("words", nargs=-1)
@click.option("--party", metavar="SOURCE", help="Size it to this party, saved or in a file.")
@declared.option(GroupInput, "difficulty")
@seed_option
@creature_options
def command(
    ruleset: str,
    words: tuple[str, ...],
    party: str | None,
    difficulty: str | None,
    rng: Random,
    **flags: Any,
) -> None:
    """Roll a faction, a pack, a lair or a rival party.

    WORDS steer it, as in 'rivals', 'goblin faction' or 'frost wolf pack'. --save adds its
    creatures to the bestiary, and an encounter in which they are the foes.
    """
    home, game = bestiary(), rulesets.ruleset(ruleset)
    typed = declared.typed(flags, _FIELDS) | {"words": " ".join(words)}
    options = load(GroupOptions, typed, home.content)
    output = Output(**flags)
    if output.replace:
        raise click.UsageError("--replace takes one creature; a group is saved with --save")
    against = encounter_in(party, party_of=game) if party else None
    with watching() as watch:
        rolled = group_encounter(game, options, rng, home.content, against, difficulty, watch)
    _present(rolled, output._replace(save=False))
    if output.save:
        *creatures, encounter = rolled.save(home)
        tell_saved(rolled.group.creatures, creatures)
        tell("saved", f"the encounter {rolled.group.name} as {encounter.id}")


def _present(rolled: GroupEncounter, output: Output) -> None:
    """The group's own page is for the GM, and for the formats that can hold it."""
    group, chosen = rolled.group, output.chosen
    if output.players or not (chosen in ("json", "yaml") or formats.FORMATS[chosen].draws_sheets):
        output.creatures(group.creatures)
    elif chosen == "yaml":
        output.write(formats.Exported(to_yaml(group.recipes())))
    elif chosen == "json":
        output.json(rolled.report(own_content()).data)
    else:
        shown = map(with_glossary, group.creatures) if output.glossary else group.creatures
        output.sheets([rolled.report(own_content()).sheet, *(each.sheet() for each in shown)])
