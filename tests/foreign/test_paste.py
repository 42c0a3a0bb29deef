import json
from random import Random

import pytest

import foewright
from foewright.foreign.paste import foreign_blocks
from foewright.rulesets import IDS
from tests.foreign import samples

TEXTS = [samples.FIFTH_2014, samples.HOMEBREWERY, samples.FIFTH_2024, *samples.OLD_SCHOOL.values()]


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\nThey wait here for the rains.\n\n"])
def test_blocks_of_many_games_are_told_apart(between):
    texts = [each.strip() for each in TEXTS]
    Random(1).shuffle(texts)
    alone = [foreign_blocks(each)[0].profile for each in texts]
    assert [each.profile for each in foreign_blocks(between.join(texts))] == alone


@pytest.mark.parametrize("game", IDS)
def test_our_own_blocks_are_not_taken_for_foreign_ones(game):
    for seed in range(3):
        creature = foewright.generate(game, seed=seed)
        for form in ("text", "markdown", "homebrewery"):
            text = foewright.export(creature, form).data
            assert not [each for each in foreign_blocks(text) if each.distinct]


def test_a_damaged_block_is_read_or_has_a_problem():
    rng, texts = Random(2), [*TEXTS, json.dumps(samples.OPEN5E_V2)]
    scraps = ["", "\n", "(", ")", "[", "0", "999", "d0", ":", ", ", " or ", "/", "*", "-", ". "]
    for _ in range(400):
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(scraps) + text[at + rng.randint(0, 12) :]
        for block in foreign_blocks(text):
            assert bool(block.profile) != bool(block.problems), text
            assert 1 <= block.first <= block.last <= len(text.splitlines()), text
