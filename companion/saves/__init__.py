"""A family's stories on disk. `save` is for playing, `reader` for looking, and `transfer` for moving house."""
