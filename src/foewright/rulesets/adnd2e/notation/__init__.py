"""Reads statistics as the books spell them.

Each value keeps the text that was typed as well as its meaning, so nothing is lost. If only a part
of the text was used, as with Hit Dice `3-8`, the value's `caveat` says which, and the build shows
that as a finding.
"""
