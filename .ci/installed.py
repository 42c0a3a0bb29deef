"""A short check of an installed foewright, away from its source.

It shows that the data files came along, and that the dependencies' versions work.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from foewright.rulesets import IDS

PROGRAM = str(Path(sys.executable).with_name("foewright"))
DUEL = b"""
ruleset: oed
party: [{name: Fighter, level: 3, ac: 4, hp: 3d8, attack: +3, damage: 1d8}]
foes: [{name: Bandit, level: 1, ac: 6, hp: 1d6, attack: +1, damage: 1d6}]
"""


def foewright(*arguments, input=None):
    return subprocess.run(
        [PROGRAM, *arguments], input=input, stdout=subprocess.PIPE, check=True
    ).stdout


os.environ.update(FOEWRIGHT_HOME="bestiary", FOEWRIGHT_CACHE="cache")
for game in IDS:
    recipe = foewright("new", game, "--format", "yaml")
    assert foewright("build", "-", "--format", "pdf", input=recipe).startswith(b"%PDF")
    assert foewright("build", f"{game}/wolf").startswith(b"Wolf")
foewright("examples")
assert len(json.loads(foewright("list", "--format", "json"))) >= 5 * len(IDS)
assert json.loads(foewright("simulate", "-", "--format", "json", input=DUEL))["party_wins"] > 0.5

# A file that is not UTF-8 is read, saved over with its comment kept, and found by a misspelling.
maud = Path("bestiary/maud.yaml")
maud.write_bytes("ruleset: oed\nname: Maud Tanner  # café owner\nlevel: 2\n".encode("cp1252"))
foewright("rescale", "maud", "--to", "3", "--replace", "maud")
assert "level: 3" in maud.read_text("utf-8") and "# caf" in maud.read_text("utf-8")
assert b"Maud Tanner" in foewright("list", "taner")

serve = [PROGRAM, "serve", "--no-browser"]
with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
    try:
        address = next(
            found[0] for line in server.stdout if (found := re.search(r"http://[\w.]+:\d+", line))
        )
        fetch = build_opener(ProxyHandler({})).open
        styles = re.findall(r'href="(/[^"]+\.css)', fetch(address, timeout=30).read().decode())
        assert styles and all(fetch(address + each, timeout=30).read() for each in styles)
        assert "/api/build" in json.load(fetch(f"{address}/openapi.json", timeout=30))["paths"]
        assert len(json.load(fetch(f"{address}/api/rulesets/oed/new", b"{}", timeout=30))) == 1
    finally:
        server.terminate()
