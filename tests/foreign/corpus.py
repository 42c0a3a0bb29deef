"""The published 5e and old-school blocks in each form, and whether one is read as expected."""

import json
import textwrap
from fractions import Fraction

from foewright.foreign.fifth.profile import numbers_of
from foewright.foreign.old_school.attacks import attacks_of
from foewright.foreign.paste import foreign_blocks, printed_blocks
from tests.reference import reference


def published(family):
    return [json.loads(line) for line in reference(f"corpus/foreign-{family}.jsonl").splitlines()]


def wrapped(text, width=56):
    """As a PDF's column is copied."""
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))
    return "\n".join(lines)


FORMS = {
    "text": lambda sample: sample["text"],
    "markdown": lambda sample: sample.get("markdown"),
    "wrapped": lambda sample: wrapped(sample["text"]),
    "spaced": lambda sample: "Chapter 3\r\n\r\n" + sample["text"].replace("\n", "\r\n\r\n"),
}


def fifth_values(text):
    (block,), _ = printed_blocks(text)
    numbers = numbers_of(block)
    attacks = [
        {
            "name": f"{a.entry.name} ({a.entry.detail})" if a.entry.detail else a.entry.name,
            "bonus": a.bonus,
            "damage": a.damage and str(a.damage),
        }
        for a in numbers.attacks
    ]
    cr = None if numbers.cr is None else str(Fraction(numbers.cr))
    values = {"cr": cr, "ac": numbers.ac, "hp": numbers.hp, "size": numbers.size.title()}
    return values | {"type": numbers.type, "attacks": attacks}


def old_school_values(text):
    _, (block,) = printed_blocks(text)
    numbers = foreign_blocks(text)[0].profile.old_school
    attacks = [
        {"count": a.count, "name": a.name, "damage": a.damage and str(a.damage)}
        for a in attacks_of(block.values.get("attacks", ""), block.values.get("damage", ""))
        if a.routine == 1
    ]
    return {"ac": numbers.ac, "hit_dice": numbers.hit_dice, "attacks": attacks}


def faults(sample, text):
    """Each value that differs from the expected one, as (what was read, what was expected)."""
    blocks = foreign_blocks(text)
    if len(blocks) != 1 or blocks[0].problems:
        return {"blocks": (blocks, 1)}
    read = fifth_values(text) if "edition" in sample else old_school_values(text)
    read["name"] = blocks[0].profile.name
    expected = sample["expected"] | {"name": sample["name"].replace("*", "")}
    return {key: (value, expected[key]) for key, value in read.items() if value != expected[key]}


def misread(family, form):
    """How many blocks there are in this form, and the faults of each that is misread."""
    texts = [(each, text) for each in published(family) if (text := FORMS[form](each))]
    return len(texts), [(s["name"], wrong) for s, text in texts if (wrong := faults(s, text))]
