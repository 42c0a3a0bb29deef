"""Concepts for random creatures, written once for all games.

A concept is a body, a theme, a habitat and a role, with the tricks that follow from them. A game's
generator goes through these steps:

    steering.read_wishes    what the GM asked for
    rolling.roll_concept    the rest of the concept
    tricks.with_tricks      its tricks, among those that the game can play
    profiles.profile_of     all that in no game's terms, for the game to build by its own rules
    telling.told            the name, description, tactics and loot, from what was built
"""
