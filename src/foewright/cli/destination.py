"""Writing to the file that `-o` names, without destroying a GM's own work.

An earlier export is simply replaced. Recipes or an encounter written over others of their kind
leave the old file beside the new as a `.bak`. Any other file of the GM's needs `--overwrite`.
"""

import json
import os
import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from foewright.cli.home import bestiary, tell
from foewright.cli.sources import was_read
from foewright.core.errors import InputError
from foewright.files.disk import read_text, write_whole
from foewright.files.home import PARTY_LOG

_RECIPES, _ENCOUNTER, _PARTY, _LOG = "recipes", "an encounter", "a party", "a fight's log"
_OTHER = "homebrew or other work of yours"
#: What `--format json` prints for creatures: an export, but one that can be built again.
_EXPORTED_RECIPES = "exported recipes"
_YAML_SUFFIXES = (".yaml", ".yml")
#: Reports in JSON may name a ruleset too. These keys tell them from a file that a GM keeps.
_REPORT_KEYS = {"explanations", "departures", "encounter", "id", "fights", "combatants"}
_JSON_START = re.compile(r"[\s\[]*(?=\{)")


def write_file(path: Path, pieces: Iterable[bytes], *, overwrite: bool = False) -> None:
    """Write the output whole, or raise `InputError` and leave the file as it is."""
    if not overwrite and not path.exists() and _is_bestiary_record(path):
        raise InputError(f"-o would write {path}, where the bestiary keeps its own records")
    if overwrite or not path.is_file() or path.stat().st_size == 0:
        write_whole(path, pieces)
        return
    target = Path(os.path.realpath(path))
    if _is_bestiary_file(path):
        raise _refusal(path, "is part of the bestiary (--replace saves a new version there)")
    old_text = _text_of(target)
    old_kind = _kind(old_text, target.suffix)
    if not old_kind and not was_read(path):
        write_whole(path, pieces)
        return

    data = b"".join(pieces)
    new_text = data.decode(errors="replace")
    new_kind = _kind(new_text)
    is_yaml = target.suffix.lower() in _YAML_SUFFIXES and not _JSON_START.match(new_text)
    if was_read(path):
        if not (is_yaml and new_kind == old_kind):
            raise _refusal(path, "is being read")
        from foewright.files.comments import with_comments_of

        data = with_comments_of(old_text, new_text).encode()
    elif old_kind not in (new_kind, _EXPORTED_RECIPES):
        raise _refusal(path, f"holds {old_kind}")

    if old_kind == new_kind == _EXPORTED_RECIPES or data == target.read_bytes():
        write_whole(path, data)
    else:
        _replace_with_backup(target, data)


def _refusal(path: Path, reason: str) -> InputError:
    advice = "name another file, or add --overwrite"
    return InputError(f"-o would write over {path}, which {reason}; {advice}")


def _replace_with_backup(path: Path, data: bytes) -> None:
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    write_whole(backup, path.read_bytes())
    backup.chmod(path.stat().st_mode)
    write_whole(path, data)
    tell("note", f"the earlier {path.name} is kept as {backup.name}")


def _is_bestiary_file(path: Path) -> bool:
    """Whether it is one of the files that the bestiary reads. A PDF kept there is not."""
    home = Path(os.path.realpath(bestiary().home))
    place = Path(os.path.realpath(path.parent), path.name)
    for each in (place, Path(os.path.realpath(path))):
        if each.is_relative_to(home):
            parts = each.relative_to(home).parts
            is_read = len(parts) == 1 or parts[0] in ("homebrew", "encounters", "parties", "fights")
            is_data = each.suffix.lower() in (*_YAML_SUFFIXES, ".json", ".jsonl")
            if parts[0].startswith(".") or (is_read and is_data):
                return True
    return False


def _is_bestiary_record(path: Path) -> bool:
    """Whether it is in `.history/` or `.numbers/`, or is the log of the parties."""
    home, place = Path(os.path.realpath(bestiary().home)), Path(os.path.realpath(path))
    records = (".history", ".numbers", PARTY_LOG)
    return any(place.is_relative_to(home / name) for name in records)


def _text_of(path: Path) -> str:
    """Its text, or "" for a file that is not text or is larger than any that we read."""
    try:
        with path.open("rb") as file:
            return read_text(file, path.name)
    except InputError:
        return ""


def _kind(text: str, suffix: str = "") -> str:
    """What a file of the GM's holds, or "" for an export. It may have mistakes in it."""
    keys = _top_keys(text)
    if {"recipe", "explanations"} <= keys:
        return _EXPORTED_RECIPES
    if keys & _REPORT_KEYS and _JSON_START.match(text):
        return ""
    if "sum" in keys or suffix.lower() == ".jsonl":
        return _LOG
    if "ruleset" not in keys:
        return _OTHER if suffix.lower() in _YAML_SUFFIXES else ""
    if "foes" in keys:
        return _ENCOUNTER
    if "party" in keys:
        return _PARTY
    return _RECIPES if "name" in keys else _OTHER


def _top_keys(text: str) -> set[str]:
    """The keys of the first JSON object, or else all words that look like top-level YAML keys."""
    if start := _JSON_START.match(text):
        try:
            return {key.lower() for key in json.JSONDecoder().raw_decode(text, start.end())[0]}
        except (ValueError, RecursionError):
            pattern = r"""(?<!\w)(\w+)["']? *:"""
    else:
        pattern = r"""^(?:- )?["']?(\w+)["']? *:"""
    keys = set(re.findall(pattern, text.lower(), re.MULTILINE))
    if re.search(r"""(?:^|[{,-])[ \t]{0,40}["']?ruleset["']? *:""", text.lower(), re.MULTILINE):
        keys.add("ruleset")  # it may be indented or in braces
    return keys
