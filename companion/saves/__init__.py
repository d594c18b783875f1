"""Saved games on disk: the SQLite file, its backups, export and import, and erasing."""
