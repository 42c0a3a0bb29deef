"""Where the GM's folder is, and its homebrew: all that a command needs if it saves nothing."""

import os
from pathlib import Path
from typing import Any

from foewright.files.disk import stamp, yaml_files
from foewright.files.homebrew import Homebrew, load_homebrew

PARTY_LOG = "party-log.json"


class Home:
    """`path` defaults to `FOEWRIGHT_HOME`, and then to `foewright` in the documents folder."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        path = path or os.environ.get("FOEWRIGHT_HOME")
        if not path:
            from platformdirs import user_documents_path

            path = user_documents_path() / "foewright"
        self.path = Path(os.path.expanduser(path))
        self._homebrew: tuple[list[Any], Homebrew] = ([], Homebrew())

    @property
    def homebrew(self) -> Homebrew:
        """Read again whenever one of its files has changed."""
        if (stamps := self.homebrew_stamps()) != self._homebrew[0]:
            paths = (self.path / "homebrew" / name for name, *_ in stamps)
            self._homebrew = (stamps, load_homebrew(paths))
        return self._homebrew[1]

    def homebrew_stamps(self) -> list[Any]:
        return [[each.name, *stamp(each)] for each in yaml_files(self.path / "homebrew")]
