"""Starting from a creature that exists: reading, auditing, rescaling and re-rolling it."""
