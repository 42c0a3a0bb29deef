from importlib.resources import files

from foewright.files.recipes import creatures_in


def test_the_examples_are_ready_for_the_table():
    paths = list((files("foewright") / "examples" / "oed").iterdir())
    assert len(paths) == 7
    for path in paths:
        (example,) = creatures_in(path.read_text(encoding="utf-8"))
        recipe = example.recipe
        assert not example.findings, example.name
        assert recipe.description and recipe.tactics and recipe.loot and recipe.tags
