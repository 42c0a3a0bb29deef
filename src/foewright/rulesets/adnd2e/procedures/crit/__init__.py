"""The `crit` procedure: one attack, with its critical hit or its odds."""
