"""Find what is wrong, and say how to cure it."""
