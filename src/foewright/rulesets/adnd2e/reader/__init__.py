"""Pasted `Label: value` entries, read back into recipes."""

from foewright.core.reading.reader import Reader
from foewright.rulesets.adnd2e.reader.fit import Hints, count, read

READER = Reader(count, read, Hints, reads_tables=True)
