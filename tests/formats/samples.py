"""Creatures and sheets for the tests of every format."""

from dataclasses import replace
from functools import cache
from random import Random

from hypothesis import strategies as st

from foewright import rulesets
from foewright.core import shapes
from foewright.core.content import BUILT_IN
from foewright.core.sheet import (
    Bar,
    BarChart,
    Boxes,
    Paragraph,
    Span,
    Table,
    line,
    section,
    sheet,
)

#: What one format or another would obey.
MARKS = (
    *("<script>alert(1)</script>", "<b>", "&amp;", "&#42;", "<!--", "=1+1", "@SUM(A1)", '"', "'"),
    *("}}", "{{red x}}", "{color:red}", "a :: b", ":", "::", ":df_d6_1:", "x^2^", "$[page]"),
    *("\\page", "\\column", "\\", "# Big", "#tag", "*", "1d6*2 or 2d6*3", "_x_", "~~x~~", "==x=="),
    *("[[Note]]", "[a](b)", "![a](b)", "[a]: b", "`", "```", "|", "> q", "- item", "+ x", "1. one"),
    *("---", "===", "___", "%%", "$x$", '#panic("x")', "[[/r 1d6]]", "@UUID[x]", "    code", "é"),
)
ESCAPES = "\x1b[31mred\x1b]0;title\x07\x9b2J"
HOSTILE_NAME = "=1+1 <script>}} #*x*"
HOSTILE_NOTE = "\n".join([*MARKS, ESCAPES])

markup = st.lists(st.sampled_from([*MARKS, " ", "\n", "\n\n", "word"]), min_size=1, max_size=8).map(
    lambda parts: "".join(parts).strip() or "word"
)


@cache
def rolled(game, seed=0):
    ruleset = rulesets.ruleset(game)
    recipe = ruleset.generate(shapes.load(ruleset.options_type, {}), Random(seed), BUILT_IN)
    return ruleset.build(recipe, BUILT_IN)


def edited(creature, **changes):
    return creature.ruleset.build(replace(creature.recipe, **changes), BUILT_IN)


def hostile(game):
    return edited(rolled(game), name=HOSTILE_NAME, description=HOSTILE_NOTE, tactics="=1+1")


def report():
    """A sheet with one block of each kind."""
    return sheet(
        "Ash Hound",
        "CR 1",
        section("", line(("HP", Span("12", "hp")), ("AC", "14")), line(("", "Small beast"))),
        section(
            "Powers",
            Paragraph(("Casts ", Span("spark", italic=True), ".\nThen flees."), "Ember"),
            Table(("Attack", "Bonus"), (("bite", "+4"), ("claw", "+2")), "lr"),
            BarChart((Bar("wins", 3, "75%"), Bar("losses", 1, "25%"))),
            Boxes("Wounds", 7),
        ),
    )


def squeezed(text):
    """Text without its white space, which each format lays out in its own way."""
    return "".join(text.replace("\u200b", "").replace("\u2060", "").split())
