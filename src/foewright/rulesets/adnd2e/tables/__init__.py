"""The game's fixed tables and vocabulary."""
