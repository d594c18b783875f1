"""The games and stories of one family, with undo."""
