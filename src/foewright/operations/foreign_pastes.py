"""Decides which blocks of a paste are of foreign games, and makes recipes of those."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from foewright import rulesets
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.reading.reader import PastedBlock
from foewright.core.recipe import Recipe
from foewright.core.words import listed, quoted
from foewright.foreign.block import ForeignBlock

#: Every foreign block has this label. Without it, their readers need not even be loaded.
_ARMOR_CLASS = re.compile(r"armou?r.class|(?<![a-z])a?ac(?![a-z])", re.IGNORECASE)
#: Homebrewery's lines around a block, which are no text of the GM's.
_FRAME = re.compile(r"\s*(?:\{\{[\w,:#%-]*|(?:\}\})+|\\(?:page|column)\w*|:+)\s*")


def blocks_in(text: str) -> list[ForeignBlock]:
    if not _ARMOR_CLASS.search(text):
        return []
    from foewright.foreign.paste import foreign_blocks

    return foreign_blocks(text)


def blocks_of_json(text: str) -> list[ForeignBlock]:
    if '"armor_class"' not in text:
        return []
    from foewright.foreign.paste import foreign_json

    return foreign_json(text)


def text_without(lines: Sequence[str], blocks: Sequence[ForeignBlock]) -> str:
    """The paste with the lines of these blocks made blank, for our own games' readers."""
    spans = {(each.first, each.last) for each in blocks}
    blank = {number for first, last in spans for number in range(first, last + 1)}
    return "\n".join(
        "" if number in blank or _FRAME.fullmatch(line) else line
        for number, line in enumerate(lines, 1)
    )


def is_read_alike(
    block: ForeignBlock,
    lines: Sequence[str],
    read: Callable[[str], list[Creature[Any]]],
    content: Content,
) -> bool:
    """Whether one of our games reads an old-school block with its name, numbers and attacks."""
    if not (block.profile and (numbers := block.profile.old_school)):
        return False
    try:
        creatures = read("\n".join(lines[block.first - 1 : block.last]))
    except InputError:
        return False
    if len(creatures) != 1:
        return False
    ours = creatures[0].ruleset.to_profile(creatures[0], content)
    if ours.old_school is None or ours.old_school.ac != numbers.ac:
        return False
    is_named = ours.name != Recipe.name or block.profile.name == Recipe.name
    return is_named and ours.round_damage >= block.profile.round_damage


def as_recipe(block: ForeignBlock, to: str | None, content: Content) -> PastedBlock:
    """The block as a recipe of that game, by its rules alone. `combat/converting.py` fits it."""
    found = PastedBlock(block.first, block.last, None, block.unread, block.guesses, block.problems)
    if block.profile is None:
        return found
    if to is None:
        name, games = quoted(block.profile.name), listed(rulesets.IDS, "or")
        cause = f"{name} is a stat block of {block.game}, so it needs a game to be converted to"
        return found._replace(problems=(Problem(f"{cause}: --to {games}"),))
    game = rulesets.ruleset(to)
    try:
        recipe = game.from_profile(block.profile, content).recipe
    except InputError as error:
        return found._replace(problems=tuple(error.problems))
    # An ability that became one of the game's own has lost its wording, which the GM may want.
    saved = json.dumps(game.recipe_data(recipe))
    wording = [
        f"{each.name}, as printed: {each.text}"
        for each in block.profile.traits
        if json.dumps(each.text).strip('"') not in saved
    ]
    return found._replace(recipe=replace(recipe, unread=(*recipe.unread, *dict.fromkeys(wording))))
