"""The old-school games: B/X and its heirs, Swords & Wizardry and AD&D's first edition.

They share their labels, so one reader takes them all, as blocks or as one-liners. `blocks` finds
the labelled values, `attacks`, `abilities` and `body` read them, and `profile` puts them together.
"""
