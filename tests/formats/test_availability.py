"""Which formats are offered for which creatures, and what their files are called."""

import sys

import pytest

import foewright
from foewright import InputError, formats, rulesets


def exports(creatures, format, players):
    try:
        foewright.export(creatures, format, players=players)
    except InputError:
        return False
    return True


@pytest.mark.parametrize("players", [False, True])
@pytest.mark.parametrize("games", [*([game] for game in rulesets.IDS), ["starfinder", "oed"]])
def test_exactly_the_formats_that_work_are_offered(games, players):
    creatures = [foewright.generate(game, seed=1) for game in games]
    working = [name for name in formats.FORMATS if exports(creatures, name, players)]
    assert formats.usable_formats(creatures, players=players) == working
    assert ("foundry" in working) == (set(games) <= {"starfinder", "oed", "adnd2e"})
    assert ("yaml" in working) != players


def test_without_typst_only_pdf_is_refused_and_it_says_why(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    creatures = [foewright.generate("starfinder", seed=1)]
    others = [name for name in formats.FORMATS if name != "pdf"]
    assert formats.usable_formats(creatures) == others
    assert all(exports(creatures, name, players=False) for name in others)
    with pytest.raises(InputError, match=r"needs the typst package.*html"):
        formats.render_sheets([creatures[0].sheet()], "PDF")


def test_a_handout_never_has_the_name_of_a_gms_file():
    assert formats.file_name("Ridge Wolf", "pdf") == "ridge-wolf.pdf"
    assert formats.file_name("Ridge Wolf", "pdf", players=True) == "ridge-wolf.handout.pdf"
    assert formats.file_name("Ridge Wolf.handout", "pdf") == "ridge-wolf-handout.pdf"
