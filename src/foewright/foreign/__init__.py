"""Reading the monsters of games that foewright does not build, as profiles to convert.

- `paste`: finding every foreign stat block in a text.
- `fifth`, `old_school`: one family of games each, from its text to a profile.
- `markup`: removing Homebrewery's and HTML's marks.
- `vocabulary`: what the names of abilities mean.
"""
