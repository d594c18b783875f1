"""Whose turn it is to speak, and what to say: one pure function, `step`."""
