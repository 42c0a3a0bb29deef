"""D&D 5e, in its 2014 and 2024 layouts.

`blocks` and `open5e` find the parts of a stat block in text and in JSON. `attacks` and `abilities`
read its sentences, and `profile` puts them together.
"""
