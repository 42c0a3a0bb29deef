"""Turns pasted stat blocks into creatures, and keeps all the rest of the paste with them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import Any, NamedTuple

from foewright import rulesets
from foewright.core import limits
from foewright.core.combat.character import Character
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.reading.file_formats import refuse_other_formats, refuse_roster
from foewright.core.reading.lines import PastedLine, plain_lines
from foewright.core.reading.mixed import ReaderJob, divided
from foewright.core.reading.names import better_name
from foewright.core.reading.paste_limits import check_count, check_paste
from foewright.core.reading.reader import PastedBlock, Reader, reader_of
from foewright.core.recipe import Recipe
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import load, record_of
from foewright.core.words import listed, normalize, quoted
from foewright.files.recipes import creature_from
from foewright.foreign.block import ForeignBlock
from foewright.operations import confirming, foreign_pastes
from foewright.operations.exports import FromExport, read_exports

AnyRuleset = Ruleset[Any, Any]


class Imported(NamedTuple):
    """A creature, the lines it came from, those not understood, and what had to be guessed."""

    creature: Creature[Any]
    first: int
    last: int
    unread: tuple[PastedLine, ...]
    guesses: tuple[str, ...]
    #: The block as it was read, if it is of a foreign game.
    foreign: ForeignBlock | None = None


class Paste(NamedTuple):
    """Each line of a paste is in a block that was `imported`, one with `problems`, or `outside`.

    The lines `outside` are also saved, as unread text of the creature that they are next to.
    """

    imported: tuple[Imported, ...]
    problems: tuple[Problem, ...]
    outside: tuple[PastedLine, ...]
    #: All that another program's JSON gave, in its order. Its creatures are also in `imported`.
    from_export: tuple[FromExport, ...] = ()

    def confirmed(self, content: Content = BUILT_IN) -> "Paste":
        """The paste with nothing marked as unconfirmed, so that handouts have that text too."""
        imported = (
            each._replace(creature=confirming.confirmed(each.creature, content))
            for each in self.imported
        )
        return self._replace(imported=tuple(imported))

    @property
    def characters(self) -> list[Character]:
        return [each.made for each in self.from_export if isinstance(each.made, Character)]

    @property
    def creatures(self) -> list[Creature[Any]]:
        return [each.creature for each in self.imported]


class _Found(NamedTuple):
    """A block and the game of its recipe. A foreign block has none if no game was named for it."""

    game: AnyRuleset | None
    block: PastedBlock
    foreign: ForeignBlock | None = None


def readers() -> dict[AnyRuleset, Reader]:
    return {game: reader for game in rulesets.all_rulesets() if (reader := reader_of(game))}


def read(
    text: str,
    ruleset: str | None = None,
    hints: Mapping[str, Any] | None = None,
    content: Content = BUILT_IN,
    source: str = "",
    to: str | None = None,
) -> Paste:
    """Read every stat block in the text. Raises `InputError` if not one can be read.

    A block of a foreign game is a problem, unless `to` names a game to build it in.
    """
    if len(text) > limits.FILE_BYTES:
        raise InputError(f"a paste is limited to {limits.FILE_BYTES >> 20} MB")
    if paste := _from_export(text, ruleset, content, source):
        return paste
    as_pasted = text.splitlines()
    if not (found := foreign_pastes.blocks_of_json(text)):  # JSON may well be one long line
        check_paste(as_pasted, source)
        found = foreign_pastes.blocks_in(text)
    if ruleset:
        _refuse_other_game(found, ruleset, source)
        found = []
    foreign = [b for b in found if b.distinct and (to or not _is_ours(b, as_pasted, content))]
    if foreign:
        text = foreign_pastes.text_without(as_pasted, foreign)
    refuse_other_formats(text, source)
    lines = plain_lines(text)
    own = _blocks(_jobs(text, lines, ruleset, hints or {}, content), content)
    covered = {n for _, block in own for n in range(block.first, block.last + 1)}
    for each in found:  # a block that might have been ours is foreign if no reader of ours took it
        span = range(each.first, each.last + 1)
        if not each.distinct and each.profile and covered.isdisjoint(span):
            foreign.append(each)
            covered.update(span)
    outside = [PastedLine(n, line) for n, line in enumerate(lines, 1) if line and n not in covered]

    target = rulesets.ruleset(to) if to else None
    blocks = [_Found(game, block) for game, block in own]
    blocks += [_Found(target, foreign_pastes.as_recipe(b, to, content), b) for b in foreign]
    imported, problems = list[Imported](), list[Problem]()
    all_lines = plain_lines("\n".join([*as_pasted, ""])) if foreign else lines
    for each_found in sorted(blocks, key=lambda each: each.block.first):
        first, last = each_found.block.first, each_found.block.last
        above = ["" if n in covered else lines[n - 1] for n in range(max(first - 2, 1), first)]
        try:
            imported.append(_checked(each_found, above, all_lines[first - 1 : last], content))
        except InputError as error:
            problems += (p._replace(source=source, line=p.line or first) for p in error.problems)
    if problems and not imported:
        raise InputError(*problems[: limits.PROBLEMS_SHOWN])
    if not imported:
        refuse_roster(text, source)
        raise InputError(Problem(_nothing_found(ruleset), (), source))
    kept = _with_outside_text(imported, outside, as_pasted, content)
    return Paste(tuple(kept), tuple(problems), tuple(outside))


def _from_export(text: str, ruleset: str | None, content: Content, source: str) -> Paste | None:
    """Here `first` and `last`, and the number of an unread line, count the JSON's entries."""
    known = dict([_named(ruleset)]) if ruleset else readers()
    able = [(game, each.read_export) for game, each in known.items() if each.read_export]
    if (result := read_exports(text, able, content, source)) is None:
        return None
    found, problems = result
    if not found:
        raise InputError(*problems[: limits.PROBLEMS_SHOWN])
    imported = (
        Imported(made, n, n, tuple(PastedLine(n, each) for each in unread), guesses)
        for n, made, unread, guesses in found
        if isinstance(made, Creature)
    )
    return Paste(tuple(imported), tuple(problems), (), tuple(found))


def _is_ours(block: ForeignBlock, as_pasted: list[str], content: Content) -> bool:
    def creatures_in(text: str) -> list[Creature[Any]]:
        blocks = _blocks(_jobs(text, plain_lines(text), None, {}, content), content)
        return [_imported(each, game, content).creature for game, each in blocks]

    return foreign_pastes.is_read_alike(block, as_pasted, creatures_in, content)


def _refuse_other_game(found: Sequence[ForeignBlock], ruleset: str, source: str) -> None:
    """A named game's reader may try an old-school block. It would misread any other."""
    for block in found:
        if block.profile and not block.profile.old_school:
            cause = f"this is a stat block of {block.game}, not {rulesets.ruleset(ruleset).title}"
            problem = Problem(f"{cause}; give --to GAME in place of --ruleset", (), source)
            raise InputError(problem._replace(line=block.first))


def _nothing_found(ruleset: str | None) -> str:
    if ruleset:
        return f"no {rulesets.ruleset(ruleset).title} stat block was found"
    return f"no stat block of {listed([g.title for g in readers()], 'or')} was found"


def _jobs(
    text: str,
    lines: list[str],
    ruleset: str | None,
    hints: Mapping[str, Any],
    content: Content,
) -> dict[AnyRuleset, ReaderJob]:
    """What to read for the named game, or else for each that has blocks here, the most first."""
    known = dict([_named(ruleset)]) if ruleset else readers()
    with_bars = plain_lines(text.replace("\t", " | ")) if "\t" in text else lines
    lines_of = {game: with_bars if each.reads_tables else lines for game, each in known.items()}
    games = list(known)
    if not ruleset:
        counts = {}
        for game in games:
            counts[game] = known[game].count(lines_of[game])
            check_count(counts[game])
        games = sorted(filter(counts.get, games), key=lambda game: -counts[game])
    hints_of = {
        game: {name: v for name, v in hints.items() if record_of(known[game].hints).field(name)}
        for game in games
    }
    for name in hints:
        if games and not any(name in own for own in hints_of.values()):
            titles = listed([game.title for game in games], "or")
            raise InputError.at(name, f"{quoted(name)} does not apply to {titles} stat blocks")
    return {
        game: ReaderJob(known[game], lines_of[game], load(known[game].hints, own, content))
        for game, own in hints_of.items()
    }


def _named(name: str) -> tuple[AnyRuleset, Reader]:
    game = rulesets.ruleset(name)
    if (reader := reader_of(game)) is None:
        raise InputError.at("ruleset", f"{game.title} has no published stat block form to read")
    return game, reader


def _blocks(
    jobs: Mapping[AnyRuleset, ReaderJob], content: Content
) -> list[tuple[AnyRuleset, PastedBlock]]:
    """The blocks of all the games, in the order of the paste."""
    found = (
        (game, block)
        for game, job in zip(jobs, divided(list(jobs.values()), content), strict=True)
        for block in job.blocks(content)
    )
    blocks = list(islice(found, limits.RECIPES_IN_FILE + 1))
    check_count(len(blocks))
    return sorted(blocks, key=lambda each: each[1].first)


def _checked(found: _Found, above: list[str], lines: list[str], content: Content) -> Imported:
    """The block's creature, with its name checked against the line above, and its doubts marked."""
    game, block, foreign = found
    if recipe := block.recipe:
        name, guess = better_name(recipe.name, lines, above)
        if guess:
            block = block._replace(guesses=(*block.guesses, guess))
        if name != recipe.name:
            unread = (PastedLine(block.first, lines[0]), *block.unread)
            block = block._replace(recipe=replace(recipe, name=name), unread=unread)
    imported = _imported(block, game, content)
    creature = confirming.marked(imported.creature, lines, content)
    return imported._replace(creature=creature, foreign=foreign and foreign._replace(lines=lines))


def _imported(block: PastedBlock, game: AnyRuleset | None, content: Content) -> Imported:
    if block.recipe is None or game is None:
        raise InputError(*block.problems)
    saved = set(block.recipe.unread)
    unsaved = [line.text for line in block.unread if line.text not in saved]
    creature = _built(game, block.recipe, unsaved, content)
    return Imported(creature, block.first, block.last, block.unread, block.guesses)


def _built(
    game: AnyRuleset, recipe: Recipe, unread: Sequence[str], content: Content
) -> Creature[Any]:
    """The creature with more unread text. It is built from its saved form, so it will reopen."""
    recipe = replace(recipe, unread=(*recipe.unread, *unread), imported=True)
    return creature_from(game.recipe_data(recipe), content)


def _with_outside_text(
    imported: list[Imported], outside: list[PastedLine], as_pasted: list[str], content: Content
) -> Iterator[Imported]:
    """Save each paragraph outside the blocks as unread text of the creature that it is next to.

    That is the creature above it, unless the paragraph runs straight into the one below.
    """
    firsts = [each.first for each in imported]
    texts: dict[int, list[str]] = defaultdict(list)
    for run in runs_of(outside):
        below = bisect_right(firsts, run[0].number)
        owner = max(below - 1, 0)
        leads = below < len(firsts) and firsts[below] == run[-1].number + 1
        if leads and imported[owner].last != run[0].number - 1:
            owner = below
        names = {normalize(each.creature.name) for each in imported[owner : below + 1]}
        for number, line in run:
            if "](" in as_pasted[number - 1]:  # a Markdown link keeps its address
                texts[owner].append(as_pasted[number - 1])
            elif normalize(line) not in names:  # a heading may just repeat the name
                texts[owner].append(line)
    for place, each in enumerate(imported):
        if own := texts.get(place):
            game, recipe = each.creature.ruleset, each.creature.recipe
            yield each._replace(creature=_built(game, recipe, ["\n".join(own)], content))
        else:
            yield each


def runs_of(lines: Sequence[PastedLine]) -> Iterator[list[PastedLine]]:
    """The lines in groups that have consecutive numbers."""
    for _, run in groupby(enumerate(lines), lambda pair: pair[1].number - pair[0]):
        yield [line for _, line in run]
