"""Creatures that are rolled together: a faction, a pack, a lair or a rival party."""
