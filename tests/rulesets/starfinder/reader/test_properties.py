"""What holds for every creature and every text."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import foewright
from benchmarks import reader
from foewright.core.content import BUILT_IN
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.sheet import Line, Span, spans
from foewright.operations.auditing import audit
from foewright.operations.importing import read
from foewright.operations.rerolling import generated
from foewright.operations.rescaling import rescale
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.creature import StarfinderCreature
from tests.reference import reference
from tests.rulesets.starfinder.reader.pastes import ADEPT, STALKER, attacks, creature, numbers

CORPUS = "corpus/starfinder-blocks.jsonl"
ODD_WORDS = (*"()[];,—{}", "0", "999", "+999", "99d999", "{dc}")
WORDS = (*re.findall(r"\S+|\n", STALKER + ADEPT), *ODD_WORDS)


def all_spans(built: Creature[Any]) -> list[Span]:
    lines = [b for part in built.sheet().sections for b in part.blocks if isinstance(b, Line)]
    return [span for line in lines for entry in line.entries for span in spans(entry.value)]


def printed_numbers(built: StarfinderCreature) -> list[str]:
    return sorted(re.findall(r"[+-]?[0-9]+(?:d[0-9]+)?", str(built)))


@pytest.mark.parametrize("seed", range(4))
def test_our_own_output_reads_back_to_the_same_numbers(seed: int) -> None:
    for made in generated(RULESET, {}, Random(seed), count=30):
        assert isinstance(made, StarfinderCreature)
        for text in (str(made), str(foewright.export(made, "markdown").data)):
            back = creature(text)
            assert printed_numbers(back) == printed_numbers(made), text
            assert (back.name, {*attacks(back)}) == (made.name, {*attacks(made)})
            assert back.recipe.unread == ()


def test_departures_from_the_rules_read_back_too() -> None:
    rng = Random(7)
    for made in generated(RULESET, {}, rng, count=40):
        shown = {span.stat for span in all_spans(made)} - {"", "space", "xp", "caster_level"}
        names = sorted(name for name in shown if made.stats[name].value is not None)
        adjust = {name: rng.randint(1, 4) for name in rng.sample(names, 6)}
        bent = RULESET.build(replace(made.recipe, adjust=adjust), BUILT_IN)
        assert printed_numbers(creature(str(bent))) == printed_numbers(bent), str(bent)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=60).map(" ".join))
def test_any_text_gives_a_result_or_our_error(text: str) -> None:
    with suppress(InputError):
        assert read(f"{text} Init +1 HP 9 EAC 10 {text}", "starfinder").creatures


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_block_gives_a_result_or_our_error(seed: int) -> None:
    rng, results = Random(seed), 0
    for _ in range(80):
        words = re.findall(r"\S+|\n", rng.choice((STALKER, ADEPT)))
        for _ in range(rng.randint(1, 8)):
            at = rng.randrange(len(words))
            words[at : at + rng.randint(0, 3)] = rng.choices(WORDS, k=rng.randint(0, 2))
        with suppress(InputError):
            results += len([audit(each) for each in read(" ".join(words), "starfinder").creatures])
    assert results > 70


@pytest.mark.parametrize("form", ["Markdown", "plain", "PDF-wrapped"])
def test_published_blocks(form: str) -> None:
    shares = reader.score(reader.published(reference(CORPUS)), reader.FORMS[form])
    assert shares["numbers"] >= 0.99
    assert shares["all attacks"] >= 0.97
    assert shares["no adjust"] >= 0.5


def test_published_blocks_rescale_up_and_back() -> None:
    for sample in reader.published(reference(CORPUS))[::3]:
        first = creature(sample.text)
        up = rescale(first, min(int(first.rank) + 3, 25), Random(0)).creature
        back = rescale(up, first.rating, Random(0)).creature
        assert isinstance(back, StarfinderCreature)
        assert numbers(back) == numbers(first)
