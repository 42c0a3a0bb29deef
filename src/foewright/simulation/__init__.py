"""The simulator: plays a lineup many times in compiled code, and adds up the results."""
