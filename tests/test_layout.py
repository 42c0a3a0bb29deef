"""The shape of the source tree: every game has the same modules, and the tests mirror it."""

import ast
import inspect
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

import foewright
from foewright.core.combat.protocol import Combat, combat_of
from foewright.core.combat.tracker import tracker_rules_of
from foewright.core.combat.wear import resting_of
from foewright.core.combat.yardstick import yardstick_of
from foewright.core.content import Content
from foewright.core.conversion.profile import Converted, Profile
from foewright.core.procedure import Procedure
from foewright.core.ruleset import AuditNotes, Rescaled
from foewright.core.shapes import Json
from foewright.core.sheet import Sheet
from foewright.core.vitals import Vitals
from foewright.rulesets import IDS, ruleset

SOURCE = Path(foewright.__file__).parent
TESTS = Path(__file__).parent

REQUIRED = {"__init__", "recipe", "creature", "tables", "catalogues", "data", "options", "topics"}
REQUIRED |= {"build", "generate", "sheet", "rescale", "convert", "combat"}
OPTIONAL = {"notation", "reader", "procedures", "audit", "export", "migrate"}

every_game = pytest.mark.parametrize("game", IDS)


def modules_of(game):
    """The modules and folders at the top of a game. A folder with only caches in it is none."""
    folder = SOURCE / "rulesets" / game
    files = (path for path in folder.rglob("*") if path.suffix in (".py", ".yaml", ".csv", ".json"))
    return {path.relative_to(folder).parts[0].removesuffix(".py") for path in files}


def module(game, name):
    return import_module(f"foewright.rulesets.{game}.{name}")


def test_every_game_is_listed():
    assert {path.parent.name for path in SOURCE.glob("rulesets/*/__init__.py")} == set(IDS)


@every_game
def test_a_game_has_the_shared_modules_and_no_others(game):
    assert modules_of(game) - OPTIONAL == REQUIRED


@every_game
def test_a_games_functions_have_the_shared_names_and_signatures(game):
    rules = ruleset(game)
    recipe, creature = rules.recipe_type, types_of(module(game, "build").build)[-1]
    assert isinstance(foewright.generate(game, seed=1), creature)
    signatures = {
        ("build", "build"): [recipe, Content, creature],
        ("generate", "generate"): [rules.options_type, Random, Content, recipe],
        ("rescale", "rescale"): [recipe, str, Random, Content, Rescaled[recipe]],
        ("sheet", "stat_block"): [creature, Sheet],
        ("sheet", "roster_line"): [creature, str],
        ("sheet", "vitals"): [creature, Vitals],
        ("convert", "to_profile"): [creature, Content, Profile],
        ("convert", "from_profile"): [Profile, Content, Converted[recipe]],
        ("audit", "audit"): [creature, Content, AuditNotes],
        ("migrate", "from_format_1"): [Json, Content, Json],
    }
    for (name, function), expected in signatures.items():
        if name in modules_of(game):
            assert types_of(getattr(module(game, name), function)) == expected, function


def types_of(function):
    """The types of a function's required parameters, and then of its result."""
    signature = inspect.signature(function, eval_str=True)
    required = (each for each in signature.parameters.values() if each.default is each.empty)
    return [*(each.annotation for each in required), signature.return_annotation]


@every_game
def test_a_games_declarations_are_in_the_shared_modules(game):
    rules, present = ruleset(game), modules_of(game)
    assert rules.recipe_type.__module__.startswith(module(game, "recipe").__name__)
    assert rules.options_type is module(game, "options").GeneratorOptions
    creature = foewright.generate(game, seed=1)
    assert type(creature).__module__.startswith(module(game, "creature").__name__)
    assert isinstance(combat_of(rules), Combat)
    assert tracker_rules_of(rules).combat is combat_of(rules)
    assert resting_of(rules).rests and yardstick_of(rules).dials
    if "reader" in present:
        assert module(game, "reader").READER is not None
    if "procedures" in present:
        assert {type(each) for each in module(game, "procedures").PROCEDURES} == {Procedure}
    if "export" in present:
        assert all(map(callable, module(game, "export").EXPORTERS.values()))


def test_the_tests_mirror_the_source():
    tested = {path.parent.relative_to(TESTS) for path in TESTS.rglob("test_*.py")}
    assert {folder for folder in tested if not (SOURCE / folder).is_dir()} == set()
    packages = [*SOURCE.glob("*/__init__.py"), *SOURCE.glob("rulesets/*/__init__.py")]
    assert {path.parent.relative_to(SOURCE) for path in packages} - tested == set()


def test_no_two_unrelated_classes_share_a_name():
    """A name may be used again only by another game, in the same one of the shared modules."""
    places = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                places[node.name].append(path.relative_to(SOURCE).with_suffix("").parts)

    def is_allowed(paths):
        if not all(path[0] == "rulesets" and path[1] in IDS for path in paths):
            return len(paths) == 1
        games, modules = {path[1] for path in paths}, {path[2] for path in paths}
        return len(games) == len(paths) and len(modules) == 1

    assert {name: paths for name, paths in places.items() if not is_allowed(paths)} == {}


def test_core_has_no_import_circle_even_for_types():
    files = {module_name(path): path for path in SOURCE.glob("core/**/*.py")}
    imports = {name: imported_by(path, files) for name, path in files.items()}
    assert "foewright.core.errors" in imports["foewright.core.dice"]
    TopologicalSorter(imports).prepare()  # raises `CycleError`, naming the modules


def module_name(path):
    return ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")


def imported_by(path, modules):
    """Which of `modules` a file imports, even inside a function or under `TYPE_CHECKING`."""
    names = set()
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names |= {each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            inner = (f"{node.module}.{each.name}" for each in node.names)
            names |= {each if each in modules else node.module for each in inner}
    return names & modules.keys()
