"""How well and how fast Starfinder stat blocks are read.

    python benchmarks/reader.py [BLOCKS.jsonl]

Each line of the file has a block's Markdown `text`, its `stats` by key, and some of its `attacks`
as [bonus, damage]. Without a file, 200 generated creatures are used.
"""

import json
import re
import subprocess
import sys
import textwrap
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.reading.lines import plain_lines
from foewright.core.reading.reader import NoHints, reader_of
from foewright.operations import importing
from foewright.operations.rerolling import generated
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.combat.actions import repertoire_of
from foewright.rulesets.starfinder.reader.lines import repaired_lines
from foewright.rulesets.starfinder.reader.printed import printed_blocks

DEFENSES = ("hp", "eac", "kac", "fort", "ref", "will")


class Sample(NamedTuple):
    text: str
    stats: dict[str, int]
    attacks: list[list[Any]]


def plain(markdown: str) -> str:
    """As a browser copies it."""
    text = re.sub(r"\[\[(?:[^]|]*\|)?([^]]*)\]\]", r"\1", markdown)
    text = re.sub(r"(?m)^#+ |\\(?=\W)|(?<!\\)\*|(?<![A-Za-z])_|_(?![A-Za-z])", "", text)
    return "\n".join(line.rstrip() for line in text.splitlines())


def typeset(text: str) -> str:
    """A book's headings, ligatures, dashes and fractions, with no blank lines."""
    text = re.sub(r"(?im)^(defense|offense|statistics|ecology|special abilities)$", _upper, text)
    text = re.sub(r"\n+", "\n", text).replace("DEFENSE\n", "DEFENSE ")
    text = re.sub(
        r"-(?=[0-9])", "–", text.replace("ffi", "ﬃ").replace("fi", "ﬁ").replace("fl", "ﬂ")
    )
    return re.sub(r"(?i)(?<=CR )1/2", "½", text)


def _upper(match: re.Match[str]) -> str:
    return match[0].upper()


def wrapped(markdown: str, width: int = 52) -> str:
    """As a PDF's column copies: each line broken to the width."""
    lines = typeset(plain(markdown)).splitlines()
    return "\n".join(textwrap.fill(line, width, break_long_words=False) for line in lines)


def reflowed(markdown: str, width: int = 70) -> str:
    """All of it run together, so that no line break means anything."""
    return textwrap.fill(typeset(plain(markdown)), width, break_long_words=False)


FORMS: dict[str, Callable[[str], str]] = {
    "Markdown": str,
    "plain": plain,
    "PDF-wrapped": wrapped,
    "reflowed": reflowed,
}


def published(lines: str) -> list[Sample]:
    rows = map(json.loads, filter(None, lines.split("\n")))
    return [Sample(row["text"], row["stats"], row["attacks"]) for row in rows]


def our_own(count: int) -> list[Sample]:
    return [
        Sample(
            str(foewright.export(each, "markdown").data),
            {name: each[name] for name in ("init", *DEFENSES)},
            [[attack.bonus, attack.damage] for attack in each.attacks],
        )
        for each in generated(RULESET, {}, Random(1), count=count)
    ]


def score(samples: list[Sample], form: Callable[[str], str]) -> dict[str, float]:
    """The share of blocks, or for `attacks` of attacks, that pass each check."""
    checks: dict[str, list[bool]] = {
        name: [] for name in ("numbers", "attacks", "all attacks", "no adjust", "all read")
    }
    for sample in samples:
        try:
            read = importing.read(form(sample.text), "starfinder").creatures[:1]
        except InputError:
            read = []
        attacks = [[attack.bonus, attack.damage] for each in read for attack in each.attacks]
        found = [attack in attacks for attack in sample.attacks]
        checks["attacks"] += found
        checks["all attacks"].append(all(found))
        checks["numbers"].append(
            any(all(c.stats[n].value == v for n, v in sample.stats.items()) for c in read)
        )
        checks["no adjust"].append(any({*DEFENSES}.isdisjoint(c.recipe.adjust) for c in read))
        checks["all read"].append(any(not each.recipe.unread for each in read))
    return {name: sum(passed) / len(passed) for name, passed in checks.items()}


def left_out(samples: list[Sample]) -> list[list[str]]:
    """For each block, what its fights do not play."""
    creatures = (importing.read(each.text, "starfinder").creatures[0] for each in samples)
    return [list(dict.fromkeys(repertoire_of(each).unmodelled)) for each in creatures]


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    """The best of five runs."""
    times = []
    for _ in range(5):
        start = clock()
        work()
        times.append(clock() - start)
    return min(times)


def main() -> None:
    samples = published(Path(sys.argv[1]).read_text("utf-8")) if sys.argv[1:] else our_own(200)
    print(f"{len(samples)} blocks")
    for name, form in FORMS.items():
        shares = (f"{check} {share:.1%}" for check, share in score(samples, form).items())
        print(f"{name:12} {', '.join(shares)}")
    unplayed = left_out(samples)
    commonest = Counter(name for names in unplayed for name in names).most_common(8)
    print(f"played whole {unplayed.count([])}; most often left out: {dict(commonest)}")
    stages: dict[str, Callable[[str], object]] = {
        "read": lambda text: list(
            printed_blocks(
                "\n".join(line.text for line in repaired_lines(plain_lines(text), BUILT_IN))
            )
        ),
        "read and infer": lambda t: list(
            reader_of(RULESET).read(plain_lines(t), NoHints(), BUILT_IN)
        ),
        "whole import": importing.read,
    }
    start_up = seconds(
        lambda: subprocess.run([sys.executable, "-c", "pass"], check=True), time.monotonic
    )
    print(f"{'python -c pass':15}{start_up * 1000:6.2f} ms")
    for name, stage in stages.items():
        each = seconds(lambda: [stage(s.text) for s in samples]) / len(samples)  # noqa: B023
        print(f"{name:15}{each * 1000:6.2f} ms a block ({each / start_up:.2f} of a start-up)")


if __name__ == "__main__":
    main()
