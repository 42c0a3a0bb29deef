"""Short ways to build a Starfinder creature in a test."""

from foewright.files.recipes import creature_from


def make(cr=5, **keys):
    """An aberration unless told otherwise, as that type changes nothing but Will."""
    keys = {name.rstrip("_"): value for name, value in keys.items()}
    usual = {} if {"class", "race", "templates"} & keys.keys() else {"type": "aberration"}
    return creature_from({"ruleset": "starfinder", "name": "Test", "cr": cr, **usual, **keys})


def numbers(creature, names):
    return tuple(creature.stats[name].value for name in names.split())


def line(creature, label):
    """The line of the stat block that starts with the label, without it."""
    found = [each for each in str(creature).splitlines() if each.startswith(label + " ")]
    return found[0].removeprefix(label + " ") if found else None


def warnings(creature):
    return [each.message for each in creature.findings if each.level == "warning"]


def notes(creature):
    return [each.message for each in creature.findings if each.level == "note"]
