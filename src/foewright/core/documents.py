"""YAML or JSON text as plain values that remember their lines.

Every scalar stays the text that was typed, because the field decides what it means. YAML itself
would read `no` as false, `010` as 8 and `1:30` as 90. An empty value, `~` and `null` are `None`.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml
from yaml import MappingEndEvent, ScalarEvent, SequenceEndEvent

from foewright.core import limits
from foewright.core.errors import InputError, Path, Problem
from foewright.core.typed import CutAtHash, TypedList, TypedMapping
from foewright.core.words import normalize, quoted

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))

_MAX_PARTS = 3 * limits.RECIPES_IN_FILE
_TOO_DEEP = f"nesting is limited to {limits.NESTING} deep"
_FENCE = re.compile(r"^```.*", re.MULTILINE)
_INDENT_WITH_TAB = re.compile(r"^ *\t[ \t]*\S", re.MULTILINE)
_INDENT_WITH_SPACE = re.compile(r"^\t* [ \t]*\S", re.MULTILINE)
_TABS = re.compile(r"^\t+", re.MULTILINE)
_TITLE = re.compile(
    r"\A(\s*)(\w[^:\n]{0,200}\n)(?:[-=]{3,}\r?$)?(?=\s*(?:ruleset|format):)", re.I | re.M
)
_JSON = re.compile(r'[\s\[]*\{\s*"')
_ESCAPE = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.I)
_NEXT_OBJECT = re.compile(r"(\}\r?\n)(?=\{)")
_HASH = re.compile(r"(?<![ \t])[ \t]+#")
# `Guard #2`, `Cell #B` and `Room # 12` may be text. `# a note` is always a comment.
_HASH_IN_TEXT = re.compile(r" #[^\s#]|[ \t]+#[0-9]|(?<![:-]) # [0-9]+\b")
_FORMAT_1 = re.compile(r"^format: *1\b", re.MULTILINE | re.IGNORECASE)
_LINE_END = re.compile(r"[\r\n]")


class Document(NamedTuple):
    """The data of one recipe, encounter or homebrew file, and the line where it starts."""

    data: Any
    source: str
    line: int

    def locate(self, error: InputError) -> InputError:
        """The error with a file and a line on each problem, in the order of the file."""
        problems = (
            p if p.source else p._replace(source=self.source, line=self._line_of(p.path))
            for p in error.problems
        )
        return InputError(*sorted(problems, key=lambda problem: problem.line or 0))

    def _line_of(self, path: Path) -> int:
        """The line of the value at `path`. For a missing value, the line of its parent."""
        node, line = self.data, self.line
        for part in path:
            if isinstance(node, TypedList) and isinstance(part, int) and part < len(node):
                node, line = node[part], node.lines[part]
            elif isinstance(node, TypedMapping):
                spellings = (each for each in node if normalize(each) == normalize(str(part)))
                name = str(part) if part in node else next(spellings, None)
                if name is not None:
                    node, line = node[name], node.lines[name]
        return line


def documents(text: str, source: str = "", values: int = limits.VALUES_IN_RECIPE) -> list[Document]:
    """Each `---` part of the text, or each item of a part that is a list."""
    found: list[Document] = []
    reader = _Reader(tidied(text).removeprefix("\ufeff"), source, values)
    try:
        for number, document in enumerate(reader.documents()):
            # Empty parts are skipped. They have a limit too, so a file of only `---` fails fast.
            if document.data is not None:
                found.append(document)
            if len(found) > limits.RECIPES_IN_FILE or number > _MAX_PARTS:
                cause = f"a file is limited to {limits.RECIPES_IN_FILE:,} recipes"
                raise InputError(Problem(cause, (), source, document.line))
    except yaml.MarkedYAMLError as error:
        problem = _syntax_problem(error, source)
        raise InputError(_mixed_indents(text, source) or problem) from None
    except yaml.reader.ReaderError as error:
        cause = "there is a control character here; take it out, or save the file as UTF-8 text"
        line = reader.data.count(b"\n", 0, error.position) + 1
        raise InputError(Problem(cause, (), source, line)) from None
    return found


def tidied(text: str) -> str:
    """Undo what a chat, a web page or a notepad adds to YAML. Line numbers stay the same."""
    text = text.replace("\u00a0", " ")
    if "```" in text:
        text = _FENCE.sub("---", text)
    if "\t" in text:
        text = _TABS.sub(lambda tabs: "  " * len(tabs[0]), text)
    if _JSON.match(text):
        # Programs write two things that YAML cannot read: split emoji and one object per line.
        return _NEXT_OBJECT.sub(r"\1--- ", _ESCAPE.sub(_one_escape, text))
    return _TITLE.sub(r"\1# \2", text) if _TITLE.match(text) else text


def _one_escape(pair: re.Match[str]) -> str:
    """JSON writes an emoji as two `\\u` escapes, where YAML wants one `\\U` escape."""
    if not pair[1]:
        return pair[0]
    return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08x}"


def _mixed_indents(text: str, source: str) -> Problem | None:
    """A tab has no set width, so it cannot be lined up with spaces."""
    tab = _INDENT_WITH_TAB.search(text)
    if not (tab and _INDENT_WITH_SPACE.search(text)) or _JSON.match(text):
        return None
    cause = "not valid YAML: this line is indented with a tab, and the file has spaces too; "
    advice = "indent with spaces only"
    return Problem(cause + advice, (), source, text.count("\n", 0, tab.start()) + 1)


def _syntax_problem(error: yaml.MarkedYAMLError, source: str) -> Problem:
    # The parser notices an unclosed bracket or quote lines later, so report where it opened.
    left_open = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if left_open else error.problem_mark
    advice = "check the indentation, and put quotes around text with ': ' or ' #' in it"
    cause = f"not valid YAML ({error.problem}); {advice}"
    cause = _TOO_DEEP if "nesting" in str(error.problem) else cause
    return Problem(cause, (), source, mark.line + 1 if mark else None)


class _Reader:
    """Builds values from the parser's events, checking the limits as it goes."""

    def __init__(self, text: str, source: str, max_values: int) -> None:
        self.text = text
        self.has_hash = "#" in text
        self.is_format_1 = self.has_hash and _FORMAT_1.search(text) is not None
        self.data = text.encode(errors="surrogatepass")
        self.next_event: Any = yaml.CBaseLoader(self.data).get_event
        self.source = source
        self.max_values = max_values
        self.values = 0

    def documents(self) -> Iterator[Document]:
        in_list = False
        while (event := self.next_event()) is not None:
            if not in_list and isinstance(event, yaml.SequenceStartEvent):
                in_list = True
            elif isinstance(event, SequenceEndEvent):
                in_list = False
            elif isinstance(event, yaml.NodeEvent):
                self.values = 0
                yield Document(self.value(event, depth=1), self.source, _line(event))

    def value(self, event: Any, depth: int) -> Any:
        self.values += 1
        if self.values > self.max_values:
            raise self.refuse(event, f"one document is limited to {self.max_values:,} values")
        # YAML would read `!Kung` in `!Kung hunter` as a tag, and drop it. So too with `&` and `*`.
        if event.anchor or (event.tag and not event.tag.startswith("tag:yaml.org")):
            advice = "quote text that starts with '*', '&' or '!'"
            raise self.refuse(event, f"YAML aliases, anchors and tags are not read; {advice}")
        if type(event) is ScalarEvent:
            return event.value if event.style else self.unquoted(event, depth)
        if depth > limits.NESTING:
            raise self.refuse(event, _TOO_DEEP)
        if type(event) is yaml.MappingStartEvent:
            return self.mapping(depth)
        return self.sequence(depth)

    def unquoted(self, event: Any, depth: int) -> str | None:
        if self.has_hash and depth > 1 and (rest := self.hash_text(event.end_mark.index)):
            cut = CutAtHash.of(event.value, rest, self.is_format_1)
            if event.value not in _NULLS or cut.is_label:
                return cut
        return None if event.value in _NULLS else event.value

    def hash_text(self, position: int) -> str:
        """What YAML took for a comment after an unquoted value, as far as it may be text."""
        if not _HASH_IN_TEXT.match(self.text, position):
            return ""
        line_end = _LINE_END.search(self.text, position)
        rest = self.text[position : line_end.start() if line_end else None]
        for mark in _HASH.finditer(rest):
            if not _HASH_IN_TEXT.match(rest, mark.start()):
                return rest[: mark.start()]
        return rest

    def sequence(self, depth: int) -> TypedList:
        items = TypedList()
        items.lines, items.commas = [], {}
        previous_end = None
        while type(event := self.next_event()) is not SequenceEndEvent:
            item = self.value(event, depth + 1)
            is_unquoted = isinstance(item, str) and not event.style
            if is_unquoted and previous_end is not None:
                between = self.text[previous_end : event.start_mark.index]
                if between.strip() == ",":
                    items.commas[len(items)] = "," if between == "," else ", "
            previous_end = event.end_mark.index if is_unquoted else None
            items.lines.append(_line(event))
            items.append(item)
        return items

    def mapping(self, depth: int) -> TypedMapping:
        items = TypedMapping()
        items.lines = {}
        while type(event := self.next_event()) is not MappingEndEvent:
            if type(event) is not ScalarEvent:
                raise self.refuse(event, "a key must be plain text")
            name = event.value
            if name in items:
                cause = f"{quoted(name)} was already given on line {items.lines[name]}"
                raise self.refuse(event, f"{cause}; put a line of --- between two recipes")
            items.lines[name] = _line(event)
            items[name] = self.value(self.next_event(), depth + 1)
        return items

    def refuse(self, event: Any, cause: str) -> InputError:
        return InputError(Problem(cause, (), self.source, _line(event)))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
