"""Writing new data over a YAML file that a GM edited, keeping their comments and layout."""

import re
from collections import Counter
from contextlib import suppress
from io import StringIO
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from foewright.core.saved_form import KEPT_NUMBERS
from foewright.core.shapes import Json
from foewright.core.words import normalize

_BEFORE_TOP_KEY = re.compile(r"^(?=[^\s#-])", re.MULTILINE)


def rewritten(text: str, before: Json, after: Json) -> str | None:
    """Edit `text` only where `after` differs from `before`. `None` if ruamel cannot read it."""
    editor = YAML()
    editor.preserve_quotes = True
    editor.width = 1000
    editor.indent(mapping=2, sequence=4, offset=2)

    def dumped_parts() -> list[str]:
        editor.dump(tree, output := StringIO())
        return _BEFORE_TOP_KEY.split(output.getvalue())

    text = text.removesuffix("\n") + "\n"
    try:
        tree = editor.load(text)
    except (YAMLError, ValueError, KeyError):
        return None
    if not isinstance(tree, CommentedMap):
        return None
    # ruamel respells what it reads (`+1`, indents), so each untouched key gets its own text back.
    respelled, as_typed = dumped_parts(), _BEFORE_TOP_KEY.split(text)
    untouched: dict[str, str] = {}
    if len(respelled) == len(as_typed):
        untouched = dict(zip(respelled, as_typed, strict=True))
    typed = {normalize(str(name)): name for name in tree}
    for name in before.keys() - after.keys():
        tree.pop(typed.get(normalize(name)), None)
    for position, (name, value) in enumerate(after.items()):
        if normalize(name) not in typed:
            if name == "format" or name not in before or before[name] != value:
                tree.insert(position, name, _new_value(name, value))
        elif name not in before or before[name] != value:
            tree[typed[normalize(name)]] = _merged(tree[typed[normalize(name)]], value)
    return with_comments_of(text, "".join(untouched.get(part, part) for part in dumped_parts()))


def _new_value(name: str, value: Any) -> Any:
    if name != KEPT_NUMBERS:
        return _merged(None, value)
    inline = CommentedMap(value)
    inline.fa.set_flow_style()
    return inline


def with_comments_of(old: str, new: str) -> str:
    """`new`, followed by each comment of `old` that `new` lacks."""
    lost = Counter(_comments(old)) - Counter(_comments(new))
    return new + "".join(f"{comment}\n" for comment in lost.elements())


def _merged(node: Any, value: Any) -> Any:
    """`value` as a ruamel node. It reuses the parts of the old node, which hold the comments."""
    if isinstance(value, dict):
        node = node if isinstance(node, dict) else {}
        wanted = {normalize(name) for name in value}
        typed = {normalize(str(name)): name for name in node}
        for name in typed.keys() - wanted:
            del node[typed[name]]
        for name, item in value.items():
            place = typed.get(normalize(name), name)
            node[place] = _merged(node.get(place), item)
        return node
    if isinstance(value, list):
        node = node if isinstance(node, list) else []
        for position, item in enumerate(value):
            if item in node[position + 1 :] and node[position] not in value[position:]:
                del node[position]  # an item was taken out, and the rest move up
            if position < len(node):
                node[position] = _merged(node[position], item)
            else:
                node.append(_merged(None, item))
        del node[len(value) :]
        return node
    if node == value:
        return node
    return DoubleQuotedScalarString(value) if isinstance(value, str) and "\n" in value else value


def _comments(text: str) -> list[str]:
    """The comments in YAML text. After a syntax error, every `#` is taken to start one."""
    if "#" not in text:
        return []
    outside, position = [], 0
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, Loader=yaml.BaseLoader):
            if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
                outside.append(text[position : token.start_mark.index])
                position = token.end_mark.index
    outside.append(text[position:])
    return [comment.rstrip() for comment in re.findall(r"#.*", "\n".join(outside))]
