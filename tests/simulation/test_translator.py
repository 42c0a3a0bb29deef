"""A compiled function does to a row just what Python does."""

from enum import IntEnum
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import pytest

from foewright.simulation.compiler.machine import Loaded, machine_code
from foewright.simulation.compiler.translator import translate
from foewright.simulation.compiler.values import Uncompilable

FIELDS = [*((name, "i8") for name in "pqrs"), ("share", "f8"), ("flag", "?")]
RECORD = np.dtype(FIELDS, align=True)
PRIMES = (2, 3, 5, 7)


class Size(IntEnum):
    SMALL = 1
    LARGE = 4


class Span(NamedTuple):
    low: int
    high: int


def division(row, a, b, c):
    if b:
        row.p, row.q, row.share = a // b, a % b, a / b
    row.r, row.s = a // 4 + c % -3, int(a * 0.7)


def bits(row, a, b, c):
    row.p, row.q = (a & b) | (a ^ ~c), a << abs(b) >> abs(c)
    row.r = (a > 0) + (b > 0) * -(c > 0)


def counted(row, number):
    row.s = row.s * 10 + 1
    return number


def short_circuits(row, a, b, c):
    row.p = (a and counted(row, b)) or counted(row, c)
    row.q = a < b <= counted(row, c) != 3
    row.r = counted(row, a) if not (b or c / 2) else 9
    row.flag = bool(a & 2 and b / 4)


def loops(row, a, b, c):
    for number in range(a, b, c or -1):
        if number == 2:
            continue
        if number == -4:
            break
        row.p = row.p * 2 + number
        b += 1
    for _ in range(a):
        while row.q < 20:
            row.q += 3
            if row.q % 2:
                break


def halved(number):
    if number < 0:
        return 0
    return number / 2


def widening(row, a, b, c):
    total = 0
    for _ in range(3):
        row.share += total
        total += halved(a) + halved(b / 3)
    row.share += max(a, 0.5, c) - min(b, c) + abs(float(c))


def span_of(a, b):
    return Span(min(a, b), max(a, b))


def tuples(row, a, b, c):
    span = span_of(a, b)
    a, b = b, a
    low, _ = span
    row.p, row.q = span.high - low + span[0], ((a, b) + PRIMES)[c % 6]  # noqa: RUF005
    size = Size.LARGE if a > b else Size.SMALL
    row.r = row.s = size.value + Size.SMALL.value


@pytest.mark.parametrize("lean", [False, True])
@pytest.mark.parametrize("step", [division, bits, short_circuits, loops, widening, tuples])
def test_a_compiled_function_agrees_with_python(step, lean):
    assembly = translate(step, {"battle": RECORD}, inline_all=lean)
    function = Loaded(machine_code(assembly, lean, lambda: None))
    rng = Random(1)
    for _ in range(1_000):
        numbers = [rng.randint(-7, 7) for _ in range(3)]
        plain, row = SimpleNamespace(**dict.fromkeys(RECORD.names, 0)), np.zeros(1, RECORD)
        step(plain, *numbers)
        function(row, *numbers)
        assert row[0].tolist() == tuple(vars(plain).values()), numbers


def with_a_list(row):
    row.p = [1, 2][row.q]


def with_text(row):
    row.flag = row.p == "one"


def with_a_fraction_in_a_whole_number(row):
    row.p = row.q / 2


def with_a_missing_field(row):
    row.t = 1


@pytest.mark.parametrize(
    "step", [with_a_list, with_text, with_a_fraction_in_a_whole_number, with_a_missing_field]
)
def test_what_cannot_be_compiled_is_refused_with_its_line(step):
    with pytest.raises(Uncompilable) as refusal:
        translate(step, {"battle": RECORD}, inline_all=False)
    assert refusal.value.__notes__[0].endswith(f"{__file__}:{step.__code__.co_firstlineno + 1}")
