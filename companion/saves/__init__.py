"""A family's stories on disk: `save` is for playing, `reader` for looking, `export` and `merge` for moving."""
